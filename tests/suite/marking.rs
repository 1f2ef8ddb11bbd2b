//! Partial credit, against a student who is simulated here.

use std::fmt::Write;

use serde_json::Value;

use crate::program::{column, json, run_in, strings};
use crate::random::Random;
use crate::world::Memory;

const INFINITY: i64 = 1_000_000;

pub enum Tree {
    Leaf(i64),
    Inner(Vec<Tree>),
}

impl Tree {
    pub fn of(lists: &Value) -> Tree {
        match lists.as_array() {
            Some(children) => Tree::Inner(children.iter().map(Tree::of).collect()),
            None => Tree::Leaf(lists.as_i64().unwrap()),
        }
    }

    fn random(random: &mut Random, depth: usize, is_root: bool) -> Tree {
        if depth == 0 || (!is_root && random.below(6) == 0) {
            return Tree::Leaf(random.below(19) as i64 - 9);
        }
        Tree::Inner(
            (0..2 + random.below(3)).map(|_| Tree::random(random, depth - 1, false)).collect(),
        )
    }

    fn text(&self) -> String {
        match self {
            Tree::Leaf(value) => value.to_string(),
            Tree::Inner(children) => {
                format!("[{}]", children.iter().map(Tree::text).collect::<Vec<_>>().join(","))
            }
        }
    }
}

/// Works a tree by the textbook's fail-soft alpha-beta, and writes a sheet.
#[derive(Default)]
pub struct Student {
    /// The inner node, in the order of finishing, whose value is miscopied; and by how much.
    slip: Option<(usize, i64)>,
    is_strict: bool,
    finished: usize,
    rows: String,
}

impl Student {
    pub fn slipping(slip: Option<(usize, i64)>) -> Student {
        Student { slip, ..Student::default() }
    }

    fn work(
        &mut self,
        tree: &Tree,
        path: &str,
        is_max: bool,
        mut alpha: i64,
        mut beta: i64,
    ) -> i64 {
        let children = match tree {
            Tree::Leaf(value) => return *value,
            Tree::Inner(children) => children,
        };
        let (mut best, mut is_cut) = (if is_max { -INFINITY } else { INFINITY }, false);
        for (place, child) in children.iter().enumerate() {
            if is_cut {
                writeln!(self.rows, "{path}.{place},,,,x").unwrap();
                continue;
            }
            let value = self.work(child, &format!("{path}.{place}"), !is_max, alpha, beta);
            best = if is_max { best.max(value) } else { best.min(value) };
            let margin = if is_max { best - beta } else { alpha - best };
            is_cut = margin > 0 || (margin == 0 && !self.is_strict);
            if is_max { alpha = alpha.max(best) } else { beta = beta.min(best) }
        }
        if let Some((_, error)) = self.slip.filter(|slip| slip.0 == self.finished) {
            best += error;
        }
        self.finished += 1;
        let shown = |limit: i64| {
            if limit.abs() == INFINITY {
                limit.to_string().replace("1000000", "inf")
            } else {
                limit.to_string()
            }
        };
        writeln!(self.rows, "{path},{best},{},{},", shown(alpha), shown(beta)).unwrap();
        best
    }

    pub fn sheet(&mut self, tree: &Tree) -> String {
        self.work(tree, "r", true, -INFINITY, INFINITY);
        format!("path,value,final_alpha,final_beta,pruned\n{}", self.rows)
    }
}

fn marked(tree: &str, sheet: &str, more: &str) -> Value {
    let world = Memory::default().with_file("a.csv", sheet);
    world.run(&format!("mark?files=a.csv&tree={tree}&algorithm=alphabeta&format=json{more}"));
    assert!(!world.text().is_empty(), "{tree}: {}", world.told.borrow());
    world.json()["results"][0].clone()
}

fn own_mistakes(result: &Value) -> usize {
    result["mistakes"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|mistake| mistake["follows"] == false)
        .count()
}

#[test]
fn one_slip_that_is_carried_through_costs_one_entry() {
    let (mut spread, mut total) = (0, 0.0);
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let depth = 2 + random.below(3);
        let (tree, mut careful) = (Tree::random(&mut random, depth, true), Student::default());
        let right = marked(&tree.text(), &careful.sheet(&tree), "");
        assert_eq!((&right["mark"], &right["out_of"]), (&10.into(), &10.into()), "{}", tree.text());

        let slip = Some((random.below(careful.finished), random.pick(&[-12, -3, -1, 1, 2, 15])));
        let sheet = Student::slipping(slip).sheet(&tree);
        let result = marked(&tree.text(), &sheet, "");
        let expected = 10.0 - 4.0 / careful.finished as f64;
        // What lies below a cut that the slip leads to is left unworked, and earns nothing.
        let (mark, mistakes) =
            (result["mark"].as_f64().unwrap(), result["mistakes"].as_array().unwrap());
        let cuts_more =
            mistakes.iter().any(|one| one["subject"] == "pruned" && one["given"] == "pruned");
        let is_right = own_mistakes(&result) == 1
            && if cuts_more { mark < expected + 0.006 } else { (mark - expected).abs() < 0.006 };
        total += mark;
        assert!(is_right, "{} {slip:?}\n{sheet}{result:#}", tree.text());
        spread += usize::from(result["mistakes"].as_array().unwrap().len() > 1);
    }
    assert!(spread > 50 && total / 300.0 > 7.5, "{spread} {total}");
}

