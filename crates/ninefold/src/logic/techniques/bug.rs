//! The bivalue universal grave (BUG): a grid in which every blank cell has two candidates, and every
//! digit two places in each unit that lacks it, cannot have exactly one solution.

use super::deadly::{Argument, Part, Trap};
use super::distinct::distinct;
use crate::Shape;
use crate::logic::Step;
use crate::logic::classic::{Cells, Marks, UNITS};
use crate::logic::techniques::rated::Rated;
use crate::puzzle::position::Position;
use crate::puzzle::set::Digits;

/// The steps that keep the grid out of a grave, simplest first.
pub(in crate::logic) fn graves(position: &Position) -> impl Iterator<Item = Step> {
    let marks = Marks::of(position);
    let trap = near_grave(&marks).filter(|_| position.contradiction().is_none());
    distinct(trap.into_iter().flat_map(move |trap| {
        let (mut arguments, marks) = (trap.arguments(&marks), marks.clone());
        arguments.sort_by_cached_key(|argument| argument.set_size());
        arguments.into_iter().filter_map(move |argument| trap.step(&marks, argument))
    }))
}

/// The step that Sudoku Explainer takes. It tries sets unit by unit, so this is not always the
/// lowest rated.
pub(in crate::logic) fn easiest(marks: &Marks) -> Option<Rated> {
    let trap = near_grave(marks)?;
    let mut arguments = trap.arguments(marks);
    arguments.sort_by_key(|argument| match *argument {
        Argument::NakedSet { unit, digits, .. } => Some((unit, digits.len())),
        _ => None,
    });
    arguments.into_iter().find_map(|argument| {
        let tenths = rating(marks, argument)?;
        Some(Rated::new(&trap.step(marks, argument)?, tenths))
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
fn near_grave(marks: &Marks) -> Option<Trap> {
    let exits = marks.cells_above(2);
    // No argument applies unless some cell sees every exit, which rules out most positions at once.
    let seeing = |cells: Cells, exit| Some(cells & Cells::peers(exit)).filter(|it| !it.is_empty());
    exits.iter().try_fold(Cells::ALL, seeing).filter(|_| marks.cells_with_count(1).is_empty())?;
    let part = |cell| Part { cell, deadly: marks.digits(cell), extra: Digits::EMPTY };
    let mut parts = Vec::from_iter(exits.iter().map(part));
    for digit in Shape::CLASSIC.digits() {
        let extras = extra_places(marks.cells(digit), exits)?;
        for part in parts.iter_mut().filter(|part| extras.contains(part.cell)) {
            part.deadly.remove(digit);
            part.extra.insert(digit);
        }
    }
    parts.iter().all(|part| part.deadly.len() == 2).then(|| Trap::grave(parts))
}

/// The exits that must lose a digit to leave it two of its `places` in each unit that lacks it.
/// Each is known from a unit that has too many places, of which it is the only exit.
fn extra_places(places: Cells, exits: Cells) -> Option<Cells> {
    let mut by_unit = UNITS.iter().map(|&unit| places & Cells(unit)).filter(|it| !it.is_empty());
    let crowded = by_unit.clone().filter(|places| places.len() > 2);
    let known = crowded.map(|places| places & exits).filter(|suspects| suspects.len() == 1);
    let extras = known.fold(Cells::EMPTY, |extras, cell| extras | cell);
    by_unit.all(|places| (places - extras).len() == 2).then_some(extras)
}
