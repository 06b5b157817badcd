//! A quick try at a killer, on bit masks and with no steps. Most random cages fail it, and so never
//! cost a run of the teaching order.
//!
//! Singles and cage combinations reach just what the easy techniques do. The digits that a cage
//! must hold, and the innies and outies, are so plain that the medium ones find them all, in whatever order they work.

use super::value;
use crate::logic::Difficulty;
use crate::puzzle::combinations;
use crate::puzzle::set::Digits;
use crate::{Cell, Grid};

pub(super) const LARGEST_CAGE: usize = 5;
const MOST_INNIES: usize = 3;
const MOST_CELLS: usize = 256;
const MOST_PEERS: usize = 127;

/// What stays the same while cages change. Cells are indexes.
pub(super) struct QuickSolver {
    units: Vec<Vec<u8>>,
    /// By cell, a bit for each.
    units_of: Vec<u128>,
    peers: Vec<Vec<u8>>,
    /// By number of cells and total, the sets of digits.
    sets: Vec<Vec<Vec<u16>>>,
    all_digits: u16,
}

struct State<'a> {
    solver: &'a QuickSolver,
    /// By cell. A filled one has none.
    candidates: [u16; MOST_CELLS],
    cage_of: [u8; MOST_CELLS],
    cages: Vec<Cage>,
    /// A bit for each cage whose candidates have changed.
    changed: u128,
    /// Those with more than three blank cells. They cost the most, and wait for the others.
    large: u128,
    /// Cells that have come down to one candidate.
    singles: Vec<u8>,
    blanks: usize,
}

/// The blank cells of a cage, and their total.
#[derive(Clone, Copy, Default)]
struct Cage {
    cells: [u8; LARGEST_CAGE],
    count: usize,
    total: usize,
    /// Digits that they must hold.
    required: u16,
}

impl QuickSolver {
    /// `blank` has no rules but units and peers.
    pub(super) fn new(blank: &Grid) -> Self {
        let (shape, side) = (blank.shape(), usize::from(blank.shape().side()));
        let indexes = |cells: &[Cell]| cells.iter().map(|&it| shape.index_of(it) as u8).collect();
        let digits = Digits::lowest(shape.side());
        let sets = |count, total| {
            combinations::of(digits, count, total as i32)
                .iter()
                .map(|it| it.bits() as u16)
                .collect()
        };
        let units: Vec<Vec<u8>> = blank.units().iter().map(|(_, cells)| indexes(cells)).collect();
        let mut units_of = vec![0; shape.cell_count()];
        for (index, unit) in units.iter().enumerate() {
            unit.iter().for_each(|&cell| units_of[usize::from(cell)] |= 1 << index);
        }
        Self {
            units,
            units_of,
            peers: shape.cells().map(|cell| indexes(blank.peers(cell))).collect(),
            sets: (0..=LARGEST_CAGE)
                .map(|count| (0..=count * side).map(|total| sets(count, total)).collect())
                .collect(),
            all_digits: digits.bits() as u16,
        }
    }

    /// The difficulty, if it fills the grid with no more than `ceiling`; or else the cells left blank.
    /// No cage has one cell, or more than [`LARGEST_CAGE`].
    pub(super) fn solve(
        &self,
        solution: &Grid,
        cages: &[Vec<Cell>],
        ceiling: Difficulty,
    ) -> Result<Difficulty, Vec<Cell>> {
        let (shape, mut state) = (solution.shape(), State::new(self, solution, cages));
        let mut difficulty = Difficulty::Easy;
        while state.blanks > 0 {
            if let Some(cell) = state.singles.pop() {
                state.place(cell);
            } else if state.changed != 0 {
                let small = Some(state.changed & !state.large).filter(|&it| it != 0);
                let index = small.unwrap_or(state.changed).trailing_zeros() as usize;
                state.cages[index].required = state.narrow(state.cages[index]);
                state.changed &= !(1 << index);
            } else if !state.find_hidden_singles() {
                difficulty = Difficulty::Medium;
                if ceiling < difficulty || !state.find_in_units() {
                    let mut blanks = Vec::with_capacity(state.blanks);
                    let cells = cages.iter().flatten();
                    blanks.extend(cells.filter(|&&it| state.candidates[shape.index_of(it)] != 0));
                    return Err(blanks);
                }
            }
        }
        Ok(difficulty)
    }
}

