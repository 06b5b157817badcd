//! Logic first, then a tree of guesses, walked in pre-order.
//!
//! Only the path to the current node exists, with the siblings that wait at each of its levels.
//! Siblings exclude each other and each is tried once, so no path can repeat.

use super::ledger::{Ledger, Next};
use super::worksheet::{Finding, Worksheet};
use crate::logic::Repertoire;
use crate::position::{Contradiction, Position};
use crate::{Candidate, Cell, Grid, Status};

/// The guesses of a new level, one of which must be right; or why there are none.
type Choices = Result<Vec<Candidate>, Contradiction>;

#[derive(Clone, Debug)]
pub(super) struct Tree {
    sheet: Worksheet,
    branch: fn(&Position) -> Choices,
    levels: Vec<Level>,
    /// The siblings that wait, over all levels.
    waiting: u32,
    phase: Phase,
}

#[derive(Clone, Debug)]
struct Level {
    /// Where the worksheet stood before this level's guess.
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
        repertoire: Repertoire,
        branch: fn(&Position) -> Choices,
    ) -> Self {
        let sheet = Worksheet::new(puzzle, repertoire);
        Self { sheet, branch, levels: Vec::new(), waiting: 0, phase: Phase::Deduce }
    }

    pub(super) fn next(&mut self, ledger: &mut Ledger) -> Next {
        ledger.check_time()?;
        match self.phase {
            Phase::Deduce => self.deduce(ledger),
            Phase::Retreat => self.retreat(ledger),
            Phase::Guess => self.guess(ledger),
        }
    }

    pub(super) fn grid(&self) -> Grid {
        self.sheet.position().grid().clone()
    }

    fn deduce(&mut self, ledger: &mut Ledger) -> Next {
        let choices = match self.sheet.deduce(ledger.clock) {
            Finding::Full => return ledger.solved(),
            Finding::Step(step) => return ledger.deduce(step),
            Finding::Contradiction(contradiction) => Err(contradiction),
            // Logic may have stopped only because the time ran out.
            Finding::Stuck if ledger.check_time().is_err() => return Err(Status::Unknown),
            Finding::Stuck => (self.branch)(self.sheet.position()),
        };
        match choices {
            Ok(mut nodes) => {
                nodes.reverse();
                self.waiting += nodes.len() as u32;
                self.levels.push(Level { mark: self.sheet.mark(), nodes });
                self.guess(ledger)
            }
            Err(contradiction) => {
                self.phase = Phase::Retreat;
                ledger.dead_end(contradiction)
            }
        }
    }

    fn guess(&mut self, ledger: &mut Ledger) -> Next {
        let node = self.levels.last().and_then(|level| level.nodes.last());
        let guess = *node.ok_or(Status::NoSolution)?;
        self.sheet.guess(guess);
        (self.waiting, self.phase) = (self.waiting - 1, Phase::Deduce);
        ledger.guess(guess, self.waiting)
    }

    /// Frees the dead node. If it was the last of its level, its parent is dead too.
    fn retreat(&mut self, ledger: &mut Ledger) -> Next {
        let level = self.levels.last_mut().ok_or(Status::NoSolution)?;
        let dead = level.nodes.pop().ok_or(Status::NoSolution)?;
        self.sheet.undo_to(level.mark);
        if level.nodes.is_empty() {
            self.levels.pop();
        } else {
            self.phase = Phase::Guess;
        }
        ledger.backtrack(dead)
    }
}

/// The candidates of the first empty cell in reading order.
pub(super) fn first_empty_cell(position: &Position) -> Choices {
    candidates_of(position, position.blank_cells().next().expect("the grid is not full"))
}

/// The candidates of a cell, or the places of a digit in a unit, whichever are fewest. On a tie a
/// cell is taken, and the first.
pub(super) fn fewest_choices(position: &Position) -> Choices {
    let cell = position.blank_cells().min_by_key(|&cell| position.candidates(cell).len());
    let cell = cell.expect("the grid is not full");
    let digits = position
        .units()
        .flat_map(|unit| position.missing(unit).iter().map(move |digit| (unit, digit)));
    let narrowest = digits.map(|(unit, digit)| (unit, digit, position.places(digit, unit)));
    match narrowest.min_by_key(|(.., places)| places.len()) {
        Some((unit, digit, places)) if places.len() < position.candidates(cell).len() => {
            let cells = position.geometry().cells_at(unit, places);
            or_else(
                cells.map(|cell| Candidate { cell, digit }),
                Contradiction::NoPlace(unit, digit),
            )
        }
        _ => candidates_of(position, cell),
    }
}

fn candidates_of(position: &Position, cell: Cell) -> Choices {
    let digits = position.candidates(cell).iter();
    or_else(digits.map(|digit| Candidate { cell, digit }), Contradiction::NoDigit(cell))
}

fn or_else(choices: impl Iterator<Item = Candidate>, contradiction: Contradiction) -> Choices {
    Some(Vec::from_iter(choices)).filter(|choices| !choices.is_empty()).ok_or(contradiction)
}
