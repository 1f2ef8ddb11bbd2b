//! All that is on the screen.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};

use super::action::{Manner, Screen};
use super::widget::{Button, Widget};
use crate::base::messages::page as say;
use crate::search::trace::{Item, path_name};
use crate::show::diagram::Diagram;
use crate::show::render::html::stage::Stage;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Scene {
    pub(super) lang: String,
    pub(super) screen: Screen,
    pub(super) title: String,
    pub(super) tabs: Vec<Button>,
    pub(super) language: Widget,
    /// Counts the moves to another tree or screen.
    pub(super) visit: u32,
    /// What to search, and how.
    pub(super) side: Vec<Widget>,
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
    pub(super) main: Vec<Widget>,
    /// What is beside that, in place of the table of states.
    pub(super) detail: Vec<Widget>,
    /// The files that can be had, each as its kind and its label.
    pub(super) downloads: Vec<(&'static str, String)>,
    pub(super) command: String,
    /// The link and the manner of the exercise, if it can be saved as homework.
    pub(super) homework: Option<(String, Manner)>,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum Ring {
    /// The node that a question is about, which is kept legible as a step's is.
    Current,
    Picked,
    Wrong,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Picture {
    /// The same key means the same content.
    pub(super) key: String,
    /// Whether it was laid out to be seen whole in this window.
    pub(super) is_fitted: bool,
    /// The engine leaves it out if the page has it; the page then puts it back.
    #[cfg_attr(test, ts(type = "Content"))]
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
        Picture { key: hasher.finish().to_string(), is_fitted: diagram.drawing.is_fitted, content }
    }
}
