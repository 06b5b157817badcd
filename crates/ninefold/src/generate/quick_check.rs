//! What can be told about a clue of a 9×9 draft without a search. It only saves time: a search
//! would say the same.

use crate::Candidate;
use crate::logic::classic::{PEERS, UNITS, index_of};
use crate::puzzle::grid::ClassicCells;
use crate::puzzle::set::{Member, Set};

/// Sets of cells have a bit for each, in reading order. Digits count from 0.
#[derive(Clone)]
pub(super) struct QuickCheck {
    blank: u128,
    /// By digit: where the solution has it.
    homes: [u128; 9],
    /// By digit: the cells of the boxes, of the rows and of the columns that have no such clue.
    open: [[u128; 3]; 9],
    /// By unit: the digits that it has no clue for.
    missing: [u16; 27],
}

impl QuickCheck {
    pub(super) fn new(solution: &ClassicCells) -> Box<Self> {
        let mut homes = [0; 9];
        for (cell, &value) in solution.iter().enumerate() {
            homes[usize::from(value) - 1] |= 1 << cell;
        }
        Box::new(Self { blank: 0, homes, open: [[0; 3]; 9], missing: [0; 27] })
    }

    /// Takes a clue out, or puts it back.
    #[inline]
    pub(super) fn toggle(&mut self, clue: Candidate) {
        let digit = usize::from(clue.digit.bit());
        self.blank ^= 1 << index_of(clue.cell);
        for (open, unit) in self.open[digit].iter_mut().zip(units_of(clue)) {
            *open ^= UNITS[unit];
            self.missing[unit] ^= 1 << digit;
        }
    }

    /// A clue that has just been removed is redundant if it is a single, and is needed if its digit
    /// can trade places with another.
    #[inline]
    pub(super) fn is_redundant(&self, clue: Candidate) -> Option<bool> {
        let (cell, digit, units) = (index_of(clue.cell), clue.digit.bit(), units_of(clue));
        let others = units.iter().fold(!(1 << digit), |all, &unit| all & self.missing[unit]);
        let [boxes, rows, columns] = self.open[usize::from(digit)];
        let room = boxes & rows & columns & self.blank & PEERS[cell];
        // With no early exit there is one branch to guess wrong, not four.
        if units.iter().fold(others == 0, |any, &unit| any | (room & UNITS[unit] == 0)) {
            return Some(true);
        }
        let own = self.homes[usize::from(digit)];
        let others = Set::<u8>::from_bits(others.into()).iter();
        let mut partners = others.map(|other| self.homes[usize::from(other)]);
        let can_swap = |homes| homes & PEERS[cell] & !room == 0 && self.can_swap(cell, own | homes);
        partners.any(can_swap).then_some(false)
    }

    /// `pair` are the homes of two digits. A swap in one forces a swap in those that it sees.
    fn can_swap(&self, first: usize, pair: u128) -> bool {
        let (mut forced, mut swapped) = (1u128 << first, 0);
        while forced != swapped && forced & !self.blank == 0 {
            let cell = (forced ^ swapped).trailing_zeros() as usize;
            swapped |= 1 << cell;
            forced |= PEERS[cell] & pair;
        }
        forced == swapped
    }
}

#[inline]
fn units_of(Candidate { cell, .. }: Candidate) -> [usize; 3] {
    let (row, column) = (usize::from(cell.row()), usize::from(cell.column()));
    [row / 3 * 3 + column / 3, 9 + row, 18 + column]
}
