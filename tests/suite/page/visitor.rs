//! Uses the page's engine as its script does.

use std::cell::Cell;

use plytree::page::{Engine, Host};
use serde_json::{Value, json};

thread_local! {
    static SEEDS: Cell<u64> = const { Cell::new(0) };
    pub static PROGRESS: Cell<u64> = const { Cell::new(0) };
}

pub const SOURCE: &str = "Tree or board, typed or pasted";

pub struct Visitor {
    engine: Engine,
    pub memory: String,
    pub link: String,
    pub scene: Value,
}

fn engine() -> Engine {
    let fresh_seed = || SEEDS.replace(SEEDS.get() + 1);
    Engine::new(Host { progress: |nodes| PROGRESS.set(nodes), fresh_seed })
}

/// Every object in a scene, apart from the picture.
pub fn parts(value: &Value) -> Vec<&Value> {
    match value {
        Value::Array(items) => items.iter().flat_map(parts).collect(),
        Value::Object(fields) => {
            let inner = fields
                .iter()
                .filter(|(key, _)| *key != "picture")
                .flat_map(|(_, field)| parts(field));
            std::iter::once(value).chain(inner).collect()
        }
        _ => Vec::new(),
    }
}

impl Visitor {
    pub fn at(link: &str) -> Visitor {
        Visitor::speaking("en", link)
    }

    pub fn speaking(language: &str, link: &str) -> Visitor {
        let mut visitor = Visitor {
            engine: engine(),
            memory: String::new(),
            link: String::new(),
            scene: Value::Null,
        };
        visitor.act(json!({ "do": "open", "link": link, "languages": ["de", language] }));
        visitor
    }

    /// Opens a page that was saved as homework.
    pub fn with_homework(saved: &Value) -> Visitor {
        let mut visitor = Visitor::at("");
        visitor.memory.clear();
        visitor
            .act(json!({ "do": "open", "link": saved[0], "languages": [], "homework": saved[1] }));
        visitor
    }

    pub fn act(&mut self, action: Value) -> &mut Visitor {
        let reply: Value =
            serde_json::from_str(&self.engine.act(&self.memory, &action.to_string()).unwrap())
                .unwrap();
        self.link = reply["link"].as_str().unwrap().into();
        let mut shown: Value =
            serde_json::from_str(&self.engine.show(reply["memory"].as_str().unwrap(), "")).unwrap();
        (self.memory, self.scene) =
            (shown["memory"].as_str().unwrap().into(), shown["scene"].take());
        self
    }

    /// Opens a link in the same tab, with a new engine, as a reload or Back does.
    pub fn reload(&mut self, link: &str) -> &mut Visitor {
        self.engine = engine();
        self.act(json!({ "do": "open", "link": link, "languages": [] }))
    }

    /// The button, field or cell with this label or name.
    #[track_caller]
    pub fn control(&self, label: &str) -> &Value {
        let is_it = |part: &&Value| {
            (part["label"] == label || part["name"] == label) && part["action"].is_object()
        };
        let found = parts(&self.scene).into_iter().find(is_it);
        found.unwrap_or_else(|| panic!("no {label} at {}: {}", self.link, self.says()))
    }

    pub fn has(&self, label: &str) -> bool {
        parts(&self.scene).iter().any(|part| part["label"] == label && part["action"].is_object())
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) -> &mut Visitor {
        self.act(self.control(label)["action"].clone())
    }

    #[track_caller]
    pub fn fill(&mut self, label: &str, text: &str) -> &mut Visitor {
        let mut action = self.control(label)["action"].clone();
        action["text"] = text.into();
        self.act(action)
    }

    /// Types at the end of a field, a key at a time.
    #[track_caller]
    pub fn keys(&mut self, label: &str, keys: &str) -> &mut Visitor {
        for key in keys.chars() {
            let text = format!("{}{key}", self.control(label)["text"].as_str().unwrap());
            assert_eq!(self.fill(label, &text).control(label)["text"], text);
        }
        self
    }

    /// All the errors that stand by fields.
    pub fn errors(&self) -> String {
        parts(&self.scene).into_iter().filter_map(|part| part["error"].as_str()).collect()
    }

    pub fn choose(&mut self, title: &str) -> &mut Visitor {
        let lists =
            parts(&self.scene["side"]).into_iter().filter_map(|part| part["choices"].as_array());
        let choice = lists.flatten().find(|choice| choice[1] == title).unwrap()[0].clone();
        self.act(json!({ "do": "choose", "text": choice }))
    }

    pub fn tap(&mut self, path: &str) -> &mut Visitor {
        self.act(json!({ "do": "tap", "path": path, "isEdge": false }))
    }

    pub fn tap_edge(&mut self, path: &str) -> &mut Visitor {
        self.act(json!({ "do": "tap", "path": path, "isEdge": true }))
    }

    /// All that the panels say, apart from their controls.
    pub fn says(&self) -> String {
        let panels = ["main", "detail"].into_iter().flat_map(|panel| parts(&self.scene[panel]));
        let texts = panels.filter(|part| part["action"].is_null() && part["do"].is_null());
        let texts = texts.filter_map(|part| part["text"].as_str().or(part["caption"].as_str()));
        texts.collect::<Vec<_>>().join(" | ")
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Visitor {
        assert!(self.says().contains(text), "no '{text}' at {}: {}", self.link, self.says());
        self
    }

    /// The value of one of the result's facts.
    pub fn fact(&self, label: &str) -> Option<&str> {
        let lists =
            parts(&self.scene["main"]).into_iter().filter_map(|part| part["facts"].as_array());
        lists.flatten().find(|fact| fact[0] == label)?[1]["text"].as_str()
    }

    pub fn svg(&self) -> &str {
        self.scene["picture"]["content"]["svg"].as_str().unwrap_or_default()
    }

    /// The path of the node that has a ring.
    pub fn ringed(&self) -> Option<&str> {
        self.scene["picture"]["content"]["paths"][self.scene["ring"][0].as_u64()? as usize].as_str()
    }

    pub fn file(&mut self, kind: &str) -> Value {
        serde_json::from_str(&self.engine.file(&self.memory, kind)).unwrap()
    }
}
