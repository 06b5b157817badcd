//! Depth-first search of one puzzle, with its boxes across the lanes.

use std::time::{Duration, Instant};

use fearless_simd::prelude::*;

use super::board::{BOX_LANES, Board, Cut, Rest, Stored};
use super::cells::{Solved, cells_of};
use super::guess::split;
use super::kernel::Triads;
use crate::grid::ClassicCells;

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

/// A board on which a guess was made, and the side that has not been tried.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fork {
    pub(super) board: Stored,
    pub(super) untried: Cut,
}

/// Reading the clock costs as much as a round, so it is read once in this many guesses.
const GUESSES_PER_CLOCK_READ: u32 = 256;

/// Searches `board`, then the untried side of each of `forks`, until `goal` is met.
#[inline(always)]
pub(super) fn search<S: Simd>(
    simd: S,
    mut board: Board<S>,
    forks: &mut Vec<Fork>,
    goal: Goal,
    found: &mut Found,
) {
    let started = goal.timeout.map(|timeout| (Instant::now(), timeout));
    let mut guesses = 0u32;
    loop {
        match board.propagate() {
            Rest::Still => {
                let stored = board.store();
                let [first, untried] = split(board, &stored);
                forks.push(Fork { board: stored, untried });
                board = board.cut(&first);
                guesses = guesses.wrapping_add(1);
                if guesses.is_multiple_of(GUESSES_PER_CLOCK_READ)
                    && started.is_some_and(|(start, timeout)| start.elapsed() >= timeout)
                {
                    found.timed_out = true;
                    return;
                }
                continue;
            }
            Rest::Solved if !found.record(simd, &board.store(), goal) => return,
            Rest::Solved | Rest::Failed => {}
        }
        let Some(fork) = forks.pop() else { return };
        board = fork.board.load(simd).cut(&fork.untried);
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
