//! What unique rectangles, unique loops and the BUG share: a trap, and the ways to argue from it.
//!
//! A trap is some blank cells with two deadly digits each, so arranged that if all the cells held
//! deadly digits, each could change to its other one and no rule would break. That would be a second
//! solution of the givens, whatever the player has entered or struck out since. So some cell of the
//! trap holds an extra candidate, one that is not deadly. The cells that have any are its exits.

mod arguments;
mod pattern;
#[cfg(test)]
mod tests;

pub(super) use arguments::Argument;

use crate::logic::classic::{Cells, Marks};
use crate::puzzle::set::Digits;
use crate::{Candidate, Cell, Shape, Unit};

#[derive(Clone, Debug)]
pub(super) struct Trap {
    /// The deadly digits of a rectangle or a loop. A BUG has a different pair in each cell.
    pair: Option<Digits>,
    /// In reading order. Of a BUG, which takes in every blank cell, only the exits are here.
    parts: Vec<Part>,
    pub(super) exits: Cells,
    /// Every digit that is extra somewhere.
    pub(super) extras: Digits,
}

/// A cell of a trap, with its candidates.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    pub(super) cell: Cell,
    pub(super) deadly: Digits,
    pub(super) extra: Digits,
}

impl Trap {
    /// Every unit must have two of `cells`, or none.
    pub(super) fn on_pair(marks: &Marks, cells: Cells, pair: Digits) -> Self {
        let part = |cell| {
            let digits = marks.digits(cell);
            Part { cell, deadly: digits & pair, extra: digits - pair }
        };
        Self::new(Some(pair), cells.iter().map(part).collect())
    }

    /// Without the extras of `exits`, every blank cell must have two candidates, and every digit
    /// two places in each unit that lacks it.
    pub(super) fn grave(exits: Vec<Part>) -> Self {
        Self::new(None, exits)
    }

    fn new(pair: Option<Digits>, parts: Vec<Part>) -> Self {
        let exits = parts.iter().filter(|part| !part.extra.is_empty());
        let extras = exits.clone().fold(Digits::EMPTY, |extras, part| extras | part.extra);
        Self { pair, exits: exits.map(|part| part.cell).collect(), extras, parts }
    }

    pub(super) fn cells(&self) -> Cells {
        self.parts.iter().map(|part| part.cell).collect()
    }

    fn exit_parts(&self) -> impl Iterator<Item = &Part> + Clone {
        self.parts.iter().filter(|part| !part.extra.is_empty())
    }
}

/// The units that have all of `cells`.
pub(super) fn shared_units(cells: Cells) -> impl Iterator<Item = Unit> {
    let units = cells.iter().take(1).flat_map(|cell| Shape::CLASSIC.units_of(cell));
    units.filter(move |&unit| (cells - Cells::of(unit)).is_empty())
}

/// Each of `digits` in `cell`.
fn in_cell(cell: Cell, digits: Digits) -> impl Iterator<Item = Candidate> {
    digits.iter().map(move |digit| Candidate { cell, digit })
}

/// The pencil marks for `digits` in `cells`.
fn marks_among(marks: &Marks, cells: Cells, digits: Digits) -> Vec<Candidate> {
    digits.iter().flat_map(|digit| (marks.cells(digit) & cells).with(digit)).collect()
}
