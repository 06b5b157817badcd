use std::fmt;

/// A group of cells that must hold each digit once.
///
/// ```
/// use ninefold::{Cell, Shape};
///
/// let units = Shape::CLASSIC.units_of(Cell::new(4, 0));
/// let names: Vec<_> = units.map(|unit| unit.to_string()).collect();
/// assert_eq!(names, ["box 4", "row 5", "column 1"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Unit {
    kind: UnitKind,
    index: u8,
}

/// What sort of [`Unit`] it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum UnitKind {
    /// Boxes are numbered in reading order.
    Box,
    /// Rows are numbered from the top.
    Row,
    /// Columns are numbered from the left.
    Column,
    /// A unit that a puzzle's rules add to those three kinds.
    Region,
}

impl Unit {
    pub(crate) const fn new(kind: UnitKind, index: u8) -> Self {
        Self { kind, index }
    }

    /// Box, row, column or region.
    pub const fn kind(self) -> UnitKind {
        self.kind
    }

    /// Its place among the units of its kind: from 0 here, from 1 in text.
    pub const fn index(self) -> u8 {
        self.index
    }
}

impl fmt::Display for UnitKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Box => "box",
            Self::Row => "row",
            Self::Column => "column",
            Self::Region => "region",
        })
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.index + 1)
    }
}
