//! Puts the scene together from the screen that is open.

use super::action::{Action, Manner, Screen};
use super::memory::Memory;
use super::scene::Scene;
use super::widget::{Field, Tone, Widget, Writer};
use super::{Engine, compare, entering, explore, files, glossary, practise, report};
use crate::base::keywords::Keyword;
use crate::base::messages::{Lang, language, narration, page as say, viewer};
use crate::show::render::html::markup;
use serde_json::{Value, json};

pub(super) fn compose(engine: &mut Engine, memory: &mut Memory) -> Scene {
    let (lang, screen) = (memory.lang(), memory.screen());
    let write = Writer(lang);
    let tabs = [
        (Screen::Explore, say::explore()),
        (Screen::Practise, say::practise()),
        (Screen::Compare, say::compare()),
    ];
    let tab = |(tab, label)| write.button(label, Action::Go { screen: tab }).pressed(tab == screen);
    let mut scene = Scene {
        lang: lang.to_string(),
        screen,
        title: String::new(),
        tabs: if memory.homework.is_some() { Vec::new() } else { tabs.map(tab).into() },
        language: languages(write),
        visit: memory.visits,
        side: Vec::new(),
        picture: None,
        is_stale: false,
        step: None,
        ring: None,
        bar: Vec::new(),
        main: Vec::new(),
        detail: Vec::new(),
        downloads: Vec::new(),
        command: String::new(),
        homework: None,
    };
    let has_result = match screen {
        Screen::Explore => explore::show(engine, memory, &mut scene),
        Screen::Practise => practise::show(engine, memory, &mut scene),
        Screen::Compare => compare::show(engine, memory, &mut scene),
        Screen::Enter => {
            entering::show(memory, &mut scene);
            false
        }
        Screen::Report => report::show(engine, memory, &mut scene),
    };
    scene.side.extend(glossary::of(&scene, write));
    if memory.homework.is_none() {
        scene.command = files::command(engine, memory);
        scene.downloads =
            if has_result { files::offered(&memory.form(), lang) } else { Vec::new() };
    }
    if memory.homework != Some(Manner::Guided) {
        let history = &memory.history;
        scene
            .bar
            .push(write.button(say::undo(), Action::Undo).icon("undo").only_if(history.can_undo()));
        scene.bar.extend(
            history.can_redo().then(|| write.button(say::redo(), Action::Redo).icon("redo")),
        );
    }
    if let Some(remark) = &memory.remark {
        scene.main.insert(0, write.paragraph(Tone::Strong, remark));
    }
    scene
}

/// Each language goes by its own name.
fn languages(write: Writer) -> Widget {
    let choices = Lang::ALL
        .iter()
        .map(|&lang| (lang.to_string(), Writer(lang).say(language::name())))
        .collect();
    let field = Field::new(
        write.say(say::language()),
        &write.0.to_string(),
        Action::Language { text: String::new() },
    );
    Widget::Select { field, choices }
}

/// What the script says of itself, and the viewer's markup.
pub(super) fn words(lang: Lang) -> Value {
    let say = |text| Writer(lang).say(text);
    json!({
        "working": say(say::working()),
        "progress": say(say::progress("%")),
        "stop": say(say::stop()),
        "takeAway": say(say::take_away()),
        "close": say(say::close()),
        "download": say(say::download()),
        "copyLink": say(say::copy_link()),
        "copyCommand": say(say::copy_command()),
        "savePage": say(say::save_page()),
        "aboutPage": say(say::about_page()),
        "saveHomework": say(say::save_homework()),
        "aboutHomework": say(say::about_homework()),
        "forget": say(say::forget()),
        "askForget": say(say::ask_forget()),
        "copied": say(viewer::copied()),
        "copyThis": say(viewer::copy_this()),
        "tooLarge": say(say::too_large_for_png()),
        "theme": say(say::theme()),
        "states": say(narration::states()),
        "result": say(say::result()),
        "detail": say(say::detail()),
        "stage": markup::stage("", lang),
        "stepper": markup::stepper(lang),
    })
}
