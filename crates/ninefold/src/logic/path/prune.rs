//! Drops the moves that a plan can do without. It calls no finder, so it is quick.

use std::rc::Rc;

use super::Task;
use super::plan::Plan;
use crate::logic::rating_order::fill_singles;

impl Task<'_> {
    pub(super) fn prune(&self, mut plan: Plan) -> Plan {
        plan = self.used_of(plan.clone()).unwrap_or(plan);
        for dropped in plan.dearest_first() {
            if plan.0.iter().any(|it| Rc::ptr_eq(it, &dropped)) && !self.clock.has_run_out() {
                plan = self.used_of(plan.without(&dropped)).unwrap_or(plan);
            }
        }
        plan
    }

    /// The moves that get made, each as soon as singles run out and it holds; if that does the task.
    fn used_of(&self, Plan(mut waiting): Plan) -> Option<Plan> {
        let (mut position, mut used) = (self.start.clone(), Vec::new());
        loop {
            fill_singles(&mut position);
            if self.is_done(&position) {
                return Some(Plan(used));
            }
            let ready =
                waiting.iter().position(|it| it.holds_in(&position) && it.changes(&position));
            let next = waiting.remove(ready?);
            next.make(&mut position);
            used.push(next);
        }
    }
}
