//! Workbooks as spreadsheets save them, and as nobody should.

use std::fs;
use std::io::{Cursor, Write};

use crate::program::{Run, run_in};

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in parts {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(contents.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A sheet with this cell for the root's value, and more rows below.
fn xlsx(cell: &str, more: &str) -> Vec<u8> {
    let text =
        |at: &str, text: &str| format!("<c r='{at}' t='inlineStr'><is><t>{text}</t></is></c>");
    let (path, value, root) = (text("A1", "path"), text("B1", "value"), text("A2", "r"));
    let rows = format!("<row r='1'>{path}{value}</row><row r='2'>{root}{cell}</row>{more}");
    let link = |kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            "<Relationships><Relationship Id='a' Type='{kind}' Target='{target}'/></Relationships>"
        )
    };
    zipped(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/sheet1.xml")),
        ("xl/workbook.xml", "<workbook><sheets><sheet name='a' r:id='a'/></sheets></workbook>"),
        (
            "xl/styles.xml",
            "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/></cellXfs></styleSheet>",
        ),
        (
            "xl/sharedStrings.xml",
            "<sst><si><t>2.2</t><rPh sb='0' eb='1'><t>ニ</t></rPh></si></sst>",
        ),
        (
            "xl/worksheets/sheet1.xml",
            &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ),
    ])
}

fn ods_row(rows: usize, cells: &[(usize, &str)]) -> String {
    let cell = |(repeats, text): &(usize, &str)| {
        let kind = if text.is_empty() { "" } else { "office:value-type='string'" };
        format!(
            "<table:table-cell table:number-columns-repeated='{repeats}' {kind}><text:p>{text}</text:p></table:table-cell>"
        )
    };
    let cells: String = cells.iter().map(cell).collect();
    format!("<table:table-row table:number-rows-repeated='{rows}'>{cells}</table:table-row>")
}

fn ods(more: &str) -> Vec<u8> {
    let rows = ods_row(1, &[(1, "path"), (1, "value")]) + &ods_row(1, &[(1, "r"), (1, "2.2")]);
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &format!("<table:table table:name='a'>{rows}{more}</table:table>")),
    ])
}

/// On Linux it has 400 MB. Any of these sheets would take gigabytes if it were written out.
fn check(workbook: Vec<u8>) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine"), workbook).unwrap();
    let arguments = "check --tree [1,2.2] --answers mine";
    if !cfg!(target_os = "linux") {
        return run_in(folder.path(), arguments, b"");
    }
    let line = format!("ulimit -d 400000; set -f; exec \"$0\" {arguments}");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &line, env!("CARGO_BIN_EXE_plytree")]).env("LC_ALL", "C");
    let output = shell.current_dir(folder.path()).output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap_or(-1), stdout, stderr }
}

#[test]
fn a_cell_is_read_as_a_spreadsheet_shows_it() {
    for cell in ["<c r='B2'><v>2.2000000000000002</v></c>", "<c r='B2' t='s'><v>0</v></c>"] {
        assert!(check(xlsx(cell, "")).text().contains("Correct."), "{cell}");
    }
    assert!(check(xlsx("<c r='B2' s='1'><v>46206</v></c>", "")).text().contains("2026-07-03"));
}

#[test]
fn sparse_and_repeated_sheets_take_little_memory() {
    let corner = "<row r='1048576'><c r='XFD1048576'><v>1</v></c></row>";
    let far = ods_row(1_000_000, &[(16_000, "")]) + &ods_row(1, &[(16_000, ""), (1, "far")]);
    let repeated = ods_row(1_000_000, &[(32, ""), (16_000, "x")]);
    for workbook in [xlsx("<c r='B2'><v>2.2</v></c>", corner), ods(&far), ods(&repeated)] {
        assert!(check(workbook).text().contains("Correct."));
    }
    let long = ods_row(1, &[(32, &"a".repeat(500))]).repeat(600);
    assert!(check(ods(&long)).refusal(3).contains("8 MiB"));
}
