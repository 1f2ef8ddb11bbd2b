//! `plytree when`, and `plytree check --when`.

use super::Exit;
use crate::app::request::{self, SearchOptions};
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::messages::{Text, unknowns as say};
use crate::course::unknowns::picture::number_line;
use crate::course::unknowns::{
    Answer, Facts, Puzzle, WrittenFacts, compare_claim, report, too_many_cases,
};
use crate::show::render::{Content, Format, Illustration};

/// A puzzle, its facts, and all that follows from them.
pub(crate) struct Solved {
    pub(crate) puzzle: Puzzle,
    pub(crate) facts: Facts,
    pub(crate) answer: Answer,
}

pub(crate) fn puzzle(search: &SearchOptions, context: &Context) -> Result<Puzzle, Error> {
    let (position, settings) = search.about_unknowns().resolve(context)?;
    Puzzle::new(&position, &settings)
}

pub(crate) fn solve(
    search: &SearchOptions,
    written: &WrittenFacts,
    context: &Context,
) -> Result<Solved, Error> {
    let puzzle = puzzle(search, context)?;
    let facts = Facts::read(&puzzle, written)?;
    let answer = context.with_progress(|| Answer::new(&puzzle, &facts))?;
    Ok(Solved { puzzle, facts, answer })
}

impl request::When {
    pub(crate) fn written(&self) -> WrittenFacts {
        self.facts.with([&self.value, &self.played, &self.pruned])
    }
}

pub(super) fn run(args: &request::When, format: Format, context: &Context) -> Result<Exit, Error> {
    if args.blank {
        let puzzle = puzzle(&args.search, context)?;
        let mut options = context.options();
        options.drawing.blank = true;
        context.show(Content::Tree(&puzzle.posed), format, &options)?;
        return Ok(Exit::Done);
    }
    let Solved { puzzle, facts, answer } = solve(&args.search, &args.written(), context)?;
    if Format::REPORTS.contains(&format) {
        let (report, mut document) = report::describe(&puzzle, &facts, &answer, context.lang());
        if let Some(ranges) = answer.ranges.as_ref().filter(|_| format.is_rows()) {
            document = document.put("cases", report::range_rows(&puzzle, ranges));
        }
        context.report(format, report, document, "cases")?;
    } else {
        let line = report::number_line(&puzzle, &facts, &answer);
        let picture = number_line(&line, context.options().drawing.theme, context.lang())?;
        let words = Text::join(line.bars.iter().flat_map(|bar| [&bar.title, &bar.detail]), "");
        let content = Content::Picture(Illustration { picture, title: line.title, words });
        context.show(content, format, &context.options())?;
    }
    Ok(if answer.is_impossible() { Exit::Negative } else { Exit::Done })
}

pub(super) fn check(
    args: &request::Check,
    claim: &str,
    format: Format,
    context: &Context,
) -> Result<Exit, Error> {
    let written = args.facts.with([&args.value, &args.played, &args.pruned]);
    let Solved { puzzle, facts, answer } = solve(&args.search, &written, context)?;
    if !facts.are_given() {
        return Err(Error::input(say::needs_facts(Text::flag("--when"))));
    }
    let right = answer.ranges.ok_or_else(too_many_cases)?;
    let differences =
        compare_claim(&puzzle, &facts, &right, claim).map_err(|error| error.within("--when"))?;
    let (report, document) = report::grade(&puzzle, &facts, &right, &differences, context.lang());
    context.report(format, report, document, "mistakes")?;
    Ok(if differences.is_empty() { Exit::Done } else { Exit::Negative })
}
