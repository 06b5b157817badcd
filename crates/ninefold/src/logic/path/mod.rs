//! Short paths: the few steps that a solution, or its next digit, really needs.
//!
//! Taking the easiest step each time gives a first path, and the hardest technique that may be used.
//! A path's key steps are its `plan`, and singles fill the gaps. `leads` are the cheap ways to some
//! digit, and `greedy` strings them into a plan. `prune` drops the moves that a plan can do without, and
//! `replay` turns a plan back into steps that are true to the marks as they stand.

mod easiest;
mod greedy;
mod leads;
pub(super) mod needs;
mod plan;
mod prune;
mod replay;

use self::easiest::easiest_first;
use self::plan::{Plan, cost};
use super::{Step, TeachingOrder, Technique};
use crate::puzzle::position::Position;
use crate::support::clock::Clock;

/// To list every step of a harder technique takes too long.
const HARDEST_LISTED: Technique = Technique::AlsXz;

fn is_listed(technique: Technique) -> bool {
    technique.rank() <= HARDEST_LISTED.rank()
}

/// What a path has to do.
struct Task<'a> {
    start: &'a Position,
    /// It ends with no more blanks than this.
    blanks: usize,
    order: TeachingOrder,
    /// The hardest technique that it may use.
    ceiling: Technique,
    clock: Clock,
}

/// The steps to the solution. If the logic runs out first, they go as far as it does.
pub(super) fn to_solution(start: &Position, order: TeachingOrder, clock: Clock) -> Vec<Step> {
    let mut steps = easiest_first(start, 0, order, clock);
    if let Some(task) = Task::to_match(start, &steps, order, clock) {
        let pruned = task.prune(Plan::of(start, &steps));
        let may_gain = task.lists_all() && cost(&pruned) > Plan::LEAST_COST;
        let searched = may_gain.then(|| greedy::search(&task, cost(&pruned))).flatten();
        if let Some(mut short) = searched.into_iter().chain([pruned]).find_map(|it| task.tell(it)) {
            let mut end = start.clone();
            short.iter().for_each(|step| end.apply(step));
            short.extend(easiest_first(&end, 0, order, clock));
            steps = short;
        }
    }
    needs::link(start, steps)
}

/// The steps up to the next digit. If the logic reaches none, just the easiest step.
pub(super) fn to_next_digit(start: &Position, order: TeachingOrder, clock: Clock) -> Vec<Step> {
    let mut steps = easiest_first(start, start.blank_count().saturating_sub(1), order, clock);
    if steps.last().is_some_and(|last| last.placements().is_empty()) {
        steps.truncate(if clock.has_run_out() { steps.len() } else { 1 });
    } else if let Some(task) =
        Task::to_match(start, &steps, order, clock).filter(|_| steps.len() > 2)
    {
        let leads = leads::from(start, &task).into_iter().map(|lead| lead.plan);
        let mut plans =
            Vec::from_iter([task.prune(Plan::of(start, &steps))].into_iter().chain(leads));
        plans.sort_by_cached_key(cost);
        steps = plans.into_iter().find_map(|plan| task.tell(plan)).unwrap_or(steps);
    }
    needs::link(start, steps)
}

impl<'a> Task<'a> {
    /// To place as many digits as `steps`, with nothing harder. `None` if they are all singles.
    fn to_match(
        start: &'a Position,
        steps: &[Step],
        order: TeachingOrder,
        clock: Clock,
    ) -> Option<Self> {
        let ceiling = steps
            .iter()
            .filter(|it| it.is_key())
            .map(Step::technique)
            .max_by_key(|&it| it.rank())?;
        let placed: usize = steps.iter().map(|step| step.placements().len()).sum();
        let blanks = start.blank_count() - placed;
        (!clock.has_run_out()).then_some(Self { start, blanks, order, ceiling, clock })
    }

    /// Whether every step of the techniques that it may use can be listed in good time.
    fn lists_all(&self) -> bool {
        is_listed(self.ceiling)
    }

    fn is_done(&self, position: &Position) -> bool {
        position.blank_count() <= self.blanks
    }

    /// Those beyond singles, up to `hardest`.
    fn techniques(&self, hardest: Technique) -> impl Iterator<Item = Technique> {
        let all = self.order.techniques(self.start.shape(), self.clock);
        let ranks = Technique::NakedSingle.rank() + 1..=hardest.rank().min(self.ceiling.rank());
        all.filter(move |&technique| ranks.contains(&technique.rank()))
    }
}
