//! Random trees, written in every notation and spacing, read back as the same tree.

use plytree::{Game, Outcome, Role, Score, Tree, TreeState};

use crate::random::{Plain, Random, moves};

/// A way to write a tree, and which of its names that keeps.
struct Form {
    write: fn(&Plain, &mut Random) -> String,
    keeps: Kept,
}

#[derive(Clone, Copy, PartialEq)]
enum Kept {
    None,
    Inner,
    All,
}

fn role(depth: usize) -> &'static str {
    ["MAX", "MIN"][depth % 2]
}

/// Writes a tree from the leaves up, with `between` between children.
fn fold(
    tree: &Plain,
    between: &str,
    leaf: &dyn Fn(&str, &str) -> String,
    inner: &dyn Fn(&str, &str) -> String,
) -> String {
    if tree.children.is_empty() {
        return leaf(&tree.name, &tree.value);
    }
    let children: Vec<_> =
        tree.children.iter().map(|child| fold(child, between, leaf, inner)).collect();
    inner(&tree.name, &children.join(between))
}

/// A line or several for each node, in preorder.
fn each(tree: &Plain, line: impl Fn(&Plain, usize) -> String) -> String {
    tree.preorder().into_iter().map(|(node, depth)| line(node, depth)).collect()
}

/// Something for each edge.
fn edges(tree: &Plain, edge: impl Fn(&Plain, &Plain) -> String) -> String {
    each(tree, |parent, _| parent.children.iter().map(|child| edge(parent, child)).collect())
}

fn leaves(tree: &Plain, line: impl Fn(&Plain) -> String) -> String {
    each(tree, |node, _| if node.children.is_empty() { line(node) } else { String::new() })
}

fn names(node: &Plain, quote: &str, between: &str) -> String {
    let names = node.children.iter().map(|child| format!("{quote}{}{quote}", child.name));
    names.collect::<Vec<_>>().join(between)
}

fn name_or_value(node: &Plain) -> &str {
    if node.children.is_empty() { &node.value } else { &node.name }
}

fn comma(random: &mut Random) -> &'static str {
    random.pick(&[",", ", ", " , ", ",\n", ",\n    ", ",\t"])
}

fn any_separator(random: &mut Random) -> &'static str {
    let comma = comma(random);
    random.pick(&[comma, comma, " ", "  ", "\n", ";", "; "])
}

fn declaration(random: &mut Random) -> &'static str {
    random.pick(&["", "", "tree = ", "const t = ", "static int t[4][4] = ", "double[][] t = "])
}

