//! Settles a branch in which depth-first search is lost: finds a solution, or proves there is none.
//!
//! Local search, lookahead and the SAT solver take turns. Each is best on some boards, and each
//! carries on from where it stopped.

use super::budget::{Budget, unless_spent};
use super::local_search::LocalSearch;
use super::lookahead::look_ahead;
use super::matching::tighten;
use super::sat::Sat;
use super::search::DepthFirst;
use crate::solve::backend;
use crate::support::clock::{Clock, TimedOut};

/// How much each method does in a turn. Only tests change it, to force one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shares {
    pub(super) swaps: u64,
    /// A look costs the board's spare candidates.
    pub(super) looking: u64,
    pub(super) conflicts: u64,
}

pub(super) const SHARES: Shares = Shares { swaps: 300, looking: 200_000, conflicts: 50 };

pub(super) struct Fallback {
    shares: Shares,
    sat: Option<Box<Sat>>,
}

impl Fallback {
    pub(super) fn new(shares: Shares) -> Self {
        Self { shares, sat: None }
    }

    /// Leaves `search` on a solution within its branch, or done with the branch.
    pub(super) fn settle(&mut self, search: &mut DepthFirst, clock: Clock) -> Result<(), TimedOut> {
        let (branch, board) = (search.path().to_vec(), tighten(search.board().clone()));
        let Some(board) = &board else {
            search.abandon();
            return Ok(());
        };
        // Local search and lookahead know only boxes, rows and columns.
        let mut local = LocalSearch::new(board);
        self.sat.take_if(|sat| !sat.serves(&branch));
        // The larger a board, the less of it the lanes can try, and the more the others are worth.
        let size = board.spare_candidates();
        let swaps = self.shares.swaps * (size / 400 + 1).pow(2);
        let conflicts = self.shares.conflicts.saturating_mul((size / 2000 + 1).min(5).pow(3));
        loop {
            if let Some(local) = &mut local {
                if let Some(solution) = unless_spent(local.solve(&mut Budget::new(swaps, clock)))? {
                    search.retreat_to(branch.len());
                    search.follow_in_reading_order(&solution);
                    return Ok(());
                }
                if explore(search, branch.len(), self.shares.looking, clock)? {
                    return Ok(());
                }
            }
            let sat = match &mut self.sat {
                Some(sat) => sat,
                none => none.insert(Box::new(Sat::new(board, &branch, clock).or(Err(TimedOut))?)),
            };
            sat.set_clock(clock);
            if let Some(answer) = unless_spent(sat.solve(&branch, conflicts))? {
                search.retreat_to(branch.len());
                match answer {
                    Some(solution) => search.follow(&solution),
                    None => search.abandon(),
                }
                return Ok(());
            }
        }
    }
}

/// Searches below the first `floor` choices, looking ahead before each guess. Says whether it has
/// come to a solution or to the end of the branch.
fn explore(
    search: &mut DepthFirst,
    floor: usize,
    mut work: u64,
    clock: Clock,
) -> Result<bool, TimedOut> {
    while work > 0 {
        if search.is_spent() {
            if !search.skip_below(floor) {
                return Ok(true);
            }
            continue;
        }
        let size = search.board().spare_candidates();
        if size == 0 {
            return Ok(true);
        }
        if clock.has_run_out() {
            return Err(TimedOut);
        }
        work = work.saturating_sub(size);
        let Some(findings) = look_ahead(search.board(), backend::chosen()) else {
            search.abandon();
            continue;
        };
        search.rule_out(&findings.failures);
        let guess = findings.guess.filter(|&guess| search.board().is_open(guess));
        let fallback = || search.next_guess().filter(|_| findings.failures.is_empty());
        if let Some(guess) = guess.or_else(fallback).filter(|_| !search.is_spent()) {
            search.guess(guess);
        }
    }
    Ok(false)
}
