//! Sentences that several answers share.

use std::time::Duration;

use humantime::format_duration;
use ninefold::Shape;

pub(super) const SOLVED: &str = "Solved. Other solutions were not looked for.";
pub(super) const NO_SOLUTION: &str = "This puzzle has no solution, though no givens clash.";
pub(super) const INVALID: &str = "This puzzle has no solution, because two givens clash.";
pub(super) const BROKEN: &str = "This puzzle has no solution, because its givens break a rule.";
pub(super) const IN_DOUBT: &str =
    "There is no verdict, because the file may have rules that were not read.";
pub(super) const PARTIAL: &str = "Time ran out, so this answer is partial.";
pub(super) const UNPROVED: &str =
    "Time ran out. This is a solution, but it is unknown if there are others.";

pub(super) fn turned_boxes(shape: Shape) -> String {
    format!(
        "The boxes may be the other way round, {} rows by {} columns: try --box {shape}.",
        shape.box_height(),
        shape.box_width(),
    )
}

pub(super) fn out_of_time(limit: Duration) -> String {
    format!("Time ran out (--timeout {}).", format_duration(limit))
}
