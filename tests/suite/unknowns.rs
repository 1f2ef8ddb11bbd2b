//! `plytree when`, against plain searches of the same tree with numbers filled in.

use std::collections::BTreeMap;

use plytree::Score;
use plytree::app::{self, Request};
use serde_json::{Value, json};

use crate::program::{json, run, run_with, strings, text};
use crate::random::Random;
use crate::world::Memory;

const NAMES: [&str; 4] = ["x", "Y", "z1", "w"];

/// A tree in which node `n3` is the fourth in preorder. An unknown leaf has its own name.
#[derive(Default)]
struct Riddle {
    leaves: Vec<Option<Result<f64, usize>>>,
    children: Vec<Vec<usize>>,
}

/// What the textbook's alpha-beta does.
struct Worked {
    values: Vec<Option<f64>>,
    chosen: usize,
}

#[derive(Clone, Copy)]
struct Way {
    is_strict: bool,
    is_backwards: bool,
    limit: Option<f64>,
    returns: &'static str,
}

impl Riddle {
    fn new(random: &mut Random, unknowns: usize) -> Riddle {
        loop {
            let mut riddle = Riddle::default();
            let depth = 2 + random.below(3);
            riddle.grow(random, depth, unknowns);
            let has = |unknown| riddle.leaves.contains(&Some(Err(unknown)));
            if (0..unknowns).all(has) && riddle.leaves.len() < 30 {
                return riddle;
            }
        }
    }

    fn grow(&mut self, random: &mut Random, depth: usize, unknowns: usize) -> usize {
        let place = self.leaves.len();
        let is_leaf = depth == 0 || (place > 0 && random.below(5) == 0);
        let leaf = if random.below(3) == 0 {
            Err(random.below(unknowns))
        } else {
            Ok(random.below(5) as f64 - 2.0)
        };
        self.leaves.push(is_leaf.then_some(leaf));
        self.children.push(Vec::new());
        for _ in 0..if is_leaf { 0 } else { random.pick(&[1, 2, 2, 2, 3, 4]) } {
            let child = self.grow(random, depth - 1, unknowns);
            self.children[place].push(child);
        }
        place
    }

    fn text(&self, place: usize) -> String {
        let children: Vec<_> = self.children[place].iter().map(|&child| self.text(child)).collect();
        match self.leaves[place] {
            Some(Ok(value)) => format!("n{place}={value}"),
            Some(Err(unknown)) => NAMES[unknown].into(),
            None => format!("n{place}[{}]", children.join(", ")),
        }
    }

    fn path(&self, place: usize) -> String {
        let above = |(parent, children): (usize, &Vec<usize>)| {
            Some((parent, children.iter().position(|&child| child == place)?))
        };
        let above = self.children.iter().enumerate().find_map(above);
        above.map_or("r".into(), |(parent, index)| format!("{}.{index}", self.path(parent)))
    }

    /// The node's key among the conditions.
    fn label(&self, place: usize) -> String {
        match self.leaves[place] {
            Some(Err(unknown))
                if self.leaves.iter().filter(|leaf| **leaf == self.leaves[place]).count() > 1 =>
            {
                format!("{} ({})", NAMES[unknown], self.path(place))
            }
            Some(Err(unknown)) => NAMES[unknown].into(),
            _ => format!("n{place}"),
        }
    }

    fn search(&self, point: &[f64], way: Way) -> Worked {
        let mut worked = Worked { values: vec![None; self.leaves.len()], chosen: 0 };
        self.value(0, 1.0, [f64::NEG_INFINITY, f64::INFINITY], (point, way), &mut worked);
        worked
    }

    /// Negamax, where `sign` is 1 for MAX.
    fn value(
        &self,
        place: usize,
        sign: f64,
        [mut alpha, beta]: [f64; 2],
        given: (&[f64], Way),
        worked: &mut Worked,
    ) -> f64 {
        let (point, way) = given;
        let mut best = self.leaves[place]
            .map_or(f64::NEG_INFINITY, |leaf| sign * leaf.unwrap_or_else(|unknown| point[unknown]));
        let (mut children, entry) = (self.children[place].clone(), alpha);
        if way.is_backwards {
            children.reverse();
        }
        for child in children {
            let value = -self.value(child, -sign, [-beta, -alpha], given, worked);
            if value > best && place == 0 {
                worked.chosen = child;
            }
            best = best.max(value);
            alpha = alpha.max(best);
            if best > beta || (!way.is_strict && (best == beta || Some(best) == way.limit)) {
                break;
            }
        }
        if self.leaves[place].is_none() {
            best = match way.returns {
                "bound" => best.max(entry),
                "clamp" => best.clamp(entry, beta),
                _ => best,
            };
        }
        worked.values[place] = Some(sign * best);
        best
    }
}

