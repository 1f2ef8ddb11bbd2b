//! The positions in which errors are counted.

use std::path::Path;

use super::lists;
use crate::app::request::{self, Reader};
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::limits::Watch;
use crate::base::messages::{Count, comparison as say};
use crate::lab::players::Playable;
use crate::lab::{Sampling, Testbed, within_reach};

pub(crate) const SAMPLE: usize = 200;
pub(crate) const SEED: u64 = 1;
const MOST_SAMPLED: usize = 100_000;

/// What `compare` was asked to count errors in; by default the whole game, or a sample of a big one.
pub(crate) fn for_comparing<G: Playable>(
    game: &G,
    args: &request::Compare,
    context: &Context,
) -> Result<Option<Testbed<G>>, Error> {
    let reader = args.players.reader(&args.game, context)?;
    let (start, watch) = (game.start(), &reader.watch);
    let sampling = |count| Sampling { count, seed: args.seed.unwrap_or(SEED), mover: None };
    match (&args.positions, args.sample) {
        (Some(path), _) => listed(game, path, &reader, context).map(Some),
        (None, Some(0)) => Ok(None),
        (None, Some(count)) if count > MOST_SAMPLED => {
            Err(Error::limit(say::sample_too_large(Count::from(MOST_SAMPLED))).within("--sample"))
        }
        (None, Some(count)) => drawn(game, &start, sampling(count), watch, context).map(Some),
        (None, None) => {
            match within_reach(context.with_progress(|| Testbed::whole(game, &start, watch)))? {
                Some(whole) => Ok(Some(whole)),
                // A sample of a slow game takes minutes, and so must be asked for.
                None if G::COST > 1 => Ok(None),
                None => within_reach(drawn(game, &start, sampling(SAMPLE), watch, context)),
            }
        }
    }
}

/// A sample of at least one position.
pub(super) fn drawn<G: Playable>(
    game: &G,
    start: &G::State,
    sampling: Sampling,
    watch: &Watch,
    context: &Context,
) -> Result<Testbed<G>, Error> {
    let testbed = context.with_progress(|| sampling.draw(game, start, watch))?;
    match testbed.cases.len() {
        0 => return Err(Error::limit(say::no_sample())),
        found if found < sampling.count => {
            context.note(say::short_sample(Count::from(found), Count::from(sampling.count)))
        }
        _ => {}
    }
    Ok(testbed)
}

fn listed<G: Playable>(
    game: &G,
    path: &Path,
    reader: &Reader,
    context: &Context,
) -> Result<Testbed<G>, Error> {
    let text = context.read(path)?;
    let mut states = Vec::new();
    for (number, line) in lists::position_lines(&text) {
        let state = game
            .read_position(&game.start(), line, &reader.spelling)
            .and_then(|state| game.check_choice(&state).map(|()| state));
        states.push(state.map_err(|error| lists::in_line(error, number, context))?);
    }
    if states.is_empty() {
        return Err(Error::input(say::no_positions()).within(path.display()));
    }
    context.with_progress(|| Testbed::listed(game, states, &reader.watch))
}
