use proptest::prelude::*;

use super::technique::Class;
use super::{Logic, Step, TeachingOrder, Technique, words};
use crate::puzzle::samples::{grid, minimal, seeded};
use crate::support::clock::Clock;
use crate::{Candidate, Cell, Digit, Grid, Position, solve};

fn assert_sound(step: &Step, position: &Position, solution: &Grid) {
    let is_true = |candidate: &Candidate| solution.get(candidate.cell) == Some(candidate.digit);
    let is_marked =
        |candidate: &Candidate| position.candidates(candidate.cell).contains(candidate.digit);
    let (technique, grid) = (step.technique(), position.grid());
    assert!(step.placements().iter().all(is_true), "{technique} on {grid}: {step}");
    assert!(!step.eliminations().iter().any(is_true), "{technique} on {grid}: {step}");
    assert!(
        step.placements().iter().chain(step.eliminations()).all(is_marked),
        "{technique} on {grid}: {step}"
    );
}

/// A puzzle after some right entries, and with some false candidates struck out.
fn position() -> impl Strategy<Value = Position> {
    let candidates = |most| prop::collection::vec((0..9u8, 0..9u8, 1..=9u8), 0..most);
    (minimal(), candidates(20), candidates(300)).prop_map(|(line, entries, strikes)| {
        let solution = solve(&grid(&line)).into_solution().unwrap();
        let mut position = Position::new(&grid(&line));
        for cell in entries.iter().map(|&(row, column, _)| Cell::new(row, column)) {
            position.enter(Candidate::new(cell, solution.get(cell).unwrap())).unwrap();
        }
        for (row, column, digit) in strikes {
            let struck = Candidate::new(Cell::new(row, column), Digit::new(digit).unwrap());
            if solution.get(struck.cell) != Some(struck.digit) {
                position.strike(struck);
            }
        }
        position
    })
}

fn assert_all_sound(position: &Position, is_wanted: impl Fn(Class) -> bool, most: usize) {
    let solution = solve(position.puzzle()).into_solution().unwrap();
    for &technique in Technique::ALL.iter().filter(|technique| is_wanted(technique.class())) {
        for step in technique.steps(position, Clock::start(None)).take(most) {
            assert_eq!(step.technique(), technique);
            assert_sound(&step, position, &solution);
            assert!(step.to_string().ends_with('.') && !step.region().is_empty(), "{step}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    /// Easier steps are still there, so no finder can lean on their absence.
    #[test]
    fn no_pattern_is_unsound(mut position in position()) {
        let is_pattern = |class| !matches!(class, Class::Wide | Class::Forcing | Class::Nested);
        assert_all_sound(&position, is_pattern, 200);
        let singles = TeachingOrder::new(position.puzzle(), Logic::Singles, Clock::start(None));
        while let Some(step) = singles.next_step(&position, Clock::start(None)) {
            position.apply(&step);
        }
        assert_all_sound(&position, is_pattern, 200);
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn no_wide_pattern_is_unsound(position in position()) {
        assert_all_sound(&position, |class| class == Class::Wide, 300);
    }

    #[test]
    fn no_forcing_chain_is_unsound(position in position()) {
        assert_all_sound(&position, |class| class == Class::Forcing, 200);
        assert_all_sound(&position, |class| class == Class::Nested, 1);
    }
}

#[test]
fn length_adds_a_tenth_at_each_threshold() {
    let complexities = [0, 6, 7, 8, 9, 10, 11, 14, 15, 18, 19, 26, 27];
    assert_eq!(
        complexities.map(super::techniques::rated::length_bonus),
        [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6]
    );
}

#[test]
fn removals_are_grouped_the_shorter_way() {
    let remove = |candidates: &[(u8, u8)]| {
        let candidate =
            |&(column, digit)| Candidate::new(Cell::new(0, column), Digit::new(digit).unwrap());
        words::remove(&Vec::from_iter(candidates.iter().map(candidate)))
    };
    assert_eq!(remove(&[(0, 3), (1, 3), (4, 3)]), "remove 3 from r1c1, r1c2 and r1c5");
    assert_eq!(remove(&[(0, 3), (0, 4), (1, 3), (1, 4)]), "remove 3 and 4 from r1c1 and r1c2");
    assert_eq!(
        remove(&[(0, 1), (0, 2), (1, 2), (1, 3)]),
        "remove 1 and 2 from r1c1, and 2 and 3 from r1c2"
    );
}

#[test]
fn no_summary_has_a_numeral() {
    assert!(Technique::ALL.iter().all(|technique| !technique.summary().contains(char::is_numeric)));
}