impl Way {
    fn new(random: &mut Random) -> Way {
        Way {
            is_strict: random.below(3) == 0,
            is_backwards: random.below(3) == 0,
            limit: (random.below(4) == 0).then_some(2.0),
            returns: random.pick(&["soft", "soft", "bound", "clamp"]),
        }
    }

    fn options(self) -> Vec<(&'static str, String)> {
        let all = [
            ("cut", "strict", self.is_strict),
            ("order", "right", self.is_backwards),
            ("returns", self.returns, true),
            ("leaf-range", "-2,2", self.limit.is_some()),
        ];
        all.into_iter()
            .filter(|option| option.2)
            .map(|option| (option.0, option.1.into()))
            .collect()
    }

    /// Every point of a grid that has room for all the unknowns between any two of the tree's numbers.
    fn points(self, unknowns: usize, are_whole: bool) -> Vec<Vec<f64>> {
        let (reach, step) = if are_whole { (2 + unknowns as i32, 1.0) } else { (11, 0.25) };
        let line = (-reach..=reach).map(|steps| f64::from(steps) * step);
        let line = Vec::from_iter(
            line.filter(|value| self.limit.is_none_or(|limit| value.abs() <= limit)),
        );
        let longer = |points: Vec<Vec<f64>>, _| {
            points
                .iter()
                .flat_map(|point| line.iter().map(|value| [&point[..], &[*value]].concat()))
                .collect()
        };
        (0..unknowns).fold(vec![Vec::new()], longer)
    }
}

fn when(tree: &str, options: &[(&str, String)]) -> Value {
    let (mut request, world) = (Request::new("when").unwrap(), Memory::answering(&[]));
    for (name, text) in [("tree", tree.into()), ("format", "json".into())].iter().chain(options) {
        request.set(name, text).unwrap();
    }
    app::run(&request, &world);
    serde_json::from_slice(&world.shown.take())
        .unwrap_or_else(|_| panic!("{tree} {options:?}: {}", world.told.take()))
}

fn number(text: &str) -> f64 {
    text.parse::<Score>().unwrap().to_f64()
}

fn is_within(span: &str, value: f64) -> bool {
    let (low, high) = span[1..span.len() - 1].split_once(',').unwrap();
    (number(low) < value || (span.starts_with('[') && number(low) == value))
        && (value < number(high) || (span.ends_with(']') && number(high) == value))
}

/// Works out `min(x, max(Y, 2))`.
fn formula(text: &str, point: &[f64]) -> f64 {
    let mut open: Vec<(bool, Vec<f64>)> = vec![(true, Vec::new())];
    for piece in text.split_inclusive(['(', ',', ')']).map(str::trim) {
        let word = piece.trim_end_matches(['(', ',', ')']);
        if piece.ends_with('(') {
            open.push((word == "max", Vec::new()));
        } else if !word.is_empty() {
            open.last_mut().unwrap().1.push(
                NAMES
                    .iter()
                    .position(|name| *name == word)
                    .map_or_else(|| number(word), |it| point[it]),
            );
        }
        if piece.ends_with(')') {
            let (is_max, values) = open.pop().unwrap();
            open.last_mut().unwrap().1.extend(values.into_iter().reduce(if is_max {
                f64::max
            } else {
                f64::min
            }));
        }
    }
    open[0].1[0]
}

fn is_true(condition: &str, point: &[f64]) -> bool {
    const SIGNS: [char; 5] = ['<', '≤', '>', '≥', '='];
    let chain = |text: &str| {
        let values: Vec<_> = text.split(SIGNS).map(|term| formula(term, point)).collect();
        text.matches(SIGNS).zip(values.windows(2)).all(|(sign, pair)| {
            match pair[0].partial_cmp(&pair[1]).unwrap() {
                std::cmp::Ordering::Less => "<≤".contains(sign),
                std::cmp::Ordering::Equal => "≤≥=".contains(sign),
                std::cmp::Ordering::Greater => ">≥".contains(sign),
            }
        })
    };
    condition == "always" || condition.split(" or ").any(chain)
}

