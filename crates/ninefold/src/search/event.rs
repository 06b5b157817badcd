use std::fmt;

use crate::logic::Step;
use crate::puzzle::position::Contradiction;
use crate::{Candidate, Cell, Digit};

/// Something that a search did or met. It displays as a sentence.
///
/// Events are enough to replay a search: write the digit of each [`Deduce`](EventKind::Deduce) and
/// [`Guess`](EventKind::Guess); on [`Backtrack`](EventKind::Backtrack), erase all from that guess on;
/// on [`Restart`](EventKind::Restart), erase all.
///
/// ```
/// # use ninefold::search::{Method, Search};
/// let mut events = Search::new(Method::Backtrack).events(&"12.....4........".parse()?);
/// assert_eq!(events.nth(1).unwrap().to_string(), "Dead end: r1c4 has no digit left.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Event {
    pub(super) action: Action,
    pub(super) depth: u32,
}

#[derive(Clone, Debug)]
pub(super) enum Action {
    Deduce(Step),
    Guess(Candidate),
    DeadEnd(Contradiction),
    Backtrack(Candidate),
    Restart,
    Solved,
}

/// What kind of thing an [`Event`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EventKind {
    /// A logical move.
    Deduce,
    /// A digit written on trial.
    Guess,
    /// A cell has no digit left, or a digit has no place left in a unit.
    DeadEnd,
    /// The last guess that still stands is taken back, with all that followed from it.
    Backtrack,
    /// Everything is taken back.
    Restart,
    /// The grid is full.
    Solved,
}

impl EventKind {
    /// The word that JSON uses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Deduce => "deduce",
            Self::Guess => "guess",
            Self::DeadEnd => "dead-end",
            Self::Backtrack => "backtrack",
            Self::Restart => "restart",
            Self::Solved => "solved",
        }
    }
}

impl Event {
    /// What happened.
    #[inline]
    pub fn kind(&self) -> EventKind {
        match self.action {
            Action::Deduce(_) => EventKind::Deduce,
            Action::Guess(_) => EventKind::Guess,
            Action::DeadEnd(_) => EventKind::DeadEnd,
            Action::Backtrack(_) => EventKind::Backtrack,
            Action::Restart => EventKind::Restart,
            Action::Solved => EventKind::Solved,
        }
    }

    /// The number of guesses that stand. A guess counts itself, both when it is made and when it
    /// is taken back.
    #[inline]
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The cell that is written or erased, or that has no digit left.
    #[inline]
    pub fn cell(&self) -> Option<Cell> {
        match self.action {
            Action::DeadEnd(Contradiction::NoDigit(cell)) => Some(cell),
            _ => self.candidate().map(Candidate::cell),
        }
    }

    /// The digit that is written or erased, or that has no place left.
    #[inline]
    pub fn digit(&self) -> Option<Digit> {
        match self.action {
            Action::DeadEnd(Contradiction::NoPlace(_, digit)) => Some(digit),
            _ => self.candidate().map(Candidate::digit),
        }
    }

    /// The logical move. One that only eliminates has no [`cell`](Self::cell) or digit.
    pub fn step(&self) -> Option<&Step> {
        match &self.action {
            Action::Deduce(step) => Some(step),
            _ => None,
        }
    }

    #[inline]
    fn candidate(&self) -> Option<Candidate> {
        match &self.action {
            Action::Deduce(step) => step.placements().first().copied(),
            Action::Guess(candidate) | Action::Backtrack(candidate) => Some(*candidate),
            _ => None,
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.action {
            Action::Deduce(step) => step.fmt(f),
            Action::Guess(Candidate { cell, digit }) => write!(f, "Guess {digit} in {cell}."),
            Action::DeadEnd(contradiction) => write!(f, "Dead end: {contradiction}."),
            Action::Backtrack(Candidate { cell, digit }) => {
                write!(f, "Take back {digit} in {cell}.")
            }
            Action::Restart => f.write_str("Start again from the givens."),
            Action::Solved => f.write_str("Solved."),
        }
    }
}
