//! Depth-first search of one puzzle, with its boxes across the lanes.

use std::time::Duration;

use fearless_simd::prelude::*;

use super::ClassicCells;
use super::board::{BOX_LANES, Board, Rest, Stored};
use super::cells::{Solved, cells_of};
use super::guess::{push_blank, split};
use super::kernel::Triads;

/// When to stop looking.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    /// Stop on finding this many solutions. At least 1.
    pub solutions: u64,
    pub timeout: Option<Duration>,
    /// Called with the timeout, once a search has turned out to be long.
    pub start_watchdog: fn(Option<Duration>) -> Box<dyn Watchdog>,
}

/// What keeps a long search from going on for ever.
pub trait Watchdog {
    fn has_run_out(&self) -> bool;

    /// Whether these candidates, a bit for each digit of each cell, are proved to have no solution.
    fn refutes(&mut self, candidates: &[i16; 81]) -> bool;
}

/// What has been found so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub count: u64,
    /// The first solution, if `count` is not 0.
    pub first: ClassicCells,
    pub timed_out: bool,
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

/// After this many guesses without a solution, the watchdog is asked before each further one.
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
    let mut watchdog = None;
    let start_watchdog = || (goal.start_watchdog)(goal.timeout);
    let (mut guesses, mut patient_until) = (0u64, PATIENCE);
    loop {
        match board.propagate() {
            Rest::Still => {
                guesses += 1;
                let is_lost = guesses > patient_until;
                if (is_lost || guesses.is_multiple_of(GUESSES_PER_CLOCK_READ))
                    && watchdog.get_or_insert_with(start_watchdog).has_run_out()
                {
                    found.timed_out = true;
                    return;
                }
                let mut tried = board.store();
                if !(is_lost && watchdog.as_mut().is_some_and(|it| is_refuted(&tried, &mut **it))) {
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

#[cold]
fn is_refuted(Stored(board): &Stored, watchdog: &mut dyn Watchdog) -> bool {
    watchdog.refutes(&std::array::from_fn(|cell| {
        let (row, column) = (cell / 9, cell % 9);
        let lane = BOX_LANES[row / 3 * 3 + column / 3];
        board.rows[row % 3][lane] & board.columns[column % 3][lane]
    }))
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
