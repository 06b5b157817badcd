use crate::format::testing::{A, B, SOLVED};
use crate::format::{Batch, Reader};

const REGIONS: &str =
    "112222333111222333111122333445555666444555666444455666777888899777888999777889999";
const BOXES: &str =
    "111222333111222333111222333444555666444555666444555666777888999777888999777888999";

fn rows(cells: &str) -> String {
    let side = cells.len().isqrt();
    (0..side).map(|row| format!("{}\n", &cells[row * side..][..side])).collect()
}

fn nested(cells: &str) -> String {
    let row = |row: &str| Vec::from_iter(row.replace('.', "0").chars().map(String::from)).join(",");
    format!("[[{}]]", Vec::from_iter(rows(cells).lines().map(row)).join("],\n["))
}

fn letters(labels: &str) -> String {
    labels.bytes().map(|digit| char::from(digit - b'1' + b'A')).collect()
}

/// Each record as its puzzle, or as the name of its rules, whether or not they were read.
fn read(input: &str) -> Vec<String> {
    let rule = |record: String| match record.split_once("other rules (") {
        Some((_, rest)) => rest.split([')', ' ']).next().unwrap().into(),
        None => record,
    };
    let (mut reader, mut batch, mut records) =
        (Reader::new(input.as_bytes()), Batch::new(), Vec::new());
    while reader.read_batch(&mut batch, 100).unwrap() {
        records.extend(batch.records().map(|record| match record.puzzle() {
            Ok(puzzle) if puzzle.is_variant() => {
                puzzle.rules()[0].kind().name().replace("cage", "killer")
            }
            Ok(puzzle) => puzzle.to_string(),
            Err(error) => rule(error.to_string()),
        }));
    }
    records
}

#[track_caller]
fn assert_all(expected: &[&str], inputs: impl IntoIterator<Item = String>) {
    let wrong = inputs.into_iter().filter(|input| read(input) != expected);
    let faults = String::from_iter(wrong.map(|input| format!("{input}\n{:?}\n\n", read(&input))));
    assert!(faults.is_empty(), "{faults}");
}

