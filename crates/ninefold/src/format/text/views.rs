//! Joins what follows a grid and belongs to it: Simple Sudoku's views of the progress and of the
//! pencil marks, its log of moves, and the `[State]` of an `.sdk` file.

use std::collections::VecDeque;

use super::cause::Cause;
use super::cells::position_of;
use super::chars::Chars;
use crate::format::Location;
use crate::format::parser::{Parsed, Puzzle};
use crate::{Candidate, Cell, Digit, Grid, Shape};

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

/// Finished records, in order, and the last grid, to which more may yet be added.
#[derive(Default)]
pub(super) struct Records {
    ready: VecDeque<Parsed>,
    last: Option<Last>,
}

struct Last {
    puzzle: Parsed,
    is_starred: bool,
    /// A second view that is just like the first. It is a puzzle of its own, unless marks follow.
    twin: Option<Puzzle>,
    has_progress: bool,
}

impl Records {
    pub(super) fn is_empty(&self) -> bool {
        self.ready.is_empty() && self.last.is_none()
    }

    pub(super) fn pop(&mut self) -> Option<Parsed> {
        self.ready.pop_front()
    }

    /// Nothing more belongs to the last grid.
    pub(super) fn close(&mut self) {
        if let Some(Last { puzzle, twin, .. }) = self.last.take() {
            self.ready.push_back(puzzle);
            self.ready.extend(twin.map(Ok));
        }
    }

    pub(super) fn push(&mut self, record: Parsed) {
        self.close();
        self.ready.push_back(record);
    }

    pub(super) fn push_grid(&mut self, puzzle: Parsed, is_starred: bool, is_state: bool) {
        let is_view = |last: &Last, view: &Puzzle| {
            is_state || view.details.name.is_none() && last.is_starred && is_starred
        };
        if let (Some(last), Ok(view)) = (&mut self.last, &puzzle)
            && is_view(last, view)
            && last.add_view(view)
        {
            if view.grid.forbids_any() {
                self.close();
            }
            return;
        }
        self.close();
        self.last = Some(Last { puzzle, is_starred, twin: None, has_progress: false });
    }

    /// Returns whether there is a grid to which the move belongs.
    pub(super) fn log(&mut self, logged: &Move) -> bool {
        let Some(last) = &mut self.last else { return false };
        let Ok(puzzle) = &mut last.puzzle else { return true };
        if puzzle.grid.shape() != Shape::CLASSIC {
            return false;
        }
        let position = position_of(puzzle);
        if !logged.is_entry {
            logged.candidates.iter().for_each(|&mark| position.strike(mark));
        } else if position.enter(logged.candidates[0]).is_err() {
            last.puzzle = Err(Cause::Move.at(logged.at));
        }
        true
    }
}

impl Last {
    /// Returns whether `view` shows this puzzle, further on.
    fn add_view(&mut self, view: &Puzzle) -> bool {
        let Ok(puzzle) = &mut self.puzzle else { return false };
        let has_marks = view.grid.forbids_any();
        if !extends(&view.grid, &puzzle.grid) || self.has_progress && !has_marks {
            return false;
        }
        self.has_progress = true;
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

fn extends(view: &Grid, puzzle: &Grid) -> bool {
    let agrees = |(shown, given): (&u8, &u8)| *given == 0 || shown == given;
    view.shape() == puzzle.shape()
        && !puzzle.forbids_any()
        && view.values().iter().zip(puzzle.values()).all(agrees)
}
