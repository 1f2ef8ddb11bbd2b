//! Explicit trees, as people write them.

use plytree::{ErrorKind, Position, Role, Score, Settings, Tree, render};

use crate::program::{run, run_with};
use crate::random::{Model, Random};

#[track_caller]
fn read(text: &str) -> String {
    run_with("search --file - --format brackets", text).text().trim_end().to_owned()
}

#[test]
fn every_notation_gives_the_same_tree() {
    for text in [
        "[[3,12],[2,-4]]",
        "((3 12) (2 -4))",
        "{{3, 12}, {2, -4},}",
        "[[3;12];[2;-4]]",
        "[[3,12]; [2,−4]]",
        "[ [ 3 , 12 ] , [ 2 , - 4 ] ]",
        "tree = [[3, 12],  # left\n [2, -4]]",
        "const tree = [[3,12],[2,-4]];",
        "int[][] t = {{3,12},{2,-4}};",
        "static const int t[2][2] = {{3,12},{2,-4}};",
        "int[][] t = new int[][]{new int[]{3,12}, {2,-4}};",
        "tree: list[list[int]] = [[3,12],[2,-4]]",
        "let t: Vec<Vec<i32>> = vec![vec![3,12], vec![2,-4]];",
        "'[[3,12],[2,-4]]'",
        "tree = \"[[3,12],[2,-4]]\"",
        "Tree(0, [Tree(0, [Tree(3), Tree(12)]), Tree(0, [Tree(2), Tree(-4)])])",
        "new Node(0, new Node(0, new Node(3), new Node(12)), new Node(0, new Node(2), new Node(-4)))",
        "Node(Node(3, 12), Node(2, -4))",
        "MaxNode([MinNode([3, 12]), MinNode([2, -4])])",
        "[[L(3), L(12)], [L(2), L(-4)]]",
        "[{'B': [3, 12]}, {'C': [2, -4]}]",
        "{(A,MAX),(B,MIN)} {(A,B),(A,C),(B,3),(B,12),(C,2),(C,-4)}",
        "parent,child\nA,B\nA,C\nB,3\nB,12\nC,2\nC,-4",
        "A -> B\nA -> C\nB -> 3\nB -> 12\nC -> 2\nC -> -4",
        "graph TD; A --> B & C; B --> 3 & 12; C --> 2 & -4",
        "{name: 'A', children: [{children: [3, 12,]}, [2, -4],],}",
        "A[B[3,12],C[2,-4]]",
        "A [B [3,12], C [2,-4]]",
        "(A (B 3 12) (C 2 -4))",
        "(max (min 3 12) (min 2 -4))",
        "; Lisp\n(define tree '((3 12) (2 -4)))",
        "[A [B [3] [12]] [C [2] [-4]]]",
        "max(min(3,12), min(2,-4))",
        "max([min([3,12]), min([2,-4])])",
        "['A', ['B', 3, 12], ['C', 2, -4]]",
        "('A', [('B', [3, 12]), ('C', [2, -4])])",
        "{'A': {'B': [3, 12], 'C': [2, -4]}}",
        "{'A': ['B', 'C'], 'B': [3, 12], 'C': [2, -4]}",
        "tree = {'A': ['B', 'C'], 'B': ['L1', 'L2'], 'C': [2, -4]}\nvalues = {'L1': 3, 'L2': 12}",
        "A\n  B\n    3\n    12\n  C\n    2\n    -4\n",
        "A:\n\tB: 3 12\n\tC: [2, -4]\n",
        "A\n  B\n    - 3\n    - 12\n  C\n    - 2\n    - -4\n",
        "A MAX\n  B (min)\n    1. 3\n    2. 12\n  C\n    1. 2\n    2. -4\n",
        "A\n├── B\n│   ├── 3\n│   └── 12\n└── C\n    ├── 2\n    └── -4\n",
        "A: [B, C]\nB: [3, 12]\nC: [2, -4]",
        "L4 = -4\nA -> B, C\nB -> 3, 12\nC -> L3 L4\nL3=2",
        "A = max(B, C)\nB = min(3, 12)\nC (min): 2, -4",
        r#"{"type": "MAX", "children": [{"children": [3, {"value": 12}]}, [2, "-4"]]}"#,
    ] {
        assert_eq!(read(text), "[[3,12],[2,-4]]", "{text}");
    }
    assert_eq!(
        run("search --tree '3 12 2 -4 0 1' --branching 3,2 --format brackets").text(),
        "[[3,12],[2,-4],[0,1]]\n"
    );
}

