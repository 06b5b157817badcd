//! The first rows of an input, cut at one separator, and which of them is the header.

use std::ops::Range;

use super::fields::{Fields, RowFields};
use super::names::{Name, runs_of_cells};
use super::split::{Splitter, is_rule, is_wrapping, named_separator};
use super::value::FieldKind;
use crate::Shape;

/// Enough to see past a few damaged rows.
const MOST_ROWS: usize = 32;

/// With comments and empty rows.
const MOST_LINES: usize = 2000;

pub(super) struct Sample {
    pub(super) splitter: Splitter,
    fields: Fields,
    /// Without empty rows and rules.
    pub(super) rows: Vec<SampleRow>,
    /// Whether it has as many rows as a sample takes.
    pub(super) is_complete: bool,
    /// Whether the text ends inside a row.
    pub(super) is_cut_short: bool,
}

pub(super) struct SampleRow {
    fields: Range<usize>,
    pub(super) kinds: Vec<FieldKind>,
    pub(super) is_comment: bool,
    /// The bytes and the lines before it, and before the row after it.
    pub(super) start: (usize, usize),
    pub(super) end: (usize, usize),
}

impl SampleRow {
    pub(super) fn has_grid(&self) -> bool {
        self.kinds.iter().any(|&kind| kind != FieldKind::Other)
    }
}

impl Sample {
    pub(super) fn new(
        text: &[u8],
        at_end: bool,
        mut splitter: Splitter,
        shape: Option<Shape>,
    ) -> Self {
        let (mut fields, mut rows) = (Fields::default(), Vec::new());
        let (mut end, mut counted) = ((0, 0), 0);
        while counted < MOST_ROWS && end.1 < MOST_LINES {
            let (start, first) = (end, fields.len());
            let Some(extent) = splitter.split(&text[start.0..], at_end, &mut fields) else { break };
            end = (start.0 + extent.bytes, start.1 + extent.lines);
            let (line, row) = (&text[start.0..end.0], fields.row(first..fields.len()));
            if row.filled() == 0
                || is_rule(line)
                || is_wrapping(line)
                || named_separator(line).is_some()
            {
                fields.truncate(first);
                continue;
            }
            let kinds = Vec::from_iter(row.iter().map(|field| FieldKind::of(field, shape)));
            let is_comment = is_comment(row);
            counted += usize::from(!is_comment);
            splitter.width = splitter.width.max(row.len());
            rows.push(SampleRow { fields: first..fields.len(), kinds, is_comment, start, end });
        }
        let is_complete = counted == MOST_ROWS || end.1 >= MOST_LINES;
        let is_cut_short = end.0 < text.len();
        Self { splitter, fields, rows, is_complete, is_cut_short }
    }

    pub(super) fn fields(&self, row: usize) -> RowFields<'_> {
        self.fields.row(self.rows[row].fields.clone())
    }

    pub(super) fn names(&self, row: usize) -> Vec<Name> {
        self.fields(row).iter().map(Name::new).collect()
    }

    /// The rows from `first` on that are no comments.
    pub(super) fn body(&self, first: usize) -> impl Iterator<Item = usize> + Clone {
        (first..self.rows.len()).filter(|&row| !self.rows[row].is_comment)
    }

    /// Those of them that have the commonest number of fields, which the damaged ones seldom do.
    pub(super) fn typical(&self, first: usize) -> impl Iterator<Item = usize> + Clone {
        let widths = self.body(first).map(|row| self.fields(row).len());
        let commonness = |&width: &usize| (widths.clone().filter(|&it| it == width).count(), width);
        let width = widths.clone().max_by_key(commonness);
        self.body(first).filter(move |&row| Some(self.fields(row).len()) == width)
    }

    pub(super) fn first_with_grid(&self) -> Option<usize> {
        self.body(0).find(|&row| self.rows[row].has_grid())
    }

    /// The row that names the columns. `wanted` tells a name that the user has asked for.
    pub(super) fn header(&self, wanted: impl Fn(&Name) -> bool) -> Option<usize> {
        let data = self.first_with_grid();
        let score = |row: usize| {
            let (fields, names) = (self.fields(row), self.names(row));
            if self.rows[row].has_grid() || (self.rows[row].is_comment && names.len() == 1) {
                return None;
            }
            let has_cells = !runs_of_cells(&names).is_empty();
            let is_sure = has_cells || names.iter().any(|name| name.is_puzzle() || wanted(name));
            let fits = match data {
                Some(data) => {
                    let kinds = &self.rows[data].kinds;
                    let mut grids =
                        (0..kinds.len()).filter(|&column| kinds[column] != FieldKind::Other);
                    let heads_grids =
                        grids.all(|column| names.get(column).is_some_and(Name::can_head_a_column));
                    let has_width = (self.fields(data).filled()..=kinds.len())
                        .contains(&names.len())
                        || self.body(data).any(|other| self.fields(other).len() == names.len());
                    (is_sure && (has_width || names.len() > 1))
                        || (heads_grids && has_width && !self.rows[row].is_comment)
                }
                None => is_sure,
            };
            let known = names.iter().filter(|name| name.is_known()).count();
            let words = fields
                .iter()
                .zip(&names)
                .filter(|(field, name)| name.has_letter() && !field.trim_ascii().contains(&b' '));
            fits.then(|| (is_sure, known, fields.filled(), words.count()))
        };
        // Of those that are sure the first is best, since the rest may be damaged rows. Otherwise
        // the last is, since the rest may be titles.
        let scored =
            (0..data.unwrap_or(self.rows.len())).filter_map(|row| Some((score(row)?, row)));
        let order = |&(score, row): &((bool, _, _, _), usize)| {
            (score, if score.0 { usize::MAX - row } else { row })
        };
        scored.max_by_key(order).map(|(_, row)| row)
    }
}

/// A row whose id is such as `#12` is none.
#[inline]
pub(super) fn is_comment(row: RowFields) -> bool {
    match row.get(0).trim_ascii_start() {
        [b'#', rest @ ..] => {
            let is_id = (1..16).contains(&rest.len()) && !rest.contains(&b' ') && row.len() > 1;
            !(is_id && row.iter().any(|field| FieldKind::of(field, None) != FieldKind::Other))
        }
        _ => false,
    }
}
