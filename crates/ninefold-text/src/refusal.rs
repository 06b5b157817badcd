//! Why a puzzle gets no rating, hint or whole explanation.

use std::fmt;
use std::time::Duration;

use ninefold::{Conflict, Doubt, Grid, Shape, Solver, Status};

use super::{Palette, phrases, push};

/// It displays as plain sentences.
#[derive(Clone, Copy)]
pub struct Refusal {
    pub(super) status: Status,
    pub(super) conflict: Option<Conflict>,
    timeout: Option<Duration>,
    doubt: Option<Doubt>,
    likelier_shape: Option<Shape>,
}

impl Refusal {
    pub fn new(puzzle: &Grid, status: Status, timeout: Option<Duration>) -> Self {
        let (conflict, likelier_shape) =
            (puzzle.conflict(), ninefold_api::likelier_shape(puzzle, status));
        let is_doubtful = status == Status::Unknown && puzzle.has_remarks();
        let solver = timeout.into_iter().fold(Solver::new(), Solver::timeout);
        let doubt = is_doubtful.then(|| solver.solve(puzzle).doubt()).flatten();
        Self { status, conflict, timeout, doubt, likelier_shape }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(doubt) = self.doubt {
            return doubt.fmt(f);
        }
        match (self.status, self.conflict, self.timeout) {
            (_, Some(conflict), _) => write!(f, "Two givens clash: {conflict}."),
            (Status::Invalid, ..) => f.write_str(phrases::BROKEN),
            (Status::NoSolution, ..) => f.write_str(phrases::NO_SOLUTION),
            (Status::Multiple, ..) => {
                f.write_str("This puzzle has multiple solutions, so logic cannot finish it.")
            }
            (.., Some(limit)) => f.write_str(&phrases::out_of_time(limit)),
            (.., None) => f.write_str("No technique has a next step for this puzzle."),
        }?;
        self.likelier_shape.map_or(Ok(()), |shape| write!(f, " {}", phrases::turned_boxes(shape)))
    }
}

/// Tells a person what to do about a puzzle that has several solutions or none.
pub(super) fn point_to_check(out: &mut Vec<u8>, palette: &Palette, status: Status) {
    if matches!(status, Status::Multiple | Status::NoSolution | Status::Invalid) {
        let faint = palette.faint;
        push(out, format_args!("{faint}`ninefold check` looks for a mistyped clue.{faint:#}\n"));
    }
}
