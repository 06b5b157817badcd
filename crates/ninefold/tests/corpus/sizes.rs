//! The general engine, on every size that the corpus has.

use ninefold::{Grid, Status, solve};

use crate::lines;
use crate::solving::assert_solves;

pub(crate) fn unique_at_every_size() {
    let small = ["4x4", "6x6", "8x8", "12x12", "16x16-forum", "16x16-gecode", "16x16-top44"];
    for name in small.into_iter().chain(["25x25-forum", "36x36", "49x49"]) {
        assert_all(&lines(&format!("sizes/{name}.txt")), Status::Unique);
    }
}

/// The others take seconds each, or more.
pub(crate) fn the_quickest_hard_25x25() {
    let lines = lines("sizes/25x25-gecode.txt");
    assert_all(&[1, 2, 16, 17].map(|index| lines[index].clone()), Status::Unique);
}

pub(crate) fn half_filled_25x25() {
    assert_all(&lines("sizes/25x25-45-percent.txt"), Status::Multiple);
}

fn assert_all(lines: &[String], status: Status) {
    assert!(!lines.is_empty());
    for line in lines {
        let puzzle: Grid = line.parse().unwrap();
        let outcome = solve(&puzzle);
        assert_eq!(outcome.status(), status, "{line}");
        assert_solves(outcome.solution().unwrap(), &puzzle);
    }
}
