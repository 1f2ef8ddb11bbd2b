//! What each action does to the memory.

use super::action::{Action, Screen};
use super::memory::Memory;
use super::{Engine, compare, explore, navigation, notice, practise, settings, source};
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::messages::Lang;

pub(super) fn act(engine: &mut Engine, memory: &mut Memory, action: Action) {
    let before = memory.link.clone();
    memory.remark = None;
    if let Err(error) = apply(engine, memory, action) {
        memory.remark = Some(notice::in_words(&error, memory.lang()));
    }
    if memory.link != before {
        memory.halt = None;
    }
}

fn apply(engine: &mut Engine, memory: &mut Memory, action: Action) -> Result<(), Error> {
    let form = memory.form();
    match action {
        Action::Open { link, languages } => navigation::open(engine, memory, &link, &languages),
        Action::Go { screen } => navigation::go(engine, memory, screen),
        Action::Choose { text } => navigation::choose(memory, &text)?,
        Action::Language => {
            memory.language = other_language(memory.lang()).to_string();
            memory.link = form.without(&["lang"]).to_string();
        }
        Action::Undo => restore(memory, |memory| (&mut memory.undo, &mut memory.redo)),
        Action::Redo => restore(memory, |memory| (&mut memory.redo, &mut memory.undo)),
        Action::Halted { halt } => {
            // If even the last good picture did not end, it is not tried again.
            if memory.halt.replace(halt).is_some() || memory.good == memory.link {
                memory.good.clear();
            }
        }
        Action::Retry => memory.halt = None,

        Action::Set { name, text } => memory.change(settings::set(form, &name, &text), Some(&name)),
        Action::Flip { name } if form.has(&name) => memory.change(form.without(&[&name]), None),
        Action::Flip { name } => memory.change(form.with(&name, ""), None),
        Action::Prune { is_on } => memory.change(settings::prune(form, is_on), None),
        Action::Adopt { flags } => {
            // Under other conventions, the same seed might give another tree.
            let work = memory.work();
            let search = practise::exercise(engine, memory)?.search.clone();
            let written_out = navigation::as_exercise(search).with_all("lang", form.all("lang"));
            memory.change(settings::adopt(written_out, &flags), None);
            memory.keep_work(work);
        }
        Action::Source { text } => {
            memory.change(source::with_text(form, &text)?, Some(source::ID));
            memory.selected = None;
        }
        Action::File { bytes } => memory.visit(source::with_file(form, &bytes)?),
        Action::Cell { cell } => {
            memory.change(source::with_cell(form, cell, &engine.browser(memory)), None);
            memory.selected = None;
        }
        Action::Evaluation { place, text } => compare::change(memory, place, text),

        Action::Tap { path, is_edge } if memory.screen() == Screen::Practise => {
            practise::tap(engine, memory, path, is_edge)?;
        }
        Action::Tap { path, .. } => memory.select(path),
        Action::Step { at } => explore::step(memory, at),
        Action::Edit { edit, text } => explore::edit(engine, memory, edit, &text)?,
        Action::Restart => explore::restart(engine, memory)?,

        Action::Another { level } => practise::another(engine, memory, level),
        Action::Guide { is_on } => {
            memory.is_guided = is_on;
            memory.select(None);
        }
        Action::Answer { part, text } => practise::answer(engine, memory, part, &text)?,
    }
    Ok(())
}

pub(super) fn other_language(lang: Lang) -> Lang {
    Lang::ALL[(lang as usize + 1) % Lang::ALL.len()]
}

/// Takes the last link of one list, and puts the present one on the other.
fn restore(memory: &mut Memory, lists: fn(&mut Memory) -> (&mut Vec<String>, &mut Vec<String>)) {
    let present = memory.link.clone();
    let (from, to) = lists(memory);
    if let Some(link) = from.pop() {
        to.push(present);
        memory.link = link;
        memory.select(None);
    }
}
