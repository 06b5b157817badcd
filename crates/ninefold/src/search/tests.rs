use std::collections::HashSet;
use std::time::Duration;

use proptest::prelude::*;

use super::{Event, EventKind, Method, Search};
use crate::logic::Logic;
use crate::puzzle::samples::{
    INKALA, NORVIG_IMPOSSIBLE, WIKIPEDIA, any_puzzle, grid, seeded, solvable,
};
use crate::{Candidate, Grid, Shape, Status, solve, solve::naive};

const TREES: [Method; 2] = [Method::Tree, Method::Guided];

fn any_logic() -> impl Strategy<Value = Logic> {
    prop::sample::select(&[Logic::None, Logic::Singles, Logic::Basic][..])
}

fn written(event: &Event) -> Option<Candidate> {
    Some(Candidate::new(event.cell()?, event.digit()?))
}

/// Follows events as a viewer would, knowing nothing of the search.
struct Replay {
    puzzle: Grid,
    grid: Grid,
    /// Each guess that stands, with the grid before it.
    path: Vec<(Candidate, Grid)>,
}

impl Replay {
    fn new(puzzle: &Grid) -> Self {
        Self { puzzle: puzzle.clone(), grid: puzzle.clone(), path: Vec::new() }
    }

    fn follow(&mut self, event: &Event) {
        match event.kind() {
            EventKind::Guess => self.path.push((written(event).unwrap(), self.grid.clone())),
            EventKind::Restart => *self = Self::new(&self.puzzle),
            _ => {}
        }
        assert_eq!(event.depth() as usize, self.path.len());
        match (event.kind(), written(event)) {
            (EventKind::Guess | EventKind::Deduce, Some(Candidate { cell, digit })) => {
                assert_eq!(self.grid.get(cell), None);
                self.grid.set(cell, Some(digit));
            }
            (EventKind::Backtrack, undone) => {
                let (guess, before) = self.path.pop().unwrap();
                assert_eq!(undone, Some(guess));
                self.grid = before;
            }
            _ => {}
        }
    }
}

#[test]
fn the_textbook_puzzle_takes_4208_guesses_or_none() {
    let (outcome, stats) = Search::new(Method::Backtrack).solve(&grid(WIKIPEDIA));
    assert_eq!(outcome.solution(), solve(&grid(WIKIPEDIA)).solution());
    assert_eq!((stats.guesses(), stats.backtracks(), stats.max_depth()), (4208, 4208 - 51, 51));
    let (_, stats) = Search::new(Method::Tree).solve(&grid(WIKIPEDIA));
    assert_eq!((stats.guesses(), stats.logic_steps(), stats.peak_nodes()), (0, 51, 0));
}

#[test]
fn peak_nodes_counts_the_siblings_that_wait() {
    let search = Search::new(Method::Tree).logic(Logic::None).max_guesses(3);
    let (_, stats) = search.solve(&Grid::empty(Shape::CLASSIC));
    assert_eq!((stats.max_depth(), stats.peak_nodes()), (3, 9 + 8 + 7));
}

#[test]
fn limits_end_every_method_with_unknown() {
    for &method in Method::ALL {
        let (outcome, stats) = Search::new(method).max_guesses(1).solve(&grid(INKALA));
        assert_eq!((outcome.status(), stats.guesses()), (Status::Unknown, 1));
        let search = Search::new(method).logic(Logic::None).timeout(Duration::ZERO);
        assert_eq!(search.solve(&grid(NORVIG_IMPOSSIBLE)).0.status(), Status::Unknown);
    }
}

#[test]
fn a_limit_that_is_just_enough_does_not_end_the_search() {
    let search = |limit| Search::new(Method::Backtrack).max_guesses(limit).solve(&grid(WIKIPEDIA));
    assert_eq!(
        [4207, 4208].map(|limit| search(limit).0.status()),
        [Status::Unknown, Status::Solved]
    );
}

#[test]
fn clashing_givens_are_refused_before_any_event() {
    for &method in Method::ALL {
        let mut events = Search::new(method).events(&grid(&format!("{:.<81}", "11")));
        assert!(events.next().is_none());
        assert!(events.finish().0.conflict().is_some());
    }
}

