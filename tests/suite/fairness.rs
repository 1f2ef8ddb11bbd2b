//! What sheets without working earn, and sheets with one honest slip or an unusual spelling.

use serde_json::Value;

use crate::marking::{Student, Tree};
use crate::program::{Folder, column};
use crate::world::Memory;

/// The class of `worksheet --seed 2027 --count 30`.
struct Class {
    folder: Folder,
    set: String,
    trees: Vec<Tree>,
}

impl Class {
    fn new() -> Class {
        let folder = Folder::new();
        let made = folder.run("worksheet --seed 2027 --count 30 --format json -o set").json();
        let tree = |command: &Value| {
            let words = shlex::split(command.as_str().unwrap()).unwrap();
            Tree::of(&serde_json::from_str(&words[3]).unwrap())
        };
        let trees =
            column(&made["results"], "command").as_array().unwrap().iter().map(tree).collect();
        Class { folder, set: made["set"].as_str().unwrap().into(), trees }
    }

    /// The mean share of the points. `rows` gives a variant's sheet, and its move.
    fn mean(&self, rows: impl Fn(usize) -> (String, &'static str)) -> f64 {
        for place in 0..self.trees.len() {
            let (rows, played) = rows(place);
            let mut form =
                format!("plytree-form:1:{}:{},\n1:move,,,{played}\n", self.set, place + 1);
            for row in rows.lines().filter(|row| row.starts_with('r')) {
                form += &format!("1:{}\n", row.replacen(',', ",,,", 1));
            }
            self.folder.put(&format!("in/{place}.csv"), form);
        }
        let marks = self.folder.run("mark in --set set --format json").json();
        let share = |one: &Value| one["mark"].as_f64().unwrap() / one["out_of"].as_f64().unwrap();
        marks["results"].as_array().unwrap().iter().map(share).sum::<f64>() / 30.0
    }
}

fn first_leaf(tree: &Tree) -> i64 {
    match tree {
        Tree::Leaf(value) => *value,
        Tree::Inner(children) => first_leaf(&children[0]),
    }
}

/// Every inner node's value, α and β, with nothing pruned.
fn everywhere(tree: &Tree, path: &str, number: &dyn Fn(&Tree) -> i64) -> String {
    let Tree::Inner(children) = tree else { return String::new() };
    let own = number(tree);
    let mut rows = format!("{path},{own},{own},{own},\n");
    for (place, child) in children.iter().enumerate() {
        rows += &everywhere(child, &format!("{path}.{place}"), number);
    }
    rows
}

/// The first leaf in each cell of the left side, and an x on everything beside it.
fn up_the_left(tree: &Tree, path: &str) -> String {
    let Tree::Inner(children) = tree else { return String::new() };
    let leaf = first_leaf(tree);
    let mut rows = format!("{path},{leaf},{leaf},{leaf},\n");
    for place in 1..children.len() {
        rows += &format!("{path}.{place},,,,x\n");
    }
    rows + &up_the_left(&children[0], &format!("{path}.0"))
}

/// The first child of the root with its value on a sheet.
fn best_move(sheet: &str) -> &'static str {
    let value = |path: &str| {
        let row = sheet.lines().find(|row| row.starts_with(&format!("{path},")));
        row.and_then(|row| row.split(',').nth(1)?.parse::<i64>().ok())
    };
    let values = ["r.0", "r.1", "r.2"].map(value);
    ["B", "C", "D"][values.iter().position(|one| one == values.iter().max().unwrap()).unwrap()]
}

#[test]
fn work_earns_and_copying_does_not() {
    let class = Class::new();
    let worked = |place: usize, slip| {
        let sheet = Student::slipping(slip).sheet(&class.trees[place % 30]);
        let played = best_move(&sheet);
        (sheet, played)
    };
    assert_eq!(class.mean(|place| worked(place, None)), 1.0);

    let trees = &class.trees;
    let lazy = [
        class.mean(|place| (up_the_left(&trees[place], "r"), "B")),
        class.mean(|place| (everywhere(&trees[place], "r", &first_leaf), "B")),
        class.mean(|place| (everywhere(&trees[place], "r", &|_| first_leaf(&trees[place])), "B")),
        class.mean(|place| (everywhere(&trees[place], "r", &|_| 10), "C")),
        class.mean(|place| worked(place + 1, None)),
    ];
    assert!(lazy.iter().all(|mean| *mean < 0.35), "{lazy:?}");

    let honest = [-7, -1, 2, 9].map(|by| class.mean(|place| worked(place, Some((place % 6, by)))));
    assert!(honest.iter().all(|mean| (0.75..1.0).contains(mean)), "{honest:?}");
}

