use crate::generate::rng::{self, SeededRng};
use crate::{Candidate, Cell, Digit, Grid, Shape};

/// A change of a grid's look that keeps its logic. A puzzle and its solution still belong together after
/// the same one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transformation {
    shape: Shape,
    /// Where each row and each column comes from.
    rows: Vec<u8>,
    columns: Vec<u8>,
    is_transposed: bool,
    /// By digit, with 0 for blank.
    labels: Vec<u8>,
}

impl Transformation {
    /// One of all that there are for `shape`, each as likely. It depends only on the arguments, of which
    /// the last two are meant for the puzzle's number and its copy's. Only square boxes are transposed.
    pub fn random(shape: Shape, seed: u64, index: u64, copy: u64) -> Self {
        let rng = &mut SeededRng::new(rng::key(seed, [copy]), index);
        let (height, width) = (shape.box_height(), shape.box_width());
        let (rows, columns) = (lines(width, height, rng), lines(height, width, rng));
        let mut labels = Vec::from_iter(0..=shape.side());
        rng.shuffle(&mut labels[1..]);
        Self { shape, rows, columns, is_transposed: height == width && rng.below(2) == 1, labels }
    }

    /// The changed grid, with any digits that it [forbids](Grid::forbid).
    ///
    /// It is `None` if the grid has another shape; or rules or remarks, which the change would break.
    pub fn apply(&self, grid: &Grid) -> Option<Grid> {
        let shape = self.shape;
        (grid.shape() == shape && !grid.is_variant() && !grid.has_remarks()).then_some(())?;
        let source = |cell: Cell| {
            let row = self.rows[usize::from(cell.row())];
            let column = self.columns[usize::from(cell.column())];
            if self.is_transposed { Cell::new(column, row) } else { Cell::new(row, column) }
        };
        let label = |value: u8| self.labels[usize::from(value)];
        let values = shape.cells().map(|cell| label(grid.values()[shape.index_of(source(cell))]));
        let mut changed = Grid::from_sound_values(shape, &Vec::from_iter(values));
        for cell in shape.cells().take_while(|_| grid.forbids_any()) {
            let digits =
                grid.forbidden(source(cell)).iter().flat_map(|it| Digit::new(label(it.get())));
            digits.for_each(|digit| changed.forbid(Candidate { cell, digit }));
        }
        Some(changed)
    }
}

/// A random order of lines that come in so many `groups` of this `size`.
fn lines(groups: u8, size: u8, rng: &mut SeededRng) -> Vec<u8> {
    let mut order = Vec::from_iter(0..groups);
    rng.shuffle(&mut order);
    let mut lines = Vec::from_iter(order.iter().flat_map(|group| group * size..(group + 1) * size));
    lines.chunks_mut(size.into()).for_each(|group| rng.shuffle(group));
    lines
}
