//! Turns the rows below a header into records.

use std::sync::Arc;

use memchr::memmem;

use super::delimiters::{Extent, SEPARATORS, first_line};
use super::fields::RowFields;
use super::layout::Layout;
use super::names::Name;
use super::sample::is_comment;
use super::split::{STRAY_QUOTE, Splitter, is_rule, is_wrapping, named_separator};
use super::value::{FieldKind, bare};
use crate::format::line_buffer::LineBuffer;
use crate::format::parser::Parsed;
use crate::format::{Batch, Location, ParseError};

pub(super) struct Body {
    splitter: Splitter,
    layout: Arc<Layout>,
    /// The line on which it began, where there can be no new header.
    first_line: u64,
    /// The last row ended in CR, so an LF that comes next belongs to it.
    after_cr: bool,
    /// This many bytes are known not to finish the next row.
    searched: usize,
}

#[derive(PartialEq, Eq)]
pub(super) enum Pause {
    /// The batch is full, or more input is needed.
    Ordinary,
    /// Another table begins here, as when files are joined.
    NewHeader,
}

#[allow(clippy::large_enum_variant, reason = "it is returned and matched at once")]
enum Line {
    Record(Parsed),
    Skipped,
    NewHeader,
}

impl Body {
    pub(super) fn new(splitter: Splitter, layout: Layout, first_line: u64) -> Self {
        Self { splitter, layout: Arc::new(layout), first_line, after_cr: false, searched: 0 }
    }

    pub(super) fn take(
        &mut self,
        input: &mut LineBuffer,
        batch: &mut Batch,
        limit: usize,
    ) -> Pause {
        batch.rows.layout = Some(Arc::clone(&self.layout));
        let fresh = input.available().get(self.searched..).unwrap_or_default();
        if first_line(fresh, false).is_none() && !input.at_end() {
            self.searched = input.available().len();
            return Pause::Ordinary;
        }
        self.searched = 0;
        while batch.len() < limit {
            let (available, number) = (input.available(), input.next_line_number());
            let line_feed = usize::from(self.after_cr && available.starts_with(b"\n"));
            let (fields, text) = (&mut batch.rows.fields, &available[line_feed..]);
            let first = fields.len();
            let Some(extent) = self.splitter.split(text, input.at_end(), fields) else {
                self.searched = available.len();
                break;
            };
            let (span, text) = (first..fields.len(), &text[..extent.bytes]);
            let row = fields.row(span.clone());
            let start = locate(text, number, row, self.layout.puzzle.start);
            let is_regular = (self.layout.puzzle.start == 0
                || row.len() == self.layout.header.len())
                && extent.stray_quote.is_none()
                && !is_comment(row)
                && self.layout.signs(row).next().is_none();
            match self.layout.classic(row, &self.layout.puzzle).filter(|_| is_regular) {
                Some(grid) => batch.push_line(grid, start),
                None => match self.read(text, number, extent, row, start) {
                    Line::Record(record) => batch.push(record),
                    Line::Skipped => fields.truncate(first),
                    Line::NewHeader => {
                        fields.truncate(first);
                        return Pause::NewHeader;
                    }
                },
            }
            if batch.rows.rows.len() < batch.len() {
                batch.rows.rows.push((span, number));
            }
            self.after_cr = text.ends_with(b"\r");
            input.skip_lines(extent.lines, line_feed + extent.bytes);
        }
        Pause::Ordinary
    }

    fn read(
        &self,
        text: &[u8],
        number: u64,
        extent: Extent,
        row: RowFields,
        start: Location,
    ) -> Line {
        if is_comment(row) || row.filled() == 0 {
            return Line::Skipped;
        }
        if let Some(offset) = extent.stray_quote {
            return Line::Record(Err(ParseError::new(location(text, number, offset), STRAY_QUOTE)));
        }
        match self.layout.read_puzzle(row, start) {
            Err(_) if self.is_no_row(text, row) => Line::Skipped,
            Err(_) if number > self.first_line && is_header(text) => Line::NewHeader,
            read => Line::Record(read),
        }
    }

    fn is_no_row(&self, text: &[u8], row: RowFields) -> bool {
        let header = self.layout.header.iter().map(|title| title.trim().as_bytes());
        let is_header_again = row.len() == header.len()
            && header
                .zip(row.iter())
                .all(|(title, it)| title.eq_ignore_ascii_case(it.trim_ascii()));
        let is_prose = || !text.contains(&b'|') && FieldKind::of(text, None) == FieldKind::Other;
        is_header_again
            || is_wrapping(text)
            || named_separator(text).is_some()
            || (self.splitter.is_markdown && (is_rule(text) || is_prose()))
    }
}

/// Whether `line` is words, cut at any separator, of which one is a name for puzzles.
fn is_header(line: &[u8]) -> bool {
    let fields = line.split(|byte| SEPARATORS.contains(byte)).filter(|it| !bare(it).is_empty());
    let mut names = fields.clone().map(Name::new);
    fields.clone().nth(1).is_some()
        && names.clone().all(|name| name.has_letter())
        && names.any(|name| name.is_puzzle())
        && fields.into_iter().all(|field| FieldKind::of(field, None) == FieldKind::Other)
}

/// Where the value in `column` is written in `text`, a row that begins on line `number`.
#[inline]
fn locate(text: &[u8], number: u64, row: RowFields, column: usize) -> Location {
    let (value, least) = (bare(row.get(column)), row.offset(column).min(text.len()));
    let opening = &value[..value.len().min(8)];
    let further = match &text[least..] {
        rest if rest.first() == opening.first() => 0,
        rest => memmem::find(rest, opening).unwrap_or(0),
    };
    location(text, number, least + further)
}

#[inline]
fn location(text: &[u8], number: u64, offset: usize) -> Location {
    let (mut location, mut previous) = (Location::line_start(number), 0);
    for &byte in &text[..offset] {
        location = match (std::mem::replace(&mut previous, byte), byte) {
            // The later bytes of a character take no column.
            (b'\r', b'\n') | (_, 0x80..0xC0) => location,
            (_, b'\r' | b'\n') => Location::line_start(location.line() + 1),
            _ => location.right(1),
        };
    }
    location
}
