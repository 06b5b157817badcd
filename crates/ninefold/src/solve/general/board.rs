//! The candidates of a grid, as bitsets that are kept free of singles.
//!
//! A *need* is something that exactly one candidate must meet: a cell needs a digit, and a unit
//! needs a place for each digit. A need is one word, with a bit for each of its *options*:
//!
//! ```text
//! need    cell 0, cell 1, …   unit 0 digit 1, unit 0 digit 2, …, unit 1 digit 1, …
//! bits    digits              places in the unit
//! ```
//!
//! So a candidate has a bit for its cell and for each of its units, and naked and hidden singles
//! are one rule.

use std::iter::once;
use std::sync::Arc;

use crate::puzzle::geometry::{Geometry, Membership};
use crate::puzzle::rules::Rules;
use crate::puzzle::set::{Digits, Member, Set};
use crate::{Candidate, Cell, Digit, Grid, Shape};

/// The index of a need.
pub(super) type Need = usize;

#[derive(Clone)]
pub(super) struct Board {
    pub(super) shape: Shape,
    pub(super) rules: Arc<Rules>,
    pub(super) geometry: Arc<Geometry>,
    options: Vec<Set<u8>>,
    /// A bit for each need that has several options.
    open: Vec<u64>,
    /// What has been removed, oldest first.
    trail: Vec<Candidate>,
    /// Needs that are down to one option, whose peers have yet to go.
    singles: Vec<Need>,
}

/// This need has no option left. The board is of no use until it is [rewound](Board::rewind).
pub(super) struct Unmet(pub(super) Need);

/// A moment that a board can return to.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Mark(usize);

impl Board {
    /// `None` if the givens clash, or singles show that there is no solution.
    pub(super) fn new(puzzle: &Grid) -> Option<Self> {
        let shape = puzzle.shape();
        let needs =
            shape.cell_count() + puzzle.geometry().units().len() * usize::from(shape.side());
        let mut board = Self {
            shape,
            rules: puzzle.rule_set().clone(),
            geometry: puzzle.geometry().clone(),
            options: vec![Set::EMPTY; needs],
            open: vec![0; needs.div_ceil(64)],
            trail: Vec::with_capacity(needs),
            singles: Vec::with_capacity(needs),
        };
        board.pencil_in(puzzle)?;
        board.take_singles().ok()?;
        board.trail.clear();
        Some(board)
    }

    fn pencil_in(&mut self, puzzle: &Grid) -> Option<()> {
        let geometry = puzzle.geometry();
        let cells = geometry.cells().zip(puzzle.values().iter().map(|&value| Digit::new(value)));
        let mut used = vec![Digits::EMPTY; geometry.units().len()];
        for (cell, digit) in cells.clone().filter_map(|(cell, digit)| Some((cell, digit?))) {
            for member in geometry.memberships(cell) {
                let used = &mut used[usize::from(member.unit_index)];
                if used.contains(digit) {
                    return None;
                }
                used.insert(digit);
            }
        }
        let all = Digits::lowest(self.shape.side());
        for (cell, given) in cells {
            let free = || {
                let used =
                    geometry.memberships(cell).iter().map(|it| used[usize::from(it.unit_index)]);
                used.fold(all - puzzle.forbidden(cell), |digits, used| digits - used)
            };
            let digits = given.map_or_else(free, Digits::only);
            self.options[self.shape.index_of(cell)] = Set::from_bits(digits.bits());
            for member in geometry.memberships(cell) {
                for digit in digits {
                    let need = self.need(member.unit_index.into(), digit);
                    self.options[need].insert(member.place);
                }
            }
        }
        let shape = self.shape;
        for (need, options) in self.options.iter().enumerate() {
            options.first()?;
            self.open[need / 64] |= u64::from(options.single().is_none()) << (need % 64);
        }
        // The peers of a given were never pencilled in.
        let blanks = (0..shape.cell_count()).filter(|&need| puzzle.values()[need] == 0);
        let missing = used.iter().enumerate().flat_map(|(unit, &used)| {
            (all - used).iter().map(move |digit| unit_need(shape, unit, digit))
        });
        blanks.chain(missing).for_each(|need| {
            if self.options[need].single().is_some() {
                self.singles.push(need);
            }
        });
        Some(())
    }

    pub(super) fn need_count(&self) -> usize {
        self.options.len()
    }

    /// How many candidates an empty grid has.
    pub(super) fn candidate_count(&self) -> usize {
        self.shape.cell_count() * usize::from(self.shape.side())
    }

    /// The place of a candidate among those of an empty grid.
    pub(super) fn index_of(&self, Candidate { cell, digit }: Candidate) -> usize {
        self.shape.index_of(cell) * usize::from(self.shape.side()) + usize::from(digit.bit())
    }

    /// How many candidates must go before it is solved.
    pub(super) fn spare_candidates(&self) -> u64 {
        self.options[..self.shape.cell_count()].iter().map(|digits| digits.len() as u64 - 1).sum()
    }

    /// The need of a unit, by its index in the geometry, for `digit`.
    #[inline]
    pub(super) fn need(&self, unit_index: usize, digit: Digit) -> Need {
        unit_need(self.shape, unit_index, digit)
    }

    /// The needs that `candidate` would meet, each with the option that it is there.
    #[inline]
    pub(super) fn needs_of(&self, candidate: Candidate) -> impl Iterator<Item = (Need, u8)> {
        needs_of(self.shape, &self.geometry, candidate)
    }

