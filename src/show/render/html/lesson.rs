//! A search as the viewer steps through it.

use serde_json::{Value, json};

use super::stage::Stage;
use super::table::table;
use crate::base::error::{Error, ErrorKind};
use crate::base::messages::{monte_carlo, narration as say, picture};
use crate::search::trace::{Replay, Step, Trace};
use crate::show::aside::Aside;
use crate::show::diagram::Diagram;
use crate::show::render::picture::{escape_xml, sidebar};
use crate::show::{Feature, Options, Rounds};

/// The most nodes that the viewer draws.
pub(crate) const MOST_NODES: usize = 3000;
/// Each iteration of a Monte Carlo search redraws many nodes.
const MOST_TRIALS: usize = 500;

/// The picture and the table are of the last round.
pub(crate) struct Lesson {
    pub(crate) stage: Stage,
    /// The steps that are about a node of the picture. `Steps` in `viewer/stepper.js` is its type.
    pub(crate) steps: Value,
    pub(crate) table: String,
}

impl Lesson {
    /// What a lesson draws, or a refusal if that is too much. Its sidebar is no part of the picture.
    pub(crate) fn diagram<'a>(
        trace: &'a Trace,
        options: &'a Options,
    ) -> Result<Diagram<'a>, Error> {
        let diagram =
            Diagram::new(trace, options, "HTML", MOST_NODES).map_err(|error| match error.kind() {
                ErrorKind::Limit => error.hint(picture::fewer_steps()),
                _ => error,
            });
        Ok(diagram?.without_sidebar())
    }

    pub(crate) fn new(trace: &Trace, options: &Options) -> Result<Lesson, Error> {
        if trace.trials().is_some_and(|trials| trials.list().len() > MOST_TRIALS) {
            return Err(Error::limit(monte_carlo::too_many_steps(MOST_TRIALS)));
        }
        let all = Rounds::new(trace, options)?;
        let mut list = Vec::new();
        let mut rounds = Vec::new();
        let mut last = None;
        for (trace, options) in all.each() {
            let mut diagram = Lesson::diagram(trace, options)?;
            let replay = options.replay(trace);
            let before = options.drawing.steps_before;
            list.extend(entries(&diagram, &replay));
            let count = before + replay.last();
            let table = table(&diagram, &replay);
            diagram.replay = Some(replay);
            let stage = Stage::new(&diagram, |place| {
                let moments = diagram.moments(place).into_iter();
                moments.map(|step| (step, diagram.look(place, Some(step)))).collect()
            });
            if all.each().len() > 1 {
                rounds.push(json!({ "before": before, "svg": stage.svg, "picture": stage.data, "table": table }));
            }
            last = Some((stage, table, count));
        }
        let (stage, table, count) = last.expect("a search has a round");
        let is_hidden = options.drawing.hidden.contains(&Feature::Code);
        let code = if is_hidden { Vec::new() } else { trace.presenter().code(trace).lines };
        let mut steps =
            json!({ "count": say::step_of("%", count).get(options.lang), "code": code });
        (steps["list"], steps["rounds"]) = (list.into(), rounds.into());
        Ok(Lesson { stage, steps, table })
    }
}

fn entries(diagram: &Diagram, replay: &Replay) -> Vec<Value> {
    let trace = diagram.trace();
    let code = trace.presenter().code(trace);
    let entry = |(number, place): (usize, usize)| {
        let step = replay.step(trace, number);
        let aside =
            trace.presenter().aside(step, diagram.lang).map(|aside| markup(&aside, diagram));
        json!([
            diagram.drawing.steps_before + number,
            place,
            matches!(step, Step::Cut(_)),
            diagram.story(replay, number).get(diagram.lang),
            code.line(step),
            diagram.variables(replay, number),
            aside.unwrap_or_default(),
        ])
    };
    diagram.steps(replay).into_iter().map(entry).collect()
}

fn markup(aside: &Aside, diagram: &Diagram) -> String {
    match aside {
        Aside::Playout { result, .. } => {
            sidebar::alone(aside, diagram.drawing.theme.palette(), result)
        }
        Aside::Table(table) => {
            let mut markup = String::from("<table>");
            for (row, line) in table.lines().iter().enumerate() {
                let tag = if row == 0 { "th" } else { "td" };
                markup += if line[0].ends_with('*') { "<tr class=\"current\">" } else { "<tr>" };
                markup
                    .extend(line.iter().map(|cell| format!("<{tag}>{}</{tag}>", escape_xml(cell))));
            }
            markup + "</table>"
        }
    }
}
