//! The cheap ways from a position that has no single to some digit.
//!
//! Steps are gathered in rounds, on marks from which the earlier rounds' have been struck out. Each
//! elimination keeps its cheapest *support*: a step, with all the steps that it rests on.

use std::collections::HashSet;
use std::rc::Rc;

use super::plan::{Move, Plan};
use super::{HARDEST_LISTED, Task};
use crate::Candidate;
use crate::logic::techniques::singles::fill_singles;
use crate::logic::{Logic, Technique};
use crate::puzzle::position::Position;

/// Of one technique in one round. The simplest come first.
const MOST_STEPS: usize = 40;
const MOST_ROUNDS: usize = 3;

pub(super) struct Lead {
    pub(super) plan: Plan,
    /// After its moves, and all the singles that follow.
    pub(super) end: Position,
}

/// Places in [`Pool::moves`], in order.
type Support = Vec<usize>;

struct Pool<'a> {
    task: &'a Task<'a>,
    here: &'a Position,
    /// `here`, less what the earlier rounds eliminate. No digit is placed in it.
    marks: Position,
    moves: Vec<(Rc<Move>, Support)>,
    /// By candidate: the cost of its cheapest support, and the last move of that.
    cheapest: Vec<Option<(usize, usize)>>,
}

pub(super) fn from(here: &Position, task: &Task) -> Vec<Lead> {
    let cheapest = vec![None; here.shape().cell_count() * usize::from(here.shape().side())];
    let mut pool = Pool { task, here, marks: here.clone(), moves: Vec::new(), cheapest };
    // Basic steps come again after each round, as they are what usually opens the way or finishes it.
    // The first round's harder steps are not struck out, or the second's would all rest on some.
    pool.gather(|technique| technique.level() == Logic::All);
    for round in 0..MOST_ROUNDS {
        let is_changed = pool.exhaust_basics();
        if round > 0 && !pool.singles().is_empty() {
            break;
        }
        if is_changed || round > 0 {
            pool.gather(|technique| technique.level() == Logic::All);
        }
        pool.strike(0);
    }
    let supports = pool.moves.iter().map(|(_, support)| support.clone()).chain(pool.singles());
    let mut seen = HashSet::new();
    supports.filter(|it| seen.insert(it.clone())).filter_map(|it| pool.lead(&it)).collect()
}

impl Pool<'_> {
    fn gather(&mut self, is_wanted: impl Fn(&Technique) -> bool) {
        for technique in self.task.techniques(HARDEST_LISTED).filter(is_wanted) {
            let steps = technique.steps(&self.marks, self.task.clock).take(MOST_STEPS);
            let moves =
                Vec::from_iter(steps.map(|step| Move::new(step, self.task.start, &self.marks)));
            moves.into_iter().for_each(|it| self.add(it));
        }
    }

    fn add(&mut self, new: Rc<Move>) {
        let mut support = self.support_of(new.premises.iter().copied());
        let cost = new.cost + support.iter().map(|&index| self.moves[index].0.cost).sum::<usize>();
        let index = self.moves.len();
        support.push(index);
        for &candidate in &new.removes {
            let cheapest = &mut self.cheapest[self.here.index_of(candidate)];
            *cheapest = Some(cheapest.map_or((cost, index), |known| known.min((cost, index))));
        }
        self.moves.push((new, support));
    }

    /// Whether there were any.
    fn exhaust_basics(&mut self) -> bool {
        let before = self.moves.len();
        loop {
            let known = self.moves.len();
            self.gather(|technique| technique.level() == Logic::Basic);
            if self.moves.len() == known {
                return known > before;
            }
            self.strike(known);
        }
    }

    fn strike(&mut self, first: usize) {
        self.moves[first..].iter().for_each(|(it, _)| it.make(&mut self.marks));
    }

    fn support_of(&self, gone: impl Iterator<Item = Candidate>) -> Support {
        let causes = gone.filter_map(|candidate| self.cheapest[self.here.index_of(candidate)]);
        let mut support =
            Vec::from_iter(causes.flat_map(|(_, last)| self.moves[last].1.iter().copied()));
        support.sort_unstable();
        support.dedup();
        support
    }

    /// The support of each single that the marks now have.
    fn singles(&self) -> Vec<Support> {
        let kinds = [Technique::HiddenSingle, Technique::NakedSingle];
        let singles = kinds.into_iter().flat_map(|it| it.steps(&self.marks, self.task.clock));
        singles
            .map(|single| self.support_of(single.premises(self.here, &self.marks).into_iter()))
            .collect()
    }

    fn lead(&self, support: &Support) -> Option<Lead> {
        let plan = Plan(support.iter().map(|&index| self.moves[index].0.clone()).collect());
        let mut end = self.here.clone();
        plan.0.iter().for_each(|it| it.make(&mut end));
        fill_singles(&mut end);
        (end.blank_count() < self.here.blank_count()).then_some(Lead { plan, end })
    }
}
