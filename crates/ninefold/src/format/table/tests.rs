use std::io::{self, Read};

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::format::{Batch, Options, Reader, Record};

const A: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const B: &str = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// `<a>` and `<b>` stand for the puzzles, `<a0>` and `<b0>` for them with zeros, and `<s>` for the
/// first one's solution.
fn fill(template: &str) -> String {
    let (a0, b0) = (A.replace('.', "0"), B.replace('.', "0"));
    let parts = [("<a>", A), ("<b>", B), ("<a0>", &a0), ("<b0>", &b0), ("<s>", SOLVED)];
    parts.iter().fold(template.into(), |text, (mark, part)| text.replace(mark, part))
}

/// What `show` makes of each record, and then any error that ended the input.
fn read_from(source: impl Read, options: Options, show: fn(Record) -> String) -> Vec<String> {
    let (mut reader, mut batch) = (Reader::with_options(source, options), Batch::new());
    let mut shown = Vec::new();
    loop {
        match reader.read_batch(&mut batch, 3) {
            Ok(true) => shown.extend(batch.records().map(show)),
            Ok(false) => return shown,
            Err(error) => shown.push(format!("stop: {error}")),
        }
    }
}

fn puzzle(record: Record) -> String {
    record.puzzle().map_or_else(ToString::to_string, ToString::to_string)
}

fn show(template: &str, show: fn(Record) -> String) -> Vec<String> {
    read_from(fill(template).as_bytes(), Options::new(), show)
}

fn read(template: &str) -> Vec<String> {
    show(template, puzzle)
}

fn read_column(template: &str, column: &str) -> Vec<String> {
    read_from(fill(template).as_bytes(), Options::new().column(column), puzzle)
}

#[track_caller]
fn assert_reads(template: &str, expected: &[&str]) {
    let found = read(template);
    let agrees = |(found, expected): (&String, &&str)| found.contains(expected);
    assert!(
        found.len() == expected.len() && found.iter().zip(expected).all(agrees),
        "{template}\n{found:#?}"
    );
}

/// Gives a line at each read, as a slow pipe does, and then fails if told to.
struct Trickle<'a>(&'a [u8], bool);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.0.is_empty() && self.1 {
            return Err(io::Error::other("it would wait"));
        }
        let line = self.0.iter().position(|byte| b"\r\n".contains(byte));
        let length = line.map_or(self.0.len(), |end| end + 1).min(buffer.len());
        self.0.read(&mut buffer[..length])
    }
}

#[test]
fn tables_as_people_save_them() {
    for table in [
        "quizzes,solutions\n<a0>,<s>\n<b0>,\n",
        "Solution;PUZZLE\r\n<s>;<a>\r\n;<b>",
        ",puzzle,solution\r0,<a>,<s>\r1,<b>,\r",
        "source\tquestion\tanswer\trating\nx, y\t<a>\t<s>\t3,5\nz\t<b>\t\t1\n",
        "<a>,<s>\n<b>,<s>\n",
        "1|<a>|<s>\n2|<b>|<s>\n",
        "x,y\n<s>,<a>\n<s>,<b>\n",
        ",0,1\n0,<a>,<s>\n1,<b>,<s>\n",
        "Puzzle,Givens,Difficulty\n<a>,30,Easy,\n<b>,32,Easy,\n",
        "\"puzzle\",\"solution\"\n\"1\",\"<a>\",\"<s>\"\n\"2\",\"<b>\",\"<s>\"\n",
        "sep=;\nid;puzzle\n1,5;<a>\n2,5;<b>\n",
        "sep=:\nid:puzzle\n1:<a>\n2:<b>\n",
        "My puzzles, 2024-05-01\n# 81 cells\n\n,,\nid,puzzle,x\n1,<a>,\n,,\n\n# 3,<a>,\n#2,<b>,\n",
        "Exported 2024-05-01,\n<a>,<s>\n<b>,<s>\n",
        "# puzzle,solution\n<a>,<s>\n<b>,<s>\n",
        "puzzle,solution\n<a>,<s>\n\u{FEFF}Puzzle,Solution\n<b>,<s>\n",
        "puzzle,solution\n<a>,<s>\nid;answer;question\n1;<s>;<b>\n",
        "id,puzzle\n1,'<a0>\n2,=\"<b0>\"\n",
        "\"=\"\"<a0>\"\"\"\n'=\"<b0>\"\n",
        "puzzle\n<a>\n<b>\n",
        "id, puzzle\n1, \"<a>\" \n2, <b> \n",
        "note,puzzle\n\"one,\n\"\"two\"\"\n\n# three\",<a>\n5\" nail,<b>\n",
        "## Set\n\n| id | Puzzle |\n|:--|--:|\n| a\\|b | `<a>` |\n| 2 | <b> |\n\nThat is all.\n",
        " id | puzzle\n----+-------\n  1 | <a>\n  2 | <b>\n(2 rows)\n",
        "id,puzzle\n1234000012340000,<a>\n1234000012340001,<b>\n",
        "puzzle,progress\n<a>,<b>\n<b>,<a>\n",
    ] {
        assert_reads(table, &[A, B]);
    }
}

