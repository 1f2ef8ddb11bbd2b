//! Seeded chance.
//!
//! It uses ChaCha8's raw numbers, because rand's ranges and shuffles change between versions. Each
//! sampled position and each opening has dice of its own, so no result depends on the number of
//! cores.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Random numbers that a seed fixes for good. Only ChaCha8's raw output is used, because rand's
/// ranges and shuffles change between its versions. Changing anything here changes users' seeds.
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub(crate) fn new(seed: u64) -> Dice {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Dice(ChaCha8Rng::from_seed(key))
    }

    /// The dice of one numbered part of a seed's work, so that parts can be done in any order.
    pub(crate) fn for_part(seed: u64, part: u64) -> Dice {
        let mut dice = Dice::new(seed);
        dice.0.set_stream(part + 1);
        dice
    }

    /// A number from 0 to `limit − 1`, each as likely as the next.
    pub(crate) fn below(&mut self, limit: u64) -> u64 {
        let fair = u64::MAX - u64::MAX % limit;
        loop {
            let raw = self.0.next_u64();
            if raw < fair {
                return raw % limit;
            }
        }
    }

    /// As [`Dice::below`] but by Lemire's method, which needs no division and gives other numbers.
    #[inline]
    pub(crate) fn quick_below(&mut self, limit: u32) -> u32 {
        loop {
            let scaled = u64::from(self.0.next_u32()) * u64::from(limit);
            if scaled as u32 >= limit || scaled as u32 >= limit.wrapping_neg() % limit {
                return (scaled >> 32) as u32;
            }
        }
    }

    /// One of some items, of which there must be at least one.
    pub(crate) fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len() as u64) as usize]
    }
}
