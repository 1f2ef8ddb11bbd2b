//! The options that every command has.

use std::path::PathBuf;

use super::declaration::{option, switch};
use super::group::options;
use crate::keywords::keywords;
use crate::messages::Lang;
use crate::render::Format;
use crate::render::text::Style;
use crate::world::{Context, Screen, World};

keywords! {
    pub(crate) enum Coloring {
        Auto = "auto",
        Always = "always",
        Never = "never",
    }
}

options! {
    struct OutputOptions under "Output" {
        /// The output's format; each command lists its own below
        format: Option<Format> = option("format", "FORMAT").brief("The output's format, such as markdown, csv or json"),
        /// Write to this file; its extension picks the format
        output: Option<PathBuf> = option("output", "PATH"),
        /// The language [default: from the locale]
        lang: Option<Lang> = option("lang", "LANG").brief("en or pt"),
        /// When to use colour; auto honours NO_COLOR [default: auto]
        color: Option<Coloring> = option("color", "WHEN"),
        /// Keep tables and messages to ASCII
        ascii: bool = switch("ascii"),
    }
}

impl OutputOptions {
    /// The file to write to, unless it is standard output.
    fn file(&self) -> Option<PathBuf> {
        self.output.clone().filter(|path| path.as_os_str() != "-")
    }

    pub(crate) fn style(&self, screen: &Screen) -> Style {
        let is_shown = self.file().is_none();
        let columns = screen.columns.filter(|_| is_shown);
        Style {
            lang: self.lang.unwrap_or(screen.lang),
            color: match self.color {
                None | Some(Coloring::Auto) => is_shown && screen.has_color,
                Some(choice) => choice == Coloring::Always,
            },
            ascii: self.ascii,
            width: columns.map_or(80, |columns| columns.max(40)),
        }
    }

    pub(crate) fn context<'a>(&self, world: &'a dyn World) -> Context<'a> {
        Context::new(world, self.style(&world.screen()), self.format, self.file())
    }
}
