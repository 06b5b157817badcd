use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use super::{Picture, Role, Technique};
use crate::puzzle::position::{Change, Position};
use crate::{Candidate, Shape, Unit};

/// What a finder saw, as plain data. Words and pictures are made from it only when asked for.
pub(super) trait Pattern: fmt::Debug + Send + Sync + 'static {
    fn technique(&self) -> Technique;

    /// Says in whole sentences what is seen, and why `step` follows from it.
    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result;

    /// Draws the pattern, without what follows from it.
    fn draw(&self, picture: &mut Picture);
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
    placement: Option<Candidate>,
    eliminations: Vec<Candidate>,
    pattern: Arc<dyn Pattern>,
    /// The catalogue sets it, so that finders need not.
    pub(super) shape: Shape,
}

impl Step {
    pub(super) fn place(pattern: impl Pattern, placement: Candidate) -> Self {
        Self {
            placement: Some(placement),
            eliminations: Vec::new(),
            pattern: Arc::new(pattern),
            shape: Shape::CLASSIC,
        }
    }

    /// `None` if there is nothing to eliminate, since a step must make progress.
    pub(super) fn eliminate(
        pattern: impl Pattern,
        eliminations: impl IntoIterator<Item = Candidate>,
    ) -> Option<Self> {
        let mut eliminations = Vec::from_iter(eliminations);
        eliminations.sort_unstable();
        eliminations.dedup();
        (!eliminations.is_empty()).then(|| Self {
            placement: None,
            eliminations,
            pattern: Arc::new(pattern),
            shape: Shape::CLASSIC,
        })
    }

    /// The kind of move.
    pub fn technique(&self) -> Technique {
        self.pattern.technique()
    }

    /// The digits that it writes.
    pub fn placements(&self) -> &[Candidate] {
        self.placement.as_slice()
    }

    /// The candidates that it strikes out, in reading order. Those that fall only because a digit
    /// is written are not listed.
    pub fn eliminations(&self) -> &[Candidate] {
        &self.eliminations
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

    pub(crate) fn apply(&self, position: &mut Position, note: &mut impl FnMut(Change)) {
        for &candidate in &self.eliminations {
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
