//! Puzzles for tests, as plain lines.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{Grid, solve::naive};

/// From Wikipedia's article on Sudoku.
pub(crate) const WIKIPEDIA: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// By Arto Inkala, 2012.
pub(crate) const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// By Peter Norvig: no solution, and a trap for depth-first search.
pub(crate) const NORVIG_IMPOSSIBLE: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub(crate) fn grid(line: &str) -> Grid {
    line.parse().unwrap()
}

fn shuffled(count: usize) -> impl Strategy<Value = Vec<usize>> {
    Just(Vec::from_iter(0..count)).prop_shuffle()
}

/// A change of rows, columns and digits that keeps the number of solutions.
#[derive(Clone, Debug)]
pub(crate) struct Shuffle {
    rows: Vec<usize>,
    columns: Vec<usize>,
    digits: Vec<usize>,
    transpose: bool,
}

impl Shuffle {
    pub(crate) fn any() -> impl Strategy<Value = Self> {
        let lines = || {
            (shuffled(3), [shuffled(3), shuffled(3), shuffled(3)]).prop_map(|(groups, within)| {
                (0..9).map(|line| 3 * groups[line / 3] + within[line / 3][line % 3]).collect()
            })
        };
        (lines(), lines(), shuffled(9), any::<bool>()).prop_map(
            |(rows, columns, digits, transpose)| Self { rows, columns, digits, transpose },
        )
    }

    pub(crate) fn apply(&self, line: &str) -> String {
        let moved = (0..81).map(|cell| {
            let (row, column) = (self.rows[cell / 9], self.columns[cell % 9]);
            line.as_bytes()[if self.transpose { 9 * column + row } else { 9 * row + column }]
        });
        let relabel = |byte| match byte {
            b'.' => '.',
            _ => char::from(b'1' + self.digits[usize::from(byte - b'1')] as u8),
        };
        moved.map(relabel).collect()
    }
}

/// A full grid, grown from three random boxes that share no line.
pub(crate) fn full_grid() -> impl Strategy<Value = String> {
    ([shuffled(9), shuffled(9), shuffled(9)], Shuffle::any()).prop_map(|(boxes, shuffle)| {
        let start = (0..81).map(|cell| match (cell / 27, cell % 9 / 3) {
            (band, stack) if band == stack => {
                char::from(b'1' + boxes[band][cell / 9 % 3 * 3 + cell % 3] as u8)
            }
            _ => '.',
        });
        shuffle.apply(&naive::solutions(&start.collect::<String>(), 1)[0])
    })
}

/// Some of a full grid's digits, so it has at least one solution.
pub(crate) fn solvable(clues: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = String> {
    (full_grid(), shuffled(81), clues).prop_map(|(full, ranks, clues)| {
        full.chars()
            .zip(ranks)
            .map(|(digit, rank)| if rank < clues { digit } else { '.' })
            .collect()
    })
}

/// A puzzle with one solution, from which no clue can go.
pub(crate) fn minimal() -> impl Strategy<Value = String> {
    (full_grid(), shuffled(81)).prop_map(|(full, cells)| {
        cells.into_iter().fold(full, |line, cell| {
            let fewer = format!("{}.{}", &line[..cell], &line[cell + 1..]);
            if crate::solutions(&grid(&fewer)).nth(1).is_none() { fewer } else { line }
        })
    })
}

/// A puzzle of any verdict: half have a cell overwritten at random.
pub(crate) fn any_puzzle() -> impl Strategy<Value = String> {
    let puzzle = prop_oneof![3 => solvable(26..=40), 1 => solvable(40..=81)];
    (puzzle, any::<bool>(), 0..81usize, 1..=9u8).prop_map(|(mut line, damage, cell, digit)| {
        if damage {
            line.replace_range(cell..=cell, &digit.to_string());
        }
        line
    })
}
