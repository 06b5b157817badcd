//! The teaching order: which techniques may be used on a puzzle, easiest first.

use super::technique::Class;
use super::variants::order;
use super::{Difficulty, Logic, Step, Technique};
use crate::puzzle::position::Position;
use crate::puzzle::rule::LONGEST_SIDE;
use crate::support::clock::Clock;
use crate::{Grid, Shape, Solver, Status};

#[derive(Clone, Copy, Debug)]
pub(crate) struct TeachingOrder {
    pub(super) logic: Logic,
    /// Whether the puzzle is proved to have exactly one solution.
    pub(super) is_unique: bool,
    /// Whether techniques may argue from that.
    pub(super) may_assume_uniqueness: bool,
}

impl TeachingOrder {
    pub(crate) fn new(puzzle: &Grid, logic: Logic, clock: Clock) -> Self {
        // Only the fast engine is sure to tell before a search's own time is up.
        let is_unique = logic == Logic::All
            && puzzle.as_plain().is_some()
            && Solver::until(clock).solve(puzzle).status() == Status::Unique;
        Self { logic, is_unique, may_assume_uniqueness: true }
    }

    pub(crate) fn logic(self) -> Logic {
        self.logic
    }

    /// The step that a person would find easiest. There is none if the clock runs out.
    pub(crate) fn next_step(self, position: &Position, clock: Clock) -> Option<Step> {
        let first = |technique: Technique| technique.steps(position, clock).next();
        match position.puzzle().is_variant() {
            true => self.for_any_rules(position.shape(), clock).find_map(first),
            false => self.techniques(position.shape(), clock).find_map(first),
        }
    }

    /// Every step that can be made now. The techniques that have hundreds come only when there is
    /// nothing else, and then only the easiest.
    pub(super) fn every_step(self, position: &Position, clock: Clock) -> Vec<Step> {
        let mut steps = Vec::new();
        let techniques = match position.puzzle().is_variant() {
            true => Vec::from_iter(self.for_any_rules(position.shape(), clock)),
            false => self.techniques(position.shape(), clock).collect(),
        };
        for technique in
            techniques.into_iter().take_while(|it| it.level() < Logic::All || !clock.has_run_out())
        {
            if !steps.is_empty()
                && (technique.is_forcing()
                    || matches!(technique.class(), Class::Wide | Class::LastResort))
            {
                break;
            }
            steps.extend(technique.steps(position, clock));
        }
        steps
    }

    pub(super) fn allows(self, technique: Technique) -> bool {
        technique.level() <= self.logic
            && match technique.class() {
                Class::Uniqueness => self.is_unique && self.may_assume_uniqueness,
                // Where several solutions remain, the search for one would be long and in vain.
                Class::Nested | Class::LastResort => self.is_unique,
                _ => true,
            }
    }

    /// Those of a variant, or of another size where its own have run out.
    pub(super) fn for_any_rules(
        self,
        shape: Shape,
        clock: Clock,
    ) -> impl Iterator<Item = Technique> {
        let ceiling =
            if shape.side() > LONGEST_SIDE { Difficulty::Expert } else { Difficulty::Extreme };
        let all = order::up_to(ceiling).map(|(technique, _)| technique);
        all.filter(move |&it| self.allows(it)).take_while(move |_| !clock.has_run_out())
    }

    pub(super) fn techniques(self, shape: Shape, clock: Clock) -> impl Iterator<Item = Technique> {
        // On a 9×9 grid a basic technique costs little more than reading the clock.
        let is_small = shape == Shape::CLASSIC;
        let is_quick = move |technique: &Technique| is_small && technique.level() < Logic::All;
        let all = Technique::ALL.iter().copied();
        all.filter(move |&it| {
            self.allows(it) && it.class() != Class::Direct && it.is_defined_for(shape)
        })
        .take_while(move |technique| is_quick(technique) || !clock.has_run_out())
    }
}
