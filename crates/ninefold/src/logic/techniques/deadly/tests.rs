use std::collections::HashSet;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::logic::classic::Marks;
use crate::logic::techniques::{bug, rectangles, unique_loops};
use crate::logic::{Logic, Step, TeachingOrder, Technique};
use crate::puzzle::samples::{grid, minimal, seeded};
use crate::support::clock::Clock;
use crate::{Candidate, Cell, Digit, Grid, Position, Shape, solve};

/// An empty grid in which some cells are cut down to a few marks: `"12=345"` leaves r1c2 3, 4 and 5.
fn marked(cells: &str) -> Position {
    let mut position = Position::new(&Grid::empty(Shape::CLASSIC));
    for word in cells.split(' ').map(str::as_bytes) {
        let cell = Cell::new(word[0] - b'1', word[1] - b'1');
        let struck =
            position.marks(cell).filter(|digit| !word[3..].contains(&(b'0' + digit.get())));
        struck.for_each(|digit| position.strike(Candidate::new(cell, digit)));
    }
    position
}

/// Leaves `digit` in the first row only in its first two cells.
fn lock(mut position: Position, digit: u8) -> Position {
    let digit = Digit::new(digit).unwrap();
    (2..9).for_each(|column| position.strike(Candidate::new(Cell::new(0, column), digit)));
    position
}

fn easiest(position: &Position) -> Option<(Technique, u8)> {
    unique_loops::easiest(&Marks::of(position)).map(|it| (it.technique.unwrap(), it.tenths))
}

#[test]
fn a_rectangle_is_explained() {
    let step = rectangles::unique_rectangles(&marked("11=125 12=12 41=12 42=12")).next().unwrap();
    assert_eq!(
        step.to_string(),
        "r1c1, r1c2, r4c1 and r4c2 lie in just two rows, two columns and two boxes. If they all \
         held 1 or 2, swapping the two digits there would give a second solution. The puzzle has \
         only one, so r1c1 must hold 5: remove 1 and 2 from r1c1."
    );
}

#[test]
fn four_boxes_make_no_trap() {
    let position = marked("11=125 14=12 41=12 44=12");
    assert!(rectangles::unique_rectangles(&position).next().is_none());
    assert_eq!(easiest(&position), None);
}

#[test]
fn a_corner_that_lacks_a_digit_counts_for_hints_but_not_for_ratings() {
    let position = marked("11=15 12=12 41=12 42=12");
    let step = rectangles::unique_rectangles(&position).next().unwrap();
    assert!(step.to_string().ends_with("remove 1 from r1c1."));
    assert_eq!(easiest(&position), None);
}

#[test]
fn a_digit_that_the_puzzle_forbids_springs_no_trap() {
    let by_player = marked("11=15 12=12 41=12 42=12");
    let mut puzzle = Grid::empty(Shape::CLASSIC);
    for cell in Shape::CLASSIC.cells() {
        let struck = Shape::CLASSIC.digits().filter(|&it| !by_player.candidates(cell).contains(it));
        struck.for_each(|digit| puzzle.forbid(Candidate::new(cell, digit)));
    }
    assert!(steps(&by_player).next().is_some());
    assert!(steps(&Position::new(&puzzle)).next().is_none());
}

#[test]
fn length_and_sets_raise_the_rating() {
    use Technique::{UniqueLoop, UniqueRectangle};
    let rectangle = "11=123 12=124 41=12 42=12";
    let with = |more| marked(&format!("{rectangle} {more}"));
    assert_eq!(easiest(&lock(marked(rectangle), 1)), Some((UniqueRectangle, 45)));
    assert_eq!(easiest(&with("15=34")), Some((UniqueRectangle, 46)));
    assert_eq!(easiest(&with("15=35 16=45")), Some((UniqueRectangle, 47)));
    assert_eq!(
        easiest(&marked("11=125 12=12 42=12 43=12 73=12 71=12 13=7 41=8 72=9")),
        Some((UniqueLoop, 46))
    );
}

fn steps(position: &Position) -> impl Iterator<Item = Step> {
    let techniques = Technique::ALL.iter().filter(|technique| technique.assumes_uniqueness());
    techniques.flat_map(|technique| technique.steps(position, Clock::start(None)))
}

/// Traps are rare in random positions, but common on the way down to the solution.
#[test]
fn marks_struck_for_no_reason_make_no_step_unsound() {
    let mut runner = TestRunner::new(seeded(1));
    let games = (minimal(), Just(Vec::from_iter(0..729u16)).prop_shuffle());
    let mut seen = HashSet::new();
    for _ in 0..500 {
        let (line, strikes) = games.new_tree(&mut runner).unwrap().current();
        let solution = solve(&grid(&line)).into_solution().unwrap();
        let is_true = |candidate: &Candidate| solution.get(candidate.cell) == Some(candidate.digit);
        let singles = TeachingOrder::new(&grid(&line), Logic::Singles, Clock::start(None));
        let mut position = Position::new(&grid(&line));
        for strike in strikes {
            let [row, column, digit] =
                [strike / 81, strike / 9 % 9, strike % 9 + 1].map(|n| n as u8);
            let mark = Candidate::new(Cell::new(row, column), Digit::new(digit).unwrap());
            if is_true(&mark) || !position.candidates(mark.cell).contains(mark.digit) {
                continue;
            }
            position.strike(mark);
            while let Some(step) = singles.next_step(&position, Clock::start(None)) {
                position.apply(&step);
            }
            for step in steps(&position) {
                assert!(!step.eliminations().iter().any(is_true), "{position:?}: {step}");
                seen.insert(step.technique());
            }
            let marks = Marks::of(&position);
            for rated in [unique_loops::easiest(&marks), bug::easiest(&marks)].iter().flatten() {
                assert!(!rated.eliminations.iter().any(is_true), "{position:?}: {rated:?}");
            }
        }
    }
    assert_eq!(seen.len(), 5, "{seen:?}");
}