#[test]
fn other_sizes_and_grids_in_a_field() {
    assert_reads("Puzzle\tSolution\n0321003004002100\t4321123434122143\n", &[".321..3..4..21.."]);
    let rows = Vec::from_iter((0..9).map(|row| &A[row * 9..][..9])).join("\n");
    assert_reads(&format!("id,puzzle\n1,\"{rows}\"\n2,<b>\n"), &[A, B]);
}

#[test]
fn a_column_for_each_cell() {
    let cells = |grid: &str| Vec::from_iter(grid.chars().map(String::from)).join(",");
    let names = |name: &dyn Fn(usize) -> String| Vec::from_iter((0..81).map(name)).join(",");
    let rows = format!("x,{}\ny,{}\n", cells(A).replace('.', ""), cells(B).replace('.', "0.0"));
    for header in [
        names(&|at| format!("r{}c{}", at / 9 + 1, at % 9 + 1)),
        names(&|at| format!("{}{}", char::from(b'A' + at as u8 / 9), at % 9 + 1)),
        names(&|at| at.to_string()),
    ] {
        assert_reads(&format!("id,{header}\n{rows}"), &[A, B]);
    }
    let header = format!("{},{}", names(&|at| format!("p{at}")), names(&|at| format!("s{at}")));
    let table = format!("{header}\n{},{}\n", cells(A), cells(SOLVED));
    assert_eq!(
        show(&table, |it| it.row().unwrap().solution().unwrap().unwrap().to_string()),
        [SOLVED]
    );
    assert_reads(&table.replace("\n5,3,", "\n5,33,"), &["in the column \"p1\", found \"33\""]);
    assert_reads(&table.replace("\n5,3,", "\n5,"), &["expected 162 fields in this row, found 161"]);
}

#[test]
fn sheets_and_plain_lines_are_no_tables() {
    let cells = |row: &str| Vec::from_iter(row.chars().map(String::from)).join(",");
    let sheet = String::from_iter((0..9).map(|row| cells(&A[row * 9..][..9]) + "\n"));
    for text in [
        sheet.clone(),
        format!("Puzzle,,,,,,,,\n{sheet}"),
        format!("Puzzle, easy\n{sheet}"),
        format!("{}\n{}\n", cells(A), cells(B)),
        "# Puzzles\n<a>\n<b>\n".into(),
        "# puzzle, rating\n<a> # easy, they say\n".into(),
        "Some puzzles, from May\n<a>\n<b>\n".into(),
    ] {
        assert!(
            show(&text, |it| it.row().is_some().to_string()).iter().all(|it| it == "false"),
            "{text}"
        );
    }
}

#[test]
fn a_spreadsheet_is_blamed_for_what_it_did() {
    let stripped = B.replace('.', "0").trim_start_matches('0').to_owned();
    let like_8x8 = format!("12{}1", "0".repeat(61));
    let rounded = format!("{:0<81}", "530070000600195");
    for damaged in [&stripped, &like_8x8, &rounded, "5.3E+80", "5,3007e+80"] {
        assert_reads(&format!("puzzle;solution\n{damaged};<s>\n<a>;<s>\n"), &["spreadsheet", A]);
    }
    assert_reads("a,b\n5.3E+80,5.35E+80\n", &["could both"]);
    assert_reads("quizzes,solutions\n5.3E+80,5.35E+80\n", &["line 2, column 1: a spreadsheet"]);
    assert_reads("5.3E+80\n3.02E+78\n", &["spreadsheet", "spreadsheet"]);
}

#[test]
fn a_damaged_row_hides_no_other() {
    assert_reads("puzzle,solution\noops,\n<a>,<s>\n", &["line 2", A]);
    assert_reads("id,puzzle\n1,\n2\n3,<a>\n", &["empty field", "2 fields in this row, found 1", A]);
    assert_reads("1,<a>\n<a>\n2,<b>\n", &[A, "2 fields in this row, found 1", B]);
    assert_reads("id,puzzle\n1,\n", &["empty field"]);
    assert_reads("1,12345\n2,<a>\n3,<b>\n", &["line 1", A, B]);
    assert_reads("id,puzzle,solution\n1,<a>,<s>\n<b>,<s>\n", &[A, "3 fields in this row, found 2"]);
    assert_reads(
        "puzzle,solution\n",
        &["stop: line 2, column 1: the table has a header, but no rows"],
    );
}

#[test]
fn a_stray_quote_swallows_nothing() {
    let stray = "line 2, column 3: this quote opens a field";
    assert_reads("id,x,puzzle\n1,\"x,<a>\n2,y,<a>\n3,z\",<b>\n", &[stray, A, B]);
    assert_reads("id,puzzle\n1,\"<a>\n2,\"<a>\"\n3,<b>", &[stray, A, B]);
    assert_reads("puzzle,x\n<a>,\"x\n<b>,y\"\n", &["this quote", B]);
    assert_reads("puzzle,x\n<a>,x\n<b>,\"y", &[A, "this quote"]);
    let long = format!("puzzle,x\n<a>,x\n<a>,\"x\n{}<b>,y\n", "# a remark\n".repeat(200_000));
    assert_reads(&long, &[A, "this quote", B]);
}

