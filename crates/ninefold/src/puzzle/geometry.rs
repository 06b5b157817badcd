//! The units of a puzzle, as tables that are quick to look things up in.

use crate::puzzle::set::Places;
use crate::{Cell, Shape, Unit};

/// A cell's place in one of its units.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Membership {
    pub(crate) unit: Unit,
    /// [`Geometry::index_of`] the unit.
    pub(crate) unit_index: u16,
    pub(crate) place: u8,
}

/// The cells that two units have in common, where there are several.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Overlap {
    pub(crate) other: Unit,
    /// Their places in the unit that was asked about.
    pub(crate) here: Places,
    /// Their places in `other`.
    pub(crate) there: Places,
}

#[derive(Debug)]
pub(crate) struct Geometry {
    shape: Shape,
    units: Vec<Unit>,
    cells: Vec<Cell>,
    cells_by_unit: Vec<Vec<Cell>>,
    overlaps_by_unit: Vec<Vec<Overlap>>,
    memberships_by_cell: Vec<Vec<Membership>>,
}

impl Geometry {
    /// `units` come with their cells, in the order of their kinds.
    pub(super) fn new(shape: Shape, units: impl Iterator<Item = (Unit, Vec<Cell>)>) -> Self {
        let (units, cells_by_unit): (Vec<_>, Vec<_>) = units.unzip();
        let cells: Vec<_> = shape.cells().collect();
        let mut memberships = vec![Vec::new(); cells.len()];
        for (unit_index, (&unit, cells)) in (0..).zip(units.iter().zip(&cells_by_unit)) {
            for (place, &cell) in (0..).zip(cells) {
                memberships[shape.index_of(cell)].push(Membership { unit, unit_index, place });
            }
        }
        let mut geometry = Self {
            shape,
            units,
            cells,
            cells_by_unit,
            overlaps_by_unit: Vec::new(),
            memberships_by_cell: memberships,
        };
        geometry.overlaps_by_unit =
            geometry.units().map(|unit| geometry.find_overlaps(unit)).collect();
        geometry
    }

    fn find_overlaps(&self, unit: Unit) -> Vec<Overlap> {
        let none = |other| Overlap { other, here: Places::EMPTY, there: Places::EMPTY };
        let mut overlaps: Vec<_> = self.units().map(none).collect();
        for (place, &cell) in (0..).zip(self.cells_of(unit)) {
            for member in self.memberships(cell) {
                let overlap = &mut overlaps[usize::from(member.unit_index)];
                overlap.here.insert(place);
                overlap.there.insert(member.place);
            }
        }
        overlaps.retain(|overlap| overlap.other != unit && overlap.here.len() > 1);
        overlaps
    }

    /// The boxes, the rows, the columns, and then any regions.
    #[inline]
    pub(crate) fn units(&self) -> impl ExactSizeIterator<Item = Unit> + Clone {
        self.units.iter().copied()
    }

    /// In reading order.
    #[inline]
    pub(crate) fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        self.cells.iter().copied()
    }

    /// The place of `unit` among [`units`](Self::units).
    #[inline]
    pub(crate) fn index_of(&self, unit: Unit) -> usize {
        unit.kind() as usize * usize::from(self.shape.side()) + usize::from(unit.index())
    }

    #[inline]
    pub(crate) fn cells_of(&self, unit: Unit) -> &[Cell] {
        &self.cells_by_unit[self.index_of(unit)]
    }

    #[inline]
    pub(crate) fn cell_at(&self, unit: Unit, place: u8) -> Cell {
        self.cells_of(unit)[usize::from(place)]
    }

    #[inline]
    pub(crate) fn cells_at(
        &self,
        unit: Unit,
        places: Places,
    ) -> impl Iterator<Item = Cell> + Clone {
        let cells = self.cells_of(unit);
        places.iter().map(|place| cells[usize::from(place)])
    }

    /// In the order of [`units`](Self::units). A cell may be in any number.
    #[inline]
    pub(crate) fn memberships(&self, cell: Cell) -> &[Membership] {
        &self.memberships_by_cell[self.shape.index_of(cell)]
    }

    #[inline]
    pub(crate) fn overlaps(&self, unit: Unit) -> &[Overlap] {
        &self.overlaps_by_unit[self.index_of(unit)]
    }
}
