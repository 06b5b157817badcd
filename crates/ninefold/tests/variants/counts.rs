//! The engine, the step-by-step methods and `verify`, against the naive meaning of each kind of rule.

use ninefold::logic::Logic;
use ninefold::search::{Method, Search};
use ninefold::{Grid, Rule, RuleKind, Shape, Solver, Status};
use rand::prelude::*;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::naive::{self, Digits};

const LAYOUTS: [RuleKind; 3] = [RuleKind::Jigsaw, RuleKind::Boxes, RuleKind::NoBoxes];

fn grid(side: i32, values: &[i32]) -> Grid {
    let values = Vec::from_iter(values.iter().map(|&value| value as u8));
    Grid::from_values(Shape::with_side(side as u8).unwrap(), &values).unwrap()
}

fn boxes(side: i32) -> Vec<i32> {
    naive::cells(side).into_iter().map(|cell| naive::box_of(cell, side)).collect()
}

/// Returns the number of solutions. The `candidates` are the fillings that the units allow.
fn compare(puzzle: &Grid, candidates: &[Digits], holds: impl Fn(&Digits) -> bool) -> usize {
    let name = format!("{puzzle} {:?}", Vec::from_iter(puzzle.rules().iter().map(Rule::to_string)));
    let mut expected = Vec::new();
    for (index, digits) in candidates.iter().enumerate() {
        let values = Vec::from_iter(digits.values.iter().map(|&value| value as u8));
        if index < 50 {
            let answer = Grid::from_values(puzzle.shape(), &values).unwrap();
            assert_eq!(puzzle.verify(&answer).is_ok(), holds(digits), "{name}: {answer}");
        }
        expected.extend(holds(digits).then_some(values));
    }
    let mut found = Vec::from_iter(ninefold::solutions(puzzle).map(|it| it.values().to_vec()));
    found.sort();
    assert_eq!(found, expected, "{name}");
    assert_eq!(Solver::new().count(puzzle, u64::MAX).get(), expected.len() as u64, "{name}");
    for method in [Method::Backtrack, Method::Tree, Method::Guided] {
        let (outcome, _) = Search::new(method).logic(Logic::All).solve(puzzle);
        match outcome.solution() {
            Some(solution) => {
                assert!(expected.iter().any(|it| it == solution.values()), "{name}: {method}")
            }
            None => assert!(
                expected.is_empty() && outcome.status() != Status::Unknown,
                "{name}: {method}"
            ),
        }
    }
    expected.len()
}

/// A few givens, and all their fillings.
pub(crate) fn start(side: i32, random: &mut impl Rng) -> (Grid, Vec<Digits>) {
    let mut digits = Vec::from_iter(1..=side);
    digits.shuffle(random);
    let pattern = |(row, column)| digits[((row * side / 2 + row / 2 + column) % side) as usize];
    let mut values = Vec::from_iter(naive::cells(side).into_iter().map(pattern));
    let blanks = if side == 4 { 15 } else { 29 };
    (0..values.len()).sample(random, blanks).into_iter().for_each(|at| values[at] = 0);
    let mut fillings = Vec::new();
    naive::fillings(side, &mut values, &[boxes(side)], &mut fillings);
    (grid(side, &values), fillings)
}

fn trial(
    kinds: &[RuleKind],
    (puzzle, fillings): &(Grid, Vec<Digits>),
    random: &mut impl Rng,
) -> usize {
    let sample = fillings.choose(random).unwrap();
    let rules = Vec::from_iter(kinds.iter().map(|kind| naive::rule(kind.name(), sample, random)));
    let parsed = rules.iter().flat_map(|rule| Rule::parse_list(&rule.text).unwrap());
    compare(&puzzle.with_rules(parsed).unwrap(), fillings, |digits| {
        rules.iter().all(|rule| (rule.holds)(digits))
    })
}

pub(crate) fn kinds() -> impl Iterator<Item = RuleKind> {
    RuleKind::ALL.iter().copied().filter(|kind| !LAYOUTS.contains(kind))
}

