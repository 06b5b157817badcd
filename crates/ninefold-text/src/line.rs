//! A puzzle on one line, such that it reads back as the same puzzle.

use ninefold::Grid;
use ninefold::format::write::{Item, Target};
use ninefold_api::json;

use super::{csv, push};

/// A field of CSV: the plain line; or, for a puzzle that is set by its candidates, a place for each of
/// them; or for a variant, its JSON.
pub(super) fn puzzle(out: &mut Vec<u8>, puzzle: &Grid) {
    if is_more_than_a_line(puzzle) {
        return csv::field(out, &json::puzzle(puzzle));
    }
    let mut sukaku = Vec::new();
    if puzzle.needs_marks() {
        let _ = Target::Sukaku.write(Item::new(puzzle), &mut sukaku);
    }
    match sukaku.split(u8::is_ascii_whitespace).next().filter(|cells| !cells.is_empty()) {
        Some(cells) => out.extend(cells),
        None => puzzle.write_line(out),
    }
}

#[inline]
pub(super) fn is_more_than_a_line(puzzle: &Grid) -> bool {
    puzzle.is_variant() || puzzle.has_remarks()
}

/// Tells the boxes, unless they are the default.
#[inline]
pub(super) fn boxes(out: &mut Vec<u8>, puzzle: &Grid) {
    if !puzzle.shape().is_default() {
        push(out, format_args!(" box={}", puzzle.shape()));
    }
}
