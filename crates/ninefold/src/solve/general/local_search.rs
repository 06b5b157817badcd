//! Local search: fill each box, then swap digits within boxes until no row or column lacks one.
//!
//! It proves nothing, but it fills the large sparse grids on which the other methods get lost.
//! It is for the ordinary rules alone.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::board::{Board, Need};
use super::budget::{Budget, Stop};
use super::matching::pair_off;
use crate::{Candidate, Cell, Digit, Grid, UnitKind};

pub(super) struct LocalSearch<'a> {
    board: &'a Board,
    /// By cell. Each is one of its candidates.
    digits: Vec<Digit>,
    /// By need.
    counts: Vec<DigitCount>,
    /// The needs that no cell meets.
    unmet: Vec<Need>,
    /// By cell: the digit that it last gave up, and the turn until which it may not take it back.
    bans: Vec<(Digit, u64)>,
    turn: u64,
    generator: Xoshiro256PlusPlus,
}

#[derive(Clone, Copy)]
struct DigitCount {
    /// How many cells meet the need.
    cells: u8,
    /// The last that came to meet it. In a box it is the only one.
    holder: Cell,
    /// It grows while the need stays unmet, until meeting it is worth breaking others.
    weight: i64,
    /// Its place in `unmet`, if it is there.
    slot: u32,
}

impl<'a> LocalSearch<'a> {
    /// `None` if some box cannot be filled.
    pub(super) fn new(board: &'a Board) -> Option<Self> {
        let (shape, geometry) = (board.shape, &board.geometry);
        let one = shape.digits().next()?;
        let count = DigitCount { cells: 0, holder: Cell::new(0, 0), weight: 1, slot: 0 };
        let mut search = Self {
            board,
            digits: vec![one; shape.cell_count()],
            counts: vec![count; board.need_count()],
            unmet: Vec::new(),
            bans: vec![(one, 0); shape.cell_count()],
            turn: 0,
            generator: Xoshiro256PlusPlus::seed_from_u64(0),
        };
        (shape.cell_count()..board.need_count()).for_each(|need| search.note_unmet(need));
        for unit in geometry.units().filter(|unit| unit.kind() == UnitKind::Box) {
            let shift = || search.below(shape.side().into()) as u32;
            let holders = pair_off(board, geometry.cells_of(unit), shift)?;
            shape.digits().zip(holders).for_each(|(digit, cell)| search.write(cell, digit));
        }
        Some(search)
    }

    /// Carries on from where it last stopped. Each turn is one unit of the `budget`.
    pub(super) fn solve(&mut self, budget: &mut Budget) -> Result<Grid, Stop> {
        while !self.unmet.is_empty() {
            budget.spend()?;
            self.take_turn();
        }
        let values = Vec::from_iter(self.digits.iter().map(|digit| digit.get()));
        Ok(Grid::of_rules(&self.board.rules, &values))
    }

    /// Makes the best swap that meets one of the unmet needs.
    fn take_turn(&mut self) {
        self.turn += 1;
        let slot = self.below(self.unmet.len());
        let need = self.unmet[slot];
        let mut best = None;
        for Candidate { cell, digit } in self.board.candidates(need) {
            let (other, displaced) = (self.count(cell, 0, digit).holder, self.digit(cell));
            if self.may_take(cell, digit) && self.may_take(other, displaced) {
                let gain = self.gain(cell, other) + self.gain(other, cell);
                best = best.max(Some((gain, self.generator.next_u32(), cell, other)));
            }
        }
        if let Some((0.., _, cell, other)) = best {
            let (digit, displaced) = (self.erase(other), self.erase(cell));
            self.write(cell, digit);
            self.write(other, displaced);
        } else {
            self.counts[need].weight += 1;
        }
    }

    fn may_take(&self, cell: Cell, digit: Digit) -> bool {
        let (banned, until) = self.bans[self.board.shape.index_of(cell)];
        self.board.digits(cell).contains(digit) && (digit != banned || self.turn >= until)
    }

    /// What the row and the column of `cell` gain if it swaps digits with `other`.
    fn gain(&self, cell: Cell, other: Cell) -> i64 {
        let (leaving, coming) = (self.digit(cell), self.digit(other));
        let in_line = |member| {
            let (lost, won) = (self.count(cell, member, leaving), self.count(cell, member, coming));
            i64::from(won.cells == 0) * won.weight - i64::from(lost.cells == 1) * lost.weight
        };
        i64::from(cell.row() != other.row()) * in_line(1)
            + i64::from(cell.column() != other.column()) * in_line(2)
    }

    fn digit(&self, cell: Cell) -> Digit {
        self.digits[self.board.shape.index_of(cell)]
    }

    /// For the box, the row or the column of `cell`, as `member` is 0, 1 or 2.
    fn count(&self, cell: Cell, member: usize, digit: Digit) -> &DigitCount {
        let unit_index = self.board.geometry.memberships(cell)[member].unit_index;
        &self.counts[self.board.need(unit_index.into(), digit)]
    }

    fn write(&mut self, cell: Cell, digit: Digit) {
        self.digits[self.board.shape.index_of(cell)] = digit;
        for member in self.board.geometry.memberships(cell) {
            let count = &mut self.counts[self.board.need(member.unit_index.into(), digit)];
            (count.cells, count.holder) = (count.cells + 1, cell);
            if let DigitCount { cells: 1, slot, .. } = *count {
                self.unmet.swap_remove(slot as usize);
                if let Some(&moved) = self.unmet.get(slot as usize) {
                    self.counts[moved].slot = slot;
                }
            }
        }
    }

    fn erase(&mut self, cell: Cell) -> Digit {
        let digit = self.digit(cell);
        let until = self.turn + 3 + self.below(5) as u64;
        self.bans[self.board.shape.index_of(cell)] = (digit, until);
        for member in self.board.geometry.memberships(cell) {
            let need = self.board.need(member.unit_index.into(), digit);
            self.counts[need].cells -= 1;
            if self.counts[need].cells == 0 {
                self.note_unmet(need);
            }
        }
        digit
    }

    fn note_unmet(&mut self, need: Need) {
        self.counts[need].slot = self.unmet.len() as u32;
        self.unmet.push(need);
    }

    /// A random number below `bound`.
    fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.generator.next_u32()) * bound as u64) >> 32) as usize
    }
}
