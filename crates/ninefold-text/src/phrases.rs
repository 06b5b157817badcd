//! Sentences that several answers share.

use ninefold::Shape;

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
