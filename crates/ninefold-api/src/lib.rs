//! Each question that a front end can ask, and its answer, once. The command, the page and Python
//! only present what is here.
//!
//! [`teaching`], [`count`], [`dedupe`] and [`search`] put questions to the library. [`json`] has the answers as
//! objects. `page`, behind the feature of that name, answers the page's calls.

#![allow(missing_docs, reason = "only ninefold's own front ends use this crate")]

pub mod count;
pub mod dedupe;
pub mod json;
#[cfg(feature = "page")]
pub mod page;
pub mod search;
pub mod teaching;

use ninefold::format::Record;
use ninefold::{Cell, Grid, Shape, ShapeError, Status};

/// The status of a record that is no puzzle. The others are [`Status`].
pub const UNREADABLE: &str = "unreadable";

/// Why a puzzle has no minlex form, and why it cannot be shuffled.
pub const NO_MINLEX: &str =
    "only a classic 9×9 puzzle, with no other rules or pencil marks, has a minlex form";
pub const NO_SHUFFLE: &str = "a shuffle would break its rules";

/// From such as `2x3`; or `1x7`, which stands for a jigsaw whose side is prime.
pub fn parse_shape(text: &str) -> Result<Shape, ShapeError> {
    let boxless =
        || Shape::of_variant(text.strip_prefix("1x")?.parse().ok()?).filter(|it| !it.has_boxes());
    text.parse().or_else(|error| boxless().ok_or(error))
}

/// The boxes that would mend `puzzle`. They are looked for only where the `status` leaves room.
pub fn likelier_shape(puzzle: &Grid, status: Status) -> Option<Shape> {
    matches!(status, Status::Invalid | Status::NoSolution).then(|| puzzle.likelier_shape())?
}

/// Names the cells of a picture that may have been misread, with what was read there.
pub fn doubtful_warning(record: &Record) -> Option<String> {
    let (cells, position) =
        (record.doubtful().filter(|it| !it.is_empty())?, record.position().ok()?);
    let read = |&cell: &Cell| match position.grid().get(cell) {
        Some(digit) => format!("{cell} ({})", record.alphabet().symbol(digit)),
        None => format!("{cell} (blank)"),
    };
    Some(format!(
        "compare these cells with the picture: {}",
        Vec::from_iter(cells.iter().map(read)).join(", ")
    ))
}
