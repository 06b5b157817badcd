//! Narrows the candidates until no constraint has more to say.
//!
//! A propagator just writes to the board. What has changed is then found by comparing vectors.

use fearless_simd::Simd;

use super::bits::{Bits, Set, is_single};
use super::board::Board;
use super::cage::SLOTS;
use super::model::{Model, Propagator};
use super::units::Layout;
use super::{cage, lines};

/// A derived sum is turned off if it fails less than once in so many runs.
const RUNS_PER_FAILURE: u64 = 100;

/// Where a board was found to have no solution.
#[derive(Clone, Copy)]
pub(super) enum Failure {
    Cell(u8),
    Unit(usize),
    Propagator(usize),
}

pub(super) struct State {
    pub(super) board: Board,
    /// The board as it was when it was last looked over.
    pub(super) seen: Board,
    pub(super) layout: Layout,
    /// By slot, the combinations that a cage has left.
    pub(super) combinations: [u16; SLOTS],
    /// The groups of propagators that have something new to look at.
    pub(super) awake: Set,
    /// By propagator.
    records: Vec<Record>,
    /// It counts the calls of `propagate`.
    round: u64,
}

#[derive(Clone, Copy, Default)]
struct Record {
    runs: u64,
    failures: u64,
    /// The round in which it last ran, and the checksum that it left.
    left: (u64, u32),
}

impl State {
    pub(super) fn new(model: &Model, board: Board) -> Self {
        let mut seen = Board([1; 256]);
        seen.0[..model.cell_count()].fill(0);
        Self {
            board,
            seen,
            layout: model.lanes.layout(),
            combinations: [u16::MAX; SLOTS],
            awake: Set::EMPTY,
            records: vec![Record::default(); model.propagators.len()],
            round: 0,
        }
    }

    /// Turns off each derived sum that has run often and seldom ended a branch.
    pub(super) fn rest_idle(&self, model: &mut Model) {
        for (index, record) in self.records.iter().enumerate().filter(|_| model.group_size == 1) {
            let is_derived =
                matches!(&model.propagators[index], Propagator::Sum(sum) if sum.is_derived);
            if is_derived && record.runs > (record.failures + 2) * RUNS_PER_FAILURE {
                model.tiers.iter_mut().for_each(|tier| tier.remove(index as u8));
            }
        }
    }

    #[inline(always)]
    pub(super) fn propagate<S: Simd, const CHUNKS: usize>(
        &mut self,
        simd: S,
        model: &Model,
    ) -> Result<(), Failure> {
        let mut awake = std::mem::take(&mut self.awake);
        self.round += 1;
        loop {
            let changed = self.settle_peers_and_pairs::<S, CHUNKS>(simd, model)?;
            for word in 0..CHUNKS.div_ceil(2) {
                for cell in Bits(changed.0[word]).map(|bit| word * 64 + bit) {
                    awake |= model.watchers[cell];
                    model.lanes.write(&mut self.layout, cell, self.board.0[cell]);
                }
            }
            if !changed.is_empty()
                && model
                    .lanes
                    .place_hidden_singles(simd, &self.layout, &mut self.board)
                    .map_err(Failure::Unit)?
            {
                continue;
            }
            let Some(due) = model.tiers.iter().map(|&tier| tier & awake).find(|it| !it.is_empty())
            else {
                return Ok(());
            };
            awake = awake - due;
            for word in 0..4 {
                for bit in Bits(due.0[word]) {
                    let first = (word * 64 + bit) * model.group_size;
                    for index in first..model.propagators.len().min(first + model.group_size) {
                        if !self.run::<S, CHUNKS>(simd, model, index) {
                            self.records[index].failures += 1;
                            return Err(Failure::Propagator(index));
                        }
                    }
                }
            }
        }
    }

    /// Returns the cells that have changed.
    #[inline(always)]
    fn settle_peers_and_pairs<S: Simd, const CHUNKS: usize>(
        &mut self,
        simd: S,
        model: &Model,
    ) -> Result<Set, Failure> {
        let mut changed = Set::EMPTY;
        loop {
            let changes = self.board.changes::<S, CHUNKS>(simd, &mut self.seen);
            let paired = changes.changed & model.paired;
            changed |= changes.changed;
            if (changes.single | paired).is_empty() {
                return Ok(changed);
            }
            for word in 0..CHUNKS.div_ceil(2) {
                for bit in Bits(changes.single.0[word]) {
                    let cell = (word * 64 + bit) as u8;
                    if self.seen[cell] == 0 {
                        return Err(Failure::Cell(cell));
                    }
                    self.board.strike::<S, CHUNKS>(simd, model, cell, self.seen[cell]);
                }
            }
            for word in 0..CHUNKS.div_ceil(2) {
                for bit in Bits(paired.0[word]) {
                    let digits = self.board[(word * 64 + bit) as u8];
                    for &(other, table) in &model.pairs[word * 64 + bit] {
                        self.board[other] &= model.tables[usize::from(table)].partners(digits);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn run<S: Simd, const CHUNKS: usize>(&mut self, simd: S, model: &Model, index: usize) -> bool {
        let (board, record) = (&mut self.board, &mut self.records[index]);
        // A propagator is woken by its own changes too, and then has little to add. But where it has
        // left each cell one digit, it must see whether those fit.
        let known = if record.left.0 == self.round { record.left.1 } else { u32::MAX };
        let left = |board: &Board, cells: &[u8]| {
            let is_open = cells.iter().any(|&cell| !is_single(board[cell]));
            (self.round, if is_open { board.checksum(cells) } else { u32::MAX })
        };
        let (cells, required) = match &model.propagators[index] {
            Propagator::Sum(sum) if known == board.checksum(&sum.cells) => return true,
            Propagator::Sum(sum) => {
                let holds = sum.narrow::<S, CHUNKS>(simd, model, board);
                (record.runs, record.left) = (record.runs + 1, left(board, &sum.cells));
                return holds;
            }
            Propagator::Sandwich(sandwich) if known == board.checksum(&sandwich.cells) => {
                return true;
            }
            Propagator::Sandwich(sandwich) => {
                let holds = sandwich.narrow(simd, board);
                record.left = left(board, &sandwich.cells);
                return holds;
            }
            Propagator::Cage(cage) => {
                let mut all = u16::MAX;
                let live = cage.slot.map_or(&mut all, |slot| &mut self.combinations[slot % SLOTS]);
                let checksum = cage.narrow::<S, CHUNKS>(simd, model, board, live, known);
                record.left = (self.round, checksum.unwrap_or(u32::MAX));
                return checksum.is_some();
            }
            Propagator::Between { ends, inner } => {
                return lines::narrow_between(*ends, inner, board);
            }
            Propagator::Unit(cells) => (cells, Some(model.all_digits())),
            Propagator::Distinct(cells) => (cells, cage::narrow_distinct(cells, board)),
            Propagator::Holds { cells, digits } => {
                (cells, lines::narrow_holds(cells, digits, board))
            }
        };
        let Some(required) = required else { return false };
        board.confine::<S, CHUNKS>(simd, model, cells, required)
    }
}