const FORMS: [Form; 21] = [
    Form {
        keeps: Kept::None,
        write: |tree, random| {
            let (open, close) = random.pick(&[("[", "]"), ("[ ", " ]"), ("(", ")"), ("{", "}")]);
            let list = |_: &str, children: &str| format!("{open}{children}{close}");
            declaration(random).to_owned()
                + &fold(tree, any_separator(random), &|_, value| value.into(), &list)
        },
    },
    Form {
        keeps: Kept::All,
        write: |tree, random| {
            let (sign, gap) = (random.pick(&["=", " = ", ": "]), random.pick(&["", " "]));
            let leaf = |name: &str, value: &str| format!("{name}{sign}{value}");
            fold(tree, comma(random), &leaf, &|name, children| format!("{name}{gap}[{children}]"))
        },
    },
    Form {
        keeps: Kept::All,
        write: |tree, random| {
            let call = |name: &str, inside: &str| format!("{name}({inside})");
            fold(tree, any_separator(random), &call, &call)
        },
    },
    Form {
        keeps: Kept::All,
        write: |tree, random| {
            let list = |name: &str, inside: &str| format!("({name} {inside})");
            let leaf = |name: &str, value: &str| format!("{name}={value}");
            fold(tree, random.pick(&[" ", "\n  "]), &leaf, &list)
        },
    },
    Form {
        keeps: Kept::All,
        write: |tree, random| {
            let leaf = |name: &str, value: &str| format!("('{name}', {value})");
            fold(tree, comma(random), &leaf, &|name, children| format!("('{name}', [{children}])"))
        },
    },
    Form {
        keeps: Kept::All,
        write: |tree, random| {
            let leaf = |name: &str, value: &str| format!("'{name}': {value}");
            let entries =
                fold(tree, comma(random), &leaf, &|name, inside| format!("'{name}': {{{inside}}}"));
            format!("{{{entries}}}")
        },
    },
    Form {
        keeps: Kept::None,
        write: |tree, random| {
            let (inner, leaf) = random.pick(&[
                ("Tree", "Tree"),
                ("Node", "Leaf"),
                ("new GameState", "new GameState"),
                ("N", "N"),
            ]);
            let first = random.pick(&["", "0, ", "None, ", "children="]);
            let list = |_: &str, children: &str| format!("{inner}({first}[{children}])");
            declaration(random).to_owned()
                + &fold(tree, comma(random), &|_, value| format!("{leaf}({value})"), &list)
        },
    },
    Form {
        keeps: Kept::All,
        write: |tree, random| {
            let key = random.pick(&["", "value="]);
            let leaf = |name: &str, value: &str| format!("Vertex(\"{name}\", {key}{value})");
            fold(tree, comma(random), &leaf, &|name, children| {
                format!("Vertex(\"{name}\", [{children}])")
            })
        },
    },
    Form {
        keeps: Kept::All,
        write: |tree, random| {
            let (indent, bullet) =
                (random.pick(&["  ", "    ", "\t"]), random.pick(&["", "- ", "* "]));
            let (before, after) =
                random.pick(&[(" = ", ""), (": ", ""), (" (", ")"), (" (leaf) = ", ""), (" ", "")]);
            each(tree, |node, depth| {
                let start = format!("{}{bullet}{}", indent.repeat(depth), node.name);
                match node.children.len() {
                    0 => format!("{start}{before}{}{after}\n", node.value),
                    _ => format!("{start} ({})\n", role(depth)),
                }
            })
        },
    },
    Form {
        keeps: Kept::Inner,
        write: |tree, _| {
            each(tree, |node, depth| match depth {
                0 => format!("{}\n", node.name),
                _ => format!("{}├── {}\n", "│   ".repeat(depth - 1), name_or_value(node)),
            })
        },
    },
    Form {
        keeps: Kept::All,
        write: |tree, random| {
            let (open, close) =
                random.pick(&[(": [", "]"), (" = [", "]"), (" -> ", ""), (": ", "")]);
            let between = random.pick(&[", ", ",", " "]);
            each(tree, |node, _| match node.children.len() {
                0 => format!("{} = {}\n", node.name, node.value),
                _ => format!("{}{open}{}{close}\n", node.name, names(node, "", between)),
            })
        },
    },
    Form {
        keeps: Kept::All,
        write: |tree, _| {
            let lists = each(tree, |node, _| match node.children.len() {
                0 => String::new(),
                _ => format!("  '{}': [{}],\n", node.name, names(node, "'", ", ")),
            });
            let values = leaves(tree, |leaf| format!("'{}': {}, ", leaf.name, leaf.value));
            format!("tree = {{\n{lists}}}\nvalues = {{{values}}}")
        },
    },
    Form {
        keeps: Kept::All,
        write: |tree, random| {
            let comma = comma(random);
            let pairs = edges(tree, |parent, child| {
                format!("('{}', '{}'){comma}", parent.name, child.name)
            });
            let values = leaves(tree, |leaf| format!("'{}': {}{comma}", leaf.name, leaf.value));
            format!("edges = [{pairs}]\nvalues = {{{values}}}")
        },
    },
    Form {
        keeps: Kept::All,
        write: |tree, random| {
            let joint = random.pick(&[" ", ",", " -> ", "\t", "-"]);
            edges(tree, |parent, child| format!("{}{joint}{}\n", parent.name, child.name))
                + &leaves(tree, |leaf| format!("{} = {}\n", leaf.name, leaf.value))
        },
    },
    Form {
        keeps: Kept::All,
        write: |tree, random| {
            let (open, close) = random.pick(&[("[", "]"), ("((", "))"), ("[\"", "\"]")]);
            let lines = edges(tree, |parent, child| match child.children.len() {
                0 => format!("  {} --> {}{open}{}{close}\n", parent.name, child.name, child.value),
                _ => format!("  {}-->{}\n", parent.name, child.name),
            });
            format!("graph TD\n{lines}")
        },
    },
    Form {
        keeps: Kept::Inner,
        write: |tree, random| {
            let end = random.pick(&["; ", "\n", ";\n  "]);
            let lines = edges(tree, |parent, child| {
                format!("{} -> {}{end}", parent.name, name_or_value(child))
            });
            format!("digraph G {{ {lines} }}")
        },
    },
    Form {
        keeps: Kept::All,
        write: |tree, _| {
            let labels = leaves(tree, |leaf| {
                format!("{} [shape=box, label=\"{}\"]\n", leaf.name, leaf.value)
            });
            let lines =
                edges(tree, |parent, child| format!("\"{}\"->\"{}\";", parent.name, child.name));
            format!("digraph {{\n{labels}{lines}}}")
        },
    },
    Form {
        keeps: Kept::All,
        write: |tree, random| {
            let leaf =
                |name: &str, value: &str| format!(r#"{{"name": "{name}", "value": {value}}}"#);
            let inner = |name: &str, children: &str| {
                format!(r#"{{"children": [{children}], "name": "{name}"}}"#)
            };
            let (open, close) = random.pick(&[
                ("", ""),
                (r#"{"tree": "#, "}"),
                (r#"{"title": "x", "root": "#, "}"),
            ]);
            format!("{open}{}{close}", fold(tree, comma(random), &leaf, &inner))
        },
    },
    Form {
        keeps: Kept::All,
        write: |tree, _| {
            let rows = each(tree, |node, _| match node.children.len() {
                0 => format!(r#""{}": {{"value": {}}},"#, node.name, node.value),
                _ => format!(r#""{}": {{"children": [{}]}},"#, node.name, names(node, "\"", ",")),
            });
            format!(r#"{{"root": "{}", "nodes": {{{}}}}}"#, tree.name, rows.trim_end_matches(','))
        },
    },
    Form {
        keeps: Kept::All,
        write: |tree, _| {
            let rows = edges(tree, |parent, child| {
                let value = if child.children.is_empty() { &child.value } else { "null" };
                format!(
                    r#", {{"id": "{}", "parent": "{}", "value": {value}}}"#,
                    child.name, parent.name
                )
            });
            format!(r#"[{{"id": "{}", "parent": null}}{rows}]"#, tree.name)
        },
    },
    Form {
        keeps: Kept::All,
        write: |tree, _| {
            let count = std::cell::Cell::new(0);
            let nodes = each(tree, |node, depth| {
                count.set(count.get() + 1);
                let (name, number, value) = (&node.name, count.get(), &node.value);
                let opposite = value.strip_prefix('-').map_or(format!("-{value}"), Into::into);
                match node.children.len() {
                    0 => format!("t \"{name}\" {number} \"\" {{ {value}, {opposite} }}\n"),
                    _ => format!(
                        "p \"{name}\" {} {number} \"\" {{ {} }} 0\n",
                        depth % 2 + 1,
                        names(node, "\"", " ")
                    ),
                }
            });
            format!("EFG 2 R \"\" {{ \"A\" \"B\" }}\n\"\"\n{nodes}")
        },
    },
];

/// Whether what was read has the shape, the roles, the values and the names of `plain`.
fn is_same(read: &Tree, state: &TreeState, plain: &Plain, depth: usize, keeps: Kept) -> bool {
    let is_leaf = plain.children.is_empty();
    let has_name = keeps == Kept::All || (keeps == Kept::Inner && !is_leaf);
    if has_name && read.view(state).to_string() != plain.name {
        return false;
    }
    if is_leaf {
        return read.outcome(state) == Some(Outcome::Payoff(plain.value.parse::<Score>().unwrap()));
    }
    let moves = moves(read, state);
    read.role(state) == [Role::Max, Role::Min][depth % 2]
        && moves.len() == plain.children.len()
        && moves.iter().zip(&plain.children).all(|(&played, child)| {
            is_same(read, &read.play(state, played), child, depth + 1, keeps)
        })
}

#[test]
fn random_trees_read_back_in_every_notation_and_spacing() {
    let mut random = Random::new(12);
    for _ in 0..300 {
        let plain = Plain::new(&mut random);
        for form in &FORMS {
            let text = (form.write)(&plain, &mut random);
            let read: Tree = text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert!(is_same(&read, &read.start(), &plain, 0, form.keeps), "{text}");
        }
    }
}

/// The program must not take any of them for a board.
#[test]
fn the_program_finds_the_same_value_in_each() {
    let mut random = Random::new(13);
    for _ in 0..12 {
        let plain = Plain::new(&mut random);
        for form in &FORMS {
            let text = (form.write)(&plain, &mut random);
            let found =
                crate::program::run_with("search --file - --summary --format json", &text).json();
            assert_eq!(found["value"].as_f64(), Some(plain.alpha_beta().value), "{text}");
        }
    }
}
