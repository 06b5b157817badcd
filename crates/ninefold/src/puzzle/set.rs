//! Sets of up to 64 digits or places, a bit each.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, Sub};

use crate::Digit;

pub(crate) type Digits = Set<Digit>;

/// Cells of one unit, each by its place in the unit's reading order.
pub(crate) type Places = Set<u8>;

/// What a [`Set`] can hold.
pub(crate) trait Member: Copy {
    fn bit(self) -> u8;
    fn from_bit(bit: u8) -> Self;
}

impl Member for u8 {
    #[inline]
    fn bit(self) -> u8 {
        self
    }

    #[inline]
    fn from_bit(bit: u8) -> Self {
        bit
    }
}

impl Member for Digit {
    #[inline]
    fn bit(self) -> u8 {
        self.get() - 1
    }

    #[inline]
    fn from_bit(bit: u8) -> Self {
        Self::new(bit % 64 + 1).expect("1 to 64 are digits")
    }
}

/// It iterates from the lowest member up.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Set<T>(u64, PhantomData<T>);

#[derive(Clone)]
pub(crate) struct Members<T>(Set<T>);

impl<T: Member> Default for Set<T> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T: Member> Set<T> {
    pub(crate) const EMPTY: Self = Self::from_bits(0);

    pub(crate) const fn from_bits(bits: u64) -> Self {
        Self(bits, PhantomData)
    }

    /// The lowest `count` members, up to 64 of them.
    pub(crate) const fn lowest(count: u8) -> Self {
        Self::from_bits(u64::MAX.unbounded_shr(64 - count as u32))
    }

    pub(crate) fn only(member: T) -> Self {
        Self::from_bits(1 << member.bit())
    }

    pub(crate) const fn bits(self) -> u64 {
        self.0
    }

    pub(crate) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn contains(self, member: T) -> bool {
        self.0 >> member.bit() & 1 == 1
    }

    pub(crate) fn first(self) -> Option<T> {
        (self.0 != 0).then(|| T::from_bit(self.0.trailing_zeros() as u8))
    }

    /// The member, if there is exactly one.
    pub(crate) fn single(self) -> Option<T> {
        if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
    }

    pub(crate) fn insert(&mut self, member: T) {
        self.0 |= 1 << member.bit();
    }

    pub(crate) fn remove(&mut self, member: T) {
        self.0 &= !(1 << member.bit());
    }

    pub(crate) fn iter(self) -> Members<T> {
        Members(self)
    }
}

impl<T: Member> Iterator for Members<T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        let first = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(first)
    }
}

impl<T: Member> IntoIterator for Set<T> {
    type Item = T;
    type IntoIter = Members<T>;

    fn into_iter(self) -> Members<T> {
        self.iter()
    }
}

impl<T: Member> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, |set, member| set | Self::only(member))
    }
}

impl<T: Member> BitAnd for Set<T> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::from_bits(self.0 & other.0)
    }
}

impl<T: Member> BitOr for Set<T> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::from_bits(self.0 | other.0)
    }
}

impl<T: Member> Sub for Set<T> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::from_bits(self.0 & !other.0)
    }
}

impl<T: Member + fmt::Debug> fmt::Debug for Set<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
