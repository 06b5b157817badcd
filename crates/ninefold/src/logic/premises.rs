//! What a step rests on: the candidates that have to be gone for its pattern to hold.

use crate::puzzle::position::Position;
use crate::puzzle::set::Digits;
use crate::{Candidate, Cell, Digit, Unit};

/// It gathers only candidates that were there at the `start`, and are gone `now`.
pub(super) struct Premises<'a> {
    start: &'a Position,
    now: &'a Position,
    pub(super) gone: Vec<Candidate>,
}

impl<'a> Premises<'a> {
    pub(super) fn new(start: &'a Position, now: &'a Position) -> Self {
        Self { start, now, gone: Vec::new() }
    }

    /// Each of `cells` has no digit but those that it has now.
    pub(super) fn cells(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.cells_within(cells, Digits::EMPTY);
    }

    /// The same, though it would not matter if they had more of `digits`.
    pub(super) fn cells_within(&mut self, cells: impl IntoIterator<Item = Cell>, digits: Digits) {
        for cell in cells {
            let gone = self.start.candidates(cell) - self.now.candidates(cell) - digits;
            self.gone.extend(gone.iter().map(|digit| Candidate { cell, digit }));
        }
    }

    /// `unit` has no place for `digit` but those that it has now.
    pub(super) fn places(&mut self, digit: Digit, unit: Unit) {
        self.places_within(digit, unit, |_| false);
    }

    /// The same, though it would not matter if it had more that are `allowed`.
    pub(super) fn places_within(
        &mut self,
        digit: Digit,
        unit: Unit,
        allowed: impl Fn(Cell) -> bool,
    ) {
        let gone = self.start.places(digit, unit) - self.now.places(digit, unit);
        let cells = self.now.geometry().cells_at(unit, gone).filter(|&cell| !allowed(cell));
        self.gone.extend(cells.map(|cell| Candidate { cell, digit }));
    }

    /// Those of `cells` that have a digit now have it. A right candidate goes only by being written.
    pub(super) fn filled(&mut self, cells: impl IntoIterator<Item = Cell>) {
        for cell in cells.into_iter().filter(|&cell| self.start.grid().get(cell).is_none()) {
            self.gone.extend(self.now.grid().get(cell).map(|digit| Candidate { cell, digit }));
        }
    }

    pub(super) fn whole_grid(&mut self) {
        self.cells(self.now.shape().cells());
    }

    pub(super) fn cells_of(&self, unit: Unit) -> &'a [Cell] {
        self.now.geometry().cells_of(unit)
    }
}
