//! Spanish, a user's own messages, and the words that are read as answers.

use serde_json::json;

use crate::program::{Folder, column, json, run, text};

#[test]
fn spanish_is_spoken_and_read() {
    let printed = text("search --example aima --algorithm alphabeta --lang es");
    assert!(printed.contains("Mejor jugada") && printed.contains("podado"), "{printed}");
    assert!(text("search --help --lang es").contains("--messages ARCHIVO"));
    assert!(text("search --lang es --ascii").is_ascii());
    assert_eq!(json("search --tree '[azar[2, 4], -infinito]'")["value"], 3);
    text("check --example aima --pruned 'L5 y L6'");
    text("check --example unknown --move C --when 'x > 3 y x <= 4 o x > 4'");
}

#[test]
fn trees_and_boards_are_read_in_spanish() {
    let folder = Folder::new();
    let outline = "La raíz es MIN\nRaíz\n  Nodo 1\n    Hoja 3\n    Hoja 5\n  Nodo 2\n    Hoja 2\n    Hoja 9\n";
    let nested = r#"{"nombre": "A", "tipo": "min", "hijos": [{"valor": 5}, {"valor": 9}]}"#;
    for tree in [outline, nested] {
        folder.put("tree.txt", tree);
        assert_eq!(folder.run("search --file tree.txt --format json").json()["value"], 5);
    }
    folder.put("board.txt", "XX.\nOO.\n...\nJuega O\n");
    assert!(folder.run("search --file board.txt").text().contains("O (MIN) to move"));
}

#[test]
fn a_word_for_and_may_still_name_a_node_or_an_unknown() {
    text("check --tree '[[3,5],[2,y=4,e=6]]' --pruned 'y e'");
    assert_eq!(run("check --tree '[[3,5],[2,y=4,e=6]]' --pruned e").status, 1);
    text("check --tree '[[3,12],[y,4]]' --move C --when '3 < y < inf'");
}

#[test]
fn the_printed_messages_give_their_language() {
    let folder = Folder::new();
    for lang in ["en", "pt", "es"] {
        folder.put("all.ftl", text(&format!("messages --lang {lang}")));
        let command = "step --example deep-cut --algorithm alphabeta --plain";
        let replaced = folder.run(&format!("{command} --messages all.ftl")).text();
        assert_eq!(replaced, text(&format!("{command} --lang {lang}")));
    }
}

#[test]
fn what_is_not_replaced_stays() {
    let folder = Folder::new();
    folder.put(
        "fr.ftl",
        "\u{feff}report-best-move = Meilleur coup \u{1b}[1m\r\nhelp-usage = Emploi :\r\n",
    );
    let printed = folder.run("search --lang pt --messages fr.ftl").text();
    assert!(printed.contains("Meilleur coup") && printed.contains("Estratégia"), "{printed}");
    assert!(!printed.contains('\u{1b}'));
    assert!(folder.run("search -h --messages fr.ftl").text().contains("Emploi :"));
}

#[test]
fn a_fault_in_messages_is_named_with_its_line() {
    let folder = Folder::new();
    for (second_line, said) in [
        ("report-best-mvoe = Coup", "did you mean report-best-move?"),
        ("report-wins = { $who } gagne", "$who"),
        ("report-draw nulle", "not a file of messages"),
    ] {
        folder.put("fr.ftl", format!("report-value = Valeur\n{second_line}\n"));
        let told = folder.run("search --messages fr.ftl").refusal(2);
        assert!(told.contains(said) && told.contains("line 2"), "{told}");
    }
}

#[test]
fn a_plans_messages_word_its_paper_and_its_answers() {
    let folder = Folder::new();
    folder.put("ru.ftl", "marks-question = Вопрос { $number }\nwords-cut = отсеч\n");
    let question = "[[question]]\ntree = [[3,5],[2,9]]\nalgorithm = 'alphabeta'\nask = 'pruned'\n";
    folder.put("plan.toml", format!("messages = 'ru.ftl'\n{question}{question}"));
    folder.run("worksheet --plan plan.toml -o exam.tex").text();
    let paper = folder.text("exam.tex");
    assert!(paper.contains("Вопрос") && paper.contains("[T2A,T1]") && !paper.contains("U+"));

    let record: serde_json::Value =
        serde_json::from_str(&folder.text("exam-forms/set.json")).unwrap();
    let set = record["set"].as_str().unwrap();
    let rows = "1:r.1.1,L4,,,,,Отсечено\n2:r.1.1,L4,,,,,x\n";
    folder.put("ana.csv", format!("plytree-form:1:{set}:1,,,,,,\n{rows}"));
    let marks = folder.run("mark ana.csv --set exam-forms --format json").json();
    assert_eq!(column(&marks["results"], "marks"), json!([{"q1": 3, "q2": 3}]));
}

#[test]
fn every_term_of_the_glossary_is_in_the_manual() {
    let one_line = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let manual = one_line(&include_str!("../../docs/glossary.md").replace("**", ""));
    let printed = text("help glossary");
    let terms: Vec<_> = printed.split("\n\n").skip(1).map(one_line).collect();
    assert!(terms.len() == 10 && terms.iter().all(|term| manual.contains(term)), "{terms:#?}");
}

#[test]
fn a_node_is_pruned_and_has_one_name() {
    for command in ["search", "search --format tree", "step --plain", "check --pruned L5"] {
        let printed = run(&format!("{command} --example aima --algorithm alphabeta")).stdout;
        assert!(printed.contains("prune"), "{printed}");
        assert!(["skip", "~~", "(state"].iter().all(|word| !printed.contains(word)), "{printed}");
    }
    assert!(text("search --format svg").contains("Tic-tac-toe, X (MAX) to move"));
    assert!(text("search --game nim:1,2").starts_with("Nim with heaps 1 2, MAX to move"));
}

#[test]
fn a_paper_states_each_convention_in_a_sentence() {
    let folder = Folder::new();
    let flags = "--order right --cut strict --returns clamp --deep-cuts off";
    folder.run(&format!("worksheet --example deep-cut {flags} -o paper.tex")).text();
    let paper = folder.text("paper.tex");
    for rule in ["from right to left.", "cuts only when", "never returns less", "from higher up."] {
        assert!(paper.contains(rule), "{rule}");
    }
    assert!(!paper.contains("Conventions"));
}

#[test]
fn feedback_is_in_the_papers_language_unless_another_is_given() {
    let folder = Folder::new();
    folder.run("worksheet --example aima --lang es -o set").text();
    for (flags, language) in [("", "es"), ("--lang pt", "pt")] {
        folder.run(&format!("mark set --set set --feedback {language} {flags}")).text();
        let file = std::fs::read_dir(folder.path(language)).unwrap().next().unwrap().unwrap();
        let pdf = String::from_utf8_lossy(&std::fs::read(file.path()).unwrap()).into_owned();
        assert!(pdf.contains(&format!("/Lang({language}")), "{language}");
    }
}
