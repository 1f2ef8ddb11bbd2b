//! Makes a function of each message in `locales/en`, and a `Lang` of each folder in `locales`.
//!
//! The build fails if a language lacks a message, has one that English lacks, or gives one other
//! arguments. A message that no code uses is dead code, which the linter refuses.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};

/// Messages in these files are looked up by name, so they get no functions.
const LOOKED_UP: [&str; 3] = ["columns", "labels", "words"];
/// The browser page never shows these, and is smaller without them.
const NOT_ON_PAGE: [&str; 4] = ["columns", "debugging", "help", "terminal"];

#[derive(Default)]
struct Signature {
    arguments: BTreeSet<String>,
    /// Those of them that choose a plural.
    counts: BTreeSet<String>,
    /// The order that a comment `# Arguments: $a, $b` gives them.
    order: Vec<String>,
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut languages = names_in("locales")?;
    languages.retain(|name| Path::new("locales").join(name).is_dir());
    languages.sort_by_key(|language| language != "en");

    let mut code = languages_code(&languages)?;
    let mut topics = String::new();
    for file in names_in("locales/en")? {
        let Some(topic) = file.strip_suffix(".ftl") else { continue };
        let english = read(&format!("locales/en/{file}"))?;
        for language in &languages[1..] {
            compare(&english, &format!("locales/{language}/{file}"))?;
        }
        code += &topic_code(topic, &english, &languages)?;
        write!(topics, "&{topic}::TOPIC,")?;
    }
    writeln!(code, "static TOPICS: &[&Topic] = &[{topics}];")?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), code)?)
}

fn names_in(folder: &str) -> Result<Vec<String>, Box<dyn Error>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.sort();
    Ok(names)
}

fn read(path: &str) -> Result<BTreeMap<String, Signature>, String> {
    let text = fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    let resource = fluent_syntax::parser::parse(text.as_str()).map_err(|(_, errors)| {
        let line = text[..errors[0].pos.start].matches('\n').count() + 1;
        format!("{path}, line {line}: {}", errors[0])
    })?;
    let mut messages = BTreeMap::new();
    for entry in &resource.body {
        if let Entry::Message(message) = entry
            && messages.insert(message.id.name.to_owned(), signature(message)).is_some()
        {
            return Err(format!("{path} has {} twice", message.id.name));
        }
    }
    Ok(messages)
}

fn signature(message: &Message<&str>) -> Signature {
    let mut signature = Signature::default();
    for pattern in message.value.iter().chain(message.attributes.iter().map(|one| &one.value)) {
        add_arguments(pattern, &mut signature);
    }
    for line in message.comment.iter().flat_map(|comment| &comment.content) {
        if let Some(list) = line.strip_prefix("Arguments: $") {
            signature.order = list.split(", $").map(String::from).collect();
        }
    }
    signature
}

fn add_arguments(pattern: &Pattern<&str>, signature: &mut Signature) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                signature.arguments.extend(variables(inline));
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                signature.arguments.extend(variables(selector));
                signature.counts.extend(variables(selector));
                for variant in variants {
                    add_arguments(&variant.value, signature);
                }
            }
        }
    }
}

fn variables(expression: &InlineExpression<&str>) -> Vec<String> {
    match expression {
        InlineExpression::VariableReference { id } => vec![id.name.to_owned()],
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().flat_map(variables).collect()
        }
        _ => Vec::new(),
    }
}

fn compare(english: &BTreeMap<String, Signature>, path: &str) -> Result<(), String> {
    let mut translated = read(path)?;
    for (id, original) in english {
        let own = translated.remove(id).ok_or(format!("{path} lacks {id}"))?;
        if own.arguments != original.arguments {
            return Err(format!("{path}: {id} must use the arguments {:?}", original.arguments));
        }
        if !own.counts.is_subset(&original.counts) {
            return Err(format!("{path}: {id} can choose only by {:?}", original.counts));
        }
    }
    match translated.keys().next() {
        Some(id) => Err(format!("{path} has {id}, which English lacks")),
        None => Ok(()),
    }
}

fn languages_code(languages: &[String]) -> Result<String, Box<dyn Error>> {
    let mut variants = String::new();
    for language in languages {
        let name = language[..1].to_uppercase() + &language[1..].replace('-', "");
        writeln!(variants, "#[doc = \"`{language}`\"] #[strum(to_string = {language:?})] {name},")?;
    }
    Ok(format!(
        "/// A language of tables and messages.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
        #[non_exhaustive]
        pub enum Lang {{ #[default] {variants} }}
        "
    ))
}

fn topic_code(
    topic: &str,
    messages: &BTreeMap<String, Signature>,
    languages: &[String],
) -> Result<String, Box<dyn Error>> {
    let root = env::var("CARGO_MANIFEST_DIR")?;
    let is_page = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    let mut sources = String::new();
    for language in languages {
        if is_page && NOT_ON_PAGE.contains(&topic) {
            sources += "\"\",";
        } else {
            write!(
                sources,
                "include_str!({:?}),",
                format!("{root}/locales/{language}/{topic}.ftl")
            )?;
        }
    }
    // They serve to check a user's own messages, which the page does not take.
    let mut signatures = String::new();
    if !is_page {
        for (id, signature) in messages {
            write!(signatures, "({id:?}, &{:?}),", Vec::from_iter(&signature.arguments))?;
        }
    }
    let mut code =
        format!("pub(crate) static TOPIC: Topic = Topic::new(&[{signatures}], [{sources}]);\n");
    let prefix = format!("{}-", topic.replace('_', "-"));
    for (id, signature) in messages {
        let name = id.strip_prefix(&prefix).ok_or(format!("{id} must start with {prefix}"))?;
        if !LOOKED_UP.contains(&topic) {
            code += &function_code(id, &name.replace('-', "_"), signature)?;
        }
    }
    Ok(format!(
        "#[cfg_attr(not(all(feature = \"cli\", feature = \"page\")), allow(dead_code))]
        pub(crate) mod {topic} {{ use super::*; {code} }}
        "
    ))
}

fn function_code(id: &str, name: &str, signature: &Signature) -> Result<String, Box<dyn Error>> {
    let order: Vec<&String> = match signature.arguments.len() {
        0 => {
            return Ok(format!(
                "pub(crate) fn {name}() -> Text {{
                    static TEXT: std::sync::OnceLock<Text> = std::sync::OnceLock::new();
                    TOPIC.fixed({id:?}, &TEXT)
                }}
                "
            ));
        }
        1 => signature.arguments.iter().collect(),
        _ => signature.order.iter().collect(),
    };
    if signature.arguments != order.iter().copied().cloned().collect() {
        return Err(format!("{id} needs a comment that lists each: # Arguments: $a, $b").into());
    }
    let (mut parameters, mut values) = (String::new(), String::new());
    for argument in order {
        if signature.counts.contains(argument) {
            write!(parameters, "{argument}: impl Into<Count>,")?;
            write!(values, "({argument:?}, Argument::Count({argument}.into())),")?;
        } else {
            write!(parameters, "{argument}: impl Localize,")?;
            write!(values, "({argument:?}, Argument::Text({argument}.text())),")?;
        }
    }
    Ok(format!(
        "pub(crate) fn {name}({parameters}) -> Text {{ TOPIC.message({id:?}, vec![{values}]) }}\n"
    ))
}
