//! Single cases: what people paste, and what the random layouts have found.

use ninefold::{Cell, Grid};

use crate::{SOLVED, read};

const A: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// Its first row runs from 1 to 9, and its third is blank.
const IN_ORDER: &str =
    "1234567894..78.12............4..7...56.8..2..8.1.3.56.....78.12..8912.459.234...8";

/// A line for each row, made from its cells and its number.
fn each_row(puzzle: &str, line: impl Fn(Vec<String>, usize) -> String) -> String {
    let cells = Vec::from_iter(puzzle.chars().map(String::from));
    let rows = cells.chunks(puzzle.len().isqrt()).zip(1..);
    rows.map(|(row, number)| line(row.into(), number) + "\n").collect()
}

fn sheet(puzzle: &str, blank: &str) -> String {
    each_row(puzzle, |row, _| row.join(",").replace('.', blank))
}

#[track_caller]
fn assert_reads(text: &str, puzzles: &[&str]) {
    let expected = Vec::from_iter(puzzles.iter().map(|it| Ok(it.to_string())));
    assert_eq!(read(text.as_bytes()), expected, "\n{text}");
}

#[test]
fn a_row_in_order_is_no_row_of_labels() {
    let framed = each_row(IN_ORDER, |row, _| {
        format!("| {} |", Vec::from_iter(row.chunks(3).map(|it| it.join(" "))).join(" | "))
    });
    assert_reads(&framed.replacen('5', "u5", 1), &[&IN_ORDER.replacen('5', ".", 1)]);
    assert_reads(&framed.replacen('1', "u1", 1), &[&IN_ORDER.replacen('1', ".", 1)]);
    assert_reads(&format!(",,,,,,,,\n{}", sheet(IN_ORDER, "")), &[IN_ORDER]);
    for first_row in ["1234.....", "1.2.3.4..", ".12345678", "12345678.", "712345..."] {
        let puzzle =
            format!("{first_row}{}", IN_ORDER[9..].replace(|it| first_row.contains(it), "."));
        for blank in ["", "NaN", "0"] {
            assert_reads(&sheet(&puzzle, blank), &[&puzzle]);
        }
    }
    let mistyped = IN_ORDER.replacen("4..7", "4.37", 1);
    assert_reads(&sheet(&mistyped, "."), &[&mistyped]);
}

#[test]
fn labels_above_a_blank_row_are_labels() {
    let puzzle = format!("{}.........{}", &A[..9], &".9.......8...6...3".repeat(4)[..63]);
    assert_reads(&format!("1,2,3,4,5,6,7,8,9\n{}", sheet(&puzzle, "")), &[&puzzle]);
}

#[test]
fn a_row_in_order_above_an_empty_last_row_has_two_readings() {
    let found = read(format!("{},,,,,,,,\n", sheet(IN_ORDER, "")).as_bytes());
    assert!(matches!(&found[..], [Err(it)] if it.contains("may label the columns")), "{found:?}");
}

#[test]
fn a_column_in_order_is_no_column_of_labels() {
    for puzzle in [".2.41...2..3.3..", "..3...411...2.3.", ".2345.1.....2.1..4....12...2...4...1"] {
        assert_reads(&sheet(puzzle, "0"), &[puzzle]);
    }
}

#[test]
fn zeros_in_a_frame_leave_spaces_as_padding() {
    let row = |row: Vec<String>, number| {
        format!("{number} | {} | {} |", row[..2].concat(), row[2..].concat())
    };
    for puzzle in ["314.....132.....", SOLVED[4]] {
        assert_reads(&each_row(puzzle, row).replace('.', "0"), &[puzzle]);
    }
}

#[test]
fn beside_letters_twelve_is_two_marks() {
    let digit = |cell: usize| (cell + cell / 16 * 4 + cell / 64) % 16 + 1;
    let full = String::from_iter((0..256).map(|it| format!("{:X}", digit(it)).replace("10", "G")));
    let text = each_row(&full, |row, _| row.join(" ")).replacen('1', "12", 1);
    let grid: Grid = text.parse().unwrap();
    assert!(grid.get(Cell::new(0, 0)).is_none() && grid.forbids_any());
    let error = text.replace('G', ".").parse::<Grid>().unwrap_err();
    assert!(error.to_string().contains("found several"), "{error}");
}

#[test]
fn only_a_section_is_a_state() {
    let (puzzle, solved) = (sheet(A, "."), sheet(SOLVED[0], "."));
    assert_reads(&format!("[Puzzle]\n{puzzle}[State]\n{solved}"), &[A]);
    assert_reads(&format!("{puzzle}\n#D [state]\n{solved}"), &[A, SOLVED[0]]);
}

#[test]
fn whole_numbers_may_be_written_as_floats() {
    for tail in [".00", ".000000", "E+00", ".000000000000000000e+00"] {
        for between in [" ", ","] {
            let float = |cell: &String| cell.replace('.', "0") + tail;
            assert_reads(
                &each_row(A, |row, _| Vec::from_iter(row.iter().map(float)).join(between)),
                &[A],
            );
        }
    }
}

#[test]
fn emoji_are_cells() {
    let emoji =
        |cell: &String| if cell == "." { "⬜".into() } else { format!("{cell}\u{FE0F}\u{20E3}") };
    assert_reads(&each_row(A, |row, _| row.iter().map(emoji).collect()), &[A]);
}

#[test]
fn each_row_of_an_array_may_have_a_lead() {
    for line in ["  - [@]", "row# = [@]", "grid[#] = [@];"] {
        let row = |row: Vec<String>, number: usize| {
            line.replace('#', &number.to_string()).replace('@', &row.join(", ").replace('.', "0"))
        };
        assert_reads(&format!("grid:\n{}", each_row(A, row)), &[A]);
    }
}

#[test]
fn a_title_is_no_lead() {
    let rows = each_row(A, |row, _| format!("[{}]", row.join(", ").replace('.', "0")));
    let short = rows.split_once('\n').unwrap().1;
    let found = read(format!("Grid 1\n{short}Grid 2\n{rows}").as_bytes());
    assert!(matches!(&found[..], [Err(_), Ok(it)] if it == A), "{found:?}");
}

#[test]
fn a_table_may_be_fenced_or_quoted() {
    assert_reads(&format!("```csv\nid,puzzle\n1,{A}\n2,{IN_ORDER}\n```\n"), &[A, IN_ORDER]);
    assert_reads(&format!("> id,puzzle\n> 1,{A}\n>\n> 2,{IN_ORDER}\n"), &[A, IN_ORDER]);
}

#[test]
fn a_small_grid_that_lacks_a_cell_is_reported() {
    let whole = "a = [[0,2,0,4],[0,4,0,0],[0,3,0,0],[4,1,0,0]]\n";
    for damaged in [whole.replace(",2,", ","), whole.replace(",3,", ",")] {
        let found = read(format!("{whole}{damaged}{whole}").as_bytes());
        assert!(matches!(found[..], [Ok(_), Err(_), Ok(_)]), "{found:?}");
    }
    assert!(read(b"1,-1,4\n2,-1,-1,3\n3,1,-1,2\n4,2,3,-1\n").iter().all(Result::is_err));
}
