//! `plytree compare`.

use super::{Exit, GameCommand, lists, testbed};
use crate::app::request::{self, GameOptions, Reader, range};
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::limits::MAX_LEVELS;
use crate::base::messages::{Text, comparison as say, printable};
use crate::game::eval::{Formula, NAMED, Parameter, split_heading};
use crate::lab::chart::{WIDTH, chart};
use crate::lab::players::Playable;
use crate::lab::plot::Plot;
use crate::lab::reports::comparison;
use crate::lab::{Comparison, Plan, Testbed, move_results};
use crate::show::render::{Content, Format, Illustration};

pub(crate) const REPORT_DEPTH: &str = "2";
const CHART_DEPTHS: &str = "1-6";
const SAMPLE_CHART_DEPTHS: &str = "1-4";

impl GameCommand for request::Compare {
    fn game(&self) -> &GameOptions {
        &self.game
    }

    fn run<G: Playable>(
        &self,
        game: &G,
        state: &G::State,
        format: Format,
        context: &Context,
    ) -> Result<Exit, Error> {
        let comparer = Comparer::new(game, state, self, context)?;
        let testbed = testbed::for_comparing(game, self, context)?;
        if Format::REPORTS.contains(&format) {
            let measured = comparer.measure(testbed.as_ref(), REPORT_DEPTH, self.disagree)?;
            let truth =
                context.with_progress(|| move_results(game, state, &comparer.reader.watch))?;
            let (report, document) =
                comparison::describe(&measured, truth.as_deref(), self.disagree, context.lang());
            context.report(format, report, document, "results")?;
        } else {
            draw(comparer.plot(testbed.as_ref())?, format, context)?;
        }
        Ok(Exit::Done)
    }
}

pub(super) fn draw(plot: Plot, format: Format, context: &Context) -> Result<(), Error> {
    let picture = chart(&plot, WIDTH, context.lang());
    let words = Text::join(plot.panels[0].series.iter().map(|series| &series.label), "");
    let content = Content::Picture(Illustration { picture, title: plot.title, words });
    context.show(content, format, &context.options())
}

/// Reads a depth or a range of them, in which `full` is the `longest` game.
pub(super) fn depths(text: &str, longest: usize) -> Result<Vec<u32>, Error> {
    let depths = range("--depth", &text.replace("full", &longest.to_string()))?;
    if *depths.start() < 1 || *depths.end() > MAX_LEVELS as i64 {
        return Err(Error::input(say::deepest(MAX_LEVELS)));
    }
    Ok(depths.map(|depth| depth as u32).collect())
}

/// The named evaluations that a game has.
pub(crate) fn named<G: Playable>(game: &G) -> Vec<&'static str> {
    NAMED.into_iter().chain(["evaluate"]).filter(|name| game.formula(name).is_ok()).collect()
}

/// An evaluation with each combination of the parameters that it uses. Whatever stands before `=`
/// is its label, `Eval(s)` too.
pub(crate) fn variants<G: Playable>(
    text: &str,
    game: &G,
    combinations: &[Vec<Parameter>],
    reader: &Reader,
) -> Result<Vec<Formula>, Error> {
    let (label, rest) = split_heading(text).unwrap_or((text, text));
    let mut variants: Vec<Formula> = Vec::new();
    for parameters in combinations {
        let formula = reader.evaluation(rest, game, parameters)?.named(label);
        if variants.iter().all(|other| other.parameters() != formula.parameters()) {
            variants.push(formula);
        }
    }
    Ok(variants)
}

/// A request whose evaluations have been read.
pub(crate) struct Comparer<'a, G: Playable> {
    game: &'a G,
    state: &'a G::State,
    args: &'a request::Compare,
    context: &'a Context<'a>,
    reader: Reader<'a>,
    formulas: Vec<Formula>,
    /// The entries that could not be read.
    failures: Vec<(String, Error)>,
    /// The first parameter, against which a chart is drawn.
    parameter: Option<String>,
}

impl<'a, G: Playable> Comparer<'a, G> {
    pub(crate) fn new(
        game: &'a G,
        state: &'a G::State,
        args: &'a request::Compare,
        context: &'a Context,
    ) -> Result<Self, Error> {
        game.check_choice(state)?;
        let mut reader = args.players.reader(&args.game, context)?;
        let combinations = args.combinations()?;
        let mut texts = args.eval.clone();
        if let Some(path) = &args.entries {
            texts.extend(lists::entries(path, &args.game, args.allow_exec, context)?);
            reader = reader.with_clock();
        } else if texts.is_empty() {
            texts.extend(named(game).into_iter().map(str::to_owned));
        }
        let mut formulas = Vec::new();
        let mut failures = Vec::new();
        for text in &texts {
            match variants(text, game, &combinations, &reader) {
                Ok(variants) => formulas.extend(variants),
                Err(error) if args.entries.is_none() => return Err(error),
                Err(error) => failures
                    .push((printable(split_heading(text).map_or(text, |pair| pair.0)), error)),
            }
        }
        for Parameter { name, .. } in &combinations[0] {
            if !formulas.iter().flat_map(Formula::parameters).any(|used| used.name == *name)
                && !formulas.is_empty()
            {
                return Err(Error::input(say::unused_parameter(name))
                    .hint(say::use_parameter(name))
                    .within("--vary"));
            }
        }
        let parameter = combinations[0].first().map(|parameter| parameter.name.clone());
        let comparer =
            Comparer { game, state, args, context, reader, formulas, failures, parameter };
        comparer.depths(REPORT_DEPTH)?;
        Ok(comparer)
    }

    fn depths(&self, default: &str) -> Result<Vec<u32>, Error> {
        let longest = self.game.longest_game(self.state).unwrap_or(MAX_LEVELS);
        depths(self.args.depth.as_deref().unwrap_or(default), longest)
    }

    /// An evaluation that fails is an error, unless there is a file of entries and others work.
    pub(crate) fn measure<'b>(
        &'b self,
        testbed: Option<&'b Testbed<G>>,
        default_depth: &str,
        wants_disagreements: bool,
    ) -> Result<Comparison<'b, G>, Error> {
        let game = self.game;
        let state = self.state;
        let watch = &self.reader.watch;
        let plan = Plan {
            game,
            state,
            testbed,
            depths: self.depths(default_depth)?,
            wants_disagreements,
            watch,
        };
        let mut measured = self.context.with_progress(|| Comparison::new(plan, &self.formulas))?;
        measured.failures.splice(0..0, self.failures.clone());
        for (label, error) in &measured.failures {
            if self.args.entries.is_none() || measured.contenders.is_empty() {
                return Err(error.clone());
            }
            self.context.warn_of(label, error);
        }
        Ok(measured)
    }

    pub(crate) fn plot(&self, testbed: Option<&Testbed<G>>) -> Result<Plot, Error> {
        let default_depth = match testbed {
            None => return Err(Error::limit(say::chart_needs_errors())),
            Some(_) if self.parameter.is_some() => REPORT_DEPTH,
            Some(testbed) if testbed.is_sample() => SAMPLE_CHART_DEPTHS,
            Some(_) => CHART_DEPTHS,
        };
        Plot::new(&self.measure(testbed, default_depth, false)?, self.parameter.as_deref())
    }
}
