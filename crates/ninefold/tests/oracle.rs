//! The back end that `NINEFOLD_SIMD` names, held to the naive solver through the front door. The
//! unit tests go further, but take minutes to build for an emulator.

#[path = "../src/solve/naive.rs"]
#[allow(dead_code, reason = "the unit tests use the rest")]
mod naive;

use ninefold::generate::Generator;
use ninefold::{Grid, Solver, solve};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const LIMIT: usize = 20;

/// A proper puzzle with a few cells blanked or overwritten, so that each verdict comes up.
fn any_puzzle() -> impl Strategy<Value = Grid> {
    let edits =
        prop::collection::vec((0..81_usize, prop_oneof![3 => Just(0), 1 => 1..=9_u8]), 0..6);
    (any::<u64>(), edits).prop_map(|(seed, edits)| {
        let made = Generator::new(seed).clues(26..=36).generate(0).unwrap();
        let mut values = made.puzzle().values().to_vec();
        edits.into_iter().for_each(|(index, value)| values[index] = value);
        Grid::from_values(made.puzzle().shape(), &values).unwrap()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn solving_agrees_with_the_naive_solver(puzzles in prop::collection::vec(any_puzzle(), 30..70)) {
        ninefold::simd_name().unwrap();
        let solver = Solver::new();
        let batch = solver.solve_batch(&puzzles).zip(solver.count_batch(&puzzles, LIMIT as u64));
        for (puzzle, (outcome, count)) in puzzles.iter().zip(batch) {
            let line = puzzle.to_string();
            prop_assert_eq!(count.get(), naive::solutions(&line, LIMIT).len() as u64);
            prop_assert_eq!(&outcome, &solve(puzzle));
            let is_right = outcome.solution().map(|it| naive::solves(&it.to_string(), &line));
            prop_assert_eq!(is_right, (count.get() > 0).then_some(true));
        }
    }
}
