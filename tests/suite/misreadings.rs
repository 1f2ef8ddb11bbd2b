//! Texts that look like one thing and mean another are read rightly, or refused.

use crate::program::{column, run, run_with};

#[track_caller]
fn read(flags: &str, text: impl AsRef<[u8]>) -> String {
    run_with(&format!("search --file - --format brackets {flags}"), text).text().trim_end().into()
}

#[test]
fn a_text_with_two_meanings_is_refused_and_both_are_named() {
    let odds = "could be the odds of the other children, or leaves";
    let forest = "could be a leaf, or the label";
    for (text, cause) in [
        ("({0.25 8 0.75 4} {0.5 1 0.5 6})", odds),
        ("((8, 1/4, 4, 3/4), 5)", odds),
        ("[[(0.9, 2), (0.1, 4)], [(0.5, 1), (0.5, 3)]]", odds),
        ("max(chance([0.25, 0.75], [8, 4]), 5)", odds),
        ("max(chance(0.25, 8, 4), 5)", odds),
        ("node(node(leaf(12), leaf(4), chance(0.25)), leaf(5), max)", odds),
        ("[[12, 4, p=0.25], 5]", odds),
        ("[7 [9 [4] [11]] [8 [6] [13]]]", forest),
        ("[A [9 [4] [11]] [C [6] [13]]]", forest),
        ("[.7 [.9 4 11 ] [.8 6 13 ] ]", forest),
        ("[(4,9,7),(1,5,6),(8,2,3)]", "for 3 players, or a MIN node"),
        ("| Node | Kind | Leaves |\n|---|---|---|\n| P | MIN | 4, 9 |\n", "looks like a table"),
        ("Exercise\n---------\nsome words", "neither a tree nor a board"),
        ("digraph { 3 -> A [dir=back] }", "either end"),
        ("graph TD\nA --> 1\nA --> 2\nlinkStyle 1 opacity:0", "~~~"),
        ("A\n  B chance\n    3 (0.9)\n    4 (0.1)\n  5\n", "0.9"),
        ("A,B,0\nA,C,0\nB,D,3\nC,E,4\n", "neither"),
        ("Here MIN goes first\n[[3,12],[2,4]]", "--root min"),
        ("Title,,\n,,\no,,\n,x,\n,,\n", "4 rows"),
    ] {
        let message = run_with("search --file -", text).refusal(2);
        assert!(message.contains(cause), "{text}: {message}");
    }
    assert!(run("search '5 8 7 | 6' --branching 2").refusal(2).contains("the bar"));
    assert!(run("search [[0.25,8,0.75,4],5]").stderr.contains("if they are odds"));
    assert_eq!(read("--algorithm minimax", "[(4,9),(1,5)]"), "[[4,9],[1,5]]");
}

#[test]
fn a_diagram_is_the_tree_that_is_drawn() {
    for (text, tree) in [
        (
            "digraph { A -> {B C}; B -> {5 5}; C -> 2; { edge [style=invis]; B -> C } }",
            "[[5,5],[2]]",
        ),
        ("digraph { {edge [style=invis]} A -> 1; A -> x [style=\"dashed,invis\"] }", "[1]"),
        ("digraph { start [style=invis]; start -> A -> 1 }", "[1]"),
        ("STRICT digraph { A -> 1; A -> 1; A -> 2 }", "[1,2]"),
        ("digraph { edge [label=0.5]; A -> 1; A -> 3 }", "chance[0.5: 1, 0.5: 3]"),
        ("digraph { A -> 1 [taillabel=0.9]; A -> 3 [xlabel=0.1] }", "chance[0.9: 1, 0.1: 3]"),
        ("digraph { node [label=MIN]; A; node [label=\"\\N\"]; A -> 1 }", "min[1]"),
        ("digraph { A -> L1; L1 [label=\"x = 1\"]; L1 [label=2] }", "[2]"),
        ("graph TD; A --> 1; A --x 2; A --o 3; A -.-x 4; A ==o 5; A --- 6", "[1,2,3,4,5,6]"),
        ("graph TD; A:::min --> 1; A --> 2", "min[1,2]"),
        ("graph TD; A --> 1; A --> 2; class A min", "min[1,2]"),
        ("graph TD\nsubgraph MIN\nA\nend\nA --> 1", "min[1]"),
        ("graph TD; A -- l --x 1; A -. r .-> 2", "[l -> 1,r -> 2]"),
        ("graph TD; A --> B & C; B ~~~ C; B --> 1; C --> 2", "[[1],[2]]"),
    ] {
        assert_eq!(read("", text), tree, "{text}");
    }
}

