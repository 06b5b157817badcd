//! Depth-first search: a candidate is placed, and when that is done with, eliminated.

use super::board::{Board, Mark, Need, Unmet};
use super::budget::{Budget, Stop};
use crate::{Candidate, Grid};

pub(super) struct DepthFirst {
    board: Board,
    path: Vec<Choice>,
    /// The first so many choices make the *branch*: all that lies below them is yet to be given
    /// out, so the search may start on it afresh.
    branch: usize,
    /// Whether the board has failed, or has been given out as a solution.
    is_spent: bool,
    /// By need: 1, and 1 more for each dead end that it caused.
    weights: Vec<u64>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Choice {
    pub(super) candidate: Candidate,
    pub(super) is_placed: bool,
    before: Mark,
}

impl DepthFirst {
    pub(super) fn new(board: Board) -> Self {
        Self { board, path: Vec::new(), branch: 0, is_spent: false, weights: Vec::new() }
    }

    pub(super) fn board(&self) -> &Board {
        &self.board
    }

    pub(super) fn path(&self) -> &[Choice] {
        &self.path
    }

    /// Leaves the next solution on the board, or says that there is none.
    pub(super) fn advance(&mut self, budget: &mut Budget) -> Result<bool, Stop> {
        loop {
            if self.is_spent {
                if !self.skip_below(0) {
                    return Ok(false);
                }
            } else if let Some(candidate) = self.next_guess() {
                budget.spend()?;
                self.guess(candidate);
            } else {
                (self.is_spent, self.branch) = (true, self.path.len());
                return Ok(true);
            }
        }
    }

    /// After a [`Stop`], takes back every choice that was made within the branch.
    pub(super) fn restart_branch(&mut self) {
        self.retreat_to(self.branch);
    }

    /// Takes back all but the first `depth` choices.
    pub(super) fn retreat_to(&mut self, depth: usize) {
        if let Some(choice) = self.path.drain(depth..).next() {
            self.board.rewind(choice.before);
            self.is_spent = false;
        }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.is_spent
    }

    pub(super) fn guess(&mut self, candidate: Candidate) {
        self.choose(candidate, true);
    }

    /// Removes candidates that are in no solution of the board. That is no choice.
    pub(super) fn rule_out(&mut self, failures: &[Candidate]) {
        self.is_spent = failures.iter().any(|&failure| self.board.eliminate(failure).is_err());
    }

    /// Goes down to `solution`, which the board allows, so that it is the next to be given out.
    pub(super) fn follow(&mut self, solution: &Grid) {
        let right =
            |search: &Self| search.guesses().find(|it| solution.get(it.cell) == Some(it.digit));
        while let Some(guess) = right(self) {
            self.guess(guess);
        }
    }

    /// [`follow`](Self::follow) for a board with many solutions. The search then reopens whole
    /// rows, which can be filled in far more ways than as many scattered cells.
    pub(super) fn follow_in_reading_order(&mut self, solution: &Grid) {
        for clue in solution.clues() {
            if self.board.digits(clue.cell).len() > 1 {
                self.guess(clue);
            }
        }
    }

    /// Gives up a board that is known to have no solution.
    pub(super) fn abandon(&mut self) {
        self.is_spent = true;
    }

    /// The options of the need that it would guess in.
    fn guesses(&self) -> impl Iterator<Item = Candidate> {
        self.tightest_need().map(|need| self.board.candidates(need)).into_iter().flatten()
    }

    pub(super) fn next_guess(&self) -> Option<Candidate> {
        self.guesses().next()
    }

    /// The first with the fewest options for its weight.
    fn tightest_need(&self) -> Option<Need> {
        let (mut best, mut best_count, mut best_weight) = (None, 1, 0);
        self.board.open_needs().for_each(|need| {
            let weight = self.weights.get(need).copied().unwrap_or(1);
            let beats = |count: u64| count * best_weight < best_count * weight;
            // Most would lose even with two options, and need no counting.
            if beats(2) && beats(self.board.option_count(need) as u64) {
                (best, best_weight) = (Some(need), weight);
                best_count = self.board.option_count(need) as u64;
            }
        });
        best
    }

    /// Gives up the board and reverses the last guess, unless it is among the first `floor` choices.
    pub(super) fn skip_below(&mut self, floor: usize) -> bool {
        self.abandon();
        let last_guess = self.path.iter().rposition(|choice| choice.is_placed);
        let Some(depth) = last_guess.filter(|&depth| depth >= floor) else { return false };
        let candidate = self.path[depth].candidate;
        self.retreat_to(depth);
        self.branch = self.branch.min(depth + 1);
        self.choose(candidate, false);
        true
    }

    fn choose(&mut self, candidate: Candidate, is_placed: bool) {
        self.path.push(Choice { candidate, is_placed, before: self.board.mark() });
        let result =
            if is_placed { self.board.place(candidate) } else { self.board.eliminate(candidate) };
        self.is_spent = result.is_err();
        if let Err(Unmet(need)) = result {
            self.weights.resize(self.board.need_count(), 1);
            self.weights[need] += 1;
        }
    }
}
