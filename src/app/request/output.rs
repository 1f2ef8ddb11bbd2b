//! The options that every command has.

use strum::{Display, IntoStaticStr, VariantArray};

use super::declaration::{option, switch};
use super::group::options;
use crate::app::world::{Context, Screen, World};
use crate::base::keywords::Keyword;
use crate::base::messages::{Lang, help};
use crate::show::render::Format;
use crate::show::render::text::Style;
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Coloring {
    Auto,
    Always,
    Never,
}

impl Keyword for Coloring {}

options! {
    struct OutputOptions under Output {
        format: Option<Format> = option("format", "FORMAT", help::format).brief(help::format_brief),
        output: Option<PathBuf> = option("output", "PATH", help::output),
        lang: Option<Lang> = option("lang", "LANG", help::lang).brief(help::lang_brief),
        messages: Option<PathBuf> = option("messages", "FILE", help::messages),
        color: Option<Coloring> = option("color", "WHEN", help::color),
        ascii: bool = switch("ascii", help::ascii),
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
        Context::new(world, self.style(&world.screen()), self.format, self.lang, self.file())
    }
}
