//! Holds every back end that this CPU can run to the naive solver, and to each other.

use std::collections::BTreeSet;
use std::time::Duration;

use ninefold_simd::Backend;
use proptest::prelude::*;

use super::{Engine, Found, Goal};
use crate::puzzle::samples::{
    INKALA, NORVIG_IMPOSSIBLE, Shuffle, any_puzzle, grid, minimal, seeded, solvable,
};
use crate::{Grid, Shape, solve::naive};

fn engines() -> impl Iterator<Item = Engine> {
    Backend::available().into_iter().map(Engine)
}

fn up_to(solutions: u64) -> Goal {
    super::goal(solutions, None)
}

type Answer = (u64, Option<String>);

fn answer(found: &Found) -> Answer {
    assert!(!found.timed_out);
    (found.count, (found.count > 0).then(|| Grid::from_classic(found.first).to_string()))
}

/// The answers for `lines`, after checking that every back end gives them, alone and in a batch.
fn agreed_answers(lines: &[String], goal: Goal) -> Vec<Answer> {
    let puzzles: Vec<Grid> = lines.iter().map(|line| grid(line)).collect();
    let alone = |engine: Engine| {
        Vec::from_iter(puzzles.iter().map(|puzzle| answer(&engine.search(puzzle, goal))))
    };
    let expected = alone(Engine::chosen());
    for engine in engines() {
        assert_eq!(alone(engine), expected, "{engine:?} alone");
        let together: Vec<_> = engine.search_all(&puzzles, goal).iter().map(answer).collect();
        assert_eq!(together, expected, "{engine:?} in a batch");
    }
    for (line, (_, solution)) in lines.iter().zip(&expected) {
        assert!(solution.as_ref().is_none_or(|solution| naive::solves(solution, line)), "{line}");
    }
    expected
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn counts_match_the_naive_solver(lines in prop::collection::vec(any_puzzle(), 70)) {
        let counts: Vec<_> = lines.iter().map(|line| naive::solutions(line, 30).len() as u64).collect();
        for limit in [1, 2, 30] {
            for (count, (found, _)) in counts.iter().zip(agreed_answers(&lines, up_to(limit))) {
                prop_assert_eq!(found, limit.min(*count));
            }
        }
    }

    #[test]
    fn hard_puzzles_keep_their_solution_when_shuffled(shuffles in prop::collection::vec(Shuffle::any(), 40)) {
        let solution = "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
        let lines: Vec<_> = shuffles.iter().map(|shuffle| shuffle.apply(INKALA)).collect();
        for (shuffle, found) in shuffles.iter().zip(agreed_answers(&lines, up_to(2))) {
            prop_assert_eq!(found, (1, Some(shuffle.apply(solution))));
        }
    }

    #[test]
    fn sparse_grids_show_the_same_solution_everywhere(lines in prop::collection::vec(solvable(0..=20), 40)) {
        prop_assert!(agreed_answers(&lines, up_to(2)).iter().all(|(count, _)| *count == 2));
    }
}

proptest! {
    #![proptest_config(seeded(2))]

    /// Without the pruner these take minutes. All but Norvig's were found by climbing towards slow grids.
    #[test]
    fn traps_for_depth_first_search_end(shuffle in Shuffle::any()) {
        let traps = [
            NORVIG_IMPOSSIBLE,
            "......5.46..7......4......7.............9....4.....9................4............",
            "3........4..5............................4........6............5........9........",
            "...........8.6...............2.4...........8.......5.....6.......................",
            "..................5.3...8...1..6..................................6............8.",
        ];
        let lines: Vec<_> = traps.iter().flat_map(|&trap| [trap.to_owned(), shuffle.apply(trap)]).collect();
        let lines = [&lines[..], &lines[..2]].concat();
        let counts: Vec<_> = agreed_answers(&lines, up_to(2)).iter().map(|(count, _)| *count).collect();
        prop_assert_eq!(counts, [0, 0, 2, 2, 2, 2, 2, 2, 2, 2, 0, 0]);
    }

    /// Easy puzzles go through the sweep, the others through the lanes, and the last few alone.
    #[test]
    fn batches_of_every_length_agree(
        easy in prop::collection::vec(prop_oneof![9 => solvable(50..=81), 1 => any_puzzle()], 100),
        mixed in prop::collection::vec(any_puzzle(), 100),
    ) {
        for lines in [easy, mixed] {
            let counts: Vec<_> = lines.iter().map(|line| naive::solutions(line, 2).len() as u64).collect();
            for length in 0..=lines.len() {
                let found = agreed_answers(&lines[..length], up_to(2));
                prop_assert!(found.iter().map(|(count, _)| count).eq(&counts[..length]));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_iterator_yields_each_solution_once(line in solvable(32..=45), shuffle in Shuffle::any()) {
        let expected = BTreeSet::from_iter(naive::solutions(&line, usize::MAX));
        for engine in engines() {
            let listed: Vec<_> = engine.solutions(&grid(&line)).map(|grid| grid.to_string()).collect();
            prop_assert_eq!(listed.len(), expected.len());
            prop_assert_eq!(&BTreeSet::from_iter(listed.clone()), &expected);
            prop_assert_eq!(answer(&engine.search(&grid(&line), up_to(1))).1, listed.first().cloned());
            let shuffled = engine.search(&grid(&shuffle.apply(&line)), up_to(u64::MAX));
            prop_assert_eq!(shuffled.count, expected.len() as u64);
        }
    }
}

#[test]
fn a_long_count_leaves_its_lane_without_losing_solutions() {
    let solution = naive::solutions(&format!("{:.<81}", "123456789"), 1).remove(0);
    let line = format!("{:.<81}", &solution[..40]);
    let expected = naive::solutions(&line, usize::MAX).len() as u64;
    assert!(expected > 2100, "only {expected} solutions: too few to leave the lane");
    let answers = agreed_answers(&vec![line; 12], up_to(u64::MAX));
    assert!(answers.iter().all(|(count, _)| *count == expected));
}

#[test]
fn a_timeout_ends_an_endless_count() {
    let goal = super::goal(u64::MAX, Some(Duration::ZERO));
    let puzzles = vec![Grid::empty(Shape::CLASSIC); 40];
    for engine in engines() {
        assert!(engine.search(&puzzles[0], goal).timed_out);
        assert!(
            engine
                .search_all(&puzzles, goal)
                .iter()
                .all(|found| found.timed_out && found.count > 0)
        );
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn a_second_solution_is_found_if_there_is_one(line in minimal(), extra in 0..20usize) {
        let (mut puzzle, solution) = (grid(&line), grid(&naive::solutions(&line, 1)[0]));
        solution.clues().take(extra).for_each(|clue| puzzle.set(clue.cell, Some(clue.digit)));
        let thinned = Vec::from_iter(puzzle.clues().map(|clue| {
            let mut thinned = puzzle.clone();
            thinned.set(clue.cell, None);
            (thinned, clue)
        }));
        let questions = Vec::from_iter(thinned.iter().map(|(puzzle, clue)| (puzzle, *clue)));
        let others = |puzzle: &Grid| naive::solutions(&puzzle.to_string(), 2).len() as u64 - 1;
        let expected = Vec::from_iter(thinned.iter().map(|(puzzle, _)| others(puzzle)));
        for engine in engines() {
            let found = Vec::from_iter(engine.search_second_solutions(&questions).iter().map(|it| it.count));
            prop_assert_eq!(&found, &expected, "{:?}", engine);
        }
    }
}
