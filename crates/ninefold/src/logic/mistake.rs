use std::fmt;

use crate::puzzle::position::Position;
use crate::{Breach, Candidate, Cell, Digit, Grid, RuleKind, Unit};

/// Something wrong in what a player has written. It displays as a sentence that does not give the
/// cell's answer away.
///
/// ```
/// # use ninefold::{Candidate, Cell, Digit, Position, logic::Teacher};
/// let mut position: Position = ".234..1..1..43..".parse()?;
/// position.enter(Candidate::new(Cell::new(2, 2), Digit::new(2).unwrap()))?;
/// let mistake = Teacher::new().hint(&position).mistakes()[0];
/// assert_eq!(mistake.to_string(), "The 2 in r3c3 breaks no rule yet, but it is wrong.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mistake {
    cell: Cell,
    fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Fault {
    Clash { digit: Digit, other: Cell, unit: Unit },
    Breach(Digit, RuleKind),
    Wrong(Digit),
    StruckOut,
}

/// What kind of [`Mistake`] it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MistakeKind {
    /// An entry that is wrong, and repeats a digit in a unit or breaks a rule of a variant.
    Clash,
    /// An entry that breaks no rule yet, but is wrong.
    Wrong,
    /// The cell's true digit has been struck out of its pencil marks.
    StruckOut,
}

impl MistakeKind {
    /// The word that JSON uses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Clash => "clash",
            Self::Wrong => "wrong",
            Self::StruckOut => "struck-out",
        }
    }
}

impl Mistake {
    /// Every mistake in `position`, in reading order. Of two entries that clash, only one that
    /// differs from the `solution` is a mistake.
    pub(super) fn all(position: &Position, solution: &Grid) -> Vec<Self> {
        let (holder, breaches) =
            (|candidate| holder(position, candidate), position.grid().breaches());
        let is_seen = |cell, digit| {
            position.geometry().peers(cell).iter().any(|&it| position.grid().get(it) == Some(digit))
        };
        let mistakes = position.shape().cells().filter_map(|cell| {
            let truth = solution.get(cell)?;
            let fault = match position.grid().get(cell) {
                Some(digit) if digit == truth => return None,
                Some(digit) => match holder(Candidate { cell, digit }) {
                    Some((other, unit)) => Fault::Clash { digit, other, unit },
                    None => {
                        breach(&breaches, Candidate { cell, digit }).unwrap_or(Fault::Wrong(digit))
                    }
                },
                None if position.candidates(cell).contains(truth) => return None,
                // A wrong entry nearby took it away, and that entry is the mistake.
                None if is_seen(cell, truth) => return None,
                None => Fault::StruckOut,
            };
            Some(Self { cell, fault })
        });
        mistakes.collect()
    }

    /// Each entry that clashes, which shows without a solution to hold it against.
    pub(super) fn clashes(position: &Position) -> Vec<Self> {
        let entries = position.grid().clues().filter(|it| position.puzzle().get(it.cell).is_none());
        let breaches = position.grid().breaches();
        let clash = |entry @ Candidate { cell, digit }| {
            let clash =
                holder(position, entry).map(|(other, unit)| Fault::Clash { digit, other, unit });
            Some(Self { cell, fault: clash.or_else(|| breach(&breaches, entry))? })
        };
        entries.filter_map(clash).collect()
    }

    /// The cell to mend.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// What is wrong with it.
    pub fn kind(&self) -> MistakeKind {
        match self.fault {
            Fault::Clash { .. } | Fault::Breach(..) => MistakeKind::Clash,
            Fault::Wrong(_) => MistakeKind::Wrong,
            Fault::StruckOut => MistakeKind::StruckOut,
        }
    }
}

fn breach(breaches: &[Breach], Candidate { cell, digit }: Candidate) -> Option<Fault> {
    let own = breaches.iter().find(|breach| breach.cells().any(|it| it == cell))?;
    Some(Fault::Breach(digit, own.rule().kind()))
}

/// Another cell that holds the candidate's digit, and the unit that they share.
fn holder(position: &Position, Candidate { cell, digit }: Candidate) -> Option<(Cell, Unit)> {
    let geometry = position.geometry();
    geometry.memberships(cell).iter().find_map(|member| {
        let mut others = geometry.cells_of(member.unit).iter().filter(|&&other| other != cell);
        Some((*others.find(|&&other| position.grid().get(other) == Some(digit))?, member.unit))
    })
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = self.cell;
        match self.fault {
            Fault::Clash { digit, other, unit } => {
                write!(
                    f,
                    "The {digit} in {cell} clashes with the {digit} in {other}: both are in {unit}."
                )
            }
            Fault::Breach(digit, kind) => {
                write!(f, "The {digit} in {cell} breaks the {kind} rule.")
            }
            Fault::Wrong(digit) => {
                write!(f, "The {digit} in {cell} breaks no rule yet, but it is wrong.")
            }
            Fault::StruckOut => {
                write!(f, "The right digit for {cell} has been struck out of its pencil marks.")
            }
        }
    }
}
