//! The front door to the engines.

mod accuracy;
pub(crate) mod backend;
pub(crate) mod bounded;
pub(crate) mod box_orientation;
pub(crate) mod doubt;
pub(crate) mod fast;
pub(crate) mod fill_board;
pub(crate) mod general;
mod listing;
mod marks;
#[cfg(test)]
pub(crate) mod naive;
pub(crate) mod outcome;
pub(crate) mod variant;

use std::time::Duration;

use listing::General;
pub use listing::Solutions;

use crate::solve::fast::{Engine, Found, Goal};
use crate::support::clock::{Clock, TimedOut};
use crate::{Count, Grid, Outcome, Status};

/// A batch is solved this many puzzles at a time: enough to keep the lanes full, and few enough
/// for the results to stay in cache.
const CHUNK: usize = 1024;

/// Solves `puzzle`, and proves whether the solution is unique. [`Solver`] has the options.
///
/// Where there are several solutions, the one given depends on the puzzle alone: not on the CPU,
/// nor on whether it is solved singly or in a batch.
///
/// ```
/// use ninefold::{Grid, Status};
///
/// let puzzle: Grid =
///     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse()?;
/// assert_eq!(ninefold::solve(&puzzle).status(), Status::Unique);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub fn solve(puzzle: &Grid) -> Outcome {
    Solver::new().solve(puzzle)
}

/// Every solution of `puzzle`, each found when it is asked for. The first is that of [`solve`].
///
/// ```
/// use ninefold::{Grid, Shape};
///
/// let grids: Vec<Grid> = ninefold::solutions(&Grid::empty(Shape::CLASSIC)).take(2).collect();
/// assert_ne!(grids[0], grids[1]);
/// ```
pub fn solutions(puzzle: &Grid) -> Solutions {
    Solver::new().solutions(puzzle)
}

/// Options for solving and counting. It holds no state, so threads can share one.
///
/// ```
/// use ninefold::{Grid, Shape, Solver, Status};
///
/// let outcome = Solver::new().first_only(true).solve(&Grid::empty(Shape::CLASSIC));
/// assert_eq!(outcome.status(), Status::Solved);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Solver {
    first_only: bool,
    timeout: Option<Duration>,
}

impl Solver {
    /// A solver that proves uniqueness and takes as long as it needs.
    #[inline]
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops at the first solution, with [`Status::Solved`].
    ///
    /// ```
    /// # use ninefold::{Solver, Status};
    /// let solver = Solver::new().first_only(true);
    /// assert_eq!(solver.solve(&".234..1..1..43..".parse()?).status(), Status::Solved);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn first_only(mut self, first_only: bool) -> Self {
        self.first_only = first_only;
        self
    }

    /// Gives up on a puzzle after this long, with [`Status::Unknown`].
    ///
    /// The clock is read only now and then, so a puzzle that takes less than about a millisecond
    /// may be finished whatever the timeout.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use ninefold::{Grid, Solver, Status};
    /// let solver = Solver::new().timeout(Duration::ZERO);
    /// assert_eq!(solver.solve(&Grid::empty("3x4".parse()?)).status(), Status::Unknown);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.timeout = Some(timeout);
        self
    }

    /// A solver for the time that `clock` has left.
    pub(crate) fn until(clock: Clock) -> Self {
        Self { timeout: clock.time_left(), ..Self::default() }
    }

    /// Solves one puzzle.
    ///
    /// ```
    /// # use ninefold::Solver;
    /// let outcome = Solver::new().solve(&".234..1..1..43..".parse()?);
    /// assert_eq!(outcome.solution().unwrap().to_string(), "1234341221434321");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn solve(&self, puzzle: &Grid) -> Outcome {
        let goal = self.solving();
        outcome(puzzle, &Engine::chosen().search(puzzle, goal), goal)
    }

    /// Solves many puzzles on this thread, about twice as fast as one by one. The outcomes come
    /// in order, and are worked out about a thousand at a time as they are asked for.
    ///
    /// ```
    /// use ninefold::{Grid, Shape, Solver, Status};
    ///
    /// let puzzles = vec![Grid::empty(Shape::CLASSIC); 100];
    /// let mut outcomes = Solver::new().solve_batch(&puzzles);
    /// assert!(outcomes.all(|outcome| outcome.status() == Status::Multiple));
    /// ```
    #[inline]
    pub fn solve_batch<'a>(&self, puzzles: &'a [Grid]) -> impl Iterator<Item = Outcome> + use<'a> {
        let goal = self.solving();
        search_all(puzzles, goal, move |puzzle, found| outcome(puzzle, found, goal))
    }

    /// Counts the solutions, up to `limit`. A grid whose givens clash has none.
    ///
    /// The count is [exact](Count::is_exact) when there are `limit` solutions or fewer.
    ///
    /// ```
    /// # use ninefold::{Grid, Solver};
    /// let count = Solver::new().count(&Grid::empty("2x2".parse()?), 1000);
    /// assert_eq!((count.get(), count.is_exact()), (288, true));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count(&self, puzzle: &Grid, limit: u64) -> Count {
        let goal = self.counting(limit);
        count(puzzle, Enumeration::of(puzzle, &Engine::chosen().search(puzzle, goal), goal), limit)
    }

    /// [`count`](Self::count) for many puzzles, in the manner of [`solve_batch`](Self::solve_batch).
    ///
    /// ```
    /// # use ninefold::{Count, Solver};
    /// let puzzles = [".234..1..1..43..".parse()?, ".2.4.4.221434321".parse()?];
    /// assert!(Solver::new().count_batch(&puzzles, 10).map(Count::get).eq([1, 2]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count_batch<'a>(
        &self,
        puzzles: &'a [Grid],
        limit: u64,
    ) -> impl Iterator<Item = Count> + use<'a> {
        let goal = self.counting(limit);
        search_all(puzzles, goal, move |puzzle, found| {
            count(puzzle, Enumeration::of(puzzle, found, goal), limit)
        })
    }

    #[inline]
    fn solving(&self) -> Goal {
        fast::goal(if self.first_only { 1 } else { 2 }, self.timeout)
    }

    /// One beyond the limit tells a count that just reaches it from one that is cut short.
    fn counting(&self, limit: u64) -> Goal {
        fast::goal(limit.saturating_add(1), self.timeout)
    }
}

