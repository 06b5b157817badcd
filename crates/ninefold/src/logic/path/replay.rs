//! Turns a plan into steps. Each move is found anew, since the marks around it may differ from those
//! that it was first found on.

use std::rc::Rc;

use super::plan::{Move, Plan};
use super::{Task, is_listed, needs};
use crate::logic::{Logic, Step, TeachingOrder, Technique};
use crate::puzzle::position::Position;

impl Task<'_> {
    /// The steps of `plan`, less any that can go. `None` if it does not do the task after all.
    pub(super) fn tell(&self, plan: Plan) -> Option<Vec<Step>> {
        let mut steps = self.replay(plan)?;
        while let Some(shorter) = self.shorten(Plan::of(self.start, &steps)) {
            steps = shorter;
        }
        Some(needs::without_idle(self.start, steps))
    }

    fn shorten(&self, plan: Plan) -> Option<Vec<Step>> {
        let length = plan.0.len();
        let shorter = Some(self.reroute(plan)).filter(|it| it.0.len() < length)?;
        self.replay(shorter).filter(|steps| steps.iter().filter(|it| it.is_key()).count() < length)
    }

    fn replay(&self, Plan(mut waiting): Plan) -> Option<Vec<Step>> {
        let singles = TeachingOrder { logic: Logic::Singles, ..self.order };
        let (mut position, mut steps) = (self.start.clone(), Vec::new());
        while !self.is_done(&position) {
            let step = singles.next_step(&position, self.clock).or_else(|| {
                waiting.retain(|it| it.changes(&position));
                let mut ready = waiting.iter().filter(|it| it.holds_in(&position));
                let step = ready.find_map(|it| self.find_again(it, &position));
                // A pattern can fall apart on other marks. Easy steps then make up for it.
                let mut easy =
                    self.techniques(self.ceiling).flat_map(|it| it.steps(&position, self.clock));
                step.or_else(|| easy.next())
            })?;
            position.apply(&step);
            steps.push(step);
        }
        Some(steps)
    }

    /// The step of a move whose premises hold.
    fn find_again(&self, planned: &Rc<Move>, position: &Position) -> Option<Step> {
        let technique = planned.step.technique();
        let as_it_was = || {
            let is_intact = planned.step.picture().candidates().iter().all(|it| position.has(it.0));
            is_intact.then(|| planned.step.less_what_is_gone(position))
        };
        let again =
            || technique.steps(position, self.clock).find(|it| planned.is_done_by(it, position));
        (is_listed(technique).then(again).flatten())
            .or_else(as_it_was)
            .or_else(|| self.find_any(std::slice::from_ref(planned), technique, position))
    }

    /// The easiest step that does one of the `moves`.
    pub(super) fn find_any(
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
