//! `check`, `mark`, `practice` and the page give one verdict on one answer.

use serde_json::Value;

use crate::page::visitor::Visitor;
use crate::random::Random;
use crate::world::Memory;

/// The options of `generate` for each kind of question.
const KINDS: [&str; 9] = [
    "depth=3",
    "branching=2-3&uneven&values=-3..3&returns=clamp&root=min",
    "branching=2&depth=3&values=1-4&cut=strict&returns=bound",
    "branching=2&depth=3&algorithm=negamax-alphabeta",
    "branching=2,3&depth=3&levels=max,chance,min&leaf-range=1,20",
    "game=ttt&plies=6&order=left",
    "game=nim:2,3&depth=2&eval=counters&algorithm=minimax&order=left",
    "players=3&branching=2",
    "algorithm=mcts",
];

struct Exercise {
    /// The options that name it, as in a link.
    options: String,
    solved: Value,
}

/// A node's value, as the student has it.
#[derive(Clone)]
struct Cell {
    path: String,
    text: String,
}

fn json_of(world: Memory, link: &str) -> Value {
    world.run(&format!("{link}&format=json"));
    world.json()
}

fn path_of(node: &Value) -> Vec<u64> {
    node.as_array().unwrap().iter().map(|place| place.as_u64().unwrap()).collect()
}

fn name_of(path: &[u64]) -> String {
    path.iter().fold("r".into(), |name, place| format!("{name}.{place}"))
}

fn encoded(text: &str) -> String {
    text.bytes().map(|byte| format!("%{byte:02X}")).collect()
}

impl Exercise {
    fn generated(kind: &str, seed: u64) -> Exercise {
        let made = json_of(Memory::default(), &format!("generate?{kind}&seed={seed}"));
        let mut options = String::new();
        for word in shlex::split(made["command"].as_str().unwrap()).unwrap().iter().skip(2) {
            options += &match word.strip_prefix("--") {
                Some(flag) => format!("&{flag}"),
                None => format!("={}", encoded(word)),
            };
        }
        let options = options[1..].to_owned();
        let solved = json_of(Memory::default(), &format!("search?{options}"));
        Exercise { options, solved }
    }

    fn is_monte_carlo(&self) -> bool {
        self.solved["iterations"].is_array()
    }

    fn nodes(&self) -> impl Iterator<Item = &Value> {
        self.solved["nodes"].as_array().unwrap().iter()
    }

    /// The values that are asked, each after those below it.
    fn right_cells(&self) -> Vec<Cell> {
        let is_tree = self.solved["settings"]["game"] == "tree";
        let is_negamax = self.options.contains(&encoded("negamax"));
        let mut cells = Vec::new();
        for node in self.nodes().filter(|node| node["status"] != "pruned") {
            let path = path_of(&node["path"]);
            let is_leaf = self.nodes().all(|other| other["parent"] != node["id"]);
            let text = if self.is_monte_carlo() {
                if !path_of(&self.solved["iterations"][0]["selected"]).starts_with(&path) {
                    continue;
                }
                format!("{}/{}", node["wins"], node["visits"])
            } else if is_leaf && is_tree {
                continue;
            } else if is_negamax && node["role"] == "min" {
                (-node["value"].as_i64().unwrap()).to_string()
            } else {
                node["value"].to_string().replace('[', "(").replace(']', ")").replace('"', "")
            };
            cells.push(([path.clone(), vec![u64::MAX]].concat(), name_of(&path), text));
        }
        cells.sort();
        cells.into_iter().map(|(_, path, text)| Cell { path, text }).collect()
    }

    fn added_counts(&self) -> Option<String> {
        let added =
            self.nodes().find(|node| node["id"] == self.solved["iterations"][0]["added"])?;
        Some(format!("{}/{}", added["wins"], added["visits"]))
    }

    /// The top of each pruned subtree. Children are searched from the left.
    fn pruned(&self) -> Vec<String> {
        let mut paths = Vec::new();
        for node in self.nodes() {
            let is_searched =
                |child: &&Value| child["parent"] == node["id"] && child["status"] != "pruned";
            let searched = self.nodes().filter(is_searched).count();
            for place in 0..node["skipped"].as_array().map_or(0, Vec::len) {
                paths.push(format!("{}.{}", name_of(&path_of(&node["path"])), searched + place));
            }
        }
        paths
    }

    fn with_sheet(&self, cells: &[Cell], pruned: &[String]) -> Memory {
        let mut sheet = String::from("path\tvalue\tpruned\n");
        for Cell { path, text } in cells {
            let mark = if pruned.contains(path) { "x" } else { "" };
            sheet += &format!("{path}\t{text}\t{mark}\n");
        }
        for path in pruned.iter().filter(|path| cells.iter().all(|cell| cell.path != **path)) {
            sheet += &format!("{path}\t\tx\n");
        }
        Memory::default().with_file("a.csv", &sheet)
    }

