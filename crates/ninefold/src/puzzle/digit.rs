use std::fmt;
use std::num::NonZeroU8;

use crate::puzzle::alphabet::Alphabet;

/// What a cell holds: a number from 1 up to the side of its grid.
///
/// It displays as that number, unless an alphabet is asked to [`spell`](Alphabet::spell) it.
///
/// ```
/// use ninefold::Digit;
///
/// assert_eq!(Digit::new(7).map(Digit::get), Some(7));
/// assert_eq!(Digit::new(0), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// A set of digits has to fit a `u64`.
    const LARGEST: u8 = 64;

    /// The digit with this value, or `None` unless it is from 1 to 64.
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(digit) if value <= Self::LARGEST => Some(Self(digit)),
            _ => None,
        }
    }

    /// The value, from 1.
    pub const fn get(self) -> u8 {
        self.0.get()
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Alphabet::spelling().character(*self) {
            Some(character) => fmt::Display::fmt(&character, f),
            None => self.0.fmt(f),
        }
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
