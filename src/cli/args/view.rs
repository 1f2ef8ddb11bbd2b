//! What to show of a search, and how to draw it.

use clap::Args;

use super::keyword;
use crate::cli::context::Context;
use crate::error::Error;
use crate::keywords::{Keyword, keywords};
use crate::messages::picture as say;
use crate::present::{Direction, Drawing, Feature, Options, Theme};
use crate::trace::Scope;

keywords! {
    enum DrawOrder {
        Natural = "natural",
        Searched = "searched",
    }
}

#[derive(Args)]
#[command(next_help_heading = "Pictures")]
pub(in crate::cli) struct PictureArgs {
    /// Which way the tree grows [default: down]
    #[arg(long, value_parser = keyword::<Direction>())]
    direction: Option<Direction>,
    /// print needs no colour [default: color]
    #[arg(long, value_parser = keyword::<Theme>())]
    theme: Option<Theme>,
    /// Show only these
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = keyword::<Feature>())]
    show: Vec<Feature>,
    /// Leave these out; the list is that of --show
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = keyword::<Feature>(), hide_possible_values = true)]
    hide: Vec<Feature>,
    /// A PNG's pixels for each of SVG's [default: 2]
    #[arg(long, value_name = "N", value_parser = scale)]
    scale: Option<f32>,
}

fn scale(text: &str) -> Result<f32, &'static str> {
    text.parse()
        .ok()
        .filter(|scale| (0.05..=50.0).contains(scale))
        .ok_or("expected a number from 0.05 to 50")
}

impl PictureArgs {
    pub(in crate::cli) fn drawing(&self) -> Drawing {
        let hidden = |feature: &Feature| {
            self.hide.contains(feature) || !(self.show.is_empty() || self.show.contains(feature))
        };
        Drawing {
            hidden: Feature::ALL.iter().copied().filter(hidden).collect(),
            direction: self.direction.unwrap_or_default(),
            theme: self.theme.unwrap_or_default(),
            scale: self.scale,
            ..Drawing::default()
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "What to show")]
pub(in crate::cli) struct ViewArgs {
    /// Totals only; nothing is recorded, so the tree may be of any size
    #[arg(long, conflicts_with_all = ["focus", "draw_depth", "strategy_only", "blank", "at", "show_symmetric"])]
    pub(in crate::cli) summary: bool,
    /// One line per state
    #[arg(long)]
    compact: bool,
    /// List each dropped sibling, with the state that it mirrors
    #[arg(long)]
    show_symmetric: bool,
    /// On a terminal, show every state of a table of over 1,000
    #[arg(long)]
    pub(in crate::cli) all: bool,
    /// Show only the subtree of this state
    #[arg(long, value_name = "ID")]
    focus: Option<usize>,
    /// Show only this many levels, with their backed-up values
    #[arg(long, value_name = "N")]
    draw_depth: Option<usize>,
    /// Show only the chosen line and its siblings
    #[arg(long)]
    strategy_only: bool,
    /// The order in which children are laid out [default: natural]
    #[arg(long, value_name = "ORDER", value_parser = keyword::<DrawOrder>())]
    draw_order: Option<DrawOrder>,
    #[command(flatten)]
    picture: PictureArgs,
    /// The question: no inner values, cuts or strategy, and boxes to fill in (pictures and csv)
    #[arg(long, help_heading = "Pictures")]
    blank: bool,
    /// The tree as it stands at this step of `plytree step`
    #[arg(long, value_name = "STEP", help_heading = "Pictures")]
    at: Option<usize>,
    /// With tikz, a whole document for pdflatex
    #[arg(long, help_heading = "Pictures")]
    standalone: bool,
}

impl ViewArgs {
    pub(in crate::cli) fn options(&self, context: &Context) -> Result<Options, Error> {
        let as_searched = self.draw_order == Some(DrawOrder::Searched);
        if self.blank {
            let flags = [
                ("--strategy-only", self.strategy_only),
                ("--at", self.at.is_some()),
                ("--draw-order searched", as_searched),
            ];
            super::problem::refuse(&flags, say::blank_conflict)?;
        }
        Ok(Options {
            compact: self.compact,
            show_symmetric: self.show_symmetric,
            scope: Scope {
                focus: self.focus,
                depth: self.draw_depth,
                strategy_only: self.strategy_only,
                as_searched,
                ..Scope::default()
            },
            drawing: Drawing {
                blank: self.blank,
                at: self.at,
                standalone: self.standalone,
                ..self.picture.drawing()
            },
            ..context.options()
        })
    }
}
