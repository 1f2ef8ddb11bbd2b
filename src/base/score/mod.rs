//! Exact scores.

mod counts;
mod payoffs;
mod text;
mod value;

pub use counts::Counts;
pub use payoffs::Payoffs;
pub use value::Value;

use std::cmp::Ordering;
use std::ops::{Neg, RangeInclusive};
use std::sync::Arc;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};

pub(crate) use counts::tidied;

/// An exact value from MAX's side: a whole number, a fraction of any size, or ±∞.
///
/// ```
/// use plytree::Score;
///
/// let third: Score = "1/3".parse()?;
/// assert_eq!(third.checked_mul(&Score::from(3)), Some(Score::from(1)));
/// assert!(third < Score::INFINITY);
/// # Ok::<(), plytree::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Score {
    /// The value rounded down, and held within `FINITE_RANKS`; `±i64::MAX` stand for ±∞.
    rank: i64,
    /// The value, unless `rank` is it. So each value has one form, and equality can be derived.
    exact: Option<Arc<BigRational>>,
}

const FINITE_RANKS: RangeInclusive<i64> = i64::MIN + 2..=i64::MAX - 1;

impl Score {
    /// Zero, the score of a draw.
    pub const ZERO: Score = Score::plain(0);
    /// One.
    pub const ONE: Score = Score::plain(1);
    /// +∞, above every other score.
    pub const INFINITY: Score = Score::plain(i64::MAX);
    /// −∞, below every other score.
    pub const NEG_INFINITY: Score = Score::plain(-i64::MAX);

    const fn plain(rank: i64) -> Score {
        Score { rank, exact: None }
    }

    pub(crate) fn from_ratio(ratio: BigRational) -> Score {
        let floor = ratio.floor().numer().to_i64().filter(|floor| FINITE_RANKS.contains(floor));
        let end = if ratio.is_negative() { FINITE_RANKS.start() } else { FINITE_RANKS.end() };
        match floor {
            Some(whole) if ratio.is_integer() => Score::plain(whole),
            _ => Score { rank: floor.unwrap_or(*end), exact: Some(Arc::new(ratio)) },
        }
    }

    /// The value, if it is a whole number that needs no more than its rank.
    #[inline]
    fn small(&self) -> Option<i64> {
        (self.exact.is_none() && self.is_finite()).then_some(self.rank)
    }

    /// `numerator / denominator`; the denominator must not be zero.
    pub(crate) fn fraction(numerator: u64, denominator: u64) -> Score {
        Score::from_ratio(BigRational::new(numerator.into(), denominator.into()))
    }

    pub(crate) fn ratio(&self) -> Option<BigRational> {
        let whole = || self.small().map(|whole| BigInt::from(whole).into());
        self.exact.as_deref().cloned().or_else(whole)
    }

    /// Whether this is neither +∞ nor −∞.
    #[inline]
    pub fn is_finite(&self) -> bool {
        FINITE_RANKS.contains(&self.rank)
    }

    /// The score as an `i64`, if it is exactly one.
    #[inline]
    pub fn to_i64(&self) -> Option<i64> {
        let large = || self.exact.as_ref().filter(|exact| exact.is_integer())?.numer().to_i64();
        self.small().or_else(large)
    }

    /// The nearest double. A finite score stays finite.
    pub fn to_f64(&self) -> f64 {
        match &self.exact {
            Some(exact) => exact.to_f64().unwrap_or(0.0).clamp(f64::MIN, f64::MAX),
            None if self.is_finite() => self.rank as f64,
            None => f64::INFINITY.copysign(self.rank as f64),
        }
    }

    /// The sum, or `None` for +∞ with −∞.
    #[inline]
    pub fn checked_add(&self, other: &Score) -> Option<Score> {
        if let Some(sum) = self.small().zip(other.small()).and_then(|(a, b)| a.checked_add(b)) {
            return Some(sum.into());
        }
        match (self.is_finite(), other.is_finite()) {
            (true, true) => Some(Score::from_ratio(self.ratio()? + other.ratio()?)),
            (true, false) => Some(other.clone()),
            (false, finite) => (finite || self == other).then(|| self.clone()),
        }
    }

    /// The difference, or `None` for two like infinities.
    pub fn checked_sub(&self, other: &Score) -> Option<Score> {
        self.checked_add(&-other)
    }

    /// The product, or `None` for zero times an infinity.
    #[inline]
    pub fn checked_mul(&self, other: &Score) -> Option<Score> {
        match self.small().zip(other.small()).and_then(|(a, b)| a.checked_mul(b)) {
            Some(product) => Some(product.into()),
            _ if self.is_finite() && other.is_finite() => {
                Some(Score::from_ratio(self.ratio()? * other.ratio()?))
            }
            _ if *self == Score::ZERO || *other == Score::ZERO => None,
            _ if self.is_negative() == other.is_negative() => Some(Score::INFINITY),
            _ => Some(Score::NEG_INFINITY),
        }
    }

    /// The quotient, or `None` when the divisor is zero or infinite.
    pub fn checked_div(&self, divisor: &Score) -> Option<Score> {
        let divisor = divisor.ratio().filter(|ratio| !ratio.is_zero())?;
        self.checked_mul(&Score::from_ratio(divisor.recip()))
    }

    /// About how many binary digits the numerator or the denominator has, whichever is longer.
    pub(crate) fn bits(&self) -> u64 {
        match &self.exact {
            Some(exact) => exact.numer().bits().max(exact.denom().bits()),
            None => u64::from(64 - self.rank.unsigned_abs().leading_zeros()),
        }
    }

