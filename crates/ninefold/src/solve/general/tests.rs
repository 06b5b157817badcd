use std::collections::HashSet;
use std::time::Duration;

use proptest::prelude::*;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::SeedableRng;

use super::budget::Stop;
use super::fallback::{Fallback, SHARES, Shares};
use super::local_search::LocalSearch;
use super::lookahead::look_ahead;
use super::sat::Sat;
use super::{Board, Budget, PATIENCE, Solutions, solutions_within};
use crate::puzzle::samples::{INKALA, NORVIG_IMPOSSIBLE, any_puzzle, grid, minimal, seeded};
use crate::search::{Method, Search};
use crate::solve::backend;
use crate::support::clock::Clock;
use crate::{Candidate, Cell, Digit, Grid, Shape, Solver, Status, solutions, solve, solve::naive};

/// Patience, and the share of each method.
type Setting = (u64, Shares);

const ONLY_SAT: Setting = (0, Shares { swaps: 0, looking: 0, conflicts: u64::MAX });
const ONLY_LOOKAHEAD: Setting = (0, Shares { swaps: 0, looking: u64::MAX, conflicts: 0 });

/// Between them they force each method, and break off searches at every depth.
const SETTINGS: [Setting; 5] = [
    (PATIENCE, SHARES),
    ONLY_SAT,
    ONLY_LOOKAHEAD,
    (0, Shares { swaps: 20, looking: 1, conflicts: 1 }),
    (2, Shares { swaps: 0, looking: 1, conflicts: 2 }),
];

fn engine(puzzle: &Grid, (patience, shares): Setting) -> Solutions {
    Solutions::tuned(puzzle, patience, shares, Clock::start(None))
}

fn sorted(solutions: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    let mut lines = Vec::from_iter(solutions.into_iter().map(|solution| solution.to_string()));
    lines.sort();
    lines
}

/// In every setting, and by the bounded search too, `puzzle` has just these solutions, each once.
fn assert_solutions(puzzle: &Grid, expected: &[String]) {
    for setting in SETTINGS {
        assert_eq!(sorted(engine(puzzle, setting).map(Result::unwrap)), expected, "{setting:?}");
    }
    let found = solutions_within(puzzle, usize::MAX, u64::MAX, Clock::start(None));
    assert_eq!(sorted(found.unwrap().unwrap()), expected);
}

fn assert_solves(solution: &Grid, puzzle: &Grid) {
    assert_eq!(solution.clues().count(), puzzle.shape().cell_count());
    assert_eq!(solution.conflict(), None);
    assert!(puzzle.clues().all(|clue| solution.get(clue.cell) == Some(clue.digit)));
}

fn empty(height: u8, width: u8) -> Grid {
    Grid::empty(Shape::new(height, width).unwrap())
}

/// About `percent` of the digits of a full grid.
fn thinned(full: &Grid, percent: u64, seed: u64) -> Grid {
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed);
    let keep = |&value: &u8| if generator.next_u64() % 100 < percent { value } else { 0 };
    Grid::from_sound_values(full.shape(), &Vec::from_iter(full.values().iter().map(keep)))
}

/// A small puzzle of any verdict: half have a cell overwritten at random.
fn small_puzzle() -> impl Strategy<Value = Grid> {
    let boxes = prop::sample::select(vec![(2, 2), (2, 3), (3, 2), (2, 4), (4, 2)]);
    let damage = prop::option::of((0..24u8, 0..24u8, 0..24u8));
    (boxes, 0..200usize, 25..55u64, any::<u64>(), damage).prop_map(
        |((height, width), index, percent, seed, damage)| {
            let full = solutions(&empty(height, width)).nth(index).unwrap();
            let (mut puzzle, side) = (thinned(&full, percent, seed), height * width);
            if let Some((row, column, digit)) = damage {
                puzzle.set(Cell::new(row % side, column % side), Digit::new(digit % side + 1));
            }
            puzzle
        },
    )
}

#[test]
fn the_empty_4x4_has_288_solutions() {
    assert_eq!(Solver::new().count(&empty(2, 2), 1000).get(), 288);
    assert_solutions(&empty(2, 2), &sorted(naive::solutions_with((2, 2), &".".repeat(16), 1000)));
}

#[test]
fn large_grids_are_filled_whether_empty_or_sparse() {
    for (height, width) in [(5, 5), (6, 6), (7, 7), (8, 8), (5, 7), (21, 2)] {
        let outcome = solve(&empty(height, width));
        assert_eq!(outcome.status(), Status::Multiple);
        let sparse = thinned(outcome.solution().unwrap(), 15, 1);
        assert_solves(outcome.solution().unwrap(), &sparse);
        assert_solves(&solutions(&sparse).next().unwrap(), &sparse);
    }
}

#[test]
fn a_large_grid_lists_each_solution_once_and_always_in_one_order() {
    let list = || Vec::from_iter(solutions(&empty(5, 5)).take(2000));
    let first = list();
    first.iter().for_each(|solution| assert_solves(solution, &empty(5, 5)));
    assert_eq!(HashSet::<&Grid>::from_iter(&first).len(), 2000);
    assert_eq!(first, list());
}

#[test]
fn long_lists_of_options_are_encoded_rightly() {
    let sparse = thinned(&solutions(&empty(4, 4)).next().unwrap(), 5, 1);
    let found = engine(&sparse, ONLY_SAT).take(5).map(Result::unwrap);
    assert_eq!(found.inspect(|solution| assert_solves(solution, &sparse)).count(), 5);
}

#[test]
fn taking_turns_neither_loses_nor_repeats_a_solution() {
    for clue in grid(INKALA).clues().take(3) {
        let mut puzzle = grid(INKALA);
        puzzle.set(clue.cell, None);
        assert_solutions(&puzzle, &sorted(solutions(&puzzle)));
    }
}

