//! Explanations and hints are sound, short, and lead somewhere.

use std::panic::catch_unwind;

use ninefold::logic::{Step, Teacher};
use ninefold::{Grid, Position, solve};

use crate::{checker, lines};

/// An even sample of the puzzles rated from 2.6 to 7.4. `NINEFOLD_ALL` asks for every one.
fn everyday() -> Vec<Grid> {
    let lines = lines("ratings/controlled-bias.txt");
    let rated = lines.iter().filter_map(|line| line.split_once(' '));
    let chosen = rated.filter(|(_, rating)| (2.6..=7.4).contains(&rating.parse::<f64>().unwrap()));
    let gap = if std::env::var_os("NINEFOLD_ALL").is_some() { 1 } else { 80 };
    chosen.step_by(gap).map(|(line, _)| line.parse().unwrap()).collect()
}

fn checked_steps(puzzle: &Grid) -> Vec<Step> {
    let lesson = Teacher::new().explain(&Position::new(puzzle));
    checker::assert_sound(puzzle, solve(puzzle).solution().unwrap(), lesson.steps());
    checker::assert_none_can_go(puzzle, lesson.steps());
    lesson.steps().iter().filter(|step| step.is_key()).cloned().collect()
}

pub(crate) fn everyday_paths_are_sound_and_short() {
    let puzzles = everyday();
    // Each fault is printed, and not only the first.
    let paths = Vec::from_iter(puzzles.iter().map(|it| catch_unwind(|| checked_steps(it)).ok()));
    assert_eq!(paths.iter().filter(|path| path.is_none()).count(), 0, "of {}", paths.len());
    let steps = Vec::from_iter(paths.into_iter().flatten().flatten());
    let words: usize = steps.iter().map(|step| step.to_string().split_whitespace().count()).sum();
    assert!(
        steps.len() <= 5 * puzzles.len() && words <= 280 * puzzles.len(),
        "{}, {words}",
        steps.len()
    );
}

pub(crate) fn hard_paths_are_sound() {
    for line in lines("speed/top1465.txt").iter().step_by(100) {
        let puzzle = line.parse().unwrap();
        let lesson = Teacher::new().explain(&Position::new(&puzzle));
        checker::assert_sound(&puzzle, solve(&puzzle).solution().unwrap(), lesson.steps());
    }
}

pub(crate) fn the_digits_of_hints_finish_a_puzzle() {
    for puzzle in everyday() {
        let mut position = Position::new(&puzzle);
        while !position.is_full() {
            let lesson = Teacher::new().hint(&position);
            let (last, before) = lesson.steps().split_last().unwrap();
            assert!(before.iter().all(|step| step.placements().is_empty()), "{puzzle}");
            position.enter(last.placements()[0]).unwrap();
        }
        assert_eq!(Some(position.grid()), solve(&puzzle).solution());
    }
}
