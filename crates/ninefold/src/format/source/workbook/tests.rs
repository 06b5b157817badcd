use std::io::{Cursor, Read, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::archive::LARGEST_STYLES;
use super::{MOST_SHEETS, Workbook, read_sheets};
use crate::format::testing::*;
use crate::format::{Batch, Reader};

fn archive(parts: &[(String, String)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The parts of a workbook that lists `count` sheets, which take these cells in turn.
fn parts(sheets: &[String], count: usize) -> Vec<(String, String)> {
    const TYPES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |id, kind, target: &str| {
        format!(r#"<Relationship Id="r{id}" Type="{TYPES}/{kind}" Target="{target}"/>"#)
    };
    let links = |links: String| format!("<Relationships>{links}</Relationships>");
    let listed: String = (0..count)
        .map(|n| format!(r#"<sheet name="S{n}" r:id="r{}"/>"#, n % sheets.len()))
        .collect();
    let targets = (0..sheets.len()).map(|n| link(n, "worksheet", &format!("s{n}.xml")));
    let mut parts = vec![
        ("_rels/.rels".into(), links(link(0, "officeDocument", "xl/workbook.xml"))),
        (
            "xl/workbook.xml".into(),
            format!(r#"<workbook xmlns:r="{TYPES}"><sheets>{listed}</sheets></workbook>"#),
        ),
        ("xl/_rels/workbook.xml.rels".into(), links(targets.collect())),
    ];
    parts.extend(sheets.iter().enumerate().map(|(n, cells)| {
        (
            format!("xl/s{n}.xml"),
            format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>"),
        )
    }));
    parts
}

fn workbook(sheets: &[String]) -> Vec<u8> {
    archive(&parts(sheets, sheets.len()))
}

fn number(place: &str, value: &str) -> String {
    format!(r#"<c r="{place}"><v>{value}</v></c>"#)
}

fn text(place: &str, text: &str) -> String {
    format!(r#"<c r="{place}" t="inlineStr"><is><t>{text}</t></is></c>"#)
}

fn csv(cells: &[String]) -> String {
    let mut csv = String::new();
    Workbook::open(&workbook(&[cells.concat()])[..]).unwrap().read_to_string(&mut csv).unwrap();
    csv
}

#[test]
fn cells_keep_their_places() {
    let cells = [number("C3", "7"), text("A1", "a, \"b\""), number("B3", "5.0")];
    assert_eq!(csv(&cells), "\"a, \"\"b\"\"\",,\n,,\n,5,7\n");
}

#[test]
fn a_grid_keeps_its_blank_last_row_and_column() {
    let expected = format!("1,,,,,,,,\n{}{}", ",,,,,,,,\n".repeat(6), ",,,,,,,9,\n,,,,,,,,\n");
    assert_eq!(csv(&[number("A1", "1"), number("H8", "9")]), expected);
    assert_eq!(csv(&[number("A1", "1"), r#"<c r="B2" s="0"/>"#.into()]), "1,\n,\n");
    assert_eq!(csv(&[number("A1", "1"), r#"<c r="Z99" s="0"/>"#.into()]), "1\n");
}

#[test]
fn a_grid_away_from_the_corner_is_not_shifted_into_its_margin() {
    let sheet = |puzzle: &str| {
        let place =
            |index: usize| format!("{}{}", char::from(b'B' + index as u8 % 9), 2 + index / 9);
        let digits = puzzle.char_indices().filter(|&(_, it)| it != '.');
        workbook(&[digits.map(|(index, it)| number(&place(index), &it.to_string())).collect()])
    };
    assert_eq!(outline(sheet(A)), [A]);
    assert_eq!(outline(sheet(&A[..72])), ["?"]);
}

#[test]
fn numbers_are_as_a_person_sees_them() {
    let values = ["-1", "0.30000000000000004", "123456789012345", &A.replace('.', "0")];
    let cells = (1..).zip(values).map(|(row, value)| number(&format!("A{row}"), value));
    assert_eq!(csv(&Vec::from_iter(cells)), "-1\n0.3\n123456789012345\n5.30070000600195E+80\n");
}

#[test]
fn hidden_sheets_and_sheets_of_notes_are_left_out() {
    let notes = [
        text("A1", "About these puzzles"),
        text("A2", "puzzle"),
        text("B2", "Its cells"),
        text("A3", "Count"),
        number("B3", "1"),
    ];
    let mut parts = parts(&[notes.concat(), text("A1", A), text("A1", B)], 3);
    assert_eq!(read_from(&archive(&parts)[..]), [A, B]);
    parts[1].1 = parts[1].1.replace(r#"name="S2""#, r#"name="S2" state="veryHidden""#);
    assert_eq!(read_from(&archive(&parts)[..]), [A]);
    assert_eq!(outline(workbook(&[text("A1", &A[1..]), text("A1", B)])), ["?", B]);
    assert_eq!(outline(workbook(&[text("A1", "Only words")])), ["?"]);
}

#[test]
fn a_formula_with_no_value_is_no_blank() {
    let formula = |place: &str| format!(r#"<c r="{place}"><f>2+3</f><v></v></c>"#);
    let grid = [formula("A1"), number("B1", "3"), number("E1", "7"), number("I9", "9")];
    let refusal = &read_from(&workbook(&[grid.concat()])[..])[0];
    assert!(
        refusal.contains("column 1 of sheet \"S0\" is a formula with no saved value"),
        "{refusal}"
    );
    let table =
        [text("A1", "puzzle"), text("B1", "sum"), text("A2", A), formula("B2"), formula("A3")];
    let records = read_from(&workbook(&[table.concat()])[..]);
    assert!(records[0] == A && records[1].contains("the formula \"=2+3\""), "{records:?}");
}

#[test]
fn every_sheet_with_content_is_read_on_its_own() {
    let bytes = workbook(&[text("A1", A), String::new(), text("A2", &format!("[\"{B}\"]"))]);
    let (mut reader, mut batch, mut found) = (Reader::new(&bytes[..]), Batch::new(), Vec::new());
    while reader.read_batch(&mut batch, 10).unwrap() {
        let line = batch.records().next().unwrap().location().line();
        found.push(format!("{} {line} {}", reader.sheet().unwrap(), batch.puzzles()[0]));
    }
    assert_eq!(found, [format!("S0 1 {A}"), format!("S2 2 {B}")]);
    assert_eq!(reader.bytes_parsed(), bytes.len() as u64);
}

#[test]
fn what_is_no_sound_workbook_is_refused() {
    let whole = workbook(&[text("A1", A)]);
    let one = |name: &str| archive(&[(name.into(), A.into())]);
    let cases = [
        (whole[..whole.len() / 2].to_vec(), "damaged"),
        (workbook(&[number("A1", "1") + &number("A1", "2")]), "a cell has two values"),
        (workbook(&[number("A99999999999", "1")]), "damaged"),
        (workbook(&[String::new()]), "this workbook is empty"),
        (one("top95.txt"), "this is a zip archive"),
        (one("content.xml"), "this is an OpenDocument file"),
        (one("word/document.xml"), "this is a Word document"),
    ];
    for (bytes, cause) in cases {
        let records = read(bytes);
        assert!(records.len() == 1 && records[0].contains(cause), "{records:?}");
    }
}

#[test]
fn expansion_is_limited_whatever_the_headers_say() {
    let refusal = |bytes: &[u8]| read_sheets(bytes, 1 << 20).err().unwrap().to_string();
    let honest = workbook(&[" ".repeat(2 << 20)]);
    assert!(refusal(&honest).contains("expands past the limit of 1 MiB"));

    let size = parts(&[" ".repeat(2 << 20)], 1).pop().unwrap().1.len() as u32;
    let mut lying = honest.clone();
    for at in memchr::memmem::find_iter(&honest, &size.to_le_bytes()) {
        lying[at..at + 4].copy_from_slice(&100u32.to_le_bytes());
    }
    assert!(lying != honest);
    let cause = refusal(&lying);
    assert!(cause.contains("expands past the limit") || cause.contains("damaged"), "{cause}");

    let mut shared = parts(&[r#"<c t="s"><v>0</v></c>"#.repeat(200)], 1);
    let strings = format!("<sst><si><t>{}</t></si></sst>", "1".repeat(10_000));
    shared.push(("xl/sharedStrings.xml".into(), strings));
    assert!(refusal(&archive(&shared)).contains("expands past the limit of 1 MiB"));
}

#[test]
fn cells_sheets_and_styles_are_limited() {
    let mut styled = parts(&[text("A1", A)], 1);
    styled.push(("xl/styles.xml".into(), " ".repeat(LARGEST_STYLES as usize + 1)));
    let cases = [
        (workbook(&[number("XFD1048576", "1")]), "may span at most 200 million cells"),
        (archive(&parts(&[String::new()], MOST_SHEETS + 1)), "at most 10000 sheets"),
        (archive(&styled), "styles expand past the limit of 8 MiB"),
    ];
    for (bytes, cause) in cases {
        let records = read_from(&bytes[..]);
        assert!(records.len() == 1 && records[0].contains(cause), "{records:?}");
    }
}

#[test]
fn a_sheet_speaks_of_the_others() {
    let read = |sheets: &[(&str, &str)]| {
        let cells = Vec::from_iter(sheets.iter().map(|it| text("A1", it.1)));
        let mut parts = parts(&cells, sheets.len());
        for (number, (name, _)) in sheets.iter().enumerate() {
            parts[1].1 = parts[1].1.replace(&format!("\"S{number}\""), &format!("\"{name}\""));
        }
        read_from(&archive(&parts)[..])
    };
    let is_refused = |found: &[String]| matches!(found, [it] if it.contains("other rules"));
    assert!(is_refused(&read(&[("Killer Sudoku", A)])));
    assert!(is_refused(&read(&[("Puzzle", A), ("Cages", "10 1 2")])));
    assert!(is_refused(&read(&[("Rules", "Both diagonals also hold 1-9."), ("Puzzle", A)])));
    let mixed = read(&[("Sudoku X", A), ("Classic", B)]);
    assert!(is_refused(&mixed[..1]) && mixed[1..] == [B], "{mixed:?}");
    assert_eq!(read(&[("Killer", A), ("Solution", SOLVED)]), [A]);
    assert_eq!(read(&[("Solution", SOLVED)]), [SOLVED]);
}
