use std::fmt;
use std::str::FromStr;

use crate::{Cell, Digit, Unit, UnitKind};

/// No grid has more rows, so that a set of digits fits in 64 bits.
pub(crate) const LARGEST_SIDE: usize = 64;

/// The layout of a grid: the height and width of its boxes. It knows the cells, the digits and
/// the ordinary units.
///
/// It displays as, and parses from, the rows and columns of a box, such as `2x3`.
///
/// ```
/// let shape = ninefold::Shape::CLASSIC;
/// assert_eq!((shape.side(), shape.cells().count(), shape.units().count()), (9, 81, 27));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    box_height: u8,
    box_width: u8,
}

/// A text is not the rows and columns of a box.
///
/// ```
/// let error = "1x7".parse::<ninefold::Shape>().unwrap_err();
/// assert_eq!(error.to_string(), "a box has at least 2 rows and 2 columns, and at most 64 cells");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ShapeError(&'static str);

impl Shape {
    /// The 9×9 grid with 3×3 boxes.
    pub const CLASSIC: Self = Self { box_height: 3, box_width: 3 };

    /// The shape with boxes of so many rows and columns. Each must be at least 2, and the side of
    /// the grid, which is their product, at most 64.
    pub const fn new(box_height: u8, box_width: u8) -> Option<Self> {
        let fits = box_height >= 2
            && box_width >= 2
            && box_height as usize * box_width as usize <= LARGEST_SIDE;
        if fits { Some(Self { box_height, box_width }) } else { None }
    }

    /// The usual shape with this side: its boxes are the squarest, and no taller than wide. A side
    /// that is prime or above 64 has none.
    ///
    /// ```
    /// use ninefold::Shape;
    ///
    /// assert_eq!((Shape::with_side(12), Shape::with_side(7)), (Shape::new(3, 4), None));
    /// ```
    pub fn with_side(side: u8) -> Option<Self> {
        let height = (2..=side.isqrt()).rev().find(|height| side.is_multiple_of(*height))?;
        Self::new(height, side / height)
    }

    /// As [`with_side`](Self::with_side), but 5, 7, 11 and 13 give a shape with no boxes, as a jigsaw
    /// may have. Its "boxes" are its rows.
    pub fn of_variant(side: u8) -> Option<Self> {
        let boxless = Self { box_height: 1, box_width: side };
        Self::with_side(side).or((4..=16).contains(&side).then_some(boxless))
    }

    /// Whether a grid of this shape can have boxes.
    pub const fn has_boxes(self) -> bool {
        self.box_height > 1
    }

    /// The number of rows in a box.
    pub const fn box_height(self) -> u8 {
        self.box_height
    }

    /// The number of columns in a box.
    pub const fn box_width(self) -> u8 {
        self.box_width
    }

    /// The number of rows, of columns, of boxes and of digits.
    pub const fn side(self) -> u8 {
        self.box_height * self.box_width
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let side = self.side();
        (0..side).flat_map(move |row| (0..side).map(move |column| Cell::new(row, column)))
    }

    /// Every digit, from 1 up.
    pub fn digits(self) -> impl Iterator<Item = Digit> + Clone {
        (1..=self.side()).filter_map(Digit::new)
    }

    /// Every unit: the boxes, then the rows, then the columns.
    pub fn units(self) -> impl Iterator<Item = Unit> + Clone {
        [UnitKind::Box, UnitKind::Row, UnitKind::Column]
            .into_iter()
            .skip(usize::from(!self.has_boxes()))
            .flat_map(move |kind| (0..self.side()).map(move |index| Unit::new(kind, index)))
    }

    /// The units that hold `cell`: its box, its row and its column. A cell outside has none.
    pub fn units_of(self, cell: Cell) -> impl Iterator<Item = Unit> + Clone {
        let units = self.contains(cell).then(|| {
            let band = cell.row() / self.box_height;
            let stack = cell.column() / self.box_width;
            [
                Unit::new(UnitKind::Box, band * self.box_height + stack),
                Unit::new(UnitKind::Row, cell.row()),
                Unit::new(UnitKind::Column, cell.column()),
            ]
        });
        units.into_iter().flatten().skip(usize::from(!self.has_boxes()))
    }

    /// The cells of a box, a row or a column, in reading order.
    pub fn cells_of(self, unit: Unit) -> impl Iterator<Item = Cell> + Clone {
        let (height, width, index) = (self.box_height, self.box_width, unit.index());
        (0..self.side()).map_while(move |place| match unit.kind() {
            UnitKind::Box => Some(Cell::new(
                index / height * height + place / width,
                index % height * width + place % width,
            )),
            UnitKind::Row => Some(Cell::new(index, place)),
            UnitKind::Column => Some(Cell::new(place, index)),
            _ => None,
        })
    }

    /// Whether these are the boxes that a grid of this size has when nothing else is said.
    #[inline]
    pub fn is_default(self) -> bool {
        self == Self::CLASSIC || Self::of_variant(self.side()) == Some(self)
    }

    pub(crate) const fn without_boxes(self) -> Self {
        Self { box_height: 1, box_width: self.side() }
    }

    /// No puzzle with the ordinary rules and one solution has fewer.
    pub(crate) const fn fewest_clues(self) -> usize {
        match self.side() {
            4 => 4,
            6 => 8,
            9 => 17, // Proved by McGuire, Tugemann and Civario.
            // Two digits that are never given could trade places.
            side => side as usize - 1,
        }
    }

    pub(crate) const fn cell_count(self) -> usize {
        (self.side() as usize).pow(2)
    }

    pub(crate) const fn contains(self, cell: Cell) -> bool {
        cell.row() < self.side() && cell.column() < self.side()
    }

    /// The cells that share an edge with `cell`.
    pub(crate) fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let around = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
        around.filter_map(move |step| cell.moved(step)).filter(move |&it| self.contains(it))
    }

    pub(crate) const fn cell_at(self, index: usize) -> Cell {
        let side = self.side() as usize;
        Cell::new((index / side) as u8, (index % side) as u8)
    }

    /// The place of `cell` in reading order.
    pub(crate) const fn index_of(self, cell: Cell) -> usize {
        cell.row() as usize * self.side() as usize + cell.column() as usize
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.box_height, self.box_width)
    }
}

impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let sides = text.split_once(['x', 'X', '×']).and_then(|(height, width)| {
            Some((height.trim().parse::<u64>().ok()?, width.trim().parse::<u64>().ok()?))
        });
        let (height, width) =
            sides.ok_or(ShapeError("expected a box's rows and columns, such as 2x3"))?;
        let shape = || Self::new(height.try_into().ok()?, width.try_into().ok()?);
        shape().ok_or(ShapeError("a box has at least 2 rows and 2 columns, and at most 64 cells"))
    }
}
