//! Each format, checked by the program that really reads it.
//!
//! A check whose program is missing is skipped, and says so. With `PLYTREE_CONSUMERS=required`,
//! as in `.ci/run`, it fails instead.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json as value};
use tempfile::TempDir;

use crate::program::run_in;
use crate::tables::AWKWARD;

const SEARCHES: [&str; 9] = [
    "--algorithm alphabeta --lang pt",
    "--example chance --leaf-range -2,2 --direction right",
    "--game connect:4,3,3 --blank --cut equal",
    "--game nim:1,2 --transpositions --theme print",
    "--example aima --cut equal --at 9",
    "--example three-players",
    "--example counts --playouts win",
    r#"--tree '{"state":"ab/c.","children":[{"state":"x./#_","value":1},2]}'"#,
    "--file awkward.tree --cut equal",
];

/// A folder to work in, with the awkward tree in it.
struct Desk(TempDir);

fn find(name: &str) -> Option<PathBuf> {
    match name {
        "node_modules" => {
            Some(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/consumers/node_modules"))
                .filter(|path| path.exists())
        }
        _ => std::env::split_paths(&std::env::var_os("PATH")?)
            .map(|folder| folder.join(name))
            .find(|path| path.is_file()),
    }
}

impl Desk {
    fn with(needs: &[&str]) -> Option<Desk> {
        let has_tikz = || {
            Command::new("kpsewhich")
                .args(["tikz.sty", "standalone.cls", "lmodern.sty", "beamer.cls"])
                .output()
                .is_ok_and(|found| found.status.success())
        };
        if let Some(missing) = needs
            .iter()
            .find(|&&need| if need == "tikz" { !has_tikz() } else { find(need).is_none() })
        {
            assert!(std::env::var_os("PLYTREE_CONSUMERS").is_none(), "{missing} is not installed");
            // Written past the test harness, which would hide it.
            let note = format!(
                "skipped {}: {missing} is not installed\n",
                std::thread::current().name().unwrap_or_default()
            );
            std::io::stderr().write_all(note.as_bytes()).unwrap();
            return None;
        }
        let desk = Desk(tempfile::tempdir().unwrap());
        fs::write(desk.0.path().join("awkward.tree"), AWKWARD).unwrap();
        Some(desk)
    }

    fn plytree(&self, arguments: &str) -> String {
        run_in(self.0.path(), arguments, b"").text()
    }

    /// The output of a program, and what it said on standard error.
    #[track_caller]
    fn run(&self, program: &str, arguments: &[&str]) -> (String, String) {
        let output = Command::new(program)
            .args(arguments)
            .current_dir(self.0.path())
            .env("LC_ALL", "C.UTF-8")
            .output()
            .unwrap();
        let [out, err] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        assert!(output.status.success(), "{program} {arguments:?}: {out}{err}");
        (out, err)
    }

    fn pdf_text(&self, file: &str) -> String {
        assert_eq!(self.run("pdftoppm", &["-r", "20", "-png", file, "page"]).1, "");
        self.run("pdftotext", &[file, "-"]).0
    }

    fn pdflatex(&self, file: &str) -> String {
        self.run(
            "pdflatex",
            &["-interaction=nonstopmode", "-halt-on-error", "-jobname=typeset", file],
        );
        self.pdf_text("typeset.pdf")
    }

    fn browser(&self, file: &str) -> Value {
        let (script, chromium) = (
            concat!(env!("CARGO_MANIFEST_DIR"), "/tests/consumers/browser.js"),
            find("chromium").unwrap(),
        );
        let found: Value =
            serde_json::from_str(&self.run("node", &[script, chromium.to_str().unwrap(), file]).0)
                .unwrap();
        assert_eq!((&found["errors"], &found["requests"]), (&value!([]), &value!([])));
        found
    }

    /// Has each search's picture read by `read`, and looks for the awkward names in the last.
    fn read_all(&self, output: &str, read: impl Fn() -> String) {
        let [.., last] = SEARCHES.map(|flags| {
            self.plytree(&format!("search {flags} {output}"));
            read()
        });
        for name in ["<b>&amp;", r"a\N%_$#{}", "=1+1", "</script>", "]|*~^`"] {
            assert!(last.contains(name), "{name} in {last}");
        }
    }
}

#[test]
fn graphviz_draws_dot() {
    let Some(desk) = Desk::with(&["dot", "xmllint"]) else { return };
    desk.read_all("-o tree.dot", || {
        assert_eq!(desk.run("dot", &["-Tsvg", "tree.dot", "-o", "tree.svg"]).1, "");
        desk.run("xmllint", &["--nonet", "--xpath", "string(/)", "tree.svg"]).0
    });
}

#[test]
fn svg_is_well_formed_and_poppler_reads_pdf() {
    let Some(desk) = Desk::with(&["xmllint", "pdftoppm"]) else { return };
    desk.read_all("-o tree.svg", || desk.run("xmllint", &["--xpath", "string(/)", "tree.svg"]).0);
    desk.read_all("-o tree.pdf", || desk.pdf_text("tree.pdf"));
    desk.plytree("step --algorithm alphabeta -o steps.pdf");
    let slides = desk.pdf_text("steps.pdf");
    assert!(slides.matches('\u{c}').count() == 23 && slides.contains("Step 13 of 23. Alpha cut"));
}

#[test]
fn pdflatex_typesets_tikz_and_worksheets() {
    let Some(desk) = Desk::with(&["pdflatex", "tikz", "pdftoppm"]) else { return };
    desk.read_all("--standalone -o tree.tex", || desk.pdflatex("tree.tex"));
    for flags in ["--seed 1 --lang pt", "--file awkward.tree --cut equal --paper letter"] {
        desk.plytree(&format!("worksheet {flags} --format latex --force -o ."));
        assert!(
            !desk.pdflatex("sheet-01.tex").contains("plytree search")
                && desk.pdflatex("key-01.tex").contains("plytree search")
        );
    }
}

#[test]
fn cyrillic_is_typeset_as_text() {
    let Some(desk) = Desk::with(&["pdflatex", "tikz", "pdftoppm"]) else { return };
    let tree = "--tree 'Корень[Это[3,12], Їжак[2,4]]'";
    let snippet = desk.plytree(&format!("search {tree} --format tikz"));
    fs::write(desk.0.path().join("pasted.tex"), pasted("{article}", &[snippet], ["", ""])).unwrap();
    desk.plytree(&format!("search {tree} --standalone -o tree.tex"));
    desk.plytree(&format!("worksheet {tree} --format latex -o ."));
    for file in ["pasted.tex", "tree.tex", "sheet-01.tex", "key-01.tex"] {
        let text = desk.pdflatex(file);
        assert!(text.contains("Корень") && text.contains("Это") && !text.contains("U+"), "{text}");
    }
}

/// A document with only the preamble that the first snippet names.
fn pasted(class: &str, snippets: &[String], around: [&str; 2]) -> String {
    let needs =
        snippets[0].lines().next().unwrap().split(' ').filter(|word| word.starts_with('\\'));
    let preamble: String = needs.map(|package| package.trim_end_matches(['.', ','])).collect();
    let body: String = snippets
        .iter()
        .map(|snippet| format!("{}\n{snippet}{}\n\n", around[0], around[1]))
        .collect();
    format!("\\documentclass{class}{preamble}\n\\begin{{document}}\n{body}\\end{{document}}\n")
}

#[test]
fn each_sample_fits_an_article_and_a_beamer_frame() {
    let Some(desk) = Desk::with(&["pdflatex", "tikz", "pdftoppm"]) else { return };
    let samples: Value = serde_json::from_str(&desk.plytree("examples --format json")).unwrap();
    let names = samples["results"]
        .as_array()
        .unwrap()
        .iter()
        .map(|sample| sample["name"].as_str().unwrap());
    let mut searches = Vec::from_iter(names.map(|name| match name {
        "unknown" => "--example unknown --blank".into(),
        _ => format!("--example {name}"),
    }));
    assert!(searches.len() >= 12);
    searches.extend(
        ["--example deep-cut --cut equal --direction right", "--file awkward.tree --theme slide"]
            .map(String::from),
    );
    let snippets: Vec<_> = searches
        .iter()
        .map(|flags| desk.plytree(&format!("search {flags} --format tikz")))
        .collect();
    let steps =
        [desk.plytree("step --example aima --cut equal --theme slide --steps key --format tikz")];
    for (class, snippets, around, pages) in [
        ("[a4paper]{article}", &snippets[..], ["", "\\clearpage"], snippets.len()),
        ("{beamer}", &snippets, ["\\begin{frame}{A title}", "\\end{frame}"], snippets.len()),
        ("[aspectratio=169]{beamer}", &steps, ["", ""], 7),
    ] {
        fs::write(desk.0.path().join("pasted.tex"), pasted(class, snippets, around)).unwrap();
        let typeset = desk.pdflatex("pasted.tex");
        let log = fs::read(desk.0.path().join("typeset.log")).unwrap();
        assert!(!String::from_utf8_lossy(&log).contains("Overfull"), "{class}");
        assert_eq!(typeset.matches('\u{c}').count(), pages, "{class}");
    }
    desk.plytree("step --example aima --cut equal --standalone -o steps.tex");
    let typeset = desk.pdflatex("steps.tex");
    let slides: Vec<_> = typeset.split('\u{c}').collect();
    assert!(
        slides[14].contains("Step 15 of")
            && slides[14].contains("Alpha cut")
            && !slides[13].contains("Alpha cut")
    );
}

#[test]
fn a_pdf_has_a_title_a_language_and_a_text_alternative() {
    let Some(desk) = Desk::with(&["pdfinfo"]) else { return };
    desk.plytree("search --example aima --lang pt -o tree.pdf");
    desk.plytree("worksheet --seed 1 --lang pt -o .");
    desk.plytree("when --example unknown --lang pt -o line.pdf");
    for (file, title, said) in [
        ("tree.pdf", "Árvore com raiz A", "O valor da raiz é 3"),
        ("sheet-01.pdf", "1", "por resolver"),
        ("line.pdf", "A", "x ≤ 3"),
    ] {
        let info = desk.run("pdfinfo", &[file]).0;
        assert!(
            info.lines().any(|line| line.starts_with("Title:") && line.contains(title)),
            "{info}"
        );
        let structure = desk.run("pdfinfo", &["-struct", file]).0;
        assert!(structure.contains("Figure"), "{structure}");
        let bytes = fs::read(desk.0.path().join(file)).unwrap();
        let utf16: String = said.encode_utf16().map(|unit| format!("{unit:04X}")).collect();
        assert!(
            ["pt-PT", &utf16].iter().all(|part| String::from_utf8_lossy(&bytes).contains(part)),
            "{file}"
        );
    }
}

#[test]
fn mermaid_draws_its_flowcharts() {
    let Some(desk) = Desk::with(&["node", "node_modules", "chromium"]) else { return };
    desk.read_all("-o tree.mmd", || desk.browser("tree.mmd")["text"].as_str().unwrap().into());
}

#[test]
fn libreoffice_recalculates_the_workbook() {
    let Some(desk) = Desk::with(&["soffice", "python3"]) else { return };
    let profile = desk.0.path().join("profile");
    fs::create_dir_all(profile.join("user")).unwrap();
    let setting = r#"<oor:items xmlns:oor="http://openoffice.org/2001/registry"><item oor:path="/org.openoffice.Office.Calc/Formula/Load">
        <prop oor:name="OOXMLRecalcMode"><value>0</value></prop></item></oor:items>"#;
    fs::write(profile.join("user/registrymodifications.xcu"), setting).unwrap();
    desk.plytree("step --tree max[chance[min[1234,5000],10],7] -o steps.xlsx");
    let change_leaf = "import zipfile
with zipfile.ZipFile('steps.xlsx') as old, zipfile.ZipFile('changed.xlsx', 'w') as new:
    for name in old.namelist():
        new.writestr(name, old.read(name).replace(b'\"><v>1234</v>', b'\"><v>30</v>'))";
    desk.run("python3", &["-c", change_leaf]);
    desk.run(
        "soffice",
        &[
            &format!("-env:UserInstallation=file://{}", profile.display()),
            "--headless",
            "--convert-to",
            "csv",
            "steps.xlsx",
            "changed.xlsx",
        ],
    );
    let root = |file| {
        let sheet =
            String::from_utf8_lossy(&fs::read(desk.0.path().join(file)).unwrap()).into_owned();
        sheet
            .lines()
            .find(|row| row.starts_with("1,A,"))
            .unwrap()
            .split(',')
            .nth(4)
            .unwrap()
            .to_owned()
    };
    assert_eq!([root("steps.csv"), root("changed.csv")], ["622", "20"]);
}

/// Types each line of `answers.csv` into the row of a form that has its key.
const FILL_IN: &str = r#"import csv, re, zipfile
lines = {row[0]: number for number, row in enumerate(csv.reader(open('form-02.csv', encoding='latin-1')), 1)}
with zipfile.ZipFile('set/form-02.xlsx') as old, zipfile.ZipFile('filled.xlsx', 'w') as new:
    for name in old.namelist():
        xml = old.read(name).decode()
        for row in csv.reader(open('answers.csv', encoding='utf-8'), delimiter=';'):
            for column, cell in zip('DEFG', row[3:]):
                empty = f'(<c r="{column}{lines.get(row[0])}" s="\\d+")/>'
                xml = re.sub(empty, f'\\1 t="inlineStr"><is><t>{cell}</t></is></c>', xml)
        new.writestr(name, xml)"#;

#[test]
fn forms_survive_libreoffice() {
    let Some(desk) = Desk::with(&["soffice", "python3"]) else { return };
    let profile =
        format!("-env:UserInstallation=file://{}", desk.0.path().join("profile").display());
    let convert = |kind: &str, file: &str, folder: &str| {
        desk.run(
            "soffice",
            &[&profile, "--headless", "--convert-to", kind, "--outdir", folder, file],
        )
    };
    let made = desk.plytree(
        "worksheet --count 2 --seed 3 --levels max,chance,min --values -9..9 --format json -o set",
    );
    let made: Value = serde_json::from_str(&made).unwrap();
    let answers =
        crate::marking::key_as_form("", 2, made["results"][1]["command"].as_str().unwrap());
    fs::write(desk.0.path().join("answers.csv"), answers).unwrap();
    convert("csv", "set/form-02.xlsx", ".");
    desk.run("python3", &["-c", FILL_IN]);
    for kind in ["csv", "ods", "xlsx"] {
        convert(kind, "filled.xlsx", "in");
    }
    let marks: Value =
        serde_json::from_str(&desk.plytree("mark in --set set --format json")).unwrap();
    for (key, right) in [
        ("mark", value!(11)),
        ("out_of", value!(11)),
        ("variant", value!(2)),
        ("name", value!("Zoë 2")),
    ] {
        assert_eq!(
            crate::program::column(&marks["results"], key),
            value!([right, right, right]),
            "{marks:#}"
        );
    }
    desk.plytree("mark in --set set -o marks.xlsx");
    convert("csv:Text - txt - csv (StarCalc):44,34,76", "marks.xlsx", ".");
    assert!(
        fs::read_to_string(desk.0.path().join("marks.csv"))
            .unwrap()
            .contains("filled.ods,2,11,11,0,Zoë 2,")
    );
}

#[test]
fn each_version_of_an_exam_starts_on_a_new_sheet() {
    let Some(desk) = Desk::with(&["pdflatex", "tikz", "pdftoppm"]) else { return };
    let plan =
        include_str!("../../examples/data/exam.toml").replace("45 minutes", "45% of #1 & {time}");
    fs::write(desk.0.path().join("exam.toml"), plan).unwrap();
    desk.plytree("worksheet --plan exam.toml --count 3 --seed 1 -o own.pdf");
    desk.plytree("worksheet --plan exam.toml --count 3 --seed 1 -o exam.tex");
    for [exam, key] in [
        ["own.pdf", "own-key.pdf"].map(|file| desk.pdf_text(file)),
        ["exam.tex", "exam-key.tex"].map(|file| desk.pdflatex(file)),
    ] {
        let starts = exam
            .split('\u{c}')
            .enumerate()
            .filter(|page| page.1.contains("Name:") && page.1.contains("45% of #1 & {time}"));
        assert_eq!(Vec::from_iter(starts.map(|page| page.0 % 2)), [0, 0, 0]);
        let pages: Vec<_> = key.split('\u{c}').collect();
        assert!(
            pages[0].contains("Question 4")
                && pages[1].contains("Version 1: key")
                && !exam.contains("plytree"),
            "{key}"
        );
    }
}

#[test]
fn the_quiz_is_moodle_xml() {
    let Some(desk) = Desk::with(&["xmllint"]) else { return };
    desk.plytree("worksheet --example aima --cut equal --format moodle -o .");
    let part = |path: &str| {
        desk.run(
            "xmllint",
            &["--xpath", &format!("string(/quiz/question[@type='cloze']/{path})"), "quiz.xml"],
        )
        .0
    };
    let text = part("questiontext[@format='html']/text");
    assert!(
        text.contains("{1:MULTICHOICE:=B~C~D}")
            && text.contains("src=\"@@PLUGINFILE@@/questiontext-1.png\""),
        "{text}"
    );
    assert!(
        part("questiontext/file[@name='questiontext-1.png'][@encoding='base64'][@path='/']")
            .starts_with("iVBORw0KGgo")
    );
}

#[test]
fn the_python_player_can_be_audited() {
    let Some(desk) = Desk::with(&["python3"]) else { return };
    fs::write(desk.0.path().join("mine.py"), include_str!("../../examples/functions.py")).unwrap();
    let audit: Value =
        serde_json::from_str(&desk.plytree("audit mine.py:choose --format json")).unwrap();
    assert_eq!([&audit["as_x"]["unbeatable"], &audit["as_o"]["unbeatable"]], [true, false]);
}
