//! The screen of any other command: what the program would print.

use super::memory::Memory;
use super::scene::Scene;
use super::widget::{Widget, Writer};
use super::{Engine, notice};
use crate::base::error::Error;
use crate::base::messages::page as say;

/// Says whether there is a result.
pub(super) fn show(engine: &mut Engine, memory: &Memory, scene: &mut Scene) -> bool {
    let form = memory.form();
    let browser = engine.browser(memory);
    let write = Writer(memory.lang());
    scene.title = format!("plytree {}", form.command);
    let printed = notice::check(memory).and_then(|()| {
        engine.reports.get(&form, write.0, || {
            if ["play", "worksheet", "mark"].contains(&form.command.as_str()) {
                return Err(Error::input(say::only_program()));
            }
            let output = browser.output(&form.request()?)?;
            Ok([browser.told(), vec![output]].concat().join("\n"))
        })
    });
    scene.main = match &printed {
        Ok(text) => vec![Widget::Verbatim { label: scene.title.clone(), text: text.to_string() }],
        Err(error) => notice::widgets(error, write),
    };
    printed.is_ok()
}