#[test]
fn lookahead_is_sound_and_alike_on_every_back_end() {
    let (full, mut failures) = (solutions(&empty(5, 5)).next().unwrap(), 0);
    // All but the fullest have more candidates than there are lanes.
    for (percent, seed) in (38..56).zip(0..) {
        let board = Board::new(&thinned(&full, percent, seed)).unwrap();
        let findings = look_ahead(&board, backend::chosen()).unwrap();
        assert!(findings.failures.iter().all(|it| full.get(it.cell) != Some(it.digit)));
        assert!(findings.guess.is_none_or(|guess| board.is_open(guess)));
        failures += findings.failures.len();
        for backend in ninefold_simd::Backend::available() {
            assert_eq!(look_ahead(&board, backend).as_ref(), Some(&findings), "{backend:?}");
        }
    }
    assert!(failures > 100, "{failures}");
}

#[test]
fn lookahead_alone_agrees_with_the_sat_solver_on_a_16x16() {
    let full = solutions(&empty(4, 4)).next().unwrap();
    for seed in 0..10 {
        let puzzle = thinned(&full, 48, seed);
        let all = |setting| sorted(engine(&puzzle, setting).take(300).map(Result::unwrap));
        let (looked, learnt) = (all(ONLY_LOOKAHEAD), all(ONLY_SAT));
        assert_eq!(looked.len(), learnt.len());
        assert!(looked.len() == 300 || looked == learnt);
    }
    let sparse = thinned(&full, 5, 1);
    assert_solves(&engine(&sparse, ONLY_LOOKAHEAD).next().unwrap().unwrap(), &sparse);
}

#[test]
fn a_solution_is_kept_if_time_runs_out_before_the_proof() {
    // The clock is first read after some guesses, so some relabelling has a solution by then.
    let is_unproved = |shift: u8| {
        let relabel = |&value: &u8| if value == 0 { 0 } else { (value + shift) % 9 + 1 };
        let mut puzzle = Grid::from_sound_values(
            Shape::CLASSIC,
            &Vec::from_iter(grid(INKALA).values().iter().map(relabel)),
        );
        let solution = solve(&puzzle).into_solution();
        let given = puzzle.clues().next().unwrap();
        puzzle.forbid(given);
        let outcome = Solver::new().timeout(Duration::ZERO).solve(&puzzle);
        outcome.status() == Status::Unknown && outcome.into_solution() == solution
    };
    assert!((0..9).any(is_unproved));
}

#[test]
fn hidden_contradictions_are_found() {
    // Twenty cells of a row have nineteen digits between them.
    let mut crowded = empty(6, 6);
    for (column, digit) in (0..20).flat_map(|column| (20..=36).map(move |digit| (column, digit))) {
        crowded.forbid(Candidate::new(Cell::new(0, column), Digit::new(digit).unwrap()));
    }
    assert_eq!(solve(&crowded).status(), Status::NoSolution);
    assert!(engine(&grid(NORVIG_IMPOSSIBLE), SETTINGS[0]).next().is_none());
}

#[test]
fn a_bounded_search_gives_up_when_its_guesses_are_spent() {
    let within = |guesses| solutions_within(&grid(INKALA), 2, guesses, Clock::start(None)).unwrap();
    assert_eq!(within(3), None);
    assert_eq!(within(10_000), Some(Vec::from_iter(solutions(&grid(INKALA)))));
}

#[test]
fn every_method_heeds_the_clock() {
    let (puzzle, clock) = (empty(5, 5), Clock::start(Some(Duration::ZERO)));
    assert!(solutions_within(&puzzle, 1, u64::MAX, clock).is_err());
    let board = Board::new(&puzzle).unwrap();
    let shuffled = LocalSearch::new(&board).unwrap().solve(&mut Budget::new(u64::MAX, clock));
    assert!(matches!(shuffled, Err(Stop::OutOfTime)));
    assert!(matches!(Sat::new(&board, &[], clock), Err(Stop::OutOfTime)));
    let looked = Fallback::new(ONLY_LOOKAHEAD.1).settle(&mut super::DepthFirst::new(board), clock);
    assert!(looked.is_err());
    // This one is encoded before the clock is first read.
    let small = Board::new(&thinned(&solutions(&empty(2, 2)).next().unwrap(), 20, 1)).unwrap();
    let mut sat = Sat::new(&small, &[], clock).ok().unwrap();
    assert!(matches!(sat.solve(&[], u64::MAX), Err(Stop::OutOfTime)));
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
    fn small_shapes_agree_with_the_naive_solver(puzzle in small_puzzle()) {
        let boxes = (puzzle.shape().box_height().into(), puzzle.shape().box_width().into());
        let expected = naive::solutions_with(boxes, &puzzle.to_string(), 200);
        prop_assume!(expected.len() < 200);
        assert_solutions(&puzzle, &sorted(expected));
    }

    #[test]
    fn nine_by_nine_agrees_with_the_fast_engine(line in prop_oneof![any_puzzle(), minimal()]) {
        let expected = sorted(solutions(&grid(&line)).take(200));
        prop_assume!(expected.len() < 200);
        assert_solutions(&grid(&line), &expected);
    }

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
        expected.sort();
        prop_assert_eq!(&sorted(solutions(&puzzle)), &expected);
        assert_solutions(&puzzle, &expected);
        for method in [Method::Backtrack, Method::Tree] {
            let solution = Search::new(method).solve(&puzzle).0.into_solution();
            prop_assert_eq!(solution.map(|solution| solution.to_string()), expected.first().cloned());
        }
    }
}
