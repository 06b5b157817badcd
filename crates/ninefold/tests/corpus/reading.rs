use std::fs::{self, File};

use ninefold::format::{Batch, Reader};
use ninefold::logic::Teacher;
use ninefold::{Grid, Position};

use crate::{lines, path};

fn records(name: &str) -> Vec<Result<Grid, String>> {
    let (mut reader, mut batch) = (Reader::new(File::open(path(name)).unwrap()), Batch::new());
    let mut records = Vec::new();
    while reader.read_batch(&mut batch, 100).unwrap_or_else(|error| panic!("{name}: {error}")) {
        records.extend(batch.records().map(|it| it.puzzle().cloned().map_err(ToString::to_string)));
    }
    records
}

pub(crate) fn every_format() {
    for line in &lines("formats/EXPECTED.tsv")[1..] {
        let [file, count, first, ..] = Vec::from_iter(line.split('\t'))[..] else {
            panic!("{line}")
        };
        let records = records(&format!("formats/{file}"));
        // A damaged file has no count, and pencil marks have no plain line.
        if count != "-" {
            assert_eq!(records.iter().find_map(|it| it.as_ref().err()), None, "{file}");
            assert_eq!(records.len().to_string(), count, "{file}");
        }
        let puzzle = records[0].as_ref().unwrap_or_else(|error| panic!("{file}: {error}"));
        if first == "-" {
            assert!(ninefold::solve(puzzle).solution().is_some(), "{file}");
        } else {
            assert_eq!(puzzle.to_string(), first, "{file}");
        }
    }
}

/// Each record, and then the failure, if any.
fn outcomes(input: &[u8]) -> Vec<Result<Position, String>> {
    let (mut reader, mut batch, mut found) = (Reader::new(input), Batch::new(), Vec::new());
    loop {
        match reader.read_batch(&mut batch, 100) {
            Ok(true) => {
                found.extend(batch.records().map(|it| it.position().map_err(ToString::to_string)))
            }
            Ok(false) => return found,
            Err(error) => found.push(Err(error.to_string())),
        }
    }
}

pub(crate) fn nothing_is_misread() {
    for line in &lines("misread/EXPECTED.tsv")[1..] {
        let [file, expected, puzzle, ..] = Vec::from_iter(line.split('\t'))[..] else {
            panic!("{line}")
        };
        match (expected, &outcomes(&fs::read(path(&format!("misread/{file}"))).unwrap())[..]) {
            ("read" | "either", [Ok(position)]) => {
                assert_eq!(position.puzzle().to_string(), puzzle, "{file}");
                let mistakes = Teacher::new().hint(position).mistakes().len();
                assert_eq!(mistakes, 0, "{file}");
            }
            ("variant", [Ok(position)]) => assert!(position.puzzle().is_variant(), "{file}"),
            ("variant", [Err(error)]) => {
                assert!(
                    error.contains("other rules (") || error.contains("killer cages"),
                    "{file}: {error}"
                )
            }
            ("either", [Err(error)]) => {
                assert!(error.contains("not read") || error.contains("formula"), "{file}: {error}")
            }
            (_, found) => panic!("{file}: {found:?}"),
        }
    }
}

pub(crate) fn every_size() {
    for file in fs::read_dir(path("sizes")).unwrap() {
        let name = format!("sizes/{}", file.unwrap().file_name().display());
        let numbers = records(&name).into_iter().map(|record| {
            let grid = record.unwrap_or_else(|error| panic!("{name}: {error}"));
            let number = |cell| grid.get(cell).map_or(0, |digit| digit.get()).to_string();
            Vec::from_iter(grid.shape().cells().map(number)).join(" ")
        });
        assert_eq!(Vec::from_iter(numbers), lines(&name), "{name}");
    }
}

pub(crate) fn logged_moves_are_right() {
    let text = lines("formats/simple_with_moves.ss").join("\n");
    let position: ninefold::Position = text.parse().unwrap();
    let solution = ninefold::solve(position.puzzle()).into_solution().unwrap();
    let filled = |grid: &Grid| grid.shape().cells().filter_map(|cell| grid.get(cell)).count();
    assert_eq!(filled(position.grid()) - filled(position.puzzle()), text.matches('I').count());
    for cell in solution.shape().cells() {
        let mut digits = position.marks(cell).chain(position.grid().get(cell));
        assert!(digits.any(|digit| Some(digit) == solution.get(cell)), "{cell}");
    }
}
