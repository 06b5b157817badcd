use super::*;

/// A first row, and a first column, that run from 1 to 9 as labels do.
const ROW_IN_ORDER: &str =
    "123456789.78.......69......4..3.....5....1...6......2.7...8....8.......49..6.....";
const COLUMN_IN_ORDER: &str =
    "1...5..8.278......369......4..3.....5....1...6......2.7...8....8.......49..6.....";

/// Its middle and last rows are blank.
const SPARSE: &str =
    "2..1.5..3.54...71..1.2.3.8.6.28.73.4.........1.53.98.6.2.7.1.6..81...24..........";

#[test]
fn frames_of_any_kind() {
    for puzzle in [A, B, SPARSE] {
        let frame = framed(puzzle);
        let compact = frame.replace(' ', "").replace("-------", "---");
        let open = frame.replace("\n| ", "\n").replace(" |\n", "\n");
        let unicode = frame.replace('|', "│").replace('-', "─").replace('+', "┼");
        let forms = [frame.clone(), frame.replace('|', "!"), compact, open, unicode];
        for blank in [".", " ", "0", "_", "-", "x", "*"] {
            assert_all_read(puzzle, forms.iter().map(|form| form.replace('.', blank)));
        }
        let bands = |row: &str, _| [&row[..3], &row[3..6], &row[6..]].join(" ");
        assert_all_read(
            puzzle,
            [
                each_row(puzzle, bands),
                frame.replace(['+', '|'], "*"),
                frame.replace('|', "||").replace('-', "="),
                frame.replace('5', "\x1B[1;34m5\x1B[0m"),
                frame.replacen(" |\n", " |  <- stuck here\n", 1),
                frame.replace('|', "│").replace("5 ", "5- ").replace("8 ", "8* "),
                format!("```\n{frame}```"),
            ],
        );
    }
}

#[test]
fn a_prefix_on_each_row() {
    for prefix in ["> ", ">> > ", "# ", "// ", "/// ", " * ", "-- ", "; ", "\t", "Ann> ", "INFO: "]
    {
        let forms = [nine_rows(A), framed(A), each_row(A, |row, _| spread(row, " "))];
        assert_all_read(A, forms.map(|form| prefixed(&form, prefix)));
    }
    assert_all_read(A, ["# ", "> "].map(|prefix| prefixed(&framed(A).replace('.', " "), prefix)));
    assert_all_read(A, [format!("# 123456789\n{}", nine_rows(A))]);
}

#[test]
fn labels_on_rows_and_columns() {
    let letter = |number: usize| char::from(b'@' + number as u8);
    for puzzle in [A, SPARSE, ROW_IN_ORDER, COLUMN_IN_ORDER] {
        let spaced = |row: &str| spread(row, " ");
        let numbered = each_row(puzzle, |row, number| format!("{number} | {}", spaced(row)));
        let lettered = each_row(puzzle, |row, n| format!("{0} {1} {0}", letter(n), spaced(row)));
        let digits = "    1 2 3 4 5 6 7 8 9\n";
        assert_all_read(
            puzzle,
            [
                nine_rows(puzzle),
                format!("{digits}{numbered}"),
                format!("{numbered}  a b c d e f g h i"),
                format!("{digits}{lettered}{digits}"),
                format!("  a b c d e f g h i\n{numbered}"),
                format!("{digits}{}", framed(puzzle)),
                format!("c1 c2 c3 c4 c5 c6 c7 c8 c9\n{}", framed(puzzle)),
                each_row(puzzle, |row, number| format!("r{number} {row}")),
                each_row(puzzle, |row, number| format!("Row {number}: {}", spaced(row))),
                each_row(puzzle, |row, number| format!("{number}. {row}")),
                each_row(puzzle, |row, number| format!("{}) {row}", letter(number))),
                numbered,
            ],
        );
    }
}

#[test]
fn markdown_tables() {
    for (puzzle, blank) in [(A, " "), (A, "."), (SPARSE, " ")] {
        let cells = |row: &str| spread(row, " | ").replace('.', blank);
        let (body, rule) =
            (each_row(puzzle, |row, _| format!("| {} |", cells(row))), "|:-:".repeat(9));
        let labelled = each_row(puzzle, |row, number| format!("| **{number}** | {} |", cells(row)));
        assert_all_read(
            puzzle,
            [
                body.replacen('\n', &format!("\n{rule}|\n"), 1),
                body.replacen('\n', &format!("\n{}|\n", "|---".repeat(9)), 1),
                format!("{}|\n{rule}|\n{body}", "|   ".repeat(9)),
                format!("| {} |\n{rule}|\n{body}", spread("ABCDEFGHI", " | ")),
                format!("|   | {} |\n{rule}|-|\n{labelled}", spread("123456789", " | ")),
                body.replace(' ', ""),
            ],
        );
    }
}

#[test]
fn numbers_above_a_grid_are_no_rows() {
    let grid = nine_rows(A);
    assert_all_read(
        A,
        ["3\n1\n", "9 9\n", "2024\n\n", "9x9\n"].map(|head| format!("{head}{grid}")),
    );
    assert_eq!(records(format!("1\n{grid}2\n{grid}")), [A, A]);
}

#[test]
fn damage_is_named() {
    let (frame, eight) = (framed(A), text(&rows(A)[..8]));
    assert_all_refused([
        (
            frame.replacen("6 . . |", "6 . |", 1),
            "line 3, column 24: expected 9 cells in this row, found 8",
        ),
        (
            frame.replacen("6 . .", "6 . . .", 1),
            "line 3, column 25: expected 9 cells in this row, found 10",
        ),
        (frame.replace('.', " ").replacen("6     |", "6   |", 1), "line 3"),
        (frame.replacen('7', "T", 1), "line 2, column 13: expected 1 to 9"),
        (format!("123456789\n{eight}"), "nine rows in this grid, found 8"),
        (prefixed(&eight, "# "), "nine rows in this grid, found 8"),
        (each_row(A, |row, _| row[1..].into()), "expected 9 cells in this row, found 8"),
        (each_row(A, |row, number| format!("at{} {row}", number * 7)), "expected"),
    ]);
    let input = format!("Grid 01\n{eight}Grid 02\n{}", nine_rows(B));
    assert_eq!(records(&input), ["line 2, column 1: expected nine rows in this grid, found 8", B]);
    assert_eq!(names(&input)[1].as_deref(), Some("Grid 02"));
}

/// A terminal hands over what is pasted into it a line at a time.
#[test]
fn a_grid_is_not_answered_before_its_last_row() {
    struct ByLine<'a>(std::str::SplitInclusive<'a, char>);
    impl Read for ByLine<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let Some(line) = self.0.next() else { return Waiting.read(buffer) };
            line.as_bytes().read(buffer)
        }
    }
    let labelled = each_row(A, |row, number| format!("{number} {}", spread(row, " ")));
    let heading = "Grid 01\n  1 2 3 4 5 6 7 8 9\n";
    let forms = [framed(A), framed(A).replace('.', " "), format!("{heading}{labelled}"), labelled];
    for form in forms {
        assert_eq!(
            read_from(ByLine(form.split_inclusive('\n')), 10),
            [A, "failed: would wait"],
            "{form}"
        );
    }
}

#[test]
fn labels_from_a_pipe_are_not_answered_as_a_row() {
    let puzzle = format!("{:.<72}{}", "..4..7.........1.2", &A[72..]);
    let text = format!("123456789\n{}", nine_rows(&puzzle));
    assert_eq!(read_from(Trickle(text.as_bytes(), 10), 1000), [puzzle]);
}
