use std::fmt;

use crate::{Cell, Digit};

/// A digit in a cell, as a thing that may or may not be true.
///
/// ```
/// use ninefold::{Candidate, Cell, Digit};
///
/// let candidate = Candidate::new(Cell::new(0, 2), Digit::new(4).unwrap());
/// assert_eq!(candidate.to_string(), "r1c3=4");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    pub(crate) cell: Cell,
    pub(crate) digit: Digit,
}

impl Candidate {
    /// `digit` in `cell`.
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// The cell.
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// The digit.
    pub const fn digit(self) -> Digit {
        self.digit
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.cell, self.digit)
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
