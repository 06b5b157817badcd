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
    /// A jigsaw's regions are numbered by their first cells, and extra regions follow them.
    Region,
    /// The first falls from the top left, and the second rises from the bottom left.
    Diagonal,
    /// A window of a windoku.
    Window,
    /// A disjoint group: the cells at one place in their boxes.
    Group,
}

impl Unit {
    pub(crate) const fn new(kind: UnitKind, index: u8) -> Self {
        Self { kind, index }
    }

    /// Box, row, column, or one of a variant.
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
            Self::Diagonal => "diagonal",
            Self::Window => "window",
            Self::Group => "group",
        })
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.index + 1)
    }
}
