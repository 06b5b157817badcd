//! The rungs from a full house to a hidden triple, on bits alone.
//!
//! What one of these removes stays removable by it, or by an easier one, after any other step. So
//! they come to rest in the same place in whatever order they run, and none needs a `Step`: all
//! that cannot raise the rating are made at once.

use std::array::from_fn;
use std::mem::take;

use super::locked_sets::{LockedSet, locked_sets, size};
use crate::logic::Technique;
use crate::logic::classic::{Marks, UNIT_CELLS, index_of, is_one, peer_cells, units_of};
use crate::logic::techniques::rated::Rated;
use crate::puzzle::grid::ClassicCells;
use crate::puzzle::set::{Digits, Member, Set};
use crate::{Candidate, Grid, Position, Shape};

/// Each rating in tenths, with its technique. Wherever there is direct claiming, at 1.9, there is
/// direct pointing or a hidden single.
pub(super) const BASICS: [(u8, Technique); 15] = [
    (FULL_HOUSE, Technique::FullHouse),
    (SINGLE_IN_BOX, Technique::HiddenSingle),
    (SINGLE_IN_LINE, Technique::HiddenSingle),
    (DIRECT_POINTING, Technique::DirectPointing),
    (DIRECT_HIDDEN[2], Technique::DirectHiddenPair),
    (NAKED_SINGLE, Technique::NakedSingle),
    (DIRECT_HIDDEN[3], Technique::DirectHiddenTriple),
    (POINTING, Technique::Pointing),
    (CLAIMING, Technique::Claiming),
    (NAKED[2], Technique::NakedPair),
    (FISH[2], Technique::XWing),
    (HIDDEN[2], Technique::HiddenPair),
    (NAKED[3], Technique::NakedTriple),
    (FISH[3], Technique::Swordfish),
    (HIDDEN[3], Technique::HiddenTriple),
];

const ALL_DIGITS: u16 = 0x1FF;

const FULL_HOUSE: u8 = 10;
const SINGLE_IN_BOX: u8 = 12;
const SINGLE_IN_LINE: u8 = 15;
const DIRECT_POINTING: u8 = 17;
const NAKED_SINGLE: u8 = 23;
const POINTING: u8 = 26;
const CLAIMING: u8 = 28;
const HARDEST: u8 = HIDDEN[3];

/// Any larger set. The ladder has other rungs before those, so they are only noticed.
const QUAD: u8 = 50;

// By the size of the set. A set of one is a single.
const DIRECT_HIDDEN: [u8; 4] = [0, SINGLE_IN_LINE, 20, 25];
const NAKED: [u8; 5] = [0, NAKED_SINGLE, 30, 36, QUAD];
const HIDDEN: [u8; 5] = [0, SINGLE_IN_LINE, 34, 40, QUAD];
const FISH: [u8; 5] = [0, SINGLE_IN_LINE, 32, 38, QUAD];

/// A classic puzzle on its way to being rated.
pub(super) struct Board {
    values: ClassicCells,
    /// By cell, a bit for each digit. A filled cell has none.
    candidates: [u16; 81],
    pub(super) blanks: usize,
    /// The rating so far. Steps up to it are free.
    pub(super) tenths: u8,
    /// The easiest step that this pass has had to leave.
    waiting: u8,
    has_changed: bool,
    /// A bit for each unit that may have a hidden single.
    units_for_singles: u32,
    /// A bit for each unit that may have a subset.
    units_for_subsets: u32,
    /// A bit for each digit that may have a fish.
    digits_for_fish: u16,
}

/// Where the basic rungs have left a board that is not full.
pub(super) struct Standstill {
    pub(super) marks: Marks,
    /// Whether a quad or a jellyfish removes anything.
    pub(super) has_quad: bool,
}

impl Board {
    pub(super) fn new(puzzle: &Grid) -> Self {
        let values: ClassicCells = from_fn(|cell| puzzle.values()[cell]);
        let bits = values.map(|value| 1 << value >> 1);
        let used =
            UNIT_CELLS.map(|cells| cells.iter().fold(0, |used, &it| used | bits[usize::from(it)]));
        let mut candidates = values.map(|value| if value == 0 { ALL_DIGITS } else { 0 });
        for (cells, used) in UNIT_CELLS.iter().zip(used) {
            cells.iter().for_each(|&cell| candidates[usize::from(cell)] &= !used);
        }
        for cell in Shape::CLASSIC.cells().take_while(|_| puzzle.forbids_any()) {
            candidates[index_of(cell)] &= !puzzle.forbidden(cell).bits() as u16;
        }
        Self {
            values,
            candidates,
            blanks: values.iter().filter(|&&value| value == 0).count(),
            tenths: 0,
            waiting: 0,
            has_changed: false,
            units_for_singles: (1 << 27) - 1,
            units_for_subsets: 0,
            digits_for_fish: ALL_DIGITS,
        }
    }

