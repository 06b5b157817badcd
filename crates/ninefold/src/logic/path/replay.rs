//! Turns a plan into steps. Each move is found anew, since the marks around it may differ from those
//! that it was first found on.

use std::rc::Rc;

use super::plan::{Move, Plan};
use super::{Task, is_listed};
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
                let mut ready = waiting.iter().filter(|it| it.holds_in(&position));
                let step = ready.find_map(|it| self.find_again(it, &position));
                step.or_else(|| {
                    self.lists_all().then(|| self.find_any(&waiting, self.ceiling, &position))?
                })
            })?;
            position.apply(&step);
            steps.push(step);
        }
        Some(steps)
    }

    /// The step of a move whose premises hold.
    fn find_again(&self, planned: &Rc<Move>, position: &Position) -> Option<Step> {
        let technique = planned.step.technique();
        let is_intact = || {
            let picture = planned.step.picture();
            picture
                .candidates()
                .iter()
                .map(|it| &it.0)
                .chain(&planned.removes)
                .all(|&it| position.has(it))
        };
        let again =
            || technique.steps(position, self.clock).find(|it| planned.is_done_by(it, position));
        (is_listed(technique).then(again).flatten())
            .or_else(|| is_intact().then(|| planned.step.clone()))
            .or_else(|| self.find_any(std::slice::from_ref(planned), technique, position))
    }

    /// The easiest step that does one of the `moves`.
    fn find_any(
        &self,
        moves: &[Rc<Move>],
        hardest: Technique,
        position: &Position,
    ) -> Option<Step> {
        let techniques = self.techniques(hardest).take_while(|it| !it.is_forcing());
        let mut steps = techniques.flat_map(|it| it.steps(position, self.clock));
        steps.find(|step| moves.iter().any(|it| it.is_done_by(step, position)))
    }
}