const AIMA: &str = "[[3,12,8],[2,4,6],[14,5,2]]";

#[test]
fn a_blank_earns_nothing() {
    let mark = |rows: &str, more| {
        marked(AIMA, &format!("path,value,final_alpha,final_beta,pruned\n{rows}"), more)["mark"]
            .clone()
    };
    assert_eq!(mark("r,,,,\nr.0,,,,\nr.0.0,3,,,\n", ""), 0);
    let without_limits = "r,3,,,\nr.0,3,,,\nr.1,2,,,\nr.1.1,,,,x\nr.1.2,,,,x\nr.2,2,,,\n";
    assert_eq!(mark(without_limits, ""), 7);
    assert_eq!(mark(without_limits, "&points=values=5,alpha-beta=2.5"), 5);
    // To cross everything out is no way to earn the cuts.
    assert_eq!(mark("r,,,,\nr.0,,,,x\nr.1,,,,x\nr.2,,,,x\n", ""), 0);
}

#[test]
fn the_leaves_are_the_teachers() {
    let sheet = "path,value\nr,9\nr.0,9\nr.0.0,9\nr.0.1,12\nr.0.2,9\nr.1,2\nr.2,2\n";
    let result = marked(AIMA, sheet, "&ask=values");
    assert_eq!((&result["mark"], &result["mistakes"][0]["expected"]), (&2.into(), &"3".into()));
}

#[test]
fn another_convention_may_be_accepted() {
    let tree = Tree::Inner(vec![
        Tree::Inner(vec![Tree::Leaf(3), Tree::Leaf(5)]),
        Tree::Inner(vec![Tree::Leaf(3), Tree::Leaf(1)]),
    ]);
    let sheet = Student { is_strict: true, ..Student::default() }.sheet(&tree);
    assert!(marked(&tree.text(), &sheet, "")["mark"].as_f64().unwrap() < 8.0);
    for flags in ["cut=strict", "--cut strict", "cut=strict,window=-inf,inf"] {
        let result = marked(&tree.text(), &sheet, &format!("&accept={flags}"));
        assert!(
            result["mark"] == 10 && strings(&result["accepted"])[0].starts_with("--cut strict"),
            "{result}"
        );
    }
}

/// The form of a variant, as CSV, with the answers that its key's command gives.
pub fn key_as_form(set: &str, variant: usize, command: &str) -> String {
    let key = json(&command["plytree".len()..]);
    let plain = |value: &Value| {
        value.as_str().map_or_else(|| value.to_string().replace(['[', ']'], ""), str::to_owned)
    };
    let (nodes, is_tree) = (key["nodes"].as_array().unwrap(), key["settings"]["game"] == "tree");
    let mut form = format!("plytree-form:1:{set}:{variant};Title\nname;Name;;Zoë {variant}\n");
    let has_row =
        |node: &&Value| node["status"] != "pruned" && node["id"] != key["iterations"][0]["added"];
    for node in nodes.iter().filter(has_row) {
        let path: String =
            node["path"].as_array().unwrap().iter().map(|place| format!(".{place}")).collect();
        let last = |limit: &str| {
            let updates = node["updates"].as_array().into_iter().flatten();
            plain(updates.rev().find_map(|update| update.get(limit)).unwrap_or(&node[limit]))
        };
        let value = if node["visits"].is_null() {
            plain(&node["value"])
        } else {
            format!("{}/{}", node["wins"], node["visits"])
        };
        writeln!(
            form,
            "1:r{path};;{};{value};{};{};",
            plain(&node["move"]),
            last("alpha"),
            last("beta")
        )
        .unwrap();
        let children = nodes
            .iter()
            .filter(|child| child["parent"] == node["id"] && child["status"] != "pruned");
        let searched =
            Vec::from_iter(children.map(|child| child["path"].as_array().unwrap().last().unwrap()));
        let places = (0..).filter(|place| !searched.contains(&&Value::from(*place)));
        for (place, played) in places.zip(node["skipped"].as_array().into_iter().flatten()) {
            writeln!(form, "1:r{path}.{place};;{};;;;x", plain(played)).unwrap();
        }
    }
    let selected = nodes.iter().find(|node| node["path"] == key["iterations"][0]["selected"]);
    let line = key["strategy"]
        .as_array()
        .into_iter()
        .flatten()
        .map(|id| &nodes[id.as_u64().unwrap() as usize - 1]);
    let line = Vec::from_iter(
        line.skip(usize::from(!is_tree))
            .map(|node| plain(&node[if is_tree { "state" } else { "move" }])),
    );
    let played = plain(selected.map_or(&key["best_move"], |node| &node["state"]));
    form.replace("null", "") + &format!("1:move;;;{played}\n1:strategy;;;{}\n", line.join(", "))
}

