use std::iter::FusedIterator;
use std::time::Duration;

use super::backtrack::Backtrack;
use super::counter::{Counter, Next};
use super::random::Random;
use super::tree::Tree;
use super::{Event, EventKind, Method, Search, Stats};
use crate::logic::TeachingOrder;
use crate::puzzle::choices::{fewest_choices, first_empty_cell};
use crate::{Grid, Outcome, Solver, Status};

/// A search in progress. It keeps its own stack, so it can be paused, cloned and sent elsewhere.
///
/// ```
/// use ninefold::search::{Method, Search};
/// use ninefold::{Grid, Shape, Status};
///
/// let mut events = Search::new(Method::Backtrack).events(&Grid::empty(Shape::CLASSIC));
/// assert_eq!(events.next().unwrap().to_string(), "Guess 1 in r1c1.");
/// assert_eq!(events.stats().guesses(), 1);
/// assert_eq!(events.finish().0.status(), Status::Solved);
/// ```
#[derive(Clone, Debug)]
pub struct Events {
    walker: Walker,
    counter: Counter,
    outcome: Option<Outcome>,
    /// The puzzle, if its verdict may be in doubt.
    with_remarks: Option<Box<Grid>>,
}

#[derive(Clone, Debug)]
enum Walker {
    Backtrack(Backtrack),
    Random(Random),
    Tree(Tree),
}

impl Events {
    pub(super) fn new(search: &Search, puzzle: &Grid) -> Self {
        let counter = Counter::new(search);
        let teaching_order = TeachingOrder::new(puzzle, search.logic, counter.clock);
        let walker = match search.method {
            Method::Backtrack => Walker::Backtrack(Backtrack::new(puzzle)),
            Method::Random => Walker::Random(Random::new(puzzle, teaching_order, search.seed)),
            Method::Tree => Walker::Tree(Tree::new(puzzle, teaching_order, first_empty_cell)),
            Method::Guided => Walker::Tree(Tree::new(puzzle, teaching_order, fewest_choices)),
        };
        let with_remarks = puzzle.has_remarks().then(|| Box::new(puzzle.clone()));
        Self { walker, counter, outcome: Outcome::if_invalid(puzzle), with_remarks }
    }

    /// The counts, up to the last event.
    pub fn stats(&self) -> Stats {
        self.counter.stats
    }

    /// Moves the [timeout](Search::timeout) on by `time`, such as that of a pause.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use ninefold::{Status, search::{Method, Search}};
    /// let search = Search::new(Method::Tree).timeout(Duration::ZERO);
    /// let mut events = search.events(&".234..1..1..43..".parse()?);
    /// events.extend_timeout(Duration::MAX);
    /// assert_eq!(events.finish().0.status(), Status::Solved);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn extend_timeout(&mut self, time: Duration) {
        if !time.is_zero() {
            self.counter.clock.extend(time);
        }
    }

    /// Runs what is left of the search. The status is [`Solved`](Status::Solved),
    /// [`NoSolution`](Status::NoSolution), [`Invalid`](Status::Invalid) or
    /// [`Unknown`](Status::Unknown).
    ///
    /// ```
    /// # use ninefold::{Status, search::{Method, Search}};
    /// let events = Search::new(Method::Backtrack).events(&"12.....4........".parse()?);
    /// assert_eq!(events.finish().0.status(), Status::NoSolution);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn finish(mut self) -> (Outcome, Stats) {
        loop {
            if let Some(outcome) = self.outcome {
                let check = self.with_remarks.filter(|_| outcome.status() != Status::Unknown);
                let check = check.map(|puzzle| Solver::until(self.counter.clock).solve(&puzzle));
                let unknown = check.filter(|it| it.status() == Status::Unknown);
                return (unknown.unwrap_or(outcome), self.counter.stats);
            }
            let next = match &mut self.walker {
                Walker::Backtrack(walker) => walker.last(&mut self.counter),
                _ => self.walk(),
            };
            self.conclude(&next);
        }
    }

    #[inline]
    fn walk(&mut self) -> Next {
        match &mut self.walker {
            Walker::Backtrack(walker) => walker.next(&mut self.counter),
            Walker::Random(walker) => walker.next(&mut self.counter),
            Walker::Tree(walker) => walker.next(&mut self.counter),
        }
    }

    /// Sets the outcome, if `next` ends the search.
    #[inline]
    fn conclude(&mut self, next: &Next) {
        match next {
            Ok(event) if event.kind() == EventKind::Solved => {
                let solution = match &self.walker {
                    Walker::Backtrack(walker) => walker.grid(),
                    Walker::Random(walker) => walker.grid(),
                    Walker::Tree(walker) => walker.grid(),
                };
                self.outcome = Some(Outcome::new(Status::Solved, Some(solution)));
            }
            Ok(_) => {}
            Err(status) => self.outcome = Some(Outcome::new(*status, None)),
        }
    }
}

impl Iterator for Events {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        if self.outcome.is_some() {
            return None;
        }
        let next = self.walk();
        self.conclude(&next);
        next.ok()
    }
}

impl FusedIterator for Events {}
