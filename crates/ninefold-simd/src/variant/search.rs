//! Finds a problem's solutions one by one, and calls in stronger means the longer that takes.
//!
//! Only counts of steps steer it, so its answers never vary.

use std::collections::HashSet;

use fearless_simd::Simd;

use super::Progress;
use super::board::{ALL_CHUNKS, FEW_CHUNKS};
use super::depth_first::DepthFirst;
use super::innies::{self, Reach};
use super::learn::Learner;
use super::model::{Model, Propagator};
use super::{Problem, merged};
use crate::{Backend, on_backend};

/// Beyond so many solutions, only the depth-first search goes on.
const MOST_REMEMBERED: usize = 4096;

/// The most steps that one search takes before the other may have its turn.
const TURN: u64 = 256;

/// The learner does about this much work in the time of a depth-first node.
const WORK_PER_STEP: u64 = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// Only what the problem says.
    Plain,
    /// With the innies and outies that a player would see.
    Near,
    /// With all the sums that follow, and locked candidates.
    Far,
    /// The learner takes turns.
    Learning,
    Ended,
}

pub struct Search {
    backend: Backend,
    model: Model,
    depth_first: DepthFirst,
    learner: Option<Learner>,
    stage: Stage,
    /// The depth-first nodes at which the next stage begins.
    stage_end: u64,
    /// In order. Either search may come to one again, and must then pass it over.
    found: Vec<Vec<u8>>,
    known: HashSet<Vec<u8>>,
    latest: Vec<u8>,
    /// How many of `found` the learner has been told.
    excluded: usize,
    /// How many steps the depth-first search may take before the learner's turn.
    credit: i64,
}

impl Search {
    pub fn new(backend: Backend, problem: &Problem) -> Self {
        let model = Model::new(problem);
        Self {
            backend,
            depth_first: DepthFirst::new(&model),
            model,
            learner: None,
            stage: Stage::Plain,
            stage_end: 1,
            found: Vec::new(),
            known: HashSet::new(),
            latest: Vec::new(),
            excluded: 0,
            credit: 0,
        }
    }

    /// Each cell's digit in the solution that was last found.
    pub fn solution(&self) -> &[u8] {
        &self.latest
    }

    /// A step takes about a microsecond.
    pub fn steps(&self) -> u64 {
        self.depth_first.nodes + self.learner.as_ref().map_or(0, Learner::work) / WORK_PER_STEP
    }

    /// Looks for the next solution, for about so many `steps`.
    pub fn advance(&mut self, steps: u64) -> Progress {
        let limit = self.steps() + steps;
        while self.stage != Stage::Ended {
            let is_due = self.depth_first.nodes >= self.stage_end && self.depth_first.must_guess();
            if is_due && self.found.len() < MOST_REMEMBERED {
                self.next_stage();
            }
            let steps = limit.saturating_sub(self.steps()).max(1);
            let is_learners_turn =
                self.credit <= 0 && self.learner.is_some() && self.found.len() < MOST_REMEMBERED;
            match if is_learners_turn { self.learn(steps) } else { self.descend(steps) } {
                Progress::Ended => self.stage = Stage::Ended,
                Progress::Found if self.known.contains(&self.latest) => {}
                Progress::Found => {
                    if self.found.len() < MOST_REMEMBERED {
                        self.found.push(self.latest.clone());
                        self.known.insert(self.latest.clone());
                    }
                    return Progress::Found;
                }
                Progress::Paused if self.steps() >= limit => return Progress::Paused,
                Progress::Paused => {}
            }
        }
        Progress::Ended
    }

    fn next_stage(&mut self) {
        let (model, root) = (&mut self.model, self.depth_first.root());
        // A stage lasts about as long as the next takes to set up, or to show its worth.
        let (stage, reach, nodes) = match self.stage {
            Stage::Plain => (Stage::Near, Reach::Near, 200),
            Stage::Near => {
                (Stage::Far, Reach::Far, if model.has_combinations() { 20_000 } else { 3000 })
            }
            _ => {
                self.learner = Learner::new(model, &root, &self.depth_first.brancher.scores);
                (self.stage, self.stage_end) = (Stage::Learning, u64::MAX);
                return;
            }
        };
        on_backend!(self.backend, |simd| {
            innies::add_to(model, &root, reach);
            if reach == Reach::Far {
                merged::add_to(model);
            }
        });
        if stage == Stage::Far {
            model
                .propagators
                .extend(model.lanes.iter().map(|cells| Propagator::Unit(cells.into())));
        }
        (self.stage, self.stage_end) = (stage, self.depth_first.nodes + nodes);
        model.index();
        self.depth_first.start_again(model);
    }

    fn descend(&mut self, steps: u64) -> Progress {
        let (before, search, model) = (self.depth_first.nodes, &mut self.depth_first, &self.model);
        let is_staged = self.found.len() < MOST_REMEMBERED;
        let nodes = steps.min(TURN).min(if is_staged {
            self.stage_end.saturating_sub(before)
        } else {
            u64::MAX
        });
        let progress = match model.is_small() {
            true => on_backend!(self.backend, |simd| search
                .advance::<_, FEW_CHUNKS>(simd, model, nodes)),
            false => on_backend!(self.backend, |simd| search
                .advance::<_, ALL_CHUNKS>(simd, model, nodes)),
        };
        if progress == Progress::Found {
            self.latest = search.solution(model);
        }
        if self.learner.is_some() {
            self.credit -= (search.nodes - before) as i64;
        }
        search.state.rest_idle(&mut self.model);
        progress
    }

    fn learn(&mut self, steps: u64) -> Progress {
        let Some(learner) = &mut self.learner else { return Progress::Paused };
        self.found[self.excluded..].iter().for_each(|solution| learner.exclude(solution));
        self.excluded = self.found.len();
        let before = learner.work();
        let progress =
            on_backend!(self.backend, |simd| learner.advance(steps.min(TURN) * WORK_PER_STEP));
        if progress == Progress::Found {
            self.latest = learner.solution();
        }
        let steps = ((learner.work() - before) / WORK_PER_STEP) as i64;
        self.credit += if self.model.has_combinations() { steps * 15 } else { steps / 10 };
        progress
    }
}
