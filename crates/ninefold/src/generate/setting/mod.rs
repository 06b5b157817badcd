//! Puzzles made from a setter's own: a `pattern` to fill, a `draft` to finish, or a puzzle to minimize.

mod band;
mod draft;
mod pattern;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use self::band::Band;
use super::error::Cause;
use super::rng::{self, SeededRng};
use super::{Generated, Generator, LARGEST_SIDE, plan};
use crate::solve::bounded;
use crate::support::clock::Clock;
use crate::{Candidate, Cell, Grid, Rule, Status, Symmetry};

/// What a setter gives.
#[derive(Clone, Debug)]
pub(super) enum Start {
    Pattern(Grid),
    Draft(Grid),
    /// Its clues may only go.
    Puzzle(Grid),
}

/// A request that has been checked.
pub(super) struct Plan {
    key: u64,
    /// With all its rules.
    start: Start,
    symmetry: Symmetry,
    band: Band,
    /// For each search that is not of a plain classic puzzle.
    guesses: u64,
    max_tries: u64,
}

/// The making of one puzzle.
struct Work<'a> {
    plan: &'a Plan,
    rng: SeededRng,
    tries: u64,
    clock: Clock,
}

impl Start {
    pub(super) fn grid(&self) -> &Grid {
        let (Self::Pattern(grid) | Self::Draft(grid) | Self::Puzzle(grid)) = self;
        grid
    }
}

impl Plan {
    pub(super) fn new(request: &Generator, start: &Start) -> Result<Self, Cause> {
        let &Generator { seed, symmetry, max_tries, .. } = request;
        let (grid, side) = (start.grid(), start.grid().shape().side());
        if request.technique.is_some() || request.clues.is_some() {
            return Err(Cause::NotWithOwnGrid("a technique or a number of clues".into()));
        } else if side > LARGEST_SIDE {
            return Err(Cause::TooLarge(side));
        } else if grid.has_remarks() {
            return Err(Cause::Remarks);
        }
        let rule = |it: &super::Variant| {
            it.whole_grid().map(Rule::whole).ok_or(Cause::NotWithOwnGrid(format!("the rules {it}")))
        };
        let rules = request.variants.iter().map(rule).collect::<Result<Vec<_>, _>>()?;
        let grid = if grid.needs_marks() { grid.clone() } else { grid.givens() };
        let grid = grid.with_rules(rules).map_err(|it| Cause::Rule(it.to_string()))?;
        let band = Band::new(request, &grid)?;
        let start = match start {
            Start::Pattern(_) => pattern::check(&grid, symmetry).map(|()| Start::Pattern(grid))?,
            Start::Draft(_) => Start::Draft(grid),
            Start::Puzzle(_) => Start::Puzzle(grid),
        };
        let guesses = match side {
            ..=12 => 200_000,
            13..=16 => 2000,
            _ => 500,
        };
        Ok(Self { key: rng::key(seed, band.words()), start, symmetry, band, guesses, max_tries })
    }

