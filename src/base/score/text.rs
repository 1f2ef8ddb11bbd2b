//! Scores as people type and read them.

use std::fmt;
use std::str::FromStr;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed, Zero};

use super::Score;
use crate::base::error::Error;
use crate::base::messages::{Localize, Text, Word, input as say};

/// The most digits that a typed number may have, and its largest exponent.
const MAX_DIGITS: usize = 300;

impl Score {
    /// The characters that people use for a minus sign.
    pub(crate) const MINUS_SIGNS: [char; 7] = ['-', '−', '–', '—', '‐', '‑', '﹣'];

    /// Reads `-3`, `2.5`, `1e3`, `1/3`, `25%` or `inf`.
    pub(crate) fn read(text: &str) -> Option<Score> {
        if let Ok(whole) = text.parse::<i64>() {
            return Some(Score::from(whole));
        }
        let text = text.trim();
        match text.strip_prefix(Score::MINUS_SIGNS) {
            Some(rest) => magnitude(rest.trim_start()).map(|score| -score),
            None => magnitude(text.strip_prefix('+').unwrap_or(text).trim_start()),
        }
    }

    /// The score as a textbook prints it: `−3`, `+∞`.
    pub(crate) fn typeset(&self) -> String {
        match (self.is_finite(), self.is_negative()) {
            (false, false) => "+∞".into(),
            (false, true) => "−∞".into(),
            (true, true) => format!("−{}", -self),
            (true, false) => self.to_string(),
        }
    }

    /// What follows a fraction to give its size at a glance: ` ≈ 2.01`. Other scores need nothing.
    pub(crate) fn as_decimal_too(&self) -> String {
        let Some(ratio) = self.ratio().filter(|_| self.to_string().contains('/')) else {
            return String::new();
        };
        // Two places, or as many more as two digits that count need.
        let mut unit = BigRational::from(BigInt::from(100));
        while (&ratio * &unit).abs() < BigInt::from(10).into() {
            unit *= BigInt::from(10);
        }
        let digits = (&ratio * &unit).round().to_integer().abs().to_string();
        let places = unit.to_string().len() - 1;
        let digits = format!("{digits:0>width$}", width = places + 1);
        let (whole, decimals) = digits.split_at(digits.len() - places);
        format!(" ≈ {}{whole}.{decimals}", if self.is_negative() { "−" } else { "" })
    }

    /// Whether the shortest decimal form of [`Score::to_f64`] is this very number.
    pub(crate) fn survives_as_double(&self) -> bool {
        match self.small() {
            Some(whole) if whole.unsigned_abs() <= 1 << 53 => true,
            _ => Score::read(&format!("{:e}", self.to_f64())).as_ref() == Some(self),
        }
    }
}

fn magnitude(text: &str) -> Option<Score> {
    let infinities = ["inf", "∞", ".inf", "math.inf"];
    if infinities.iter().any(|name| text.eq_ignore_ascii_case(name)) || Word::Infinity.is(text) {
        return Some(Score::INFINITY);
    }
    let (above, below) = match (text.strip_suffix('%'), text.split_once(['/', '⁄'])) {
        (Some(percent), _) => (percent, "100"),
        (None, Some(parts)) => parts,
        (None, None) => return decimal(text),
    };
    decimal(above.trim())?.checked_div(&decimal(below.trim())?)
}

fn decimal(text: &str) -> Option<Score> {
    let (digits, exponent) = match text.split_once(['e', 'E']) {
        Some((digits, exponent)) => (digits, exponent.parse::<i32>().ok()?),
        None => (text, 0),
    };
    let (whole, places) = digits.split_once('.').unwrap_or((digits, ""));
    let digits = [whole, places].concat();
    let too_long = digits.len().max(exponent.unsigned_abs() as usize) > MAX_DIGITS;
    if too_long || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let digits: BigInt = digits.parse().ok()?;
    let exponent = exponent - places.len() as i32;
    let power = BigInt::from(10).pow(exponent.unsigned_abs());
    Some(Score::from_ratio(if exponent < 0 {
        BigRational::new(digits, power)
    } else {
        BigRational::from_integer(digits * power)
    }))
}

/// The decimal digits of a ratio, where they end.
fn terminating(ratio: &BigRational) -> Option<String> {
    let twos = ratio.denom().trailing_zeros().unwrap_or(0);
    let mut rest = ratio.denom() >> twos;
    let mut fives = 0;
    while (&rest % 5u8).is_zero() {
        (rest, fives) = (rest / 5u8, fives + 1);
    }
    let places = twos.max(fives) as usize;
    if !rest.is_one() || places == 0 {
        return None;
    }
    let scaled = ratio.numer().abs() * BigInt::from(10).pow(places as u32) / ratio.denom();
    let digits = scaled.to_string();
    let digits = "0".repeat((places + 1).saturating_sub(digits.len())) + &digits;
    let (whole, decimals) = digits.split_at(digits.len() - places);
    Some(format!("{}{whole}.{decimals}", if ratio.is_negative() { "-" } else { "" }))
}

/// Plain ASCII that [`str::parse`] reads back: `-3`, `2.5`, `1/3`, `inf`.
impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.exact {
            None if self.is_finite() => self.rank.fmt(out),
            None => out.pad(if self.is_negative() { "-inf" } else { "inf" }),
            Some(ratio) => {
                let fraction = ratio.to_string();
                let decimal = terminating(ratio).filter(|text| text.len() <= fraction.len() + 4);
                out.pad(&decimal.unwrap_or(fraction))
            }
        }
    }
}

impl fmt::Debug for Score {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl FromStr for Score {
    type Err = Error;

    fn from_str(text: &str) -> Result<Score, Error> {
        Score::read(text)
            .ok_or_else(|| Error::input(say::not_a_number(text)).hint(say::number_forms()))
    }
}

impl Localize for Score {
    fn text(&self) -> Text {
        Text::plain(self.typeset())
    }
}
