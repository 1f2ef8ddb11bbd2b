//! What to show of a search, and how to draw it.

use super::Situation;
use super::declaration::{option, switch};
use super::group::options;
use super::group::refuse;
use super::values::Scale;
use crate::course::Ask;
use crate::error::Error;
use crate::keywords::{Keyword, keywords};
use crate::messages::{command, marks, picture as say};
use crate::present::{Direction, Drawing, Feature, Options, Theme};
use crate::render::Format;
use crate::trace::{Pace, Scope};
use crate::world::Context;

keywords! {
    pub(crate) enum DrawOrder {
        Natural = "natural",
        Searched = "searched",
    }
}

options! {
    struct PictureOptions under "Pictures" {
        /// Which way the tree grows [default: down]
        direction: Option<Direction> = option("direction", "DIRECTION").only_if(Situation::draws),
        /// print needs no colour; slide is 16:9, with large type [default: color]
        theme: Option<Theme> = option("theme", "THEME").only_if(Situation::draws),
        /// Show only these; sums and lines, named alone, are added to the rest
        show: Vec<Feature> = option("show", "LIST").only_if(Situation::draws),
        /// Leave these out; the list is that of --show
        hide: Vec<Feature> = option("hide", "LIST").only_if(Situation::draws),
        /// A PNG's pixels for each of SVG's [default: 2]
        scale: Option<Scale> = option("scale", "N")
            .only_if(|it| matches!(it.format, Format::Png | Format::Moodle)),
    }
}

impl PictureOptions {
    /// What `--hide` names that a question does not show anyway.
    pub(super) fn hidden_answers(&self) -> impl Iterator<Item = Feature> {
        self.hide.iter().copied().filter(|feature| feature.is_answer())
    }

    pub(super) fn is_slide(&self) -> bool {
        self.theme == Some(Theme::Slide)
    }

    pub(crate) fn drawing(&self) -> Drawing {
        let (added, only): (Vec<Feature>, Vec<_>) =
            self.show.iter().partition(|feature| feature.is_extra());
        let hidden = |feature: &Feature| match feature {
            _ if self.hide.contains(feature) => true,
            _ if !only.is_empty() => !self.show.contains(feature),
            Feature::Numbers | Feature::Legend => self.is_slide(),
            _ => false,
        };
        Drawing {
            hidden: Feature::ALL.iter().copied().filter(hidden).collect(),
            added,
            direction: self.direction.unwrap_or_default(),
            theme: self.theme.unwrap_or_default(),
            #[cfg(feature = "pictures")]
            scale: self.scale.map(|scale| scale.0),
            ..Drawing::default()
        }
    }
}

options! {
    struct ViewOptions under "What to show" {
        /// Totals only; nothing is recorded, so the tree may be of any size
        summary: bool = switch("summary")
            .excludes(&["focus", "draw-depth", "strategy-only", "blank", "at", "show-symmetric"]),
        /// One line per state
        compact: bool = switch("compact")
            .only_if(|it| it.is_tree_as(&[Format::Table, Format::Markdown])),
        /// List each dropped sibling, with the state that it mirrors
        show_symmetric: bool = switch("show-symmetric")
            .only_if(|it| it.is_tree_as(&[Format::Table, Format::Tree, Format::Markdown])),
        /// On a terminal, show every state of a table of over 1,000
        all: bool = switch("all").only_if(|it| it.is_tree_as(&[Format::Table, Format::Tree])),
        /// Show only the subtree of this state
        focus: Option<usize> = option("focus", "ID").only_if(Situation::can_narrow),
        /// Show only this many levels, with their backed-up values
        draw_depth: Option<usize> = option("draw-depth", "N").only_if(Situation::can_narrow),
        /// Show only the chosen line and its siblings
        strategy_only: bool = switch("strategy-only").only_if(Situation::can_narrow),
        /// The order in which children are laid out [default: natural]
        draw_order: Option<DrawOrder> = option("draw-order", "ORDER")
            .only_if(|it| it.can_narrow() && it.format != Format::Json),
        picture: PictureOptions,
        /// The question: no inner values, cuts or strategy, and boxes to fill in (pictures, csv and xlsx)
        blank: bool = switch("blank")
            .under("Pictures")
            .brief("The question, with boxes to fill in"),
        /// With --blank, the parts to leave open [default: those of a worksheet]
        ask: Vec<Ask> = option("ask", "LIST").under("Pictures"),
        /// The tree as it stands at this step of `plytree step`
        at: Option<usize> = option("at", "STEP").under("Pictures"),
        /// key has a step only for each inner node's value, each cut and the end [default: all]
        pace: Option<Pace> = option("steps", "STEPS").under("Pictures").only_if(|it| it.has_steps),
        /// With --transpositions, draw each position once
        merge: bool = switch("merge").under("Pictures").only_if(Situation::draws),
        /// With tikz, a whole document for pdflatex
        standalone: bool = switch("standalone")
            .under("Pictures")
            .only_if(|it| it.format == Format::Tikz),
    }
}

impl ViewOptions {
    /// Refuses a format that would give the answer, and a blank in place of a sheet of answers.
    pub(super) fn check_format(&self, format: Format, context: &Context) -> Result<(), Error> {
        let is_picture = Format::PICTURES.contains(&format);
        if self.blank {
            context.keep_answers(!self.ask.is_empty() && !self.ask.contains(&Ask::Leaves))?;
            if format == Format::Csv && self.ask.contains(&Ask::Successors) {
                return Err(Error::input(marks::successors_need_form()));
            }
            if !is_picture && !format.is_rows() {
                return Err(Error::input(command::blank_formats()));
            }
            for feature in self.picture.hidden_answers().filter(|_| is_picture) {
                context.warn(command::no_effect(format!("--hide {feature}"), "search --blank"));
            }
        }
        if !self.blank && !self.ask.is_empty() {
            return Err(Error::input(marks::ask_needs_blank()));
        }
        if self.at.is_some() && !is_picture {
            return Err(Error::input(command::at_formats()));
        }
        Ok(())
    }

    pub(crate) fn options(&self, context: &Context) -> Result<Options, Error> {
        let as_searched = self.draw_order == Some(DrawOrder::Searched);
        if self.blank {
            let flags = [
                ("--strategy-only", self.strategy_only),
                ("--at", self.at.is_some()),
                ("--draw-order searched", as_searched),
            ];
            refuse(&flags, say::blank_conflict)?;
        }
        let mut hidden = self.picture.drawing().hidden;
        // A graph's labels take rows of their own, for which a slide has no height to spare.
        if self.merge && self.picture.is_slide() && !self.picture.show.contains(&Feature::Moves) {
            hidden.push(Feature::Moves);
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
                hidden,
                blank: self.blank,
                asked: self.ask.clone(),
                at: self.at,
                pace: self.pace.unwrap_or_default(),
                merge: self.merge,
                standalone: self.standalone,
                ..self.picture.drawing()
            },
            ..context.options()
        })
    }
}
