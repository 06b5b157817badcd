//! Makes a plan by taking the lead that looks best each time. Keeping several plans in the running
//! saves only one step in a hundred.

use super::plan::{Plan, cost};
use super::{Task, leads};
use crate::logic::techniques::singles::fill_singles;

/// How many leads to look for on a 9×9 grid. A larger one gets fewer.
const MOST_LEADS: usize = 24;

/// A plan that costs less than `bound`. The effort is counted, not timed, so the plan is repeatable.
pub(super) fn search(task: &Task, mut bound: usize) -> Option<Plan> {
    let (mut position, mut plan, mut best) = (task.start.clone(), Plan::default(), None);
    fill_singles(&mut position);
    for _ in 0..MOST_LEADS * 81 / task.start.shape().cell_count() {
        let (mut done, mut open): (Vec<_>, Vec<_>) =
            leads::from(&position, task).into_iter().partition(|lead| task.is_done(&lead.end));
        done.sort_by_cached_key(|lead| cost(&lead.plan));
        if let Some(whole) =
            done.first().map(|lead| task.prune(plan.then(&lead.plan))).filter(|it| cost(it) < bound)
        {
            (bound, best) = (cost(&whole), Some(whole));
        }
        // What is left to do costs about half as much as there are candidates.
        open.retain(|lead| cost(&plan) + cost(&lead.plan) + Plan::LEAST_COST < bound);
        let Some(lead) =
            open.into_iter().min_by_key(|it| 2 * cost(&it.plan) + it.end.candidate_count())
        else {
            break;
        };
        (plan, position) = (plan.then(&lead.plan), lead.end);
    }
    best
}
