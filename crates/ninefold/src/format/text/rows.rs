//! Groups lines into records.
//!
//! Taking the next nine rows as a grid would misread every grid after a missing row. So rows are
//! held until their *paragraph* ends, at a gap (empty lines or comments), a one-line puzzle or a
//! title, and are judged together:
//!
//! | Paragraph | Records |
//! | --- | --- |
//! | a multiple of nine lines | a grid for each nine, unreadable if one of its rows is |
//! | the same, and a stray line before or after | the stray line is an unreadable record too |
//! | fewer than nine | part of a grid, which the next paragraphs may complete exactly |
//! | hardly any rows | an unreadable record for each line |
//! | any other | as many unreadable records as it is nearest to having grids |

use std::collections::VecDeque;

use super::cause::Cause;
use super::line::{Line, Row};
use crate::Grid;
use crate::format::ParseError;
use crate::format::parser::{Parsed, Puzzle};

/// The most rows that are held back, which bounds the memory. A multiple of nine.
pub(super) const LONGEST_PARAGRAPH: usize = 9 * 4096;

#[derive(Default)]
pub(super) struct Grouper {
    paragraph: Vec<Row>,
    /// Earlier paragraphs that are less than a grid together, such as its first two bands.
    parts: Vec<Row>,
    /// The line on which the paragraph began, if its first rows have been let go already.
    began_at: Option<u64>,
    records: Records,
}

impl Grouper {
    /// Whether nothing is held, so that a one-line puzzle need not pass through here.
    pub(super) fn is_idle(&self) -> bool {
        self.paragraph.is_empty()
            && self.parts.is_empty()
            && self.began_at.is_none()
            && self.records.0.is_empty()
    }

    pub(super) fn pop(&mut self) -> Option<Parsed> {
        self.records.0.pop_front()
    }

    pub(super) fn push(&mut self, line: Line) {
        match line {
            Line::Gap => self.end_paragraph(),
            Line::Row(row) => self.push_row(row),
            Line::Puzzle(cells, start) => {
                self.finish();
                let mut puzzle = Puzzle::new(Grid::from_classic(cells), start);
                puzzle.details.cells.extend((0..81).map(|cell| start.right(cell)));
                self.records.0.push_back(Ok(puzzle));
            }
            Line::Position(position, start) => {
                self.finish();
                let mut puzzle = Puzzle::new(position.puzzle().clone(), start);
                puzzle.details.position = Some(position);
                self.records.0.push_back(Ok(puzzle));
            }
            Line::DamagedPuzzle(error) => {
                self.finish();
                self.records.unreadable(error);
            }
        }
    }

    /// The writer may be waiting, so lets go of what needs no more lines to make sense.
    /// Returns whether there is a record to pop.
    pub(super) fn pause(&mut self) -> bool {
        let complete = if self.parts.is_empty() {
            is_whole(&self.paragraph) || self.paragraph.iter().all(|row| row.cells.is_err())
        } else {
            // A band or a row may end a grid. After eight rows and a gap, a row begins the next.
            self.parts.len() + self.paragraph.len() == 9
                && self.paragraph.len() == first_paragraph_length(&self.parts)
                || self.paragraph.len() == 9
        };
        if complete && !self.paragraph.is_empty() {
            self.release();
        }
        !self.records.0.is_empty()
    }

    /// No more rows follow those that are held.
    pub(super) fn finish(&mut self) {
        self.end_paragraph();
        self.end_parts();
    }

    fn push_row(&mut self, row: Row) {
        // Text in the midst of a grid is a bad row. Anywhere else it starts something new.
        if !row.looks_like_row
            && (is_whole(&self.paragraph) || !self.paragraph.iter().any(|row| row.looks_like_row))
        {
            self.finish();
        }
        if self.paragraph.is_empty() && self.is_past_wider_gap(row) {
            self.end_parts();
        }
        self.paragraph.push(row);
        let title = usize::from(!self.paragraph[0].looks_like_row);
        if self.paragraph.len() == LONGEST_PARAGRAPH + title {
            self.release();
        }
    }

    /// Where bands are set apart by gaps, a wider gap sets grids apart.
    fn is_past_wider_gap(&self, row: Row) -> bool {
        let inner = self.parts.windows(2).map(|pair| gap_between(pair[0], pair[1])).max();
        inner
            .zip(self.parts.last())
            .is_some_and(|(inner, &last)| inner > 0 && gap_between(last, row) > inner)
    }

