//! Puzzles in random mixes of the ways in which people save and type them.

mod form;
mod pastes;
mod saving;

use ninefold::format::{Batch, Reader};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};

use form::{Form, Rows};
use saving::Saving;

const SOLVED: [&str; 5] = [
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179",
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452",
    "123456789456789123789123456234567891567891234891234567345678912678912345912345678",
    "123456456123231564564231312645645312",
    "1234341221434321",
];

/// Three of one size. Some have a row or a column that runs from 1 up, as labels do.
fn puzzles() -> impl Strategy<Value = [String; 3]> {
    prop::sample::select(&SOLVED).prop_flat_map(|solved| [(); 3].map(|()| puzzle(solved)))
}

fn puzzle(solved: &'static str) -> impl Strategy<Value = String> {
    let side = solved.len().isqrt();
    let givens = prop::collection::vec(prop::bool::weighted(0.45), solved.len());
    let digits = Just(Vec::from_iter((b'1'..).take(side))).prop_shuffle();
    (givens, digits, 0..12).prop_map(move |(mut givens, mut digits, kind)| {
        for place in (0..side).filter(|_| kind < 3) {
            let cell = if kind == 1 { place * side } else { place };
            digits[usize::from(solved.as_bytes()[cell] - b'1')] = b'1' + place as u8;
            givens[cell] |= kind < 2 || place < 4;
        }
        let cell = |(digit, is_given): (u8, bool)| match is_given {
            true => char::from(digits[usize::from(digit - b'1')]),
            false => '.',
        };
        solved.bytes().zip(givens).map(cell).collect()
    })
}

fn rows(puzzle: &str) -> Rows {
    Vec::from_iter(puzzle.chars()).chunks(puzzle.len().isqrt()).map(Vec::from).collect()
}

/// Each record's plain line or its message, and then the failure, if any.
fn read(input: &[u8]) -> Vec<Result<String, String>> {
    let (mut reader, mut batch, mut records) = (Reader::new(input), Batch::new(), Vec::new());
    loop {
        match reader.read_batch(&mut batch, 100) {
            Ok(true) => records.extend(batch.records().map(|record| {
                record.puzzle().map(ToString::to_string).map_err(ToString::to_string)
            })),
            Ok(false) => return records,
            Err(error) => records.push(Err(error.to_string())),
        }
    }
}

/// As many as `PROPTEST_CASES` says, if that is more.
fn cases<T: std::fmt::Debug>(strategy: impl Strategy<Value = T>) -> Vec<T> {
    let config = ProptestConfig { rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() };
    let (count, mut runner) = (config.cases.max(600), TestRunner::new(config));
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

/// No case may be wrong, and only one in a hundred may be refused.
#[derive(Default)]
struct Outcomes {
    count: usize,
    wrong: Vec<String>,
    refused: Vec<String>,
}

impl Outcomes {
    fn note(&mut self, text: &str, found: &[Result<String, String>], is_safe: bool, is_best: bool) {
        self.count += 1;
        let case = || format!("{text}{found:#?}\n=====\n");
        self.wrong.extend((!is_safe).then(case));
        self.refused.extend((is_safe && !is_best).then(case));
    }

    fn check(self) {
        let Self { count, wrong, refused } = self;
        print!("{}{} of {count} refused\n#####\n", refused.concat(), refused.len());
        assert!(wrong.is_empty(), "{}{} of {count} wrong", wrong.concat(), wrong.len());
        assert!(refused.len() * 100 <= count);
    }
}

#[test]
fn a_layout_gives_the_same_puzzles_or_a_message() {
    let mut tally = Outcomes::default();
    for (form, saving, puzzles, count) in cases((Form::any(), Saving::any(), puzzles(), 1..=3usize))
    {
        let puzzles = &puzzles[..count];
        let text = form.write(&Vec::from_iter(puzzles.iter().map(|it| rows(it))));
        let found = read(&saving.save(&text));
        let is_best = found.iter().map(Result::as_ref).eq(puzzles.iter().map(Ok));
        let is_told = found.iter().any(Result::is_err);
        let is_safe = is_best || is_told && found.iter().flatten().all(|it| puzzles.contains(it));
        tally.note(&format!("{saving:?}\n{text}"), &found, is_safe, is_best);
    }
    tally.check();
}

#[test]
fn a_cell_too_few_or_too_many_spoils_only_its_record() {
    let slip = (0..2usize, any::<prop::sample::Index>(), prop::sample::select(&["", "", ".", "3"]));
    let mut tally = Outcomes::default();
    for (form, saving, puzzles, (damaged, place, extra)) in
        cases((Form::any(), Saving::any(), puzzles(), slip))
    {
        let mut records = puzzles.each_ref().map(|it| rows(it));
        let side = records[0].len();
        let (row, column) = (place.index(side * side) / side, place.index(side * side) % side);
        // What is left of so short a blank row is nothing that could be told from padding.
        if records[damaged][row] == ['.'; 4] {
            continue;
        }
        match extra.chars().next() {
            Some(cell) => records[damaged][row].insert(column, cell),
            None => drop(records[damaged][row].remove(column)),
        }
        let text = form.write(&records);
        let found = read(&saving.save(&text));
        let is_told = found.iter().any(Result::is_err);
        let is_intact = found.iter().flatten().eq(&puzzles);
        let is_safe = is_intact || is_told && found.iter().flatten().all(|it| puzzles.contains(it));
        let expected = (0..3).map(|index| (index != damaged).then_some(&puzzles[index]));
        let is_best = is_intact || found.iter().map(|it| it.as_ref().ok()).eq(expected);
        tally.note(&format!("{saving:?}\n{text}"), &found, is_safe, is_best);
    }
    tally.check();
}
