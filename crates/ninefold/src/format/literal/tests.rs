use std::io::Read;

use proptest::prelude::*;

use super::size::LARGEST_RECORD;
use crate::format::testing::*;
use crate::format::{Batch, Options, Reader};
use crate::{Cell, Digit, Shape};

/// Each row's cells, with `blank` for a blank and `digit` for a digit, which stands in it as `D`.
fn rows(puzzle: &str, digit: &str, blank: &str, between: &str) -> Vec<String> {
    let cell = |&it: &u8| {
        if it == b'.' { blank.into() } else { digit.replace('D', &char::from(it).to_string()) }
    };
    let side = puzzle.len().isqrt();
    puzzle
        .as_bytes()
        .chunks(side)
        .map(|row| Vec::from_iter(row.iter().map(cell)).join(between))
        .collect()
}

fn numbers(puzzle: &str) -> Vec<String> {
    rows(puzzle, "D", "0", ", ")
}

fn array(puzzle: &str) -> String {
    format!("[[{}]]", numbers(puzzle).join("], ["))
}

fn object(puzzle: &str) -> String {
    format!(r#"{{"puzzle":"{puzzle}"}}"#)
}

fn forms(puzzle: &str) -> Vec<String> {
    let (numbers, array) = (numbers(puzzle), array(puzzle));
    let nested = |digit, blank, between, joint| {
        format!("[[{}]]", rows(puzzle, digit, blank, between).join(joint))
    };
    let braces = format!("{{\n  {{{}}}\n}}", numbers.join("}, // a row\n  {"));
    vec![
        nested("\"D\"", "\".\"", ",", "],["),
        format!("[\"{}\"]", rows(puzzle, "D", ".", "").join("\",\"")),
        format!("['{}']", rows(puzzle, "D", " ", "").join("',\n '")),
        format!("['{}']", rows(puzzle, "D", "0", " ").join("', '")),
        nested("D", "None", ", ", "],\n["),
        nested("D", "-1", ",", ",], # row's end\n ["),
        nested("'D'", "''", ", ", "], ["),
        nested("D", "0", " ", "]\n ["),
        nested("D.", "nan", " ", "]\n ["),
        nested("np.int64(D)", "np.int64(0)", ", ", "], ["),
        array.replace('[', "(").replace(']', ")"),
        array.replace('[', "[\n").replace(", ", ",\n"),
        format!("array({}, dtype=int8)", nested("D", "0", ", ", "],\n       [")),
        format!("import numpy as np\n\nboard = np.array({array}, np.int8)\nprint(solve(board))"),
        format!("board = [\n    [{}],\n]", numbers.join("],\n    [")),
        format!("int main() {{\nint board[9][9] = {braces};\nreturn 0;\n}}"),
        format!("int[][] board = new int[][] {braces};"),
        format!("let board: [[u8; 9]; 9] = {array};"),
        format!("vec![vec![{}]]", numbers.join("], vec![")),
        format!("```json\n{array}\n```"),
        format!("[code]\n{array}\n[/code]"),
        format!("> [[{}]]", numbers.join("],\n>  [")),
        format!("[{}]", numbers.join(",\n ")),
        format!("[{}]", numbers.join("]\n[")),
        format!("Input: board = {array}\nOutput: {}", self::array(SOLVED)),
        format!(r#"{{"solution":"{SOLVED}","quiz":"{puzzle}","clues":30}}"#),
        format!(
            r#"{{"newboard":{{"grids":[{{"value":{array},"solution":{}}}],"results":1}}}}"#,
            self::array(SOLVED)
        ),
        format!("{{\n  \"question\": \"Solve it.\",\n  \"whatever\": {array}\n}}"),
        format!(r#"{{"puzzle":{{"0":"{puzzle}"}},"solution":{{"0":"{SOLVED}"}}}}"#),
        format!("const game = {{ board: {array}, solvedBoard: {} }};", self::array(SOLVED)),
    ]
}

#[test]
fn reads_arrays_and_objects_as_programs_write_them() {
    for (a, b) in forms(A).into_iter().zip(forms(B)) {
        assert_eq!(read(&a), [A], "{a}");
        assert_eq!(read(format!("{a}\n{b}\n").replace('\n', "\r\n")), [A, B], "{a}");
        assert_eq!(answered(format!("{a}\n")), 1, "{a}");
    }
}

#[test]
fn reads_lists_of_any_length_in_order() {
    let quoted = |puzzle: &str| format!("\"{puzzle}\"");
    for count in [1, 2, 3, 9, 65, 66, 81, 200] {
        let puzzles = Vec::from_iter([A, B, B].into_iter().cycle().take(count));
        for write in [array, object, quoted] {
            let list =
                format!("[{}]", Vec::from_iter(puzzles.iter().map(|it| write(it))).join(","));
            assert_eq!(read_from(list.as_bytes()), puzzles);
            let wrapped = format!(r#"{{"data":{{"puzzles":{list},"solutions":{list}}},"n":1}}"#);
            assert_eq!(read_from(wrapped.as_bytes()), puzzles);
            let groups = format!(r#"{{"easy":["{B}"],"hard":{list}}}"#);
            assert_eq!(read_from(groups.as_bytes()), [&[B], &puzzles[..]].concat());
        }
    }
}

#[test]
fn a_solution_beside_its_puzzle_is_no_more_a_puzzle() {
    assert_eq!(read(format!(r#"[["{A}", "{SOLVED}"], ["{B}", "{SOLVED}"]]"#)), [A, B, SOLVED]);
    assert_eq!(read(format!("{}\nOne solution:\n{}", array(A), array(B))).last().unwrap(), B);
}

#[test]
fn an_endless_list_on_one_line_streams() {
    let item = object(A) + ",";
    let source = br#"{"puzzles":["#.chain(endless(item.as_bytes()));
    let (mut reader, mut batch) = (Reader::new(source), Batch::new());
    while reader.bytes_parsed() < LARGEST_RECORD as u64 * 5 / 4 {
        assert!(reader.read_batch(&mut batch, 1000).unwrap());
        assert_eq!(batch.len(), batch.puzzles().len());
    }
}

#[test]
fn reads_other_sizes() {
    let small = "1..4.3.....2.21.";
    assert_eq!(read(array(small)), [small]);
    assert_eq!(read(format!("[{}]", numbers(small).join(", "))), [small]);
    let large = format!("{:.<256}", "1.G.A");
    let as_numbers = array(&large).replace('G', "16").replace('A', "10");
    assert_eq!(read(as_numbers), [large]);
    let options = Options::new().shape(Shape::new(3, 2).unwrap());
    assert_eq!(
        read_with(array(A).as_bytes(), options),
        ["line 1, column 2: expected 6 cells in this row, found 9"]
    );
}

#[test]
fn names_the_place_and_the_cause() {
    let lines = |rows: &[String]| format!("[\n [{}]\n]", rows.join("],\n ["));
    let whole = lines(&numbers(A));
    let cases = [
        (
            whole.replacen("9, 8, 0", "9, 8", 1),
            "line 4, column 2: expected 9 cells in this row, found 8",
        ),
        (lines(&numbers(A)[1..]), "line 1, column 1: expected 9 rows in this grid, found 8"),
        (
            whole.replacen('7', "77", 1),
            "line 2, column 15: expected 1 to 9, or a blank, found \"77\"",
        ),
        (whole.replacen('7', "", 1), "line 2, column 15: expected a value before this comma"),
        (
            format!("[{}, 0]", numbers(A).join(", ")),
            "line 1, column 1: expected 81 cells, found 82",
        ),
        (
            r#"{"a\u001b":1}"#.into(),
            r#"line 1, column 1: expected a key with a puzzle, found "a\u{1b}"; --column names another"#,
        ),
    ];
    for (input, error) in cases {
        assert_eq!(read(input), [error]);
    }
}

#[test]
fn a_line_that_is_cut_anywhere_does_not_hide_the_next() {
    let nested = format!(r#"{{"id":1,"board":{},"tags":{{"a":["b"]}}}}"#, array(A));
    let leetcode = forms(A).swap_remove(0);
    for line in [object(A), array(A), leetcode, nested] {
        // Fewer characters than this do not show what the line was to be.
        for end in 3..line.len() {
            let input = format!("{line}\n{}\n{line}\n", &line[..end]);
            let records = read_from(input.as_bytes());
            assert!(
                matches!(&records[..], [a, cut, b] if a == A && b == A && cut.starts_with("line 2,")),
                "{input}{records:?}"
            );
        }
    }
    let tail = &object(A)[5..];
    assert_eq!(outline(format!("{tail}\n{}\noops\n{}", object(A), object(B))), ["?", A, "?", B]);
}

#[test]
fn a_damaged_item_does_not_hide_the_next() {
    let (a, b) = (object(A), object(B));
    for damaged in
        [&a[..a.len() - 1], &a.replace("\"}", "}"), &a.replace(':', ""), "null", &object(&A[1..])]
    {
        for joint in [",", ",\n  "] {
            let input = format!("[{}]", [&a, damaged, &b].join(joint));
            assert_eq!(outline(&input), [A, "?", B], "{input}");
        }
    }
    assert_eq!(outline(format!(r#"{{"puzzles":[{a},{b},{}"#, &a[..30])), [A, B, "?"]);
    let rows = |puzzle, skip| format!("[{}]\n", numbers(puzzle)[skip..].join("]\n["));
    assert_eq!(outline(format!("{}\n{}", rows(A, 1), rows(B, 0))), ["?", B]);
}

#[test]
fn two_keys_are_both_named_and_the_column_settles_it() {
    let input = format!(r#"{{"board":"{A}","grid":"{B}","x":{{"solution":"{SOLVED}"}}}}"#);
    let cause = r#"the puzzle may be under "board" or under "grid"; say which with --column"#;
    assert_eq!(read(&input), [format!("failed: line 1, column 1: {cause}")]);
    let column = |key| read_with(input.as_bytes(), Options::new().column(key));
    assert_eq!((column("Grid"), column("solution")), (vec![B.into()], vec![SOLVED.into()]));
    assert!(column("quiz")[0].contains(r#"expected the key "quiz", found "board", "grid", "x""#));
}

#[test]
fn marks_are_the_puzzles_unless_there_are_entries() {
    let marks = format!("[[],[],[1,2]{}]", ",[1,2,3,4,5,6,7,8,9]".repeat(78));
    let input = format!(
        "{{\"puzzle\":\"{A}\",\"name\":\"a \\\"b\\\"\",\"marks\":{marks}}}\n\
         {{\"puzzle\":\"{A}\",\"id\":7,\"entries\":\"{:.<81}\",\"marks\":{marks}}}",
        "...6"
    );
    assert_eq!(names(&input), ["a \"b\"", "7"]);
    let batch = first_batch(&input);
    let positions = Vec::from_iter(batch.records().map(|record| record.position().unwrap()));
    assert!(positions[0].puzzle().forbids_any() && !positions[1].puzzle().forbids_any());
    assert_eq!(positions[1].grid().get(Cell::new(0, 3)), Digit::new(6));
    assert!(positions.iter().all(|it| it.marks(Cell::new(0, 2)).map(Digit::get).eq([1, 2])));
}

#[test]
fn other_text_in_brackets_is_left_alone() {
    let drawn = format!("[{}]", rows(A, "D", " ", "][").join("]\n["));
    let bands = "[5 3 .] [. 7 .] [. . .]\n";
    let in_table = format!("id,puzzle\n1,\"{}\"\n", array(A));
    for text in [
        "[Puzzle]\n",
        "[code]\n",
        "[2024-01-02] Hard\n",
        "(1) ",
        "[1] ",
        "{hard}\n",
        &drawn,
        bands,
        &in_table,
    ] {
        assert!(super::detect::setting(format!("{text}{A}\n").as_bytes()).is_none(), "{text}");
    }
}

#[test]
fn nesting_and_size_are_limited() {
    let deep = format!("{}\n{}", "[".repeat(100_000), object(A));
    let too_deep = "column 65: brackets nest too deeply: the limit is 64";
    assert_eq!(read_from(deep.as_bytes()), [&format!("line 1, {too_deep}"), A]);
    assert!(read_from(endless(b"{\"a\":[\n1,")).pop().unwrap().contains("nest too deeply"));
    let too_large = "failed: line 1, column 1: this record is too large: the limit is";
    assert_eq!(read_from(b"[".chain(endless(b"1,"))), [format!("{too_large} 1000000 values")]);
    let member = format!("\"a\":\"{}\",", "b".repeat(1 << 16));
    assert_eq!(read_from(b"{".chain(endless(member.as_bytes()))), [format!("{too_large} 16 MiB")]);
    assert_eq!(
        read_from(b"[\"".chain(endless(b"1"))).pop().unwrap(),
        "failed: line 1 is too long: the limit is 16 MiB"
    );
}

proptest! {
    #[test]
    fn no_damage_panics_or_puts_control_characters_in_a_message(
        form in prop::sample::select(forms(A)),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..9usize, "[\\[\\]{}()\"',:=#\\\\/*\n\r\x1B é0-9a]{0,4}"), 1..5),
        size in 1..100usize,
    ) {
        let mut bytes = form.into_bytes();
        for (at, length, text) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + length), text.bytes());
        }
        let options = Options::new().family(crate::format::Family::Json);
        for record in read_with(Trickle(&bytes, size), options) {
            prop_assert!(!record.contains(char::is_control));
        }
    }
}
