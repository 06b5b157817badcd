use std::fmt;

/// A place in a grid. Cells sort in reading order.
///
/// Rows and columns count from 0 in code, and from 1 in text.
///
/// ```
/// assert_eq!(ninefold::Cell::new(0, 2).to_string(), "r1c3");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell at `row` and `column`, both from 0.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// So many rows down and columns to the right. It may be off the grid's far sides.
    pub(crate) fn moved(self, (down, right): (i16, i16)) -> Option<Self> {
        let add = |at: u8, step: i16| u8::try_from(i16::from(at) + step).ok();
        Some(Self::new(add(self.row, down)?, add(self.column, right)?))
    }

    pub(crate) fn offset_to(self, other: Self) -> (i16, i16) {
        let less = |to: u8, from: u8| i16::from(to) - i16::from(from);
        (less(other.row, self.row), less(other.column, self.column))
    }

    /// Whether the two share an edge.
    pub(crate) fn is_beside(self, other: Self) -> bool {
        let (down, right) = self.offset_to(other);
        down.abs() + right.abs() == 1
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", u16::from(self.row) + 1, u16::from(self.column) + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
