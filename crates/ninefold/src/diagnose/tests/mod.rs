mod copies;
mod marks;

use std::time::Duration;

use proptest::prelude::*;

use super::trials::without;
use super::*;
use crate::puzzle::samples::*;
use crate::{Cell, Digit, Shape, Symmetry, solutions, solve, solve::naive};

/// It lacks the 5 in r6c3.
const DROPPED: &str =
    "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58";

fn phrases(diagnosis: &Diagnosis) -> Vec<String> {
    diagnosis.fixes().iter().map(Fix::to_string).collect()
}

fn only(puzzle: &Grid, cells: &[Cell]) -> Grid {
    let mut kept = Grid::empty(puzzle.shape());
    cells.iter().for_each(|&cell| kept.set(cell, puzzle.get(cell)));
    kept
}

fn is_solvable(grid: &Grid) -> bool {
    solutions(grid).next().is_some()
}

fn is_proper(grid: &Grid) -> bool {
    solve(grid).status() == Status::Unique
}

/// Holds every list to its definition, with none of the short cuts.
fn assert_true_to_definitions(puzzle: &Grid) {
    let (diagnosis, shape) = (diagnose(puzzle), puzzle.shape());
    assert!(diagnosis.is_complete() && diagnosis.status() == solve(puzzle).status());
    let givens = || puzzle.clues().map(|clue| clue.cell);
    let with = |grid: &Grid, cell, digit| {
        let mut grid = grid.clone();
        grid.set(cell, Some(digit));
        grid
    };

    let mut suspects = diagnosis.suspects().to_vec();
    suspects.sort();
    let frees = |&cell: &Cell| !is_solvable(puzzle) && is_solvable(&without(puzzle, cell));
    assert_eq!(suspects, Vec::from_iter(givens().filter(frees)));

    let is_spare = |&cell: &Cell| is_proper(puzzle) && is_proper(&without(puzzle, cell));
    assert_eq!(diagnosis.redundant(), Vec::from_iter(givens().filter(is_spare)));

    let blanks = || shape.cells().filter(|&cell| puzzle.get(cell).is_none());
    let fits = |cell| shape.digits().filter(move |&digit| is_solvable(&with(puzzle, cell, digit)));
    assert_eq!(diagnosis.undecided(), Vec::from_iter(blanks().filter(|&it| fits(it).count() > 1)));

    let mut edited = Vec::from_iter(givens().map(|cell| without(puzzle, cell)));
    edited.extend(shape.cells().flat_map(|it| shape.digits().map(move |d| with(puzzle, it, d))));
    for clue in puzzle.clues() {
        let is_near = |cell: &Cell| {
            cell.row().abs_diff(clue.cell.row()).max(cell.column().abs_diff(clue.cell.column()))
                == 1
        };
        let rest = without(puzzle, clue.cell);
        edited.extend(blanks().filter(is_near).map(|cell| with(&rest, cell, clue.digit)));
    }
    edited.retain(|grid| is_proper(grid) && !is_proper(puzzle));
    let mended = Vec::from_iter(diagnosis.fixes().iter().map(|fix| fix.applied_to(puzzle)));
    assert!(mended.len() == edited.len() && edited.iter().all(|grid| mended.contains(grid)));

    let core = only(puzzle, diagnosis.core());
    assert_eq!(is_solvable(&core), is_solvable(puzzle) || !mended.is_empty());
    assert!(diagnosis.core().iter().all(|&cell| is_solvable(&without(&core, cell))));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_list_is_true_to_its_definition(line in prop_oneof![any_puzzle(), minimal()]) {
        assert_true_to_definitions(&grid(&line));
        let count = Checker::new().limit(20).diagnose(&grid(&line)).count();
        let found = naive::solutions(&line, 21).len() as u64;
        prop_assert_eq!((count.get(), count.is_exact()), (found.min(20), found <= 20));
    }

    #[test]
    fn so_it_is_for_other_shapes(
        (height, width) in prop::sample::select(&[(2, 2), (2, 3), (3, 2)]),
        kept in prop::collection::vec(prop::bool::weighted(0.4), 36),
        damage in prop::collection::vec((0..4u8, 0..4u8, 1..=4u8), 0..3),
    ) {
        let shape = Shape::new(height, width).unwrap();
        let cells = Vec::from_iter(shape.cells().filter(|&cell| kept[shape.index_of(cell)]));
        let mut puzzle = only(solve(&Grid::empty(shape)).solution().unwrap(), &cells);
        for (row, column, digit) in damage {
            puzzle.set(Cell::new(row, column), Digit::new(digit));
        }
        assert_true_to_definitions(&puzzle);
    }
}

