//! Holds what is made to the naive solver, the rater and the teacher.

mod golden;
mod refusals;

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::select;

use super::rng::SeededRng;
use super::{ErrorKind, Generated, Generator, fill};
use crate::logic::practice::{is_taught, lowest_rating};
use crate::logic::{Difficulty, Teacher, Technique};
use crate::puzzle::samples::seeded;
use crate::{Grid, Interrupt, Position, Shape, Status, Symmetry, solve::naive};

fn make(generator: &Generator, count: u64) -> Vec<Generated> {
    generator.generate_batch(0..count).collect::<Result<_, _>>().unwrap()
}

fn sized(seed: u64, side: u8) -> Generator {
    Generator::new(seed).shape(Shape::with_side(side).unwrap())
}

fn shapes(largest_side: u8) -> Vec<Shape> {
    let boxes = (2..=12).flat_map(|height| (2..=12).map(move |width| Shape::new(height, width)));
    boxes.flatten().filter(|shape| shape.side() <= largest_side).collect()
}

/// The techniques of explanations, short of the few that are slow to look for.
fn techniques() -> impl Iterator<Item = Technique> {
    let all = Technique::ALL.iter().copied();
    all.filter(|&it| is_taught(it) && it.rank() <= Technique::AlsXyWing.rank())
}

/// The puzzle without each of its orbits in turn.
fn thinned(made: &Grid, symmetry: Symmetry) -> impl Iterator<Item = Grid> {
    made.clues().map(move |clue| {
        let mut grid = made.clone();
        symmetry.orbit(grid.shape(), clue.cell).for_each(|cell| grid.set(cell, None));
        grid
    })
}

#[track_caller]
fn assert_proper(made: &Generated) {
    let outcome = crate::solve(made.puzzle());
    assert_eq!((outcome.status(), outcome.solution()), (Status::Unique, Some(made.solution())));
}

fn techniques_of(made: &Generated) -> Vec<Technique> {
    let lesson = Teacher::new().explain(&Position::new(made.puzzle()));
    lesson.steps().iter().map(|step| step.technique()).collect()
}

#[test]
fn the_naive_solver_finds_each_symmetry_unique_and_minimal() {
    for &symmetry in Symmetry::ALL {
        let plain = Generator::new(1).symmetry(symmetry);
        let climbed = plain.clone().rating(4.2..=4.4).generate(0).unwrap();
        for made in make(&plain, 20).iter().step_by(7).chain([&climbed]) {
            let solutions = |grid: &Grid| naive::solutions(&grid.to_string(), 2);
            assert!(symmetry.holds_for(made.puzzle()));
            assert_eq!(solutions(made.puzzle()), [made.solution().to_string()]);
            assert!(thinned(made.puzzle(), symmetry).all(|grid| solutions(&grid).len() == 2));
        }
    }
}

#[test]
fn seeds_and_requests_share_no_solution() {
    let easy = Generator::new(0).difficulty(Difficulty::Easy);
    let generators = (0..4).map(Generator::new).chain([easy]);
    let puzzles = generators.flat_map(|generator| make(&generator, 1000));
    assert_eq!(HashSet::<Grid>::from_iter(puzzles.map(|it| it.solution)).len(), 5000);
}

#[test]
fn every_small_solution_comes_out() {
    let shape = Shape::with_side(4).unwrap();
    let grids = (0..10_000).map(|index| fill::solution(shape, &mut SeededRng::new(0, index)));
    assert_eq!(HashSet::<Grid>::from_iter(grids).len(), 288);
}

#[test]
fn the_rater_confirms_each_band() {
    for &difficulty in Difficulty::ALL {
        for made in make(&Generator::new(2).difficulty(difficulty), 10) {
            let rating = Teacher::new().rate(made.puzzle()).unwrap();
            assert_eq!((rating.difficulty(), Some(rating)), (difficulty, made.rating()));
        }
    }
    for (band, clues) in [(1.0..=1.0, 70), (2.3..=2.3, 36), (4.0..=4.4, 30), (7.1..=7.3, 33)] {
        for made in make(&Generator::new(2).rating(band.clone()).clues(clues..=clues), 3) {
            assert!(band.contains(&Teacher::new().rate(made.puzzle()).unwrap().value()));
            assert_eq!(made.clue_count(), clues);
        }
    }
}

#[test]
fn the_explanation_uses_each_technique() {
    for technique in techniques().filter(|&it| it != Technique::TurbotFish) {
        let made = Generator::new(3).technique(technique).generate(0).unwrap();
        assert!(techniques_of(&made).contains(&technique), "{technique}");
        let rating = Teacher::new().rate(made.puzzle()).unwrap();
        assert!(rating.tenths >= lowest_rating(technique), "{technique}");
    }
}