    fn check(&self, cells: &[Cell], pruned: &[String]) -> bool {
        let link = format!("check?{}&answers=a.csv", self.options);
        json_of(self.with_sheet(cells, pruned), &link)["correct"].as_bool().unwrap()
    }

    fn mark(&self, cells: &[Cell], pruned: &[String]) -> bool {
        let link = format!("mark?{}&files=a.csv&ask=leaves,values,pruned", self.options);
        let result = &json_of(self.with_sheet(cells, pruned), &link)["results"][0];
        assert!(result["out_of"].is_number(), "{link}");
        result["mark"] == result["out_of"]
    }

    /// Whether each of the answers to the questions about these parts is right at the first try.
    fn practice(&self, parts: &str, answers: &[&str]) -> bool {
        let is_start = self.options.starts_with("game") && !self.options.contains("moves");
        let plies = if is_start { "&plies=0" } else { "" };
        let link = format!("practice?{}{plies}&ask={parts}", self.options);
        json_of(Memory::answering(answers), &link)["right"] == answers.len()
    }

    fn page(&self, cells: &[Cell], pruned: &[String]) -> bool {
        let mut visitor = Visitor::at(&format!("practice?{}", self.options));
        if self.is_monte_carlo() {
            // The selection and the new node come first, and are on no sheet.
            let is_earlier =
                |said: String| said.contains("is selected?") || said.contains("counts of N1");
            while is_earlier(visitor.says()) {
                visitor.press("Show me");
            }
            return cells.iter().all(|cell| {
                visitor.fill("Your answer", &cell.text).press("Answer").says().contains("Right.")
            });
        }
        while visitor.has("Show me") {
            visitor.press("Show me");
        }
        for Cell { path, text } in cells {
            let label = if text.starts_with(['(', '[']) { "Tuple" } else { "Value" };
            let label = if visitor.tap(path).has(label) { label } else { "Value" };
            visitor.fill(label, text);
        }
        for path in pruned {
            visitor.tap_edge(path);
        }
        let said = visitor.press("Check").says();
        said.contains("Correct.") || said.contains("are right") || said.contains("is right.")
    }
}

/// A right value as a student might change it, and whether it is still right, where that does not
/// depend on the search.
fn changed(right: &str, is_counts: bool, random: &mut Random) -> (String, Option<bool>) {
    let numbers: Vec<f64> =
        right.split(['(', ',', ')', '/']).filter_map(|number| number.parse().ok()).collect();
    let (yes, no) = (Some(true), Some(false));
    let choices = if is_counts {
        let [wins, visits] = numbers[..] else { panic!("{right}") };
        vec![
            (format!("{wins} de {visits}"), yes),
            (format!("{wins} / {visits}"), yes),
            (format!("{}/{visits}", wins - 1.0), no),
            (format!("{}/{}", 2.0 * wins, 2.0 * visits), no),
        ]
    } else if right.starts_with('(') {
        let [first, second, third] = numbers[..] else { panic!("{right}") };
        vec![
            (format!("[{first}; {second}; {third}]"), yes),
            (format!("({first},{second},{})", third + 1.0), no),
            (format!("({first},{second})"), no),
            ("(?)".into(), no),
        ]
    } else {
        let number = numbers[0] / numbers.get(1).unwrap_or(&1.0);
        let wide = |letter: char| char::from_u32(letter as u32 + 0xfee0).unwrap();
        vec![
            (format!("<={right}"), None),
            (format!("≥{right}"), None),
            (format!("{number:.3}").replace('.', ","), yes),
            (right.chars().map(wide).collect(), yes),
            (format!("{}", number + 1.0), no),
            (format!("{:.2}", number + 0.02), no),
            ("?!".into(), no),
        ]
    };
    random.pick(&choices)
}

#[test]
fn all_four_agree_on_a_changed_value() {
    let mut bounds = Vec::new();
    for (kind, seed) in KINDS.into_iter().flat_map(|kind| (0..5).map(move |seed| (kind, seed))) {
        let (exercise, mut random) = (Exercise::generated(kind, seed), Random::new(seed));
        let (right, pruned) = (exercise.right_cells(), exercise.pruned());
        for _ in 0..3 {
            let (mut cells, place) = (right.clone(), random.below(right.len()));
            let (text, known) = changed(&cells[place].text, exercise.is_monte_carlo(), &mut random);
            cells[place].text = text.clone();
            let added = exercise.added_counts();
            let texts = added.iter().chain(cells.iter().map(|cell| &cell.text));
            let answers: Vec<&str> = texts.map(String::as_str).collect();
            let verdicts = [
                exercise.check(&cells, &pruned),
                exercise.mark(&cells, &pruned),
                exercise.practice("leaves,values", &answers),
                exercise.page(&cells, &pruned),
            ];
            let path = &cells[place].path;
            assert_eq!(
                verdicts,
                [known.unwrap_or(verdicts[0]); 4],
                "{kind} {seed}: {text} at {path}"
            );
            if known.is_none() {
                bounds.push(verdicts[0]);
            }
        }
    }
    assert!(bounds.contains(&true) && bounds.contains(&false));
}

