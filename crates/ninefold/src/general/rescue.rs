//! Settles a branch in which depth-first search is lost: finds a solution, or proves there is none.

use super::budget::{Budget, Stop};
use super::matching::tighten;
use super::sat::Sat;
use super::search::{Choice, Search};
use super::shuffle::Shuffle;
use crate::Grid;
use crate::clock::Clock;

pub(super) struct Rescue {
    /// How many turns of local search a round has, for each of its conflicts.
    pub(super) turns: u64,
    /// The solver for the branch that this path leads to. It also serves every branch below that.
    sat: Option<(Vec<Choice>, Box<Sat>)>,
}

impl Rescue {
    pub(super) fn new() -> Self {
        Self { turns: 1, sat: None }
    }

    /// Local search and the SAT solver take turns, each round twice as long as the last.
    pub(super) fn settle(&mut self, search: &Search, clock: Clock) -> Result<Option<Grid>, Stop> {
        let Some(board) = tighten(search.board().clone()) else { return Ok(None) };
        let Some(mut shuffle) = Shuffle::new(&board) else { return Ok(None) };
        let candidates: u64 =
            board.geometry.cells().map(|it| board.digits(it).len() as u64 - 1).sum();
        let mut turns = candidates * self.turns;
        let mut conflicts: u64 = 10000;
        loop {
            match shuffle.solve(&mut Budget::new(turns, clock)) {
                Err(Stop::OutOfSteps) => turns = turns.saturating_mul(2),
                result => return result.map(Some),
            }
            self.sat.take_if(|(start, _)| !search.path().starts_with(start));
            let (start, sat) = match &mut self.sat {
                Some(kept) => kept,
                none => none.insert((search.path().into(), Box::new(Sat::new(&board, clock)?))),
            };
            match sat.solve(&search.path()[start.len()..], conflicts) {
                Err(Stop::OutOfSteps) => conflicts = conflicts.saturating_mul(2),
                result => return result,
            }
        }
    }
}
