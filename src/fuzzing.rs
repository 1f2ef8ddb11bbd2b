//! What `.fuzz/` runs: every parser, on any bytes. It exists only under `cargo fuzz`.

use std::io::{Cursor, Write};

use crate::app::request::{Plan, QuestionOptions, Record, Request};
use crate::base::keywords::Keyword;
use crate::course::answers::{Form, Sheet};
use crate::game::Spelling;
use crate::input::{self, Notation, ReadMoves, TreeOptions, Tuples, Unknowns};
use crate::search::Credit;
use crate::show::render;
use crate::{
    Algorithm, Error, Evaluator, Formula, Game, HeapGame, Lang, LineGame, Position, Score, Settings,
};

/// It takes a text, and a number that picks among its options.
type Parser = fn(&str, usize) -> Result<(), Error>;

const PARSERS: [Parser; 12] =
    [board, moves, heaps, formula, list, tree, round_trip, link, plan, record, form, workbook];

/// The first byte picks a parser, and the second its options. Nothing may panic.
pub fn parse(bytes: &[u8]) {
    let [parser, variant, rest @ ..] = bytes else { return };
    let parser = PARSERS[usize::from(*parser) % PARSERS.len()];
    let result = input::decode(rest).and_then(|text| parser(&text, usize::from(*variant)));
    let _ = result.map_err(|error| error.describe(Lang::Pt));
}

fn game(variant: usize) -> Result<LineGame, Error> {
    match variant % 3 {
        0 => LineGame::mnk(3, 3, 3),
        1 => LineGame::connect(4, 3, 3),
        _ => LineGame::mnk(5, 2, 2),
    }
}

fn spelling(variant: usize) -> Result<Spelling, Error> {
    Ok(match variant % 2 {
        0 => Spelling::default(),
        _ => Spelling {
            marks: Some("1,-1,0".parse()?),
            count_from: Some(crate::game::CountFrom::Zero),
        },
    })
}

fn board(text: &str, variant: usize) -> Result<(), Error> {
    input::likeness(&game(variant)?, text);
    input::read_board(&game(variant)?, text, &spelling(variant)?).map(drop)
}

fn moves(text: &str, variant: usize) -> Result<(), Error> {
    let game = game(variant)?;
    game.read_position(&game.start(), text, &spelling(variant)?).map(drop)
}

fn heaps(text: &str, variant: usize) -> Result<(), Error> {
    let game = HeapGame::grundy(&[9, 9])?;
    let position = game.read_position(&game.start(), text, &spelling(variant)?);
    crate::app::request::GameOptions { game: Some(text.into()), ..Default::default() }
        .named_game()
        .and(position)
        .map(drop)
}

fn formula(text: &str, variant: usize) -> Result<(), Error> {
    let game = game(variant)?;
    Formula::new(text, &game)?.estimate(&game, &game.start()).map(drop)
}

fn list(text: &str, _: usize) -> Result<(), Error> {
    for entry in crate::course::answers::read_list(text, &|_| false) {
        let _ = crate::course::answers::Typed::read(&entry.text);
    }
    Sheet::read(text, Lang::En).map(drop)
}

fn tree(text: &str, variant: usize) -> Result<(), Error> {
    let mut options = TreeOptions::default();
    match variant % 8 {
        0 => options.branching = vec![2],
        1 => options.tuples = Tuples::IfRoundAndAlike,
        2 => options.tuples = Tuples::Always,
        3 => options.unknowns = Unknowns::Expected,
        4 => options.loop_value = Some(Score::from(0)),
        5 => options.credit = Some(Credit::Mover),
        _ => (options.tuples, options.unknowns) = (Tuples::IfRound, Unknowns::Allowed),
    }
    options.notation = Notation::ALL.get(variant / 8).copied();
    input::read_tree(text, &options).map(drop)
}

/// A request that is read must give a link that can be read again.
fn link(text: &str, _: usize) -> Result<(), Error> {
    let link = Request::from_link(text)?.link();
    assert!(Request::from_link(&link).is_ok(), "{link}");
    Ok(())
}

fn plan(text: &str, _: usize) -> Result<(), Error> {
    Plan::read(text, "exam.toml".as_ref(), &QuestionOptions::default()).map(drop)
}

fn record(text: &str, _: usize) -> Result<(), Error> {
    Record::read(text).map(drop)
}

fn form(text: &str, _: usize) -> Result<(), Error> {
    Form::read(text.as_bytes(), Lang::En).map(drop)
}

/// Random bytes never pass an archive's checksums, so the text is packed here as one of its parts.
fn workbook(text: &str, variant: usize) -> Result<(), Error> {
    let link = |kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            "<Relationships><Relationship Id='a' Type='{kind}' Target='{target}'/></Relationships>"
        )
    };
    let name = ["content.xml", "xl/sheet.xml", "xl/sharedStrings.xml"][variant % 3];
    let parts = [
        (name, text),
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "sheet.xml")),
        ("xl/workbook.xml", "<workbook><sheets><sheet name='a' r:id='a'/></sheets></workbook>"),
    ];
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, contents) in parts {
        archive.start_file(name, stored).map_err(std::io::Error::from)?;
        archive.write_all(contents.as_bytes())?;
    }
    let bytes = archive.finish().map_err(std::io::Error::from)?.into_inner();
    Form::read(&bytes, Lang::En).map(drop)
}

/// A tree that is read must print as one that reads back the same.
fn round_trip(text: &str, _: usize) -> Result<(), Error> {
    let once = printed(text)?;
    assert_eq!(printed(&once).map_err(|error| error.to_string()), Ok(once));
    Ok(())
}

fn printed(text: &str) -> Result<String, crate::Error> {
    let position = Position::of_tree(text.parse()?);
    position.search(&Settings { max_nodes: 2000, ..Settings::default() })?;
    let trace =
        position.search(&Settings { algorithm: Algorithm::AlphaBeta, ..Settings::default() })?;
    let mut out = Vec::new();
    render::write(
        render::Content::Tree(&trace),
        render::Format::Brackets,
        &render::Options::default(),
        &mut out,
    )?;
    Ok(String::from_utf8_lossy(&out).into_owned())
}