#[test]
fn the_sheets_agree_on_a_changed_cut() {
    for (kind, seed) in KINDS[..6].iter().flat_map(|kind| (0..3).map(move |seed| (kind, seed))) {
        let (exercise, mut random) = (Exercise::generated(kind, seed), Random::new(seed));
        let (cells, mut pruned) = (exercise.right_cells(), exercise.pruned());
        if pruned.is_empty() || random.below(2) == 0 {
            pruned.push(cells[0].path.clone());
        } else {
            pruned.remove(random.below(pruned.len()));
        }
        let verdicts = [Exercise::check, Exercise::mark, Exercise::page]
            .map(|grader| grader(&exercise, &cells, &pruned));
        assert_eq!(verdicts, [false; 3], "{kind} {seed}: {pruned:?}");
    }
}

/// Whether a form with this one line earns all the points.
fn marks_line(options: &str, part: &str, line: &str, text: &str) -> bool {
    // On a worksheet, a game without `plies` stands for a generated position.
    let plies = if options.starts_with("game") { "&plies=0" } else { "" };
    let made =
        json_of(Memory::default(), &format!("worksheet?{options}{plies}&ask={part}&output=set"));
    let form =
        format!("plytree-form:1:{}:1\t\n1:{line}\t\t\t{text}\n", made["set"].as_str().unwrap());
    let link = format!("mark?{options}&ask={part}&files=a.csv");
    let result = &json_of(Memory::default().with_file("a.csv", &form), &link)["results"][0];
    assert!(result["out_of"].is_number(), "{link}");
    result["mark"] == result["out_of"]
}

#[test]
fn they_agree_on_a_move_and_a_strategy() {
    for (options, part, answers) in [
        (
            "tree=[[3,12],[3,1],[5,3]]&algorithm=alphabeta",
            "move",
            [("b", true), ("D", true), ("C", false)],
        ),
        ("example=aima", "strategy", [("А → В → L1", true), ("B, L1", true), ("B, L2", false)]),
        ("example=galo", "strategy", [("b2 a1", true), ("B2; A1", true), ("b2 b1", false)]),
        ("game=nim:3", "move", [("3>0", true), ("3 → 0", true), ("3>2", false)]),
        ("game=nim:2,2&depth=full&misere", "move", [("2>1", true), ("2->1", true), ("2>3", false)]),
        ("example=counts&playouts=win", "move", [("L2", true), ("l2", true), ("L3", false)]),
    ] {
        let exercise = Exercise { options: options.into(), solved: Value::Null };
        for (text, is_right) in answers {
            let world = Memory::default();
            let flag = if options.contains("counts") { "selected" } else { part };
            world.run(&format!("check?{options}&{flag}={}&format=json", encoded(text)));
            let mut verdicts = vec![
                world.text().contains("\"correct\": true"),
                marks_line(options, part, part, text),
            ];
            // Practice asks for a selection a level at a time.
            if !options.contains("counts") {
                verdicts.push(exercise.practice(part, &[text]));
            }
            assert!(verdicts.iter().all(|one| *one == is_right), "{options} {text}: {verdicts:?}");
        }
    }
}

#[test]
fn all_four_agree_on_a_range() {
    let options = "tree=[[3,12],[x,4]]&algorithm=alphabeta";
    let exercise = Exercise { options: options.into(), solved: Value::Null };
    for (text, is_right) in
        [("x <= 3", true), ("<=3", true), ("х ≤ ３", true), ("x < 3", false), ("x >= 3", false)]
    {
        let link = format!("check?{options}&pruned=L4&when={}", encoded(text));
        let mut visitor = Visitor::at(&format!("practice?{options}"));
        let verdicts = [
            json_of(Memory::default(), &link)["correct"] == true,
            marks_line(options, "pruned", "range1", text),
            exercise.practice("pruned", &[text]),
            visitor.fill("Your answer", text).press("Answer").says().contains("Right."),
        ];
        assert_eq!(verdicts, [is_right; 4], "{text}");
    }
}
