//! A set in Moodle's XML format: a category for each question, with a cloze question for each
//! variant, whose feedback is its key.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::gaps;
use crate::base::error::Error;
use crate::base::messages::{exercise, marks as say};
use crate::base::parallel;
use crate::course::worksheet::quiz::{Answer, Gap};
use crate::course::worksheet::wording::paragraphs_of;
use crate::course::worksheet::{Figure, Problem, Question, Set};
use crate::show::Ask;
use crate::show::render::picture::{escape_xml, png};

/// HTML in which nothing starts an embedded answer or names a file.
fn html(text: &str) -> String {
    escape_xml(text).replace('{', "&#123;").replace('@', "&#64;")
}

fn paragraphs(texts: impl IntoIterator<Item = String>) -> String {
    texts.into_iter().map(|text| format!("<p>{}</p>", html(&text))).collect()
}

fn embedded(gap: &Gap) -> Option<String> {
    match &gap.answer {
        Answer::Typed(expected) => Some(gaps::typed(&gaps::spellings(expected), gap.earns.into())),
        Answer::Skipped => Some(gaps::typed(&["x", "×", "✗", "-"].map(String::from), 1)),
        Answer::OneOf(choices) => gaps::one_of(choices),
        Answer::SomeOf(choices) => gaps::some_of(choices),
    }
}

/// The gaps of a node, or of a prompt, on a line.
fn line((label, gaps): &(String, Vec<Gap>)) -> Option<String> {
    let gap = |gap: &Gap| Some(format!(" {} {}", html(&gap.label), embedded(gap)?));
    let gaps: String = gaps.iter().filter_map(gap).collect();
    (!gaps.is_empty()).then(|| format!("<p>{}{gaps}</p>", html(label)))
}

/// An element that holds HTML and the pictures that it shows.
fn with_picture(
    tag: &str,
    figure: &Figure,
    alternative: &str,
    [before, after]: [String; 2],
) -> Result<String, Error> {
    let mut images = String::new();
    let mut files = String::new();
    for (number, part) in (1..).zip(figure.parts()?) {
        let picture = figure.picture(&part)?;
        let name = format!("{tag}-{number}.png");
        let alt =
            html(if number == 1 { alternative } else { part.title.as_deref().unwrap_or_default() });
        images += &paragraphs(part.title.clone());
        images += &format!(
            "<p><img src=\"@@PLUGINFILE@@/{name}\" alt=\"{alt}\" width=\"{}\" style=\"max-width:100%\"></p>",
            picture.size.x
        );
        let file = STANDARD
            .encode(png::paint_small(&picture, part.options.drawing.scale.unwrap_or(1.25))?);
        files +=
            &format!("      <file name=\"{name}\" path=\"/\" encoding=\"base64\">{file}</file>\n");
    }
    Ok(format!(
        "    <{tag} format=\"html\">\n      <text><![CDATA[{before}{images}{after}]]></text>\n{files}    </{tag}>\n"
    ))
}

fn cloze(set: &Set, question: &Question, name: &str) -> Result<String, Error> {
    let key = question.task.key()?;
    let lines: String = question.gaps(&key)?.iter().filter_map(line).collect();
    if lines.is_empty() {
        return Err(Error::input(say::no_gaps()));
    }
    let mut words: Vec<_> = set.instructions.iter().flat_map(|text| paragraphs_of(text)).collect();
    words.extend(question.statement());
    words.push(question.conventions());
    // There is no writing on the picture, so it has no boxes or lines for that.
    let mut posed = question.posed();
    posed.options.drawing.asked.retain(|part| !matches!(part, Ask::Values | Ask::AlphaBeta));
    posed.options.drawing.asked.push(Ask::Move);

    let answers = question.answers();
    let reproduce = format!("{} {}", question.say(exercise::reproduce()), question.command);
    let asked = paragraphs(question.work_in_gaps()) + &lines;
    Ok(format!(
        "  <question type=\"cloze\">\n    <name><text>{}</text></name>\n{}{}    <penalty>0.3333333</penalty>\n    <hidden>0</hidden>\n  </question>\n",
        escape_xml(name),
        with_picture(
            "questiontext",
            &posed,
            &question.tree_in_words()?,
            [paragraphs(words), asked]
        )?,
        with_picture(
            "generalfeedback",
            &question.on_key(),
            &answers.join(" "),
            [String::new(), paragraphs(answers.iter().cloned().chain([reproduce]))]
        )?,
    ))
}

fn essay(text: &str, points: f64, name: &str) -> String {
    format!(
        "  <question type=\"essay\">\n    <name><text>{}</text></name>\n    <questiontext format=\"html\"><text><![CDATA[{}]]></text></questiontext>\n    <defaultgrade>{points}</defaultgrade>\n  </question>\n",
        escape_xml(name),
        paragraphs(paragraphs_of(text)),
    )
}

pub(crate) fn quiz(set: &Set) -> Result<Vec<u8>, Error> {
    let mut text = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n");
    for place in 0..set.variants[0].len() {
        let heading = set.heading_of(place + 1);
        let levels = ["top".into(), format!("{} ({})", set.title(), set.id)]
            .into_iter()
            .chain(heading.clone());
        // A slash in a category's name is written twice.
        let category = Vec::from_iter(levels.map(|name| name.replace('/', "//"))).join("/");
        text += &format!(
            "  <question type=\"category\">\n    <category><text>$course$/{}</text></category>\n  </question>\n",
            escape_xml(&category)
        );
        let question = |(variant, questions): (usize, &Vec<Problem>)| {
            let heading =
                heading.as_ref().map(|heading| format!(", {heading}")).unwrap_or_default();
            let name = format!("{}{heading} ({})", set.title_of(variant + 1), set.id);
            match &questions[place] {
                Problem::Tree(question) => cloze(set, question, &name),
                Problem::Prose { .. } if variant > 0 => Ok(String::new()),
                Problem::Prose { text, points } => Ok(essay(text, *points, &name)),
            }
        };
        for question in parallel::map(set.variants.iter().enumerate(), question) {
            text += &question?;
        }
    }
    Ok((text + "</quiz>\n").into_bytes())
}