#[test]
fn each_condition_is_true_exactly_when_its_node_is_skipped() {
    let (mut random, mut conditions) = (Random::new(1), 0);
    for round in 0..240 {
        let unknowns = [1, 2, 2, 3][round % 4];
        let (riddle, way) = (Riddle::new(&mut random, unknowns), Way::new(&mut random));
        let (tree, mut is_ever_skipped) = (riddle.text(0), vec![false; riddle.leaves.len()]);
        let found = when(&tree, &way.options());
        let stated: Vec<_> = (0..riddle.leaves.len())
            .map(|place| found["conditions"][riddle.label(place)].as_str())
            .collect();
        for point in way.points(unknowns, unknowns == 3) {
            for (place, value) in riddle.search(&point, way).values.iter().enumerate() {
                let holds = stated[place].is_some_and(|condition| is_true(condition, &point));
                assert_eq!(
                    holds,
                    value.is_none(),
                    "{tree} {:?} at {point:?}: {place} {:?}",
                    way.options(),
                    stated[place]
                );
                is_ever_skipped[place] |= holds;
            }
        }
        let skippable = (0..stated.len())
            .filter(|&place| is_ever_skipped[place] && riddle.leaves[place].is_some());
        assert_eq!(
            strings(&found["skippable"]),
            Vec::from_iter(skippable.map(|place| riddle.label(place))),
            "{tree}"
        );
        conditions += stated.iter().flatten().count();
    }
    assert!(conditions > 1000, "{conditions}");
}

#[test]
fn values_meet_the_facts_inside_each_range_and_miss_them_outside() {
    let (mut random, mut impossible) = (Random::new(2), 0);
    for round in 0..300 {
        let unknowns = [1, 2, 3][round % 3];
        let are_whole = unknowns == 3 || random.below(3) == 0;
        let (riddle, way) = (Riddle::new(&mut random, unknowns), Way::new(&mut random));
        let points = way.points(unknowns, are_whole);
        // Facts from two searches may contradict each other.
        let [one, other] = [(); 2].map(|()| {
            riddle.search(
                &(0..unknowns).map(|_| random.below(5) as f64 - 2.0).collect::<Vec<_>>(),
                way,
            )
        });
        let (node, kinds) = (random.below(riddle.leaves.len()), [random.below(5), random.below(5)]);
        let skipped = |worked: &Worked| {
            (0..worked.values.len())
                .filter(|&place| worked.values[place].is_none())
                .collect::<Vec<_>>()
        };
        let mut facts = BTreeMap::new();
        for (kind, worked) in kinds.into_iter().zip([&one, &other]) {
            // Of a node that is skipped, the last two kinds would say the same.
            facts.insert(if kind == 4 && worked.values[node].is_none() { 3 } else { kind }, worked);
        }
        let mut options = way.options();
        options.extend(are_whole.then(|| ("integers", String::new())));
        for (kind, worked) in &facts {
            options.push(match (kind, worked.values[node]) {
                (0, _) => ("value", worked.values[0].unwrap().to_string()),
                (1, _) => ("move", riddle.path(worked.chosen)),
                (2, _) if skipped(worked).is_empty() => ("pruned", "none".into()),
                (2, _) => (
                    "pruned",
                    skipped(worked)
                        .into_iter()
                        .map(|place| riddle.path(place))
                        .collect::<Vec<_>>()
                        .join(", "),
                ),
                (_, None) => ("skips", riddle.path(node)),
                (3, _) => ("reaches", if node == 0 { "n0".into() } else { riddle.path(node) }),
                (_, Some(value)) => (
                    "node",
                    format!("{}={value}", if node == 0 { "n0".into() } else { riddle.path(node) }),
                ),
            });
        }
        let meets = |point: &&Vec<f64>| {
            let found = riddle.search(point, way);
            facts.iter().all(|(kind, worked)| match kind {
                0 => found.values[0] == worked.values[0],
                1 => found.chosen == worked.chosen,
                2 => skipped(&found) == skipped(worked),
                3 => found.values[node].is_some() == worked.values[node].is_some(),
                _ => found.values[node] == worked.values[node],
            })
        };
        let (meeting, tree) = (points.iter().filter(meets).collect::<Vec<_>>(), riddle.text(0));
        impossible += usize::from(meeting.is_empty());
        let found = when(&tree, &options);
        for (unknown, name) in NAMES[..unknowns].iter().enumerate() {
            // These values leave the other unknowns room on the grid, on either side.
            let halves = (-5..=5)
                .map(|half| f64::from(half) / 2.0)
                .filter(|value| !are_whole || value.fract() == 0.0);
            for value in halves {
                let is_inside =
                    strings(&found["ranges"][name]).iter().any(|span| is_within(span, value));
                let can_meet = meeting.iter().any(|point| point[unknown] == value);
                assert_eq!(
                    is_inside, can_meet,
                    "{tree} {options:?}: {name} = {value} in {}",
                    found["ranges"]
                );
            }
        }
    }
    assert!((5..150).contains(&impossible), "{impossible}");
}

