//! Puts the scene together from the screen that is open.

use super::action::{Action, Screen};
use super::memory::Memory;
use super::scene::Scene;
use super::widget::{Tone, Writer};
use super::{Engine, acting, compare, explore, files, practise, report};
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
        tabs: tabs.map(tab).into(),
        language: Writer(acting::other_language(lang)).button(language::name(), Action::Language),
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
    };
    let has_result = match screen {
        Screen::Explore => explore::show(engine, memory, &mut scene),
        Screen::Practise => practise::show(engine, memory, &mut scene),
        Screen::Compare => compare::show(engine, memory, &mut scene),
        Screen::Report => report::show(engine, memory, &mut scene),
    };
    scene.command = files::command(&memory.form());
    if has_result {
        scene.downloads = files::offered(&memory.form(), lang);
    }
    if let Some(remark) = &memory.remark {
        scene.main.insert(0, write.paragraph(Tone::Strong, remark));
    }
    if let Some(picture) = &mut scene.picture {
        picture.visit = memory.visits;
    }
    scene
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
