//! The bivalue universal grave (BUG): a grid in which every blank cell has two candidates, and every
//! digit two places in each unit that lacks it, cannot have exactly one solution.

use super::deadly::{Argument, Part, Trap};
use super::distinct::distinct;
use crate::Digit;
use crate::logic::Step;
use crate::logic::classic::{Cells, Marks};
use crate::logic::techniques::rated::Rated;
use crate::puzzle::position::Position;
use crate::puzzle::set::Digits;

/// The steps that keep the grid out of a grave, simplest first.
pub(in crate::logic) fn graves(position: &Position) -> impl Iterator<Item = Step> {
    distinct(near_grave(position).into_iter().flat_map(|(trap, marks)| {
        let mut arguments = trap.arguments(&marks);
        arguments.sort_by_cached_key(|argument| argument.set_size());
        arguments.into_iter().filter_map(move |argument| trap.step(&marks, argument))
    }))
}

/// The step that Sudoku Explainer takes. It tries sets unit by unit, so this is not always the
/// lowest rated.
pub(in crate::logic) fn easiest(position: &Position) -> Option<Rated> {
    let (trap, marks) = near_grave(position)?;
    let mut arguments = trap.arguments(&marks);
    arguments.sort_by_key(|argument| match *argument {
        Argument::NakedSet { unit, digits, .. } => Some((unit, digits.len())),
        _ => None,
    });
    arguments.into_iter().find_map(|argument| {
        let tenths = rating(&marks, argument)?;
        Some((trap.step(&marks, argument)?, tenths))
    })
}

/// `None` for a set that Sudoku Explainer does not know: a large one, or one with a digit that only
/// the exits have.
fn rating(marks: &Marks, argument: Argument) -> Option<u8> {
    match argument {
        Argument::OneExit => Some(56),
        Argument::NakedSet { cells, digits, .. } => {
            let beside: Digits = cells.iter().flat_map(|cell| marks.digits(cell)).collect();
            (beside == digits && digits.len() <= 6).then_some(56 + digits.len() as u8)
        }
        _ => Some(57),
    }
}

/// The grave that is left when the cells with three candidates or more lose their extras.
fn near_grave(position: &Position) -> Option<(Trap, Marks)> {
    let exits = exits(position)?;
    let marks = Marks::of(position);
    let part = |cell| Part { cell, deadly: marks.digits(cell), extra: Digits::EMPTY };
    let mut parts = Vec::from_iter(exits.iter().map(part));
    for digit in position.shape().digits() {
        let extras = extra_places(position, marks.cells(digit), exits, digit)?;
        for part in parts.iter_mut().filter(|part| extras.contains(part.cell)) {
            part.deadly.remove(digit);
            part.extra.insert(digit);
        }
    }
    parts.iter().all(|part| part.deadly.len() == 2).then(|| (Trap::grave(parts), marks))
}

/// The cells with three candidates or more, if every other blank has two. No argument applies unless
/// some cell sees them all, which rules out most positions within a few cells.
fn exits(position: &Position) -> Option<Cells> {
    let (mut exits, mut common_peers) = (Cells::EMPTY, Cells::ALL);
    for cell in position.blank_cells() {
        let count = position.candidates(cell).len();
        if count > 2 {
            exits = exits | Cells::only(cell);
            common_peers = common_peers & Cells::peers(cell);
        }
        if count < 2 || common_peers.is_empty() {
            return None;
        }
    }
    Some(exits)
}

/// The exits that must lose `digit` to leave it two of its `places` in each unit that lacks it.
/// Each is known from a unit that has too many places, of which it is the only exit.
fn extra_places(position: &Position, places: Cells, exits: Cells, digit: Digit) -> Option<Cells> {
    let units = position.units().filter(|&unit| position.missing(unit).contains(digit));
    let mut by_unit = units.map(|unit| places & Cells::of(unit));
    let crowded = by_unit.clone().filter(|places| places.len() > 2);
    let known = crowded.map(|places| places & exits).filter(|suspects| suspects.len() == 1);
    let extras = known.fold(Cells::EMPTY, |extras, cell| extras | cell);
    by_unit.all(|places| (places - extras).len() == 2).then_some(extras)
}
