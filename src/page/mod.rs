//! Everything that the browser page does, apart from drawing it. It is no part of the library's
//! interface, and may change in any release.
//!
//! The page's script keeps a *memory*, and reports each thing that the user does as an *action*.
//! [`Engine::act`] gives the next memory, and [`Engine::show`] the *scene* for a memory. All three
//! are JSON. An engine itself keeps only what it can work out again, so a search is stopped by
//! throwing the engine away, and nothing is lost.

mod acting;
mod action;
mod browser;
mod cache;
mod compare;
mod compose;
mod entering;
mod explore;
mod fields;
mod files;
mod glossary;
mod history;
mod memory;
mod navigation;
mod notice;
mod practise;
mod report;
mod room;
mod samples;
mod scene;
mod settings;
mod source;
#[cfg(test)]
mod typescript;
mod widget;

use std::rc::Rc;

use serde_json::json;

use crate::app::commands::when::Solved;
use crate::base::error::Error;
use action::Action;
use browser::Browser;
pub use browser::Host;
use cache::Cache;
use memory::Memory;

/// Turns actions into memories, and memories into scenes.
pub struct Engine {
    host: Host,
    searches: Cache<explore::Searched>,
    exercises: Cache<practise::Exercise>,
    comparisons: compare::Results,
    puzzles: Cache<Solved>,
    reports: Cache<String>,
}

impl Engine {
    /// An engine that has worked nothing out yet.
    pub fn new(host: Host) -> Engine {
        Engine {
            host,
            searches: Cache::default(),
            exercises: Cache::default(),
            comparisons: compare::Results::default(),
            puzzles: Cache::default(),
            reports: Cache::default(),
        }
    }

    /// The `memory` after an action, its `link`, and whether that is a new place for Back.
    pub fn act(&mut self, memory: &str, action: &str) -> Result<String, Error> {
        let action: Action =
            serde_json::from_str(action).map_err(|error| Error::custom(error.to_string()))?;
        let mut memory = Memory::read(memory);
        let (before, is_move) = (memory.link.clone(), action.is_move());
        acting::act(self, &mut memory, action);
        let reply = json!({
            "memory": memory.text(),
            "link": memory.link,
            "isNewPlace": is_move && memory.link != before,
            "words": compose::words(memory.lang()),
        });
        Ok(reply.to_string())
    }

    /// The `scene`, and the `memory` once it is shown. A picture whose key is `held` is not sent.
    pub fn show(&mut self, memory: &str, held: &str) -> String {
        let mut memory = Memory::read(memory);
        let mut scene = compose::compose(self, &mut memory);
        if let Some(picture) = scene.picture.as_mut().filter(|picture| picture.key == held) {
            picture.content = None;
        }
        let scene = serde_json::to_string(&scene).unwrap_or_default();
        format!(r#"{{"memory":{},"scene":{scene}}}"#, json!(memory.text()))
    }

    /// One of the scene's downloads: its `name`, media `type` and `text`; or an `error`.
    pub fn file(&mut self, memory: &str, kind: &str) -> String {
        let memory = Memory::read(memory);
        let file = files::make(self, &memory, kind);
        file.unwrap_or_else(|error| json!({ "error": notice::in_words(&error, memory.lang()) }))
            .to_string()
    }

    fn browser(&self, memory: &Memory) -> Browser {
        Browser::new(self.host, memory.lang())
    }
}

/// Something that was worked out, or why it could not be.
type Outcome<T> = Result<Rc<T>, Error>;
