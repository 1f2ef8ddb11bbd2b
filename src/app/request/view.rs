//! What to show of a search, and how to draw it.

use strum::{Display, IntoStaticStr, VariantArray};

use super::declaration::{option, switch};
use super::group::{options, refuse};
use super::values::Scale;
use super::{Heading, Situation};
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::messages::{Text, command, help, marks, picture as say};
use crate::search::trace::{Pace, Scope};
use crate::show::render::Format;
use crate::show::{Ask, Direction, Drawing, Feature, Options, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum DrawOrder {
    Natural,
    Searched,
}

impl Keyword for DrawOrder {}

options! {
    struct PictureOptions under Pictures {
        direction: Option<Direction> = option("direction", "DIRECTION", help::direction).only_if(Situation::draws),
        theme: Option<Theme> = option("theme", "THEME", help::theme).only_if(Situation::draws),
        show: Vec<Feature> = option("show", "LIST", help::show).only_if(Situation::draws),
        hide: Vec<Feature> = option("hide", "LIST", help::hide).only_if(Situation::draws),
        scale: Option<Scale> = option("scale", "N", help::scale)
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
            _ if !only.is_empty() && !feature.is_extra() => !self.show.contains(feature),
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
    struct ViewOptions under Shown {
        summary: bool = switch("summary", help::summary)
            .excludes(&["focus", "draw-depth", "strategy-only", "blank", "at", "show-symmetric"]),
        compact: bool = switch("compact", help::compact)
            .only_if(|it| it.is_tree_as(&[Format::Table, Format::Markdown])),
        show_symmetric: bool = switch("show-symmetric", help::show_symmetric)
            .only_if(|it| it.is_tree_as(&[Format::Table, Format::Tree, Format::Markdown])),
        all: bool = switch("all", help::all).only_if(|it| it.is_tree_as(&[Format::Table, Format::Tree])),
        focus: Option<usize> = option("focus", "ID", help::focus).only_if(Situation::can_narrow),
        draw_depth: Option<usize> = option("draw-depth", "N", help::draw_depth).only_if(Situation::can_narrow),
        strategy_only: bool = switch("strategy-only", help::strategy_only).only_if(Situation::can_narrow),
        draw_order: Option<DrawOrder> = option("draw-order", "ORDER", help::draw_order)
            .only_if(|it| it.can_narrow() && it.format != Format::Json),
        picture: PictureOptions,
        blank: bool = switch("blank", help::view_blank)
            .under(Heading::Pictures)
            .brief(help::view_blank_brief),
        ask: Vec<Ask> = option("ask", "LIST", help::view_ask).under(Heading::Pictures),
        at: Option<usize> = option("at", "STEP", help::at).under(Heading::Pictures),
        pace: Option<Pace> = option("steps", "STEPS", help::steps).under(Heading::Pictures).only_if(|it| it.has_steps),
        merge: bool = switch("merge", help::merge).under(Heading::Pictures).only_if(Situation::draws),
        standalone: bool = switch("standalone", help::standalone)
            .under(Heading::Pictures)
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
            if is_picture {
                for feature in self.picture.hidden_answers() {
                    context.warn(command::no_effect(
                        Text::flag(&format!("--hide {feature}")),
                        "search --blank",
                    ));
                }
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
