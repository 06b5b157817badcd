//! Avoidable rectangles: four cells in two rows, two columns and two boxes, none of them a given, must
//! not end with the same two digits, even if some are filled already.

use std::fmt;

use super::distinct::distinct;
use crate::logic::classic::{Cells, Marks};
use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::{Picture, Role, Step, Technique, words};
use crate::puzzle::position::Position;
use crate::puzzle::set::Digits;
use crate::{Candidate, Cell, Digit, Shape};

#[derive(Debug)]
struct Avoidable {
    /// Two or three corners.
    filled: Vec<Candidate>,
    /// The others, each with the digit that would complete the rectangle.
    open: Vec<Candidate>,
    /// The only other candidate of two open corners.
    extra: Option<Digit>,
}

pub(in crate::logic) fn rectangles(position: &Position) -> impl Iterator<Item = Step> {
    let (marks, puzzle) = (Marks::of(position), position.puzzle());
    let entries =
        Vec::from_iter(position.grid().clues().filter(|it| puzzle.get(it.cell).is_none()));
    let mut steps = Vec::new();
    for &first in &entries {
        let in_row = |it: &&Candidate| it.cell.row() == first.cell.row();
        let in_line = |it: &&Candidate| in_row(it) || it.cell.column() == first.cell.column();
        for second in entries.iter().filter(in_line).filter(|it| it.cell > first.cell) {
            for index in 0..9 {
                let across = |cell: Cell| match in_row(&second) {
                    true => Cell::new(index, cell.column()),
                    false => Cell::new(cell.row(), index),
                };
                let far = [
                    Candidate::new(across(first.cell), second.digit),
                    Candidate::new(across(second.cell), first.digit),
                ];
                steps.extend(step(position, &marks, [first, *second, far[0], far[1]]));
            }
        }
    }
    steps.sort_by_cached_key(|step| step.picture().candidates().len());
    distinct(steps.into_iter())
}

/// The `corners` have the digits that must be avoided. The first two are entries.
fn step(position: &Position, marks: &Marks, corners: [Candidate; 4]) -> Option<Step> {
    let is_filled = |it: &Candidate| position.grid().get(it.cell) == Some(it.digit);
    if !corners[2..].iter().all(|it| is_filled(it) || marks.digits(it.cell).contains(it.digit)) {
        return None;
    }
    let (puzzle, pair) = (position.puzzle(), Digits::from_iter(corners.map(Candidate::digit)));
    let could_swap = |it: &Candidate| {
        puzzle.get(it.cell).is_none() && (puzzle.forbidden(it.cell) & pair).is_empty()
    };
    let boxes = corners.map(|it| 1u16 << (it.cell.row() / 3 * 3 + it.cell.column() / 3));
    if boxes.iter().fold(0, |all, one| all | one).count_ones() != 2
        || !corners.iter().all(could_swap)
    {
        return None;
    }
    let (filled, open): (Vec<_>, Vec<_>) = corners.into_iter().partition(is_filled);
    let extra = |it: Candidate| (marks.digits(it.cell) - Digits::only(it.digit)).single();
    match open[..] {
        [last] => Step::eliminate(Avoidable { filled, open, extra: None }, [last]),
        [a, b] if extra(a) == extra(b) => {
            let digit = extra(a)?;
            let targets = Cells::peers(a.cell) & Cells::peers(b.cell) & marks.cells(digit);
            Step::eliminate(Avoidable { filled, open, extra: Some(digit) }, targets.with(digit))
        }
        _ => None,
    }
}

impl Pattern for Avoidable {
    fn technique(&self) -> Technique {
        Technique::AvoidableRectangle
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |all: &[Candidate]| {
            words::and(all.iter().map(|it| format!("{} in {}", it.digit, it.cell)))
        };
        write!(
            f,
            "The {} are not givens. With {}, two digits would fill a rectangle in two boxes, and swapping them would give a second solution. The puzzle has only one",
            list(&self.filled),
            list(&self.open),
        )?;
        if let Some(digit) = self.extra {
            let cells = words::or(self.open.iter().map(|it| it.cell));
            write!(
                f,
                ", so {cells} is {digit}, and no cell that shares a row, column or box with both can be"
            )?;
        }
        write!(f, ": {}.", words::remove(step.eliminations()))
    }

    fn rest_on(&self, premises: &mut Premises) {
        premises.filled(self.filled.iter().map(|it| it.cell));
        premises.cells(self.open.iter().filter(|_| self.extra.is_some()).map(|it| it.cell));
    }

    fn draw(&self, picture: &mut Picture) {
        let corners = self.filled.iter().chain(&self.open);
        picture
            .add_units(corners.flat_map(|it| Shape::CLASSIC.units_of(it.cell).take(1)), Role::Base);
        picture.add_cells(self.filled.iter().map(|it| it.cell), Role::Base);
        picture.add_candidates(self.open.iter().copied(), Role::Base);
        let extras = self.open.iter().filter_map(|it| Some(Candidate::new(it.cell, self.extra?)));
        picture.add_candidates(extras, Role::Fin);
    }
}