    pub(super) fn apply(&mut self, step: &Rated) {
        for &Candidate { cell, digit } in &step.eliminations {
            self.remove(index_of(cell), 1 << digit.bit());
        }
        if let Some(Candidate { cell, digit }) = step.placement {
            self.place(index_of(cell), 1 << digit.bit());
        }
    }

    pub(super) fn position(&self) -> Position {
        let mut position = Position::new(&Grid::from_classic(self.values));
        for cell in Shape::CLASSIC.cells() {
            let is_gone =
                |digit: &_| self.candidates[index_of(cell)] >> Member::bit(*digit) & 1 == 0;
            for digit in position.marks(cell).filter(is_gone) {
                position.strike(Candidate { cell, digit });
            }
        }
        position
    }

    /// Makes every basic step up to `ceiling`. `None` if the board is then full.
    pub(super) fn advance(&mut self, ceiling: u8) -> Option<Standstill> {
        while self.blanks > 0 {
            (self.has_changed, self.waiting) = (false, ceiling.min(QUAD) + 1);
            self.singles();
            if self.is_worth_trying(DIRECT_POINTING) {
                self.intersections();
            }
            if self.is_worth_trying(DIRECT_HIDDEN[2]) {
                self.subsets();
            }
            if self.has_changed {
                continue;
            }
            let is_last = self.waiting > ceiling.min(HARDEST);
            let marks =
                (is_last || self.is_worth_trying(FISH[2])).then(|| Marks::new(self.candidates));
            if let Some(marks) = &marks {
                self.fish(marks);
            }
            if self.has_changed {
                continue;
            }
            if self.waiting > ceiling.min(HARDEST) {
                return marks.map(|marks| Standstill { marks, has_quad: self.waiting == QUAD });
            }
            self.tenths = self.waiting;
        }
        None
    }

    fn is_worth_trying(&self, easiest: u8) -> bool {
        !self.has_changed && easiest < self.waiting
    }

    /// Whether a step that would change something may be made now.
    #[inline]
    fn allows(&mut self, tenths: u8) -> bool {
        let is_free = tenths <= self.tenths.min(HARDEST);
        if !is_free {
            self.waiting = self.waiting.min(tenths);
        }
        is_free
    }

    #[inline]
    fn remove(&mut self, cell: usize, digits: u16) {
        let lost = self.candidates[cell] & digits;
        self.candidates[cell] ^= lost;
        self.units_for_singles |= units_of(cell) * u32::from(lost != 0);
        self.digits_for_fish |= lost;
        self.has_changed = true;
    }

    #[inline]
    fn remove_among(&mut self, cells: &[u8], digits: u16) {
        cells.iter().for_each(|&cell| self.remove(cell.into(), digits));
    }

    /// Writes the lowest of `digits`.
    #[inline]
    fn place(&mut self, cell: usize, digits: u16) {
        let bit = digits.trailing_zeros();
        self.values[cell] = bit as u8 + 1;
        self.remove(cell, u16::MAX);
        peer_cells(cell).for_each(|peer| self.remove(peer, 1 << bit));
        self.blanks -= 1;
    }

    /// The digits that are in any of `cells`, and those that are in just one.
    #[inline]
    fn count(&self, cells: &[u8]) -> (u16, u16) {
        let (any, several) = cells.iter().fold((0, 0), |(any, several), &cell| {
            let digits = self.candidates[usize::from(cell)];
            (any | digits, several | any & digits)
        });
        (any, any & !several)
    }

    /// Writes each of `digits` in the one of `cells` that has it, if there are any and they are allowed.
    #[inline]
    fn place_among(&mut self, cells: &[u8], digits: u16, tenths: u8) {
        if digits != 0 && self.allows(tenths) {
            for cell in cells.iter().map(|&cell| usize::from(cell)) {
                if self.candidates[cell] & digits != 0 {
                    self.place(cell, self.candidates[cell] & digits);
                }
            }
        }
    }

