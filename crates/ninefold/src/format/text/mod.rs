//! Puzzles as people type and paste them: a line each, or a row on each line.
//!
//! | Stage | Files |
//! | --- | --- |
//! | Characters to ASCII, less any quoting | `chars`, `margin` |
//! | A line to cells | `cut`, `token` |
//! | What the line is | `line`, `prose`, `letters`; a whole puzzle: `whole` |
//! | Which rows belong together | `rows`, `judge` |
//! | Their cells, without frames, labels or padding | `layout` |
//! | Cells to a grid | `cells` |
//! | Maps of regions and cages; strings of several lines | `maps`, `items` |
//! | What titles say of the grids around them | `headings`, `records` |
//! | A grid's other views and its moves | `views` |
//!
//! Lines of 81 cells and nothing else go around it all, through `clean`.

mod cause;
mod cells;
mod chars;
mod clean;
mod cut;
mod headings;
mod items;
mod judge;
mod layout;
mod letters;
mod line;
mod maps;
mod margin;
mod prose;
mod records;
mod rows;
#[cfg(test)]
mod tests;
mod token;
mod views;
mod whole;

use super::error::Failure;
use super::line_buffer::LineBuffer;
use super::parser::{Parsed, Parser, Puzzle};
use super::{Batch, Family, Location, Options, notation, variant};
use crate::{Grid, Shape};
use cause::Cause;
pub(super) use clean::whole_puzzle;
use clean::{starts_clean, take_clean_lines};
use line::Line;
use rows::Grouper;
use whole::Sizes;

pub(super) struct Text {
    grouper: Grouper,
    may_be_classic: bool,
}

impl Text {
    pub(super) fn new(options: &Options) -> Self {
        let may_be_classic = options.shape.is_none_or(|shape| shape == Shape::CLASSIC);
        Self { grouper: Grouper::new(options.clone()), may_be_classic }
    }
}

/// Reads the one puzzle in a table's field, a string or an attribute, which begins at `start`.
pub(super) fn field(text: &[u8], start: Location, options: &Options) -> Parsed {
    let may_be_classic = options.shape.is_none_or(|shape| shape == Shape::CLASSIC);
    if let Some(cells) = text.try_into().ok().and_then(whole_puzzle)
        && may_be_classic
        && variant::of_map(&cells).is_none()
    {
        return Ok(Puzzle::on_line(Grid::from_classic(cells), start));
    }
    // Our own CSV has a variant as its JSON.
    if let Some(object) = str::from_utf8(text).ok().filter(|it| it.starts_with(r#"{"puzzle":"#)) {
        let grid = object
            .parse()
            .map_err(|it: super::ParseError| super::ParseError::in_rules(start, it.reason()));
        return Ok(Puzzle::new(grid?, start));
    }
    let is_textual = |it: &Family| matches!(it, Family::Line | Family::Grid | Family::PencilMarks);
    let options = Options {
        family: options.family.filter(is_textual),
        column: None,
        rules: Vec::new(),
        ..*options
    };
    let mut grouper = Grouper::new(options);
    let newline = if text.contains(&b'\n') { b'\n' } else { b'\r' };
    let mut found = None;
    let mut lines = text.split(|&byte| byte == newline).zip(0..);
    loop {
        let has_ended = match lines.next() {
            Some((line, index)) => {
                let start =
                    if index == 0 { start } else { Location::line_start(start.line() + index) };
                let line = line.strip_suffix(b"\r").unwrap_or(line);
                grouper.push(line, start);
                false
            }
            None => !grouper.finish(),
        };
        while let Some(puzzle) = grouper.pop()?.transpose()? {
            let start = puzzle.details.start;
            if found.replace(puzzle).is_some() {
                return Err(Cause::SecondInField.at(start));
            }
        }
        if has_ended {
            return found.map_or_else(|| grouper.sizes().puzzle(&[], start), Ok);
        }
    }
}

/// Whether `line` by itself is a puzzle, or a row of a 9×9 one.
pub(super) fn is_readable(line: &[u8]) -> bool {
    let is_cell = |token: &token::Token| token.value.rank().is_none_or(|rank| rank <= 9);
    match Line::parse(line, Location::START, Sizes { options: &Options::new(), usual: None }) {
        Line::Whole(puzzle) => puzzle.is_ok(),
        Line::Row(row) => {
            let tokens = &row.tokens;
            tokens.len() == 9
                && tokens.iter().all(is_cell)
                && cells::first_stray(tokens, 9).is_none()
        }
        _ => false,
    }
}

/// Whether `line` begins with a variant's id or link. Those have commas, but are no rows of a table.
pub(super) fn begins_variant(line: &[u8]) -> bool {
    let first = line.split(|&byte| byte == b',').next().unwrap_or_default();
    let is_link = |text: &str| text.contains("://") && variant::of_line_with_cells(text).is_some();
    let is_solo = || {
        let chars = chars::Chars::new(line, Location::START);
        let record = whole::solo::read(&chars, &Options::new());
        record.is_some_and(|it| it.is_err() || it.is_ok_and(|it| it.grid.is_variant()))
    };
    first.contains(&b':') && (is_link(&String::from_utf8_lossy(first)) || is_solo())
        || notation::read(line, Location::START).is_some()
}

/// Whether `line` is such as `- name: Monday`, at the top of a YAML list or one level in.
fn begins_item(line: &[u8]) -> bool {
    let item = line.strip_prefix(b"  ").unwrap_or(line).strip_prefix(b"- ").unwrap_or_default();
    let key = item.iter().take_while(|&&it| it.is_ascii_alphabetic() || it == b'_').count();
    key > 1 && item.get(key) == Some(&b':')
}

impl Parser for Text {
    fn take(
        &mut self,
        input: &mut LineBuffer,
        batch: &mut Batch,
        limit: usize,
    ) -> Result<(), Failure> {
        let grouper = &mut self.grouper;
        while batch.len() < limit {
            if let Some(record) = grouper.pop()? {
                batch.push(record);
                continue;
            }
            if self.may_be_classic && grouper.is_idle() && starts_clean(input.available()) {
                if grouper.close() {
                    continue;
                }
                if take_clean_lines(input, batch, limit) {
                    grouper.note_clean_lines();
                    continue;
                }
            }
            let start = Location::line_start(input.next_line_number());
            if let Some(text) = input.take_line() {
                if begins_item(text) {
                    grouper.begin_item();
                }
                grouper.push(text, start);
            } else if !(input.at_end() && grouper.finish() || input.is_drained() && grouper.pause())
            {
                break;
            }
        }
        Ok(())
    }
}
