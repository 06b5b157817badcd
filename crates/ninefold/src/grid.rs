use std::fmt;

use crate::{Cell, Conflict, Digit, Shape};

/// The cells of a 9×9 grid in reading order: 0 for blank, else 1 to 9.
pub(crate) type ClassicCells = [u8; 81];

/// A puzzle or a solution: each cell is blank or holds a digit. Its digits may clash.
///
/// It parses from text, and displays as its *canonical line*: row by row, with `.` for blank.
///
/// ```
/// use ninefold::{Cell, Digit, Grid, Shape};
///
/// let mut grid = Grid::empty(Shape::CLASSIC);
/// grid.set(Cell::new(0, 2), Digit::new(4));
/// assert!(grid.to_string().starts_with("..4...."));
/// assert_eq!(grid.to_string().parse::<Grid>()?, grid);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    shape: Shape,
    cells: ClassicCells,
}

impl Grid {
    /// A grid whose cells are all blank.
    pub fn empty(shape: Shape) -> Self {
        Self { shape, cells: [0; 81] }
    }

    #[inline]
    pub(crate) fn from_classic(cells: ClassicCells) -> Self {
        debug_assert!(cells.iter().all(|&value| value <= 9));
        Self { shape: Shape::CLASSIC, cells }
    }

    #[inline]
    pub(crate) fn as_classic(&self) -> &ClassicCells {
        &self.cells
    }

    /// The layout.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The digit in `cell`, or `None` if it is blank or outside the grid.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        if !self.shape.contains(cell) {
            return None;
        }
        Digit::new(self.cells[self.shape.index_of(cell)])
    }

    /// Writes `digit` in `cell`, or blanks it.
    ///
    /// # Panics
    /// If the cell or the digit is not one of this grid's [`Shape`].
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let (side, value) = (self.shape.side(), digit.map_or(0, Digit::get));
        assert!(self.shape.contains(cell), "a {side}×{side} grid has no cell {cell}");
        assert!(value <= side, "a {side}×{side} grid has no digit {value}");
        self.cells[self.shape.index_of(cell)] = value;
    }

    /// The first two digits that clash, if any do.
    pub fn conflict(&self) -> Option<Conflict> {
        Conflict::first_in(self)
    }

    /// Appends the canonical line to `out`, with no line end. It is [`Display`](fmt::Display) for
    /// those who write millions.
    #[inline]
    pub fn write_line(&self, out: &mut Vec<u8>) {
        out.extend(self.cells.iter().map(|&value| if value == 0 { b'.' } else { b'0' + value }));
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = Vec::new();
        self.write_line(&mut line);
        f.write_str(&String::from_utf8_lossy(&line))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
