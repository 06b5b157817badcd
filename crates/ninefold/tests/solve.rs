//! The library's front door, as a user meets it.

use std::time::Duration;

use ninefold::{Cell, FillError, Grid, Shape, Solver, Status, fill_board, solutions, solve};

/// From Wikipedia's article on Sudoku.
const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn grid(line: &str) -> Grid {
    format!("{line:.<81}").parse().unwrap()
}

fn board(line: &str) -> [[char; 9]; 9] {
    let cells: Vec<char> = line.chars().collect();
    std::array::from_fn(|row| std::array::from_fn(|column| cells[9 * row + column]))
}

/// The solution without a rectangle of four cells whose 1s and 3s can swap.
fn two_solutions() -> String {
    let blank = |(cell, digit)| if [32, 35, 41, 44].contains(&cell) { '.' } else { digit };
    SOLUTION.chars().enumerate().map(blank).collect()
}

fn no_solution() -> String {
    PUZZLE.replacen("53.", "531", 1)
}

#[test]
fn each_verdict_is_the_same_alone_and_in_a_batch() {
    let cases = [
        (grid(PUZZLE), Status::Unique),
        (grid(SOLUTION), Status::Unique),
        (grid(&two_solutions()), Status::Multiple),
        (grid(&no_solution()), Status::NoSolution),
        (grid("7..7"), Status::Invalid),
    ];
    let puzzles: Vec<Grid> =
        cases.iter().map(|(puzzle, _)| puzzle.clone()).cycle().take(2500).collect();
    let outcomes: Vec<_> = Solver::new().solve_batch(&puzzles).collect();
    assert_eq!(outcomes.len(), puzzles.len());
    for ((puzzle, status), outcome) in cases.iter().cycle().zip(outcomes) {
        assert_eq!(outcome.status(), *status);
        assert_eq!(
            outcome.solution().is_some(),
            matches!(status, Status::Unique | Status::Multiple)
        );
        assert_eq!(outcome, solve(puzzle));
    }
}

#[test]
fn first_only_gives_the_same_solution_without_a_verdict() {
    let puzzle = grid(&two_solutions());
    let outcome = Solver::new().first_only(true).solve(&puzzle);
    assert_eq!(outcome.status(), Status::Solved);
    assert_eq!(outcome.solution(), solve(&puzzle).solution());
}

#[test]
fn a_clash_names_both_cells() {
    let conflict = solve(&grid("..4..............................4....4")).conflict().unwrap();
    assert_eq!(conflict.cells(), [Cell::new(0, 2), Cell::new(4, 2)]);
    assert_eq!(conflict.to_string(), "r1c3 and r5c3 both hold 4 in column 3");
}

#[test]
fn a_count_is_exact_up_to_its_limit() {
    let counted = |line: &str, limit| {
        let count = Solver::new().count(&grid(line), limit);
        assert!(Solver::new().count_batch(&[grid(line)], limit).eq([count]));
        (count.get(), count.is_exact())
    };
    let two = two_solutions();
    assert_eq!(
        [0, 1, 2, u64::MAX].map(|limit| counted(&two, limit)),
        [(0, false), (1, false), (2, true), (2, true)]
    );
    assert_eq!(counted("11", 5), (0, true));
    assert_eq!(solutions(&grid(&two)).count(), 2);
    assert_eq!(solutions(&grid("11")).count(), 0);
}

#[test]
fn a_timeout_is_reported_and_a_huge_one_is_harmless() {
    let count = Solver::new().timeout(Duration::ZERO).count(&Grid::empty(Shape::CLASSIC), u64::MAX);
    assert!(count.timed_out() && !count.is_exact());
    assert_eq!(Solver::new().timeout(Duration::MAX).solve(&grid(PUZZLE)).status(), Status::Unique);
}

#[test]
fn a_board_is_filled_in_place() {
    let mut filled = board(PUZZLE);
    assert_eq!(fill_board(&mut filled), Ok(Status::Unique));
    assert_eq!(filled, board(SOLUTION));
    assert_eq!(fill_board(&mut board(&two_solutions())), Ok(Status::Multiple));
}

#[test]
fn a_bad_board_is_left_untouched() {
    let refusal = |line: &str| {
        let mut tried = board(line);
        let error = fill_board(&mut tried).unwrap_err();
        assert_eq!(tried, board(line));
        error
    };
    assert_eq!(refusal(&no_solution()), FillError::NoSolution);
    assert!(refusal(&PUZZLE.replacen("53.", "535", 1)).to_string().contains("r1c1 and r1c3"));
    // The low byte of U+0131 is the character 1.
    for bad in ["0", " ", "\u{131}"] {
        assert!(refusal(&PUZZLE.replacen('.', bad, 1)).to_string().starts_with("r1c3 holds"));
    }
}
