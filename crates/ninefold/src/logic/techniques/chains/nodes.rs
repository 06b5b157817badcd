//! Sets of a graph's nodes, a bit each.

use std::array;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// It can hold the nodes below 64 × `WORDS`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Nodes<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Nodes<WORDS> {
    pub(super) const EMPTY: Self = Self([0; WORDS]);

    #[inline]
    pub(super) fn only(node: usize) -> Self {
        Self(array::from_fn(|word| u64::from(word == node / 64) << (node % 64)))
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub(super) fn contains(&self, node: usize) -> bool {
        self.0[node / 64] >> (node % 64) & 1 == 1
    }

    #[inline]
    pub(super) fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
            let node = 64 * index + word.trailing_zeros() as usize;
            *word &= *word - 1;
            Some(node)
        })
    }
}

impl<const WORDS: usize> BitAnd for Nodes<WORDS> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> BitOr for Nodes<WORDS> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const WORDS: usize> BitOrAssign for Nodes<WORDS> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const WORDS: usize> Sub for Nodes<WORDS> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}
