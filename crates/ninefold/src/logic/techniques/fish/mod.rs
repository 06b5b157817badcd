//! Fish: N parallel lines (the base) have a digit only on N lines across them (the cover).

mod complex;
mod finned;
mod plain;

pub(in crate::logic) use complex::{franken, mutant};
pub(in crate::logic) use finned::finned;
pub(in crate::logic) use plain::plain;

use crate::logic::words;
use crate::puzzle::set::Places;
use crate::{Cell, Unit, UnitKind};

/// Some rows, or some columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Lines {
    kind: UnitKind,
    indices: Places,
}

impl Lines {
    fn units(self) -> impl Iterator<Item = Unit> + Clone {
        self.indices.iter().map(move |index| Unit::new(self.kind, index))
    }

    fn contain(self, cell: Cell) -> bool {
        self.indices.contains(if self.kind == UnitKind::Row { cell.row() } else { cell.column() })
    }

    /// The lines at `indices` that run across these.
    fn across(self, indices: Places) -> Self {
        let kind = if self.kind == UnitKind::Row { UnitKind::Column } else { UnitKind::Row };
        Self { kind, indices }
    }

    /// "rows 1, 4 and 7".
    fn name(self) -> String {
        format!("{}s {}", self.kind, words::and(self.indices.iter().map(|index| index + 1)))
    }
}

/// The cell at `place` along a row or a column.
fn cell_on(line: Unit, place: u8) -> Cell {
    match line.kind() {
        UnitKind::Row => Cell::new(line.index(), place),
        _ => Cell::new(place, line.index()),
    }
}
