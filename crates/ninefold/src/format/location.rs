use std::fmt;

/// A place in a text. Lines and columns count from 1, and a column is a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Location {
    line: u64,
    column: u64,
}

impl Location {
    pub(super) const START: Self = Self::line_start(1);

    pub(super) const fn line_start(line: u64) -> Self {
        Self { line, column: 1 }
    }

    pub(super) const fn right(self, columns: usize) -> Self {
        Self { line: self.line, column: self.column + columns as u64 }
    }

    /// The line, from 1.
    pub const fn line(self) -> u64 {
        self.line
    }

    /// The column, from 1.
    pub const fn column(self) -> u64 {
        self.column
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}
