//! Sets of cells or of propagators, and of digits.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// Up to 256 members.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(align(32))]
pub(super) struct Set(pub(super) [u64; 4]);

impl Set {
    pub(super) const EMPTY: Self = Self([0; 4]);
    pub(super) const ALL: Self = Self([u64::MAX; 4]);

    #[inline(always)]
    pub(super) fn of(members: &[u8]) -> Self {
        members.iter().copied().collect()
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, member: u8) {
        self.0[usize::from(member / 64)] |= 1 << (member % 64);
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, member: u8) {
        self.0[usize::from(member / 64)] &= !(1 << (member % 64));
    }

    #[inline(always)]
    pub(super) fn contains(&self, member: u8) -> bool {
        self.0[usize::from(member / 64)] >> (member % 64) & 1 == 1
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    #[inline(always)]
    pub(super) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub(super) fn iter(self) -> impl Iterator<Item = u8> {
        (0..4).flat_map(move |word| Bits(self.0[word]).map(move |bit| (word * 64 + bit) as u8))
    }
}

impl FromIterator<u8> for Set {
    #[inline(always)]
    fn from_iter<I: IntoIterator<Item = u8>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        members.into_iter().for_each(|member| set.insert(member));
        set
    }
}

macro_rules! by_word {
    ($trait:ident, $method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl $trait for Set {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for word in 0..4 {
                    let ($a, $b) = (self.0[word], other.0[word]);
                    self.0[word] = $word;
                }
                self
            }
        }
    };
}

by_word!(BitAnd, bitand, |a, b| a & b);
by_word!(BitOr, bitor, |a, b| a | b);
by_word!(Sub, sub, |a, b| a & !b);

impl BitOrAssign for Set {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// The places of the bits that are set, from the lowest.
pub(super) struct Bits(pub(super) u64);

impl Iterator for Bits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let place = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(place)
    }
}

/// Whether there is one digit, or none.
#[inline(always)]
pub(super) fn is_single(digits: u16) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

/// `digits` if `condition` holds, and else none, with no branch.
#[inline(always)]
pub(super) fn when(condition: bool, digits: u16) -> u16 {
    digits & 0u16.wrapping_sub(condition.into())
}
