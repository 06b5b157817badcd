//! HoDoKu's regression library, by Bernhard Hobiger: a position, and one technique's step in it.

use std::collections::{BTreeSet, HashMap};

use ninefold::logic::{Step, Teacher, Technique};
use ninefold::{Candidate, Position};

use crate::lines;

/// Prints each case that is missed, so `--nocapture` lists them.
pub(crate) fn library_cases() {
    let mut techniques = HashMap::new();
    let tables = ["techniques/names.tsv", "techniques/more-names.tsv"].map(lines);
    for line in tables.iter().flat_map(|table| &table[1..]) {
        let (name, codes) = line.split_once('\t').unwrap();
        techniques.extend(
            codes.split(' ').map(|code| (code.to_owned(), name.parse::<Technique>().unwrap())),
        );
    }
    let (mut total, mut missed) = (0, 0);
    for (number, line) in (1..).zip(lines("techniques/cases.txt")) {
        let fields: Vec<_> = line.split(':').collect();
        let Some(&technique) = techniques.get(fields[1].split('-').next().unwrap()) else {
            continue;
        };
        let lesson =
            Teacher::new().technique(technique).all_hints(&line.parse::<Position>().unwrap());
        let is_expected = |step: &Step| {
            same(step.eliminations(), fields[5]) && same(step.placements(), fields[6])
        };
        let passes = match fields[1].ends_with("-x") {
            true => lesson.steps().is_empty(),
            false => lesson.steps().iter().any(is_expected),
        };
        total += 1;
        if !passes {
            missed += 1;
            println!("missed line {number}: {technique} {}", fields[1]);
        }
    }
    assert!(total == 555 && missed == 0, "missed {missed} of {total}");
}

/// `expected` has a word for each candidate: its digit, row and column.
fn same(found: &[Candidate], expected: &str) -> bool {
    let word = |candidate: &Candidate| {
        format!(
            "{}{}{}",
            candidate.digit(),
            candidate.cell().row() + 1,
            candidate.cell().column() + 1
        )
    };
    BTreeSet::from_iter(found.iter().map(word))
        == expected.split_whitespace().map(String::from).collect()
}
