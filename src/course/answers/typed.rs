//! A number as a student writes it.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::Signed;

use super::plain;
use crate::base::error::Error;
use crate::base::score::Score;
use crate::search::Bound;

/// A spreadsheet keeps this many digits.
const SPREADSHEET_DIGITS: usize = 15;

/// `3`, `≤2`, `0,33`, or `−∞→1` for the last of a chain.
#[derive(Clone, Debug)]
pub(crate) struct Typed {
    pub(crate) score: Score,
    pub(crate) bound: Option<Bound>,
    /// The decimal places, if there are enough for the number to be a rounded one.
    places: Option<i32>,
    /// The other reading of `1,200` or `1.200`.
    thousands: Option<Score>,
}

impl Typed {
    pub(crate) fn read(text: &str) -> Result<Typed, Error> {
        // A report gives negamax's value as "−3 for MIN, which is 3 for MAX".
        let text = &plain(text);
        let words: Vec<&str> = text.split_whitespace().collect();
        if let Some(at) = words.iter().position(|word| *word == "MIN,")
            && let [.., other, _for, "MAX"] = words[at..]
            && let (Ok(own), Ok(other)) =
                (Typed::read(&words[..at.saturating_sub(1)].join(" ")), Typed::read_one(other))
            && own.score == -other.score
        {
            return Ok(own);
        }
        // In `26/3 = 8.67` the second number must be the first, perhaps rounded.
        if let Some((exact, decimal)) = text.rsplit_once(['=', '≈', '~'])
            && let (Ok(exact), Ok(decimal)) = (Typed::read_one(exact), Typed::read_one(decimal))
            && (decimal.is(&exact.score) || decimal.is_near(&exact.score, 1))
        {
            return Ok(exact);
        }
        Typed::read_one(text)
    }

    fn read_one(text: &str) -> Result<Typed, Error> {
        let chain = text.replace("->", "→");
        let last = chain.rsplit('→').next().unwrap_or_default();
        let last = last.trim_start_matches([' ', '\'', 'α', 'β']);
        let signs = [
            ("≤", Some(Bound::Upper)),
            ("<=", Some(Bound::Upper)),
            ("=<", Some(Bound::Upper)),
            ("≥", Some(Bound::Lower)),
            (">=", Some(Bound::Lower)),
            ("=", None),
            ("≈", None),
        ];
        let signed =
            signs.into_iter().find_map(|(sign, bound)| Some((last.strip_prefix(sign)?, bound)));
        let (number, bound) = signed.unwrap_or((last, None));
        let number = number.trim().replace(',', ".").replace("oo", "inf");
        // LibreOffice completes `-inf` to the name of one of its functions.
        let number = number.replace("INFO()", "inf");
        let score =
            Score::read(&number).or_else(|| mixed(&number)).map_or_else(|| text.parse(), Ok)?;
        let thousands = match number.trim_start_matches(Score::MINUS_SIGNS).split_once('.') {
            Some((whole, group))
                if (1..=3).contains(&whole.len())
                    && !whole.starts_with('0')
                    && group.len() == 3 =>
            {
                Score::read(&number.replace('.', ""))
            }
            _ => None,
        };
        Ok(Typed { score, bound, places: places(&number), thousands })
    }

    /// The exact numbers that it may be.
    pub(crate) fn readings(&self) -> impl Iterator<Item = &Score> {
        std::iter::once(&self.score).chain(&self.thousands)
    }

    /// Whether it is this score, or this score rounded to as many places as it has. A half may go
    /// either way, and nothing rounds to 0.
    pub(crate) fn is(&self, score: &Score) -> bool {
        if self.readings().any(|reading| reading == score) {
            return true;
        }
        // CSV holds the nearest double, whose last digit need not be the rounded one.
        let is_its_double = || self.score.to_f64() == score.to_f64() && !score.survives_as_double();
        let is_rounded = |places| self.is_near(score, places) || is_its_double();
        self.score != Score::ZERO && self.places.is_some_and(is_rounded)
    }

    fn is_near(&self, score: &Score, places: i32) -> bool {
        let (Some(typed), Some(exact)) = (self.score.ratio(), score.ratio()) else { return false };
        (typed - exact).abs() * BigInt::from(2) <= BigRational::from(BigInt::from(10)).pow(-places)
    }
}

/// The number of `8 2/3` or `-8 2/3`.
fn mixed(number: &str) -> Option<Score> {
    let (whole, fraction) = number.split_once(' ').filter(|parts| parts.1.contains('/'))?;
    let size = whole.trim_start_matches(Score::MINUS_SIGNS);
    let fraction =
        Score::read(fraction).filter(|part| Score::ZERO < *part && *part < Score::ONE)?;
    let sum = Score::from(size.parse::<i64>().ok()?).checked_add(&fraction)?;
    Some(if size == whole { sum } else { -sum })
}

/// The decimal places of `0.33`, `33%` or `3.3e-1`, if it has two or more, or else all the digits
/// that a spreadsheet keeps.
fn places(number: &str) -> Option<i32> {
    let (digits, exponent) = match (number.strip_suffix('%'), number.split_once(['e', 'E'])) {
        (Some(percent), _) => (percent.trim_end(), -2),
        (_, Some((digits, exponent))) => (digits, exponent.parse::<i32>().ok()?),
        _ => (number, 0),
    };
    let places = digits.split_once('.').map_or(0, |(_, places)| places.len() as i32) - exponent;
    let is_long = digits.bytes().filter(u8::is_ascii_digit).count() >= SPREADSHEET_DIGITS;
    ((places >= 2 || is_long) && !number.contains(['/', '⁄'])).then_some(places)
}
