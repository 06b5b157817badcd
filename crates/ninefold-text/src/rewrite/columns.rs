//! CSV that has all that its inputs had, for `dedupe` and `shuffle`. It is laid out as the first table is.
//! The puzzles and solutions of other inputs go in that table's columns, and their other fields by name.

use std::ops::Range;

use ninefold::Grid;
use ninefold::format::write::Loss;
use ninefold::format::{Field, Record, Row};

use super::{Changed, REST_OF_LINE};
use crate::sheet::folded;
use crate::{csv, line, push};

pub(super) struct Columns {
    /// Those of the first table, and then any that others have.
    names: Vec<String>,
    own_count: usize,
    puzzle: Range<usize>,
    solution: Range<usize>,
    pub(super) header: String,
}

/// What a row has for its puzzle.
#[derive(Clone, Copy)]
pub(super) enum Content<'a> {
    Own,
    Changed(Changed<'a>),
    /// Why there is none.
    Status(&'a str),
}

impl Columns {
    /// `None` unless one of the `records` is from a table.
    pub(super) fn new<'a>(records: impl Iterator<Item = Record<'a>> + Clone) -> Option<Self> {
        let first = records.clone().find_map(|record| record.row())?;
        let (mut names, mut solution) = (first.header().to_vec(), first.solution_columns());
        for record in records.filter(|it| it.row().is_none_or(|it| it.header() != first.header())) {
            if solution.is_empty() && record.solution().is_some() {
                solution = names.len()..names.len() + 1;
                names.push("solution".into());
            }
            for (name, _) in named(&record, &record.fields()) {
                if !names.iter().any(|it| folded(it) == folded(name)) {
                    names.push(name.into());
                }
            }
        }
        let (own_count, puzzle) = (first.header().len(), first.puzzle_columns());
        Some(Self { header: csv::header(&names), names, own_count, puzzle, solution })
    }

    /// Writes a row, unless the puzzle does not fit its columns.
    pub(super) fn write(
        &self,
        out: &mut Vec<u8>,
        record: &Record,
        content: Content,
    ) -> Option<Loss> {
        let is_alike = |row: &Row| row.header() == &self.names[..self.own_count];
        let (row, claim) = (record.row().filter(is_alike), record.solution());
        let (puzzle, solution) = match content {
            Content::Own => (record.puzzle().ok(), claim.as_ref().and_then(|it| it.as_ref().ok())),
            Content::Changed(changed) => (Some(changed.puzzle), changed.solution),
            Content::Status(_) => (None, None),
        };
        // Rules from --rules are in no field yet.
        let is_whole = |row: &Row, it: &Grid| {
            !it.is_variant()
                || row.field(self.puzzle.start).is_some_and(|text| text.len() > it.values().len())
        };
        let is_untouched = row.is_some_and(|row| match (content, record.puzzle()) {
            (Content::Own, Ok(puzzle)) => is_whole(&row, puzzle),
            (_, read) => read.is_err(),
        });
        match puzzle.filter(|_| self.puzzle.len() > 1 && !is_untouched) {
            Some(it) if line::is_more_than_a_line(it) => return Some(Loss::Rules),
            Some(it) if it.values().len() != self.puzzle.len() => return Some(Loss::Size),
            _ => {}
        }
        let fields = if row.is_some() { Vec::new() } else { record.fields() };
        let mut unplaced = if row.is_some() { Vec::new() } else { named(record, &fields) };
        for (column, name) in self.names.iter().enumerate() {
            out.extend((column > 0).then_some(b','));
            let old = row.filter(|_| column < self.own_count).and_then(|row| row.field(column));
            let grids = [(&self.puzzle, puzzle), (&self.solution, solution)];
            match (grids.into_iter().find(|it| it.0.contains(&column) && !is_untouched), content) {
                (Some(_), Content::Status(status)) if column == self.puzzle.start => {
                    push(out, status)
                }
                (Some((columns, Some(grid))), _) if columns.len() > 1 => {
                    grid.values().get(column - columns.start).iter().for_each(|it| push(out, it));
                }
                (Some((columns, Some(grid))), _) => {
                    write_grid(out, grid, *columns == self.puzzle, old.as_deref())
                }
                (Some(_), _) => {}
                (None, _) if row.is_some() => csv::field(out, &old.unwrap_or_default()),
                (None, _) => {
                    let place = unplaced
                        .iter()
                        .position(|it| folded(it.0) == folded(name) && it.1.is_some());
                    csv::field(out, place.and_then(|it| unplaced.remove(it).1).unwrap_or_default());
                }
            }
        }
        out.push(b'\n');
        let mut surplus = (self.own_count..).map_while(|column| row?.field(column));
        let lacks_solution =
            claim.is_some() && !is_untouched && (solution.is_none() || self.solution.is_empty());
        let is_lost = lacks_solution && puzzle.is_some()
            || surplus.any(|it| !it.trim().is_empty())
            || unplaced.iter().any(|it| it.1 != Some(""));
        is_lost.then_some(Loss::Columns)
    }
}

/// The `fields` of `record` and its name, each with the name of its column.
fn named<'a>(record: &Record<'a>, fields: &'a [Field]) -> Vec<(&'a str, Option<&'a str>)> {
    let name = record
        .name()
        .filter(|&name| fields.iter().all(|it| it.value().map(str::trim) != Some(name)));
    let others = fields.iter().filter(|it| !it.name().is_empty() || it.value() != Some(""));
    let others =
        others.map(|it| (if it.name().is_empty() { REST_OF_LINE } else { it.name() }, it.value()));
    name.map(|name| ("name", Some(name))).into_iter().chain(others).collect()
}

/// Blanks and boxes are written as in the `old` field, if there is one.
fn write_grid(out: &mut Vec<u8>, grid: &Grid, is_puzzle: bool, old: Option<&str>) {
    if !is_puzzle {
        return grid.write_line(out);
    }
    let start = out.len();
    line::puzzle(out, grid);
    if out.len() - start == grid.values().len()
        && old.is_some_and(|it| grid.shape().side() <= 9 && it.contains('0') && !it.contains('.'))
    {
        out[start..].iter_mut().filter(|it| **it == b'.').for_each(|it| *it = b'0');
    }
    if !line::is_more_than_a_line(grid) && old.is_none_or(|it| it.contains("box=")) {
        line::boxes(out, grid);
    }
}
