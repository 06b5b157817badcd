//! Joins what follows a grid and belongs to it: Simple Sudoku's views of the progress and of the
//! pencil marks, its log of moves, and the `[State]` of an `.sdk` file.

use super::cause::Cause;
use super::cells::position_of;
use super::chars::Chars;
use crate::format::Location;
use crate::format::parser::{Parsed, Puzzle};
use crate::{Candidate, Cell, Digit, Shape};

/// A line of a log. `I265` enters 5 in cell 26, counted from 0. `E150046` strikes 4 and 6 from
/// cell 15; the two digits between number the strikes of one step.
pub(super) struct Move {
    is_entry: bool,
    candidates: Vec<Candidate>,
    at: Location,
}

impl Move {
    pub(super) fn parse(chars: &Chars) -> Option<Self> {
        let (kind, numbers) = chars.content().trim_ascii_end().split_first()?;
        let digits = match (kind, numbers.len()) {
            _ if !numbers.iter().all(u8::is_ascii_digit) => return None,
            (b'I', 3) => &numbers[2..],
            (b'E', 5..=13) if numbers[2] <= b'1' && numbers[4..].is_sorted() => &numbers[4..],
            _ => return None,
        };
        let index = Some((numbers[0] - b'0') * 10 + numbers[1] - b'0').filter(|&it| it < 81)?;
        let cell = Cell::new(index / 9, index % 9);
        let candidates = digits.iter().map(|it| Some(Candidate::new(cell, Digit::new(it - b'0')?)));
        let candidates = candidates.collect::<Option<_>>()?;
        Some(Self { is_entry: *kind == b'I', candidates, at: chars.locate(chars.indent()) })
    }
}

/// The last record, to which more may yet be added.
pub(super) struct Last {
    pub(super) puzzle: Parsed,
    pub(super) is_starred: bool,
    /// A second view that is just like the first. It is a puzzle of its own, unless marks follow.
    twin: Option<Puzzle>,
    has_progress: bool,
    has_marks: bool,
}

impl Last {
    pub(super) fn new(puzzle: Parsed, is_starred: bool) -> Self {
        Self { puzzle, is_starred, twin: None, has_progress: false, has_marks: false }
    }

    pub(super) fn into_records(self) -> impl Iterator<Item = Parsed> {
        [self.puzzle].into_iter().chain(self.twin.map(Ok))
    }

    /// Returns whether the move belongs to this grid.
    pub(super) fn log(&mut self, logged: &Move) -> bool {
        let Ok(puzzle) = &mut self.puzzle else { return true };
        if puzzle.grid.shape() != Shape::CLASSIC {
            return false;
        }
        let position = position_of(puzzle);
        if !logged.is_entry {
            logged.candidates.iter().for_each(|&mark| position.strike(mark));
        } else if position.enter(logged.candidates[0]).is_err() {
            self.puzzle = Err(Cause::Move.at(logged.at));
        }
        true
    }

    /// Returns whether `view` shows this puzzle, further on.
    pub(super) fn add_view(&mut self, view: &Puzzle) -> bool {
        let Ok(puzzle) = &mut self.puzzle else { return false };
        let has_marks = view.grid.forbids_any();
        let is_late = self.has_marks || self.has_progress && !has_marks;
        if is_late || puzzle.grid.forbids_any() || !view.extends(puzzle) {
            return false;
        }
        (self.has_progress, self.has_marks) = (true, has_marks);
        let is_twin = view.grid == puzzle.grid;
        if is_twin {
            self.twin = view.details.name.is_none().then(|| view.clone());
            return true;
        }
        self.twin = None;
        let (shape, position) = (view.grid.shape(), position_of(puzzle));
        for (cell, digit) in shape.cells().flat_map(|it| shape.digits().map(move |d| (it, d))) {
            let (candidate, shown) = (Candidate::new(cell, digit), view.grid.get(cell));
            if !has_marks && shown == Some(digit) {
                // It is there already if it is a given.
                drop(position.enter(candidate));
            } else if has_marks
                && shown.map_or(view.grid.forbidden(cell).contains(digit), |it| it != digit)
            {
                position.strike(candidate);
            }
        }
        true
    }
}
