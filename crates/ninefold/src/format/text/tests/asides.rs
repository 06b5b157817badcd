//! What stands beside a puzzle and is no other, and forms that are easy to mistake.

use std::io::Read;

use super::*;
use crate::format::read_answer;
use crate::format::testing::endless;
use crate::{Digit, Interrupt, Position, Shape};

fn marks(position: &Position, row: u8, column: u8) -> Vec<u8> {
    position.marks(Cell::new(row - 1, column - 1)).map(Digit::get).collect()
}

fn sheet(puzzle: &str) -> String {
    let row = |row: &&str| Vec::from_iter(row.chars().map(String::from)).join(",") + "\n";
    rows(puzzle).iter().map(row).collect()
}

#[test]
fn a_labelled_solution_is_no_puzzle() {
    let (puzzle, solution) = (nine_rows(A), nine_rows(SOLVED));
    let commented = String::from_iter(solution.lines().map(|row| format!("# {row}\n")));
    for input in [
        format!("{puzzle}Solution\n{solution}"),
        format!("clues:\n{puzzle}solution:\n{solution}"),
        format!("solution:\n{solution}clues:\n{puzzle}"),
        format!("{puzzle}\n# Answer:\n{commented}"),
        format!("puzzle: {A}\nsolution: {SOLVED}\n"),
        format!("{A}\nThe solution is:\n{SOLVED}\n"),
        format!("{puzzle}\nSolutions\n\nPuzzle 1\n{solution}\nPuzzle 2\n{solution}"),
    ] {
        assert_eq!(read(&input), [A], "{input}");
        assert_eq!(read(format!("{input}\n{B}\n{SOLVED}\n")), [A, B, SOLVED], "{input}");
    }
    assert_eq!(read(format!("Solution\n{solution}")), [SOLVED]);
    assert_eq!(read(format!("{puzzle}\n{solution}")), [A, SOLVED]);
}

#[test]
fn a_section_is_never_a_second_puzzle() {
    let (a, b) = (nine_rows(A), nine_rows(B));
    assert_eq!(read(format!("[Puzzle]\n{a}[Colours]\n{b}[Timer]\n12 30\n[Puzzle]\n{b}")), [A, B]);
    assert_eq!(read(format!("{a}[PencilMarks]\n{}", sheet(B))), [A]);
    assert_eq!(read(format!("[Easy]\n{a}[Hard]\n{b}")), [A, B]);
}

#[test]
fn wrapping_is_no_name() {
    let grid = sheet(A);
    for input in [format!("sep=,\n{grid}"), format!("```csv\n{grid}```\n")] {
        assert_eq!((records(&input), names(&input)), (vec![A.into()], vec![None]));
        assert_eq!(names(&format!("Monday\n{input}")), [Some("Monday".into())]);
    }
}

#[test]
fn forms_that_give_the_same_puzzle() {
    let zeros = sheet(&A.replace('.', "0"));
    let givens = A.char_indices().filter(|it| it.1 != '.');
    let triples = |first: usize| {
        let triple = move |(at, digit)| format!("{} {} {digit}\n", at / 9 + first, at % 9 + first);
        String::from_iter(givens.clone().map(triple))
    };
    assert_all_read(
        A,
        [
            zeros.replacen(",0\n", ",\n", 1),
            zeros.replacen("\n0,", "\n,", 1),
            sheet(&A.replace('.', "+")),
            nine_rows(A).replace('\n', "\\\n"),
            format!("9 3 3\n{}", zeros.replace(',', " ")),
            triples(1),
            triples(0),
        ],
    );
    let listed = triples(1).trim().replace(' ', ", ").replace('\n', "], [");
    assert_eq!(read(format!("[[{listed}]]")), [A]);
    assert_eq!(read("4 2 2\n0 0 1 2\n0 0 0 0\n1 0 0 3\n0 3 0 0\n"), ["..12....1..3.3.."]);
    assert_eq!(
        read("| 1   | 3   |\n\n|   4 |   2 |\n| 2   | 4   |\n\n|     |     |\n"),
        ["1.3..4.22.4....."]
    );
}

#[test]
fn struck_candidates_may_follow_a_line() {
    let position: Position = format!("{A}:214 616").parse().unwrap();
    assert_eq!((marks(&position, 1, 4), marks(&position, 1, 6)), (vec![6], vec![2, 4, 8]));
    let counted: Position = format!("{A}:214").parse().unwrap();
    assert_eq!(marks(&counted, 1, 4), [2, 6]);
}

#[test]
fn tags_among_pencil_marks_change_nothing() {
    let plain = crate::format::write::Target::PencilMarks;
    let plain = plain.document([crate::format::write::Item::new(&A.parse().unwrap())]).0;
    let tagged = plain
        .replacen(" 124 ", " *124 ", 1)
        .replacen(" 26 ", " 2-6 ", 1)
        .replacen(" 248 ", " #248a ", 1);
    assert_eq!(tagged.len(), plain.len() + 4);
    assert_eq!(tagged.parse::<Grid>(), plain.parse());
}

