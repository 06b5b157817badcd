//! Settles a branch in which depth-first search is lost: finds a solution, or proves there is none.
//!
//! A branch that the SAT solver cannot settle quickly is split into pieces that it can ("cube and
//! conquer"). Local search has a go at the whole branch before each piece.

use super::budget::{Budget, Stop};
use super::lookahead::best_split;
use super::matching::tighten;
use super::sat::Sat;
use super::search::Search;
use super::shuffle::Shuffle;
use crate::Grid;
use crate::clock::Clock;

/// The size of pieces is steered so that each takes about this many conflicts.
const CONFLICTS_PER_PIECE: u64 = 300;

/// A piece that takes this many is split after all.
const MOST_CONFLICTS: u64 = 2000;

pub(super) struct Rescue {
    /// This and the next change only in tests, to force each method.
    pub(super) shuffles: bool,
    pub(super) most_conflicts: u64,
    /// A board with more spare candidates than this is split before the SAT solver sees it.
    largest_piece: u64,
    sat: Option<Box<Sat>>,
}

impl Rescue {
    pub(super) fn new() -> Self {
        Self { shuffles: true, most_conflicts: MOST_CONFLICTS, largest_piece: u64::MAX, sat: None }
    }

    /// Leaves `search` on a solution within its branch, or done with the branch.
    pub(super) fn settle(&mut self, search: &mut Search, clock: Clock) -> Result<(), Stop> {
        let (depth, board) = (search.path().len(), tighten(search.board().clone()));
        let Some((board, mut shuffle)) =
            board.as_ref().and_then(|it| Some((it, Shuffle::new(it)?)))
        else {
            search.abandon();
            return Ok(());
        };
        self.sat.take_if(|sat| !sat.serves(search.path()));
        // The more room a board has, the better local search does, and the worse the SAT solver.
        let turns_per_conflict = (board.spare_candidates() / 400 + 1).pow(2);
        let mut conflicts = CONFLICTS_PER_PIECE;
        loop {
            let turns = u64::from(self.shuffles) * conflicts * turns_per_conflict;
            match shuffle.solve(&mut Budget::new(turns, clock)) {
                Ok(solution) => {
                    search.retreat_to(depth);
                    search.follow_in_reading_order(&solution);
                    return Ok(());
                }
                Err(Stop::OutOfSteps) => {}
                Err(Stop::OutOfTime) => return Err(Stop::OutOfTime),
            }
            let sat = match &mut self.sat {
                Some(sat) => sat,
                none => none.insert(Box::new(Sat::new(board, search.path(), clock)?)),
            };
            sat.set_clock(clock);
            split_until(self.largest_piece, search, clock)?;
            let answer;
            (answer, conflicts) = sat.solve(search.path(), self.most_conflicts);
            self.steer(&answer, conflicts, search.board().spare_candidates());
            match answer {
                Ok(Some(solution)) => {
                    search.follow(&solution);
                    return Ok(());
                }
                Ok(None) if search.skip_below(depth) => {}
                Ok(None) => return Ok(()),
                Err(Stop::OutOfSteps) => {}
                Err(Stop::OutOfTime) => return Err(Stop::OutOfTime),
            }
        }
    }

    /// Learns from a piece of this `size` how large the next should be.
    fn steer(&mut self, answer: &Result<Option<Grid>, Stop>, conflicts: u64, size: u64) {
        let nudge = self.largest_piece / 200 + 1;
        self.largest_piece = match answer {
            Err(_) => size - size / 10,
            Ok(_) if conflicts < CONFLICTS_PER_PIECE => self.largest_piece.saturating_add(nudge),
            Ok(_) => self.largest_piece.saturating_sub(nudge),
        };
    }
}

fn split_until(size: u64, search: &mut Search, clock: Clock) -> Result<(), Stop> {
    let mut budget = Budget::new(u64::MAX, clock);
    while !search.is_spent() && search.board().spare_candidates() > size {
        let Some(guess) = best_split(search.board().clone(), &mut budget)? else { break };
        search.guess(guess);
    }
    Ok(())
}
