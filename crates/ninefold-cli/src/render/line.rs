//! A puzzle on one line, such that it reads back as the same puzzle.

use std::time::Duration;

use ninefold::format::write::{Item, Target};
use ninefold::{Grid, Solver, Status};

use super::push;

/// The canonical line; or, for a puzzle that is set by its candidates, a place for each of them.
pub(super) fn puzzle(out: &mut Vec<u8>, puzzle: &Grid) {
    let mut sukaku = Vec::new();
    if needs_candidates(puzzle) {
        let _ = Target::Sukaku.write(Item::new(puzzle), &mut sukaku);
    }
    match sukaku.split(u8::is_ascii_whitespace).next().filter(|cells| !cells.is_empty()) {
        Some(cells) => out.extend(cells),
        None => puzzle.write_line(out),
    }
}

/// Tells the boxes, unless they are the default.
#[inline]
pub(super) fn boxes(out: &mut Vec<u8>, puzzle: &Grid) {
    if !puzzle.shape().is_default() {
        push(out, format_args!(" box={}", puzzle.shape()));
    }
}

/// Whether `puzzle` has candidates that its givens cannot be shown to do without.
#[inline]
pub(crate) fn needs_candidates(puzzle: &Grid) -> bool {
    let solver = || Solver::new().timeout(Duration::from_secs(1));
    puzzle.forbids_any() && solver().solve(&puzzle.givens()).status() != Status::Unique
}
