use crate::Digit;

/// The symbols in which a puzzle's digits are written.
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
    ///
    /// ```
    /// use ninefold::{Digit, format::Alphabet};
    ///
    /// assert_eq!(Alphabet::FromZero.symbol(Digit::new(16).unwrap()), "F");
    /// ```
    pub fn symbol(self, digit: Digit) -> String {
        let symbol = self.symbols().get(usize::from(digit.get() - 1));
        symbol.map_or_else(|| digit.to_string(), |&symbol| char::from(symbol).into())
    }

    pub(super) fn symbols(self) -> &'static [u8] {
        match self {
            Self::Canonical => b"123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ",
            Self::FromZero => b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ",
            Self::LowerCase => b"abcdefghijklmnopqrstuvwxyz",
            Self::UpperCase => b"ABCDEFGHIJKLMNOPQRSTUVWXYZ",
            Self::Numbers => b"",
        }
    }
}
