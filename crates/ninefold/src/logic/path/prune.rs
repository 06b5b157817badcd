//! Drops the moves that a plan can do without.

use std::rc::Rc;

use super::Task;
use super::plan::{Move, Plan};
use crate::logic::techniques::singles::fill_singles;
use crate::puzzle::position::Position;

/// In a longer plan, asking the finders about every move takes too long.
const LONGEST_REROUTED: usize = 40;

impl Task<'_> {
    /// It calls no finder, so it is quick.
    pub(super) fn prune(&self, plan: Plan) -> Plan {
        self.drop_each(plan, |_, _| None)
    }

    /// The same, where a later move may also be done by another pattern, which needs less.
    pub(super) fn reroute(&self, plan: Plan) -> Plan {
        let plan = self.prune(plan);
        if !self.lists_all() || plan.0.len() > LONGEST_REROUTED {
            return plan;
        }
        self.drop_each(plan, |waiting, position| {
            Some(Move::new(self.find_any(waiting, self.ceiling, position)?, self.start, position))
        })
    }

    fn drop_each(
        &self,
        mut plan: Plan,
        when_stuck: impl Fn(&[Rc<Move>], &Position) -> Option<Rc<Move>>,
    ) -> Plan {
        plan = self.used_of(plan.clone(), &when_stuck).unwrap_or(plan);
        for dropped in plan.dearest_first() {
            if plan.0.iter().any(|it| Rc::ptr_eq(it, &dropped)) && !self.clock.has_run_out() {
                plan = self.used_of(plan.without(&dropped), &when_stuck).unwrap_or(plan);
            }
        }
        plan
    }

    /// The moves that get made, each as soon as singles run out and it holds; if that does the task.
    fn used_of(
        &self,
        Plan(mut waiting): Plan,
        when_stuck: impl Fn(&[Rc<Move>], &Position) -> Option<Rc<Move>>,
    ) -> Option<Plan> {
        let (mut position, mut used) = (self.start.clone(), Vec::new());
        loop {
            fill_singles(&mut position);
            if self.is_done(&position) {
                return Some(Plan(used));
            }
            waiting.retain(|it| it.changes(&position));
            waiting.first()?;
            let ready = waiting.iter().find(|it| it.holds_in(&position)).cloned();
            let next = ready.or_else(|| when_stuck(&waiting, &position))?;
            next.make(&mut position);
            used.push(next);
        }
    }
}
