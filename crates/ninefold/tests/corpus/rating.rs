//! Ratings by Sudoku Explainer 1.2.1, and the paths that lead to them.

use ninefold::Grid;
use ninefold::logic::Teacher;

use crate::lines;

/// Each puzzle, with its rating in tenths.
fn rated(name: &str) -> Vec<(Grid, i32)> {
    let parse = |line: &String| {
        let (puzzle, rating) = line.split_once(' ').unwrap();
        (puzzle.parse().unwrap(), tenths(rating.parse().unwrap()))
    };
    lines(name).iter().map(parse).collect()
}

fn tenths(rating: f64) -> i32 {
    (rating * 10.0).round() as i32
}

/// A path that loses a true candidate cannot fill the grid, so a rating also shows it to be sound.
fn error(puzzle: &Grid, expected: i32) -> i32 {
    let rating =
        Teacher::new().rate(puzzle).unwrap_or_else(|status| panic!("{puzzle} is {status}"));
    (tenths(rating.value()) - expected).abs()
}

pub(crate) fn ratings_agree() {
    for (puzzle, expected) in rated("ratings/controlled-bias.txt") {
        assert_eq!(error(&puzzle, expected), 0, "{puzzle}");
    }
}

pub(crate) fn nested_chains_finish() {
    let puzzles = rated("ratings/hardest.txt");
    for (puzzle, expected) in puzzles.iter().filter(|(_, rating)| *rating <= 102) {
        assert_eq!(error(puzzle, *expected), 0, "{puzzle}");
    }
}
