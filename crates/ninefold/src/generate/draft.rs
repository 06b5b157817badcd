//! A solution with some of its cells as clues, and what can be told about a clue at a glance.

use crate::geometry::{Geometry, Seat};
use crate::set::{Digits, Member, Places, Set};
use crate::{Candidate, Cell, Digit, Grid};

#[derive(Clone)]
pub(super) struct Draft {
    pub(super) puzzle: Grid,
    pub(super) solution: Grid,
    pub(super) clues: usize,
    geometry: &'static Geometry,
    side: usize,
    /// By unit.
    gaps: Vec<Gaps>,
    /// By unit, then digit: where the solution has it.
    homes: Vec<Cell>,
}

/// What the clues of a unit leave open.
#[derive(Clone, Copy)]
struct Gaps {
    digits: Digits,
    places: Places,
}

impl Draft {
    /// Every cell is a clue.
    pub(super) fn full(solution: Grid) -> Self {
        let shape = solution.shape();
        let (geometry, side) = (Geometry::of(shape), usize::from(shape.side()));
        let mut homes = vec![Cell::new(0, 0); 3 * side * side];
        for (cell, &value) in geometry.cells().zip(solution.values()) {
            for seat in geometry.seats(cell) {
                homes[usize::from(seat.unit_index) * side + usize::from(value) - 1] = cell;
            }
        }
        let gaps = vec![Gaps { digits: Digits::EMPTY, places: Places::EMPTY }; 3 * side];
        Self { puzzle: solution.clone(), solution, clues: side * side, geometry, side, gaps, homes }
    }

    #[inline]
    pub(super) fn remove(&mut self, cell: Cell) -> Candidate {
        let digit = self.digit(cell);
        self.puzzle.set(cell, None);
        self.clues -= 1;
        for seat in self.geometry.seats(cell) {
            let gaps = &mut self.gaps[usize::from(seat.unit_index)];
            gaps.digits.insert(digit);
            gaps.places.insert(seat.place);
        }
        Candidate { cell, digit }
    }

    #[inline]
    pub(super) fn restore(&mut self, cell: Cell) {
        let digit = self.digit(cell);
        self.puzzle.set(cell, Some(digit));
        self.clues += 1;
        for seat in self.geometry.seats(cell) {
            let gaps = &mut self.gaps[usize::from(seat.unit_index)];
            gaps.digits.remove(digit);
            gaps.places.remove(seat.place);
        }
    }

    /// Whether a clue that has just been removed is a naked or hidden single, and so not needed.
    #[inline]
    pub(super) fn is_single(&self, Candidate { cell, digit }: Candidate) -> bool {
        let is_alone_in = |seat: &Seat| {
            let others = self.gaps(seat).places - Places::only(seat.place);
            let mut others = self.geometry.cells_at(seat.unit, others);
            !others.any(|other| self.candidates(other).contains(digit))
        };
        self.candidates(cell).single().is_some()
            || self.geometry.seats(cell).iter().any(is_alone_in)
    }

    /// Whether a clue that has just been removed can trade places with another digit, in blank
    /// cells alone. That is a second solution, so the clue is needed.
    #[inline]
    pub(super) fn can_swap(&self, Candidate { cell, digit }: Candidate) -> bool {
        let others = self.candidates(cell) - Digits::only(digit);
        others.iter().any(|other| self.can_swap_in_row(cell.row(), digit, other))
    }

    /// A swap in one row forces one in each row that it would clash with.
    fn can_swap_in_row(&self, first_row: u8, a: Digit, b: Digit) -> bool {
        let (mut forced, mut swapped) = (Set::only(first_row), Set::EMPTY);
        while let Some(row) = (forced - swapped).first() {
            swapped.insert(row);
            let row_index = self.side + usize::from(row);
            let open = self.gaps[row_index].digits;
            if !(open.contains(a) && open.contains(b)) {
                return false;
            }
            for (old, new) in [(a, b), (b, a)] {
                for seat in self.geometry.seats(self.home(row_index, old)) {
                    forced.insert(self.home(seat.unit_index.into(), new).row());
                }
            }
        }
        true
    }

    #[inline]
    fn digit(&self, cell: Cell) -> Digit {
        self.solution.get(cell).expect("a solution is full")
    }

    #[inline]
    fn gaps(&self, seat: &Seat) -> Gaps {
        self.gaps[usize::from(seat.unit_index)]
    }

    #[inline]
    fn candidates(&self, cell: Cell) -> Digits {
        let [a, b, c] = self.geometry.seats(cell);
        self.gaps(a).digits & self.gaps(b).digits & self.gaps(c).digits
    }

    #[inline]
    fn home(&self, unit_index: usize, digit: Digit) -> Cell {
        self.homes[unit_index * self.side + usize::from(digit.bit())]
    }
}