#[test]
fn a_wrong_selection_with_right_updates_loses_only_the_selection() {
    let folder = Folder::new();
    let flags = "--example counts --playouts loss --format json -o set";
    let made = folder.run(&format!("worksheet {flags}")).json();
    let start = format!("plytree-form:1:{}:1,\n", made["set"].as_str().unwrap());
    // A loss for MAX is a win for those that MIN moved into, and for the root.
    for (name, rows) in [
        ("1-right", "r,38/101 r.0,60/80 r.0.1,17/54 r.0.1.0,27/36 move,L2"),
        ("2-other", "r,38/101 r.0,60/80 r.0.1,17/54 r.0.1.1,10/19 move,L3"),
        ("3-copied", "r,37/100 r.0,60/79 r.0.1,16/53 r.0.1.0,27/35 r.1,1/10 r.2,2/11"),
    ] {
        let rows = rows.split(' ').map(|row| format!("1:{}\n", row.replace(',', ",,,")));
        folder.put(&format!("in/{name}.csv"), start.clone() + &rows.collect::<String>());
    }
    let marks = folder.run("mark in --set set --format json").json();
    assert_eq!(column(&marks["results"], "mark"), serde_json::json!([5, 4, 0]));
}

/// The share of the points that a sheet earns. Its rows are `path|value|pruned`.
fn share(options: &str, rows: &str) -> f64 {
    let sheet = format!("path|value|pruned\n{rows}").replace('|', "\t");
    let world = Memory::default().with_file("a.csv", &sheet);
    world.run(&format!("mark?files=a.csv&{options}&ask=values,pruned&format=json"));
    let result = &world.json()["results"][0];
    result["mark"].as_f64().map_or(-1.0, |mark| mark / result["out_of"].as_f64().unwrap())
}

#[test]
fn a_number_earns_however_it_is_honestly_written() {
    for (leaves, right, wrong) in [
        (
            "8,9,9",
            &["8 2/3", "26/3=8.67", "26 / 3", "8,67", "8⅔", "２６/３"][..],
            &["8.7", "26/3=9"][..],
        ),
        ("-inf,-inf", &["-INFO()", "-inf"], &["+INFO()"]),
        ("0,1", &[".5", "½", "1/2", "0,5"], &["5", "1/3"]),
        ("-1,0", &["-.5", "−1/2", "–0,5"], &[".5"]),
        ("0,0,1/100", &["1/300", "0.003", "0.0033"], &["0.00", "0"]),
    ] {
        let options = format!("tree=chance[{leaves}]");
        for text in right.iter().chain(wrong) {
            let earned = share(&options, &format!("r|{text}|\n"));
            assert_eq!(earned, f64::from(right.contains(text)), "{text} for {leaves}");
        }
    }
}

#[test]
fn a_cut_earns_however_it_is_marked() {
    let earned = |rows: &str| {
        share("tree=[[3,12],[2,4]]&algorithm=alphabeta", &format!("r|3|-\nr.0|L1|\n{rows}"))
    };
    for mark in ["x", "X", "✗", "×", "х", "cut", "pruned", "corte", "yes"] {
        assert_eq!(earned(&format!("r.1|≤2|\nr.1.0|2|-\nr.1.1|4|{mark}\n")), 1.0, "{mark}");
    }
    assert_eq!(earned("r.1|2|L4\n"), 1.0);
    assert_eq!(earned("r.1|2|\nr.1.1|4|-\n"), 4.0 / 7.0);
}

#[test]
fn a_sheet_for_another_tree_is_not_marked_and_a_changed_leaf_is_a_slip() {
    let sheet = |leaves: [i32; 4]| {
        let rows = (0..4).map(|at| format!("r.{}.{}|{}|\n", at / 2, at % 2, leaves[at]));
        share("tree=[[3,12],[2,4]]", &format!("r|3|\nr.0|3|\nr.1|2|\n{}", rows.collect::<String>()))
    };
    assert_eq!(sheet([3, 12, 2, 4]), 1.0);
    assert!((0.5..1.0).contains(&sheet([3, 11, 2, 4])));
    assert_eq!(sheet([3, 5, 7, 2]), -1.0);
}
