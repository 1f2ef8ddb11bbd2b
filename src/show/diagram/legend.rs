//! The key to a picture's signs, and the lines under a picture.

use super::Diagram;
use crate::base::messages::{Localize, monte_carlo, picture as say, report};
use crate::game::Seat;
use crate::show::{Feature, Shape};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sign {
    Seat(Seat),
    /// An edge that is as thick as its visits.
    Visits,
    Number,
    /// A value in brackets.
    SoFar,
    Strategy,
    Cut,
    Skipped,
    Link,
}

impl Diagram<'_> {
    /// The signs that the settings allow, whether or not the answer uses them.
    pub(crate) fn legend(&self) -> Vec<(Sign, String)> {
        let rules = self.trace().rules();
        let drawing = self.drawing;
        let seats = self.seats().filter(|_| self.trace().is_explicit_tree());
        let trials = self.trace().trials();
        let line = match trials {
            None => say::strategy(),
            Some(trials) if trials.is_given || self.replay.is_some() => {
                monte_carlo::path_selected()
            }
            Some(_) => monte_carlo::most_visited_line(),
        };
        let answers = [
            (Sign::Number, say::number(), drawing.shows(Feature::Numbers)),
            (
                Sign::SoFar,
                say::so_far(),
                self.replay.is_some() && rules.is_two_sided() && drawing.shows(Feature::Values),
            ),
            (Sign::Strategy, line, drawing.shows(Feature::Strategy)),
            (Sign::Visits, monte_carlo::thickness(), trials.is_some()),
            (Sign::Cut, say::cut(), rules.may_skip() && drawing.shows(Feature::Cuts)),
            (Sign::Skipped, report::skipped(), rules.may_skip() && drawing.shows(Feature::Skipped)),
            (
                Sign::Link,
                say::repeat(),
                rules.settings.transpositions && drawing.shows(Feature::Links) && !drawing.merge,
            ),
        ];
        let answers = answers
            .into_iter()
            .filter(|entry| entry.2 && !drawing.blank)
            .map(|entry| (entry.0, entry.1.localize(self.lang)));
        let entries = seats.map(|seat| (Sign::Seat(seat), seat.localize(self.lang))).chain(answers);
        entries.filter(|_| drawing.shows(Feature::Legend)).collect()
    }

    /// The lines under a picture: the legend, with `gap` between its entries, and the caption.
    pub(crate) fn footer(
        &self,
        entry: impl Fn(Sign, &str) -> String,
        gap: &str,
        caption: impl FnOnce(&str) -> Vec<String>,
    ) -> Vec<String> {
        let legend: Vec<String> =
            self.legend().iter().map(|(sign, label)| entry(*sign, label)).collect();
        let mut lines = vec![legend.join(gap)];
        if let Some(text) = self.caption() {
            lines.extend(caption(&text));
        }
        lines.retain(|line| !line.is_empty());
        lines
    }
}

impl Sign {
    /// An entry in plain characters, for formats that cannot draw one.
    pub(crate) fn plain(self, label: &str) -> String {
        match self {
            Sign::Seat(seat) => format!("{} {label}", Shape::of(seat).sign()),
            Sign::Visits => format!("▬ {label}"),
            Sign::Number => format!("# {label}"),
            Sign::SoFar => format!("(n) {label}"),
            Sign::Strategy => format!("━ {label}"),
            Sign::Cut => format!("✕ {label}"),
            Sign::Skipped => format!("╌ {label}"),
            Sign::Link => format!("⇢ {label}"),
        }
    }
}