    /// Judges the paragraph so far, though it may go on.
    fn release(&mut self) {
        let first_row = self.paragraph.iter().find(|row| row.cells.is_ok());
        let began_at = self.began_at.or(first_row.map(|row| row.start.line()));
        self.finish();
        self.began_at = began_at;
    }

    fn end_paragraph(&mut self) {
        let began_at = self.began_at.take();
        if self.paragraph.is_empty() {
            return;
        }
        if self.parts.len() + self.paragraph.len() > 9 {
            self.end_parts();
        }
        let may_be_part = began_at.is_none()
            && self.paragraph.len() < 9
            && (!self.parts.is_empty() || self.paragraph.iter().any(|row| row.cells.is_ok()));
        if may_be_part {
            self.parts.append(&mut self.paragraph);
            if self.parts.len() == 9 {
                self.end_parts();
            }
        } else {
            self.records.judge(&self.paragraph, began_at);
            self.paragraph.clear();
        }
    }

    fn end_parts(&mut self) {
        self.records.judge(&self.parts, None);
        self.parts.clear();
    }
}

/// Whether `rows` are some number of grids, perhaps after one stray line.
fn is_whole(rows: &[Row]) -> bool {
    rows.len().is_multiple_of(9) || (rows.len() % 9 == 1 && rows[0].cells.is_err())
}

fn gap_between(above: Row, below: Row) -> u64 {
    below.start.line() - above.start.line() - 1
}

fn first_paragraph_length(rows: &[Row]) -> usize {
    rows.chunk_by(|&above, &below| gap_between(above, below) == 0).next().map_or(0, <[Row]>::len)
}

/// Finished records, in order.
#[derive(Default)]
struct Records(VecDeque<Parsed>);

impl Records {
    fn judge(&mut self, rows: &[Row], began_at: Option<u64>) {
        let good = rows.iter().filter(|row| row.cells.is_ok()).count();
        let likely = rows.iter().filter(|row| row.looks_like_row).count();
        let is_meant_as_grid = good >= 2 || likely >= 5 || (good == 1 && began_at.is_some());
        match rows {
            _ if !is_meant_as_grid => rows.iter().for_each(|row| self.stray(row)),
            _ if rows.len().is_multiple_of(9) => self.grids(rows),
            [first, rest @ ..] if rest.len().is_multiple_of(9) && first.cells.is_err() => {
                self.stray(first);
                self.grids(rest);
            }
            [rest @ .., last] if rest.len().is_multiple_of(9) && last.cells.is_err() => {
                self.grids(rest);
                self.stray(last);
            }
            _ => self.uneven(rows, began_at),
        }
    }

    fn grids(&mut self, rows: &[Row]) {
        for rows in rows.as_chunks::<9>().0 {
            self.0.push_back(grid_of(rows).map(|grid| {
                let mut puzzle = Puzzle::new(grid, rows[0].start);
                puzzle
                    .details
                    .cells
                    .extend((0..81).map(|cell| rows[cell / 9].start.right(cell % 9)));
                puzzle
            }));
        }
    }

    /// There is no telling which grid lacks a row or has one too many, so none is trusted.
    fn uneven(&mut self, rows: &[Row], began_at: Option<u64>) {
        let grids = ((rows.len() + 4) / 9).max(1);
        if grids == 1 && began_at.is_none() {
            let damage = rows.iter().find_map(|row| Some(row.cells.err()?.in_row(row.start)));
            let miscount = ParseError::new(rows[0].start, Cause::RowCount(rows.len()));
            return self.unreadable(damage.unwrap_or(miscount));
        }
        let cause = Cause::UnevenRows(began_at.unwrap_or(rows[0].start.line()));
        for row in rows.iter().step_by(9).take(grids) {
            self.unreadable(ParseError::new(row.start, cause));
        }
    }

    fn stray(&mut self, row: &Row) {
        self.unreadable(match row.cells {
            Ok(_) => ParseError::new(row.start.right(9), Cause::LoneRow),
            Err(damage) => damage.in_line(row.start),
        });
    }

    fn unreadable(&mut self, error: ParseError) {
        self.0.push_back(Err(error));
    }
}

fn grid_of(rows: &[Row; 9]) -> Result<Grid, ParseError> {
    let mut cells = [0; 81];
    for (place, row) in cells.as_chunks_mut().0.iter_mut().zip(rows) {
        *place = row.cells.map_err(|damage| damage.in_row(row.start))?;
    }
    Ok(Grid::from_classic(cells))
}
