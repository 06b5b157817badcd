//! Depth-first search of one puzzle, with its boxes across the lanes.

use std::time::Duration;

use fearless_simd::prelude::*;

use super::board::{BOX_LANES, Board, Rest, Stored};
use super::cells::{Solved, cells_of};
use super::guess::{push_blank, split};
use super::kernel::Triads;
use super::pruner::Pruner;
use crate::puzzle::grid::ClassicCells;
use crate::support::clock::Clock;

/// When to stop looking.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Goal {
    /// Stop on finding this many solutions. At least 1.
    pub(crate) solutions: u64,
    pub(crate) timeout: Option<Duration>,
}

/// What has been found so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Found {
    pub(crate) count: u64,
    /// The first solution, if `count` is not 0.
    pub(crate) first: ClassicCells,
    pub(crate) timed_out: bool,
}

impl Found {
    pub(super) const NOTHING: Self = Self { count: 0, first: [0; 81], timed_out: false };

    /// Counts a solution, and says whether `goal` wants more.
    #[inline(always)]
    pub(super) fn record<S: Simd>(&mut self, simd: S, solved: &impl Solved, goal: Goal) -> bool {
        if self.count == 0 {
            cells_of(simd, solved, &mut self.first);
        }
        self.count += 1;
        self.count < goal.solutions
    }
}

/// Reading the clock costs as much as a round, so it is read once in this many guesses.
const GUESSES_PER_CLOCK_READ: u64 = 256;

/// After this many guesses without a solution, the pruner is asked before each further one.
/// The hardest known puzzles need a few hundred.
const PATIENCE: u64 = 2048;

/// Searches `board`, then each of `forks` from the last, until `goal` is met.
#[inline(never)]
pub(super) fn search<S: Simd>(
    simd: S,
    board: &Stored,
    forks: &mut Vec<Stored>,
    goal: Goal,
    found: &mut Found,
) {
    simd.vectorize(
        #[inline(always)]
        || depth_first(simd, board.load(simd), forks, goal, found),
    );
}

#[inline(always)]
fn depth_first<S: Simd>(
    simd: S,
    mut board: Board<S>,
    forks: &mut Vec<Stored>,
    goal: Goal,
    found: &mut Found,
) {
    let clock = Clock::start(goal.timeout);
    let mut pruner: Option<Box<Pruner>> = None;
    let (mut guesses, mut patient_until) = (0u64, PATIENCE);
    loop {
        match board.propagate() {
            Rest::Still => {
                guesses += 1;
                let is_lost = guesses > patient_until;
                if (is_lost || guesses.is_multiple_of(GUESSES_PER_CLOCK_READ))
                    && clock.has_run_out()
                {
                    found.timed_out = true;
                    return;
                }
                let mut tried = board.store();
                if !(is_lost && pruner.get_or_insert_with(|| Pruner::new(clock)).refutes(&tried)) {
                    let cut = split(tried.load(simd), push_blank(forks));
                    tried.cut(cut);
                    board = tried.load(simd);
                    continue;
                }
            }
            Rest::Solved if !found.record(simd, &board.store(), goal) => return,
            Rest::Solved => patient_until = guesses + PATIENCE,
            Rest::Failed => {}
        }
        let Some(fork) = forks.pop() else { return };
        board = fork.load(simd);
    }
}

impl Solved for Stored {
    #[inline(always)]
    fn triads(&self, box_index: usize) -> Triads<i16> {
        let (Triads { rows, columns }, lane) = (&self.0, BOX_LANES[box_index]);
        Triads {
            rows: [rows[0][lane], rows[1][lane], rows[2][lane]],
            columns: [columns[0][lane], columns[1][lane], columns[2][lane]],
        }
    }
}
