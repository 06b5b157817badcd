//! Variants, and other sizes by their difficulty.
//!
//! `regions` lays out any jigsaw, and `solution` fills the grid. `clues` draws lines and dots on that.
//! Then `cages` or `givens` are changed until the teaching order solves it with the right effort.

mod cages;
mod clues;
mod givens;
mod quick_solver;
mod regions;
mod solution;
mod variant;

pub use variant::Variant;

use std::sync::OnceLock;

use super::error::Cause;
use super::rng::{self, SeededRng};
use super::{Generated, Generator};
use crate::logic::Difficulty;
use crate::logic::variants::grade::advance;
use crate::puzzle::rule::LONGEST_SIDE;
use crate::support::clock::Clock;
use crate::{Cell, Grid, Position, Rule, Shape, Symmetry};

/// A request that has been checked.
pub(super) struct Plan {
    key: u64,
    variants: Vec<Variant>,
    /// An empty grid with the rules of the whole grid, but for a jigsaw's regions.
    blank: Grid,
    symmetry: Symmetry,
    difficulty: Option<Difficulty>,
    max_tries: u64,
    quick_solver: OnceLock<quick_solver::QuickSolver>,
}

/// How far the logic that may be used gets.
enum Reach {
    Done,
    TooEasy,
    Stuck(Box<Position>),
}

/// The making of one puzzle.
struct Work<'a> {
    plan: &'a Plan,
    rng: SeededRng,
    tries: u64,
    clock: Clock,
}

impl Plan {
    pub(super) fn new(request: &Generator) -> Result<Self, Cause> {
        let &Generator { seed, shape, symmetry, max_tries, .. } = request;
        let difficulty = request.one_difficulty();
        let (variants, side) = (Vec::from_iter(request.variants.iter().copied()), shape.side());
        let is_large = side > LONGEST_SIDE;
        if side > super::LARGEST_SIDE || is_large && !variants.is_empty() {
            return Err(if variants.is_empty() {
                Cause::TooLarge(side)
            } else {
                Cause::LargeVariant(side)
            });
        } else if request.rating.is_some() || request.technique.is_some() || request.clues.is_some()
        {
            return Err(match request.rating {
                _ if !variants.is_empty() => Cause::OnlyDifficulty,
                Some(_) => Cause::Unrated(side),
                None => Cause::DifficultyAlone(side),
            });
        } else if !shape.has_boxes() && !variants.contains(&Variant::Jigsaw) {
            return Err(Cause::NeedsJigsaw(side));
        }
        let hardest = match side {
            4 if variants.is_empty() => Difficulty::Easy,
            _ if is_large => Difficulty::Hard,
            _ => Difficulty::Extreme,
        };
        if difficulty > Some(hardest) {
            return Err(Cause::TooHard { side, hardest });
        }
        let rules = variants.iter().filter_map(|it| it.whole_grid()).map(Rule::whole);
        let blank =
            Grid::empty(shape).with_rules(rules).map_err(|it| Cause::Rule(it.to_string()))?;
        let names = variants
            .iter()
            .map(|it| it.name())
            .chain([symmetry.name(), difficulty.map_or("", Difficulty::name)]);
        let bytes = names.flat_map(str::bytes).chain([shape.box_height(), shape.box_width()]);
        Ok(Self {
            key: rng::key(seed, bytes.map(u64::from)),
            variants,
            blank,
            symmetry,
            difficulty,
            max_tries,
            quick_solver: OnceLock::new(),
        })
    }

    /// Refuses rules that are soon proved to leave no solution.
    pub(super) fn validate(&self) -> Result<(), Cause> {
        let is_impossible = self.blank.is_variant()
            && !self.has(Variant::Jigsaw)
            && solution::has_none(&self.blank);
        if is_impossible { Err(Cause::NoGrid(self.shape().side())) } else { Ok(()) }
    }

    pub(super) fn make(&self, index: u64) -> Result<Generated, Cause> {
        let mut work = Work {
            plan: self,
            rng: SeededRng::new(self.key, index),
            tries: 0,
            clock: Clock::start(None),
        };
        loop {
            let made = work.attempt();
            if work.clock.has_run_out() {
                return Err(Cause::Interrupted);
            } else if let Some((puzzle, solution)) = made {
                return Ok(Generated {
                    index,
                    puzzle,
                    solution,
                    rating: None,
                    difficulty: self.difficulty,
                });
            } else if work.tries >= self.max_tries {
                return Err(Cause::GaveUp { index, tries: self.max_tries });
            }
        }
    }

    fn has(&self, variant: Variant) -> bool {
        self.variants.contains(&variant)
    }

    /// Whether it has lines or dots.
    fn has_clues(&self) -> bool {
        [Variant::Kropki, Variant::Thermo, Variant::Arrow].into_iter().any(|it| self.has(it))
    }

    fn shape(&self) -> Shape {
        self.blank.shape()
    }

    /// With no difficulty asked for, it is one that a newspaper would print.
    fn ceiling(&self) -> Difficulty {
        self.difficulty.unwrap_or(Difficulty::Hard)
    }
}

impl Work<'_> {
    /// A puzzle and its solution.
    fn attempt(&mut self) -> Option<(Grid, Grid)> {
        self.count_try();
        let solution = match self.plan.has(Variant::Jigsaw) {
            true => regions::solved_jigsaw(&self.plan.blank, &mut self.rng),
            false => solution::random(&self.plan.blank, &mut self.rng),
        }?;
        let clues = clues::draw(&self.plan.variants, &solution, &mut self.rng);
        let blank = cleared(&solution).with_rules(clues).ok()?;
        let puzzle = match self.plan.has(Variant::Killer) {
            true => cages::cover(self, &blank, &solution),
            false => givens::choose(self, &blank, &solution),
        }?;
        let solution = solution.under(puzzle.rule_set());
        Some((puzzle, solution))
    }

    /// A try here costs more than one for a classic puzzle.
    fn count_try(&mut self) {
        self.tries += (u64::from(self.plan.shape().side()).pow(4) / 300).max(4);
    }

    /// Logic that fills the grid proves its solution unique. An extreme puzzle must be known to have one.
    fn reach(&mut self, puzzle: &Grid) -> Reach {
        self.count_try();
        let (mut position, ceiling) = (Position::new(puzzle), self.plan.ceiling());
        let grade = advance(&mut position, ceiling.min(Difficulty::Expert), self.clock);
        match position.is_full() {
            false if ceiling == Difficulty::Extreme => Reach::Done,
            false => Reach::Stuck(Box::new(position)),
            true if Some(grade.difficulty()) < self.plan.difficulty => Reach::TooEasy,
            true => Reach::Done,
        }
    }
}

fn cleared(grid: &Grid) -> Grid {
    Grid::of_rules(grid.rule_set(), &vec![0; grid.values().len()])
}

fn value(solution: &Grid, cell: Cell) -> u8 {
    solution.values()[solution.shape().index_of(cell)]
}