#[test]
fn random_gives_up_when_logic_alone_fails() {
    let (outcome, stats) =
        Search::new(Method::Random).solve(&grid(&WIKIPEDIA.replacen("53.", "531", 1)));
    assert_eq!((outcome.status(), stats.guesses()), (Status::Unknown, 0));
}

#[test]
fn random_repeats_for_a_seed_and_differs_between_seeds() {
    let run = |seed| {
        let events = Search::new(Method::Random).seed(seed).max_guesses(60).events(&grid(INKALA));
        Vec::from_iter(events.map(|event| event.to_string()))
    };
    assert_eq!(run(1), run(1));
    assert_ne!(run(1), run(2));
    assert!(run(1).contains(&"Start again from the givens.".into()));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_tree_without_logic_is_backtracking(line in prop_oneof![any_puzzle(), solvable(0..=26)]) {
        let events = |method| {
            let events = Search::new(method).logic(Logic::None).max_guesses(3000).events(&grid(&line));
            events.map(|event| (event.kind(), event.cell(), event.digit(), event.depth()))
        };
        prop_assert!(events(Method::Tree).eq(events(Method::Backtrack)));
    }

    #[test]
    fn a_tree_never_repeats_a_path_and_stays_small(line in any_puzzle(), logic in any_logic()) {
        for method in TREES {
            let mut events = Search::new(method).logic(logic).max_guesses(2000).events(&grid(&line));
            let (mut replay, mut seen) = (Replay::new(&grid(&line)), HashSet::new());
            while let Some(event) = events.next() {
                replay.follow(&event);
                if event.kind() == EventKind::Guess {
                    // Sorted, so that the same guesses in another order count as a repeat too.
                    let mut path: Vec<_> = replay.path.iter().map(|(guess, _)| *guess).collect();
                    path.sort();
                    prop_assert!(seen.insert(path));
                }
                let (depth, nodes) = (events.stats().max_depth(), events.stats().peak_nodes());
                prop_assert!((depth..=9 * depth).contains(&nodes));
            }
        }
    }

    #[test]
    fn events_rebuild_the_solution_and_the_counts(line in any_puzzle(), logic in any_logic(), seed: u64) {
        for &method in Method::ALL {
            let search = Search::new(method).logic(logic).seed(seed).max_guesses(2000);
            let events: Vec<_> = search.events(&grid(&line)).collect();
            let (outcome, stats) = search.solve(&grid(&line));
            let mut replay = Replay::new(&grid(&line));
            events.iter().for_each(|event| replay.follow(event));
            let count = |kind| events.iter().filter(|event| event.kind() == kind).count() as u64;
            prop_assert_eq!((count(EventKind::Solved) == 1).then_some(&replay.grid), outcome.solution());
            prop_assert_eq!(
                [EventKind::Deduce, EventKind::Guess, EventKind::Backtrack, EventKind::Restart].map(count),
                [stats.logic_steps(), stats.guesses(), stats.backtracks(), stats.restarts()]
            );
            prop_assert_eq!(events.iter().map(Event::depth).max().unwrap_or(0), stats.max_depth());
        }
    }

    #[test]
    fn every_method_agrees_with_the_fast_engine(line in any_puzzle(), logic in any_logic()) {
        let fast = solve(&grid(&line));
        for &method in Method::ALL {
            let limit = if method == Method::Random { 500 } else { u64::MAX };
            let (outcome, _) = Search::new(method).logic(logic).max_guesses(limit).solve(&grid(&line));
            match (fast.status(), outcome.status()) {
                (Status::Unique, Status::Solved) => prop_assert_eq!(outcome.solution(), fast.solution()),
                (Status::Multiple, Status::Solved) => {
                    prop_assert!(naive::solves(&outcome.solution().unwrap().to_string(), &line));
                }
                (Status::Invalid, status) => prop_assert_eq!(status, Status::Invalid),
                (_, status) if method == Method::Random => prop_assert_eq!(status, Status::Unknown),
                statuses => prop_assert_eq!(statuses, (Status::NoSolution, Status::NoSolution)),
            }
        }
    }
}