impl<'a> State<'a> {
    fn new(solver: &'a QuickSolver, solution: &Grid, cages: &[Vec<Cell>]) -> Self {
        let mut state = Self {
            solver,
            candidates: [solver.all_digits; MOST_CELLS],
            cage_of: [0; MOST_CELLS],
            cages: vec![Cage::default(); cages.len()],
            changed: u128::MAX >> (128 - cages.len()),
            large: 0,
            singles: Vec::with_capacity(solver.peers.len()),
            blanks: solver.peers.len(),
        };
        for (index, cells) in cages.iter().enumerate() {
            state.large |= u128::from(cells.len() > 3) << index;
            for &cell in cells {
                let at = solution.shape().index_of(cell);
                state.cage_of[at] = index as u8;
                state.cages[index].push(at as u8);
                state.cages[index].total += usize::from(value(solution, cell));
            }
        }
        state
    }

    fn of(&self, cell: u8) -> u16 {
        self.candidates[usize::from(cell)]
    }

    fn cage_index(&self, cell: u8) -> usize {
        self.cage_of[usize::from(cell)].into()
    }

    fn keep(&mut self, cell: u8, digits: u16) {
        let (before, after) = (self.of(cell), self.of(cell) & digits);
        if after != before {
            self.candidates[usize::from(cell)] = after;
            self.changed |= 1 << self.cage_index(cell);
            self.singles.extend(after.is_power_of_two().then_some(cell));
        }
    }

    fn place(&mut self, cell: u8) {
        let digit = std::mem::take(&mut self.candidates[usize::from(cell)]);
        let (index, solver) = (self.cage_index(cell), self.solver);
        let mut rest = Cage { total: self.cages[index].total - total_of(digit), ..Cage::default() };
        self.cages[index].blanks().iter().filter(|&&it| it != cell).for_each(|&it| rest.push(it));
        (self.cages[index], self.blanks) = (rest, self.blanks - 1);
        self.changed |= u128::from(rest.count > 0) << index;
        self.large &= !(u128::from(rest.count <= 3) << index);
        // Few peers still have the digit, and a branch for each would often be mispredicted.
        let (mut holders, mut count) = ([0; MOST_PEERS + 1], 0);
        for &peer in &solver.peers[usize::from(cell)] {
            holders[count] = peer;
            count += usize::from(self.of(peer) & digit != 0);
        }
        holders[..count].iter().for_each(|&peer| self.keep(peer, !digit));
        rest.blanks().iter().for_each(|&other| self.keep(other, !digit));
    }

    /// Keeps the digits that are in some way to make the total with different digits. Returns
    /// digits that every way has.
    fn narrow(&mut self, cage: Cage) -> u16 {
        if let [a, b] = *cage.blanks() {
            let half = if cage.total.is_multiple_of(2) { 1 << (cage.total / 2 - 1) } else { 0 };
            self.keep(a, !half);
            self.narrow_pair(b, a, cage.total);
            let both = self.of(a) | self.of(b);
            return if both.count_ones() == 2 { both } else { 0 };
        }
        let own = cage.cells.map(|cell| self.of(cell));
        let own = &own[..cage.count];
        let all = own.iter().fold(0, |all, it| all | it);
        let (mut kept, mut required) = ([0; LARGEST_CAGE], all);
        let fits = |&&set: &&u16| set & !all == 0 && own.iter().all(|it| it & set != 0);
        for &set in self.solver.sets[cage.count][cage.total].iter().filter(fits) {
            required &= set;
            if own.iter().zip(kept).any(|(own, kept)| own & set & !kept != 0) {
                mark_different(own, set, &mut kept);
            }
        }
        cage.blanks().iter().zip(kept).for_each(|(&cell, digits)| self.keep(cell, digits));
        required
    }

