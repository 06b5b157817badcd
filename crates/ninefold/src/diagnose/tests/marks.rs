//! Puzzles that forbid digits.

use super::*;
use crate::Candidate;

fn forbidding(line: &str, marks: &[(u8, u8, u8)]) -> Grid {
    let mut puzzle = grid(line);
    for &(row, column, digit) in marks {
        puzzle.forbid(Candidate::new(Cell::new(row - 1, column - 1), Digit::new(digit).unwrap()));
    }
    puzzle
}

#[test]
fn true_digits_that_are_struck_out_are_blamed_on_the_marks() {
    let diagnosis = diagnose(&forbidding(WIKIPEDIA, &[(1, 3, 4), (1, 4, 2), (9, 1, 3)]));
    assert_eq!(diagnosis.status(), Status::NoSolution);
    assert_eq!(diagnosis.suspect_marks(), [Cell::new(0, 2), Cell::new(8, 0)]);
    assert!(diagnosis.core().is_empty());
}

#[test]
fn so_are_marks_that_rule_out_each_of_several_solutions() {
    let mut marks = Vec::from_iter((1..=9).map(|digit| (1, 1, digit)));
    marks.push((9, 2, 1));
    assert_eq!(diagnose(&forbidding(DROPPED, &marks)).suspect_marks(), [Cell::new(0, 0)]);
}

#[test]
fn marks_narrow_the_solutions_and_the_fixes() {
    let puzzle = forbidding(DROPPED, &[(6, 3, 5)]);
    let (diagnosis, all) = (diagnose(&puzzle), Vec::from_iter(solutions(&puzzle)));
    let differs = |&cell: &Cell| all.iter().any(|it| it.get(cell) != all[0].get(cell));
    assert_eq!(diagnosis.count().get(), 25);
    assert_eq!(diagnosis.undecided(), Vec::from_iter(Shape::CLASSIC.cells().filter(differs)));
    assert!(!phrases(&diagnosis).contains(&"add 5 in r6c3".into()));
    assert!(!diagnosis.fixes().is_empty());
    assert!(diagnosis.fixes().iter().all(|fix| is_proper(&fix.applied_to(&puzzle))));
}
