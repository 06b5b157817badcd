use std::cell::Cell;

use crate::{Digit, Shape};

thread_local! {
    // It belongs to the thread, so that it reaches the digits of every sentence with no argument.
    static SPELLING: Cell<Alphabet> = const { Cell::new(Alphabet::Numbers) };
}

/// The symbols in which a puzzle's digits are written.
///
/// ```
/// # use ninefold::{Digit, format::Alphabet};
/// let ten = Digit::new(10).unwrap();
/// assert_eq!([Alphabet::Canonical.symbol(ten), Alphabet::LowerCase.symbol(ten)], ["A", "j"]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Alphabet {
    /// `1` to `9`, then `A` to `Z`.
    #[default]
    Canonical,
    /// `0` to `9`, then `A` to `Z`: `0` is the first digit, as in many 16×16 puzzles.
    FromZero,
    /// `a` to `z`.
    LowerCase,
    /// `A` to `Z`.
    UpperCase,
    /// Decimal numbers.
    Numbers,
}

impl Alphabet {
    /// Every alphabet.
    pub const ALL: &[Self] =
        &[Self::Canonical, Self::FromZero, Self::LowerCase, Self::UpperCase, Self::Numbers];

    /// The word that JSON uses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Canonical => "canonical",
            Self::FromZero => "from-zero",
            Self::LowerCase => "lower-case",
            Self::UpperCase => "upper-case",
            Self::Numbers => "numbers",
        }
    }

    /// How `digit` is written. Past the alphabet's last symbol, it is a number.
    pub fn symbol(self, digit: Digit) -> String {
        self.character(digit).map_or_else(|| digit.get().to_string(), String::from)
    }

    /// This alphabet if it has a symbol for each digit of `shape`, and otherwise numbers.
    #[must_use]
    pub fn for_shape(self, shape: Shape) -> Self {
        if self.symbols().len() < shape.side().into() { Self::Numbers } else { self }
    }

    /// Runs `write`, during which each [`Digit`] on this thread displays as its [`symbol`](Self::symbol).
    /// So do those in the sentences of steps, mistakes, events, conflicts and fixes. A
    /// [`Grid`](crate::Grid) still displays as its plain line.
    ///
    /// ```
    /// use ninefold::{Candidate, Cell, Digit, format::Alphabet};
    ///
    /// let candidate = Candidate::new(Cell::new(0, 9), Digit::new(11).unwrap());
    /// assert_eq!(Alphabet::FromZero.spell(|| candidate.to_string()), "r1c10=A");
    /// assert_eq!(candidate.to_string(), "r1c10=11");
    /// ```
    #[inline]
    pub fn spell<T>(self, write: impl FnOnce() -> T) -> T {
        struct Restore(Alphabet);
        impl Drop for Restore {
            fn drop(&mut self) {
                SPELLING.set(self.0);
            }
        }
        let _former = Restore(SPELLING.replace(self));
        write()
    }

    /// The one in which digits display just now.
    pub(crate) fn spelling() -> Self {
        SPELLING.get()
    }

    pub(crate) fn character(self, digit: Digit) -> Option<char> {
        self.symbols().get(usize::from(digit.get() - 1)).copied().map(char::from)
    }

    pub(crate) fn symbols(self) -> &'static [u8] {
        match self {
            Self::Canonical => b"123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ",
            Self::FromZero => b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ",
            Self::LowerCase => b"abcdefghijklmnopqrstuvwxyz",
            Self::UpperCase => b"ABCDEFGHIJKLMNOPQRSTUVWXYZ",
            Self::Numbers => b"",
        }
    }
}

crate::support::names::written_as_name!(Alphabet::ALL, "alphabet");
