//! One Fluent file, in every language. It is parsed when one of its messages is first shown.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Count, LANGUAGES, Lang, Localize, Place, Text, Wording, own, printable};

pub(super) type Bundle = FluentBundle<FluentResource>;

/// A message's name, and the names of its arguments.
type Signature = (&'static str, &'static [&'static str]);

pub(crate) struct Topic {
    pub(super) signatures: &'static [Signature],
    /// By language.
    pub(super) sources: [&'static str; LANGUAGES],
    /// By language, then by place.
    bundles: [[OnceLock<Bundle>; 2]; LANGUAGES],
}

pub(super) enum Argument {
    Text(Text),
    /// One that chooses a plural.
    Count(Count),
}

impl Topic {
    pub(super) const fn new(
        signatures: &'static [Signature],
        sources: [&'static str; LANGUAGES],
    ) -> Topic {
        Topic {
            signatures,
            sources,
            bundles: [const { [const { OnceLock::new() }; 2] }; LANGUAGES],
        }
    }

    pub(super) fn message(
        &'static self,
        id: &'static str,
        arguments: Vec<(&'static str, Argument)>,
    ) -> Text {
        Text::later(move |wording| self.format(id, &arguments, wording).unwrap_or(id.into()))
    }

    /// A message without arguments, which is put into words only once.
    pub(super) fn fixed(&'static self, id: &'static str, kept: &OnceLock<Text>) -> Text {
        kept.get_or_init(|| self.message(id, Vec::new())).clone()
    }

    /// The message with this name, if there is one.
    pub(super) fn find(&'static self, id: String) -> Option<Text> {
        self.bundle(Wording::default()).get_message(&id)?;
        Some(Text::later(move |wording| self.format(&id, &[], wording).unwrap_or_default()))
    }

    /// A message without arguments, whatever the user's own messages say.
    pub(super) fn built_in(&self, id: &str, lang: Lang) -> Option<String> {
        let bundle = self.bundle(Wording { lang, place: Place::Terminal });
        Some(bundle.format_pattern(bundle.get_message(id)?.value()?, None, &mut Vec::new()).into())
    }

    fn format(&self, id: &str, arguments: &[(&str, Argument)], wording: Wording) -> Option<String> {
        let own = own::get().filter(|own| own.lang == wording.lang && own.bundle.has_message(id));
        let bundle = own.map_or_else(|| self.bundle(wording), |own| &own.bundle);
        let message = bundle.get_message(id)?;
        let pattern = match message.get_attribute("page") {
            Some(own) if wording.place == Place::Page => own.value(),
            _ => message.value()?,
        };
        let mut values = FluentArgs::with_capacity(arguments.len());
        for (name, argument) in arguments {
            match argument {
                Argument::Text(text) => values.set(*name, text.worded(wording)),
                Argument::Count(count) => values.set(*name, count.0),
            }
        }
        let text = bundle.format_pattern(pattern, Some(&values), &mut Vec::new());
        Some(match own {
            Some(_) => text.lines().map(printable).collect::<Vec<_>>().join("\n"),
            None => text.into_owned(),
        })
    }

    fn bundle(&self, wording: Wording) -> &Bundle {
        let lang = wording.lang as usize;
        self.bundles[lang][wording.place as usize].get_or_init(|| {
            // The build has checked the source, so there are no errors to report.
            let resource = FluentResource::try_new(self.sources[lang].into());
            bundle_of(resource.unwrap_or_else(|(partial, _)| partial), wording)
        })
    }
}

pub(super) fn bundle_of(resource: FluentResource, wording: Wording) -> Bundle {
    let locale = wording.lang.to_string().parse().unwrap_or_default();
    let mut bundle = FluentBundle::new_concurrent(vec![locale]);
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource);
    let _ = bundle.add_builtins();
    let _ = bundle.add_function("COUNT", move |arguments, _| match arguments {
        [FluentValue::Number(count)] => Count(count.value as u64).localize(wording.lang).into(),
        _ => FluentValue::Error,
    });
    let _ = bundle.add_function("OPTION", move |arguments, _| {
        let text = match arguments {
            [FluentValue::String(name)] => Text::option(name),
            [FluentValue::String(name), FluentValue::String(value)] => Text::setting(name, value),
            _ => return FluentValue::Error,
        };
        text.worded(wording).into_owned().into()
    });
    bundle
}