#[test]
fn the_key_of_any_exercise_earns_full_marks_and_an_empty_form_none() {
    let kinds = [
        "",
        "--branching 2-4 --depth 3 --uneven --values -9..9 --ask values,alpha-beta,pruned,move,strategy",
        "--branching 2 --depth 4 --deep-cut --returns clamp --root min",
        "--branching 3 --depth 2 --values 1-3 --cut strict --returns bound",
        "--branching 2 --depth 4 --deep-cuts off --window 4,15",
        "--branching 2,3 --depth 3 --levels max,chance,min --leaf-range 1,20",
        "--branching 3 --depth 2 --levels chance,min --algorithm minimax",
        "--game ttt --plies 5",
        "--game ttt --plies 1 --algorithm minimax --depth 1 --ask successors,leaves,values,move,strategy",
        "--game nim:3,4 --depth 2 --eval counters",
        "--players 3 --branching 2 --sum 9",
        "--algorithm mcts",
    ];
    for (seed, flags) in kinds.iter().enumerate() {
        let folder = tempfile::tempdir().unwrap();
        let made = run_in(
            folder.path(),
            &format!("worksheet --count 4 --seed {seed} {flags} --format json -o set"),
            b"",
        )
        .json();
        for (variant, command) in (1..).zip(strings(&column(&made["results"], "command"))) {
            let form = key_as_form(made["set"].as_str().unwrap(), variant, command);
            std::fs::write(folder.path().join(format!("set/done-{variant}.csv")), form).unwrap();
        }
        let marks: Value = serde_json::from_str(
            &run_in(folder.path(), "mark set --set set --format json", b"").stdout,
        )
        .unwrap();
        assert_eq!(marks["unreadable"], serde_json::json!([]), "{flags}");
        assert_eq!(
            column(&marks["results"], "variant"),
            serde_json::json!([1, 2, 3, 4, 1, 2, 3, 4])
        );
        for result in marks["results"].as_array().unwrap() {
            let expected = if result["name"] == "" { &0.into() } else { &result["out_of"] };
            assert!(result["mark"] == *expected && result["out_of"] != 0, "{flags}: {result:#}");
        }
    }
}

fn sheet_of(rows: &str) -> String {
    format!("path,value,final_alpha,final_beta,pruned\n{rows}")
}

#[test]
fn where_nothing_is_cut_only_a_worked_tree_earns_the_cuts() {
    let mark =
        |rows| marked("[[1,2],[3,4]]", &sheet_of(rows), "&ask=values,pruned")["mark"].clone();
    assert_eq!(mark("r,3,,,\nr.0,1,,,\nr.1,3,,,\n"), 7);
    assert_eq!(mark("r,no idea,,,\nr.0,?,,,\nr.1,?,,,\n"), 0);
    assert_eq!(mark("r,,,,\nr.0,1,,,\nr.1,,,,\n"), 1.33);
}

#[test]
fn a_doubtful_answer_is_marked_with_care_and_pointed_out() {
    // Of AIMA's tree, the four values are worth 4 points and the one cut 3.
    for (rows, mark, note) in [
        ("r,3,,,\nr.0,3,,,\nr.1,2,,,x\nr.2,2,,,\n", 4, "C has both a value and an x"),
        ("r,3,,,\nr.0,3,,,\nr.1,2,,,x\nr.1.1,,,,x\nr.1.2,,,,x\nr.2,2,,,\n", 7, "C has both"),
        (
            "r,3,,,\nr.0,3,,,\nr.1,2,,,\nr.1.1,,,,x\nr.1.2,,,,x\nr.2,two,,,\n",
            6,
            "'two' cannot be read",
        ),
        ("r,3,,,\nr.0,3,,,\nr.1,2,,,\nr.1.1,,,,?\nr.1.2,,,,?\nr.2,2,,,\n", 4, "'?' cannot be read"),
    ] {
        let world = Memory::default().with_file("a.csv", &sheet_of(rows));
        world.run(&format!(
            "mark?files=a.csv&tree={AIMA}&algorithm=alphabeta&ask=values,pruned&format=json"
        ));
        let told = world.told.borrow().split_whitespace().collect::<Vec<_>>().join(" ");
        assert_eq!(world.json()["results"][0]["mark"], mark, "{rows}");
        assert!(told.contains("look at a.csv") && told.contains(note), "{told}");
    }
}
