//! SVG made ready to paint, with the built-in font, so that output is the same on every machine.

use std::sync::{Arc, LazyLock};

use resvg::usvg::{self, fontdb};

use crate::base::error::Error;
use crate::base::messages::picture as say;

static FONTS: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::new();
    for font in [dejavu::sans::regular(), dejavu::sans::bold()] {
        fonts.load_font_source(fontdb::Source::Binary(Arc::new(font)));
    }
    Arc::new(fonts)
});

pub(super) fn failed(cause: impl std::fmt::Debug) -> Error {
    Error::input(say::not_drawn(format!("{cause:?}")))
}

pub(super) fn shape(svg: &str) -> Result<usvg::Tree, Error> {
    let options = usvg::Options { fontdb: Arc::clone(&FONTS), ..usvg::Options::default() };
    usvg::Tree::from_str(svg, &options).map_err(failed)
}

/// Whether the font has no shape for a letter.
pub(super) fn lacks(letter: char) -> bool {
    let face = ttf_parser::Face::parse(dejavu::sans::regular(), 0);
    face.is_ok_and(|face| face.glyph_index(letter).is_none())
}