#[inline]
fn search_all<T>(
    puzzles: &[Grid],
    goal: Goal,
    conclude: impl Fn(&Grid, &Found) -> T,
) -> impl Iterator<Item = T> {
    let (mut searched, mut found) = (None, Vec::new());
    puzzles.iter().enumerate().map(
        #[inline(always)]
        move |(index, puzzle)| {
            let start = index - index % CHUNK;
            if searched.replace(start) != Some(start) {
                let chunk = &puzzles[start..puzzles.len().min(start + CHUNK)];
                found = Engine::chosen().search_all(chunk, goal);
            }
            conclude(puzzle, &found[index - start])
        },
    )
}

/// What either engine has found.
struct Enumeration {
    count: u64,
    first: Option<Grid>,
    timed_out: bool,
}

impl Enumeration {
    /// What the fast engine `found`; or, if `puzzle` is not one for it, what the general one finds.
    #[inline]
    fn of(puzzle: &Grid, found: &Found, goal: Goal) -> Self {
        if puzzle.as_plain().is_none() {
            return Self::general(puzzle, goal);
        }
        let first = (found.count > 0).then(|| Grid::from_classic(found.first));
        Self { count: found.count, first, timed_out: found.timed_out }
    }

    fn general(puzzle: &Grid, goal: Goal) -> Self {
        let mut tally = Self { count: 0, first: None, timed_out: false };
        let mut solutions = General::new(puzzle, Clock::start(goal.timeout));
        while tally.count < goal.solutions && !tally.timed_out {
            match solutions.advance() {
                Ok(true) => {
                    tally.count += 1;
                    tally.first = tally.first.or_else(|| solutions.current());
                }
                Ok(false) => break,
                Err(TimedOut) => tally.timed_out = true,
            }
        }
        tally
    }
}

/// The usual case is apart, so that it is small enough to be built in its caller's loop.
#[inline(always)]
fn outcome(puzzle: &Grid, found: &Found, goal: Goal) -> Outcome {
    if found.count > 0 && !found.timed_out && puzzle.as_plain().is_some() {
        return Outcome::new(solved(found.count, goal), Some(Grid::from_classic(found.first)));
    }
    any_outcome(puzzle, found, goal)
}

fn any_outcome(puzzle: &Grid, found: &Found, goal: Goal) -> Outcome {
    if !puzzle.has_remarks() {
        return verdict(puzzle, found, goal);
    }
    // A first solution may break rules that were not read, so the search goes on to a second.
    let outcome = verdict(puzzle, found, Goal { solutions: 2, ..goal });
    match puzzle.doubt(outcome.status(), outcome.solution()) {
        Some(doubt) => Outcome::in_doubt(doubt),
        None if goal.solutions == 1 && outcome.solution().is_some() => {
            Outcome::new(Status::Solved, outcome.into_solution())
        }
        None => outcome,
    }
}

fn verdict(puzzle: &Grid, found: &Found, goal: Goal) -> Outcome {
    let tally = Enumeration::of(puzzle, found, goal);
    let status = match tally.count {
        _ if tally.timed_out => Status::Unknown,
        // A clash fails at once, before any guess, so only failures need to be looked at.
        0 => return Outcome::if_invalid(puzzle).unwrap_or(Outcome::new(Status::NoSolution, None)),
        count => solved(count, goal),
    };
    Outcome::new(status, tally.first)
}

/// The status of a search that has found `count` solutions, and at least one.
#[inline(always)]
fn solved(count: u64, goal: Goal) -> Status {
    match count {
        1 if goal.solutions == 1 => Status::Solved,
        1 => Status::Unique,
        _ => Status::Multiple,
    }
}

#[inline]
fn count(puzzle: &Grid, Enumeration { count, first, timed_out }: Enumeration, limit: u64) -> Count {
    let status = match count {
        _ if timed_out => Status::Unknown,
        0 => Status::NoSolution,
        1 if limit > 0 => Status::Unique,
        _ => Status::Multiple,
    };
    let is_doubtful = puzzle.has_remarks() && puzzle.conflict().is_none();
    let doubt = is_doubtful.then(|| puzzle.doubt(status, first.as_ref())).flatten();
    Count {
        found: count.min(limit),
        exact: count <= limit && !timed_out && doubt.is_none(),
        timed_out,
        doubt,
    }
}
