//! Where a drawing of a grid has its thick lines.

use crate::{Cell, Grid, RuleKind, Shape};

/// The lines between the cells of a grid, for those who draw it. Those around a box, or a region
/// of a jigsaw, are thick.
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
    /// By cell, unless the thick lines are those of the boxes.
    regions: Option<Vec<u8>>,
}

impl Grid {
    /// The lines to draw between its cells.
    pub fn borders(&self) -> Borders {
        let shape = self.shape();
        // Without a jigsaw, the extra regions of a grid with no boxes are those that it has so far.
        let kind =
            if self.has_rule(RuleKind::Jigsaw) { RuleKind::Jigsaw } else { RuleKind::ExtraRegion };
        let rules = self.rules().iter().filter(|rule| rule.kind() == kind);
        let regions = (!self.rule_set().has_boxes()).then(|| {
            let mut regions = vec![0; shape.cell_count()];
            for (region, cells) in (1..=u8::MAX).zip(rules.flat_map(|it| it.regions(shape))) {
                cells.into_iter().for_each(|cell| regions[shape.index_of(cell)] = region);
            }
            regions
        });
        Borders { shape, regions }
    }
}

impl Borders {
    /// Whether each thick line runs right across the grid.
    pub fn are_straight(&self) -> bool {
        self.regions
            .as_ref()
            .is_none_or(|regions| regions.iter().all(|&region| region == regions[0]))
    }

    /// Whether the top edge of `cell` is thick. It may lie just beyond the grid.
    pub fn is_above(&self, cell: Cell) -> bool {
        self.parts(cell, (-1, 0))
            .unwrap_or_else(|| cell.row().is_multiple_of(self.shape.box_height()))
    }

    /// Whether the left edge of `cell` is thick. It may lie just beyond the grid.
    pub fn is_left_of(&self, cell: Cell) -> bool {
        self.parts(cell, (0, -1))
            .unwrap_or_else(|| cell.column().is_multiple_of(self.shape.box_width()))
    }

    fn parts(&self, cell: Cell, step: (i16, i16)) -> Option<bool> {
        let regions = self.regions.as_ref()?;
        let region =
            |cell: Cell| self.shape.contains(cell).then(|| regions[self.shape.index_of(cell)]);
        Some(region(cell) != cell.moved(step).and_then(region))
    }

    /// Each straight line, and whether it is thick. Its ends are `[x, y]`, in cells from the top left.
    pub fn lines(&self) -> impl Iterator<Item = ([[u8; 2]; 2], bool)> {
        let side = self.shape.side();
        (0..=side).flat_map(move |at| {
            let across = runs(side, |x| self.is_above(Cell::new(at, x)));
            let down = runs(side, |y| self.is_left_of(Cell::new(y, at)));
            let across =
                across.into_iter().map(move |(ends, is_thick)| (ends.map(|x| [x, at]), is_thick));
            across.chain(
                down.into_iter().map(move |(ends, is_thick)| (ends.map(|y| [at, y]), is_thick)),
            )
        })
    }
}

/// The pieces of a line that are thick or thin throughout.
fn runs(side: u8, is_thick: impl Fn(u8) -> bool) -> Vec<([u8; 2], bool)> {
    let steps = Vec::from_iter(0..side);
    let runs = steps.chunk_by(|&a, &b| is_thick(a) == is_thick(b));
    runs.map(|run| ([run[0], run[0] + run.len() as u8], is_thick(run[0]))).collect()
}