#[test]
fn each_case_is_what_a_search_gives_across_chance_and_under_any_convention() {
    let mut random = Random::new(3);
    for _ in 0..40 {
        let tree = Riddle::new(&mut random, 1).text(0);
        let conventions = [
            "--cut strict",
            "--returns clamp --window -1,1",
            "--deep-cuts off",
            "--leaf-range -3,3",
            "--leaf-range -inf,inf",
        ];
        let levels = random.pick(&["max,min", "max,chance,min", "max,min,chance"]);
        let flags = format!("--tree '{tree}' --levels {levels} {}", random.pick(&conventions));
        let cases = json(&format!("when {flags}"))["cases"].clone();
        for _ in 0..6 {
            let typed = format!("{}/6", random.below(37) as i64 - 18);
            let (x, searched) = (number(&typed), json(&format!("search {flags} --let x={typed}")));
            let holding: Vec<_> = cases
                .as_array()
                .unwrap()
                .iter()
                .filter(|case| is_within(case["range"].as_str().unwrap(), x))
                .collect();
            let [case] = holding[..] else { panic!("{flags}: {x} is in {holding:?}") };
            let value = case["value"].as_f64().unwrap_or_else(|| {
                let (slope, offset) = case["value"].as_str().unwrap().split_once('x').unwrap();
                let or = |text: &str, default| if text.is_empty() { default } else { number(text) };
                or(slope.trim_end_matches('·'), 1.0) * x + or(offset, 0.0)
            });
            assert!((value - searched["value"].as_f64().unwrap()).abs() < 1e-9, "{flags} at {x}");
            assert_eq!(case["best_move"], searched["best_move"], "{flags} at {x}");
            let pruned =
                strings(&case["pruned"]).into_iter().map(|label| label.split(' ').next().unwrap());
            assert_eq!(Vec::from_iter(pruned), strings(&searched["pruned"]), "{flags} at {x}");
        }
    }
}