fn object(members: &str) -> String {
    format!(r#"{{"puzzle": "{A}", {members}}}"#)
}

#[test]
fn a_name_in_any_format() {
    let (grid, lists) = (rows(A), nested(A));
    assert_all(
        &["diagonal"],
        [
            object(r#""variant": "diagonal""#),
            object(r#""Type": "Sudoku X""#),
            object(r#""isDiagonal": true"#),
            object(r#""constraints": {"antiknight": false, "diagonal+": true}"#),
            object(r#""meta": {"tags": ["hard", "x-sudoku"]}"#),
            object(r#""rules": "Normal rules apply. Digits may not repeat on a diagonal.""#),
            format!("variant: diagonal\nclues:\n{grid}"),
            format!("clues:\n{grid}variant: diagonal\n"),
            format!("puzzle: {A}\nvariant: diagonal\n"),
            format!("Sudoku X\n{grid}"),
            format!("Diagonal 12\n{grid}"),
            format!("{grid}\nBoth diagonals hold 1 to 9 too\n"),
            format!("# diagonal sudokus\n{A}\n"),
            format!("#D Diagonal Sudoku\n{grid}"),
            format!("{A} diagonal\n"),
            format!("{A} variant=x\n"),
            format!("https://example.org/SudokuX.aspx?bd={A}"),
            format!("https://example.org/play?type=diagonal&p={A}"),
            format!("puzzle,variant\n{A},diagonal\n"),
            format!("puzzle;diagonal\n{A};1\n"),
            format!("Sudoku X collection\nid,puzzle\n1,{A}\n"),
            format!("board = {lists}\ndiagonal = True\n"),
            format!("# Diagonal sudoku\nboard = {lists}\n"),
            format!("<game data='{A}' note='Sudoku X'/>"),
            "3x3xdb:zzzc".replace("zzzc", "1zzzb"),
        ],
    );
}

#[test]
fn cages_in_any_format() {
    let cages = r#"[{"sum": 8, "cells": [[0, 0], [0, 1]]}]"#;
    assert_all(
        &["killer"],
        [
            object(&format!(r#""cages": {cages}"#)),
            format!(r#"{{"board": {{"grid": {}}}, "killerCages": {cages}}}"#, nested(A)),
            format!("board = {}\ncages = [(8, [(0, 0), (0, 1)])]\n", nested(A)),
            format!("{}\nCages:\n8: 0 1\n10: 2 3 4\n", rows(A)),
            format!("[Puzzle]\n{}[Cages]\n8 0 1\n", rows(A)),
        ],
    );
}

#[test]
fn a_map_of_regions_belongs_to_its_grid() {
    let grid = rows(A);
    let inputs = [
        format!("{grid}\n{}", rows(REGIONS)),
        format!("{grid}{}", rows(REGIONS)),
        format!("{grid}\n{}", rows(&letters(REGIONS))),
        format!("{}\n{grid}", rows(&letters(REGIONS))),
        format!("{grid}Regions\n{}", rows(REGIONS)),
        format!("{A}\n{REGIONS}\n"),
        format!("{A} {REGIONS}\n"),
        format!("{A}{}\n", letters(REGIONS)),
        format!("https://example.org/play?shape=4&bd={A}\n"),
    ];
    assert_all(&["jigsaw", B], inputs.iter().map(|input| format!("{input}\n{B}\n")));
    let others = [
        object(&format!(r#""layout": {}"#, nested(REGIONS))),
        object(&format!(r#""regions": "{}""#, letters(REGIONS))),
        format!("[{}, {}]", nested(A), nested(REGIONS)),
        format!("{A},{REGIONS}\n"),
        format!("puzzle,boxes\n{A},{REGIONS}\n"),
    ];
    assert_all(&["jigsaw"], inputs.into_iter().chain(others));
}

#[test]
fn rules_that_have_no_name_here_are_quoted() {
    assert_all(
        &["\"tredoku\""],
        [object(r#""variant": "tredoku""#), format!("variant: tredoku\n{A}\n")],
    );
    assert_all(&["\"snakes\""], [object(r#""snakes": [["R1C1", "R1C2"]]"#)]);
}

#[test]
fn a_samurai_is_not_a_large_grid() {
    let cell = |at: usize| match (at / 21, at % 21) {
        (row @ 6..15, column @ 6..15) => char::from(A.as_bytes()[(row - 6) * 9 + column - 6]),
        _ => '.',
    };
    let cells = String::from_iter((0..441).map(cell));
    let ragged = String::from_iter(rows(&cells).lines().enumerate().map(|(row, line)| match row {
        9..12 => format!("{}\n", &line[6..15]),
        6..15 => format!("{line}\n"),
        _ => format!("{}\n", &line[..18]),
    }));
    assert_all(&["overlapping"], [rows(&cells), nested(&cells), ragged, cells]);
}

#[test]
fn rows_of_letters_are_not_dropped_for_their_key() {
    let clues =
        String::from_iter(SOLVED.bytes().map(|digit| char::from(b'a' + (digit - b'1') / 3)));
    let found = read(&format!("clues:\n{}solution:\n{}", rows(&clues), rows(SOLVED)));
    assert!(matches!(&found[..], [it] if it.contains("has no totals")), "{found:?}");
}

#[test]
fn a_sign_reaches_as_far_as_its_title() {
    let (a, b) = (rows(A), rows(B));
    assert_all(
        &["killer", B],
        [
            format!("Killer Sudoku\n{a}\nMonday\n{b}"),
            format!("variant: killer\nclues:\n{a}\nvariant: classic\nclues:\n{b}"),
            format!("clues:\n{a}variant: killer\n---\nclues:\n{b}"),
            format!("puzzle,type\n{A},killer\n{B},classic\n"),
            format!("{}\n{{\"puzzle\": \"{B}\"}}\n", object(r#""type": "killer""#)),
        ],
    );
    assert_all(
        &["killer", "killer"],
        [
            format!("Killer Sudoku book\nPuzzle 1\n{a}\nPuzzle 2\n{b}"),
            format!("# Killer sudoku\n{A}\n{B}\n"),
            format!(r#"{{"variant": "killer", "puzzles": ["{A}", "{B}"]}}"#),
        ],
    );
    let many = vec![format!("\"{A}\""); 100].join(",");
    assert_all(&["killer"; 100], [format!(r#"{{"variant": "killer", "puzzles": [{many}]}}"#)]);
    assert_all(&[B, "killer"], [format!("Monday\n{b}Killer Sudoku\n{a}")]);
}

#[test]
fn harmless_words_pass() {
    let grid = rows(A);
    assert_all(
        &[A],
        [
            object(r#""source": "killersudoku.example", "rating": 3.4, "date": "2024-01-05""#),
            object(r#""difficulty": "killer", "symmetry": "both-diagonals", "region": "EU""#),
            object(r#""variant": "Classic 9x9", "cages": [], "diagonal": false, "regions": null"#),
            object(
                r#""rules": "Each row, column and 3x3 box must contain the digits 1-9 exactly once.""#,
            ),
            object(r#""type": "train", "name": "Killer", "skyscraper": 2, "color": "red", "x": 1"#),
            object(&format!(r#""regions": {}"#, nested(BOXES))),
            format!("variant: standard\ndifficulty: killer\nclues:\n{grid}"),
            format!("puzzle: {A}\ndifficulty: easy\n"),
            format!("Sudoku X-Wing example\n{grid}"),
            format!("9 x 9 Sudoku (x for blank)\n{grid}"),
            format!("# Symmetric about the main diagonal\n{A}\n"),
            format!("# From https://example.org/jigsaw-and-classic\n{A}\n"),
            format!("{A} Killer\n"),
            format!("{A} symmetry=diagonal\n"),
            format!("{grid}\n{}", rows(BOXES)),
            format!("https://example.org/sudoku?level=killer&bd={A}"),
            format!("puzzle,symmetry,source,variant,cages\n{A},diagonal,jigsaw.example,classic,\n"),
        ],
    );
    let striped = "123456789".repeat(9);
    assert_all(&[A, &striped], [format!("{A}\n{striped}\n")]);
}

#[test]
fn cages_under_any_key_or_none() {
    let below = |line: &str| format!("{}{line}\n", rows(A));
    assert_all(
        &["killer"],
        [
            object(r#""clues": [{"cells": ["r1c1", "r1c2"], "sum": 8}]"#),
            object(r#""groups": [{"cells": [0, 1], "sum": 8}]"#),
            object(r#""areas": [{"cells": [[0, 0], [0, 1]], "total": 8}]"#),
            object(r#""name": "Daily Killer #123""#),
            object(r#""id": "killer_001""#),
            object(r#""task": "killer_sudoku""#),
            object(r#""prompt": "Solve this killer sudoku""#),
            below("10 r1c3 r1c4\n7 r2c2 r2c3"),
            below("r1c3+r1c4=10"),
            below("A3+A4=10"),
            format!("puzzle,name\n{A},Killer 12\n"),
            format!("id,killer_puzzle\n1,{A}\n"),
            format!("killer_board = {}\n", nested(A)),
            format!("<opensudoku><name>Killer Sudoku</name><game data='{A}'/></opensudoku>"),
        ],
    );
    assert_all(&["greater-than"], [below("r1c3 < r1c4")]);
    assert_all(&["sums"], [object(r#""row_sums": [3, 15, 22]"#)]);
    assert_all(&["\"drawn\""], [object(r#""drawn": "[{\"cells\": [\"r1c1\", \"r1c2\"]}]""#)]);
    assert_all(&[A], [below("r1c3 = 4"), below("r1c3,r1c4 <> 4"), below("(1)r1c2=(1)r3c2")]);
}

#[test]
fn a_sign_after_rows_in_yaml_or_code() {
    let list = |cells| {
        String::from_iter(nested(cells)[1..].lines().map(|it| format!("  - {}]\n", &it[..18])))
    };
    let grid = format!("grid:\n{}", list(A));
    assert_all(
        &["diagonal"],
        [
            format!("{grid}constraints:\n  - diagonal\n"),
            format!("{grid}solution:\n{}diagonal: true\n", list(SOLVED)),
            format!("Sudoku(board={}, diagonal=True)\n", nested(A)),
            format!("board = {}\nsolve(board, diagonal=True)\n", nested(A)),
            object(r#""isX": true"#),
        ],
    );
    assert_all(&[A], [format!("{grid}solution:\n{}rating: 3\n", list(SOLVED))]);
}

#[test]
fn a_sign_in_a_yaml_list_is_of_its_item() {
    let (a, b) = (format!("puzzle: \"{A}\"\n"), format!("puzzle: \"{B}\"\n"));
    assert_all(
        &[A, "killer", A],
        [
            format!("- {a}- {b}  variant: killer\n- {a}"),
            format!("- name: a\n  {a}- name: b\n  variant: killer\n  {b}- name: c\n  {a}"),
        ],
    );
    assert_all(&["killer"; 2], [format!("variant: killer\npuzzles:\n- {a}- {b}")]);
    assert_all(&["killer"], [format!("{a}constraints:\n  - type: killer\n  - size: 3\n")]);
}

#[test]
fn harmless_remarks_and_labelled_solutions_pass() {
    let grid = rows(A);
    assert_all(
        &[A],
        [
            object(r#""rules": "Each row must contain the digits 1-9. Use 0 for empty cells.""#),
            object(r#""constraints": {"time_limit": 5}, "highlight": [["r1c1", "r1c2"]]"#),
            object(r#""name": "Butterfly 3", "id": 7"#),
            format!("Posted by samurai_jack\n{grid}"),
            format!("Rules: no guessing\n{grid}"),
            format!("{grid}Result:\n{}", rows(SOLVED)),
            format!("{grid}\nLösung\n{}", rows(SOLVED)),
            format!("Monday\n{A}\nSolutions\n{SOLVED}\n"),
        ],
    );
}

#[test]
fn a_flat_list_past_the_limit_is_told_so() {
    let found = read(&format!("[{}]", ["0"; 10_000].join(",")));
    assert!(matches!(&found[..], [it] if it.contains("largest is 64×64")), "{found:?}");
}
