//! A comparison's tables, chart and boards, and what is kept so that typing stays quick.

use super::arguments;
use super::searches::{Counted, count};
use crate::app::commands::compare::{Comparer, REPORT_DEPTH};
use crate::app::commands::testbed;
use crate::app::request::{self, Job, Link};
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::messages::{Lang, comparison, page as say};
use crate::lab::chart::chart;
use crate::lab::players::Playable;
use crate::lab::plot::Plot;
use crate::lab::reports::comparison::describe;
use crate::lab::reports::contenders::full_label;
use crate::lab::reports::move_names;
use crate::lab::{Comparison, Disagreement, Testbed, move_results};
use crate::page::Outcome;
use crate::page::cache::Cache;
use crate::page::fields::POSITION;
use crate::page::widget::{self, Cell, Shape, Tone, Widget, Writer};
use crate::show::render::picture::board::board;
use crate::show::{TextStyle, phrases};
use crate::solve::Solution;
use std::cell::OnceCell;

/// The options that say which positions errors are counted in.
const OF_TESTBED: [&str; 6] = ["game", "example", "misere", "sample", "seed", "positions"];

/// A board with more contenders under it than this would be lost among them.
const MOST_ON_CARD: usize = 30;

/// A comparison, as it is shown.
pub(super) struct Compared {
    pub(super) title: String,
    pub(super) errors: Vec<Widget>,
    /// The value of each move from the position.
    pub(super) moves: Vec<Widget>,
    pub(super) disagreements: Vec<Widget>,
    /// Whether errors were counted.
    pub(super) has_errors: bool,
}

pub(super) struct Chart(pub(super) Plot);

impl Chart {
    pub(super) fn svg(&self, width: f64, lang: Lang) -> String {
        chart(&self.0, width, lang).svg
    }
}

#[derive(Default)]
pub(in crate::page) struct Results {
    comparisons: Cache<Compared>,
    charts: Cache<Chart>,
    searches: Cache<Counted>,
    benches: Cache<Box<dyn AnyBench>>,
    /// The solver's results for the moves, which no evaluation changes.
    truths: Truths,
}

type Truths = Cache<Option<Vec<Solution>>>;

impl Results {
    pub(super) fn of(&mut self, link: &Link, context: &Context) -> Outcome<Compared> {
        self.comparisons.get(link, context.lang(), || {
            let args = arguments(link)?;
            bench(&mut self.benches, link, &args, context)?.compare(
                link,
                &args,
                &mut self.truths,
                context,
            )
        })
    }

    pub(super) fn searches(&mut self, link: &Link, context: &Context) -> Outcome<Counted> {
        self.searches.get(link, context.lang(), || count(link, context))
    }

    /// A chart against depth goes from 1 to the depth that is given.
    pub(super) fn chart(&mut self, link: &Link, context: &Context) -> Outcome<Chart> {
        let link = match link.get("depth").filter(|depth| depth.trim().parse::<u32>().is_ok()) {
            Some(depth) if !link.has("vary") => {
                link.clone().with("depth", format!("1-{}", depth.trim()))
            }
            _ => link.clone(),
        };
        let key = link.clone().only(&[&OF_TESTBED[..], &["eval", "vary", "depth"]].concat());
        self.charts.get(&key, context.lang(), || {
            let args = arguments(&link)?;
            bench(&mut self.benches, &link, &args, context)?.plot(&args, context)
        })
    }
}

/// A game, and the positions in which its errors are counted. Those are solved when first needed.
struct Bench<G: Playable> {
    game: G,
    testbed: OnceCell<Result<Option<Testbed<G>>, Error>>,
}

/// A [`Bench`] without the type of its game.
trait AnyBench {
    fn compare(
        &self,
        link: &Link,
        args: &request::Compare,
        truths: &mut Truths,
        context: &Context,
    ) -> Result<Compared, Error>;

    fn plot(&self, args: &request::Compare, context: &Context) -> Result<Chart, Error>;
}

fn bench(
    kept: &mut Cache<Box<dyn AnyBench>>,
    link: &Link,
    args: &request::Compare,
    context: &Context,
) -> Outcome<Box<dyn AnyBench>> {
    struct SetUp;
    impl Job for SetUp {
        type Output = Box<dyn AnyBench>;

        fn run<G: Playable>(self, game: G) -> Result<Box<dyn AnyBench>, Error> {
            Ok(Box::new(Bench { game, testbed: OnceCell::new() }))
        }
    }
    kept.get(&link.clone().only(&OF_TESTBED), context.lang(), || args.game.with_built_in(SetUp))
}

impl<G: Playable> Bench<G> {
    fn testbed(
        &self,
        args: &request::Compare,
        context: &Context,
    ) -> Result<Option<&Testbed<G>>, Error> {
        let testbed =
            self.testbed.get_or_init(|| testbed::for_comparing(&self.game, args, context));
        testbed.as_ref().map(Option::as_ref).map_err(Error::clone)
    }
}

impl<G: Playable> AnyBench for Bench<G> {
    fn compare(
        &self,
        link: &Link,
        args: &request::Compare,
        truths: &mut Truths,
        context: &Context,
    ) -> Result<Compared, Error> {
        let game = &self.game;
        let state = &args.game.read(game, context)?;
        let write = Writer(context.lang());
        let comparer = Comparer::new(game, state, args, context)?;
        let measured = comparer.measure(self.testbed(args, context)?, REPORT_DEPTH, true)?;
        let truth = truths.get(&link.clone().only(&POSITION), write.0, || {
            move_results(game, state, measured.plan.watch)
        })?;
        let mut errors =
            widget::of_report(&describe(&measured, truth.as_deref(), false, write.0).0);
        // The report's heading is the screen's title, and the values of the moves have a heading of their own.
        errors[0] = write.heading(say::errors());
        let second =
            errors.iter().skip(1).position(|widget| matches!(widget, Widget::Heading { .. }));
        let moves = second.map(|place| errors.split_off(place + 1)).unwrap_or_default();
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
        let title = write.say(phrases::heading_with_board(&game.shown(state)));
        Ok(Compared { title, errors, moves, disagreements, has_errors })
    }

    fn plot(&self, args: &request::Compare, context: &Context) -> Result<Chart, Error> {
        let state = args.game.read(&self.game, context)?;
        Ok(Chart(
            Comparer::new(&self.game, &state, args, context)?.plot(self.testbed(args, context)?)?,
        ))
    }
}

/// A position on which they differ, and what each plays there.
fn card<G: Playable>(
    game: &G,
    measured: &Comparison<G>,
    one: &Disagreement<G>,
    write: Writer,
) -> Widget {
    let view = game.view(&one.state);
    let names = |moves: &[usize]| move_names(game, &one.state, moves).join(" ");
    let mover = write.say(say::to_move(phrases::player(game.mover(&one.state), &view)));
    let position = match (view.grid(), game.on_board(&one.state)) {
        (Some(grid), Some((lines, _))) => Widget::Figure {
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
    Shape::Card.of([position, Widget::Facts { facts }])
}
