use super::*;
use crate::{Digit, Position};

/// The candidates of each cell of `A`.
fn groups() -> Vec<String> {
    let position = Position::new(&A.parse().unwrap());
    let group = |(cell, given): (Cell, char)| match given {
        '.' => format!("{:0<2}", String::from_iter(position.marks(cell).map(|it| it.to_string()))),
        _ => given.into(),
    };
    // A lone candidate would be a given, so it gets a second that its row rules out.
    let groups = Vec::from_iter(crate::Shape::CLASSIC.cells().zip(A.chars()).map(group));
    let pad = |(index, group): (usize, &String)| {
        let other = rows(A)[index / 9].chars().find(char::is_ascii_digit).unwrap();
        let mut digits = Vec::from_iter(group.chars().map(|it| if it == '0' { other } else { it }));
        digits.sort();
        String::from_iter(digits)
    };
    groups.iter().enumerate().map(pad).collect()
}

fn in_rows(groups: &[String], line: impl Fn(&[String]) -> String) -> String {
    groups.chunks(9).map(|row| line(row) + "\n").collect()
}

fn in_frame(groups: &[String]) -> String {
    let stack = |it: &[String]| format!("| {:6}{:6}{:6}", it[0], it[1], it[2]);
    in_rows(groups, |row| String::from_iter(row.chunks(3).map(stack)) + "|")
}

fn position(input: &str) -> Position {
    let (batch, _) = parse(input, &Options::new());
    assert_eq!(batch.len(), 1, "{:?}", records(input));
    batch.records().next().unwrap().position().unwrap()
}

fn marks(position: &Position, row: u8, column: u8) -> String {
    position.marks(Cell::new(row, column)).map(|it| it.to_string()).collect()
}

#[test]
fn candidates_constrain_the_puzzle() {
    let mut groups = groups();
    assert_eq!(std::mem::replace(&mut groups[2], "14".into()), "124");
    let places = |group: &String| {
        String::from_iter(('1'..='9').map(|digit| if group.contains(digit) { digit } else { '.' }))
    };
    let places = Vec::from_iter(groups.iter().map(places));
    let forms = [
        in_rows(&groups, |row| row.join(" ")),
        in_frame(&groups),
        groups.join(" "),
        places.concat(),
        places.concat().replace('.', "0"),
        in_rows(&places, |row| row.join(" ")),
    ];
    for form in &forms {
        assert!(position(form).puzzle().forbids_any());
        assert_eq!(marks(&position(form), 0, 2), "14", "{form}");
    }
    assert_all_read(A, forms.clone());
    assert_all_refused([
        (forms[0].replacen("14", "114", 1), "line 1, column 5: expected pencil marks"),
        (forms[0].replacen("14 ", "", 1), "expected 9 cells in this row, found 8"),
        (forms[3][1..].into(), "expected 729 cells, found 728"),
        (forms[3].replacen("....5", "...5.", 1), "column 4: expected 4 or a blank"),
    ]);
}

#[test]
fn entries_are_the_players() {
    let mut groups = groups();
    (groups[2], groups[3]) = ("u2".into(), "26".into());
    for input in [in_rows(&groups, |row| row.join(" ")), A.replacen('.', "+2", 1)] {
        let position = position(&input);
        assert_eq!(position.puzzle(), &A.parse().unwrap());
        assert_eq!(position.grid().get(Cell::new(0, 2)), Digit::new(2));
    }
}

#[test]
fn simple_sudokus_views_are_one_puzzle() {
    let view = |rows: String| format!(" *-----------*\n{rows} *-----------*\n\n\n");
    let grid = |puzzle: &str| {
        view(each_row(puzzle, |row, _| format!(" |{}|{}|{}|", &row[..3], &row[3..6], &row[6..])))
    };
    let mut groups = groups();
    (groups[2], groups[5]) = ("4".into(), "28".into());
    let (progress, candidates) = (grid(&A.replacen('.', "4", 1)), view(in_frame(&groups)));
    let all = position(&[grid(A), progress, candidates.clone()].concat());
    assert_eq!(all.puzzle(), &A.parse().unwrap());
    assert_eq!((all.grid().get(Cell::new(0, 2)), marks(&all, 0, 5)), (Digit::new(4), "28".into()));
    for views in [grid(A), grid(A) + &grid(A)] {
        assert_eq!(marks(&position(&(views + &candidates)), 0, 2), "4");
    }
    assert_eq!(records([grid(A), grid(A), grid(B)].concat()), [A, A, B]);

    let played = position(&(grid(A) + "I024\nE050026\n"));
    assert_eq!(
        (played.grid().get(Cell::new(0, 2)), marks(&played, 0, 5)),
        (Digit::new(4), "8".into())
    );
    assert_all_refused([(grid(A) + "I004", "holds another")]);
}

#[test]
fn an_sdk_files_state_is_the_players() {
    let position = position(&format!("[Puzzle]\n{}[State]\n{}", nine_rows(A), nine_rows(SOLVED)));
    assert_eq!([position.puzzle().to_string(), position.grid().to_string()], [A, SOLVED]);
}
