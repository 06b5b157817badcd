use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use super::premises::Premises;
use super::{Logic, Picture, Role, Technique};
use crate::puzzle::position::{Change, Position};
use crate::{Candidate, Shape, Unit};

/// What a finder saw, as plain data. Words and pictures are made from it only when asked for.
pub(super) trait Pattern: fmt::Debug + Send + Sync + 'static {
    fn technique(&self) -> Technique;

    /// Says in whole sentences what is seen, and why `step` follows from it.
    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result;

    /// Draws the pattern, without what follows from it.
    fn draw(&self, picture: &mut Picture);

    /// Tells what has to be gone for the pattern, as it is told, to hold.
    fn rest_on(&self, premises: &mut Premises) {
        premises.whole_grid();
    }

    /// What the same clue gives in another position, if it can be asked.
    fn again(&self, _position: &Position) -> Option<Option<Step>> {
        None
    }
}

/// One logical move: what it places or eliminates, and why. It displays as its explanation.
///
/// ```
/// # use ninefold::logic::Teacher;
/// let lesson = Teacher::new().hint(&".234341221434321".parse()?);
/// assert_eq!(lesson.steps()[0].to_string(), "r1c1 is the last empty cell in box 1, so it holds 1.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Step {
    effect: Effect,
    pattern: Arc<dyn Pattern>,
    /// The catalogue sets it, so that finders need not.
    pub(super) shape: Shape,
    pub(super) needs: Vec<usize>,
}

#[derive(Clone, Debug)]
enum Effect {
    Place(Candidate),
    PlaceSeveral(Vec<Candidate>),
    Eliminate(Vec<Candidate>),
}

impl Step {
    fn new(pattern: impl Pattern, effect: Effect) -> Self {
        Self { effect, pattern: Arc::new(pattern), shape: Shape::CLASSIC, needs: Vec::new() }
    }

    pub(super) fn place(pattern: impl Pattern, placement: Candidate) -> Self {
        Self::new(pattern, Effect::Place(placement))
    }

    pub(super) fn place_all(pattern: impl Pattern, placements: Vec<Candidate>) -> Option<Self> {
        (!placements.is_empty()).then(|| Self::new(pattern, Effect::PlaceSeveral(placements)))
    }

    /// `None` if there is nothing to eliminate, since a step must make progress.
    pub(super) fn eliminate(
        pattern: impl Pattern,
        eliminations: impl IntoIterator<Item = Candidate>,
    ) -> Option<Self> {
        let mut eliminations = Vec::from_iter(eliminations);
        eliminations.sort_unstable();
        eliminations.dedup();
        (!eliminations.is_empty()).then(|| Self::new(pattern, Effect::Eliminate(eliminations)))
    }

    /// The kind of move.
    pub fn technique(&self) -> Technique {
        self.pattern.technique()
    }

    /// The digits that it writes.
    pub fn placements(&self) -> &[Candidate] {
        match &self.effect {
            Effect::Place(placement) => std::slice::from_ref(placement),
            Effect::PlaceSeveral(placements) => placements,
            Effect::Eliminate(_) => &[],
        }
    }

    /// The candidates that it strikes out, in reading order. Those that fall only because a digit
    /// is written are not listed.
    pub fn eliminations(&self) -> &[Candidate] {
        match &self.effect {
            Effect::Eliminate(eliminations) => eliminations,
            Effect::Place(_) | Effect::PlaceSeveral(_) => &[],
        }
    }

    /// The earlier steps of its [`Lesson`](super::Lesson) that it rests on, by their places there.
    pub fn needs(&self) -> &[usize] {
        &self.needs
    }

    /// Whether it is more than a single.
    pub fn is_key(&self) -> bool {
        self.technique().level() > Logic::Singles
    }

    /// The candidates of `start` that have to be gone for it to hold. It was found for `now`.
    pub(super) fn premises(&self, start: &Position, now: &Position) -> Vec<Candidate> {
        let mut premises = Premises::new(start, now);
        self.pattern.rest_on(&mut premises);
        premises.gone
    }

    /// As [`Pattern::again`].
    pub(super) fn again(&self, position: &Position) -> Option<Option<Self>> {
        let step = self.pattern.again(position)?;
        Some(step.map(|step| Self { shape: self.shape, ..step }))
    }

    /// What to highlight on a grid, to show the step.
    pub fn picture(&self) -> Picture {
        let mut picture = Picture::default();
        self.pattern.draw(&mut picture);
        picture
    }

    /// Where to look: a few units, which give away neither a cell nor a digit.
    pub(super) fn region(&self) -> Vec<Unit> {
        const MOST_UNITS: usize = 4;
        let picture = self.picture();
        let bases = picture.units().iter().filter(|(_, role)| *role == Role::Base);
        let targets = self.placements().iter().chain(self.eliminations()).map(|target| target.cell);
        let box_of = |cell| self.shape.units_of(cell).next();
        let choices = [
            BTreeSet::from_iter(bases.map(|(unit, _)| *unit)),
            picture.cells().iter().filter_map(|(cell, _)| box_of(*cell)).collect(),
            targets.take(1).filter_map(box_of).collect(),
        ];
        let fitting = choices.into_iter().find(|units| (1..=MOST_UNITS).contains(&units.len()));
        fitting.into_iter().flatten().collect()
    }

    pub(super) fn less_what_is_gone(&self, position: &Position) -> Self {
        let mut step = self.clone();
        if let Effect::Eliminate(eliminations) = &mut step.effect {
            eliminations.retain(|&candidate| position.has(candidate));
        }
        step
    }

    pub(crate) fn apply(&self, position: &mut Position, note: &mut impl FnMut(Change)) {
        for &candidate in self.eliminations() {
            position.eliminate(candidate, note);
        }
        for &candidate in self.placements() {
            position.place(candidate, note);
        }
    }
}

impl Position {
    /// Makes a step that was found for this position. What no longer fits is left out.
    ///
    /// ```
    /// # use ninefold::{Position, logic::Teacher};
    /// let mut position: Position = ".234..1..1..43..".parse()?;
    /// Teacher::new().explain(&position).steps().iter().for_each(|step| position.apply(step));
    /// assert_eq!(position.grid().to_string(), "1234341221434321");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn apply(&mut self, step: &Step) {
        step.eliminations().iter().for_each(|&mark| self.strike(mark));
        step.placements().iter().for_each(|&entry| drop(self.enter(entry)));
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pattern.explain(self, f)
    }
}
