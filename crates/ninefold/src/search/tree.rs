//! Logic first, then a tree of guesses, walked in pre-order.
//!
//! Only the path to the current node exists, with the siblings that wait at each of its levels.
//! Siblings exclude each other and each is tried once, so no path can repeat.

use super::counter::{Counter, Next};
use super::state::{Finding, State};
use crate::logic::TeachingOrder;
use crate::puzzle::choices::Choices;
use crate::puzzle::position::Position;
use crate::{Candidate, Grid, Status};

#[derive(Clone, Debug)]
pub(super) struct Tree {
    sheet: State,
    branch: fn(&Position) -> Choices,
    levels: Vec<Level>,
    /// The siblings that wait, over all levels.
    waiting: u32,
    phase: Phase,
}

#[derive(Clone, Debug)]
struct Level {
    /// Where the state stood before this level's guess.
    mark: usize,
    /// The live nodes, last first. The last is the one on the path.
    nodes: Vec<Candidate>,
}

#[derive(Clone, Copy, Debug)]
enum Phase {
    Deduce,
    /// The node on the path is dead.
    Retreat,
    /// A dead node has been freed, and its next sibling is due.
    Guess,
}

impl Tree {
    pub(super) fn new(
        puzzle: &Grid,
        teaching_order: TeachingOrder,
        branch: fn(&Position) -> Choices,
    ) -> Self {
        let sheet = State::new(puzzle, teaching_order);
        Self { sheet, branch, levels: Vec::new(), waiting: 0, phase: Phase::Deduce }
    }

    pub(super) fn next(&mut self, counter: &mut Counter) -> Next {
        counter.check_time()?;
        match self.phase {
            Phase::Deduce => self.deduce(counter),
            Phase::Retreat => self.retreat(counter),
            Phase::Guess => self.guess(counter),
        }
    }

    pub(super) fn grid(&self) -> Grid {
        self.sheet.position().grid().clone()
    }

    fn deduce(&mut self, counter: &mut Counter) -> Next {
        let choices = match self.sheet.deduce(counter.clock) {
            Finding::Full => return counter.solved(),
            Finding::Step(step) => return counter.deduce(step),
            Finding::Contradiction(contradiction) => Err(contradiction),
            // Logic may have stopped only because the time ran out.
            Finding::Stuck if counter.check_time().is_err() => return Err(Status::Unknown),
            Finding::Stuck => (self.branch)(self.sheet.position()),
        };
        match choices {
            Ok(mut nodes) => {
                nodes.reverse();
                self.waiting += nodes.len() as u32;
                self.levels.push(Level { mark: self.sheet.mark(), nodes });
                self.guess(counter)
            }
            Err(contradiction) => {
                self.phase = Phase::Retreat;
                counter.dead_end(contradiction)
            }
        }
    }

    fn guess(&mut self, counter: &mut Counter) -> Next {
        let node = self.levels.last().and_then(|level| level.nodes.last());
        let guess = *node.ok_or(Status::NoSolution)?;
        self.sheet.guess(guess);
        (self.waiting, self.phase) = (self.waiting - 1, Phase::Deduce);
        counter.guess(guess, self.waiting)
    }

    /// Frees the dead node. If it was the last of its level, its parent is dead too.
    fn retreat(&mut self, counter: &mut Counter) -> Next {
        let level = self.levels.last_mut().ok_or(Status::NoSolution)?;
        let dead = level.nodes.pop().ok_or(Status::NoSolution)?;
        self.sheet.undo_to(level.mark);
        if level.nodes.is_empty() {
            self.levels.pop();
        } else {
            self.phase = Phase::Guess;
        }
        counter.backtrack(dead)
    }
}
