//! What a chart holds, and the chart of a comparison's errors.

use super::players::Playable;
use super::reports::contenders::settings;
use super::{Comparison, Contender, share_interval};
use crate::base::error::Error;
use crate::base::messages::{Text, amount, comparison as say, report};

pub(crate) struct Plot {
    pub(crate) title: Text,
    /// What runs along the bottom, and the label of each column.
    pub(crate) axis: Text,
    pub(crate) columns: Vec<String>,
    pub(crate) panels: Vec<Panel>,
    pub(crate) is_logarithmic: bool,
    /// What the marks mean.
    pub(crate) key: Text,
}

#[derive(Default)]
pub(crate) struct Panel {
    pub(crate) title: Option<Text>,
    pub(crate) series: Vec<Series>,
}

/// Series with one label look alike in every panel.
pub(crate) struct Series {
    pub(crate) label: Text,
    pub(crate) kind: Kind,
    pub(crate) marks: Vec<Mark>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// A mark in each column.
    Measured,
    /// A line through a parameter's values, of which the best is marked.
    Swept,
    /// One value, right across.
    Level,
    /// What theory says.
    Theory,
}

#[derive(Default)]
pub(crate) struct Mark {
    pub(crate) column: usize,
    pub(crate) value: f64,
    pub(crate) is_filled: bool,
    /// A sample's 95% interval.
    pub(crate) interval: Option<[f64; 2]>,
}

impl Plot {
    /// Errors against depth; or against `parameter`, with a panel for each depth.
    pub(crate) fn new<G: Playable>(
        comparison: &Comparison<G>,
        parameter: Option<&str>,
    ) -> Result<Plot, Error> {
        let Comparison { plan, contenders, .. } = comparison;
        let testbed = plan.testbed.ok_or_else(|| Error::limit(say::chart_needs_errors()))?;
        let positions = testbed.cases.len();
        let column_of = |contender: &Contender| match parameter {
            Some(name) => {
                Some(contender.parameters.iter().find(|one| one.name == name)?.value.clone())
            }
            None => Some(i64::from(contender.depth).into()),
        };
        let mut columns: Vec<_> = contenders.iter().filter_map(column_of).collect();
        columns.sort();
        columns.dedup();

        let mut panels = vec![Panel::default()];
        if parameter.is_some() {
            let panel = |depth| Panel { title: Some(say::depth_panel(depth)), series: Vec::new() };
            panels = plan.depths.iter().map(panel).collect();
        }
        for contender in contenders {
            let Some(record) = &contender.record else { continue };
            let column = column_of(contender).and_then(|own| columns.binary_search(&own).ok());
            let interval =
                share_interval(record.errors, positions).map(|share| share * positions as f64);
            let mark = Mark {
                column: column.unwrap_or(0),
                value: record.errors as f64,
                is_filled: record.is_unbeatable == Some(true),
                interval: testbed.is_sample().then_some(interval),
            };
            let kind = match (parameter, column) {
                (None, _) => Kind::Measured,
                (Some(_), Some(_)) => Kind::Swept,
                (Some(_), None) => Kind::Level,
            };
            let panel = plan
                .depths
                .iter()
                .position(|&depth| parameter.is_some() && depth == contender.depth);
            panels[panel.unwrap_or(0)].add(series_label(contender, parameter), kind, mark);
        }
        let among = if testbed.is_sample() {
            say::sample_of(amount::positions(positions))
        } else {
            amount::positions(positions)
        };
        Ok(Plot {
            title: parameter
                .map_or_else(|| say::chart_title(&among), |name| say::sweep_title(name, &among)),
            axis: parameter.map_or_else(report::depth, Text::plain),
            columns: columns.iter().map(|value| value.typeset()).collect(),
            panels,
            is_logarithmic: false,
            key: match (parameter.is_some(), testbed.is_sample()) {
                (true, true) => say::sweep_sample_key(),
                (true, false) => say::sweep_key(),
                (false, true) => say::bar_key(),
                (false, false) => say::chart_key(),
            },
        })
    }
}

impl Panel {
    /// Adds a mark to the series of its label. Two evaluations may have one label, and a series each.
    pub(crate) fn add(&mut self, label: Text, kind: Kind, mark: Mark) {
        let has_room = |one: &Series| one.marks.iter().all(|old| old.column != mark.column);
        match self.series.iter_mut().find(|one| one.label == label && has_room(one)) {
            Some(one) => {
                let place = one.marks.partition_point(|old| old.column < mark.column);
                one.marks.insert(place, mark);
            }
            None => self.series.push(Series { label, kind, marks: vec![mark] }),
        }
    }
}

fn series_label(contender: &Contender, parameter: Option<&str>) -> Text {
    let others =
        settings(contender.parameters.iter().filter(|one| Some(one.name.as_str()) != parameter));
    Text::plain(if others.is_empty() {
        contender.label.clone()
    } else {
        format!("{} ({others})", contender.label)
    })
}
