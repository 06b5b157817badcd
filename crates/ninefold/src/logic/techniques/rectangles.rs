//! Unique and hidden rectangles: four blank cells in two rows, two columns and two boxes must not
//! all hold the same two digits.
//!
//! A corner may have lost one of the two as a candidate, for the trap is a matter of the givens.
//! But if the puzzle itself forbids that digit there, the swap would not give a second solution.

use super::deadly::{Argument, Trap, shared_units};
use super::distinct::distinct;
use crate::logic::Step;
use crate::logic::classic::{Cells, Marks};
use crate::puzzle::position::Position;
use crate::puzzle::set::Digits;
use crate::{Cell, Digit, Unit, UnitKind};

/// The corners are `start`, which has just the two digits of `pair`, `opposite`, and the two cells
/// that are in line with both.
#[derive(Clone, Copy)]
struct Rectangle {
    start: Cell,
    opposite: Cell,
    pair: Digits,
}

/// Types 1 to 6, simplest first.
pub(in crate::logic) fn unique_rectangles(position: &Position) -> impl Iterator<Item = Step> {
    let marks = Marks::of(position);
    let mut ways = Vec::new();
    for rectangle in rectangles(position, &marks) {
        let trap = rectangle.trap(&marks);
        let arguments = trap.arguments(&marks).into_iter();
        let arguments = arguments.map(|argument| in_both_units(&marks, &trap, argument));
        let arguments = arguments.chain(rectangle.locked_lines(&marks, &trap));
        ways.extend(arguments.map(|argument| (trap.clone(), argument)));
    }
    ways.sort_by_cached_key(|&(_, argument)| effort(argument));
    distinct(ways.into_iter().filter_map(move |(trap, argument)| trap.step(&marks, argument)))
}

/// If one digit of the pair has no place outside the rectangle in a corner's row and column, and the
/// opposite corner has only the pair, then that corner cannot hold the other digit.
pub(in crate::logic) fn hidden_rectangles(position: &Position) -> impl Iterator<Item = Step> {
    let marks = Marks::of(position);
    distinct(rectangles(position, &marks).into_iter().filter_map(move |rectangle| {
        let (corner, lines) = (rectangle.opposite, lines_of(rectangle.opposite));
        let digit = rectangle.locked_digits(&marks, lines).next()?;
        // With one exit, a plain unique rectangle says more.
        let trap = Some(rectangle.trap(&marks)).filter(|trap| trap.exits.len() > 1)?;
        trap.step(&marks, Argument::LockedCorner { corner, lines, digit })
    }))
}

fn effort(argument: Argument) -> usize {
    match argument {
        Argument::OneExit => 0,
        Argument::OneExtra => 1,
        Argument::LockedDigit { .. } => 2,
        Argument::LockedLines { .. } | Argument::LockedCorner { .. } => 3,
        Argument::NakedSet { digits, .. } => 2 * digits.len(),
        Argument::HiddenSet { digits, .. } => 2 * digits.len() + 1,
    }
}

/// A naked set that lies in both a box and a line clears the two at once.
fn in_both_units(marks: &Marks, trap: &Trap, argument: Argument) -> Argument {
    let Argument::NakedSet { cells, digits, .. } = argument else { return argument };
    let set = |unit, also| Argument::NakedSet { unit, also, cells, digits };
    let mut useful = shared_units(cells | trap.exits)
        .filter(|&unit| !trap.eliminations(marks, set(unit, None)).is_empty());
    useful.next().map_or(argument, |unit| set(unit, useful.next()))
}

/// Each rectangle, once for each of its corners that has just the pair.
fn rectangles(position: &Position, marks: &Marks) -> Vec<Rectangle> {
    let mut found = Vec::new();
    for start in marks.cells_with_count(2).iter() {
        let pair = marks.digits(start);
        let marked = pair.iter().fold(Cells::EMPTY, |cells, digit| cells | marks.cells(digit));
        let is_open = |cell| {
            let memberships = position.geometry().memberships(cell);
            memberships.iter().all(|member| (pair - position.missing(member.unit)).is_empty())
        };
        let allows_both = |cell| (position.puzzle().forbidden(cell) & pair).is_empty();
        let opposites = (marked - Cells::peers(start) - Cells::only(start)).iter();
        let all = opposites.map(|opposite| Rectangle { start, opposite, pair });
        // Two opposite corners are in all six units between them.
        found.extend(all.filter(|rectangle| {
            rectangle.is_in_two_boxes()
                && (rectangle.corners() - marked).is_empty()
                && is_open(rectangle.opposite)
                && rectangle.corners().iter().all(allows_both)
        }));
    }
    found
}

/// The row and the column of `cell`.
fn lines_of(cell: Cell) -> [Unit; 2] {
    [Unit::new(UnitKind::Row, cell.row()), Unit::new(UnitKind::Column, cell.column())]
}

impl Rectangle {
    fn corners(self) -> Cells {
        let Self { start, opposite, .. } = self;
        let cross = |one: Cell, other: Cell| Cell::new(one.row(), other.column());
        Cells::from_iter([start, opposite, cross(start, opposite), cross(opposite, start)])
    }

    fn is_in_two_boxes(self) -> bool {
        let Self { start, opposite, .. } = self;
        (start.row() / 3 == opposite.row() / 3) != (start.column() / 3 == opposite.column() / 3)
    }

    fn trap(self, marks: &Marks) -> Trap {
        Trap::on_pair(marks, self.corners(), self.pair)
    }

    /// The digits of the pair that `lines` have only in the corners.
    fn locked_digits(self, marks: &Marks, lines: [Unit; 2]) -> impl Iterator<Item = Digit> {
        let rest = (Cells::of(lines[0]) | Cells::of(lines[1])) - self.corners();
        self.pair.iter().filter(move |&digit| (marks.cells(digit) & rest).is_empty())
    }

    /// The arguments of type 6.
    fn locked_lines(self, marks: &Marks, trap: &Trap) -> impl Iterator<Item = Argument> {
        let is_diagonal = trap.exits.len() == 2 && !trap.exits.contains(self.opposite);
        let parallels = lines_of(self.start).into_iter().zip(lines_of(self.opposite));
        parallels.filter(move |_| is_diagonal).flat_map(move |(one, other)| {
            let lines = [one.min(other), one.max(other)];
            let digits = self.locked_digits(marks, lines);
            digits.map(move |digit| Argument::LockedLines { lines, digit })
        })
    }
}
