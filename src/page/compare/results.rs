//! A comparison's tables, chart and boards, and what is kept so that typing stays quick.

use std::any::Any;

use super::arguments;
use crate::app::commands::compare::{Comparer, REPORT_DEPTH};
use crate::app::commands::{testbed, with_game};
use crate::app::request::{self, Link};
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::messages::{comparison, page as say};
use crate::lab::chart::{Frame, chart};
use crate::lab::players::Playable;
use crate::lab::reports::comparison::{describe, full_label};
use crate::lab::reports::move_names;
use crate::lab::{Comparison, Disagreement, Testbed, move_results};
use crate::page::Outcome;
use crate::page::block::{self, Block, Cell, Shape, Tone, Writer};
use crate::page::cache::Cache;
use crate::page::fields::POSITION;
use crate::show::render::picture::board::board;
use crate::show::{TextStyle, phrases};
use crate::solve::Solution;

/// The options that say which positions errors are counted in.
const OF_TESTBED: [&str; 6] = ["game", "example", "misere", "sample", "seed", "positions"];

/// A board with more contenders under it than this would be lost among them.
const MOST_ON_CARD: usize = 30;

/// A comparison, as it is shown.
pub(super) struct Compared {
    pub(super) title: String,
    pub(super) tables: Vec<Block>,
    pub(super) disagreements: Vec<Block>,
    /// Whether errors were counted.
    pub(super) has_errors: bool,
}

#[derive(Default)]
pub(in crate::page) struct Results {
    comparisons: Cache<Compared>,
    charts: Cache<Vec<Block>>,
    solved: Solved,
}

/// The solver's work, which no evaluation changes.
#[derive(Default)]
struct Solved {
    /// Each is an `Option<Testbed<G>>`, for its link's game.
    testbeds: Cache<Box<dyn Any>>,
    truths: Cache<Option<Vec<Solution>>>,
}

impl Results {
    pub(super) fn of(&mut self, link: &Link, context: &Context) -> Outcome<Compared> {
        self.comparisons.get(link, context.lang(), || {
            let args = arguments(link)?;
            with_game!(args.game.read(context)?, |game, state| self.solved.compare(
                (game, state),
                link,
                &args,
                context
            ))
        })
    }

    /// A chart against depth has depths of its own.
    pub(super) fn chart(&mut self, link: &Link, context: &Context) -> Outcome<Vec<Block>> {
        let link = link.clone().without(if link.has("vary") { &[] } else { &["depth"] });
        let key = link.clone().only(&[&OF_TESTBED[..], &["eval", "vary", "depth"]].concat());
        self.charts.get(&key, context.lang(), || {
            let args = arguments(&link)?;
            with_game!(args.game.read(context)?, |game, state| self.solved.plot(
                (game, state),
                &link,
                &args,
                context
            ))
        })
    }
}

fn testbed_in<G: Playable>(kept: &dyn Any) -> Option<&Testbed<G>> {
    kept.downcast_ref::<Option<Testbed<G>>>()?.as_ref()
}

impl Solved {
    fn testbed<G: Playable>(
        &mut self,
        game: &G,
        link: &Link,
        args: &request::Compare,
        context: &Context,
    ) -> Outcome<Box<dyn Any>> {
        self.testbeds.get(&link.clone().only(&OF_TESTBED), context.lang(), || {
            Ok(Box::new(testbed::for_comparing(game, args, context)?))
        })
    }

    fn compare<G: Playable>(
        &mut self,
        (game, state): (&G, &G::State),
        link: &Link,
        args: &request::Compare,
        context: &Context,
    ) -> Result<Compared, Error> {
        let write = Writer(context.lang());
        let comparer = Comparer::new(game, state, args, context)?;
        let kept = self.testbed(game, link, args, context)?;
        let measured = comparer.measure(testbed_in(&**kept), REPORT_DEPTH, true)?;
        let truth = self.truths.get(&link.clone().only(&POSITION), write.0, || {
            move_results(game, state, measured.plan.watch)
        })?;
        let mut tables = block::of_report(&describe(&measured, truth.as_deref(), false, write.0).0);
        // The report's heading is the screen's title.
        tables[0] = write.heading(say::choices());
        let has_errors = measured.plan.testbed.is_some();
        let cards: Vec<_> =
            measured.disagreements().iter().map(|one| card(game, &measured, one, write)).collect();
        let disagreements = match cards.as_slice() {
            _ if !has_errors || !(2..=MOST_ON_CARD).contains(&measured.contenders.len()) => {
                Vec::new()
            }
            [] => vec![write.paragraph(Tone::Plain, comparison::all_agree())],
            _ => vec![write.heading(say::disagreements()), Shape::Grid.of(cards)],
        };
        let title = write.say(phrases::heading(&game.shown(state)));
        Ok(Compared { title, tables, disagreements, has_errors })
    }

    fn plot<G: Playable>(
        &mut self,
        (game, state): (&G, &G::State),
        link: &Link,
        args: &request::Compare,
        context: &Context,
    ) -> Result<Vec<Block>, Error> {
        let write = Writer(context.lang());
        let kept = self.testbed(game, link, args, context)?;
        let plot = Comparer::new(game, state, args, context)?.plot(testbed_in(&**kept))?;
        let svg = chart(&plot, Frame::NARROW, write.0).svg;
        Ok(vec![write.heading(&plot.title), Block::Figure { svg, caption: write.say(&plot.key) }])
    }
}

/// A position on which they differ, and what each plays there.
fn card<G: Playable>(
    game: &G,
    measured: &Comparison<G>,
    one: &Disagreement<G>,
    write: Writer,
) -> Block {
    let view = game.view(&one.state);
    let names = |moves: &[usize]| move_names(game, &one.state, moves).join(" ");
    let mover = write.say(say::to_move(phrases::player(game.mover(&one.state), &view)));
    let position = match (view.grid(), game.on_board(&one.state)) {
        (Some(grid), Some((lines, _))) => Block::Figure {
            svg: board(grid, lines.geometry().falling, &[], &view.to_string()),
            caption: mover,
        },
        _ => write.paragraph(Tone::Plain, format!("{view}: {mover}")),
    };
    let mut facts =
        vec![(write.say(comparison::right_moves()), Cell::new(&names(&one.right_moves)))];
    for (contender, moves) in measured.contenders.iter().zip(&one.choices) {
        let (ink, verdict) = if one.is_right(moves) {
            (TextStyle::Good, comparison::right())
        } else {
            (TextStyle::Bad, comparison::wrong())
        };
        let text = ink.on(&format!("{} ({})", names(moves), write.say(verdict)));
        facts.push((
            write.say(comparison::at_depth(full_label(contender), contender.depth)),
            Cell::new(&text),
        ));
    }
    Shape::Card.of([position, Block::Facts { facts }])
}