#[test]
fn a_row_has_a_limit_on_its_fields() {
    let table = format!("puzzle,x\n<a>,x\n<b>{}\n", ",x".repeat(20_000));
    let fields = |it: Record| (0..).map_while(|at| it.row()?.field(at)).count().to_string();
    assert_eq!(show(&table, fields), ["2", "16384"]);
}

#[test]
fn two_columns_of_puzzles_need_a_choice() {
    let table = "id,easy,hard\n1,<a>,<b>\n";
    assert_reads(
        table,
        &["stop: line 1, column 1: column 2 (\"easy\") and column 3 (\"hard\") could"],
    );
    assert_reads("puzzle,puzzle2\n<a>,<b>\n", &["--column"]);
    assert_reads("<a>,<b>\n", &["column 1 and column 2 could both"]);
    for column in ["hard", "HARD", "3"] {
        assert_eq!(read_column(table, column), [B]);
    }
    let missing = read_column(table, "0").remove(0);
    assert!(missing.ends_with("columns are 1 (\"id\"), 2 (\"easy\"), 3 (\"hard\")"), "{missing}");
}

#[test]
fn a_record_has_its_name_and_its_place() {
    let name = |record: Record| record.name().unwrap_or("-").into();
    assert_eq!(show("id,Name,puzzle\n1,Zoë,<a>\n2,,<b>\n", name), ["Zoë", "-"]);
    let header = |record: Record| record.row().unwrap().header().join(" ");
    assert_eq!(show("Some set, 3 May 2024\n<a>,<s>\n", header), ["puzzle column_2"]);
    assert_eq!(show("a7,<a>,<s>\n", name), ["a7"]);
    assert_eq!(show(",puzzle\n0,<a>\n", name), ["-"]);
    let table = "title\r\nid,puzzle\r\nZoë,<a>\r\n\"a\r\nb\",\"<a>\"\r\n\r\n1,'<a>";
    let places = ["line 3, column 5", "line 5, column 5", "line 7, column 4"];
    assert_eq!(show(table, |record| record.location().to_string()), places);
}

#[test]
fn a_row_that_has_arrived_is_not_held_back() {
    let table = fill("# a comment\nleft,right\r\n1,<a>\r\n2,<b>\r\n");
    let lines = read_from(Trickle(table.as_bytes(), true), Options::new(), |record| {
        format!("{} {}", record.location().line(), puzzle(record))
    });
    assert_eq!(lines, [format!("3 {A}"), format!("4 {B}"), "stop: it would wait".into()]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() })]

    #[test]
    fn any_text_comes_back_from_a_written_table(
        notes in prop::collection::vec("[a-c0-9,;|\t\n\" '#=é-]{0,12}", 1..5),
        separator in select(&b",;\t|"[..]),
        note_first: bool,
        quote_all: bool,
    ) {
        let style = if quote_all { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary };
        let mut builder = csv::WriterBuilder::new();
        let mut writer = builder.delimiter(separator).quote_style(style).from_writer(Vec::new());
        let notes = Vec::from_iter(notes.iter().map(|note| format!("n{note}")));
        for [note, puzzle] in [["note", "puzzle"]].into_iter().chain(notes.iter().map(|it| [it, A])) {
            writer.write_record(if note_first { [note, puzzle] } else { [puzzle, note] }).unwrap();
        }
        let text = writer.into_inner().unwrap();
        let both = |record: Record| {
            let row = record.row().unwrap();
            puzzle(record) + &row.field(usize::from(row.header()[1] == "note")).unwrap()
        };
        let expected = Vec::from_iter(notes.iter().map(|note| format!("{A}{note}")));
        prop_assert_eq!(&read_from(&text[..], Options::new(), both), &expected);
        prop_assert_eq!(&read_from(Trickle(&text, false), Options::new(), both), &expected);
    }

    #[test]
    fn no_jumble_breaks_the_reader(
        parts in prop::collection::vec(select(&[
            "<a>", "<s>", ",", ",", ";", "|", "\t", "\n", "\n", "\r", "\"", "'", "#", "puzzle",
            "solution", "id", "sep=", "---", "1", "5E80", "\u{FEFF}", " ",
        ][..]), 0..24),
        column in select(&[None, None, Some("2"), Some("id")][..]),
    ) {
        let options = column.into_iter().fold(Options::new(), Options::column);
        let text = fill(&parts.concat());
        let all = |it: Record| format!("{:?}", (it.name(), it.row().map(|row| row.solution())));
        let records = read_from(text.as_bytes(), options.clone(), all).len();
        let trickled = read_from(Trickle(text.as_bytes(), false), options, all).len();
        prop_assert!(records.max(trickled) <= parts.len() + 1);
    }
}
