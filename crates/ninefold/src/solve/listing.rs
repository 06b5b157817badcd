//! Solutions one at a time, against the clock.

use std::fmt;
use std::time::Duration;

use super::Solver;
use super::{fast, general, variant};
use crate::Grid;
use crate::support::clock::{Clock, TimedOut};

/// The solutions of a puzzle, each found when it is asked for. They end early if time runs out.
///
/// ```
/// # use ninefold::Grid;
/// let puzzle: Grid = ".2.4.4.221434321".parse()?;
/// assert!(ninefold::solutions(&puzzle).all(|solution| puzzle.verify(&solution).is_ok()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solutions {
    /// `None` once the time has run out.
    source: Option<Source>,
    clock: Clock,
}

enum Source {
    Fast(fast::Solutions),
    General(General),
}

/// The solutions of a puzzle that is not for the fast engine.
pub(super) enum General {
    Ordinary(Box<general::Solutions>),
    Variant(Box<variant::Solutions>),
}

impl General {
    pub(super) fn new(puzzle: &Grid, clock: Clock) -> Self {
        match puzzle.is_variant() {
            true => Self::Variant(Box::new(variant::Solutions::new(puzzle, clock))),
            false => Self::Ordinary(Box::new(general::Solutions::new(puzzle, clock))),
        }
    }

    /// Finds the next solution, and says whether there was one. Counting needs no more.
    pub(super) fn advance(&mut self) -> Result<bool, TimedOut> {
        match self {
            Self::Ordinary(solutions) => solutions.advance(),
            Self::Variant(solutions) => solutions.advance(),
        }
    }

    pub(super) fn current(&self) -> Option<Grid> {
        match self {
            Self::Ordinary(solutions) => solutions.current(),
            Self::Variant(solutions) => Some(solutions.current()),
        }
    }

    fn extend_timeout(&mut self, time: Duration) {
        match self {
            Self::Ordinary(solutions) => solutions.extend_timeout(time),
            Self::Variant(solutions) => solutions.clock.extend(time),
        }
    }
}

impl Solver {
    /// Every solution of `puzzle`; the first is that of [`solve`](Self::solve). The timeout runs
    /// from now, pauses included unless [`Solutions::extend_timeout`] makes up for them.
    ///
    /// ```
    /// assert_eq!(ninefold::Solver::new().solutions(&".2.4.4.221434321".parse()?).count(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solutions(&self, puzzle: &Grid) -> Solutions {
        let clock = Clock::start(self.timeout);
        let source = match puzzle.as_plain() {
            Some(_) => Source::Fast(fast::Engine::chosen().solutions(puzzle)),
            None => Source::General(General::new(puzzle, clock)),
        };
        Solutions { source: Some(source), clock }
    }
}

impl Solutions {
    /// Whether they have ended because the time ran out, so that there may be more.
    pub fn timed_out(&self) -> bool {
        self.source.is_none()
    }

    /// Moves the [timeout](Solver::timeout) on by `time`, such as that of a pause.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use ninefold::{Grid, Shape, Solver};
    /// let solver = Solver::new().timeout(Duration::ZERO);
    /// let mut solutions = solver.solutions(&Grid::empty(Shape::CLASSIC));
    /// solutions.extend_timeout(Duration::MAX);
    /// assert!(solutions.next().is_some());
    /// ```
    pub fn extend_timeout(&mut self, time: Duration) {
        self.clock.extend(time);
        if let Some(Source::General(solutions)) = &mut self.source {
            solutions.extend_timeout(time);
        }
    }
}

impl Iterator for Solutions {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        let found = match self.source.as_mut()? {
            Source::Fast(solutions) => solutions.next_within(self.clock)?.ok(),
            Source::General(solutions) => match solutions.advance() {
                Ok(false) => return None,
                Ok(true) => solutions.current(),
                Err(TimedOut) => None,
            },
        };
        if found.is_none() {
            self.source = None;
        }
        found
    }
}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").field("timed_out", &self.timed_out()).finish_non_exhaustive()
    }
}