#[test]
fn sudokuwiki_packs_givens_entries_and_candidates() {
    let packed = |base: u32, number: &dyn Fn(usize, u32) -> u32| {
        let pair = |(at, symbol): (usize, char)| {
            let number = number(at, symbol.to_digit(10).unwrap_or(0));
            [number / base, number % base].map(|it| char::from_digit(it, base).unwrap())
        };
        String::from_iter(A.char_indices().flat_map(pair))
    };
    let first = packed(32, &|at, given| match (at, given) {
        (2, _) => 0b1000 << 1,
        (5, _) => 0b1000_0010 << 1,
        (_, 0) => 511 << 1,
        _ => (1 << given) + 1,
    });
    let second = packed(36, &|at, given| match (at, given) {
        (2, _) => 9 + 4,
        (5, _) => 18 + 0b1000_0010,
        (_, 0) => 18 + 511,
        _ => given,
    });
    for board in [first, format!("S9B{second}")] {
        let position: Position =
            format!("https://example.org/sudoku.htm?bd={board}").parse().unwrap();
        assert_eq!(position.puzzle(), &A.parse().unwrap());
        assert_eq!(
            (position.grid().get(Cell::new(0, 2)), marks(&position, 1, 6)),
            (Digit::new(4), vec![2, 8])
        );
    }
    assert_eq!(
        format!("X9B{second}").parse::<crate::Grid>().unwrap().rules()[0].to_string(),
        "diagonal"
    );
}

#[test]
fn a_line_may_tell_its_boxes() {
    let line = format!("{:.<36}", "1.......1");
    for form in [format!("{line} box=3x2"), format!("http://localhost/#v=1&p={line}&box=3x2")] {
        assert_eq!(form.parse::<Grid>().unwrap().shape(), Shape::new(3, 2).unwrap());
        assert_eq!(names(&form), [None]);
    }
}

#[test]
fn a_grid_past_the_limit_hears_of_it_once() {
    let cell = |row: usize, column: usize| {
        if (row + column).is_multiple_of(3) { (row * 10 + column) % 100 + 1 } else { 0 }
    };
    let row = |row| Vec::from_iter((0..100).map(|column| cell(row, column).to_string())).join(",");
    let rows = Vec::from_iter((0..100).map(row));
    for input in
        [rows.join("\n"), rows.join("\n").replace(',', " "), format!("[[{}]]", rows.join("],\n["))]
    {
        let found = read(input);
        assert!(
            matches!(&found[..], [it] if it.contains("100×100 grid, and the largest is 64×64")),
            "{found:?}"
        );
    }
}

#[test]
fn other_notations_are_refused_once_by_name() {
    for (input, name) in [
        (format!("p cnf 729 16\n{}", "115 0\n".repeat(16)), "DIMACS"),
        ("\\begin{sudoku}\n|5|3|||7|||||.\n|6|||1|9|5||||.\n\\end{sudoku}\n".into(), "LaTeX"),
        ("given(1,1,5).\ngiven(1,2,3).\n".into(), "facts"),
        ("start = [| 5, 3, 0, 0, 7, 0, 0, 0, 0 |];\n".into(), "MiniZinc"),
    ] {
        let found = read(input);
        assert!(matches!(&found[..], [it] if it.contains(name)), "{found:?}");
    }
}

#[test]
fn reading_can_be_interrupted_while_it_finds_no_puzzle() {
    struct Raising(Interrupt);
    impl Read for Raising {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            self.0.raise();
            Ok(0)
        }
    }
    let (interrupt, prose) = (Interrupt::new(), b"Nothing but some words.\n");
    let source =
        endless(prose).take(100_000).chain(Raising(interrupt.clone())).chain(endless(prose));
    assert_eq!(interrupt.watch(|| read_from(source, 1)), ["failed: the reading was interrupted"]);
}

#[test]
fn an_answer_is_found_wherever_it_is_written() {
    let nested = Vec::from_iter(sheet(SOLVED).lines().map(|row| format!("[{row}]"))).join(", ");
    let labelled =
        String::from_iter((1..).zip(rows(SOLVED)).map(|(n, row)| format!("Row {n}: {row}\n")));
    let wrong = SOLVED.replacen("46", "64", 1);
    for text in [
        format!(r#"{{"solution": "{SOLVED}"}}"#),
        format!(r#"{{"puzzle": "{A}", "answer": [{nested}], "first_try": "{wrong}"}}"#),
        format!(r#"{{"answer": "{}"}}"#, nine_rows(SOLVED).replace('\n', "\\n")),
        format!("The answer is {SOLVED}."),
        format!("The answer is **{SOLVED}**. I checked each diagonal too!"),
        format!("<answer>{SOLVED}</answer>"),
        format!("{A}\n{SOLVED}"),
        format!("{A} {SOLVED}"),
        format!("Puzzle:\n{}\nSolution:\n{labelled}", nine_rows(A)),
        format!("I tried {wrong}, but r1c3 must be 4, so:\n```\n{}```\nDone.", sheet(SOLVED)),
    ] {
        assert_eq!(read_answer(&text, Shape::CLASSIC), SOLVED.parse(), "{text}");
    }
    assert_eq!(read_answer(&format!("I got to {A} only"), Shape::CLASSIC), A.parse());
    assert!(read_answer("I cannot say", Shape::CLASSIC).is_err());
    assert!(read_answer(&SOLVED[1..], Shape::CLASSIC).is_err());
}
