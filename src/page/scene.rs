//! All that is on the screen. `web/src/scene.ts` has the same types.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};

use super::action::{Action, Screen};
use super::block::{Block, Button, Tone, Writer};
use super::memory::Memory;
use super::{Engine, acting, compare, explore, files, practise, report};
use crate::base::messages::{Lang, language, narration, page as say, viewer};
use crate::search::trace::{Item, path_name};
use crate::show::diagram::Diagram;
use crate::show::render::html::markup;
use crate::show::render::html::stage::Stage;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Scene {
    lang: String,
    screen: Screen,
    pub(super) title: String,
    tabs: Vec<Button>,
    language: Button,
    /// What to search, and how.
    pub(super) side: Vec<Block>,
    pub(super) picture: Option<Picture>,
    /// Whether the picture is of an earlier link, since this one gives none.
    pub(super) is_stale: bool,
    /// The step that is shown, while the user is stepping.
    pub(super) step: Option<usize>,
    /// The place of the node that has a ring, and what the ring means.
    pub(super) ring: Option<(usize, Ring)>,
    /// The buttons above the picture.
    pub(super) bar: Vec<Button>,
    /// What goes with the picture, or stands in its place.
    pub(super) main: Vec<Block>,
    /// What is beside that, in place of the table of states.
    pub(super) detail: Vec<Block>,
    /// The files that can be had, each as its kind and its label.
    downloads: Vec<(&'static str, String)>,
    command: String,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Ring {
    /// The node that a question is about, which is kept legible as a step's is.
    Current,
    Picked,
    Wrong,
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Picture {
    /// The same key means the same content.
    pub(super) key: String,
    /// The zoom stays as it is while this does.
    pub(super) visit: u32,
    pub(super) content: Option<Box<RawValue>>,
}

impl Picture {
    /// `steps` and `table` are a lesson's, if the picture is.
    pub(super) fn new(
        diagram: &Diagram,
        stage: Stage,
        steps: Option<Value>,
        table: Option<String>,
    ) -> Picture {
        let name = |item: Item| {
            let label = [item.move_name().unwrap_or_default(), item.view().to_string()];
            let label = if label[0] == label[1] { label[1].clone() } else { label.join(" ") };
            say::node_at(label.trim(), item.seat(), item.ply()).get(diagram.lang).to_owned()
        };
        let items = || diagram.outline.items();
        let mut content = json!({
            "svg": stage.svg,
            "table": table,
            "paths": items().map(|item| path_name(&item.path())).collect::<Vec<_>>(),
            "names": items().map(name).collect::<Vec<_>>(),
        });
        (content["picture"], content["steps"]) = (stage.data, steps.unwrap_or_default());
        let content = to_raw_value(&content).ok();
        let mut hasher = DefaultHasher::new();
        content.as_deref().map(RawValue::get).hash(&mut hasher);
        Picture { key: hasher.finish().to_string(), visit: 0, content }
    }
}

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
