//! What a sample says of the whole.

/// The normal distribution has 95% of its weight within this many deviations of its mean.
const Z: f64 = 1.959_964;

/// Wilson's 95% interval for a share, of which `count` of `total` were seen.
pub(crate) fn share_interval(count: usize, total: usize) -> [f64; 2] {
    let count = count as f64;
    let total = total as f64;
    let middle = count + Z * Z / 2.0;
    let margin = Z * (count * (total - count) / total + Z * Z / 4.0).sqrt();
    [middle - margin, middle + margin].map(|end| (end / (total + Z * Z)).clamp(0.0, 1.0))
}

/// McNemar's exact test. Of the cases in which just one of two errs, these are each one's. The
/// result is how often a fair coin would split them at least so unevenly.
pub(super) fn paired_test([first, second]: [usize; 2]) -> f64 {
    let tosses = (first + second) as f64;
    // In logarithms, since a half to the power of the tosses may be too small for a double.
    let mut odds = tosses * 0.5f64.ln();
    let mut tail = 0.0;
    for heads in 0..=first.min(second) {
        tail += odds.exp();
        odds += ((tosses - heads as f64) / (heads as f64 + 1.0)).ln();
    }
    (2.0 * tail).min(1.0)
}

/// As [`Z`], for Student's t with at least one degree of freedom: from its table, and then by
/// Abramowitz and Stegun's series 26.7.5.
pub(super) fn student(freedom: usize) -> f64 {
    if let Some(&known) = [12.706, 4.303, 3.182, 2.776].get(freedom - 1) {
        return known;
    }
    let first = (Z.powi(3) + Z) / 4.0;
    let second = (5.0 * Z.powi(5) + 16.0 * Z.powi(3) + 3.0 * Z) / 96.0;
    let third = (3.0 * Z.powi(7) + 19.0 * Z.powi(5) + 17.0 * Z.powi(3) - 15.0 * Z) / 384.0;
    let fourth = 79.0 * Z.powi(9) + 776.0 * Z.powi(7) + 1482.0 * Z.powi(5) - 1920.0 * Z.powi(3);
    let fourth = (fourth - 945.0 * Z) / 92_160.0;
    let freedom = freedom as f64;
    Z + (first + (second + (third + fourth / freedom) / freedom) / freedom) / freedom
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::dice::Dice;

    fn assert_near(found: f64, expected: f64, margin: f64) {
        assert!((found - expected).abs() <= margin, "{found} is not {expected}");
    }

    /// Newcombe (1998), "Two-sided confidence intervals for the single proportion", table I.
    #[test]
    fn intervals_are_the_published_ones() {
        for (count, total, low, high) in [
            (81, 263, 0.2553, 0.3662),
            (15, 148, 0.0624, 0.1605),
            (0, 20, 0.0, 0.1611),
            (1, 29, 0.0061, 0.1718),
        ] {
            assert_near(share_interval(count, total)[0], low, 0.0001);
            assert_near(share_interval(count, total)[1], high, 0.0001);
        }
        for (freedom, quantile) in [(1, 12.706), (5, 2.571), (19, 2.093), (120, 1.980)] {
            assert_near(student(freedom), quantile, 0.002);
        }
    }

    #[test]
    fn the_paired_test_counts_coin_tosses() {
        assert_near(paired_test([0, 6]), 2.0 / 64.0, 1e-12);
        assert_near(paired_test([8, 2]), 2.0 * (1.0 + 10.0 + 45.0) / 1024.0, 1e-12);
        assert_near(paired_test([0, 0]), 1.0, 0.0);
        // Two deviations of 50, with the half that a continuous curve needs.
        assert_near(paired_test([4900, 5100]), 0.0466, 0.0002);
    }

    #[test]
    fn intervals_cover_a_known_share_95_times_in_100() {
        let mut dice = Dice::new(1);
        for percent in [3, 10, 30, 50] {
            let covers = |_: &u32| {
                let errors = (0..200).filter(|_| dice.below(100) < percent).count();
                let [low, high] = share_interval(errors, 200);
                (low..=high).contains(&(percent as f64 / 100.0))
            };
            assert_near((0..2000).filter(covers).count() as f64 / 2000.0, 0.95, 0.025);
        }
    }
}
