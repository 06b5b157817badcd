use crate::generate::{ErrorKind, Generator, Variant};
use crate::logic::{Difficulty, Teacher};
use crate::{Cell, Grid, Rule, Shape, Status, Symmetry, diagnose, solve};

fn cells(grid: &Grid) -> Vec<Cell> {
    grid.clues().map(|clue| clue.cell).collect()
}

fn has_all(larger: &Grid, smaller: &Grid) -> bool {
    smaller.clues().all(|clue| larger.get(clue.cell) == Some(clue.digit))
}

fn difficulty(puzzle: &Grid) -> Difficulty {
    Teacher::new().grade(puzzle).unwrap().difficulty()
}

fn draft(generator: Generator, gone: usize) -> Grid {
    let mut draft = generator.generate(0).unwrap().puzzle().clone();
    cells(&draft).into_iter().take(gone).for_each(|cell| draft.set(cell, None));
    draft
}

#[test]
fn clues_stand_just_on_the_pattern() {
    for (shape, clues) in [("3x3", 24), ("3x3", 30), ("2x3", 10), ("2x2", 4)] {
        let source = Generator::new(1).shape(shape.parse().unwrap()).clues(clues..=clues);
        let pattern = draft(source, 0);
        let made = Generator::new(2).pattern(&pattern).generate(0).unwrap();
        assert_eq!(cells(made.puzzle()), cells(&pattern));
        assert_eq!(solve(made.puzzle()).status(), Status::Unique);
    }
    let pattern = draft(Generator::new(1).clues(27..=27), 0);
    let made =
        Generator::new(2).pattern(&pattern).difficulty(Difficulty::Hard).generate(0).unwrap();
    assert_eq!(
        (difficulty(made.puzzle()), made.difficulty()),
        (Difficulty::Hard, Some(Difficulty::Hard))
    );
    let made = Generator::new(2).pattern(&pattern).rules([Variant::Diagonal]).generate(0).unwrap();
    assert!(made.puzzle().is_variant() && solve(made.puzzle()).status() == Status::Unique);
}

#[test]
fn an_impossible_pattern_ends() {
    let fault = |has_clue: &dyn Fn(usize) -> bool| {
        let values = Vec::from_iter((0..81).map(|it| u8::from(has_clue(it))));
        let pattern = Grid::from_sound_values(Shape::CLASSIC, &values);
        Generator::new(1).pattern(&pattern).max_tries(2000).generate(0).unwrap_err()
    };
    assert!(fault(&|it| it % 6 == 0).to_string().contains("at least 17 clues"));
    assert!(fault(&|it| it >= 18).to_string().contains("rows 1 and 2"));
    assert!(fault(&|it| it % 9 < 7).to_string().contains("columns 8 and 9"));
    assert_eq!(fault(&|it| it / 27 == it % 9 / 3).kind(), ErrorKind::GaveUp);
}

#[test]
fn a_draft_keeps_its_clues_and_needs_each_new_one() {
    let sources = [
        (Generator::new(3), 3),
        (Generator::new(3), 20),
        (Generator::new(3).shape("2x3".parse().unwrap()), 4),
        (Generator::new(3).rules([Variant::Diagonal]), 3),
    ];
    for (source, gone) in sources {
        let draft = draft(source, gone);
        let made = Generator::new(1).draft(&draft).generate(0).unwrap();
        let diagnosis = diagnose(made.puzzle());
        assert!(has_all(made.puzzle(), &draft) && diagnosis.status() == Status::Unique);
        assert!(diagnosis.redundant().iter().all(|&cell| draft.get(cell).is_some()));
        assert!(made.clue_count() <= cells(&draft).len() + gone + 1, "{draft:?}");
        assert_eq!(made.puzzle().rules(), draft.rules());
    }
}

#[test]
fn a_draft_takes_a_symmetry_and_a_difficulty() {
    let draft = draft(Generator::new(4), 12);
    for wanted in [Difficulty::Easy, Difficulty::Hard] {
        let generator = Generator::new(1).draft(&draft).symmetry(Symmetry::Rotate180);
        let made = generator.difficulty(wanted).generate(2).unwrap();
        assert!(has_all(made.puzzle(), &draft) && Symmetry::Rotate180.holds_for(made.puzzle()));
        assert_eq!(difficulty(made.puzzle()), wanted);
    }
    let clash: Grid = "11..............".parse().unwrap();
    assert_eq!(Generator::new(1).draft(&clash).validate().unwrap_err().kind(), ErrorKind::Refused);
}

#[test]
fn minimize_leaves_no_redundant_clue() {
    let diagonal = Rule::parse_list("diagonal").unwrap();
    let solution = |grid: Grid| solve(&grid).into_solution().unwrap();
    let empty = [Grid::empty(Shape::CLASSIC), Grid::empty("3x2".parse().unwrap())];
    for full in [empty[0].with_rules(diagonal).unwrap()].into_iter().chain(empty).map(solution) {
        let made = Generator::new(1).minimize(&full).unwrap();
        let diagnosis = diagnose(made.puzzle());
        assert!(has_all(&full, made.puzzle()) && diagnosis.status() == Status::Unique);
        assert_eq!(diagnosis.redundant(), []);
    }
}

#[test]
fn minimize_keeps_a_symmetry_and_a_difficulty() {
    let full = Generator::new(5).generate(0).unwrap().solution().clone();
    for wanted in [Difficulty::Easy, Difficulty::Hard] {
        let generator = Generator::new(1).symmetry(Symmetry::Mirror).difficulty(wanted);
        let made = generator.minimize(&full).unwrap();
        assert!(Symmetry::Mirror.holds_for(made.puzzle()) && difficulty(made.puzzle()) == wanted);
    }
    let fault = |generator: Generator, gone| {
        generator.minimize(&draft(Generator::new(5), gone)).unwrap_err()
    };
    assert_eq!(fault(Generator::new(1), 1).kind(), ErrorKind::Improper(Status::Multiple));
    assert!(fault(Generator::new(1).symmetry(Symmetry::Mirror), 0).to_string().contains("mirror"));
    assert_eq!(fault(Generator::new(1).rating(11.0..=12.0), 0).kind(), ErrorKind::Refused);
}