    /// Refuses a draft that is soon proved to have no solution, or to be too easy with its one.
    pub(super) fn validate(&self) -> Result<(), Cause> {
        let Start::Draft(draft) = &self.start else { return Ok(()) };
        match bounded::count(draft, 2, self.guesses) {
            Some(0) => Err(Cause::Unsolvable),
            Some(1) if self.band.judge(draft, Clock::start(None)).0.is_lt() => {
                Err(Cause::AlreadyEasier)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn make(&self, index: u64) -> Result<Generated, Cause> {
        let rng = SeededRng::new(self.key, index);
        let mut work = Work { plan: self, rng, tries: 0, clock: Clock::start(None) };
        let made = match &self.start {
            Start::Pattern(pattern) => pattern::fill(&mut work, pattern),
            Start::Draft(draft) => draft::finish(&mut work, draft, index),
            Start::Puzzle(puzzle) => work.minimize(puzzle)?,
        };
        let solution = made.as_ref().and_then(|it| crate::solve(it).into_solution());
        let rating = made.as_ref().and_then(|it| self.band.rating(it, work.clock));
        if work.clock.has_run_out() {
            return Err(Cause::Interrupted);
        }
        let (puzzle, solution) =
            made.zip(solution).ok_or(Cause::GaveUp { index, tries: self.max_tries })?;
        Ok(Generated { index, puzzle, solution, rating, difficulty: self.band.difficulty() })
    }
}

impl Work<'_> {
    fn goes_on(&self) -> bool {
        self.tries < self.plan.max_tries && !self.clock.has_run_out()
    }

    /// The number of solutions up to `limit`, if a bounded search tells.
    fn count(&mut self, puzzle: &Grid, limit: usize) -> Option<usize> {
        let count = bounded::count(puzzle, limit, self.plan.guesses);
        self.count_search(puzzle, count);
        count
    }

    fn solutions(&mut self, puzzle: &Grid, limit: usize) -> Option<Vec<Grid>> {
        let found = bounded::solutions(puzzle, limit, self.plan.guesses);
        self.count_search(puzzle, found.as_ref().map(Vec::len));
        found
    }

    /// A search counts as tries by what it `found`, and by how slow its engine is.
    fn count_search(&mut self, puzzle: &Grid, found: Option<usize>) {
        let side = u64::from(puzzle.shape().side());
        let slowness = if puzzle.as_plain().is_some() { 1 } else { 1 + side * side / 32 };
        self.tries += slowness * found.map_or(self.plan.guesses / 100, |it| 1 + it as u64 / 64);
    }

    /// Where a puzzle with one solution lies beside the band.
    fn judge(&mut self, puzzle: &Grid) -> Ordering {
        let (place, tries) = self.plan.band.judge(puzzle, self.clock);
        self.tries += tries;
        place
    }

    /// The orbits that have only cells which `are_wanted`, in a random order.
    fn orbits(&mut self, grid: &Grid, are_wanted: impl Fn(Cell) -> bool) -> Vec<Vec<Cell>> {
        let mut orbits = plan::orbits(grid.shape(), self.plan.symmetry);
        orbits.retain(|orbit| orbit.iter().all(|&cell| are_wanted(cell)));
        self.rng.shuffle(&mut orbits);
        orbits
    }

    /// Takes out each orbit that leaves one solution and nothing above the band. Says whether the
    /// puzzle is then in the band.
    fn dig(&mut self, puzzle: &mut Grid, orbits: &[Vec<Cell>]) -> bool {
        for orbit in orbits {
            let mut fewer = puzzle.clone();
            let is_redundant = |&cell: &Cell| {
                let Some(digit) = fewer.get(cell) else { return true };
                fewer.set(cell, None);
                // To forbid a digit would take a 9×9 grid from the fast engine.
                if fewer.as_plain().is_some() {
                    return self.count(&fewer, 2) == Some(1);
                }
                let mut other = fewer.clone();
                other.forbid(Candidate { cell, digit });
                self.count(&other, 1) == Some(0)
            };
            if orbit.iter().all(is_redundant) && !self.is_too_hard(&fewer) {
                *puzzle = fewer;
            }
        }
        self.judge(puzzle).is_eq()
    }

    fn is_too_hard(&mut self, puzzle: &Grid) -> bool {
        self.plan.band.has_ceiling() && self.judge(puzzle).is_gt()
    }

    fn minimize(&mut self, puzzle: &Grid) -> Result<Option<Grid>, Cause> {
        let status = crate::solve(puzzle).status();
        if status != Status::Unique {
            return Err(Cause::Improper(status));
        }
        let (mut start, orbits) =
            (puzzle.clone(), self.orbits(puzzle, |it| puzzle.get(it).is_some()));
        let kept = orbits.concat();
        puzzle
            .clues()
            .filter(|it| !kept.contains(&it.cell))
            .for_each(|it| start.set(it.cell, None));
        if start != *puzzle && crate::solve(&start).status() != Status::Unique {
            return Err(Cause::Lopsided(self.plan.symmetry));
        } else if self.is_too_hard(&start) {
            return Err(Cause::AlreadyHarder);
        }
        let mut orbits = orbits;
        loop {
            let mut fewer = start.clone();
            if self.dig(&mut fewer, &orbits) {
                return Ok(Some(fewer));
            } else if fewer == start {
                return Err(Cause::NothingCanGo);
            } else if !self.goes_on() {
                return Ok(None);
            }
            self.rng.shuffle(&mut orbits);
        }
    }
}
