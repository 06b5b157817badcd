//! Why a puzzle gets no rating, hint or whole explanation.

use std::fmt;
use std::time::Duration;

use ninefold::{Conflict, Grid, Shape, Status};

use super::{Palette, push, run};

/// It displays as plain sentences.
#[derive(Clone, Copy)]
pub struct Refusal {
    pub(super) status: Status,
    pub(super) conflict: Option<Conflict>,
    timeout: Option<Duration>,
    is_off_the_scale: bool,
    likelier_shape: Option<Shape>,
}

impl Refusal {
    pub fn new(puzzle: &Grid, status: Status, timeout: Option<Duration>) -> Self {
        let (conflict, likelier_shape) =
            (puzzle.conflict(), ninefold_api::likelier_shape(puzzle, status));
        Self { status, conflict, timeout, is_off_the_scale: false, likelier_shape }
    }

    pub fn of_rating(puzzle: &Grid, status: Status, timeout: Option<Duration>) -> Self {
        let is_off_the_scale = !puzzle.is_classic();
        Self { is_off_the_scale, ..Self::new(puzzle, status, timeout) }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.status, self.conflict, self.timeout) {
            (_, Some(conflict), _) => write!(f, "Two givens clash: {conflict}."),
            _ if self.is_off_the_scale => f.write_str("The rating scale is for 9×9 puzzles only."),
            (Status::NoSolution, ..) => f.write_str(run::NO_SOLUTION),
            (Status::Multiple, ..) => {
                f.write_str("This puzzle has multiple solutions, so logic cannot finish it.")
            }
            (.., Some(limit)) => f.write_str(&run::out_of_time(limit)),
            (.., None) => f.write_str("No technique has a next step for this puzzle."),
        }?;
        self.likelier_shape
            .map_or(Ok(()), |shape| write!(f, " {}", crate::phrases::turned_boxes(shape)))
    }
}

/// Tells a person what to do about a puzzle that has several solutions or none.
pub(super) fn point_to_check(out: &mut Vec<u8>, palette: &Palette, status: Status) {
    if matches!(status, Status::Multiple | Status::NoSolution | Status::Invalid) {
        let faint = palette.faint;
        push(out, format_args!("{faint}`ninefold check` looks for a mistyped clue.{faint:#}\n"));
    }
}