    /// The candidates that could still meet `need`.
    #[inline]
    pub(super) fn candidates(&self, need: Need) -> impl Iterator<Item = Candidate> {
        let (geometry, side) = (&self.geometry, u32::from(self.shape.side()));
        let (owner, index) = (need as u32 / side, (need as u32 % side) as u8);
        let unit = owner.checked_sub(side).and_then(|unit| geometry.units().nth(unit as usize));
        let cells = unit.map(|unit| geometry.cells_of(unit));
        self.options[need].iter().map(move |option| match cells {
            Some(cells) => Candidate::new(cells[usize::from(option)], Digit::from_bit(index)),
            None => Candidate::new(Cell::new(owner as u8, index), Digit::from_bit(option)),
        })
    }

    #[inline]
    pub(super) fn option_count(&self, need: Need) -> usize {
        self.options[need].len()
    }

    /// The needs that have several options. With none, the board is solved.
    #[inline]
    pub(super) fn open_needs(&self) -> impl Iterator<Item = Need> {
        self.open.iter().enumerate().flat_map(|(index, &word)| {
            Set::<u8>::from_bits(word).iter().map(move |bit| 64 * index + usize::from(bit))
        })
    }

    #[inline]
    pub(super) fn digits(&self, cell: Cell) -> Digits {
        Digits::from_bits(self.options[self.shape.index_of(cell)].bits())
    }

    /// Whether `candidate` is neither placed nor gone.
    pub(super) fn is_open(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.digits(cell).contains(digit) && self.digits(cell).single().is_none()
    }

    /// The grid of a board that is solved.
    pub(super) fn solution(&self) -> Grid {
        let cells = &self.options[..self.shape.cell_count()];
        let values = cells.iter().map(|digits| digits.first().map_or(0, |bit| bit + 1));
        Grid::of_rules(&self.rules, &Vec::from_iter(values))
    }

    /// Makes a candidate true, and takes the singles that follow.
    pub(super) fn place(&mut self, candidate: Candidate) -> Result<(), Unmet> {
        self.remove_peers(candidate)?;
        self.take_singles()
    }

    /// Makes a candidate false, if it is still there, and takes the singles that follow.
    pub(super) fn eliminate(&mut self, candidate: Candidate) -> Result<(), Unmet> {
        if self.digits(candidate.cell).contains(candidate.digit) {
            self.remove(candidate, None)?;
        }
        self.take_singles()
    }

    pub(super) fn mark(&self) -> Mark {
        Mark(self.trail.len())
    }

    pub(super) fn rewind(&mut self, Mark(length): Mark) {
        self.singles.clear();
        for candidate in self.trail.drain(length..) {
            needs_of(self.shape, &self.geometry, candidate).for_each(|(need, option)| {
                self.options[need].insert(option);
                // No word is ever empty, so now it has several options.
                self.open[need / 64] |= 1 << (need % 64);
            });
        }
    }

    fn take_singles(&mut self) -> Result<(), Unmet> {
        while let Some(need) = self.singles.pop() {
            let single = self.candidates(need).next().ok_or(Unmet(need))?;
            self.remove_peers(single)?;
        }
        Ok(())
    }

    #[inline]
    fn remove_peers(&mut self, Candidate { cell, digit }: Candidate) -> Result<(), Unmet> {
        for digit in self.digits(cell) - Digits::only(digit) {
            self.remove(Candidate { cell, digit }, Some(self.shape.index_of(cell)))?;
        }
        for index in 0..self.geometry.memberships(cell).len() {
            let Membership { unit, unit_index, place } = self.geometry.memberships(cell)[index];
            let need = self.need(unit_index.into(), digit);
            for place in self.options[need] - Set::only(place) {
                self.remove(Candidate::new(self.geometry.cell_at(unit, place), digit), Some(need))?;
            }
        }
        Ok(())
    }

    /// Removes nothing if that would leave a need unmet, so no word is ever empty. A need that is
    /// `met` by the candidate being placed is no new single.
    #[inline]
    fn remove(&mut self, candidate: Candidate, met: Option<Need>) -> Result<(), Unmet> {
        let Self { shape, geometry, options, open, singles, trail, .. } = self;
        let in_cell = (shape.index_of(candidate.cell), candidate.digit.bit());
        let first_need = unit_need(*shape, 0, candidate.digit);
        let in_units = geometry.memberships(candidate.cell).iter().map(|member| {
            (first_need + usize::from(member.unit_index) * usize::from(shape.side()), member.place)
        });
        let is_last = |&(need, option): &(Need, u8)| options[need] == Set::only(option);
        if let Some((need, _)) =
            Some(in_cell).filter(is_last).or_else(|| in_units.clone().find(is_last))
        {
            return Err(Unmet(need));
        }
        trail.push(candidate);
        let mut take = {
            #[inline(always)]
            |(need, option): (Need, u8)| {
                options[need].remove(option);
                if options[need].bits().is_power_of_two() {
                    open[need / 64] &= !(1 << (need % 64));
                    if met != Some(need) {
                        singles.push(need);
                    }
                }
            }
        };
        take(in_cell);
        for option in in_units {
            take(option);
        }
        Ok(())
    }
}

#[inline]
fn unit_need(shape: Shape, unit_index: usize, digit: Digit) -> Need {
    shape.cell_count() + unit_index * usize::from(shape.side()) + usize::from(digit.bit())
}

/// Not a method, so that the board can change while the needs are read.
#[inline]
fn needs_of(
    shape: Shape,
    geometry: &Geometry,
    Candidate { cell, digit }: Candidate,
) -> impl Iterator<Item = (Need, u8)> + Clone {
    let in_unit = move |it: &Membership| (unit_need(shape, it.unit_index.into(), digit), it.place);
    once((shape.index_of(cell), digit.bit())).chain(geometry.memberships(cell).iter().map(in_unit))
}
