//! What stepping shows, as lines of inked text.

use super::Stepping;
use crate::base::messages::{Localize, narration as say, report};
use crate::base::score::Score;
#[cfg(feature = "cli")]
use crate::show::Report;
use crate::show::algorithm::alphabeta::narration::terms;
use crate::show::algorithm::narrate_at;
#[cfg(feature = "cli")]
use crate::show::algorithm::variables_at;
#[cfg(feature = "cli")]
use crate::show::aside::Aside;
#[cfg(feature = "cli")]
use crate::show::render::text::Style;
#[cfg(feature = "cli")]
use crate::show::render::text::tree::Sketch;
use crate::show::{Naming, TextStyle, board_lines, phrases};

/// The selected state.
#[non_exhaustive]
pub struct StatePane {
    /// Its number and who moves.
    pub title: String,
    /// Its board, or else its name.
    pub board: String,
    /// Each term of its estimate, and whether that is zero.
    pub terms: Vec<(String, bool)>,
    /// The sum of the terms.
    pub total: Option<String>,
}

impl Stepping {
    /// The position at the root.
    pub fn heading(&self) -> String {
        phrases::heading(&self.selected().trace().root().position()).localize(self.lang)
    }

    /// Which step this is, of how many.
    pub fn progress(&self) -> String {
        say::step_of(self.step(), self.last_step()).localize(self.lang)
    }

    /// This step in words.
    pub fn story(&self) -> String {
        narrate_at(
            self.selected().trace(),
            self.snapshot().replay,
            self.walk.step,
            Naming::Numbered,
        )
        .localize(self.lang)
    }

    /// The code with the current line marked, its variables, and any table behind the step.
    #[cfg(feature = "cli")]
    pub(crate) fn code(&self, style: &Style) -> Vec<String> {
        let (walk, step) = (&self.walk, self.walk.current());
        let current = walk.code.line(step);
        let marked = |(number, line): (usize, &String)| {
            if number == current {
                TextStyle::Current.on(&format!(">{line}"))
            } else {
                format!(" {line}")
            }
        };
        let mut lines: Vec<String> = (1..).zip(&walk.code.lines).map(marked).collect();
        lines.push(TextStyle::Strong.on(&variables_at(&walk.trace, &walk.replay, walk.step)));
        if let Some(Aside::Table(table)) = walk.trace.presenter().aside(step, self.lang) {
            let (mut report, mut text) = (Report::new(self.lang), Vec::new());
            report.table(table);
            // Writing to memory cannot fail.
            let _ = report.write_text(&mut text, &Style { color: false, ..*style });
            lines.extend(String::from_utf8_lossy(&text).lines().map(str::to_owned));
        }
        lines
    }

    /// The width of the code's longest line.
    #[cfg(feature = "cli")]
    pub(crate) fn code_width(&self, style: &Style) -> usize {
        self.walk
            .code
            .lines
            .iter()
            .map(|line| style.fold(line).chars().count() + 1)
            .max()
            .unwrap_or(0)
    }

    /// The lines of the tree around the selected state that fit, each with whether it is that one.
    pub fn tree(&self, columns: usize, rows: usize) -> Vec<(String, bool)> {
        let (snapshot, selected) = (self.snapshot(), self.selected());
        let indent = (columns.saturating_sub(24) / 2).max(2);
        let line = |node| (snapshot.line(node, columns >= 70, indent), node == selected);
        snapshot.around(selected, rows).into_iter().map(line).collect()
    }

    /// The whole tree from the top down, if it fits and nothing is folded.
    #[cfg(feature = "cli")]
    pub(crate) fn sketch(&self, style: Style, room: [usize; 2]) -> Option<Vec<String>> {
        let (snapshot, current) = (self.snapshot(), self.selected());
        let (trace, pace) = (current.trace(), snapshot.replay.pace());
        let sketch =
            Sketch { trace, pace, step: self.walk.step, current, is_asked: false, style, room };
        snapshot.folded.is_empty().then(|| sketch.lines())?
    }

    /// The selected state, with the working of its estimate.
    pub fn state(&self) -> StatePane {
        let node = self.selected();
        let (view, position) = (node.view(), node.position());
        let mut pane = StatePane {
            title: format!(
                "{} {}, {}",
                report::state().get(self.lang),
                node.id(),
                node.seat().localize(self.lang)
            ),
            board: [
                vec![board_lines(&view, node.new_mark(&view))],
                position.extra().pattern.iter().flat_map(crate::game::Pattern::lines).collect(),
            ]
            .concat()
            .join("\n"),
            terms: Vec::new(),
            total: None,
        };
        if let (Some(working), None) = (position.game().working(), position.game().outcome()) {
            let zeros = working.terms.iter().map(|term| term.value == Score::ZERO);
            pane.terms = terms(&working, &view).into_iter().zip(zeros).collect();
            pane.total = Some(match position.game().estimate() {
                Ok(estimate) => format!("{} = {}", working.sum, estimate.typeset()),
                Err(_) => working.sum,
            });
        }
        pane
    }

    /// The states down to the selected one. The deepest matter most, so a long path loses its top.
    pub fn path(&self, rows: usize) -> Vec<String> {
        let snapshot = self.snapshot();
        let mut lines = Vec::new();
        for node in self.selected().lineage().take(rows) {
            let role = TextStyle::of(node.seat()).on(&node.seat().localize(self.lang));
            let mut parts =
                vec![format!("#{}", node.id()), role, snapshot.value(node), snapshot.limits(node)];
            parts.retain(|part| !part.is_empty());
            lines.push(parts.join(" "));
        }
        lines.reverse();
        lines
    }
}
