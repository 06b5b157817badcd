//! Where a drawing of a grid has its thick lines.

use crate::{Cell, Grid, Shape};

/// The lines between the cells of a grid, for those who draw it. Those around a box are thick.
///
/// ```
/// use ninefold::{Cell, Grid, Shape};
///
/// let borders = Grid::empty(Shape::CLASSIC).borders();
/// assert!(borders.is_above(Cell::new(3, 1)) && !borders.is_left_of(Cell::new(3, 1)));
/// assert_eq!(borders.lines().filter(|(_, is_thick)| *is_thick).count(), 8);
/// ```
#[derive(Clone, Debug)]
pub struct Borders {
    shape: Shape,
}

impl Grid {
    /// The lines to draw between its cells.
    pub fn borders(&self) -> Borders {
        Borders { shape: self.shape() }
    }
}

impl Borders {
    /// Whether the top edge of `cell` is thick.
    pub fn is_above(&self, cell: Cell) -> bool {
        cell.row().is_multiple_of(self.shape.box_height())
    }

    /// Whether the left edge of `cell` is thick.
    pub fn is_left_of(&self, cell: Cell) -> bool {
        cell.column().is_multiple_of(self.shape.box_width())
    }

    /// Each straight line, and whether it is thick. Its ends are `[x, y]`, in cells from the top left.
    pub fn lines(&self) -> impl Iterator<Item = ([[u8; 2]; 2], bool)> {
        let side = self.shape.side();
        (0..=side).flat_map(move |at| {
            [
                ([[0, at], [side, at]], self.is_above(Cell::new(at, 0))),
                ([[at, 0], [at, side]], self.is_left_of(Cell::new(0, at))),
            ]
        })
    }
}