    fn singles(&mut self) {
        let mut left_waiting = 0;
        while self.units_for_singles != 0 {
            let unit = self.units_for_singles.trailing_zeros() as usize;
            self.units_for_singles ^= 1 << unit;
            self.units_for_subsets |= 1 << unit;
            let cells = &UNIT_CELLS[unit];
            let (missing, singles) = self.count(cells);
            let hidden = if unit < 9 { SINGLE_IN_BOX } else { SINGLE_IN_LINE };
            let tenths = if missing.is_power_of_two() { FULL_HOUSE } else { hidden };
            self.place_among(cells, singles, tenths);
            left_waiting |= u32::from((singles != 0) & (tenths > self.tenths)) << unit;
        }
        self.units_for_singles = left_waiting;
        let has_naked = self.candidates.iter().fold(false, |any, &it| any | is_one(it));
        if has_naked && self.allows(NAKED_SINGLE) {
            for cell in 0..81 {
                if is_one(self.candidates[cell]) {
                    self.place(cell, self.candidates[cell]);
                }
            }
        }
    }

    fn intersections(&mut self) {
        // A band or a stack, by line and then by box.
        for lines in UNIT_CELLS[9..].as_chunks::<3>().0 {
            let cells =
                |l: usize, b: usize| -> [u8; 3] { from_fn(|i| lines[l % 3][3 * (b % 3) + i]) };
            let triads: [[u16; 3]; 3] = from_fn(|l| from_fn(|b| self.count(&cells(l, b)).0));
            let triad = |l: usize, b: usize| triads[l % 3][b % 3];
            let in_box = |l, b| triad(l + 1, b) | triad(l + 2, b);
            let in_line = |l, b| triad(l, b + 1) | triad(l, b + 2);
            let locked: [[u16; 3]; 3] =
                from_fn(|l| from_fn(|b| triad(l, b) & (in_box(l, b) ^ in_line(l, b))));
            if locked == [[0; 3]; 3] {
                continue;
            }
            for (l, b) in
                (0..9).map(|index| (index / 3, index % 3)).filter(|&(l, b)| locked[l][b] != 0)
            {
                let rest_of_box = |b| [cells(l + 1, b), cells(l + 2, b)];
                let (pointing, claiming) =
                    (locked[l][b] & in_line(l, b), locked[l][b] & in_box(l, b));
                if claiming != 0 && self.allows(CLAIMING) {
                    self.remove_among(rest_of_box(b).as_flattened(), claiming);
                }
                for other in [b + 1, b + 2].into_iter().filter(|_| pointing != 0) {
                    if self.allows(POINTING) {
                        self.remove_among(&cells(l, other), pointing);
                    } else {
                        let rest = rest_of_box(other);
                        let singles = self.count(rest.as_flattened()).1 & pointing;
                        self.place_among(rest.as_flattened(), singles, DIRECT_POINTING);
                    }
                }
            }
        }
    }

    /// A naked set and the hidden set of the unit's other blanks remove the same candidates.
    fn subsets(&mut self) {
        for unit in Set::<u8>::from_bits(take(&mut self.units_for_subsets).into()) {
            let cells = UNIT_CELLS[usize::from(unit)];
            let among = |set: u16| {
                Vec::from_iter(
                    Set::<u8>::from_bits(set.into()).iter().map(|it| cells[usize::from(it)]),
                )
            };
            let options = cells.map(|cell| self.candidates[usize::from(cell)]);
            for LockedSet { inside, outside, taken } in locked_sets(options) {
                self.units_for_subsets |= 1 << unit;
                if self.allows(NAKED[size(inside)].min(HIDDEN[size(outside)])) {
                    self.remove_among(&among(outside), taken);
                } else if size(outside) < 4 {
                    let inside = among(inside);
                    self.place_among(
                        &inside,
                        self.count(&inside).1 & taken,
                        DIRECT_HIDDEN[size(outside)],
                    );
                }
            }
        }
    }

    /// A fish on some rows and the fish on the columns that they leave remove the same candidates.
    fn fish(&mut self, marks: &Marks) {
        for digit in Digits::from_bits(take(&mut self.digits_for_fish).into()) {
            let rows = from_fn(|row| (marks.cells(digit).0 >> (9 * row)) as u16 & 0x1FF);
            for LockedSet { inside, outside, taken } in locked_sets(rows) {
                self.digits_for_fish |= 1 << digit.bit();
                if self.allows(FISH[size(inside).min(size(outside))]) {
                    let is_victim =
                        |cell: &usize| outside >> (cell / 9) & taken >> (cell % 9) & 1 == 1;
                    (0..81).filter(is_victim).for_each(|cell| self.remove(cell, 1 << digit.bit()));
                }
            }
        }
    }
}