    fn find_hidden_singles(&mut self) -> bool {
        for unit in &self.solver.units {
            let (once, twice) = unit.iter().fold((0, 0), |(once, twice), &cell| {
                (once | self.of(cell), twice | once & self.of(cell))
            });
            for &cell in unit.iter().filter(|_| once != twice) {
                if self.of(cell) & !twice != 0 {
                    self.keep(cell, !twice);
                }
            }
        }
        self.changed != 0
    }

    /// The digits that a cage within a unit must hold, and the unit's innies and outies.
    fn find_in_units(&mut self) -> bool {
        let mut inside = [0u8; MOST_CELLS / 2];
        for (index, unit) in self.solver.units.iter().enumerate() {
            let mut missing = 0;
            for &cell in unit {
                inside[self.cage_index(cell)] += u8::from(self.of(cell) != 0);
                missing |= self.of(cell);
            }
            let (mut innies, mut outies) = (Cage::default(), Cage::default());
            let (mut of_whole, mut of_touching, mut required, mut whole) = (0, 0, 0, 0);
            for &cell in unit.iter().filter(|&&cell| self.of(cell) != 0) {
                let cage = &self.cages[self.cage_index(cell)];
                let count = usize::from(std::mem::take(&mut inside[self.cage_index(cell)]));
                if count == cage.count {
                    of_whole += cage.total;
                    required |= cage.required;
                    whole |= 1u128 << self.cage_index(cell);
                } else if count > 0 {
                    for &it in cage.blanks() {
                        if self.solver.units_of[usize::from(it)] >> index & 1 == 1 {
                            innies.push(it)
                        } else {
                            outies.push(it)
                        }
                    }
                }
                of_touching += if count > 0 { cage.total } else { 0 };
            }
            for &cell in unit.iter().filter(|_| required != 0) {
                let cage = &self.cages[self.cage_index(cell)];
                let is_whole = whole >> self.cage_index(cell) & 1 == 1;
                self.keep(cell, !required | if is_whole { cage.required } else { 0 });
            }
            if of_whole > 0 && (1..=MOST_INNIES).contains(&innies.count) {
                self.narrow(Cage { total: total_of(missing) - of_whole, ..innies });
            }
            match outies.count {
                1 => self.keep(outies.cells[0], 1 << (of_touching - total_of(missing) - 1)),
                2 => self.narrow_pair(
                    outies.cells[0],
                    outies.cells[1],
                    of_touching - total_of(missing),
                ),
                _ => {}
            }
            if !self.singles.is_empty() {
                break;
            }
        }
        self.changed != 0
    }

    /// Two cells that may hold the same digit.
    fn narrow_pair(&mut self, a: u8, b: u8, total: usize) {
        let partners = |digits: u16| (u32::from(digits).reverse_bits() >> 1 >> (32 - total)) as u16;
        self.keep(a, partners(self.of(b)));
        self.keep(b, partners(self.of(a)));
    }
}

impl Cage {
    fn blanks(&self) -> &[u8] {
        &self.cells[..self.count]
    }

    /// It counts the cells for which it has no room.
    fn push(&mut self, cell: u8) {
        self.cells[self.count.min(LARGEST_CAGE - 1)] = cell;
        self.count += 1;
    }
}

fn total_of(digits: u16) -> usize {
    Digits::from_bits(digits.into()).iter().map(|digit| usize::from(digit.get())).sum()
}

/// Adds to `kept` the digits that are in some way to deal `set` out to the cells. By Hall's theorem,
/// a digit is lost only to some other cells that have just as many digits between them.
fn mark_different(own: &[u16], set: u16, kept: &mut [u16]) {
    let (mut unions, mut lost) = ([0u16; 1 << LARGEST_CAGE], [0; LARGEST_CAGE]);
    for cells in 1..1usize << own.len() {
        let union = unions[cells & (cells - 1)] | own[cells.trailing_zeros() as usize] & set;
        unions[cells] = union;
        match (union != set).then(|| union.count_ones().cmp(&cells.count_ones())) {
            Some(std::cmp::Ordering::Less) => return,
            Some(std::cmp::Ordering::Equal) => {
                (0..own.len()).filter(|at| cells >> at & 1 == 0).for_each(|at| lost[at] |= union);
            }
            _ => {}
        }
    }
    (0..own.len()).for_each(|at| kept[at] |= own[at] & set & !lost[at]);
}
