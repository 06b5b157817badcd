//! Which units a puzzle has. Its [`Shape`] says only how large it and its usual boxes are.

use std::cell::RefCell;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock};

use crate::puzzle::geometry::Geometry;
use crate::{Cell, Shape, Unit, UnitKind};

/// How many shapes' ordinary rules a thread keeps, so that a file's puzzles share their tables.
const RECENT_SHAPES: usize = 8;

#[derive(Debug)]
pub(crate) struct Rules {
    shape: Shape,
    /// The cells of each unit beyond the boxes, rows and columns.
    regions: Vec<Vec<Cell>>,
    geometry: Arc<Geometry>,
}

impl Rules {
    /// Each of the `regions` has as many cells as a row, in reading order.
    pub(crate) fn new(shape: Shape, regions: Vec<Vec<Cell>>) -> Arc<Self> {
        debug_assert!(shape.units().count() + regions.len() <= 256, "a unit's index is a byte");
        let ordinary = shape.units().map(|unit| (unit, shape.cells_of(unit).collect()));
        let extra = (0..).map(|index| Unit::new(UnitKind::Region, index)).zip(regions.clone());
        let geometry = Arc::new(Geometry::new(shape, ordinary.chain(extra)));
        Arc::new(Self { shape, regions, geometry })
    }

    /// The ordinary rules of the 9×9 grid.
    pub(crate) fn classic() -> &'static Arc<Self> {
        static CLASSIC: LazyLock<Arc<Rules>> = LazyLock::new(|| Rules::new(Shape::CLASSIC, vec![]));
        &CLASSIC
    }

    /// Boxes, rows and columns, and nothing else.
    pub(crate) fn ordinary(shape: Shape) -> Arc<Self> {
        thread_local!(static RECENT: RefCell<Vec<Arc<Rules>>> = const { RefCell::new(Vec::new()) });
        if shape == Shape::CLASSIC {
            return Self::classic().clone();
        }
        RECENT.with_borrow_mut(|recent| {
            recent.iter().find(|rules| rules.shape == shape).cloned().unwrap_or_else(|| {
                recent.truncate(RECENT_SHAPES - 1);
                recent.insert(0, Self::new(shape, Vec::new()));
                recent[0].clone()
            })
        })
    }

    #[inline]
    pub(crate) fn shape(&self) -> Shape {
        self.shape
    }

    #[inline]
    pub(crate) fn is_ordinary(&self) -> bool {
        self.regions.is_empty()
    }

    #[inline]
    pub(crate) fn geometry(&self) -> &Arc<Geometry> {
        &self.geometry
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        (self.shape, &self.regions) == (other.shape, &other.regions)
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.shape, &self.regions).hash(state);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::Teacher;
    use crate::search::{Method, Search};
    use crate::{Digit, Grid, Position, Solver, Status, solutions};

    /// The empty grid whose two long diagonals are units too.
    fn diagonal(side: u8) -> Grid {
        let shape = Shape::with_side(side).unwrap();
        let line =
            |column: &dyn Fn(u8) -> u8| (0..side).map(|row| Cell::new(row, column(row))).collect();
        let rules = Rules::new(shape, vec![line(&|row| row), line(&|row| side - 1 - row)]);
        Grid::with_rules(&rules, &vec![0; shape.cell_count()])
    }

    fn has_distinct_diagonals(grid: &Grid) -> bool {
        let (values, side) = (grid.values(), usize::from(grid.shape().side()));
        let digits = |at: &dyn Fn(usize) -> usize| {
            (0..side).fold(0u64, |all, row| all | 1 << values[at(row)])
        };
        let all = (1 << (side + 1)) - 2;
        digits(&|row| row * (side + 1)) == all && digits(&|row| (row + 1) * (side - 1)) == all
    }

    #[test]
    fn extra_units_keep_just_the_solutions_that_obey_them() {
        let ordinary = solutions(&Grid::empty(Shape::with_side(4).unwrap()));
        let expected = ordinary.filter(has_distinct_diagonals).count();
        let found = Vec::from_iter(solutions(&diagonal(4)));
        assert_eq!((found.len(), expected), (48, 48));
        assert!(found.iter().all(has_distinct_diagonals));
    }

    #[test]
    fn every_method_obeys_extra_units() {
        for side in [6, 9, 16] {
            let puzzle = diagonal(side);
            let solution = Solver::new().solve(&puzzle).solution().unwrap().clone();
            assert!(has_distinct_diagonals(&solution) && puzzle.verify(&solution).is_ok());
        }
        for &method in Method::ALL {
            let (outcome, _) = Search::new(method).solve(&diagonal(4));
            assert!(has_distinct_diagonals(outcome.solution().unwrap()), "{method}");
        }
    }

    #[test]
    fn a_nine_by_nine_with_extra_units_is_not_classic() {
        let mut puzzle = diagonal(9);
        assert!(!puzzle.is_classic() && !puzzle.givens().is_classic());
        assert_eq!(Teacher::new().rate(&puzzle), Err(Status::Unknown));
        let ordinary =
            solutions(&Grid::empty(Shape::CLASSIC)).find(|it| !has_distinct_diagonals(it));
        assert!(puzzle.verify(&ordinary.unwrap()).is_err());

        puzzle.set(Cell::new(0, 0), Digit::new(5));
        assert_eq!(Position::new(&puzzle).marks(Cell::new(8, 8)).count(), 8);
        puzzle.set(Cell::new(8, 8), Digit::new(5));
        assert_eq!(puzzle.conflict().unwrap().to_string(), "r1c1 and r9c9 both hold 5 in region 1");
    }
}
