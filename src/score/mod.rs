//! Exact scores.

mod text;

use std::cmp::Ordering;
use std::ops::Neg;
use std::sync::Arc;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};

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
pub struct Score(Number);

/// Each value has one form, so that equality and hashing can be derived.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Number {
    NegativeInfinity,
    Whole(i64),
    Infinity,
    /// Never a value that `Whole` can hold.
    Fraction(Arc<BigRational>),
}

use Number::{Fraction, Infinity, NegativeInfinity, Whole};

impl Score {
    /// Zero, the score of a draw.
    pub const ZERO: Score = Score(Whole(0));
    /// One.
    pub const ONE: Score = Score(Whole(1));
    /// +∞, above every other score.
    pub const INFINITY: Score = Score(Infinity);
    /// −∞, below every other score.
    pub const NEG_INFINITY: Score = Score(NegativeInfinity);

    pub(crate) fn from_ratio(ratio: BigRational) -> Score {
        match ratio.is_integer().then(|| ratio.numer().to_i64()).flatten() {
            Some(whole) => Score(Whole(whole)),
            None => Score(Fraction(Arc::new(ratio))),
        }
    }

    /// `numerator / denominator`; the denominator must not be zero.
    pub(crate) fn fraction(numerator: u64, denominator: u64) -> Score {
        Score::from_ratio(BigRational::new(numerator.into(), denominator.into()))
    }

    pub(crate) fn ratio(&self) -> Option<BigRational> {
        match &self.0 {
            Whole(whole) => Some(BigRational::from_integer(BigInt::from(*whole))),
            Fraction(ratio) => Some(BigRational::clone(ratio)),
            NegativeInfinity | Infinity => None,
        }
    }

    /// Whether this is neither +∞ nor −∞.
    pub fn is_finite(&self) -> bool {
        !matches!(self.0, NegativeInfinity | Infinity)
    }

    /// The score as an `i64`, if it is exactly one.
    pub fn to_i64(&self) -> Option<i64> {
        if let Whole(whole) = self.0 { Some(whole) } else { None }
    }

    /// The nearest double. A finite score stays finite.
    pub fn to_f64(&self) -> f64 {
        match &self.0 {
            NegativeInfinity => f64::NEG_INFINITY,
            Infinity => f64::INFINITY,
            Whole(whole) => *whole as f64,
            Fraction(ratio) => ratio.to_f64().unwrap_or(0.0).clamp(f64::MIN, f64::MAX),
        }
    }

    /// The sum, or `None` for +∞ with −∞.
    #[inline]
    pub fn checked_add(&self, other: &Score) -> Option<Score> {
        match (&self.0, &other.0) {
            (Whole(a), Whole(b)) if a.checked_add(*b).is_some() => Some(Score(Whole(a + b))),
            (Infinity, NegativeInfinity) | (NegativeInfinity, Infinity) => None,
            (Infinity | NegativeInfinity, _) => Some(self.clone()),
            (_, Infinity | NegativeInfinity) => Some(other.clone()),
            _ => Some(Score::from_ratio(self.ratio()? + other.ratio()?)),
        }
    }

    /// The difference, or `None` for two like infinities.
    pub fn checked_sub(&self, other: &Score) -> Option<Score> {
        self.checked_add(&-other)
    }

    /// The product, or `None` for zero times an infinity.
    #[inline]
    pub fn checked_mul(&self, other: &Score) -> Option<Score> {
        match (&self.0, &other.0) {
            (Whole(a), Whole(b)) if a.checked_mul(*b).is_some() => Some(Score(Whole(a * b))),
            _ if self.is_finite() && other.is_finite() => {
                Some(Score::from_ratio(self.ratio()? * other.ratio()?))
            }
            (Whole(0), _) | (_, Whole(0)) => None,
            _ if self.is_negative() == other.is_negative() => Some(Score::INFINITY),
            _ => Some(Score::NEG_INFINITY),
        }
    }

    /// The quotient, or `None` when the divisor is zero or infinite.
    pub fn checked_div(&self, divisor: &Score) -> Option<Score> {
        let divisor = divisor.ratio().filter(|ratio| !ratio.is_zero())?;
        self.checked_mul(&Score::from_ratio(divisor.recip()))
    }

    pub(crate) fn is_negative(&self) -> bool {
        *self < Score::ZERO
    }

    pub(crate) fn abs(&self) -> Score {
        if self.is_negative() { -self } else { self.clone() }
    }

    #[cold]
    fn compare_fractions(&self, other: &Score) -> Ordering {
        match (&self.0, &other.0) {
            (Fraction(a), Fraction(b)) => (a.numer() * b.denom()).cmp(&(b.numer() * a.denom())),
            (Fraction(a), Whole(b)) => (a.numer() - a.denom() * b).signum().cmp(&BigInt::ZERO),
            (Fraction(_), Infinity) => Ordering::Less,
            (Fraction(_), _) => Ordering::Greater,
            _ => other.compare_fractions(self).reverse(),
        }
    }

    /// A key that sorts like the score, for all but fractions.
    #[inline]
    fn rank(&self) -> Option<(i8, i64)> {
        match self.0 {
            NegativeInfinity => Some((-1, 0)),
            Whole(whole) => Some((0, whole)),
            Infinity => Some((1, 0)),
            Fraction(_) => None,
        }
    }
}

impl From<i64> for Score {
    fn from(whole: i64) -> Score {
        Score(Whole(whole))
    }
}

impl Neg for &Score {
    type Output = Score;

    #[inline]
    fn neg(self) -> Score {
        match &self.0 {
            NegativeInfinity => Score::INFINITY,
            Infinity => Score::NEG_INFINITY,
            Whole(i64::MIN) => Score::from_ratio((-BigInt::from(i64::MIN)).into()),
            Whole(whole) => Score(Whole(-whole)),
            Fraction(ratio) => Score::from_ratio(-&**ratio),
        }
    }
}

impl Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        -&self
    }
}

impl Ord for Score {
    #[inline]
    fn cmp(&self, other: &Score) -> Ordering {
        match (self.rank(), other.rank()) {
            (Some(a), Some(b)) => a.cmp(&b),
            _ => self.compare_fractions(other),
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
        let rising = ["-inf", "-1e30", "-4.01", "-4", "0", "1/3", "0.34", "1", "1e30", "inf"];
        for (i, a) in rising.iter().enumerate() {
            for (j, b) in rising.iter().enumerate() {
                assert_eq!(score(a).cmp(&score(b)), i.cmp(&j), "{a} against {b}");
            }
        }
    }

    #[test]
    fn arithmetic_leaves_64_bits_and_comes_back() {
        let past = Score::from(i64::MAX).checked_add(&Score::ONE).unwrap();
        assert_eq!(past.to_string(), "9223372036854775808");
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
