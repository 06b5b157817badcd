//! What follows from knowing that some exit of a trap holds an extra candidate.

use super::pattern::Escape;
use super::{Trap, in_cell, marks_among, shared_units};
use crate::logic::Step;
use crate::logic::classic::{Cells, Marks};
use crate::puzzle::set::Digits;
use crate::{Candidate, Cell, Digit, Unit};

const ALL_DIGITS: Digits = Digits::lowest(9);

/// The types are numbered as is usual for unique rectangles.
#[derive(Clone, Copy, Debug)]
pub(in crate::logic::techniques) enum Argument {
    /// Type 1: there is one exit.
    OneExit,
    /// Types 2 and 5: all exits have the same one extra digit.
    OneExtra,
    /// Type 3: the exits count as one cell, which makes a naked set with `cells`. It clears `unit`,
    /// and `also` a second unit that the whole set lies in.
    NakedSet { unit: Unit, also: Option<Unit>, cells: Cells, digits: Digits },
    /// Type 3: the two exits count as one cell, which makes a hidden set with `cells`.
    HiddenSet { unit: Unit, cells: Cells, digits: Digits },
    /// Type 4: `unit` has the deadly `digit` only in the two exits.
    LockedDigit { unit: Unit, digit: Digit },
    /// Type 6: a rectangle's exits are opposite corners, and two parallel `lines` have `digit` only
    /// in the rectangle.
    LockedLines { lines: [Unit; 2], digit: Digit },
    /// A hidden rectangle: the `lines` through `corner` have `digit` only in the rectangle, and the
    /// opposite corner is no exit.
    LockedCorner { corner: Cell, lines: [Unit; 2], digit: Digit },
}

impl Argument {
    /// The number of digits in its set, or 0 if it has none.
    pub(in crate::logic::techniques) fn set_size(self) -> usize {
        match self {
            Self::NakedSet { digits, .. } | Self::HiddenSet { digits, .. } => digits.len(),
            _ => 0,
        }
    }
}

impl Trap {
    /// The arguments of types 1 to 5, whether or not they eliminate anything. Sets come last, unit
    /// by unit, and the naked before the hidden.
    pub(in crate::logic::techniques) fn arguments(&self, marks: &Marks) -> Vec<Argument> {
        match self.exits.len() {
            0 => return Vec::new(),
            1 => return vec![Argument::OneExit],
            _ => {}
        }
        let mut arguments = Vec::from_iter(self.extras.single().map(|_| Argument::OneExtra));
        if self.exits.len() == 2 {
            arguments.extend(shared_units(self.exits).flat_map(|unit| self.locks(marks, unit)));
        }
        for unit in shared_units(self.exits).filter(|_| self.extras.len() > 1) {
            arguments.extend(self.naked_sets(marks, unit));
            arguments.extend(self.hidden_sets(marks, unit));
        }
        arguments
    }

    fn locks(&self, marks: &Marks, unit: Unit) -> impl Iterator<Item = Argument> {
        let deadly = self.exit_parts().fold(Digits::EMPTY, |digits, part| digits | part.deadly);
        let rest = Cells::of(unit) - self.exits;
        let locked = deadly.iter().filter(move |&digit| (marks.cells(digit) & rest).is_empty());
        locked.map(move |digit| Argument::LockedDigit { unit, digit })
    }

    fn naked_sets(&self, marks: &Marks, unit: Unit) -> impl Iterator<Item = Argument> {
        let rest = (Cells::of(unit) - self.exits).iter();
        let open: Cells = rest.filter(|&cell| marks.digits(cell).len() > 1).collect();
        subsets(open.0).map(Cells).filter_map(move |cells| {
            let digits = cells.iter().fold(self.extras, |digits, cell| digits | marks.digits(cell));
            let is_locked = digits.len() == cells.len() + 1;
            is_locked.then_some(Argument::NakedSet { unit, also: None, cells, digits })
        })
    }

    /// A hidden set has both deadly digits and no extra one, so at most one exit holds a member.
    fn hidden_sets(&self, marks: &Marks, unit: Unit) -> impl Iterator<Item = Argument> {
        let places = move |digit| marks.cells(digit) & (Cells::of(unit) - self.exits);
        self.pair.into_iter().flat_map(move |pair| {
            let others = (ALL_DIGITS - pair - self.extras).iter();
            let open: Digits = others.filter(|&digit| !places(digit).is_empty()).collect();
            subsets(open.bits().into()).filter_map(move |others| {
                let digits = pair | Digits::from_bits(others as u64);
                let cells = digits.iter().fold(Cells::EMPTY, |cells, digit| cells | places(digit));
                let is_locked = digits.len() == cells.len() + 1;
                is_locked.then_some(Argument::HiddenSet { unit, cells, digits })
            })
        })
    }

    /// `None` if the argument eliminates nothing.
    pub(in crate::logic::techniques) fn step(
        &self,
        marks: &Marks,
        argument: Argument,
    ) -> Option<Step> {
        let eliminations = self.eliminations(marks, argument);
        eliminations.first()?;
        let set = match argument {
            Argument::NakedSet { cells, digits, .. }
            | Argument::HiddenSet { cells, digits, .. } => marks_among(marks, cells, digits),
            _ => Vec::new(),
        };
        Step::eliminate(Escape { trap: self.clone(), argument, set }, eliminations)
    }

    pub(in crate::logic::techniques) fn eliminations(
        &self,
        marks: &Marks,
        argument: Argument,
    ) -> Vec<Candidate> {
        let deadly_but = |kept: Digits| {
            self.exit_parts().flat_map(|part| in_cell(part.cell, part.deadly - kept)).collect()
        };
        match argument {
            Argument::OneExit => deadly_but(Digits::EMPTY),
            Argument::OneExtra => marks_among(marks, self.exits.common_peers(), self.extras),
            Argument::NakedSet { unit, also, cells, digits } => {
                let cleared = Cells::of(unit) | also.map_or(Cells::EMPTY, Cells::of);
                marks_among(marks, cleared - cells - self.exits, digits)
            }
            Argument::HiddenSet { cells, digits, .. } => {
                marks_among(marks, cells, ALL_DIGITS - digits)
            }
            Argument::LockedDigit { digit, .. } => deadly_but(Digits::only(digit)),
            Argument::LockedLines { digit, .. } => deadly_but(ALL_DIGITS - Digits::only(digit)),
            Argument::LockedCorner { corner, digit, .. } => {
                marks_among(marks, Cells::only(corner), self.other_than(digit))
            }
        }
    }

    /// The other deadly digit of a rectangle or a loop.
    pub(super) fn other_than(&self, digit: Digit) -> Digits {
        self.pair.unwrap_or(Digits::EMPTY) - Digits::only(digit)
    }
}

/// Every subset of the bits of `set`, counting up from none.
fn subsets(set: u128) -> impl Iterator<Item = u128> {
    std::iter::successors(Some(0), move |&last: &u128| {
        (last != set).then(|| last.wrapping_sub(set) & set)
    })
}
