//! Unique loops: cells that all have the same two candidates, and lie two by two in their units.
//!
//! A loop of four cells is a unique rectangle.

use super::deadly::{Argument, Trap};
use super::distinct::distinct;
use crate::logic::Step;
use crate::logic::classic::{Cells, Marks, UNITS, index_of, units_of};
use crate::logic::techniques::rated::Rated;
use crate::puzzle::position::Position;
use crate::puzzle::set::Digits;
use crate::{Cell, Shape, Unit};

/// The steps on loops of six cells or more, shortest first.
pub(in crate::logic) fn long_loops(position: &Position) -> impl Iterator<Item = Step> {
    let marks = Marks::of(position);
    let mut ways = Vec::new();
    for trap in loops(&marks).into_iter().filter(|trap| trap.cells().len() > 4) {
        ways.extend(trap.arguments(&marks).into_iter().map(|argument| (trap.clone(), argument)));
    }
    ways.sort_by_cached_key(|(trap, argument)| (trap.cells().len(), argument.set_size()));
    distinct(ways.into_iter().filter_map(move |(trap, argument)| trap.step(&marks, argument)))
}

/// The step that Sudoku Explainer takes: the lowest rating, then the lowest type, then the first.
pub(in crate::logic) fn easiest(marks: &Marks) -> Option<Rated> {
    let loops = loops(marks);
    let ways = loops.iter().enumerate().flat_map(|(index, trap)| {
        trap.arguments(marks).into_iter().filter_map(move |argument| {
            let (bonus, kind) = bonus_and_type(marks, trap, argument)?;
            trap.eliminations(marks, argument).first()?;
            let tenths = rating_by_length(trap.cells().len()) + bonus;
            Some(((tenths, kind, index, argument.set_size()), trap, argument))
        })
    });
    let ((tenths, ..), trap, argument) = ways.min_by_key(|(rank, ..)| *rank)?;
    Some(Rated::new(&trap.step(marks, argument)?, tenths))
}

fn rating_by_length(cells: usize) -> u8 {
    match cells {
        ..=4 => 45,
        5..=6 => 46,
        7..=8 => 47,
        9.. => 50,
    }
}

/// What an argument adds to the rating, and the number of its type. `None` for one that Sudoku
/// Explainer does not make: it looks only for sets that take up half a unit's blanks at most.
fn bonus_and_type(marks: &Marks, trap: &Trap, argument: Argument) -> Option<(u8, u8)> {
    let size = argument.set_size();
    let blanks = |unit: Unit| (marks.cells_above(0) & Cells::of(unit)).len();
    match argument {
        Argument::OneExit => Some((0, 1)),
        Argument::OneExtra => Some((0, 2)),
        Argument::NakedSet { unit, cells, digits, .. } => {
            // Each digit must be in a cell beside the loop, or else in both exits.
            let beside = cells.iter().flat_map(|cell| marks.digits(cell)).collect();
            let in_both = |exit| (digits - beside - marks.digits(exit)).is_empty();
            let is_known = 2 * size <= blanks(unit) && trap.exits.iter().all(in_both);
            is_known.then_some((size as u8 - 1, 3))
        }
        // A hidden set rates a tenth below a naked set of the same size.
        Argument::HiddenSet { unit, .. } => {
            (2 * size < blanks(unit) && size >= trap.extras.len()).then_some((size as u8 - 2, 3))
        }
        Argument::LockedDigit { .. } => Some((0, 4)),
        Argument::LockedLines { .. } | Argument::LockedCorner { .. } => None,
    }
}

/// Every loop that has two exits at most or one extra digit, by its first cell that is no exit.
fn loops(marks: &Marks) -> Vec<Trap> {
    let (mut found, mut done) = (Vec::new(), Cells::EMPTY);
    for start in marks.cells_with_count(2).iter() {
        let pair = marks.digits(start);
        let usable = pair.iter().fold(Cells::ALL - done, |cells, digit| cells & marks.cells(digit));
        let has_partner = |unit| !((usable & Cells::peers(start)) & Cells::of(unit)).is_empty();
        if Shape::CLASSIC.units_of(start).fold(true, |all, unit| all & has_partner(unit)) {
            LoopSearch { marks, pair }.extend(
                Partial::starting_among(usable),
                start,
                0,
                &mut found,
            );
        }
        done = done | Cells::only(start);
    }
    found
}

struct LoopSearch<'a> {
    marks: &'a Marks,
    pair: Digits,
}

/// Part of a loop. Its cells fall into two sides, which would hold one digit of the pair each.
#[derive(Clone, Copy)]
struct Partial {
    cells: Cells,
    /// By side: the units that it has a cell in, a bit each.
    units: [u32; 2],
    /// By side: the cells that could still join it.
    free: [Cells; 2],
    exits: usize,
    extras: Digits,
}

impl Partial {
    fn starting_among(usable: Cells) -> Self {
        let (cells, extras) = (Cells::EMPTY, Digits::EMPTY);
        Self { cells, units: [0; 2], free: [usable; 2], exits: 0, extras }
    }
}

impl LoopSearch<'_> {
    /// Adds `cell` to one side, and tries each partner in a unit that only one side has reached.
    /// The loop is closed when there is no such unit.
    fn extend(&self, mut partial: Partial, cell: Cell, side: usize, found: &mut Vec<Trap>) {
        let extra = self.marks.digits(cell) - self.pair;
        partial.exits += usize::from(!extra.is_empty());
        partial.extras = partial.extras | extra;
        if partial.exits > 2 && partial.extras.single().is_none() {
            return;
        }
        partial.cells = partial.cells | Cells::only(cell);
        partial.free[side] = partial.free[side] - Cells::peers(cell);
        partial.units[side] |= units_of(index_of(cell));
        let lonely = (partial.units[0] ^ partial.units[1]).trailing_zeros();
        let Some(&unit) = UNITS.get(lonely as usize) else {
            return found.push(Trap::on_pair(self.marks, partial.cells, self.pair));
        };
        let side = (partial.units[0] >> lonely & 1) as usize;
        for partner in ((partial.free[side] & Cells(unit)) - partial.cells).iter() {
            self.extend(partial, partner, side, found);
        }
    }
}
