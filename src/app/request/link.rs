//! A request as the end of a link: `search?example=aima&algorithm=alphabeta`.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{Group, Request};
use crate::base::error::Error;
use crate::base::messages::command as say;

/// Everything that a chat or mail program might not take for part of a link.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'/');

/// What a link without a `version` field means, for good.
const VERSION: &str = "1";

/// A link's command and fields, as they are written: they may make no sense yet.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Link {
    pub(crate) command: String,
    /// Names, each with its text. A switch's is empty.
    pub(crate) fields: Vec<(String, String)>,
}

impl Link {
    /// Reads what `Display` writes, with or without the `#` and the escapes.
    pub(crate) fn read(link: &str) -> Result<Link, Error> {
        let link = link.trim_start_matches('#');
        let (command, options) = link.split_once('?').unwrap_or((link, ""));
        let mut fields = Vec::new();
        for part in options.split('&').filter(|part| !part.is_empty()) {
            let (name, text) = part.split_once('=').unwrap_or((part, ""));
            let text = percent_decode_str(text)
                .decode_utf8()
                .map_err(|_| Error::input(say::broken_link(name)))?;
            match name {
                "version" if text == VERSION => {}
                "version" => return Err(Error::input(say::newer_link())),
                _ => fields.push((name.to_owned(), text.into_owned())),
            }
        }
        Ok(Link { command: command.into(), fields })
    }

    /// A command with the options that a group was given.
    pub(crate) fn of(command: &str, group: &impl Group) -> Link {
        let mut fields = Vec::new();
        for (option, texts) in group.given() {
            fields.extend(texts.into_iter().map(|text| (option.name.to_owned(), text)));
        }
        Link { command: command.into(), fields }
    }

    pub(crate) fn request(&self) -> Result<Request, Error> {
        let mut request = Request::new(&self.command)?;
        for (name, text) in &self.fields {
            request.set(name, text)?;
        }
        Ok(request)
    }
}

impl std::fmt::Display for Link {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.command)?;
        for (place, (name, text)) in self.fields.iter().enumerate() {
            write!(out, "{}{name}", if place == 0 { '?' } else { '&' })?;
            if !text.is_empty() {
                write!(out, "={}", utf8_percent_encode(text, ESCAPED))?;
            }
        }
        Ok(())
    }
}

impl Request {
    /// The part of a link after its `#`.
    pub fn link(&self) -> String {
        Link::of(self.name(), self).to_string()
    }

    /// Reads what [`Request::link`] writes, with or without the `#` and the escapes.
    pub fn from_link(link: &str) -> Result<Request, Error> {
        Link::read(link)?.request()
    }
}
