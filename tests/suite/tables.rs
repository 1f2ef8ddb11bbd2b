//! Tables: their width, their colours and the text in them.

use unicode_width::UnicodeWidthStr;

use crate::program::{command, run, run_with, text};

/// Names that mean something in one format or another.
pub const AWKWARD: &str = r#""<b>&amp;"[ "=1+1" -> "a\\N%_$#{}"[ "\"q\" 'r'"=1, "]|*~^`"=-2 ], "@x" -> "é 木 --"[ "</script>"=-3, "@@data@@"=-inf ] ]"#;

#[test]
fn reports_fit_eighty_columns_and_ascii_is_ascii() {
    for arguments in [
        "search",
        "search --algorithm negamax-alphabeta --depth 3 --show-symmetric",
        "search --compact --algorithm alphabeta",
        "search --compact --deepen",
        "search --game connect4 --algorithm alphabeta",
        "search --game grundy:7 --transpositions --cut equal",
        "search --example chance --leaf-range -2,2",
        "search --format tree --algorithm alphabeta",
        "step --algorithm alphabeta",
        "solve --moves b2",
        "eval XO./.X./...",
        "audit win-block",
        "choose outcome-sum",
        "match random forks line-strength+pyramid",
        "compare --moves 5912 --disagree",
        "check --value 3 --move a1",
        "examples",
        "compare --game nim:3,4,5",
        "search --game grundy:9 --algorithm alphabeta --depth 5",
        "choose line-strength --moves 513",
    ] {
        for flags in ["", "--lang pt", "--ascii", "--lang pt --ascii"] {
            let output = text(&format!("{arguments} {flags}"));
            let widest = output.lines().max_by_key(|line| line.width()).unwrap();
            assert!(widest.width() <= 80, "{arguments} {flags}: {widest}");
            assert!(output.is_ascii() || !flags.contains("ascii"), "{arguments} {flags}: {output}");
        }
    }
}

#[test]
fn colour_changes_nothing_else() {
    let colored = text("search --algorithm alphabeta --color always");
    let plain: String = colored
        .split('\x1b')
        .enumerate()
        .map(|(place, part)| if place == 0 { part } else { part.split_once('m').unwrap().1 })
        .collect();
    assert!(colored.contains("\x1b[1;34mX\x1b[0m"));
    assert_eq!(plain, text("search --algorithm alphabeta"));
    let forced = |no_color| {
        command("search")
            .env("CLICOLOR_FORCE", "1")
            .env("NO_COLOR", no_color)
            .output()
            .unwrap()
            .stdout
            .contains(&0x1b)
    };
    assert_eq!((forced(""), forced("1")), (true, false));
}

#[test]
fn the_locale_picks_the_language_but_not_of_data() {
    let output = command("search").env("LC_ALL", "pt_BR.UTF-8").output().unwrap().stdout;
    assert!(String::from_utf8(output).unwrap().contains("Geração  Estado   Nível  Valor"));
    for arguments in [
        "search --format csv",
        "step --format json",
        "check --value 0 --format json",
        "choose points --format csv",
    ] {
        assert_eq!(text(arguments), text(&format!("{arguments} --lang pt")));
    }
}

#[test]
fn narrowing_applies_to_tables() {
    let ids = |flags| {
        text(&format!("search --format csv {flags}"))
            .lines()
            .skip(1)
            .map(|row| row.split(',').next().unwrap())
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(ids("--focus 4"), "4 5 6");
    assert_eq!(ids("--draw-depth 1"), "1 2 3 4");
    assert_eq!(ids("--strategy-only"), "1 2 3 4 5 6");
    assert_eq!(ids("--draw-order searched --draw-depth 1"), "1 4 3 2");
}

#[test]
fn a_long_csv_keeps_its_order_and_each_path_extends_its_parents() {
    for order in ["left", "stack"] {
        let flags = format!(
            "search --game mnk:4,3,3 --depth 5 --symmetry off --order {order} --format csv"
        );
        let written = text(&flags);
        let rows: Vec<Vec<&str>> =
            written.lines().skip(1).map(|row| row.split(',').collect()).collect();
        // 1 + 12 + 12·11 + … + 12·11·10·9·8: no game ends before the fifth move.
        assert_eq!(rows.len(), 108_385);
        for (id, row) in (1..).zip(&rows).skip(1) {
            let parent = &rows[row[1].parse::<usize>().unwrap() - 1];
            // The move's index is the number of empty cells before its own.
            let same = parent[4].bytes().zip(row[4].bytes()).take_while(|(old, new)| old == new);
            let index = same.filter(|cells| cells.0 == b'.').count();
            assert_eq!([row[0], row[2]], [id.to_string(), format!("{}.{index}", parent[2])]);
        }
    }
}

#[test]
fn a_summary_reports_the_fault_that_the_search_meets_first() {
    let flags = "search --tree [[[1,2]],[[3,4]],[[5,6]]] --depth 2 --order right";
    assert_eq!(run(&format!("{flags} --summary")).refusal(2), run(flags).refusal(2));
}

#[test]
fn users_text_stays_text() {
    let written = |format| run_with(&format!("search --file - --format {format}"), AWKWARD).text();
    let cells: Vec<String> = csv::Reader::from_reader(written("csv").as_bytes())
        .into_records()
        .flat_map(|row| row.unwrap().iter().map(String::from).collect::<Vec<_>>())
        .collect();
    assert!(
        cells
            .iter()
            .all(|cell| !cell.starts_with(['=', '+', '-', '@']) || cell.parse::<i64>().is_ok()),
        "{cells:?}"
    );
    assert!(cells.contains(&"\"q\" 'r'".to_owned()));
    assert!(written("markdown").contains(r"\]\|\*\~^\`") && !written("markdown").contains("<b>"));
    assert!(!written("svg").contains("<b>") && written("html").matches("</script>").count() == 2);
    assert!(!run_with("search --file -", "\"\x1b[31m\"[1,2]").text().contains('\x1b'));
}
