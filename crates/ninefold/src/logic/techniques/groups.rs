//! Cells of a 9×9 grid taken together, for the techniques that count their digits.

use crate::logic::classic::{Cells, Marks};
use crate::logic::{Picture, Role};
use crate::puzzle::set::Digits;

/// Some cells, and every digit that any of them has.
#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    pub(super) cells: Cells,
    pub(super) digits: Digits,
}

impl Group {
    /// Every choice of one or more of `cells`, which are at most a unit.
    ///
    /// A cell with a single candidate is left out, because a single says more.
    pub(super) fn all_within(marks: &Marks, cells: Cells) -> Vec<Self> {
        let mut groups: Vec<Self> = Vec::new();
        for cell in cells.iter().filter(|&cell| marks.digits(cell).len() > 1) {
            let alone = Self { cells: Cells::only(cell), digits: marks.digits(cell) };
            let earlier = groups.len();
            groups.push(alone);
            groups.extend_from_within(..earlier);
            for group in &mut groups[earlier + 1..] {
                group.cells = group.cells | alone.cells;
                group.digits = group.digits | alone.digits;
            }
        }
        groups
    }

    pub(super) fn draw(self, marks: &Marks, role: Role, picture: &mut Picture) {
        for digit in self.digits {
            picture.add_candidates((self.cells & marks.cells(digit)).with(digit), role);
        }
    }
}
