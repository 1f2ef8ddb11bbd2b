//! A comparison's errors against its depths, or against a parameter, with a line per evaluation.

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
    pub(crate) series: Vec<Series>,
    /// What the marks mean.
    pub(crate) key: Text,
}

pub(crate) struct Series {
    pub(crate) label: Text,
    pub(crate) marks: Vec<Mark>,
}

pub(crate) struct Mark {
    pub(crate) column: usize,
    pub(crate) errors: usize,
    pub(crate) is_filled: bool,
    /// A sample's 95% interval, as numbers of errors.
    pub(crate) interval: Option<[f64; 2]>,
}

impl Plot {
    /// Against `parameter` if there is one, and otherwise against depth.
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

        let mut series: Vec<Series> = Vec::new();
        for contender in contenders {
            let Some(record) = &contender.record else { continue };
            let interval =
                share_interval(record.errors, positions).map(|share| share * positions as f64);
            let mark = |column| Mark {
                column,
                errors: record.errors,
                is_filled: record.is_unbeatable == Some(true),
                interval: testbed.is_sample().then_some(interval),
            };
            // An evaluation without the parameter is the same in every column.
            let own = column_of(contender);
            let places = (0..columns.len())
                .filter(|&place| own.as_ref().is_none_or(|own| *own == columns[place]));
            let label = series_label(contender, parameter);
            let marks = Vec::from_iter(places.map(mark));
            let has_room = |one: &Series| {
                one.marks.iter().all(|old| marks.iter().all(|new| new.column != old.column))
            };
            match series.iter_mut().find(|one| one.label == label && has_room(one)) {
                Some(one) => one.marks.extend(marks),
                None => series.push(Series { label, marks }),
            }
        }
        for one in &mut series {
            one.marks.sort_by_key(|mark| mark.column);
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
            series,
            key: if testbed.is_sample() { say::bar_key() } else { say::chart_key() },
        })
    }
}

fn series_label(contender: &Contender, parameter: Option<&str>) -> Text {
    let Some(name) = parameter else { return Text::plain(&contender.label) };
    match settings(contender.parameters.iter().filter(|one| one.name != name)) {
        others if others.is_empty() => say::at_depth(&contender.label, contender.depth),
        others => say::at_depth(format!("{} ({others})", contender.label), contender.depth),
    }
}