#[test]
fn each_kind_has_the_solutions_that_it_means() {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let starts = [4, 4, 6, 6, 6].map(|side| start(side, random));
    let mut never_met = Vec::new();
    for kind in kinds() {
        let fitting =
            starts.iter().filter(|it| kind != RuleKind::Entropic || it.0.shape().side() == 6);
        let counts = fitting.cycle().take(15).map(|start| trial(&[kind], start, random));
        never_met.extend((counts.sum::<usize>() == 0).then_some(kind));
    }
    assert!(never_met.iter().all(|kind| kind.is_whole_grid()), "{never_met:?}");
}

#[test]
fn rules_of_the_whole_grid_have_solutions_on_an_empty_one() {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(2);
    for kind in kinds().filter(|kind| kind.is_whole_grid()) {
        let dummy = Digits { side: 6, values: vec![1; 36] };
        let rule = naive::rule(kind.name(), &dummy, random);
        let puzzle = grid(6, &[0; 36]).with_rules(Rule::parse_list(&rule.text).unwrap()).unwrap();
        let Some(solution) = ninefold::solve(&puzzle).into_solution() else { continue };
        let mut values = Vec::from_iter(solution.values().iter().map(|&value| i32::from(value)));
        (0..36).sample(random, 28).into_iter().for_each(|at| values[at] = 0);
        let mut fillings = Vec::new();
        naive::fillings(6, &mut values, &[boxes(6)], &mut fillings);
        assert!(
            compare(
                &grid(6, &values).with_rules(puzzle.rules().to_vec()).unwrap(),
                &fillings,
                rule.holds
            ) > 0
        );
    }
}

#[test]
fn mixes_have_the_solutions_that_they_mean() {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(3);
    let starts = [6, 6, 6].map(|side| start(side, random));
    // Two of one kind, or a negative beside its dots, would mean more than each alone.
    let kinds = Vec::from_iter(kinds().filter(|kind| !kind.name().ends_with("negative")));
    let sums = [RuleKind::Cage, RuleKind::Sum, RuleKind::LittleKiller, RuleKind::Sandwich];
    let counts = starts.iter().cycle().take(150).map(|start| {
        let mut mix = Vec::from_iter(kinds.sample(random, 2).copied());
        mix.extend((0..random.random_range(0..6)).map(|_| sums.choose(random).unwrap()));
        trial(&mix, start, random)
    });
    assert!(counts.filter(|&count| count > 0).count() > 15);
}

#[test]
fn jigsaws_and_latin_squares_have_the_solutions_that_they_mean() {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(4);
    let mut total = 0;
    for (side, has_boxes) in [(4, false), (4, true), (5, false), (7, false)].repeat(6) {
        let (cells, size) = (naive::cells(side), side as usize);
        let square =
            Vec::from_iter(cells.iter().map(|(row, column)| {
                (row * side / 2 + row / 2 * (1 - side % 2) + column) % side + 1
            }));
        let square = if side == 4 {
            square
        } else {
            cells.iter().map(|(row, column)| (row + column) % side + 1).collect()
        };
        // Two cells with one digit can trade regions.
        let mut regions = Vec::from_iter(cells.iter().map(|cell| cell.0));
        for _ in 0..size * size {
            let [a, b] = [(); 2].map(|()| random.random_range(0..size * size));
            if square[a] == square[b] {
                regions.swap(a, b);
            }
        }
        let mut values = square;
        (0..size * size)
            .sample(random, (size * size - 2).min(30))
            .into_iter()
            .for_each(|at| values[at] = 0);
        let labels = String::from_iter(regions.iter().map(i32::to_string));
        let jigsaw = format!("jigsaw {labels}{}", if has_boxes { "; boxes" } else { "" });
        let maps = if has_boxes { vec![regions, boxes(side)] } else { vec![regions] };
        for (rules, maps) in [(&*jigsaw, &maps[..]), ("no-boxes", &[])] {
            let givens = String::from_iter(values.iter().map(i32::to_string));
            let rules = Vec::from_iter(rules.split("; "));
            let puzzle: Grid =
                format!(r#"{{"puzzle":"{givens}","rules":{rules:?}}}"#).parse().unwrap();
            let mut fillings = Vec::new();
            naive::fillings(side, &mut values, maps, &mut fillings);
            total += compare(&puzzle, &fillings, |_| true);
        }
    }
    assert!(total > 1000);
}
