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
//! So a candidate has a bit in four words, and naked and hidden singles are one rule.

use crate::puzzle::geometry::Geometry;
use crate::puzzle::set::{Digits, Member, Set};
use crate::{Candidate, Cell, Digit, Grid, Shape};

/// The index of a need.
pub(super) type Need = usize;

#[derive(Clone)]
pub(super) struct Board {
    pub(super) shape: Shape,
    pub(super) geometry: &'static Geometry,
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
        let needs = 4 * shape.cell_count();
        let mut board = Self {
            shape,
            geometry: Geometry::of(shape),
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
        let geometry = self.geometry;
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
            for digit in given.map_or_else(free, Digits::only) {
                for (need, option) in self.needs_of(Candidate { cell, digit }) {
                    self.options[need].insert(option);
                }
            }
        }
        for (need, options) in self.options.iter().enumerate() {
            options.first()?;
            if options.single().is_some() {
                self.singles.push(need);
            } else {
                self.open[need / 64] |= 1 << (need % 64);
            }
        }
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
        let side = usize::from(self.shape.side());
        (side + unit_index) * side + usize::from(digit.bit())
    }

    /// The needs that `candidate` would meet, each with the option that it is there.
    #[inline]
    pub(super) fn needs_of(&self, Candidate { cell, digit }: Candidate) -> [(Need, u8); 4] {
        let memberships = self.geometry.memberships(cell);
        let at =
            |i: usize| (self.need(memberships[i].unit_index.into(), digit), memberships[i].place);
        [(self.shape.index_of(cell), digit.bit()), at(0), at(1), at(2)]
    }

    /// The candidates that could still meet `need`.
    #[inline]
    pub(super) fn candidates(&self, need: Need) -> impl Iterator<Item = Candidate> + use<> {
        let (geometry, side) = (self.geometry, u32::from(self.shape.side()));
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
        Grid::from_sound_values(self.shape, &Vec::from_iter(values))
    }

    /// Makes a candidate true, and takes the singles that follow.
    pub(super) fn place(&mut self, candidate: Candidate) -> Result<(), Unmet> {
        self.remove_peers(candidate)?;
        self.take_singles()
    }

    /// Makes a candidate false, if it is still there, and takes the singles that follow.
    pub(super) fn eliminate(&mut self, candidate: Candidate) -> Result<(), Unmet> {
        if self.digits(candidate.cell).contains(candidate.digit) {
            self.remove(candidate)?;
        }
        self.take_singles()
    }

    pub(super) fn mark(&self) -> Mark {
        Mark(self.trail.len())
    }

    pub(super) fn rewind(&mut self, Mark(length): Mark) {
        self.singles.clear();
        for index in length..self.trail.len() {
            for (need, option) in self.needs_of(self.trail[index]) {
                self.options[need].insert(option);
                // No word is ever empty, so now it has several options.
                self.open[need / 64] |= 1 << (need % 64);
            }
        }
        self.trail.truncate(length);
    }

    fn take_singles(&mut self) -> Result<(), Unmet> {
        while let Some(need) = self.singles.pop() {
            let single = self.candidates(need).next().ok_or(Unmet(need))?;
            self.remove_peers(single)?;
        }
        Ok(())
    }

    #[inline]
    fn remove_peers(&mut self, candidate: Candidate) -> Result<(), Unmet> {
        for (need, _) in self.needs_of(candidate) {
            if self.options[need].single().is_none() {
                let mut peers = self.candidates(need).filter(|&peer| peer != candidate);
                peers.try_for_each(|peer| self.remove(peer))?;
            }
        }
        Ok(())
    }

    /// Removes nothing if that would leave a need unmet, so no word is ever empty.
    #[inline]
    fn remove(&mut self, candidate: Candidate) -> Result<(), Unmet> {
        let needs = self.needs_of(candidate);
        if let Some(&(need, _)) = needs.iter().find(|it| self.options[it.0] == Set::only(it.1)) {
            return Err(Unmet(need));
        }
        self.trail.push(candidate);
        for (need, option) in needs {
            self.options[need].remove(option);
            if self.options[need].single().is_some() {
                self.open[need / 64] &= !(1 << (need % 64));
                self.singles.push(need);
            }
        }
        Ok(())
    }
}