#[test]
fn names_roles_odds_and_estimates_are_kept() {
    for (text, written) in [
        ("['A', ['B', ('E', 3), ('F', 12)], ('G', 5)]", "A[B[E=3, F=12], G=5]"),
        ("min[[1,2],[3,∞]]", "min[[1,2],[3,inf]]"),
        ("[[1/3: 2, 2/3: [1,5]], 4]", "[chance[1/3: 2, 2/3: [1,5]],4]"),
        (
            "R\n  go -> S ~4\n    Leaf 1 = .5\n    \"a \\\"b\\\"\" (2)",
            r#"R[go -> S~4["Leaf 1"=0.5, "a \"b\""=2]]"#,
        ),
        ("np.array([[3,5],[2,9]])", "[[3,5],[2,9]]"),
        (
            "R\n|--P → 3, 12\n|--MAX -> 2, 4\n`--**q** (leaf) → 5",
            "R[P[L1=3, L2=12], max A[L3=2, L4=4], q=5]",
        ),
        ("MAX\n  CHANCE → [3, 12]\n  0", "[chance[0.5: 3, 0.5: 12],0]"),
        (
            "R (MIN's turn)\n  B\n    0.9 → 1\n    10% → 100",
            "min R[chance B[0.9: L1=1, 0.1: L2=100]]",
        ),
        (
            "graph TD\nA -->|heads 90%| 1\nA -->|P(T)=0.1| 2",
            r#"chance["heads 90%" -> 0.9: 1, "P(T)=0.1" -> 0.1: 2]"#,
        ),
        (
            "{'R': [('b', 0.9), ('c', 0.1)], 'b': [('d', 1)], 'c': [2]}",
            "chance R[0.9: b[d=1], 0.1: c[L2=2]]",
        ),
        ("{'R': {'b': 0.9, 'c': 0.1}, 'b': 1, 'c': 2}", "chance R[0.9: b=1, 0.1: c=2]"),
        ("{'a': {'a': 1, 'b': 2}, 'b': {'a': 3}}", "A[a[a=1, b=2], b[a=3]]"),
        (r#"{"depth": 2, "values": [[3,5],[2,9]]}"#, "[[3,5],[2,9]]"),
        (
            r#"{"name": "MIN", "children": [3, {"attributes": {"value": 5}, "name": "x"}]}"#,
            "min A[L1=3, x=5]",
        ),
        ("Math.min(Math.max(3,5), 4)", "min[[3,5],4]"),
        ("digraph { a [xlabel=MIN]; a -> 3 }", "min a[L1=3]"),
        ("('R', None, [('b', 3, []), ('c', 5, [])])", "R[b=3, c=5]"),
        (r#"{"player": "min", "children": [3, 5]}"#, "min[3,5]"),
        ("[[1,2],[-1,0,-2,-1,0]]", "[[1,2],[-1,0,-2,-1,0]]"),
        ("1[2[3,12],3=4]", r#""1"["2"[L1=3, L2=12], "3"=4]"#),
        ("edges = [(0,1),(0,2)]\nvalues = {1: 2, 2: 1}", r#""0"["1"=2, "2"=1]"#),
        ("Node 1\n  Leaf 1 (3)\n  Leaf 2: 4", r#""Node 1"["Leaf 1"=3, "Leaf 2"=4]"#),
        ("Top (MAX)\n  P (MIN): u=7, v=11\n  w (leaf) = 4", "Top[P[u=7, v=11], w=4]"),
        ("C (chance)\n  a (p=0.25) = 4\n  b (p=0.75, value: 8)", "chance C[0.25: a=4, 0.75: b=8]"),
        ("[exp[1,2],avg[3],random[4]]", "[chance[0.5: 1, 0.5: 2],chance[1: 3],chance[1: 4]]"),
        ("graph LR\n A((MIN)) -->|l| b[3]\n A -- r --> c[\"z = 2\"]", "min A[l -> b=3, r -> z=2]"),
        ("digraph { P [shape=invtriangle]; Q [shape=triangle]; P -> Q -> 3 }", "min P[Q[L1=3]]"),
        (r#"{"tree": [3, 5], "maximizing": false}"#, "min[3,5]"),
        (r#"{"left": {"value": 3}, "right": {"value": 5}}"#, "[left -> 3,right -> 5]"),
        (r#"{"probabilities": [0.9, 0.1], "children": [1, 3]}"#, "chance[0.9: 1, 0.1: 3]"),
    ] {
        assert_eq!(read(text), written);
        assert_eq!(read(written), written);
    }
}

#[test]
fn a_doubtful_reading_is_answered_with_a_note() {
    for (text, value, doubt) in [
        ("leaves = [4, 7, 8, 2, 1, 6, 9, 5]", 9, "--branching 2"),
        ("[[1,0,0],[0,-1,0],[0,0,1]]", 0, "--marks"),
        (r#"[{"children": [3, 4]}, {"children": [5, 6]}]"#, 5, "2 trees"),
        (r#"{"children": [3, 4], "depth": 2}"#, 4, "'depth'"),
        ("max[median[1,5,9],median[2,3,4]]", 2, "'median'"),
        ("[[1,5, 2,5],[3,5, 4]]", 3, "1,5 is read as two leaves"),
        ("Min1[3, 5]", 5, "'Min1' is read as a name, and that node as MAX"),
        ("(A 0 (B 0 (D 3) (E 5)))", 0, "the 0 that each node starts with"),
        ("N(0, [N(3), N(4)])", 4, "placeholder"),
        ("A\n  3\n   12\n  4", 12, "3 has lines indented below it"),
        ("[1[3,12],2[2,4]]", 3, "the name of the list"),
    ] {
        let run = run_with("search --file - --format json", text);
        assert!(run.stderr.starts_with("note: ") && run.stderr.contains(doubt), "{text}");
        let found = run.json();
        assert!(found["value"] == value && found["notes"].to_string().contains(doubt), "{text}");
    }
    for sure in ["--tree [1,2,3,4] --notation brackets", "--tree [1,2,3]", "--example two-parents"]
    {
        assert_eq!(run(&format!("search {sure}")).stderr, "", "{sure}");
    }
}

#[test]
fn flags_say_how_to_read_a_tree() {
    let value = |flags: &str| crate::program::json(&format!("search {flags}"))["value"].clone();
    // The averages of the three rows are 7, 8 and 5.
    assert_eq!(value("--tree [[10,8,3],[2,15,7],[6,5,4]] --algorithm expectimax"), 8);
    assert_eq!(value("--tree [[10,8,3],[2,15,7],[6,5,4]] --algorithm expectimax --root min"), 5);
    assert_eq!(value("--tree 'int payoff[8] = {4, 7, 8, 2, 1, 6, 9, 5};' --branching 2"), 7);
    assert_eq!(value("--tree '3 12 8, 2 4 6' --branching 2,3"), 3);
    assert_eq!(value("--tree '1 2\n1 3\n2 = 5\n3 = 6' --notation edges"), 6);
    assert!(
        run("search --tree [3,4] --notation outline --branching 3")
            .refusal(2)
            .contains("cannot have")
    );
    assert!(run("search --tree '3 12, 8 2 4 6' --branching 2,3").refusal(2).contains("commas"));
    assert!(run("search --tree A[3,4] --notation dot").refusal(2).contains("not expected"));
    assert!(run("search --algorithm expectimax").refusal(2).contains("for a tree that you give"));
    assert!(run("search --tree XO./.X./...").refusal(2).contains("--board"));
}

#[test]
fn files_read_alike_however_they_are_saved() {
    let text = "# exercício\r\n\r\n[[3,\u{a0}12],\r\n [2,–4]]\r\n";
    let wide = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    for bytes in [
        format!("\u{feff}{text}").into_bytes(),
        wide(u16::to_le_bytes),
        wide(u16::to_be_bytes),
        b"# exerc\xedcio\r[[3,12],[2,\x964]]".to_vec(),
    ] {
        assert_eq!(
            run_with("search --file - --format brackets", bytes).text(),
            "[[3,12],[2,-4]]\n"
        );
    }
}

#[test]
fn what_is_ambiguous_or_wrong_is_refused_by_its_cause() {
    for (text, cause) in [
        ("[3,5; 2,9]", "one decimal or two leaves"),
        ("[3,5 2,9]", "one decimal or two leaves"),
        ("[[3,5];[2;9]]", "one decimal or two leaves"),
        ("[[1 200, 3],[2 500, 4]]", "has commas, but none here"),
        ("[1 000 3]", "thousands"),
        ("[a=1, b=2; c=3, d=4]", "this semicolon"),
        ("[3 [4,5], 2]", "has commas, but none here"),
        ("[[3,1O],[2,4]]", "a letter in place of a digit"),
        (r#"{"typ": "min", "children": [3, 4]}"#, "did you mean type?"),
        (r#"{"kind": "MIN", "children": [3, 4]}"#, "did you mean type?"),
        (r#"{"name": "A", "childs": [3, 4]}"#, "'childs'"),
        ("[3 5; 2 9]", "this semicolon"),
        ("[1,000, 2]", "thousands"),
        ("[[(1,2,3),(4,2,1)],[(6,1,2),(7,4,-1)]]", "tuples of 3"),
        ("[[x,5],[2,9]]", "'x' has neither"),
        ("[[3,5],[]]", "empty"),
        ("[3,,5]", "missing"),
        ("[[3,5),2]", "cannot close"),
        ("3 5 2", "--branching"),
        ("chance[0.5: 1, 0.6: 2]", "add up to 1.1"),
        ("chance[0.5: 1, 2]", "some do not"),
        ("max[0.5: 1, 0.5: 2]", "cannot have odds"),
        ("chance[(0.9,2),(0.1,4)]", "could be the odds"),
        ("Node(0, 1, [Leaf(3)])", "what this argument means"),
        ("A\n  E - 3\n  F - 4", "may or may not be a minus"),
        ("1: 2 3\n2: 10 12\n3 = 4", "where nodes are numbered"),
        ("digraph { 1 -> 2; 1 -> 3 }", "where nodes are numbered"),
        ("graph TD\n A --> b[3 or 4]", "the label '3 or 4'"),
        ("Exercise 2\n[[3,12],[2,4]]", "start a title with #"),
        ("  A\n / \\\n3   5", "looks like a drawing"),
        ("move(a,b).\nutility(b,3).", "looks like Prolog"),
        ("\\Tree [.A 3 5 ]", "looks like LaTeX"),
        ("tree = [[3,4],[5,6]]\nprint(minimax(tree))", "looks like a whole program"),
        ("a = Node(3)\nroot = Node([a])", "looks like a whole program"),
        ("name: A\nchildren:\n  - value: 3", "looks like YAML"),
        ("alphabeta([[3,5],[2,9]], 2, -inf, inf)", "looks like a whole program"),
        ("some words", "neither a tree nor a board"),
        ("[1/0]", "not a number"),
        ("a: [b]\nb: [a]", "is below itself"),
        ("a: [b, c]\nb=1", "'c' has neither"),
        ("a: [b]\nb=1\nb=2", "twice"),
        ("a: [b]\nb=1\nc=2", "not below the root"),
        ("A\n    B\n      1\n  C\n    2", "indentation"),
        (r#"{"value": 0, "kids": [{"value": 3}]}"#, "'kids'"),
        ("A\n  1. # to do\n  2. 12", "item is empty"),
        ("A\n- B\n  - \n  - 2", "item is empty"),
        ("# nothing", "no tree"),
    ] {
        let error = text.parse::<Tree>().expect_err(text);
        assert!(
            error.kind() == ErrorKind::Input && error.to_string().contains(cause),
            "{text}: {error}"
        );
    }
    let message = "error: -: this '[' is never closed\n  at line 2, column 2:\n  |  [2,4\n  |  ^\n";
    assert_eq!(run_with("search --file -", "[[3,12],\n [2,4").refusal(2), message);
}

#[test]
fn gambit_games_sum_payoffs_and_refuse_what_minimax_cannot_solve() {
    let game = |players: &str, body: &str| format!("EFG 2 R \"\" {{ {players} }}\n\"\"\n{body}");
    let two = |body| game("\"A\" \"B\"", body);
    let summed = two(
        "p \"\" 2 1 \"\" { \"l\" \"r\" } 1 \"fee\" { 10, -10 }\nt \"\" 2 \"\" { 1, -1 }\nt \"\" 3 \"\" { -1/2, 1/2 }",
    );
    assert_eq!(read(&summed), "min[l -> 11,r -> 9.5]");
    assert_eq!(read(&summed.replace("EFG ", "EFG\n")), "min[l -> 11,r -> 9.5]");
    for (text, cause) in [
        (
            two(
                "p \"\" 1 1 \"\" { \"l\" \"r\" } 0\nt \"\" 1 \"\" { 1, -1 }\nt \"\" 2 \"\" { 1, 1 }",
            ),
            "not constant-sum",
        ),
        (
            two("c \"\" 1 \"\" { \"l\" 0.333 \"r\" 0.666 } 0\nt \"\" 1 \"\" { 1, -1 }\nt \"\" 1"),
            "add up to 0.999",
        ),
        (
            two(
                "p \"\" 1 1 \"\" { \"l\" \"r\" } 0\np \"\" 2 1 \"\" { \"a\" } 0\nt \"\" 0\np \"\" 2 1 \"\" { \"a\" } 0\nt \"\" 0",
            ),
            "hidden information",
        ),
        (game("\"A\" \"B\" \"C\"", "t \"\" 1 \"\" { 1, 0, -1 }"), "third player"),
    ] {
        assert!(text.parse::<Tree>().unwrap_err().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn printed_trees_read_back_the_same() {
    let mut random = Random::new(7);
    for _ in 0..30 {
        let text = Model::new(&mut random, &[Role::Max, Role::Min, Role::Chance]).text();
        let search = |text: &str, flags| {
            run_with(&format!("search --file - --cut equal --format json {flags}"), text).text()
        };
        let printed = read(&text);
        for flags in ["", "--depth 2"] {
            assert_eq!(search(&printed, flags), search(&text, flags), "{text}");
        }
    }
    let board = run("search --depth 3 --format brackets").text();
    assert_eq!(run_with("search --file - --format json", board).json()["value"], 12);
    let redrawn =
        run("search --example aima --order best --draw-order searched --format brackets").text();
    assert_eq!(redrawn, "A[B[L1=3, L3=8, L2=12], C[L4=2, L5=4, L6=6], D[L9=2, L8=5, L7=14]]\n");
}

#[test]
fn a_thousand_levels_fit_a_small_stack_and_one_more_is_refused() {
    let notations: [fn(usize) -> String; 4] = [
        |levels| format!("{}7{}", "[".repeat(levels), "]".repeat(levels)),
        |levels| format!("{}7{}", "{\"children\": [".repeat(levels), "]}".repeat(levels)),
        |levels| {
            (0..levels).map(|level| format!("{}n\n", " ".repeat(level))).collect::<String>()
                + &" ".repeat(levels)
                + "7"
        },
        |levels| {
            (0..levels).map(|level| format!("n{level}: [n{}]\n", level + 1)).collect::<String>()
                + &format!("n{levels} = 7")
        },
    ];
    let check = move || {
        for notation in notations {
            let trace = Position::of_tree(notation(1000).parse().unwrap())
                .search(&Settings::default())
                .unwrap();
            assert_eq!(trace.summary().value, Score::from(7));
            render::svg(&trace, &render::Options::default(), &mut std::io::sink()).unwrap();
            assert_eq!(notation(1001).parse::<Tree>().unwrap_err().kind(), ErrorKind::Limit);
        }
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(check).unwrap().join().unwrap();
    assert_eq!(
        run("search --game subtract:1000,1 --quickest --summary --format json").json()["value"],
        -9000
    );
    assert!(run("search --game subtract:1001,1").refusal(3).contains("1,000 levels"));
}

#[test]
fn the_node_budget_and_the_size_of_input_are_limits() {
    assert_eq!(run("search --max-nodes 16").status, 0);
    assert!(
        run("search --game nim:100000 --depth 1000 --summary").refusal(3).contains("--max-nodes")
    );
    assert!(run("search --max-nodes 15").refusal(3).contains("--max-nodes"));
    assert!(run_with("search --file -", vec![b' '; (64 << 20) + 1]).refusal(3).contains("64 MiB"));
}
