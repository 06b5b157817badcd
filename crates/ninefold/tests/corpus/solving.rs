//! The fast engine, on the back end that `NINEFOLD_SIMD` names.

use ninefold::{Grid, Solver, Status, solve};

use crate::lines;

pub(crate) fn edge_cases() {
    const LIMIT: u64 = 100_000;
    ninefold::simd_name().unwrap();
    let table = lines("edge-cases.tsv");
    let rows: Vec<Vec<&str>> = table[1..].iter().map(|line| line.split('\t').collect()).collect();
    let puzzles: Vec<Grid> = rows.iter().map(|row| row[1].parse().unwrap()).collect();
    assert_eq!(puzzles.len(), 80);
    let solver = Solver::new();
    let batch = solver.count_batch(&puzzles, LIMIT).zip(solver.solve_batch(&puzzles));
    for ((row, puzzle), (count, outcome)) in rows.iter().zip(&puzzles).zip(batch) {
        let name = row[0];
        let bound = if count.is_exact() { "" } else { ">=" };
        assert_eq!(format!("{bound}{}", count.get()), row[2], "{name}");
        assert_eq!(
            (solver.count(puzzle, LIMIT), solve(puzzle)),
            (count, outcome.clone()),
            "{name}"
        );
        let unique = outcome.solution().filter(|_| outcome.status() == Status::Unique);
        assert_eq!(unique.map(Grid::to_string).unwrap_or_default(), row[3], "{name}");
    }
}

pub(crate) fn speed_collections() {
    for name in ["easy", "17-clue", "minimal", "top1465", "hardest-1106", "multiple"] {
        let lines = lines(&format!("speed/{name}.txt"));
        let puzzles: Vec<Grid> =
            lines.iter().take(2000).map(|line| line.parse().unwrap()).collect();
        let status = if name == "multiple" { Status::Multiple } else { Status::Unique };
        for (puzzle, outcome) in puzzles.iter().zip(Solver::new().solve_batch(&puzzles)) {
            assert_eq!((outcome.status(), &outcome), (status, &solve(puzzle)), "{puzzle}");
            assert_solves(outcome.solution().unwrap(), puzzle);
        }
    }
}

pub(crate) fn assert_solves(solution: &Grid, puzzle: &Grid) {
    let keeps =
        |cell| solution.get(cell).is_some_and(|digit| puzzle.get(cell).unwrap_or(digit) == digit);
    assert!(puzzle.shape().cells().all(keeps) && solution.conflict().is_none(), "{puzzle}");
}
