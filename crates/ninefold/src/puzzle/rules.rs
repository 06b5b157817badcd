//! All the rules of a puzzle. Its [`Shape`] says only how large it and its usual boxes are.

use std::cell::RefCell;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock, OnceLock};

use ninefold_simd::variant::Constraint;

use crate::puzzle::geometry::Geometry;
use crate::puzzle::remarks::Remarks;
use crate::puzzle::rule::{breach, fit_all, lower, units};
use crate::puzzle::set::Digits;
use crate::{Cell, Rule, RuleError, RuleKind, Shape, Unit};

/// How many shapes' ordinary rules a thread keeps, so that a file's puzzles share their tables.
const RECENT_SHAPES: usize = 8;

#[derive(Debug)]
pub(crate) struct Rules {
    shape: Shape,
    /// Those beyond the boxes, rows and columns.
    list: Vec<Rule>,
    remarks: Remarks,
    // A puzzle that is only converted needs none of these, and one that is only solved needs one.
    constraints: OnceLock<Vec<(usize, Constraint)>>,
    constraints_by_cell: OnceLock<Vec<Vec<usize>>>,
    geometry: OnceLock<Arc<Geometry>>,
}

impl Rules {
    pub(crate) fn new(
        shape: Shape,
        list: Vec<Rule>,
        remarks: Remarks,
    ) -> Result<Arc<Self>, RuleError> {
        Ok(Self::of_fitted(shape, fit_all(list, shape)?, remarks))
    }

    /// For rules that are all, or some, of another puzzle's with this shape.
    pub(crate) fn of_fitted(shape: Shape, list: Vec<Rule>, remarks: Remarks) -> Arc<Self> {
        let (constraints, constraints_by_cell, geometry) = Default::default();
        Arc::new(Self { shape, list, remarks, constraints, constraints_by_cell, geometry })
    }

    /// The ordinary rules of the 9×9 grid.
    pub(crate) fn classic() -> &'static Arc<Self> {
        static CLASSIC: LazyLock<Arc<Rules>> =
            LazyLock::new(|| Rules::of_fitted(Shape::CLASSIC, Vec::new(), Remarks::default()));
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
                let list = (!shape.has_boxes()).then(|| Rule::whole(RuleKind::NoBoxes));
                recent.truncate(RECENT_SHAPES - 1);
                recent.insert(0, Self::of_fitted(shape, Vec::from_iter(list), Remarks::default()));
                recent[0].clone()
            })
        })
    }

    #[inline]
    pub(crate) fn shape(&self) -> Shape {
        self.shape
    }

    #[inline]
    pub(crate) fn list(&self) -> &[Rule] {
        &self.list
    }

    pub(crate) fn remarks(&self) -> &Remarks {
        &self.remarks
    }

    pub(crate) fn has_boxes(&self) -> bool {
        units::has_boxes(self.shape, &self.list)
    }

    /// Each unit with its cells.
    pub(crate) fn units(&self) -> Vec<(Unit, Vec<Cell>)> {
        units::of(self.shape, &self.list)
    }

    /// All that the units do not say, each with the index of its rule.
    pub(crate) fn constraints(&self) -> &[(usize, Constraint)] {
        self.constraints.get_or_init(|| lower::constraints(self.shape, &self.list))
    }

    /// The indexes of the [`constraints`](Self::constraints) on `cell`.
    pub(crate) fn constraints_on(&self, cell: Cell) -> &[usize] {
        let by_cell = self.constraints_by_cell.get_or_init(|| {
            let mut by_cell = vec![Vec::new(); self.shape.cell_count()];
            for (index, (_, constraint)) in self.constraints().iter().enumerate() {
                constraint.cells().iter().for_each(|&cell| by_cell[usize::from(cell)].push(index));
            }
            by_cell
        });
        &by_cell[self.shape.index_of(cell)]
    }

    /// Those of `digits` that would break a constraint in `cell`, which is blank in `values`.
    pub(crate) fn breaking(&self, cell: Cell, digits: Digits, values: &mut [u8]) -> Digits {
        let (at, own) = (self.shape.index_of(cell), self.constraints_on(cell));
        let breaking = digits.iter().filter(|digit| {
            values[at] = digit.get();
            own.iter()
                .any(|&it| breach::is_broken(&self.constraints()[it].1, values, self.shape.side()))
        });
        let breaking = breaking.collect();
        values[at] = 0;
        breaking
    }

    /// The cells that share a constraint with `cell`, in reading order.
    pub(crate) fn bound_to(&self, cell: Cell) -> Vec<Cell> {
        let own = self.constraints_on(cell).iter().flat_map(|&it| self.constraints()[it].1.cells());
        let mut cells = Vec::from_iter(own.into_iter().map(|it| self.shape.cell_at(it.into())));
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    #[inline]
    pub(crate) fn geometry(&self) -> &Arc<Geometry> {
        self.geometry
            .get_or_init(|| Arc::new(Geometry::new(self.shape, self.units(), self.constraints())))
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
            || (self.shape, &self.list, &self.remarks) == (other.shape, &other.list, &other.remarks)
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.shape, &self.list).hash(state);
    }
}
