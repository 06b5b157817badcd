//! Whatever a target does not report as lost must read back as it was.

use proptest::prelude::*;
use proptest::test_runner::{TestError, TestRunner};

use super::games::{self, Game};
use crate::format::write::{Item, Loss, Losses, Target};
use crate::format::{Alphabet, Batch, Options, Reader};
use crate::puzzle::samples::{WIKIPEDIA, grid, seeded};
use crate::{Cell, Digit, Grid, Position, Solver};

type Checked<T = ()> = Result<T, TestCaseError>;

fn read(text: &str, options: Options) -> Checked<Vec<Game>> {
    let fail = |error: &dyn std::fmt::Display| TestCaseError::fail(format!("{error}\n{text}"));
    let (mut reader, mut batch) = (Reader::with_options(text.as_bytes(), options), Batch::new());
    let mut games = Vec::new();
    while reader.read_batch(&mut batch, 100).map_err(|error| fail(&error))? {
        for record in batch.records() {
            let position = record.position().map_err(|error| fail(error))?;
            prop_assert_eq!(record.puzzle().ok(), Some(position.puzzle()));
            games.push(Game { position, name: record.name().map(String::from) });
        }
    }
    Ok(games)
}

/// What each cell may still hold.
fn choices(position: &Position) -> Vec<Vec<Digit>> {
    let of = |cell| position.grid().get(cell).into_iter().chain(position.marks(cell)).collect();
    position.shape().cells().map(of).collect()
}

fn entries(position: &Position) -> Vec<(Cell, Option<Digit>)> {
    let cells = position.shape().cells().map(|cell| (cell, position.grid().get(cell)));
    cells.filter(|&(cell, digit)| position.puzzle().get(cell) != digit).collect()
}

/// The solutions in order, if they are few.
fn solutions(puzzle: &Grid) -> Option<Vec<String>> {
    let mut all = Vec::from_iter(crate::solutions(puzzle).take(50).map(|it| it.to_string()));
    all.sort();
    (all.len() < 50).then_some(all)
}

fn compare(target: Target, sent: &Game, back: &Game, losses: Losses) -> Checked {
    let kept = |kinds: &[Loss]| !kinds.iter().any(|&loss| losses.contains(loss));
    let (puzzle, puzzle_back) = (sent.position.puzzle(), back.position.puzzle());
    prop_assert_eq!(puzzle.shape(), puzzle_back.shape());
    prop_assert_eq!(puzzle.givens() == puzzle_back.givens(), kept(&[Loss::Blanks]), "{:?}", back);
    if kept(&[Loss::Candidates]) && puzzle != puzzle_back && puzzle.shape().side() <= 9 {
        prop_assert_eq!(solutions(puzzle), solutions(puzzle_back));
    }
    if kept(&[Loss::Entries]) {
        prop_assert_eq!(entries(&sent.position), entries(&back.position));
    }
    // Pencil marks have no way to show a cell with none.
    let has_choices = choices(&sent.position).iter().all(|digits| !digits.is_empty());
    if kept(&[Loss::Candidates, Loss::Blanks, Loss::Entries, Loss::Marks])
        && (has_choices || target != Target::PencilMarks)
    {
        prop_assert_eq!(choices(&sent.position), choices(&back.position));
    }
    if kept(&[Loss::Name, Loss::Spelling]) {
        prop_assert_eq!(&sent.name, &back.name);
    }
    Ok(())
}

fn round_trip(target: Target, games: &[Game]) -> Checked {
    let (text, losses) = target.document(games.iter().map(Game::item));
    let lost = |game: &Game| target.write(game.item(), &mut Vec::new());
    if losses.contains(Loss::Size) {
        prop_assert_eq!(text, [target.header(), target.footer()].concat());
        return Ok(());
    }
    let told = losses.contains(Loss::Boxes).then(|| games[0].position.shape());
    let back = read(&text, told.into_iter().fold(Options::new(), Options::shape))?;
    prop_assert_eq!(back.len(), games.len(), "{}", text);
    games.iter().zip(&back).try_for_each(|(sent, back)| {
        let checked = compare(target, sent, back, lost(sent));
        checked.map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))
    })
}

fn at_every_size(target: Target) {
    for (sides, cases) in [(&[9][..], 150), (&[4, 6, 8], 100), (&[12, 16, 25], 40), (&[36, 64], 6)]
    {
        let games =
            games::shape(sides).prop_flat_map(|it| prop::collection::vec(games::game(it), 1..4));
        let mut runner = TestRunner::new(ProptestConfig { max_shrink_iters: 50, ..seeded(cases) });
        // The text in the reason says more than the positions would.
        if let Err(TestError::Fail(reason, _) | TestError::Abort(reason)) =
            runner.run(&games, |games| round_trip(target, &games))
        {
            panic!("{reason}");
        }
    }
}

macro_rules! round_trips {
    ($($test:ident: $target:ident,)+) => {$(
        #[test]
        fn $test() {
            at_every_size(Target::$target);
        }
    )+};
}

round_trips! {
    line: Line,
    framed_grid: Grid,
    sdk: Sdk,
    csv: Csv,
    json: Json,
    pencil_marks: PencilMarks,
    leetcode: LeetCode,
    opensudoku: OpenSudoku,
}

#[test]
fn no_name_reads_back_as_a_puzzle() {
    let position = Position::new(&grid(&WIKIPEDIA.replace('5', ".")));
    for name in games::awkward_names() {
        let game = Game { position: position.clone(), name: Some(name) };
        for &target in Target::ALL {
            round_trip(target, &[game.clone(), game.clone()]).unwrap_or_else(|it| panic!("{it}"));
        }
    }
}

#[test]
fn a_framed_grid_reads_back_in_any_symbols() {
    use Alphabet::{FromZero, LowerCase, Numbers, UpperCase};
    let empty = Grid::empty(crate::Shape::with_side(16).unwrap());
    let mut puzzle = Solver::new().first_only(true).solve(&empty).into_solution().unwrap();
    empty.shape().cells().step_by(3).for_each(|cell| puzzle.set(cell, None));
    for alphabet in [FromZero, LowerCase, UpperCase, Numbers] {
        let (text, _) = Target::Grid.document([Item::new(&puzzle).alphabet(alphabet)]);
        assert_eq!(text.parse::<Grid>().as_ref(), Ok(&puzzle), "{text}");
    }
}
