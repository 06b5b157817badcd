//! Generated variants, and other sizes by their difficulty.

use ninefold::generate::{Generator, Variant};
use ninefold::logic::{Difficulty, Step, Teacher, Technique};
use ninefold::{Cell, Grid, RuleKind, Shape, Status};

use crate::teaching::explained;

fn made(generator: Generator, count: u64) -> Vec<Grid> {
    let checked = |made: ninefold::generate::Generated| {
        let outcome = ninefold::solve(made.puzzle());
        assert_eq!(outcome.status(), Status::Unique, "{generator:?}");
        assert_eq!(outcome.solution().unwrap().values(), made.solution().values());
        made.puzzle().clone()
    };
    generator.generate_batch(0..count).map(|it| checked(it.unwrap())).collect()
}

fn is_connected(cells: &[Cell]) -> bool {
    let touch = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1;
    let mut reached = vec![cells[0]];
    while let Some(&next) =
        cells.iter().find(|&&a| !reached.contains(&a) && reached.iter().any(|&b| touch(a, b)))
    {
        reached.push(next);
    }
    reached.len() == cells.len()
}

#[test]
fn each_kind_is_unique_and_no_harder_than_a_newspapers() {
    for &variant in Variant::ALL {
        for puzzle in made(Generator::new(1).rules([variant]), 2) {
            assert!(Teacher::new().grade(&puzzle).unwrap().difficulty() <= Difficulty::Hard);
            explained(&puzzle);
        }
    }
}

#[test]
fn a_puzzle_has_the_difficulty_asked_for() {
    use Difficulty::*;
    use Variant::*;
    for (side, variants, difficulties, count) in [
        (9, &[Killer][..], &[Easy, Medium][..], 40),
        (9, &[Killer, Jigsaw, Diagonal], &[Easy, Medium], 3),
        (9, &[Killer, AntiKnight], &[Easy, Medium], 3),
        (6, &[Killer], &[Easy, Medium, Hard], 10),
        (16, &[Killer], &[Medium], 1),
        (7, &[Jigsaw], &[Easy, Medium, Hard, Expert, Extreme], 2),
        (6, &[Thermo, Arrow], &[Easy, Medium, Hard], 2),
        (6, &[], &[Easy, Medium, Hard], 2),
        (16, &[], &[Easy], 1),
    ] {
        let generator = Generator::new(2).shape(Shape::of_variant(side).unwrap());
        for &difficulty in difficulties {
            let asked = generator.clone().rules(variants.to_vec()).difficulty(difficulty);
            for puzzle in made(asked, count) {
                let grade = Teacher::new().grade(&puzzle).unwrap();
                assert_eq!(grade.difficulty(), difficulty, "{side} {variants:?}");
            }
        }
    }
}

#[test]
fn a_killer_has_small_connected_cages_all_over_and_no_givens() {
    for puzzle in made(Generator::new(3).rules([Variant::Killer]), 50) {
        let cages = Vec::from_iter(puzzle.rules().iter().map(|rule| rule.cells()));
        assert!(cages.iter().all(|it| (2..=5).contains(&it.len()) && is_connected(it)));
        assert_eq!(cages.concat().len(), 81);
        assert_eq!(puzzle.values(), [0; 81]);
    }
}

#[test]
fn a_jigsaw_has_connected_regions_and_may_need_leftovers() {
    let mut used = Vec::new();
    for puzzle in made(Generator::new(4).rules([Variant::Jigsaw]).difficulty(Difficulty::Hard), 8) {
        assert!(puzzle.units().iter().all(|(_, cells)| is_connected(cells)));
        used.extend(explained(&puzzle).iter().map(Step::technique));
    }
    assert!(used.contains(&Technique::LawOfLeftovers));
}

#[test]
fn lines_share_no_cell() {
    for puzzle in made(Generator::new(5).rules([Variant::Thermo, Variant::Arrow]), 3) {
        let mut cells = Vec::from_iter(puzzle.rules().iter().flat_map(|rule| rule.cells()));
        cells.sort();
        assert!(cells.windows(2).all(|pair| pair[0] != pair[1]));
        for kind in [RuleKind::Thermo, RuleKind::Arrow] {
            assert!(puzzle.rules().iter().any(|rule| rule.kind() == kind));
        }
    }
}

#[test]
fn a_seed_repeats_alone_and_in_a_batch() {
    let generator = Generator::new(6).rules([Variant::Killer]);
    assert_eq!(generator.generate(2).unwrap().puzzle(), &made(generator, 3)[2]);
}

#[test]
fn rules_that_no_grid_can_keep_are_refused() {
    let small = Generator::new(1).shape(Shape::with_side(4).unwrap());
    assert!(small.rules([Variant::AntiKing]).validate().is_err());
    assert!(Generator::new(1).shape(Shape::of_variant(7).unwrap()).validate().is_err());
}
