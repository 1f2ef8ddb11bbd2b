//! A set of exercises in Moodle's XML format: a cloze question each, with its key as feedback.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::parts::Part;
use crate::error::Error;
use crate::exercise::right_moves;
use crate::messages::exercise as say;
use crate::present::worksheet::{Asked, Variant};
use crate::render::picture::{escape_xml, png};
use crate::score::Score;
use crate::trace::Trace;

/// HTML in which nothing starts an embedded answer or names a file.
fn html(text: &str) -> String {
    escape_xml(text).replace('{', "&#123;").replace('@', "&#64;")
}

/// An embedded answer.
fn field(trace: &Trace, asked: Asked) -> Result<String, Error> {
    let option = |(name, right): &(String, bool)| {
        let name = ['\\', '}', '#', '~', '/', '"']
            .into_iter()
            .fold(escape_xml(name), |name, sign| name.replace(sign, &format!("\\{sign}")));
        format!("%{}%{name}", if *right { 100 } else { 0 })
    };
    let summary = trace.summary();
    let number = match asked {
        Asked::Move => {
            let options: Vec<_> = right_moves(trace)?.iter().map(option).collect();
            return Ok(format!("{{1:MULTICHOICE:{}}}", options.join("~")));
        }
        Asked::Value => trace.root().viewpoint().score(&summary.value),
        Asked::Leaves => Score::from(summary.stats.leaves as i64),
        Asked::Cuts => Score::from(summary.stats.cuts as i64),
    };
    if !number.is_finite() {
        return Ok(format!("{{1:SHORTANSWER:={number}~={}}}", number.typeset()));
    }
    let tolerance = if number.survives_as_double() { 0.0 } else { 0.01 };
    Ok(format!("{{1:NUMERICAL:={}:{tolerance}}}", number.to_f64()))
}

/// An element that holds HTML and the pictures that it shows.
fn with_picture(
    tag: &str,
    variant: &Variant,
    parts: &[Part],
    [before, after]: [String; 2],
) -> Result<String, Error> {
    let (alt, mut images, mut files) =
        (html(&variant.instructions()[0]), String::new(), String::new());
    for (part, number) in parts.iter().zip(1..) {
        let picture = variant.picture(part)?;
        let name = format!(
            "{}-{}-{number}.png",
            if part.options.drawing.blank { "tree" } else { "key" },
            variant.number
        );
        images.extend(part.title.iter().map(|title| format!("<p>{}</p>", html(title))));
        images += &format!(
            "<p><img src=\"@@PLUGINFILE@@/{name}\" alt=\"{alt}\" width=\"{}\" style=\"max-width:100%\"></p>",
            picture.size.x
        );
        let file =
            STANDARD.encode(png::paint(&picture, variant.options.drawing.scale.or(Some(1.5)))?);
        files +=
            &format!("      <file name=\"{name}\" path=\"/\" encoding=\"base64\">{file}</file>\n");
    }
    Ok(format!(
        "    <{tag} format=\"html\">\n      <text><![CDATA[{before}{images}{after}]]></text>\n{files}    </{tag}>\n"
    ))
}

/// One `<question>`.
pub(crate) fn question(variant: &Variant) -> Result<String, Error> {
    let paragraphs = |texts: &[String]| {
        texts.iter().map(|text| format!("<p>{}</p>", html(text))).collect::<String>()
    };
    let mut fields = String::new();
    for (text, asked) in variant.questions() {
        fields += &format!("<p>{} {}</p>", html(&text), field(&variant.trace, asked)?);
    }
    let [blank, solved] = variant.parts()?;
    let key = paragraphs(&variant.result())
        + &paragraphs(&[format!("{} {}", variant.say(say::reproduce()), variant.command)]);
    Ok(format!(
        "  <question type=\"cloze\">\n    <name><text>{}</text></name>\n{}{}    <penalty>0.3333333</penalty>\n    <hidden>0</hidden>\n  </question>\n",
        escape_xml(&variant.say(say::sheet_title(variant.number))),
        with_picture(
            "questiontext",
            variant,
            &blank,
            [paragraphs(&variant.instructions()), fields]
        )?,
        with_picture("generalfeedback", variant, &solved, [String::new(), key])?,
    ))
}

pub(crate) fn quiz(questions: &[String]) -> Vec<u8> {
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n{}</quiz>\n", questions.concat())
        .into_bytes()
}