#[test]
fn a_technique_is_the_hardest_unless_the_rating_needs_more() {
    let x_wing = Generator::new(3).technique(Technique::XWing);
    for made in make(&x_wing, 5) {
        assert_eq!(techniques_of(&made).into_iter().max_by_key(|&it| it.rank()), x_wing.technique);
    }
    let made = x_wing.difficulty(Difficulty::Expert).generate(0).unwrap();
    assert!(techniques_of(&made).contains(&Technique::XWing));
    assert_eq!(Teacher::new().rate(made.puzzle()).unwrap().difficulty(), Difficulty::Expert);
}

#[test]
fn a_turbot_fish_is_there_when_nothing_simpler_is() {
    let made = Generator::new(3).technique(Technique::TurbotFish).generate(0).unwrap();
    let (mut position, mut is_found) = (Position::new(made.puzzle()), false);
    for step in Teacher::new().explain(&position).steps() {
        let hint = Teacher::new().technique(Technique::TurbotFish).hint(&position);
        is_found |= step.technique() == Technique::EmptyRectangle && !hint.steps().is_empty();
        position.apply(step);
    }
    assert!(is_found);
}

#[test]
fn other_sizes_have_their_techniques() {
    for (side, technique) in [(6, Technique::Pointing), (12, Technique::NakedPair)] {
        let made = sized(4, side).technique(technique).generate(0).unwrap();
        assert_proper(&made);
        assert_eq!(techniques_of(&made).into_iter().max_by_key(|&it| it.rank()), Some(technique));
    }
}

#[test]
fn clue_counts_cover_their_range() {
    let counts = |generator: Generator| {
        let puzzles = make(&generator, 60);
        puzzles.iter().for_each(assert_proper);
        let mut counts = Vec::from_iter(puzzles.iter().map(Generated::clue_count));
        counts.sort();
        counts.dedup();
        counts
    };
    assert_eq!(counts(Generator::new(5).clues(28..=32)), [28, 29, 30, 31, 32]);
    assert_eq!(counts(Generator::new(5).clues(22..=22)), [22]);
    assert_eq!(counts(Generator::new(5).clues(80..=99)), [80]);
    assert_eq!(counts(Generator::new(5).clues(31..=31).symmetry(Symmetry::Rotate180)), [31]);
    assert_eq!(counts(Generator::new(5).clues(30..=35).symmetry(Symmetry::Rotate90)), [32, 33]);
}

#[test]
fn the_largest_shapes_end_with_one_solution() {
    for (height, width) in [(4, 4), (7, 2), (3, 6), (5, 5)] {
        let generator = Generator::new(6).shape(Shape::new(height, width).unwrap());
        assert_proper(&generator.generate(0).unwrap());
    }
}

#[test]
fn an_interrupt_ends_an_endless_search() {
    let (interrupt, endless) = (Interrupt::new(), Generator::new(7).rating(11.9..=11.9));
    let remote = interrupt.clone();
    std::thread::spawn(move || remote.raise());
    let ended =
        interrupt.watch(|| Vec::from_iter(endless.max_tries(u64::MAX).generate_batch(0..9)));
    assert!(matches!(&ended[..], [Err(error)] if error.kind() == ErrorKind::Interrupted));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn every_shape_is_filled(key: u64, index: u64) {
        for shape in shapes(25) {
            let grid = fill::solution(shape, &mut SeededRng::new(key, index));
            prop_assert!(grid.conflict().is_none() && !grid.values().contains(&0));
        }
    }

    #[test]
    fn small_shapes_end_unique_and_minimal(
        seed: u64,
        index: u64,
        shape in select(shapes(12)),
        symmetry in select(Symmetry::ALL),
    ) {
        let made = Generator::new(seed).shape(shape).symmetry(symmetry).generate(index).unwrap();
        assert_proper(&made);
        prop_assert!(symmetry.holds_for(made.puzzle()));
        for grid in thinned(made.puzzle(), symmetry) {
            prop_assert_eq!(crate::solve(&grid).status(), Status::Multiple);
        }
    }

    #[test]
    fn a_puzzle_is_the_same_in_any_company(seed: u64, start in 0..u64::MAX - 40, is_rated: bool) {
        let mut generator = Generator::new(seed);
        if is_rated {
            generator = generator.difficulty(Difficulty::Medium);
        }
        let alone = (start..start + 40).map(|index| generator.generate(index));
        prop_assert!(generator.generate_batch(start..start + 40).eq(alone));
    }
}
