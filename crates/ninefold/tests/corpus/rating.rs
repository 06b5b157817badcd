//! Ratings by Sudoku Explainer 1.2.1, and the paths that lead to them.

use ninefold::logic::Teacher;
use ninefold::{Candidate, Grid, Position, solve};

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
    let errors: Vec<_> = rated("ratings/controlled-bias.txt")
        .iter()
        .map(|(puzzle, expected)| (*expected, error(puzzle, *expected)))
        .collect();
    let percent = |up_to: i32, tolerance: i32| {
        let chosen = errors.iter().filter(|(expected, _)| *expected <= up_to);
        100.0 * chosen.clone().filter(|(_, error)| *error <= tolerance).count() as f64
            / chosen.count() as f64
    };
    let (equal, easy, near) = (percent(i32::MAX, 0), percent(62, 0), percent(i32::MAX, 2));
    assert!(
        equal >= 98.0 && easy >= 99.8 && near >= 99.5,
        "{equal}% equal, {easy}% up to 6.2, {near}% near"
    );
}

pub(crate) fn nested_chains_finish() {
    let puzzles = rated("ratings/hardest.txt");
    for (puzzle, expected) in puzzles.iter().filter(|(_, rating)| *rating <= 102) {
        assert!(error(puzzle, *expected) <= 2, "{puzzle}");
    }
}

pub(crate) fn every_explanation_is_sound_and_whole() {
    for (puzzle, _) in rated("ratings/controlled-bias.txt") {
        let solution = solve(&puzzle).into_solution().unwrap();
        let is_true =
            |candidate: &Candidate| solution.get(candidate.cell()) == Some(candidate.digit());
        let mut position = Position::new(&puzzle);
        for step in Teacher::new().explain(&position).steps() {
            assert!(step.placements().iter().all(is_true), "{puzzle}: {step}");
            assert!(!step.eliminations().iter().any(is_true), "{puzzle}: {step}");
            position.apply(step);
        }
        assert_eq!(position.grid(), &solution);
    }
}