#[test]
fn the_answer_is_in_words_and_lists_the_unknowns_first() {
    let told = text("when --tree '[[L1=3,L2=12],[x,L4=4]]'");
    assert!(
        told.contains("L4 is pruned when x ≤ 3, because MAX can already get 3 from B."),
        "{told}"
    );
    assert_eq!(
        json("when --tree '[[a,[b,c]],[d,e,f]]'")["conditions"]["e"],
        "d ≤ min(a, max(b, c))"
    );
    assert_eq!(json("when --tree '[[a,b],[c,d]]'")["skippable"], json!(["d"]));
    assert_eq!(json("when --tree '[[?,?],[?,B=?]]'")["unknowns"], json!(["L1", "L2", "L3", "B"]));
    let searched = run("search --tree '[[7,11],[4,l2]]' --algorithm alphabeta");
    assert!(searched.stderr.contains("unknown leaves are l2"), "{}", searched.stderr);
    assert!(
        run("search --tree '[[3,12],[x,4]]'")
            .refusal(2)
            .contains(r#"plytree when --tree "[[3,12],[x,4]]""#)
    );
    assert_eq!(run("when --example unknown --value 5").status, 1);
}

#[test]
fn a_question_mark_is_unknown_in_every_notation() {
    let json_tree =
        r#"{"children": [{"children": [3, 12]}, {"children": [{"name": "x", "value": "?"}, 4]}]}"#;
    for tree in [
        "A\n  B\n    3\n    12\n  C\n    x = ?\n    4",
        "A: B, C\nB: 3, 12\nC: x, 4\nx = ?",
        json_tree,
    ] {
        let found = run_with("when --file - --move C --format json", tree).json();
        assert_eq!(found["ranges"], json!({"x": ["(3,inf)"]}), "{tree}");
    }
}

#[test]
fn a_file_with_unknowns_is_a_tree_to_every_command() {
    for tree in ["[[7,11],[4,x]]", "[[7,11,9],[4,x,o],[1,x,x]]", "[[7, 11],\n [4, ?]]"] {
        assert_eq!(
            run_with("search --file - --algorithm alphabeta --format json", tree).json()["value"],
            7,
            "{tree}"
        );
    }
}

#[test]
fn what_cannot_be_worked_out_is_refused_by_name() {
    assert!(run("when --tree '[chance[x,y],3]'").refusal(2).contains("x and y"));
    assert!(run("when --example aima").refusal(2).contains("no unknown"));
    assert!(run("when --example unknown --order best").refusal(2).contains("--order best"));
    assert!(run("search --example unknown --let y=1").refusal(2).contains("'y'"));
    let wide = format!("--branching 2 --tree '{}' --value 1", ["?"; 64].join(","));
    assert!(run(&format!("check {wide} --when always")).refusal(3).contains("too many cases"));
}

#[test]
fn claimed_ranges_are_graded_however_they_are_written() {
    let status = |flags: &str, claim: &str| run(&format!("check {flags} --when '{claim}'")).status;
    let one = "--example unknown --pruned L4";
    for claim in ["x<=3", "X ≤ 3", "3 >= x", "(-inf,3]", "x in ]-inf, 3]", "x<3 or x=3", "x <= 3,0"]
    {
        assert_eq!(status(one, claim), 0, "{claim}");
    }
    for claim in ["x<3", "x<=3.5", "x>=3", "never", "always", "0<=x<=3", "x != 4"] {
        assert_eq!(status(one, claim), 1, "{claim}");
    }
    assert_eq!([status(one, "y<3"), status(one, "x"), status("--example unknown", "x<3")], [2; 3]);
    assert_eq!(status(&format!("{one} --integers"), "x<4"), 0);
    // C is worth min(x, 4), and the leaves are from 0 to 9.
    let few = "--tree '[[3,9],[x,4]]' --pruned L4 --integers --leaf-range 0,9";
    for claim in [
        "{0,1,2,3}",
        "x in {0; 1; 2; 3}",
        "x = 0, 1, 2, 3",
        "x=0 or 1 or [2,3]",
        "]-inf;3,5]",
        "(x<2) or (1<x<4)",
    ] {
        assert_eq!(status(few, claim), 0, "{claim}");
    }
    assert_eq!(
        ["{0,1,3}", "x = 2, 3", "x=2,3", "(0,1,3)", ","].map(|claim| status(few, claim)),
        [1, 1, 2, 2, 2]
    );
    // Either unknown can be anything, yet the last leaf is not always skipped.
    let two = "--tree '[[3,9],[x,y,4]]' --skips L5";
    assert_eq!(
        ["any x, any y", "x<=3", "always", "x<=3 or y<=3"].map(|claim| status(two, claim)),
        [0, 1, 2, 2]
    );
    let three =
        "--tree '[[[2,b],[0,3,9],c],[[2,5,7],[0,a],10]]' --pruned none --order right --integers";
    assert_eq!(status(three, "8 <= a <= 9, b < 9; c >= 10"), 0);
    assert_eq!(status(three, "a in [8,9], b in (-inf,8], c>9"), 0);
    assert_eq!(status(three, "a<=9,b<=8,c>=10"), 1);
}

#[test]
fn an_unknown_is_practised_and_generated() {
    let score =
        run_with("practice --example unknown --format json", "x<3\nx<=3\nx<=3\nx>3\n").json();
    assert_eq!(
        (&score["asked"], &score["right"], &score["unanswered"]),
        (&json!(3), &json!(2), &json!(0))
    );
    for seed in 0..10 {
        let file = text(&format!("generate --unknowns 2 --seed {seed}"));
        let found = run_with("when --file - --format json", &file).json();
        assert_eq!(found["unknowns"], json!(["x", "y"]), "{file}");
    }
}

#[test]
fn a_move_is_graded_though_a_skipped_leaf_is_unknown() {
    let check = "check --tree '[[7,11],[7,?,?]]' --algorithm alphabeta --move";
    assert_eq!([run(&format!("{check} B")).status, run(&format!("{check} C")).status], [0, 1]);
}

#[test]
fn bare_leaves_may_hold_an_unknown() {
    let found = json("when --tree '3 12 x 4' --branching 2 --pruned L4");
    assert_eq!(found["ranges"]["x"], json!(["(-inf,3]"]));
    assert!(run("when --tree 'A: B C; B: 3 12; C: x 4'").refusal(2).contains("x=?"));
}
