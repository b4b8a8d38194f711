//! Random numbers that live inside a snapshot.

use bytemuck::{Pod, Zeroable};
use rand_xoshiro::Xoshiro128PlusPlus;
use rand_xoshiro::rand_core::{Rng as _, SeedableRng};
use serde::Serialize;

/// A xoshiro128++ generator as plain data, so that a rollback rewinds it with everything else.
///
/// The range reduction is our own, since a library's may change between its versions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(transparent)]
pub struct Rng([u32; 4]);

impl Rng {
    /// The generator that `seed` names.
    pub fn new(seed: u64) -> Self {
        Self(bytemuck::cast(
            Xoshiro128PlusPlus::seed_from_u64(seed).state(),
        ))
    }

    /// 32 random bits.
    pub fn next_u32(&mut self) -> u32 {
        let mut generator = Xoshiro128PlusPlus::from_seed(bytemuck::cast(self.0));
        let bits = generator.next_u32();
        self.0 = bytemuck::cast(generator.state());
        bits
    }

    /// 64 random bits, such as the seed of another generator.
    pub fn next_u64(&mut self) -> u64 {
        u64::from(self.next_u32()) << 32 | u64::from(self.next_u32())
    }

    /// A uniform number in `0..bound`, or 0 if that range is empty.
    pub fn below(&mut self, bound: u32) -> u32 {
        // Multiply and shift, redrawing the few values that would favour some results.
        let biased = bound.wrapping_neg().checked_rem(bound).unwrap_or(0);
        loop {
            let product = u64::from(self.next_u32()) * u64::from(bound);
            if product as u32 >= biased {
                return (product >> 32) as u32;
            }
        }
    }

    /// A uniform number in `low..=high`, or `low` if `high` is not above it.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        let span = high.max(low).abs_diff(low).saturating_add(1);
        low.wrapping_add_unsigned(self.below(span))
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: i32) -> bool {
        self.between(0, 99) < percent
    }

    /// Puts `items` in a uniformly random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_state_continues_the_generators_own_stream() {
        let mut stored = Rng::new(7);
        let mut reference = Xoshiro128PlusPlus::seed_from_u64(7);
        for _ in 0..100 {
            assert_eq!(stored.next_u32(), reference.next_u32());
        }
    }

    #[test]
    fn a_bound_that_does_not_divide_the_word_is_still_uniform() {
        // Without redrawing, multiples of three would come half the time with this bound.
        let mut rng = Rng::new(1);
        let multiples = (0..30_000)
            .filter(|_| rng.below(3 << 30).is_multiple_of(3))
            .count();
        assert!((9_700..10_300).contains(&multiples), "{multiples}");
    }

    #[test]
    fn empty_ranges_give_their_lower_end() {
        let mut rng = Rng::new(1);
        assert_eq!(rng.below(0), 0);
        assert_eq!(rng.between(5, -5), 5);
    }
}
