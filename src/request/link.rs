//! A request as the end of a link: `search?example=aima&algorithm=alphabeta`.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::declaration::Arity;
use super::{Group, Request};
use crate::error::Error;
use crate::messages::command as say;

/// Everything that a chat or mail program might not take for part of a link.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'/');

impl Request {
    /// The part of a link after its `#`.
    pub fn link(&self) -> String {
        let mut parts = Vec::new();
        for (option, texts) in self.given() {
            for text in texts {
                parts.push(match option.arity {
                    Arity::Switch => option.name.to_owned(),
                    _ => format!("{}={}", option.name, utf8_percent_encode(&text, ESCAPED)),
                });
            }
        }
        if parts.is_empty() {
            self.name().into()
        } else {
            format!("{}?{}", self.name(), parts.join("&"))
        }
    }

    /// Reads what [`Request::link`] writes, with or without the `#` and the escapes.
    pub fn from_link(link: &str) -> Result<Request, Error> {
        let link = link.trim_start_matches('#');
        let (command, options) = link.split_once('?').unwrap_or((link, ""));
        let mut request = Request::new(command)?;
        for part in options.split('&').filter(|part| !part.is_empty()) {
            let (name, text) = part.split_once('=').unwrap_or((part, ""));
            let text = percent_decode_str(text)
                .decode_utf8()
                .map_err(|_| Error::input(say::broken_link(name)))?;
            request.set(name, &*text)?;
        }
        Ok(request)
    }
}