#[test]
fn ordinary_trees_are_read() {
    for (flags, text, tree) in [
        ("", "graph = {'A': ['B', 'C'], 'B': [4, 9], 'C': [6, 7]}", "[[4,9],[6,7]]"),
        ("", "root MIN\n((4 9) (6 7))\n", "min[[4,9],[6,7]]"),
        ("--branching 2", "4 9 6 7\nMIN moves first", "min[[4,9],[6,7]]"),
        ("--branching 2", "1 2 | 3 4 || 5 6 | 7 8", "[[[1,2],[3,4]],[[5,6],[7,8]]]"),
    ] {
        assert_eq!(read(flags, text), tree, "{text}");
    }
    let names: Vec<String> = (1..=3000).map(|number| format!("n{number}")).collect();
    let values: String = (1..=3000).map(|number| format!("n{number} = {number}\n")).collect();
    let wide = format!("top: [{}]\n{values}", names.join(", "));
    assert_eq!(run_with("search --file - --summary --format json", wide).json()["value"], 3000);
    let game = "EFG 2 R \"\" { \"A\" \"B\" \"C\" }\n\"A game\nimport it\nfrom a book\"\nt \"\" 1 \"\" { 1, 0, -1 }";
    assert!(run_with("search --file -", game).refusal(2).contains("third player"));
}

#[test]
fn a_pacman_test_has_its_ghosts_and_its_depth() {
    let test = |alg: &str, agents: usize| {
        format!(
            "class: \"GraphGameTreeTest\"\nalg: \"{alg}Agent\"\ndepth: \"1\"\n\n# A picture\n\
             diagram: \"\"\"\n s\n/ \\\n\"\"\"\nnum_agents: \"{agents}\"\nstart_state: \"s\"\n\
             win_states: \"q x\"\nlose_states: \"y\"\nsuccessors: \"\"\"\ns L p\ns R q\np U w\n\
             w L x\nw R y\n\"\"\"\nevaluation: \"\"\"\nq 3.0\nw 9.0\nx 6.0\ny 2.0\n\"\"\"\n"
        )
    };
    for (alg, agents, value) in [("Minimax", 2, 9), ("AlphaBeta", 3, 3), ("Expectimax", 3, 4)] {
        let found = run_with("search --file - --format json", test(alg, agents)).json();
        assert_eq!(found["value"], value, "{alg}");
    }
}

#[test]
fn ordinary_boards_are_read() {
    for (text, board) in [
        ("|   || X ||   |\n| O ||   ||   |\n|   ||   || X |\n", ".X./O../..X"),
        ("Position 4,,\n,,\no,,\n,x,\n,,x\n", "O../.X./..X"),
        ("o;;\n;;\n;x;\n;;\n;;x\n", "O../.X./..X"),
        ("o,,\n,x,\n,,\n,,\n,,\n", "O../.X./..."),
        (
            "[[Mark.O, None, None],\n [None, Mark.X, None], # mine\n [None, None, None]]",
            "O../.X./...",
        ),
        ("[[O,,.],[,X,.],[.,.,.]]", "O../.X./..."),
    ] {
        let found = run_with("search --file - --depth 0 --format json", text).json();
        assert_eq!(found["settings"]["state"], board, "{text}");
    }
}

#[test]
fn entries_and_weights_are_read_as_they_are_saved() {
    let entries =
        "Name,Formula\nred,x2-o2,\n,,\n\"Silva, Ana\",\"max(x1,x2)\"\nteam1,3*x2\nmin(x1,2)\n";
    let found = run_with("compare --depth 1 --sample 0 --entries - --format json", entries).json();
    assert_eq!(
        column(&found["results"], "eval"),
        serde_json::json!(["red", "Silva, Ana", "team1", "min(x1,2)"])
    );
    for table in ["{{2,1,2},{1,6,1},{2,1,2}};", "w = np.array([[2,1,2],[1,6,1],[2,1,2]])"] {
        let found = run(&format!("search --depth 1 --eval '{table}' --format json")).json();
        assert_eq!(found["value"], 6, "{table}");
    }
}

#[test]
fn russian_and_turkish_files_keep_their_names() {
    for (encoding, text) in [
        (encoding_rs::WINDOWS_1251, "Начало[Левый[первый=3, второй=12], правый=2]"),
        (encoding_rs::WINDOWS_1254, "Başlangıç[Sağ[yaprağı=3, dışarı=12], aşağıda=2]"),
        (encoding_rs::WINDOWS_1252, "Início[Opção[avaliação=3, três=12], última=2]"),
    ] {
        assert_eq!(read("", encoding.encode(text).0), text);
    }
}
