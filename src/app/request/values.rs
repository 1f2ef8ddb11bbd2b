//! How the value of an option is read from text, and written back.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::time::Duration;

use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::messages::{Text, command as say};

/// One value. The error says what was expected.
pub(crate) trait Value: Sized {
    fn read(text: &str) -> Result<Self, Text>;

    /// A text that reads as this value again.
    fn text(&self) -> String;

    /// The only words that are values, if there is such a list.
    fn choices() -> Vec<&'static str> {
        Vec::new()
    }

    /// Reads what a command line gave, which only for a path need not be Unicode.
    fn read_given(text: &OsStr) -> Result<Self, Text> {
        Self::read(text.to_str().ok_or_else(say::expected_text)?)
    }
}

impl<T: Keyword> Value for T {
    fn read(text: &str) -> Result<T, Text> {
        T::from_keyword(text).ok_or_else(|| say::expected_one_of(Self::choices().join(", ")))
    }

    fn text(&self) -> String {
        self.keyword().into()
    }

    fn choices() -> Vec<&'static str> {
        T::ALL.iter().map(|value| value.keyword()).collect()
    }
}

impl Value for String {
    fn read(text: &str) -> Result<String, Text> {
        Ok(text.into())
    }

    fn text(&self) -> String {
        self.clone()
    }
}

impl Value for u64 {
    fn read(text: &str) -> Result<u64, Text> {
        whole(text, 0, u64::MAX)
    }

    fn text(&self) -> String {
        self.to_string()
    }
}

impl Value for usize {
    fn read(text: &str) -> Result<usize, Text> {
        Ok(whole(text, 0, usize::MAX as u64)? as usize)
    }

    fn text(&self) -> String {
        self.to_string()
    }
}

fn whole(text: &str, least: u64, most: u64) -> Result<u64, Text> {
    match text.parse::<u128>() {
        Ok(number) if number > most.into() => Err(say::expected_between(least, most)),
        Ok(number) if number >= least.into() => Ok(number as u64),
        _ => Err(say::expected_whole(least)),
    }
}

impl Value for PathBuf {
    fn read(text: &str) -> Result<PathBuf, Text> {
        PathBuf::read_given(text.as_ref())
    }

    fn text(&self) -> String {
        self.display().to_string()
    }

    fn read_given(text: &OsStr) -> Result<PathBuf, Text> {
        if text.is_empty() { Err(say::expected_path()) } else { Ok(text.into()) }
    }
}

impl Value for Duration {
    fn read(text: &str) -> Result<Duration, Text> {
        let units =
            [("ms", 0.001), ("s", 1.0), ("min", 60.0), ("m", 60.0), ("h", 3600.0), ("", 1.0)];
        let seconds = in_units(text.trim(), &units);
        let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        duration.ok_or_else(say::expected_time)
    }

    fn text(&self) -> String {
        self.as_secs_f64().to_string()
    }
}

/// A number times the size of the first unit that it ends in.
fn in_units(text: &str, units: &[(&str, f64)]) -> Option<f64> {
    units
        .iter()
        .find_map(|(unit, size)| Some(text.strip_suffix(unit)?.trim().parse::<f64>().ok()? * size))
}

/// An amount of memory.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bytes(pub(crate) usize);

impl Value for Bytes {
    fn read(text: &str) -> Result<Bytes, Text> {
        const K: f64 = 1024.0;
        let text = text.trim().to_lowercase();
        let text = text.trim_end_matches("ib").trim_end_matches('b');
        match in_units(text, &[("k", K), ("m", K * K), ("g", K * K * K), ("", K * K)]) {
            Some(bytes) if bytes >= K => Ok(Bytes(bytes as usize)),
            _ => Err(say::expected_size()),
        }
    }

    fn text(&self) -> String {
        format!("{}K", self.0 as f64 / 1024.0)
    }
}

/// How many times larger a picture is painted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Scale(pub(crate) f32);

impl Value for Scale {
    fn read(text: &str) -> Result<Scale, Text> {
        match text.parse() {
            Ok(scale) if (0.05..=50.0).contains(&scale) => Ok(Scale(scale)),
            _ => Err(say::expected_between("0.05", "50")),
        }
    }

    fn text(&self) -> String {
        self.0.to_string()
    }
}

/// A whole number from 1 to `MOST`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct UpTo<const MOST: u64>(pub(crate) u64);

impl<const MOST: u64> Value for UpTo<MOST> {
    fn read(text: &str) -> Result<Self, Text> {
        whole(text, 1, MOST).map(UpTo)
    }

    fn text(&self) -> String {
        self.0.to_string()
    }
}

/// Reads `3`, `1-6`, `-9..9` or `-9,9`.
pub(crate) fn range(flag: &str, text: &str) -> Result<std::ops::RangeInclusive<i64>, Error> {
    let plain = text.replace(crate::base::score::Score::MINUS_SIGNS, "-").replace(' ', "");
    let dash = plain
        .match_indices('-')
        .find(|(at, _)| *at > 0)
        .map(|(at, _)| (&plain[..at], &plain[at + 1..]));
    let (low, high) = plain
        .split_once("..")
        .or_else(|| plain.split_once([',', ':']))
        .or(dash)
        .unwrap_or((&plain, &plain));
    let range = low
        .parse()
        .ok()
        .zip(high.parse().ok())
        .map(|(low, high)| low..=high)
        .filter(|range| !range.is_empty());
    range.ok_or_else(|| Error::input(say::bad_range(Text::flag(flag), text)))
}
