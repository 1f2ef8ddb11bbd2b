//! What each action does to the memory.

use super::action::{Action, Screen};
use super::memory::Memory;
use super::{Engine, compare, entering, explore, navigation, notice, practise, settings, source};
use crate::app::request::Link;
use crate::base::error::Error;

pub(super) fn act(engine: &mut Engine, memory: &mut Memory, action: Action) {
    if memory.homework.is_some() && !practise::is_allowed_in_homework(memory, &action) {
        return;
    }
    let before = memory.moment();
    let (is_undone, field) = (action.is_undone(), action.field());
    memory.remark = None;
    if let Err(error) = apply(engine, memory, action) {
        memory.remark = Some(notice::in_words(&error, memory.lang()));
    }
    if memory.link != before.link {
        memory.halt = None;
        memory.last_field = field.clone();
    }
    if is_undone && memory.moment() != before {
        memory.history.record(before, field);
    }
}

fn apply(engine: &mut Engine, memory: &mut Memory, action: Action) -> Result<(), Error> {
    let form = memory.form();
    match action {
        Action::Open { link, languages, window, homework } => {
            memory.window = window.unwrap_or(memory.window);
            memory.homework = homework;
            navigation::open(engine, memory, &link, &languages);
        }
        Action::Resize { window } => memory.window = window,
        Action::Recall { memory: other } => memory.recall(Memory::read(&other)),
        Action::Forget => memory.forget(),
        Action::Go { screen } => navigation::go(engine, memory, screen),
        Action::Choose { text } => navigation::choose(memory, &text)?,
        Action::Language { text } => {
            memory.language = text;
            memory.change(form.without(&["lang"]));
        }
        Action::Undo | Action::Redo => {
            let now = memory.moment();
            let history = &mut memory.history;
            let other =
                if matches!(action, Action::Undo) { history.undo(now) } else { history.redo(now) };
            if let Some(moment) = other {
                memory.return_to(moment);
            }
        }
        Action::Halted { halt } => {
            // If even the last good picture did not end, it is not tried again.
            if memory.halt.replace(halt).is_some() || memory.good == memory.link {
                memory.good.clear();
            }
        }
        Action::Retry => memory.halt = None,

        Action::Set { name, text } => {
            change_option(engine, memory, &name, |_, link| settings::set(link, &name, &text))
        }
        Action::Flip { name } => change_option(engine, memory, &name, |_, link| {
            if link.has(&name) { link.without(&[&name]) } else { link.with(&name, "") }
        }),
        Action::Prune { is_on } => {
            change_option(engine, memory, "algorithm", |memory, link| {
                settings::prune(link, is_on, &mut memory.put_aside)
            });
        }
        Action::Adopt { flags } => {
            change_option(engine, memory, "cut", |memory, link| {
                settings::adopt(link, &flags, &mut memory.put_aside)
            });
        }
        Action::Source { text } => {
            memory.change(source::with_text(form, &text)?);
            memory.selected = None;
        }
        Action::File { bytes } if practise::is_answers(&bytes) => {
            practise::open_answers(memory, &bytes)?
        }
        Action::File { .. } if memory.screen() == Screen::Practise => {
            return Err(practise::not_answers());
        }
        Action::File { bytes } => memory.visit(source::with_file(form, &bytes)?),
        Action::Cell { cell } => {
            memory.change(source::with_cell(form, cell, &engine.browser(memory)));
            memory.selected = None;
        }
        Action::Evaluation { place, text } => compare::change(memory, place, text),
        Action::Toggle { name, word } => compare::toggle(memory, &name, &word),
        Action::CompareSearches { is_on } => compare::switch(memory, is_on),
        Action::Key { key } => entering::press(memory, &key),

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
        Action::Name { text } => memory.student.name = text,
        Action::Number { text } => memory.student.number = text,
    }
    Ok(())
}

/// Changes an option of the link. In Practise, a convention changes neither the tree nor the answers.
fn change_option(
    engine: &mut Engine,
    memory: &mut Memory,
    name: &str,
    change: impl FnOnce(&mut Memory, Link) -> Link,
) {
    let mut form = memory.form();
    let keeps_tree = memory.screen() == Screen::Practise && settings::is_convention(name);
    let work = memory.work();
    // Under other conventions, the same seed might give another tree.
    if keeps_tree
        && form.has("seed")
        && let Ok(exercise) = practise::exercise(engine, memory)
    {
        form = navigation::as_exercise(exercise.search.clone()).with_all("lang", form.all("lang"));
    }
    let link = change(memory, form);
    memory.change(link);
    if keeps_tree && work.is_begun() {
        let own = memory.work();
        memory.keep_work(work.under_other_rules(own));
    }
}
