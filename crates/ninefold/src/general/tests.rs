use proptest::prelude::*;

use crate::samples::{any_puzzle, grid, seeded};
use crate::search::{Method, Search};
use crate::{Candidate, Cell, Digit, Grid, Shape, Solver, Status, naive, solutions};

#[test]
fn the_empty_4x4_has_288_solutions() {
    let empty = Grid::empty(Shape::with_side(4).unwrap());
    assert_eq!(Solver::new().count(&empty, 1000).get(), 288);
    assert!(solutions(&empty).all(|solution| solution.conflict().is_none()));
}

#[test]
fn a_batch_may_mix_shapes() {
    let puzzles: Vec<_> =
        (0..100).map(|i| Grid::empty(Shape::with_side([9, 4, 6, 9][i % 4]).unwrap())).collect();
    for (puzzle, outcome) in puzzles.iter().zip(Solver::new().solve_batch(&puzzles)) {
        assert_eq!(
            (outcome.status(), outcome.solution().map(Grid::shape)),
            (Status::Multiple, Some(puzzle.shape()))
        );
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn forbidden_digits_only_filter_the_solutions(
        line in any_puzzle(),
        marks in prop::collection::vec((0..81usize, 1..=9u8), 1..8),
    ) {
        let mut puzzle = grid(&line);
        let mut expected = naive::solutions(&line, 200);
        prop_assume!(expected.len() < 200);
        for (cell, digit) in marks {
            puzzle.forbid(Candidate::new(Cell::new(cell as u8 / 9, cell as u8 % 9), Digit::new(digit).unwrap()));
            expected.retain(|solution| line.as_bytes()[cell] != b'.' || solution.as_bytes()[cell] != b'0' + digit);
        }
        let mut found: Vec<_> = solutions(&puzzle).map(|solution| solution.to_string()).collect();
        found.sort();
        expected.sort();
        prop_assert_eq!(&found, &expected);
        for method in [Method::Backtrack, Method::Tree] {
            let solution = Search::new(method).solve(&puzzle).0.into_solution();
            prop_assert_eq!(solution.map(|solution| solution.to_string()), expected.first().cloned());
        }
    }
}
