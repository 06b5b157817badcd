mod asides;
mod grids;
mod lines;
mod marks;
mod random_layouts;
mod sheets;
mod sizes;

use std::io::{self, Read};

use proptest::prelude::*;

use super::rows::MOST_CELLS_HELD;
use super::{Text, field};
use crate::format::error::LONGEST_LINE;
use crate::format::line_buffer::LineBuffer;
use crate::format::parser::Parser;
use crate::format::source::Source;
use crate::format::testing::Trickle;
use crate::format::{Batch, Location, Options, Reader};
use crate::{Cell, Grid};

const A: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const B: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn rows(puzzle: &str) -> Vec<&str> {
    (0..9).map(|row| &puzzle[row * 9..][..9]).collect()
}

fn text(lines: &[&str]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

fn nine_rows(puzzle: &str) -> String {
    text(&rows(puzzle))
}

fn describe(batch: &Batch) -> impl Iterator<Item = String> {
    batch.records().map(|record| match record.puzzle() {
        Ok(puzzle) => puzzle.to_string(),
        Err(error) => error.to_string(),
    })
}

/// Each record as its plain line or its error, and then the failure, if any.
fn read_from(source: impl Read, limit: usize) -> Vec<String> {
    let (mut reader, mut batch, mut records) = (Reader::new(source), Batch::new(), Vec::new());
    loop {
        match reader.read_batch(&mut batch, limit) {
            Ok(true) => records.extend(describe(&batch)),
            Ok(false) => return records,
            Err(error) => records.push(format!("failed: {error}")),
        }
        assert!(batch.len() <= limit);
    }
}

fn read(input: impl AsRef<[u8]>) -> Vec<String> {
    read_from(input.as_ref(), 1000)
}

/// All that this family's parser makes of `input`, whichever family the reader would choose.
fn parse(input: impl AsRef<[u8]>, options: &Options) -> (Batch, Option<String>) {
    let (mut source, mut lines) =
        (Source::new(input.as_ref(), &Options::new()), LineBuffer::default());
    let (mut parser, mut batch) = (Text::new(options), Batch::new());
    while !lines.at_end() {
        lines.fill(&mut source).unwrap();
        if let Err(failure) = parser.take(&mut lines, &mut batch, usize::MAX) {
            return (batch, Some(format!("failed: {failure}")));
        }
    }
    batch.settle_rules(&[]);
    (batch, None)
}

fn records_with(input: impl AsRef<[u8]>, options: &Options) -> Vec<String> {
    let (batch, failure) = parse(input, options);
    describe(&batch).chain(failure).collect()
}

fn records(input: impl AsRef<[u8]>) -> Vec<String> {
    records_with(input, &Options::new())
}

fn names(input: &str) -> Vec<Option<String>> {
    parse(input, &Options::new()).0.records().map(|it| it.name().map(String::from)).collect()
}

/// Each form is `puzzle`: alone, among other records, and in a field.
#[track_caller]
fn assert_all_read(puzzle: &str, forms: impl IntoIterator<Item = String>) {
    let mut faults = String::new();
    for form in forms {
        let in_field = field(form.as_bytes(), Location::START, &Options::new());
        let in_field = in_field.map_or_else(|error| error.to_string(), |it| it.grid.to_string());
        let among = records(format!("{form}\n\n{form}\n\n{B}\n"));
        if records(&form) != [puzzle] || among != [puzzle, puzzle, B] || in_field != puzzle {
            faults += &format!("{form}\n{:?}\n{among:?}\n{in_field}\n\n", records(&form));
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

/// Each input is one unreadable record with this in its message, and the next record is read.
#[track_caller]
fn assert_all_refused<'a>(cases: impl IntoIterator<Item = (String, &'a str)>) {
    let mut faults = String::new();
    for (input, message) in cases {
        let found = records(format!("{input}\n\n{B}\n"));
        if !matches!(&found[..], [error, next] if error.contains(message) && next == B) {
            faults += &format!("{input}\n{message}\n{found:?}\n\n");
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

/// The characters of `row` with `separator` between them.
fn spread(row: &str, separator: &str) -> String {
    Vec::from_iter(row.chars().map(String::from)).join(separator)
}

/// A line for each row of `puzzle`, made from the row and its number.
fn each_row(puzzle: &str, line: impl Fn(&str, usize) -> String) -> String {
    rows(puzzle).into_iter().zip(1..).map(|(row, number)| line(row, number) + "\n").collect()
}

fn framed(puzzle: &str) -> String {
    let rule = "+-------+-------+-------+";
    let row = |row: &str, number: usize| {
        let [a, b, c] = [0, 3, 6].map(|start| spread(&row[start..start + 3], " "));
        let below = if number.is_multiple_of(3) { format!("\n{rule}") } else { String::new() };
        format!("| {a} | {b} | {c} |{below}")
    };
    format!("{rule}\n{}", each_row(puzzle, row))
}

fn prefixed(text: &str, prefix: &str) -> String {
    text.lines().map(|line| format!("{prefix}{line}\n")).collect()
}

/// The records with each error as `?`.
fn outline(input: impl AsRef<[u8]>) -> Vec<String> {
    let blur = |record: String| if record.starts_with("line ") { "?".into() } else { record };
    read(input).into_iter().map(blur).collect()
}

/// A writer that has sent all it will until it has its answer.
struct Waiting;

impl Read for Waiting {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("would wait"))
    }
}

#[test]
fn reads_every_tolerated_form() {
    let forms = [
        A.to_owned(),
        A.replace('.', "0"),
        format!("\u{FEFF}{A}\r\n"),
        format!("# 123456789\n\n \t{A}  # {B}\n\n"),
        format!("{A}#"),
        nine_rows(A),
        nine_rows(A).replace('\n', "\r"),
        nine_rows(A).replace('\n', " # row\r\n  "),
        nine_rows(A).replace('\n', "\n\n"),
        rows(A).chunks(3).map(text).collect::<Vec<_>>().join("\n"),
        format!("{}# half way\n{}", text(&rows(A)[..4]), text(&rows(A)[4..])),
    ];
    for form in forms {
        assert_eq!(read(&form), [A], "{form:?}");
        assert_eq!(read(format!("{form}\n{form}\n{B}")), [A, A, B], "{form:?}");
        assert_eq!(form.parse::<Grid>().unwrap().to_string(), A);
    }
}

#[test]
fn names_line_column_and_cause() {
    let expected = "expected 1 to 9, or '.' or '0' for blank, found";
    let cases = [
        (A[..80].to_owned(), "column 81: expected 81 cells, found 80".to_owned()),
        (format!("  {A}12"), "column 84: expected 81 cells, found 83".to_owned()),
        (A.replacen('7', "l", 1), format!("column 5: {expected} 'l'")),
        (A.replacen('7', "/", 1), format!("column 5: {expected} '/'")),
        (A.replacen('7', ":", 1), format!("column 5: {expected} ':'")),
        (A.replacen('7', "é", 1), format!("column 5: {expected} 'é'")),
        (A.replacen('5', "\x1B", 1), format!("column 1: {expected} '\\u{{1b}}'")),
        (A.replacen('5', "\u{202E}", 1), format!("column 1: {expected} '\\u{{202e}}'")),
        (A[..9].to_owned(), "column 10: expected 81 cells or nine rows of 9, found one row".into()),
    ];
    for (line, error) in cases {
        assert_eq!(read(text(&[A, &line, B])), [A, &format!("line 2, {error}"), B]);
    }
    assert_eq!(read(b"12\xE9"), [format!("line 1, column 3: {expected} '�'")]);
}

#[test]
fn each_junk_line_is_a_record() {
    let input = text(&[A, "hello", "world", "123", "4567", &A[..50], &A[..9], B, "\0\0\0\0", A]);
    assert_eq!(outline(input), [A, "?", "?", "?", "?", "?", "?", B, "?", A]);
}

#[test]
fn a_grid_with_a_bad_row_is_one_record() {
    for bad in ["12345678", "1234567891", "1234q6789", "1", "oops", "1 2 3 4 5 6 7 8"] {
        for (row, gap) in (0..9).flat_map(|row| ["", "\n", "# next\n"].map(|gap| (row, gap))) {
            // At either end of a grid, a word may as well be a title.
            if bad == "oops" && [0, 8].contains(&row) {
                continue;
            }
            let mut damaged = rows(A);
            damaged[row] = bad;
            let input = [nine_rows(B), text(&damaged), nine_rows(B), text(&[A])].join(gap);
            assert_eq!(outline(&input), [B, "?", B, A], "{input}");
            let line = 10 + row + gap.lines().count();
            assert!(read(&input)[1].starts_with(&format!("line {line},")), "{input}");
        }
    }
}

#[test]
fn a_grid_with_too_few_or_too_many_rows_is_one_record() {
    for count in (1..=13).filter(|&count| count != 9) {
        let damaged = text(&rows(A).repeat(2)[..count]);
        for next in [text(&["", B]), text(&[B]), format!("\n{}", nine_rows(B))] {
            assert_eq!(outline(format!("{damaged}{next}")), ["?", B], "{count} {next}");
        }
    }
    assert_eq!(
        read(text(&rows(A)[..8])),
        ["line 1, column 1: expected nine rows in this grid, found 8"]
    );
}

#[test]
fn a_grid_in_bands_does_not_borrow_from_the_next() {
    let (a, b) = (rows(A), rows(B));
    let next = b.chunks(3).map(text).collect::<Vec<_>>().join("\n");
    let short_band = [text(&a[..3]), text(&a[3..5]), text(&a[6..]), next.clone()].join("\n");
    assert_eq!(outline(short_band), ["?", B]);
    assert_eq!(outline(format!("{}\n{}\n\n{next}", text(&a[..3]), text(&a[3..6]))), ["?", B]);
}

#[test]
fn grids_that_run_together_are_not_guessed_at() {
    let input = text(&rows(A)[1..]) + &nine_rows(B);
    assert_eq!(outline(&input), ["?", "?"]);
    // Row by row, the first nine have to be answered. The rest must then say so.
    let records = read_from(Trickle(input.as_bytes(), 10), 10);
    assert!(records[1].contains("run on from line 1 do not divide"), "{records:?}");
}

#[test]
fn titles_do_not_shift_rows() {
    let input = format!("Grid 01\n{}Grid 02\n{}The end\n", nine_rows(A), nine_rows(B));
    assert_eq!(outline(input), [A, B]);
}

#[test]
fn a_paragraph_may_be_longer_than_what_is_held() {
    let grids = MOST_CELLS_HELD / 81 + 5;
    let records = read(format!("Title\n{}", nine_rows(A).repeat(grids)));
    assert_eq!(records, vec![A; grids]);
}

#[test]
fn hands_over_what_it_has_without_waiting() {
    let bands = rows(A).chunks(3).map(text).collect::<Vec<_>>().join("\n");
    for input in [text(&[A]), format!("{A}\r"), nine_rows(A), bands, text(&["123"])] {
        let (mut reader, mut batch) = (Reader::new(input.as_bytes().chain(Waiting)), Batch::new());
        assert!(reader.read_batch(&mut batch, 100).unwrap());
        assert_eq!(batch.len(), 1);
        assert_eq!(reader.bytes_parsed(), input.len() as u64);
        assert!(reader.read_batch(&mut batch, 100).unwrap_err().io_error().is_some());
    }
}

#[test]
fn locates_cells() {
    let input = format!(" {A}\n{}", nine_rows(A).replace('\n', "\n\n  "));
    let (batch, _) = parse(input, &Options::new());
    let places = batch.records().map(|record| record.location_of(Cell::new(2, 3)).to_string());
    assert_eq!(places.collect::<Vec<_>>(), ["line 1, column 23", "line 6, column 6"]);
}

#[test]
fn refuses_an_endless_line_but_not_a_long_one() {
    let first = text(&[A]);
    let endless = first.as_bytes().chain(io::repeat(b'1'));
    assert_eq!(read_from(endless, 10), [A, "failed: line 2 is too long: the limit is 16 MiB"]);
    assert_eq!(outline(text(&[A, &"1".repeat(LONGEST_LINE), B])), [A, "?", B]);
}

#[test]
fn refuses_what_is_not_text() {
    let binary = ["failed: this is binary data, not text"];
    assert_eq!(read_from(io::repeat(0), 10), binary);
    assert_eq!(read(Vec::from_iter((0..=255).cycle().take(100_000))), binary);
}

#[test]
fn parse_wants_exactly_one_puzzle() {
    let error = |text: &str| text.parse::<Grid>().unwrap_err().to_string();
    assert_eq!(error("# nothing\n"), "line 1, column 1: expected a puzzle, found none");
    assert_eq!(error(&text(&[A, B])), "line 2, column 1: expected one puzzle, found a second");
    assert_eq!(error(&text(&[A, "12"])), "line 2, column 3: expected 81 cells, found 2");
    assert_eq!(error("\0\0\0\0"), "line 1, column 1: this is binary data, not text");
}

proptest! {
    #[test]
    fn the_sizes_of_reads_and_batches_do_not_matter(
        picks in prop::collection::vec((0..5usize, 0..3usize), 0..30),
        read_size in 1..300usize,
        limit in 1..20usize,
    ) {
        let short = text(&rows(B)[..8]) + "\n" + A;
        let records = [A, &A[..80], "# note", &(nine_rows(B) + "#"), &short];
        let input: String = picks
            .iter()
            .map(|&(record, end)| text(&[records[record]]).replace('\n', ["\n", "\r\n", "\r"][end]))
            .collect();
        prop_assert_eq!(read_from(Trickle(input.as_bytes(), read_size), limit), read(&input));
    }

    #[test]
    fn no_input_panics_or_puts_control_characters_in_a_message(
        input in "([1-9.]{9}\n|[0-9.]{0,12}\n|[0-9.]{81}\n|\n|\r|#|[\\x00-\\xA0]){0,60}",
        read_size in 1..200usize,
    ) {
        for record in read_from(Trickle(input.as_bytes(), read_size), 7) {
            prop_assert!(!record.contains(char::is_control));
        }
    }
}
