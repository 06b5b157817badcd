//! Explanations, hints and grades under any rules.

use ninefold::logic::{Difficulty, Mistake, Step, Teacher, Technique};
use ninefold::{Candidate, Cell, Digit, Grid, Position, Rule, RuleKind, Status};
use rand::prelude::*;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{BLANK, KILLER, counts, naive, puzzle};

/// Follows the explanation to the end, and holds each step against the solution.
pub(crate) fn explained(puzzle: &Grid) -> Vec<Step> {
    let name = format!("{puzzle} {:?}", Vec::from_iter(puzzle.rules().iter().map(Rule::to_string)));
    let solution = ninefold::solve(puzzle).into_solution().unwrap();
    let is_true = |it: &Candidate| solution.get(it.cell()) == Some(it.digit());
    let mut position = Position::new(puzzle);
    let steps = Teacher::new().explain(&position).steps().to_vec();
    for (index, step) in steps.iter().enumerate() {
        let is_there = |it: &Candidate| position.marks(it.cell()).any(|digit| digit == it.digit());
        let picture = step.picture();
        assert!(step.placements().iter().all(|it| is_true(it) && is_there(it)), "{name}: {step}");
        assert!(
            step.eliminations().iter().all(|it| !is_true(it) && is_there(it)),
            "{name}: {step}"
        );
        assert!(step.needs().iter().all(|&need| need < index), "{name}: {step}");
        let drawn = picture.units().len() + picture.cells().len() + picture.candidates().len();
        assert!(drawn > 0 && step.to_string().ends_with('.'), "{name}: {step}");
        position.apply(step);
    }
    assert_eq!(position.grid().values(), solution.values(), "{name}");
    steps
}

/// A 6×6 with such clues, and no given that could go. `None` if its rules allow no solution.
fn minimal(kinds: &[RuleKind], random: &mut impl Rng) -> Option<Grid> {
    let (start, fillings) = counts::start(6, random);
    let sample = fillings.choose(random).unwrap();
    let mut puzzle = Grid::empty(start.shape());
    for kind in kinds {
        let text = naive::rule(kind.name(), sample, random).text;
        let more = puzzle.with_rules(Rule::parse_list(&text).unwrap()).unwrap();
        puzzle = if ninefold::solve(&more).solution().is_some() { more } else { puzzle };
    }
    let solution = ninefold::solve(&puzzle).into_solution().filter(|_| puzzle.is_variant())?;
    let mut cells = Vec::from_iter(puzzle.shape().cells());
    cells.iter().for_each(|&cell| puzzle.set(cell, solution.get(cell)));
    cells.shuffle(random);
    for cell in cells {
        puzzle.set(cell, None);
        if ninefold::solve(&puzzle).status() != Status::Unique {
            puzzle.set(cell, solution.get(cell));
        }
    }
    Some(puzzle)
}

#[test]
fn every_kind_of_rule_is_explained_to_the_end() {
    let (random, mut used) = (&mut Xoshiro256PlusPlus::seed_from_u64(1), Vec::new());
    for kind in counts::kinds() {
        let count = if kind.is_whole_grid() { 1 } else { 6 };
        for puzzle in (0..4).filter_map(|_| minimal(&vec![kind; count], random)) {
            used.extend(explained(&puzzle).iter().map(Step::technique));
        }
    }
    use Technique::*;
    let own = [LastInSum, CellRule, Thermo, PairRule, Quadruple, CageCombination, Renban];
    for technique in own.into_iter().chain([BetweenLine, SumCombination, Sandwich, CommonPeer]) {
        assert!(used.contains(&technique), "{technique}");
    }
}

#[test]
fn mixes_are_explained_to_the_end() {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(2);
    let kinds = Vec::from_iter(counts::kinds());
    for _ in 0..60 {
        let mix = Vec::from_iter(kinds.sample(random, 6).copied());
        assert!(minimal(&mix, random).is_none_or(|puzzle| !explained(&puzzle).is_empty()));
    }
}

#[test]
fn steps_are_in_a_players_words() {
    let position = Position::new(&KILLER.parse().unwrap());
    let lesson = Teacher::new().technique(Technique::CageCombination).all_hints(&position);
    let texts = Vec::from_iter(lesson.steps().iter().map(Step::to_string));
    assert!(texts.iter().any(|it| it.contains("A 10 in two cells is 4 and 6")), "{texts:?}");
}

#[test]
fn a_hint_ends_with_the_next_digit() {
    let lesson = Teacher::new().hint(&Position::new(&KILLER.parse().unwrap()));
    let placed = Vec::from_iter(lesson.steps().iter().map(|step| step.placements().len()));
    assert_eq!(placed, [0, 0, 0, 1]);
}

#[test]
fn an_entry_that_breaks_a_rule_is_a_mistake() {
    let mut position = Position::new(&KILLER.parse().unwrap());
    let cell = Cell::new(0, 4);
    position.enter(Candidate::new(cell, Digit::new(1).unwrap())).unwrap();
    let lesson = Teacher::new().hint(&position);
    assert_eq!(Vec::from_iter(lesson.mistakes().iter().map(Mistake::cell)), [cell]);
}

#[test]
fn a_variant_has_a_difficulty_and_no_rating() {
    let grade = Teacher::new().grade(&KILLER.parse().unwrap()).unwrap();
    assert_eq!(
        (grade.difficulty(), grade.technique(), grade.rating()),
        (Difficulty::Medium, Some(Technique::InniesOuties), None)
    );
    assert_eq!(Teacher::new().grade(&puzzle(BLANK, &["diagonal"])).err(), Some(Status::Multiple));
}
