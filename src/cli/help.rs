//! `-h`, which fits one screen, and `--help`.

use std::io::{self, Write};

use super::flags;
use super::pages::PROGRAM;
use super::topics::{self, TOPICS, Topic};
use crate::app::request::{Arity, Declaration, Heading, Page};
use crate::base::messages::{Localize, Text, help, placeholder, terms};
use crate::show::TextStyle;
use crate::show::render::text::Style;

/// A heading, and the names of its commands.
type Layer = (fn() -> Text, &'static [&'static str]);

/// `-h` describes only the first.
const LAYERS: [Layer; 4] = [
    (help::first_commands, &["search", "step", "practice", "check", "worksheet", "mark"]),
    (help::more_exercises, &["when", "generate", "examples"]),
    (help::programming, &["debug", "eval", "compare", "solve", "choose", "audit", "match", "play"]),
    (help::setting_up, &["messages", "completions", "man"]),
];

/// The width of the column of flags in `--help`.
const FLAGS: usize = 28;

/// Writes help in a style.
pub(super) struct Help<'a> {
    pub(super) style: Style,
    pub(super) out: &'a mut dyn Write,
}

impl Help<'_> {
    /// The program in brief.
    pub(super) fn list_commands(&mut self, pages: &[Page]) -> io::Result<()> {
        self.line((PROGRAM.about)())?;
        self.usage(help::synopsis(), help::has_all())?;
        self.layer(LAYERS[0], pages)?;
        self.examples(&PROGRAM)
    }

    /// The program in full.
    pub(super) fn describe_program(&mut self, pages: &[Page]) -> io::Result<()> {
        self.line((PROGRAM.about)())?;
        self.usage(help::synopsis(), "")?;
        for layer in LAYERS {
            self.layer(layer, pages)?;
        }
        self.heading(help::topics())?;
        for topic in &TOPICS {
            self.paragraph(&format!("  {:<13}", topic.name), (topic.about)())?;
        }
        self.flags_and_details(&PROGRAM)
    }

    fn layer(&mut self, (heading, names): Layer, pages: &[Page]) -> io::Result<()> {
        self.heading(heading())?;
        for page in named(pages, names) {
            self.paragraph(&format!("  {:<13}", page.name), (page.about)())?;
        }
        Ok(())
    }

    /// Flags that many commands have, or the glossary.
    pub(super) fn explain(&mut self, topic: &Topic) -> io::Result<()> {
        self.line((topic.about)())?;
        let options = flags::own_options(topic.command);
        for &heading in topic.headings {
            self.heading(heading)?;
            for option in options.iter().filter(|option| option.heading == heading) {
                self.flag(option)?;
            }
        }
        if topic.headings.is_empty() {
            for term in terms() {
                self.line("")?;
                self.paragraph("", term)?;
            }
        }
        Ok(())
    }

    /// A command in brief.
    pub(super) fn list_common(&mut self, page: &Page) -> io::Result<()> {
        let options = flags::own_options(page.name);
        self.line((page.about)())?;
        self.usage(self.synopsis(page), help::has_all())?;
        self.line("")?;
        let options = [options, flags::shared_options()].concat();
        for name in page.common {
            let Some(option) = options.iter().find(|option| option.name == *name) else { continue };
            let value = self.say(placeholder(option.value_name));
            let words = match (option.positional, option.arity) {
                (Some(_), _) => value,
                (_, Arity::Switch) => option.label(),
                _ if option.name == "output" => format!("-o {value}"),
                _ => format!("{} {value}", option.label()),
            };
            let meaning = self.say(option.brief.unwrap_or(option.help)());
            self.line(format!("  {words:<23}{meaning}"))?;
        }
        self.examples(page)
    }

    /// A command in full.
    pub(super) fn describe(&mut self, page: &Page) -> io::Result<()> {
        self.line((page.about)())?;
        self.usage(self.synopsis(page), "")?;
        self.flags_and_details(page)
    }

    fn synopsis(&self, page: &Page) -> String {
        let mut words = format!("plytree {} {}", page.name, self.say(help::any_options()));
        for option in flags::own_options(page.name) {
            let Some((fewest, most)) = option.positional else { continue };
            let name = self.say(placeholder(option.value_name));
            words += &if fewest > 0 { format!(" {name}") } else { format!(" [{name}]") };
            if most > 1 {
                words += "...";
            }
        }
        words
    }

    fn flags_and_details(&mut self, page: &Page) -> io::Result<()> {
        let mut options = [flags::own_options(page.name), flags::shared_options()].concat();
        options.retain(|option| topics::can_matter(option, page.name));
        options.push(crate::app::request::switch("help", help::help).under(Heading::Output));
        if page.name == PROGRAM.name {
            options
                .push(crate::app::request::switch("version", help::version).under(Heading::Output));
        }
        let mut headings = Vec::new();
        for option in &options {
            if !headings.contains(&option.heading) {
                headings.push(option.heading);
            }
        }
        for heading in headings {
            self.heading(heading)?;
            // What many commands share is explained once, in its topic.
            let topic = TOPICS.iter().find(|topic| topic.headings.contains(&heading));
            let mut named_only = Vec::new();
            for option in options.iter().filter(|option| option.heading == heading) {
                if topic.is_none() || page.common.contains(&option.name) {
                    self.flag(option)?;
                } else {
                    named_only.push(option.label());
                }
            }
            if let Some(topic) = topic.filter(|_| !named_only.is_empty()) {
                self.paragraph("  ", help::see_topic(named_only.join(" "), topic.name))?;
            }
        }
        if let Some(details) = page.details {
            self.line("")?;
            self.paragraph("", details())?;
        }
        self.examples(page)
    }

    fn flag(&mut self, option: &Declaration) -> io::Result<()> {
        let mut meaning = self.say((option.help)());
        let mut words = String::from("  ");
        words.extend(flags::letter(option).map(|letter| format!("-{letter}, ")));
        if option.positional.is_none() {
            words += &format!("--{} ", option.name);
        }
        let value = self.say(placeholder(option.value_name));
        let choices = flags::listed_choices(option);
        if choices.is_empty() {
            words += &value;
        } else if words.len() + choices.join("|").len() < FLAGS {
            words += &choices.join("|");
        } else {
            words += &value;
            meaning += &format!("\n{value}: {}", choices.join(", "));
        }
        self.paragraph(&format!("{:<FLAGS$}", words + " "), meaning)
    }

    fn usage(&mut self, synopsis: impl Localize, more: impl Localize) -> io::Result<()> {
        self.line(format!("{} {}{}", self.say(help::usage()), self.say(synopsis), self.say(more)))
    }

    fn examples(&mut self, page: &Page) -> io::Result<()> {
        self.heading(help::examples_heading())?;
        for example in self.say((page.examples)()).lines() {
            self.line(format!("  {example}"))?;
        }
        Ok(())
    }

    fn heading(&mut self, text: impl Localize) -> io::Result<()> {
        self.line("")?;
        self.line(TextStyle::Strong.on(&format!("{}:", self.say(text))))
    }

    fn paragraph(&mut self, lead: &str, text: impl Localize) -> io::Result<()> {
        self.style.paragraph(self.out, lead, &text.localize(self.style.lang))
    }

    fn line(&mut self, text: impl Localize) -> io::Result<()> {
        self.style.line(self.out, &text.localize(self.style.lang))
    }

    fn say(&self, text: impl Localize) -> String {
        text.localize(self.style.lang)
    }
}

fn named<'a>(pages: &'a [Page], names: &'a [&str]) -> impl Iterator<Item = &'a Page> {
    names.iter().filter_map(|name| pages.iter().find(|page| page.name == *name))
}
