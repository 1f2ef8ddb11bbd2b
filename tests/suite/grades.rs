//! `check` grades what was written: right in every accepted form, wrong after any one change, and
//! refused where it means nothing or two things.

use serde_json::json as value;

use crate::program::{column, json, run, run_with, text};
use crate::random::{Plain, Random};

/// Its cuts skip O, I (above T and U) and Y.
const EXAM: &str = "--tree A[B[E[L=7,M=6],F[N=8,O=5],G[P=2,Q=3]],C[H[R=0,S=-2],I[T=6,U=2]],D[J[V=5,W=8],K[X=9,Y=2]]]";
const AIMA: &str = "--example aima --algorithm alphabeta";

#[track_caller]
fn assert_status(status: i32, answers: &[&str]) {
    for answer in answers {
        let run = run(&format!("check {answer}"));
        assert_eq!(run.status, status, "{answer}\n{}{}", run.stdout, run.stderr);
    }
}

#[test]
fn pruned_takes_what_exams_ask_for() {
    for (status, lists) in [
        (
            0,
            &[
                "O,I,Y",
                "y u t o",
                "O,I,T,U,Y",
                "(F,O),(C,I),(K,Y)",
                "F-O; C - I; K→Y",
                "FO CI KY",
                "[(F,O)(C,I)(K,Y)]",
                "5 6 2 2",
                "2,2,6,5",
                "O=5, I and Y.",
                "O(5) I Y(2)",
                "O e I e Y",
                "o, i e y",
                "5, 6, 2 e 2",
                "F-5, r.1.1, A-D-K-Y",
            ][..],
        ),
        (1, &["O,I,T,U", "O,T,Y", "O,C,Y", "none", "F-N,C-I,K-Y", "5,6,2", "5,6,2,2,2"]),
        (2, &["O,I,Z", "O,I,99", "F-Y", "O,T-U,Y", "O=6,I,Y"]),
    ] {
        for list in lists {
            assert_status(status, &[&format!("{EXAM} --pruned '{list}'")]);
        }
    }
    let missing = json(&format!("check {EXAM} --pruned O,Y"));
    assert_eq!(missing["mistakes"][0]["entry"], "I (r.1.1)");
    assert_status(
        0,
        &[
            "--tree R[a->P[b->6],c->Q[d->5,e->8,f->7]] --pruned 'e f' --cuts 1",
            "--tree A[B[6],F[C=5,D=8,E=7,G=9]] --pruned 'd e g'",
            "--tree A[B[6],F[C=5,D=8,E=7,G=9]] --pruned 'D, E e G'",
            "--tree A[B[6],F[C=5,D=8,E=7,G=9]] --scored '6, c' --pruned 'D e G'",
            "--tree A[E[6],F[C=5,D=8,G=9]] --pruned 'D e G'",
            "--pruned a1-c1,a1-b2,a1-c2,a1-c3,3-a2,3-b2,3-a3,3-b3",
        ],
    );
}

#[test]
fn a_name_means_the_node_that_fits_it_best() {
    assert_status(
        0,
        &[
            "--tree [[a=3],[b=2,c=4]] --pruned c --scored A,B --strategy A,B,a --move b",
            "--tree [[a=3,b=12,c=8],[d=4,e=5,f=6]] --cuts 0 --scored 'a b c d e f'",
            "--tree [[3],[2,4,5]] --pruned 'L3 e L4'",
            "--tree '[[\"my leaf\"=3],[x=2,\"leaf 2\"=4]]' --pruned 'leaf 2' --scored 'My leaf, x'",
            "--tree [[1=3,2=12],[3=2,4=7]] --pruned 4 --scored 1,2,3",
            "--tree [[1=3,2=12],[3=2,4=7]] --pruned 7 --scored 3,12,2",
            "--tree [[x=3],[x=2,x=4]] --pruned x=4",
            "--tree [[4,3,8],[2,1,6]] --strategy 'A -> B -> 3'",
            "--tree 'R[\"n 1\"[\"l 1\"=3],[2,\"l 3\"=4,\"l 4\"=5]]' --strategy 'R -> n 1 -> l 1' --pruned 'l 3 and l 4'",
            "--tree [[1.5],[0.5,4]] --cuts 1 --scored '1,5; 0,5'",
        ],
    );
    assert_status(
        1,
        &["--tree [[a=3],[b=2,c=4]] --pruned C", "--tree [[4,3,8],[2,1,6]] --strategy A,B,4"],
    );
    for (answer, cause) in [
        (
            "--tree [[x=3],[x=2,x=4,y=5]] --pruned x",
            "--pruned: 'x' could mean the node at r.0.0 or the one at r.1.0",
        ),
        ("--tree [[Ab=3],[aB=2,c=4]] --scored ab", "could mean"),
        ("--tree [[1=3,2=12],[3=2,4=1]] --pruned 1", "two ways"),
        ("--example aima --scored L1,B", "'B' is not a leaf"),
        ("--example aima --strategy A,B,L99", "'L99' is not a node"),
        ("--strategy 1,4,99", "'99' is not a node"),
        ("--moves b2 --move b2", "already taken"),
    ] {
        assert!(run(&format!("check {answer}")).refusal(2).contains(cause), "{answer}");
    }
}

