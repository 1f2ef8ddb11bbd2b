//! Makes `web/src/scene.ts` from the types that the engine sends.

use std::fs;
use std::path::Path;

use ts_rs::{Config, TS};

use super::action::{Action, Edit, Halt, Level, Manner, Part, Screen};
use super::compose::words;
use super::room::Window;
use super::scene::{Picture, Ring, Scene};
use super::widget::{Button, Cell, Field, Shape, Square, Tone, Widget};
use crate::base::messages::Lang;

const HEAD: &str = "// Made from the types in src/page by `PLYTREE_UPDATE=1 cargo test`.
import type { Content } from \"./messages.ts\";
";

#[test]
fn the_script_has_the_types_of_the_engine() {
    let declarations = [
        Action::decl,
        Edit::decl,
        Halt::decl,
        Level::decl,
        Manner::decl,
        Window::decl,
        Part::decl,
        Screen::decl,
        Picture::decl,
        Ring::decl,
        Scene::decl,
        Button::decl,
        Cell::decl,
        Field::decl,
        Shape::decl,
        Square::decl,
        Tone::decl,
        Widget::decl,
    ];
    let mut script = HEAD.to_owned();
    for declare in declarations {
        script += &format!("\nexport {}\n", declare(&Config::default()));
    }
    let keys: Vec<_> =
        words(Lang::En).as_object().unwrap().keys().map(|key| format!("{key:?}")).collect();
    script += &format!("\nexport type Words = Record<{}, string>;\n", keys.join(" | "));

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("web/src/scene.ts");
    if std::env::var_os("PLYTREE_UPDATE").is_some() {
        fs::write(&path, &script).unwrap();
    }
    match fs::read_to_string(&path) {
        Ok(stored) => assert_eq!(stored.replace("\r\n", "\n"), script),
        Err(_) => eprintln!("skipped: the packaged crate has no web folder"),
    }
}
