//! The last results of work that may have taken long.

use std::rc::Rc;

use super::Outcome;
use crate::app::request::Link;
use crate::base::error::Error;
use crate::base::messages::Lang;

/// What is asked for, and the last thing that could be shown.
const KEPT: usize = 2;

pub(super) struct Cache<T>(Vec<(String, Outcome<T>)>);

impl<T> Default for Cache<T> {
    fn default() -> Cache<T> {
        Cache(Vec::new())
    }
}

impl<T> Cache<T> {
    pub(super) fn get(
        &mut self,
        link: &Link,
        lang: Lang,
        work: impl FnOnce() -> Result<T, Error>,
    ) -> Outcome<T> {
        let key = format!("{lang} {link}");
        let outcome = match self.0.iter().position(|entry| entry.0 == key) {
            Some(place) => self.0.remove(place).1,
            None => {
                self.0.truncate(KEPT - 1);
                work().map(Rc::new)
            }
        };
        self.0.insert(0, (key, outcome.clone()));
        outcome
    }
}
