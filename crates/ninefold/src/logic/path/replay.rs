//! Turns a plan into steps. Each move is found anew, since the marks around it may differ from those
//! that it was first found on.

use super::Task;
use super::plan::{Move, Plan};
use crate::logic::{Logic, Step, TeachingOrder, Technique};
use crate::puzzle::position::Position;

/// Each move of a plan up to this long is also dropped on trial with the finders' help. They may do
/// the later moves by other patterns, which need less.
const LONGEST_TRIED: usize = 16;

impl Task<'_> {
    /// The steps of `plan`, less any that can go. `None` if it does not do the task after all.
    pub(super) fn tell(&self, plan: Plan) -> Option<Vec<Step>> {
        let mut steps = self.replay(plan)?;
        while let Some(shorter) = self.shorten(&Plan::of(self.start, &steps)) {
            steps = shorter;
        }
        Some(steps)
    }

    fn shorten(&self, plan: &Plan) -> Option<Vec<Step>> {
        let pruned = Some(self.prune(plan.clone())).filter(|it| it.0.len() < plan.0.len());
        let is_tried = (2..=LONGEST_TRIED).contains(&plan.0.len()) && self.lists_all();
        let trials = plan.dearest_first().into_iter().filter(|_| is_tried);
        pruned.into_iter().chain(trials.map(|it| plan.without(&it))).find_map(|it| self.replay(it))
    }

    fn replay(&self, Plan(mut waiting): Plan) -> Option<Vec<Step>> {
        let singles = TeachingOrder { logic: Logic::Singles, ..self.order };
        let (mut position, mut steps) = (self.start.clone(), Vec::new());
        while !self.is_done(&position) {
            let step = singles.next_step(&position, self.clock).or_else(|| {
                waiting.retain(|it| it.changes(&position));
                let mut turns = Vec::from_iter(0..waiting.len());
                turns.sort_by_cached_key(|&index| usize::from(!waiting[index].holds_in(&position)));
                let found = turns
                    .into_iter()
                    .find_map(|it| Some((it, self.find(&waiting[it], &position)?)));
                found.map(|(index, step)| (waiting.remove(index), step).1)
            })?;
            position.apply(&step);
            steps.push(step);
        }
        Some(steps)
    }

    /// A step that does what is left for `planned` to do, and is no harder.
    fn find(&self, planned: &Move, position: &Position) -> Option<Step> {
        let technique = planned.step.technique();
        let does_it = |step: &Step| {
            planned.removes.iter().all(|it| !position.has(*it) || step.eliminations().contains(it))
        };
        let by = |technique: Technique| technique.steps(position, self.clock).find(does_it);
        let is_listed = super::is_listed(technique);
        if !planned.holds_in(position) {
            return (is_listed && self.lists_all()).then(|| by(technique))?;
        }
        let is_intact = || {
            let picture = planned.step.picture();
            picture
                .candidates()
                .iter()
                .map(|it| &it.0)
                .chain(&planned.removes)
                .all(|&it| position.has(it))
        };
        let anew = is_listed.then(|| by(technique)).flatten();
        anew.or_else(|| is_intact().then(|| planned.step.clone()))
            .or_else(|| self.techniques(technique).take_while(|it| !it.is_forcing()).find_map(by))
    }
}
