//! Searches that can be followed step by step.
//!
//! They are far slower than [`solve`](crate::solve), and stop at the first solution. They are here
//! to be watched and compared.
//!
//! ```
//! use ninefold::search::{EventKind, Method, Search};
//!
//! let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let (_, stats) = Search::new(Method::Backtrack).solve(&puzzle);
//! assert_eq!(stats.guesses(), 4208);
//!
//! // With the logical moves made first, this puzzle needs no guess.
//! let mut events = Search::new(Method::Tree).events(&puzzle);
//! assert!(events.all(|event| event.kind() != EventKind::Guess));
//! # Ok::<(), ninefold::format::ParseError>(())
//! ```

mod backtrack;
mod counter;
mod event;
mod events;
mod random;
mod state;
mod stats;
#[cfg(test)]
mod tests;
mod tree;

use std::time::Duration;

pub use event::{Event, EventKind};
pub use events::Events;
pub use stats::Stats;

use crate::logic::Logic;
use crate::{Grid, Outcome};

/// A way to search.
///
/// ```
/// assert_eq!("guided".parse(), Ok(ninefold::search::Method::Guided));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Depth first, with no logic: try each digit that fits in the first empty cell, and undo on
    /// failure.
    Backtrack,
    /// After the logical moves, a random candidate in a random cell. On a contradiction it starts
    /// again and remembers nothing, so it can never prove that there is no solution.
    Random,
    /// The logical moves first, then a tree of guesses on the first empty cell, with logic again
    /// after each. No path is tried twice.
    Tree,
    /// The tree, branching where there are fewest choices: a cell's candidates, or a digit's
    /// places in a unit.
    Guided,
}

impl Method {
    /// Every method.
    pub const ALL: &[Self] = &[Self::Backtrack, Self::Random, Self::Tree, Self::Guided];

    /// The word that the command line uses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Backtrack => "backtrack",
            Self::Random => "random",
            Self::Tree => "tree",
            Self::Guided => "guided",
        }
    }
}

crate::support::names::written_as_name!(Method::ALL, "method");

/// A method and its options.
///
/// ```
/// use ninefold::search::{Method, Search};
/// use ninefold::{Grid, Shape, Status};
///
/// let search = Search::new(Method::Random).seed(7).max_guesses(3);
/// let (outcome, stats) = search.solve(&Grid::empty(Shape::CLASSIC));
/// assert_eq!((outcome.status(), stats.guesses()), (Status::Unknown, 3));
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    method: Method,
    logic: Logic,
    seed: u64,
    max_guesses: u64,
    timeout: Option<Duration>,
}

impl Search {
    /// With [`Logic::Basic`], seed 0 and no limit, except that [`Method::Random`], which has no
    /// bound of its own, stops after 100,000 guesses.
    pub fn new(method: Method) -> Self {
        let max_guesses = if method == Method::Random { 100_000 } else { u64::MAX };
        Self { method, logic: Logic::default(), seed: 0, max_guesses, timeout: None }
    }

    /// The logical moves to make before each guess. [`Method::Backtrack`] makes none.
    ///
    /// ```
    /// # use ninefold::{logic::Logic, search::{Method, Search}};
    /// let (_, stats) = Search::new(Method::Tree).logic(Logic::None).solve(&".234..1..1..43..".parse()?);
    /// assert_eq!(stats.logic_steps(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn logic(mut self, logic: Logic) -> Self {
        self.logic = logic;
        self
    }

    /// The same seed gives [`Method::Random`] the same guesses on every machine.
    ///
    /// ```
    /// # use ninefold::search::{Method, Search};
    /// let (search, puzzle) = (Search::new(Method::Random), "1...............".parse()?);
    /// assert_eq!(search.clone().seed(7).solve(&puzzle), search.clone().seed(7).solve(&puzzle));
    /// assert_ne!(search.clone().seed(7).solve(&puzzle), search.seed(8).solve(&puzzle));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// Ends with [`Status::Unknown`](crate::Status::Unknown) rather than guess more often.
    ///
    /// ```
    /// # use ninefold::{Status, search::{Method, Search}};
    /// let (outcome, _) = Search::new(Method::Backtrack).max_guesses(3).solve(&".234..1..1..43..".parse()?);
    /// assert_eq!(outcome.status(), Status::Unknown);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn max_guesses(mut self, max_guesses: u64) -> Self {
        self.max_guesses = max_guesses;
        self
    }

    /// Ends with [`Status::Unknown`](crate::Status::Unknown) this long after the search was begun,
    /// pauses included unless [`Events::extend_timeout`] makes up for them.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use ninefold::{Status, search::{Method, Search}};
    /// let search = Search::new(Method::Tree).timeout(Duration::ZERO);
    /// assert_eq!(search.solve(&".234..1..1..43..".parse()?).0.status(), Status::Unknown);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.timeout = Some(timeout);
        self
    }

    /// Begins a search, which goes on only as its events are asked for. If givens clash there are
    /// no events.
    ///
    /// ```
    /// # use ninefold::search::{Method, Search};
    /// let mut events = Search::new(Method::Backtrack).events(&".234..1..1..43..".parse()?);
    /// assert_eq!(events.next().unwrap().to_string(), "Guess 1 in r1c1.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn events(&self, puzzle: &Grid) -> Events {
        Events::new(self, puzzle)
    }

    /// Runs a search to its end.
    ///
    /// ```
    /// # use ninefold::search::{Method, Search};
    /// let (outcome, _) = Search::new(Method::Guided).solve(&".234..1..1..43..".parse()?);
    /// assert_eq!(outcome.solution().unwrap().to_string(), "1234341221434321");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self, puzzle: &Grid) -> (Outcome, Stats) {
        self.events(puzzle).finish()
    }
}
