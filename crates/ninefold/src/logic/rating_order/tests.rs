use proptest::prelude::*;

use super::basics::{BASICS, Board};
use crate::logic::Technique;
use crate::puzzle::samples::{grid, minimal, seeded};
use crate::support::clock::Clock;
use crate::{Candidate, Cell, Digit, Grid, Position, Shape, UnitKind, solve};

/// The rating of the basic steps up to `ceiling`, taken one at a time from the teacher's finders.
fn step_by_step(position: &mut Position, ceiling: u8) -> u8 {
    let mut hardest = 0;
    loop {
        let mut rungs = BASICS.iter().take_while(|&&(tenths, _)| tenths <= ceiling);
        let next = rungs.find_map(|&(tenths, technique)| {
            let mut steps = technique.steps(position, Clock::start(None));
            let step = steps.find(|step| tenths != 12 || step.region()[0].kind() == UnitKind::Box);
            Some((step?, tenths))
        });
        let Some((step, tenths)) = next else { return hardest };
        hardest = hardest.max(tenths);
        position.apply(&step);
    }
}

/// A minimal puzzle that forbids some false candidates too.
fn puzzle() -> impl Strategy<Value = Grid> {
    (minimal(), prop::collection::vec((0..9u8, 0..9u8, 1..=9u8), 0..30)).prop_map(
        |(line, marks)| {
            let mut puzzle = grid(&line);
            let solution = solve(&puzzle).into_solution().unwrap();
            for (row, column, digit) in marks {
                let (cell, digit) = (Cell::new(row, column), Digit::new(digit).unwrap());
                if solution.get(cell) != Some(digit) && puzzle.get(cell).is_none() {
                    puzzle.forbid(Candidate { cell, digit });
                }
            }
            puzzle
        },
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn basic_steps_made_at_once_end_as_those_made_in_order(puzzle in puzzle(), ceiling in 10..90u8) {
        let (mut board, mut expected) = (Board::new(&puzzle), Position::new(&puzzle));
        let standstill = board.advance(ceiling);
        prop_assert_eq!(board.tenths, step_by_step(&mut expected, ceiling));
        let found = board.position();
        prop_assert_eq!((found.grid(), board.blanks), (expected.grid(), expected.blank_count()));
        prop_assert!(Shape::CLASSIC.cells().all(|cell| found.marks(cell).eq(expected.marks(cell))));
        let quads = [Technique::NakedQuad, Technique::Jellyfish, Technique::HiddenQuad];
        let has_quad = quads.iter().any(|it| it.steps(&expected, Clock::start(None)).next().is_some());
        prop_assert!(ceiling < 50 || has_quad == standstill.is_some_and(|it| it.has_quad));
    }
}