#[test]
fn a_dropped_clue_is_among_the_additions_which_come_first() {
    let diagnosis = diagnose(&grid(DROPPED));
    assert_eq!((diagnosis.count().get(), diagnosis.count().is_exact()), (26, true));
    assert!(phrases(&diagnosis).contains(&"add 5 in r6c3".into()));
    assert!(diagnosis.fixes().is_sorted_by_key(|fix| fix.kind() != FixKind::Add));
}

#[test]
fn the_limit_cuts_only_the_count() {
    let (whole, cut) = (diagnose(&grid(DROPPED)), Checker::new().limit(0).diagnose(&grid(DROPPED)));
    assert_eq!((cut.count().get(), cut.count().is_exact(), cut.is_complete()), (2, false, true));
    assert_eq!((cut.undecided(), cut.fixes()), (whole.undecided(), whole.fixes()));
}

#[test]
fn every_clashing_pair_is_listed_once() {
    let diagnosis = diagnose(&grid(&format!("{:.<80}7", "55..5...7")));
    let pairs = Vec::from_iter(diagnosis.conflicts().iter().map(Conflict::cells));
    assert_eq!(format!("{pairs:?}"), "[[r1c1, r1c2], [r1c1, r1c5], [r1c2, r1c5], [r1c9, r9c9]]");
    assert!(diagnosis.suspects().is_empty() && diagnosis.core() == pairs[0]);
}

#[test]
fn sparse_grids_are_answered() {
    assert_true_to_definitions(&grid(NORVIG_IMPOSSIBLE));
    for side in [4, 9, 16] {
        let diagnosis = diagnose(&Grid::empty(Shape::with_side(side).unwrap()));
        assert_eq!(diagnosis.undecided().len(), usize::from(side).pow(2));
        assert!(diagnosis.fixes().is_empty() && diagnosis.is_complete());
    }
}

#[test]
fn a_proper_puzzle_is_described() {
    let diagnosis = diagnose(&grid(WIKIPEDIA));
    assert_eq!((diagnosis.clue_count(), diagnosis.symmetry()), (30, Symmetry::Rotate180));
    assert!(diagnose(&grid(INKALA)).redundant().is_empty());
}

#[test]
fn a_timeout_leaves_a_partial_answer_that_claims_nothing_false() {
    let hasty = Checker::new().timeout(Duration::ZERO);
    let dead = WIKIPEDIA.replacen("53.", "531", 1);
    for (line, status) in
        [(WIKIPEDIA, Status::Unique), (DROPPED, Status::Multiple), (&dead, Status::NoSolution)]
    {
        let diagnosis = hasty.diagnose(&grid(line));
        assert_eq!((diagnosis.status(), diagnosis.is_complete()), (status, false));
        assert!(diagnosis.fixes().is_empty() && diagnosis.core().is_empty());
    }
    let diagnosis = hasty.diagnose(&Grid::empty(Shape::with_side(64).unwrap()));
    assert_eq!((diagnosis.status(), diagnosis.is_complete()), (Status::Unknown, false));
}

#[test]
fn other_solutions_kept_from_other_puzzles_do_not_change_which_are_minimal() {
    let (trials, mut other_solutions) = (Trials::start(None), trials::OtherSolutions::new());
    let mut puzzle = solve(&Grid::empty(Shape::new(2, 3).unwrap())).into_solution().unwrap();
    let mut chain = vec![puzzle.clone()];
    while let Some(&spare) = trials.redundant(&puzzle).last() {
        puzzle.set(spare, None);
        chain.push(puzzle.clone());
    }
    for proper in chain.iter().rev().chain(&chain) {
        assert_eq!(trials.is_minimal(proper, &mut other_solutions), *proper == puzzle);
    }
}
