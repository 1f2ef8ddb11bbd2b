//! The fields in which evaluations are typed, and those that say how they are measured.

use super::{arguments, with_game};
use crate::app::commands::compare::{REPORT_DEPTH, variants};
use crate::app::commands::testbed::{SAMPLE, SEED};
use crate::app::request::{Job, Link, Reader};
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::messages::{Text, page as say};
use crate::game::Spelling;
use crate::game::eval::{Parameter, term_meanings};
use crate::lab::players::Playable;
use crate::page::action::Action;
use crate::page::notice;
use crate::page::widget::{Cell, Field, Shape, Tone, Widget, Writer};

/// Why a text is no evaluation for the link's game. An error in the game, or in the parameters,
/// is not the text's.
pub(super) fn fault(link: &Link, text: &str, context: &Context) -> Option<Error> {
    let combinations = arguments(&link.clone().only(&["vary"])).ok()?.combinations().ok()?;
    let reader = Reader::new(Spelling::default(), context.world.watch(None), context);
    let trial = Trial { text, parameters: &combinations[..1], reader };
    with_game(link, trial).ok()?.filter(|error| error.option() != Some("vary"))
}

/// Reads an evaluation, and gives its error.
struct Trial<'a> {
    text: &'a str,
    parameters: &'a [Vec<Parameter>],
    reader: Reader<'a>,
}

impl Job for Trial<'_> {
    type Output = Option<Error>;

    fn run<G: Playable>(self, game: G) -> Result<Option<Error>, Error> {
        Ok(variants(self.text, &game, self.parameters, &self.reader).err())
    }
}

/// Lists a game's terms, and what each means.
struct Meanings;

impl Job for Meanings {
    type Output = Vec<(String, Text)>;

    fn run<G: Playable>(self, game: G) -> Result<Vec<(String, Text)>, Error> {
        Ok(term_meanings(game.vocabulary()))
    }
}

pub(super) fn widgets(
    form: &Link,
    texts: &[String],
    faults: &[Option<Error>],
    error: Option<&Error>,
    write: Writer,
) -> Vec<Widget> {
    let mut widgets = Vec::new();
    for (place, (text, fault)) in texts.iter().zip(faults).enumerate() {
        let action = Action::Evaluation { place, text: Some(String::new()) };
        let mut field = Field::new(write.say(say::evaluation(place + 1)), text, action);
        field.placeholder = write.say(say::formula_example());
        field.focus = text.is_empty().then(String::new);
        field.error = fault
            .as_ref()
            .filter(|_| !text.is_empty())
            .map(|error| notice::in_words(error, write.0));
        let remove = write
            .button(say::remove_evaluation(place + 1), Action::Evaluation { place, text: None });
        widgets.push(Shape::Bar.of([
            Widget::Field(field),
            remove.icon("close").guarded().only_if(texts.len() > 1).into(),
        ]));
    }
    let add = Action::Evaluation { place: texts.len(), text: Some(String::new()) };
    widgets.push(Shape::Row.of([write.button(say::add_evaluation(), add).primary()]));
    if let Ok(meanings) = with_game(form, Meanings) {
        let meanings = meanings.into_iter();
        let facts =
            meanings.map(|(name, meaning)| (name, Cell::new(&write.say(meaning)))).collect();
        let help =
            vec![write.paragraph(Tone::Faint, say::about_formulas()), Widget::Facts { facts }];
        widgets.push(Widget::fold(write.say(say::terms()), String::new(), help));
    }
    let field = |name, placeholder| super::field(form, name, placeholder, error, write);
    widgets.push(Shape::Bar.of([field("depth", REPORT_DEPTH), field("vary", "w=1..12")]));
    let seed = SEED.to_string();
    let sampling = vec![
        write.paragraph(Tone::Faint, say::about_samples(SAMPLE)),
        Shape::Bar.of([field("sample", ""), field("seed", &seed)]),
    ];
    let summary = form.get("sample").unwrap_or_default().into();
    widgets.push(Widget::fold(write.say(say::sampling()), summary, sampling));
    widgets
}
