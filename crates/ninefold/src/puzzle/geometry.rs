//! The units of a puzzle, as tables that are quick to look things up in.

use std::sync::OnceLock;

use ninefold_simd::variant::Constraint;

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
    /// By kind, the index that its unit 0 has or would have.
    starts: [u8; 8],
    cells: Vec<Cell>,
    cells_by_unit: Vec<Vec<Cell>>,
    overlaps_by_unit: Vec<Vec<Overlap>>,
    memberships_by_cell: Vec<Vec<Membership>>,
    /// Empty if no rule makes any.
    extra_peers_by_cell: Vec<Vec<Cell>>,
    peers_by_cell: OnceLock<Vec<Vec<Cell>>>,
}

impl Geometry {
    /// `units` come with their cells, in the order of their kinds.
    pub(super) fn new(
        shape: Shape,
        units: Vec<(Unit, Vec<Cell>)>,
        constraints: &[(usize, Constraint)],
    ) -> Self {
        let (units, cells_by_unit): (Vec<_>, Vec<_>) = units.into_iter().unzip();
        let mut starts = [0; 8];
        for (index, unit) in (0..=u8::MAX).zip(&units) {
            starts[unit.kind() as usize] = index - unit.index();
        }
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
            starts,
            cells,
            cells_by_unit,
            overlaps_by_unit: Vec::new(),
            memberships_by_cell: memberships,
            extra_peers_by_cell: Vec::new(),
            peers_by_cell: OnceLock::new(),
        };
        for (_, constraint) in constraints {
            match constraint {
                Constraint::Differ(cells) => geometry.add_peers(cells),
                Constraint::Distinct(cells) => geometry.add_peers(cells),
                _ => {}
            }
        }
        geometry.overlaps_by_unit =
            geometry.units().map(|unit| geometry.find_overlaps(unit)).collect();
        geometry
    }

    fn add_peers(&mut self, indexes: &[u8]) {
        self.extra_peers_by_cell.resize(self.cells.len(), Vec::new());
        for (&a, &b) in indexes.iter().flat_map(|a| indexes.iter().map(move |b| (a, b))) {
            let (cell, other) = (self.cells[usize::from(a)], self.cells[usize::from(b)]);
            if a != b && !self.are_peers(cell, other) {
                self.extra_peers_by_cell[usize::from(a)].push(other);
            }
        }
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

    /// The boxes, the rows, the columns, and then those of a variant.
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
        usize::from(self.starts[unit.kind() as usize]) + usize::from(unit.index())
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

    /// The cells that must differ from `cell` by a rule, though they share no unit with it.
    #[inline]
    pub(crate) fn extra_peers(&self, cell: Cell) -> &[Cell] {
        self.extra_peers_by_cell.get(self.shape.index_of(cell)).map_or(&[], Vec::as_slice)
    }

    /// All the cells that must differ from `cell`, in reading order.
    pub(crate) fn peers(&self, cell: Cell) -> &[Cell] {
        let of = |cell: Cell| {
            let in_units = self.memberships(cell).iter().flat_map(|it| self.cells_of(it.unit));
            let mut peers = Vec::from_iter(
                in_units.chain(self.extra_peers(cell)).copied().filter(|&it| it != cell),
            );
            peers.sort_unstable();
            peers.dedup();
            peers
        };
        &self.peers_by_cell.get_or_init(|| self.cells().map(of).collect())
            [self.shape.index_of(cell)]
    }

    /// Whether two different cells must differ.
    pub(crate) fn are_peers(&self, cell: Cell, other: Cell) -> bool {
        let shares =
            |it: &Membership| self.memberships(other).iter().any(|own| own.unit == it.unit);
        self.memberships(cell).iter().any(shares) || self.extra_peers(cell).contains(&other)
    }

    /// Whether some unit has just these `cells`, which are in reading order.
    pub(crate) fn has_unit(&self, cells: impl Iterator<Item = Cell> + Clone) -> bool {
        self.cells_by_unit.iter().any(|own| own.iter().copied().eq(cells.clone()))
    }

    #[inline]
    pub(crate) fn overlaps(&self, unit: Unit) -> &[Overlap] {
        &self.overlaps_by_unit[self.index_of(unit)]
    }
}