#[test]
fn a_rounded_value_and_a_bound_are_held_to_the_truth() {
    for (exercise, right, wrong) in [
        (
            "--tree chance[1,0,0]",
            &["0.33", "0,333", "33.3%", "1/3", "0.3333333333333333"][..],
            &["0.34", "0.334", "0.30", "0.3"][..],
        ),
        (
            "--tree chance[1,1,0]",
            &["0.67", "0.666666666666667", "0.6666666666666666"],
            &["0.66", "0.6666"],
        ),
        (
            "--tree 'chance[1/8: -1, 7/8: 0]'",
            &["-0.13", "-0.12", "-0.125"],
            &["-0.14", "-0.126", "0.13"],
        ),
        ("--example deep-cut --window 4,10", &["3", "<=3", "≤3"], &[">=3"]),
        ("--example aima", &["3", "3.00"], &[">=3", "<=3"]),
    ] {
        for (status, values) in [(0, right), (1, wrong)] {
            for value in values {
                assert_status(status, &[&format!("{exercise} --value '{value}'")]);
            }
        }
    }
}

#[test]
fn a_move_is_read_as_everywhere_else() {
    // Nim's only winning move from 1, 2, 4 leaves 1, 2, 3. Grundy's game is lost from 7 and 4.
    assert_status(
        0,
        &[
            "--game nim:1,2,4 --move 3:4>3",
            "--game nim:1,2,4 --move '4 -> 3'",
            "--game grundy:5 --move 5>1+4",
            "--move '(2, 2)' --count-from 1",
            "--move 4 --count-from 0",
            "--move b2.",
            "--example aima --move A-B --strategy A-B,B-L1",
            "--strategy b2,c3",
            "--game nim:2 --strategy 2->0",
            "--example outline --strategy defend,trade",
        ],
    );
    assert_status(1, &["--game nim:1,2,4 --move 4>2", "--move 4", "--strategy b2,c2"]);
}

#[test]
fn a_slip_and_a_convention_are_both_named() {
    let diagnoses = |flags: &str, sheet: &str| {
        let found = run_with(&format!("check {flags} --format json"), sheet).json();
        column(&found["diagnoses"], "text")
    };
    let fresh = "α and β start again for each of the root's moves";
    assert_eq!(
        diagnoses(&format!("{EXAM} --pruned O,U,Y"), "").as_array().unwrap().last().unwrap(),
        fresh
    );
    assert_eq!(
        diagnoses("--tree [[3],[2,4],[9],[9,1]] --pruned none", ""),
        value!(["you made no cuts (--algorithm minimax)", fresh])
    );
    let swapped = "path,value,final_alpha,final_beta,pruned\nr,3,inf,3\nr.0,3,3,-inf\nr.1,2,inf,3\nr.1.1,,,,x\nr.1.2,,,,x\nr.2,2\n";
    assert_eq!(diagnoses(&format!("{AIMA} --answers -"), swapped), value!(["α and β are swapped"]));
}

#[test]
fn a_broken_cell_is_one_mistake_and_the_rest_is_graded() {
    let sheet = "path,value,final_alpha,final_beta,pruned\nr,3,3,+oo,-\nr.0,?,#NAME?,3\nr.1,>=2\nr.1.1,,,,x\nr.1.2,,,,maybe\nr.2,<=2\n";
    let found = run_with(&format!("check {AIMA} --answers - --format json"), sheet).json();
    assert_eq!(column(&found["mistakes"], "given"), value!(["#NAME?", "?", "maybe", ">=2"]));
    assert!(found["mistakes"][0]["explanation"].to_string().contains("apostrophe"));
}

#[test]
fn a_sheet_that_cannot_be_graded_is_refused_by_its_cause() {
    let blank = text(&format!("search {AIMA} --blank --format csv"));
    let each_line = |change: fn(&str) -> String| {
        blank.lines().map(|line| change(line) + "\n").collect::<String>()
    };
    for (sheet, cause) in [
        (each_line(|line| format!("\"{line}\"")), "one column"),
        (each_line(|line| format!("{line};3")), "one column"),
        (each_line(|line| format!("\"{line}\";3;-inf")), "one column"),
        ("path,value,final_alpha\nr,3 3 inf,\nr.0,3 -inf 3,\n".into(), "one column"),
        ("path,value\nr,3\nr.7,3\n".into(), "a row for r.7"),
        ("path,value\n".into(), "no rows"),
    ] {
        let message = run_with(&format!("check {AIMA} --answers -"), &sheet).refusal(2);
        assert!(message.contains(cause), "{sheet}{message}");
    }
}