    /// The power, or `None` for an infinity, and for a negative power of zero.
    pub(crate) fn checked_pow(&self, exponent: i32) -> Option<Score> {
        let size = exponent.unsigned_abs();
        let power = match self.small().and_then(|whole| whole.checked_pow(size)) {
            Some(power) => power.into(),
            None => Score::from_ratio(num_traits::Pow::pow(self.ratio()?, size)),
        };
        if exponent < 0 { Score::ONE.checked_div(&power) } else { Some(power) }
    }

    /// The least whole number that makes all these scores whole.
    pub(crate) fn common_denominator<'a>(scores: impl IntoIterator<Item = &'a Score>) -> Score {
        let mut common = BigRational::from(BigInt::from(1));
        for ratio in scores.into_iter().filter_map(|score| score.exact.as_deref()) {
            common *= (ratio * &common).denom();
        }
        Score::from_ratio(common)
    }

    /// The greatest whole number that is not above it. An infinity stays as it is.
    pub(crate) fn floor(&self) -> Score {
        self.exact.as_ref().map_or_else(|| self.clone(), |exact| Score::from_ratio(exact.floor()))
    }

    pub(crate) fn is_negative(&self) -> bool {
        self.rank < 0
    }

    pub(crate) fn abs(&self) -> Score {
        if self.is_negative() { -self } else { self.clone() }
    }

    /// Compares two scores of one rank, of which one is not plain. Both are then finite.
    #[cold]
    fn compare_exactly(&self, other: &Score) -> Ordering {
        let compare = |(a, b): (BigRational, BigRational)| {
            (a.numer() * b.denom()).cmp(&(b.numer() * a.denom()))
        };
        self.ratio().zip(other.ratio()).map_or(Ordering::Equal, compare)
    }
}

impl From<i64> for Score {
    #[inline]
    fn from(whole: i64) -> Score {
        if FINITE_RANKS.contains(&whole) {
            Score::plain(whole)
        } else {
            Score::from_ratio(BigInt::from(whole).into())
        }
    }
}

impl Neg for &Score {
    type Output = Score;

    #[inline]
    fn neg(self) -> Score {
        self.exact.as_deref().map_or(Score::plain(-self.rank), |exact| Score::from_ratio(-exact))
    }
}

impl Neg for Score {
    type Output = Score;

    #[inline]
    fn neg(self) -> Score {
        -&self
    }
}

impl Ord for Score {
    #[inline]
    fn cmp(&self, other: &Score) -> Ordering {
        if (self.exact.is_none() && other.exact.is_none()) || self.rank != other.rank {
            self.rank.cmp(&other.rank)
        } else {
            self.compare_exactly(other)
        }
    }
}

impl PartialOrd for Score {
    #[inline]
    fn partial_cmp(&self, other: &Score) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[cfg(test)]
mod tests {
    use super::Score;

    fn score(text: &str) -> Score {
        text.parse().unwrap()
    }

    #[test]
    fn every_form_sorts_against_every_other() {
        let rising = "-inf -1e31 -1e30 -9223372036854775808 -9223372036854775807 -9223372036854775806.5 \
                      -9223372036854775806 -4.01 -4 -0.5 0 1/3 0.34 1 9223372036854775806 \
                      9223372036854775806.5 9223372036854775807 1e30 1e31 inf";
        let rising: Vec<_> = rising.split(' ').collect();
        for (i, a) in rising.iter().enumerate() {
            for (j, b) in rising.iter().enumerate() {
                assert_eq!(score(a).cmp(&score(b)), i.cmp(&j), "{a} against {b}");
                assert_eq!((-score(a)).cmp(&-score(b)), j.cmp(&i), "−{a} against −{b}");
                assert_eq!(score(a) == score(b), i == j);
            }
        }
    }

    #[test]
    fn arithmetic_leaves_64_bits_and_comes_back() {
        let past = Score::from(i64::MAX).checked_add(&Score::ONE).unwrap();
        assert_eq!(past.to_string(), "9223372036854775808");
        assert_eq!(Score::from(i64::MAX).to_i64(), Some(i64::MAX));
        assert_eq!(-&past, Score::from(i64::MIN));
        assert_eq!(-Score::from(i64::MIN), past);
        assert_eq!(score("0.1").checked_add(&score("0.2")), Some(score("0.3")));
    }

    #[test]
    fn undefined_results_are_none() {
        assert_eq!(Score::INFINITY.checked_add(&Score::NEG_INFINITY), None);
        assert_eq!(Score::INFINITY.checked_mul(&Score::ZERO), None);
        assert_eq!(Score::ONE.checked_div(&Score::ZERO), None);
    }

    #[test]
    fn scores_print_in_their_plainest_form() {
        for (typed, printed) in [
            ("−3", "-3"),
            ("+∞", "inf"),
            ("2/6", "1/3"),
            ("-1/4", "-0.25"),
            (".90", "0.9"),
            ("1.5e3", "1500"),
            ("25%", "0.25"),
            ("1/1048576", "1/1048576"),
            ("0.123456789012", "0.123456789012"),
        ] {
            assert_eq!(score(typed).to_string(), printed);
        }
        for typed in ["", "-", "1/0", "nan", "1e999999999", "1.2.3", "--1", "1/-"] {
            assert!(typed.parse::<Score>().is_err(), "{typed}");
        }
    }
}
