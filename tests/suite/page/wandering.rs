//! A user who does anything that a scene offers.

use serde_json::{Value, json};

use super::visitor::{Visitor, parts};
use crate::program::run;
use crate::random::Random;

const TEXTS: [&str; 22] = [
    "",
    " ",
    "0",
    "1",
    "2",
    "3",
    "-1",
    "2,5",
    "-inf,inf",
    "≤2",
    "x",
    "full,",
    "[[1,2],[3]]",
    "7",
    "[1,\n\n",
    "X../.O./...",
    "nim:1,2",
    "connect:3,3,3",
    "<b>&\"",
    "b2 a1",
    "x1/o1",
    "é😀",
];

/// The field that sends this action, if it is still there.
fn field_of<'a>(visitor: &'a Visitor, action: &Value) -> Option<&'a Value> {
    let is_it = |part: &&Value| part["placeholder"].is_string() && &part["action"] == action;
    parts(&visitor.scene).into_iter().find(is_it)
}

/// Types a text key by key, or pastes it. The field shows just that, whatever it leads to.
fn write(visitor: &mut Visitor, action: &Value, text: &str, is_pasted: bool) {
    let ends = text.char_indices().map(|(end, _)| end).filter(|_| !is_pasted).chain([text.len()]);
    for end in ends {
        let mut typed = action.clone();
        typed["text"] = text[..end].into();
        visitor.act(typed);
        match field_of(visitor, action) {
            Some(field) => assert_eq!(field["text"], text[..end], "{action} at {}", visitor.link),
            // The field of an option that the tree has no use for is only there to be emptied.
            None => {
                assert!(text[..end].is_empty(), "{action} is gone at {}", visitor.link);
                return;
            }
        }
    }
}

/// The page turns a search into `when`, and back, as its unknown leaves come and go.
fn as_search(link: &str) -> String {
    link.strip_prefix("when").map_or(link.into(), |rest| format!("search{rest}"))
}

/// A new visit to the link has the same form and result, and the program gives the same value.
fn assert_true_to_its_link(visitor: &Visitor, language: &str) {
    if visitor.scene["screen"] != "explore" {
        return;
    }
    let form = |visitor: &Visitor| -> Vec<[Value; 3]> {
        let controls =
            parts(&visitor.scene["side"]).into_iter().filter(|part| part["label"].is_string());
        controls.map(|part| ["label", "text", "isOn"].map(|key| part[key].clone())).collect()
    };
    let fresh = Visitor::speaking(language, &visitor.link);
    assert_eq!(form(visitor), form(&fresh), "{}", visitor.link);
    assert_eq!(visitor.fact("Value"), fresh.fact("Value"), "{}", visitor.link);
    let command = visitor.scene["command"].as_str().unwrap();
    if let (Some(value), Some(flags)) =
        (visitor.fact("Value"), command.strip_prefix("plytree search"))
    {
        let printed = run(&format!("search {flags}")).text();
        let line = printed.lines().find(|line| line.starts_with("Value:")).unwrap();
        assert_eq!(line["Value".len()..].trim_start_matches([':', ' ']), value, "{command}");
    }
}

#[test]
fn nothing_is_lost_nothing_panics_and_no_message_names_a_flag() {
    let mut random = Random::new(16);
    for round in 0..30 {
        let language = ["en", "en", "en", "pt"][round % 4];
        let start = ["", "practice", "compare?game=mnk:3,2,2", "enter", "search?example=unknown"];
        let mut visitor = Visitor::speaking(language, start[round % 5]);
        for _ in 0..50 {
            let panel = random.pick(&[
                "tabs", "side", "side", "main", "main", "main", "detail", "bar", "picture",
                "picture",
            ]);
            let mut controls = parts(&visitor.scene[panel]);
            controls.retain(|part| part["action"].is_object() && panel != "picture");
            let paths = visitor.scene["picture"]["content"]["paths"]
                .as_array()
                .cloned()
                .unwrap_or_default();
            let mut text = None;
            let action = if !controls.is_empty() {
                let control = random.pick(&controls);
                let mut action = control["action"].clone();
                let select =
                    parts(&visitor.scene).into_iter().find(|part| &part["field"] == control);
                if let Some(choices) = select.and_then(|select| select["choices"].as_array()) {
                    action["text"] = random.pick(choices)[0].clone();
                } else if control["placeholder"].is_string() {
                    text = Some(random.pick(&TEXTS[..]));
                }
                action
            } else if !paths.is_empty() {
                json!({ "do": "tap", "path": random.pick(&paths), "isEdge": random.below(4) == 0 })
            } else {
                continue;
            };
            // These would only make the test slow.
            let is_large =
                ["connect4", "mnk:4"].iter().any(|game| action.to_string().contains(game));
            if is_large || action["name"] == "depth" && text == Some("7") {
                continue;
            }
            let before = visitor.link.clone();
            match text {
                Some(text) => write(&mut visitor, &action, text, random.below(2) == 0),
                None => drop(visitor.act(action.clone())),
            }
            let after = visitor.link.clone();
            match random.below(8) {
                0 => assert_eq!(as_search(&visitor.reload(&after).link), as_search(&after)),
                1 if after != before
                    && !["undo", "redo"].contains(&action["do"].as_str().unwrap()) =>
                {
                    visitor.act(json!({ "do": "undo" }));
                    let redone = &visitor.act(json!({ "do": "redo" })).link;
                    assert_eq!(as_search(redone), as_search(&after));
                }
                2 if text.is_none() => drop(visitor.act(action)),
                3 | 4 => assert_true_to_its_link(&visitor, language),
                _ => {}
            }
            let said = visitor.says() + &visitor.errors();
            assert!(!said.contains("--"), "{}: {said}", visitor.link);
        }
        let downloads = visitor.scene["downloads"].as_array().unwrap().clone();
        for download in downloads {
            let file = visitor.file(download[0].as_str().unwrap());
            assert!(file["text"].is_string() != file["error"].is_string());
        }
    }
}
