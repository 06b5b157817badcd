//! The doubt that a file's remarks cast on a verdict.

use std::fmt;

use crate::puzzle::remarks::Remarks;
use crate::{Grid, Status};

/// Why the rules that were read may not be those of the puzzle, so that its verdict is
/// [`Status::Unknown`]. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Doubt {
    cause: Cause,
    status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Cause {
    Text,
    Drawings,
    TextAndDrawings,
    OwnSolution,
}

impl Doubt {
    /// The verdict by the rules that were read.
    pub fn status(self) -> Status {
        self.status
    }
}

impl Grid {
    /// The doubt that its file casts on the verdict `status`, which was reached with this `solution`.
    pub fn doubt(&self, status: Status, solution: Option<&Self>) -> Option<Doubt> {
        let Remarks { text, has_drawings, solution: stored } = self.rule_set().remarks();
        let is_improper = match status {
            Status::Unknown => return None,
            // No words undo two like digits in a unit.
            Status::Invalid if self.conflict().is_some() => return None,
            Status::Unique | Status::Solved => false,
            _ => true,
        };
        let differs = |found: &Self| {
            stored.iter().zip(found.values()).any(|(&own, &found)| own != 0 && own != found)
        };
        let is_wrong = |own: Self| !stored.contains(&0) && self.verify(&own).is_err();
        let cause = match (!text.is_empty(), has_drawings) {
            (true, true) if is_improper => Cause::TextAndDrawings,
            (true, false) if is_improper => Cause::Text,
            (false, true) if is_improper => Cause::Drawings,
            _ => {
                let disagrees = match status {
                    Status::Unique => solution.is_some_and(differs),
                    _ if status == Status::Multiple || status == Status::Solved => false,
                    _ => !stored.is_empty(),
                };
                (disagrees || self.stored_solution().is_some_and(is_wrong))
                    .then_some(Cause::OwnSolution)?
            }
        };
        Some(Doubt { cause, status })
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let found = match self.status {
            Status::Unique => "one solution",
            Status::Solved => "a solution",
            Status::Multiple => "several solutions",
            _ => "no solution",
        };
        let unread = match self.cause {
            Cause::Text => "its rules in words were",
            Cause::Drawings => "some of its drawings were",
            Cause::TextAndDrawings => "its rules in words and some of its drawings were",
            Cause::OwnSolution => {
                return write!(
                    f,
                    "The rules that were read give {found}, but the file's own solution differs."
                );
            }
        };
        write!(f, "The rules that were read give {found}, but {unread} not interpreted.")
    }
}
