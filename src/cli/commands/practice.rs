//! `plytree practice`.

use rustc_hash::FxHashSet;

use super::search;
use crate::cli::Verdict;
use crate::cli::args::{GenerationArgs, SearchArgs, Tidy};
use crate::cli::context::Context;
use crate::cli::dialogue::Dialogue;
use crate::error::Error;
use crate::exercise::{Kind, Question, questions};
use crate::messages::{Text, exercise as say, narration};
use crate::present::reports::practice;
use crate::present::snapshot::Snapshot;
use crate::present::{Ink, board_lines, phrases, stems};
use crate::render::Format;
use crate::trace::Replay;

/// The most lines of the tree that are shown with a question.
const TREE_LINES: usize = 16;
/// The most nodes of an explicit tree that is shown whole at the start.
const WHOLE_TREE_LINES: usize = 130;

#[derive(clap::Args)]
#[command(tidied())]
#[command(after_help = "\
Without an exercise, one is generated. Answers may be piped in, one to a line.
Formats of the closing score: table, markdown, csv, json

Examples:
  plytree practice
  plytree practice --example galo
  plytree practice --example aima --algorithm alphabeta")]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    generation: GenerationArgs,
}

pub(in crate::cli) fn run(args: &Args, context: &Context) -> Result<Verdict, Error> {
    let format = context.format(&Format::REPORTS)?;
    let trace = match args.generation.exercises(&args.search, context)? {
        Some(mut exercises) => exercises.next(context)?.1,
        None => args
            .search
            .resolve(context)
            .and_then(|(position, settings)| search::record(&position, &settings, context))?,
    };
    let (replay, position, mut dialogue) =
        (Replay::new(&trace), trace.root().position(), Dialogue::new(context, format));
    dialogue.say(narration::start(
        phrases::heading(&position),
        phrases::conventions(&position, trace.rules()),
    ))?;
    if let Some(tree) = stems::question(&trace, dialogue.style.lang, WHOLE_TREE_LINES)? {
        let style = dialogue.style;
        style.line(dialogue.out(), &tree)?;
    }
    dialogue.say(say::practice_intro())?;
    let (questions, mut results) = (questions(&trace, &replay), Vec::new());
    for question in &questions {
        show_tree(&mut dialogue, &replay, question)?;
        match pose(&mut dialogue, question)? {
            Reply::Right(attempt) => results.push((question.kind, Some(attempt))),
            Reply::Wrong => results.push((question.kind, None)),
            Reply::Quit => break,
        }
    }
    writeln!(dialogue.out())?;
    let (report, document) =
        practice::describe(&trace, &results, questions.len() - results.len(), context.lang());
    context.report(format, report, document, "results")?;
    Ok(Verdict::Done)
}

fn show_tree(dialogue: &mut Dialogue, replay: &Replay, question: &Question) -> Result<(), Error> {
    let (style, node) = (dialogue.style, question.step.subject());
    let snapshot = Snapshot {
        replay,
        step: question.shown,
        folded: &FxHashSet::default(),
        withheld: (question.kind == Kind::Value).then(|| node.id()),
        lang: style.lang,
    };
    let seen =
        node.lineage().find(|above| replay.generated(*above) <= question.shown).unwrap_or(node);
    let mut text: String = snapshot
        .around(seen, TREE_LINES)
        .into_iter()
        .map(|line| format!("\n  {}", snapshot.line(line, true, 16)))
        .collect();
    if let Some(parent) = node.parent().filter(|_| seen != node) {
        let played = node.move_name().unwrap_or_default();
        let next = if node.trace().is_explicit_tree() {
            say::next_node(node.title(), parent.title())
        } else {
            say::next_state(node.title(), parent.title(), played)
        };
        text += &format!("\n{}", next.get(style.lang));
    }
    if question.kind == Kind::Score {
        let view = node.view();
        text += &format!("\n{}", board_lines(&view, node.new_mark(&view)));
    }
    Ok(style.line(dialogue.out(), &text)?)
}

enum Reply {
    /// Right at this attempt.
    Right(u8),
    Wrong,
    Quit,
}

/// A wrong answer gets a hint, and a second the explanation. One that cannot be read is asked again.
fn pose(dialogue: &mut Dialogue, question: &Question) -> Result<Reply, Error> {
    let (lang, mut attempt) = (dialogue.style.lang, 1);
    dialogue.say(Ink::Strong.on(practice::wording(question).get(lang)))?;
    while let Some(answer) = dialogue.ask(">")? {
        match (answer.as_str(), question.accepts(&answer)) {
            ("q", _) => break,
            (_, Ok(true)) => {
                dialogue.say(Ink::Good.on(say::right_answer().get(lang)))?;
                return Ok(Reply::Right(attempt));
            }
            (answer, verdict) if answer == "?" || (verdict.is_ok() && attempt > 1) => {
                dialogue.say(practice::solution(question))?;
                return Ok(Reply::Wrong);
            }
            (_, Ok(false)) => {
                attempt += 1;
                dialogue.say(say::try_again(practice::hint(question)))?;
            }
            (_, Err(error)) => dialogue.say(Text::plain(error.describe(lang)))?,
        }
    }
    Ok(Reply::Quit)
}
