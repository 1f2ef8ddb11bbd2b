//! A search as the viewer steps through it.

use serde_json::{Value, json};

use super::stage::Stage;
use super::table::table;
use crate::base::error::{Error, ErrorKind};
use crate::base::messages::{monte_carlo, narration as say, picture};
use crate::search::trace::{Replay, Step, Trace};
use crate::show::Options;
use crate::show::diagram::Diagram;

/// The most nodes that the viewer draws.
pub(crate) const MOST_NODES: usize = 3000;
/// Each iteration of a Monte Carlo search redraws many nodes.
const MOST_TRIALS: usize = 500;

pub(crate) struct Lesson {
    pub(crate) stage: Stage,
    /// The steps that are about a node of the picture. `Steps` in `viewer/stepper.js` is its type.
    pub(crate) steps: Value,
    pub(crate) table: String,
}

impl Lesson {
    /// What a lesson draws, or a refusal if that is too much.
    pub(crate) fn diagram<'a>(
        trace: &'a Trace,
        options: &'a Options,
    ) -> Result<Diagram<'a>, Error> {
        Diagram::new(trace, options, "HTML", MOST_NODES).map_err(|error| match error.kind() {
            ErrorKind::Limit => error.hint(picture::fewer_steps()),
            _ => error,
        })
    }

    pub(crate) fn new(diagram: &mut Diagram) -> Result<Lesson, Error> {
        if diagram.trace().trials().is_some_and(|trials| trials.list().len() > MOST_TRIALS) {
            return Err(Error::limit(monte_carlo::too_many_steps(MOST_TRIALS)));
        }
        let replay = Replay::at_pace(diagram.trace(), diagram.drawing.pace);
        let steps = steps(diagram, &replay);
        let table = table(diagram, &replay);
        diagram.replay = Some(replay);
        let stage = Stage::new(diagram, |place| {
            let moments = diagram.moments(place).into_iter();
            moments.map(|step| (step, diagram.look(place, Some(step)))).collect()
        });
        Ok(Lesson { stage, steps, table })
    }
}

fn steps(diagram: &Diagram, replay: &Replay) -> Value {
    let entry = |(number, place): (usize, usize)| {
        let is_cut = matches!(replay.step(diagram.trace(), number), Step::Cut(_));
        json!([number, place, is_cut, diagram.story(replay, number).get(diagram.lang)])
    };
    let list: Vec<_> = diagram.steps(replay).into_iter().map(entry).collect();
    json!({ "count": say::step_of("%", replay.last()).get(diagram.lang), "list": list })
}
