//! Chance. Every number that is drawn is part of the promise that a seed repeats.

use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

use crate::puzzle::set::{Member, Set};

pub(crate) struct SeededRng(Xoshiro256PlusPlus);

/// One number for a seed and a request. With the same `words`, no two seeds have the same.
pub(crate) fn key(seed: u64, words: impl IntoIterator<Item = u64>) -> u64 {
    words.into_iter().fold(seed, |key, word| SplitMix64::seed_from_u64(key).next_u64() ^ word)
}

impl SeededRng {
    /// Each key and index starts from a state of its own, so that seed 2 is not seed 1 shifted.
    pub(crate) fn new(key: u64, index: u64) -> Self {
        let mut state = [0; 32];
        let mut by_key = SplitMix64::seed_from_u64(key);
        let mut by_both = SplitMix64::seed_from_u64(by_key.next_u64() ^ index);
        by_key.fill_bytes(&mut state[..8]);
        by_both.fill_bytes(&mut state[8..]);
        Self(Xoshiro256PlusPlus::from_seed(state))
    }

    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        (((self.0.next_u64() >> 32) * bound as u64) >> 32) as usize
    }

    #[inline]
    pub(crate) fn pick<T: Member>(&mut self, set: Set<T>) -> Option<T> {
        set.iter().nth(self.below(set.len()))
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