/// Which nodes of a random tree keep their names.
#[derive(Clone, Copy, PartialEq)]
enum Scheme {
    All,
    Leaves,
    /// Each name is on the edge above its node.
    Edges,
}

fn written(node: &Plain, scheme: Scheme, is_root: bool) -> String {
    let children: Vec<_> =
        node.children.iter().map(|child| written(child, scheme, false)).collect();
    let (name, is_leaf) = (&node.name, children.is_empty());
    let body = if is_leaf { node.value.clone() } else { format!("[{}]", children.join(",")) };
    match (scheme, is_leaf) {
        (Scheme::Edges, _) if !is_root => format!("{name}->{body}"),
        (Scheme::All | Scheme::Leaves, true) => format!("{name}={body}"),
        (Scheme::All, false) => format!("{name}{body}"),
        _ => body,
    }
}

fn leaves(node: &Plain) -> impl Iterator<Item = &Plain> {
    node.preorder().into_iter().map(|(node, _)| node).filter(|node| node.children.is_empty())
}

#[test]
fn on_random_trees_every_right_form_passes_and_any_one_change_fails() {
    let mut random = Random::new(21);
    for round in 0..90 {
        let (tree, scheme) =
            (Plain::new(&mut random), [Scheme::All, Scheme::Leaves, Scheme::Edges][round % 3]);
        let (worked, file) = (tree.alpha_beta(), written(&tree, scheme, true));
        let status = |flag: &str, entries: &[String], random: &mut Random| {
            let list: String = entries
                .iter()
                .map(|entry| format!("{entry}{}", random.pick(&[", ", " ", "; ", "\t", "\n"])))
                .collect();
            let run =
                run_with(&format!("check --file - --algorithm alphabeta --{flag} '{list}'"), &file);
            (run.status, format!("{file}\n--{flag} {list:?}\n{}{}", run.stdout, run.stderr))
        };
        let name = |node: &Plain| node.name.clone();
        let value = |node: &Plain| node.value.clone();
        let below = || worked.skipped.iter().flat_map(|(_, top)| leaves(top));
        let searched = random.pick(&worked.scored);

        // Each form of the pruned nodes, with an entry that would be wrong in it.
        let mut forms = vec![
            (below().map(name).collect::<Vec<_>>(), name(searched)),
            (below().map(value).collect(), value(searched)),
        ];
        if scheme != Scheme::Leaves {
            forms.push((worked.skipped.iter().map(|(_, top)| name(top)).collect(), name(searched)));
            let all = worked.skipped.iter().flat_map(|(_, top)| top.preorder());
            let (found, why) =
                status("pruned", &all.map(|(node, _)| name(node)).collect::<Vec<_>>(), &mut random);
            assert_eq!(found, 0, "{why}");
        }
        if scheme == Scheme::All {
            let (open, joint, close) =
                random.pick(&[("(", ",", ")"), ("", "-", ""), ("", " -> ", "")]);
            let pair = |(parent, top): &(&Plain, &Plain)| {
                format!("{open}{}{joint}{}{close}", parent.name, top.name)
            };
            forms.push((
                worked.skipped.iter().map(pair).collect(),
                pair(&(&tree, &tree.children[0])),
            ));
        }
        let lists = forms.into_iter().map(|(right, wrong)| ("pruned", right, wrong));
        let scored = [name, value].map(|entry: fn(&Plain) -> String| {
            (
                "scored",
                worked.scored.iter().map(|leaf| entry(leaf)).collect::<Vec<_>>(),
                entry(searched),
            )
        });
        for (flag, right, wrong) in lists.chain(scored) {
            let (mut longer, mut shorter) = (right.clone(), right.clone());
            longer.insert(random.below(right.len() + 1), wrong);
            let mut answers = vec![(right.clone(), 0), (longer, 1)];
            if !right.is_empty() {
                shorter.remove(random.below(right.len()));
                answers.push((shorter, 1));
            }
            for (entries, expected) in answers {
                let (found, why) = status(flag, &entries, &mut random);
                assert_eq!(found, expected, "{why}");
            }
        }
        let totals = |value: f64, cuts: usize| {
            run_with(&format!("check --file - --value {value} --cuts {cuts}"), &file).status
        };
        let (value, cuts) = (worked.value, worked.cuts);
        assert_eq!(
            [totals(value, cuts), totals(value + 0.01, cuts), totals(value, cuts + 1)],
            [0, 1, 1],
            "{file}"
        );
    }
}
