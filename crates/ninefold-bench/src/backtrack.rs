//! Our backtracking beside the textbook's.

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Result, ensure};
use ninefold::search::{Method, Search};
use ninefold::{Digit, Grid};

use crate::sets::Sets;
use crate::table;

/// Nanoseconds a guess for `backtrack`, and for the textbook's recursive version
#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    sets: Sets,

    /// Take puzzles from each set until they need this many guesses
    #[arg(long, default_value_t = 10_000_000)]
    guesses: u64,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let search = Search::new(Method::Backtrack);
    table::header(["Set", "ninefold", "Textbook", "Ratio"]);
    for set in arguments.sets.list()? {
        let (mut puzzles, mut guesses) = (Vec::new(), 0);
        for puzzle in set.puzzles()? {
            if guesses >= arguments.guesses {
                break;
            }
            let ours = search.solve(&puzzle).1.guesses();
            ensure!(ours == textbook(&puzzle), "the two make different guesses on {puzzle}");
            guesses += ours;
            puzzles.push(puzzle);
        }
        let solvers: [&dyn Fn(&Grid) -> u64; 2] =
            [&|puzzle| search.solve(puzzle).1.guesses(), &textbook];
        let mut best = [f64::INFINITY; 2];
        for _ in 0..arguments.sets.runs {
            for (solver, best) in solvers.iter().zip(&mut best) {
                let start = Instant::now();
                black_box(puzzles.iter().map(solver).sum::<u64>());
                *best = best.min(start.elapsed().as_secs_f64() * 1e9 / guesses as f64);
            }
        }
        table::race(&set.name, &best);
    }
    Ok(())
}

type Board = [[u8; 9]; 9];

/// Solves `puzzle`, and returns the number of guesses.
fn textbook(puzzle: &Grid) -> u64 {
    let mut board = [[0; 9]; 9];
    for (cell, place) in puzzle.shape().cells().zip(board.as_flattened_mut()) {
        *place = puzzle.get(cell).map_or(0, Digit::get);
    }
    let mut guesses = 0;
    fill(&mut board, 0, &mut guesses);
    guesses
}

fn fill(board: &mut Board, from: usize, guesses: &mut u64) -> bool {
    let Some(cell) = (from..81).find(|cell| board[cell / 9][cell % 9] == 0) else { return true };
    let (row, column) = (cell / 9, cell % 9);
    for digit in 1..=9 {
        if fits(board, row, column, digit) {
            board[row][column] = digit;
            *guesses += 1;
            if fill(board, cell + 1, guesses) {
                return true;
            }
            board[row][column] = 0;
        }
    }
    false
}

fn fits(board: &Board, row: usize, column: usize, digit: u8) -> bool {
    let (top, left) = (row / 3 * 3, column / 3 * 3);
    (0..9).all(|i| {
        board[row][i] != digit
            && board[i][column] != digit
            && board[top + i / 3][left + i % 3] != digit
    })
}
