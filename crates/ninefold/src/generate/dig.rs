//! Takes clues out of drafts, an orbit at a time, for as long as each keeps one solution.
//!
//! A clue that is needed stays needed as others go, so one pass leaves a minimal puzzle.

use super::draft::Draft;
use super::proof::Proof;
use crate::support::clock::{Clock, TimedOut};
use crate::{Candidate, Cell};

/// Cells that are clues or blank together.
pub(super) type Orbit<'a> = &'a [Cell];

pub(super) struct Dig<'a> {
    pub(super) draft: Draft,
    /// The orbits that are still to be tried, from the last.
    untried: Vec<Orbit<'a>>,
    /// How many cells of the last of those are out.
    removed: usize,
    fewest_clues: usize,
}

impl<'a> Dig<'a> {
    pub(super) fn new(draft: Draft, untried: Vec<Orbit<'a>>, fewest_clues: usize) -> Self {
        Self { draft, untried, removed: 0, fewest_clues }
    }

    /// Goes on until it has removed a clue that may be needed. `None` when it is done.
    fn advance(&mut self) -> Option<Candidate> {
        loop {
            let rest = &self.untried.last()?[self.removed..];
            if rest.is_empty() || self.draft.clues < self.fewest_clues + rest.len() {
                self.next_orbit();
                continue;
            }
            let clue = self.draft.remove(rest[0]);
            self.removed += 1;
            match self.draft.is_plainly_redundant(clue) {
                Some(true) => {}
                Some(false) => self.keep_orbit(),
                None => return Some(clue),
            }
        }
    }

    fn keep_orbit(&mut self) {
        let orbit = self.untried.last().copied().unwrap_or_default();
        orbit[..self.removed].iter().for_each(|&cell| self.draft.restore(cell));
        self.next_orbit();
    }

    fn next_orbit(&mut self) {
        self.untried.pop();
        self.removed = 0;
    }
}

/// Runs the digs in step, so that their questions are answered together. None affects another.
pub(super) fn finish_all(digs: &mut [Dig], proof: Proof, clock: Clock) -> Result<(), TimedOut> {
    let mut asking = Vec::new();
    loop {
        asking.clear();
        let asked = digs.iter_mut().enumerate().filter_map(|(at, dig)| Some((at, dig.advance()?)));
        asking.extend(asked);
        if asking.is_empty() {
            return Ok(());
        }
        let questions = asking.iter().map(|&(at, clue)| (&digs[at].draft.puzzle, clue));
        let answers = proof.are_redundant(&Vec::from_iter(questions), clock)?;
        for (&(at, _), _) in asking.iter().zip(answers).filter(|(_, is_redundant)| !is_redundant) {
            digs[at].keep_orbit();
        }
    }
}
