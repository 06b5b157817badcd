//! A yes or no for each of many trials at once, and counts of them.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use crate::puzzle::set::Set;

const WORDS: usize = 8;

/// It is the same on every back end, so that all of them make the same guesses.
pub(super) const LANE_COUNT: usize = 64 * WORDS;

/// A bit for each lane.
#[derive(Clone, Copy)]
pub(super) struct Lanes<S: Simd>(u64x8<S>);

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub(super) fn none(simd: S) -> Self {
        Self(u64x8::splat(simd, 0))
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, lane: usize) {
        self.0[lane / 64] |= 1 << (lane % 64);
    }

    #[inline(always)]
    pub(super) fn contains(&self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 == 1
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0.simd_eq(0).all_true()
    }

    #[inline(always)]
    pub(super) fn len(self) -> u32 {
        self.0.as_slice().iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    pub(super) fn iter(self) -> impl Iterator<Item = usize> {
        (0..WORDS).flat_map(move |index| {
            let bits = Set::<u8>::from_bits(self.0[index]);
            bits.iter().map(move |bit| 64 * index + usize::from(bit))
        })
    }
}

macro_rules! lane_by_lane {
    ($($operator:ident::$method:ident),*) => {$(
        impl<S: Simd> $operator for Lanes<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    )*};
}
lane_by_lane!(BitAnd::bitand, BitOr::bitor, BitXor::bitxor);

impl<S: Simd> Not for Lanes<S> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// For each lane, how many of the sets that were added have it. It takes up to 65,535.
pub(super) struct LaneCounts<S: Simd> {
    /// By power of two: a binary digit of each count, and a carry that waits for a partner.
    levels: [(Lanes<S>, Lanes<S>); 16],
    /// Its bits say which levels have a carry waiting.
    added: usize,
}

impl<S: Simd> LaneCounts<S> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        Self { levels: [(Lanes::none(simd), Lanes::none(simd)); 16], added: 0 }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, mut carry: Lanes<S>) {
        let free = self.added.trailing_ones() as usize;
        for (digit, waiting) in &mut self.levels[..free] {
            let odd = *digit ^ *waiting;
            (*digit, carry) = (odd ^ carry, *digit & *waiting | odd & carry);
            *waiting = Lanes::none(carry.0.token());
        }
        self.levels[free].1 = carry;
        self.added += 1;
    }

    /// Adds each lane's count, times `weight`, to its score.
    #[inline(always)]
    pub(super) fn add_to(&self, scores: &mut [u32; LANE_COUNT], weight: u32) {
        let used = &self.levels[..(usize::BITS - self.added.leading_zeros()) as usize];
        for (level, (digit, waiting)) in used.iter().enumerate() {
            for (half, scores) in scores.as_chunks_mut::<32>().0.iter_mut().enumerate() {
                let bits = |lanes: &Lanes<S>| (lanes.0[half / 2] >> (half % 2 * 32)) as u32;
                let (digit, waiting) = (bits(digit), bits(waiting));
                for (lane, score) in scores.iter_mut().enumerate() {
                    *score += ((digit >> lane & 1) + (waiting >> lane & 1)) * (weight << level);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::backend;

    #[test]
    fn a_tally_counts_each_lane_apart() {
        ninefold_simd::on_backend!(backend::chosen(), |simd| {
            let mut tally = LaneCounts::new(simd);
            for divisor in 1..=300 {
                let mut multiples = Lanes::none(simd);
                (0..LANE_COUNT).step_by(divisor).for_each(|lane| multiples.insert(lane));
                assert!(multiples.iter().eq((0..LANE_COUNT).step_by(divisor)));
                tally.add(multiples);
                let mut counts = [0; LANE_COUNT];
                tally.add_to(&mut counts, 1);
                assert_eq!(counts[0] as usize, divisor);
            }
            let mut scores = [1; LANE_COUNT];
            tally.add_to(&mut scores, 2);
            assert_eq!([0, 1, 12, 360, 511].map(|lane| scores[lane]), [601, 3, 13, 47, 7]);
        });
    }
}
