//! Rows with quotes, which may run over several lines. csv-core is given a line at a time, so that a
//! stray quote is noticed before it has swallowed the rows below.

use csv_core::{ReadRecordResult, ReaderBuilder};
use memchr::{memchr, memrchr};

use super::delimiters::{Extent, first_line};
use super::fields::Fields;
use super::value::FieldKind;

/// A quote that is still open after this many bytes was not meant to open a field.
const LONGEST_QUOTATION: usize = 1 << 20;

pub(super) enum Quoted {
    Row(Extent),
    /// More input is needed.
    Unfinished,
    /// A quote on the first line opens a field that nothing closes.
    Stray,
}

pub(super) struct Unquoter {
    reader: csv_core::Reader,
    separator: u8,
    text: Vec<u8>,
    ends: Vec<usize>,
    /// How much of `text` and of `ends` the row has filled.
    used: (usize, usize),
}

impl Unquoter {
    pub(super) fn new(separator: u8) -> Self {
        let reader = ReaderBuilder::new().delimiter(separator).build();
        Self { reader, separator, text: Vec::new(), ends: Vec::new(), used: (0, 0) }
    }

    /// Adds the fields of the first row of `text` to `out`. The table has `width` columns.
    pub(super) fn split(
        &mut self,
        text: &[u8],
        at_end: bool,
        width: usize,
        out: &mut Fields,
    ) -> Quoted {
        self.reader.reset();
        self.used = (0, 0);
        let mut extent = Extent { bytes: 0, lines: 0, stray_quote: None };
        while let Some((line, length)) = first_line(&text[extent.bytes..], at_end) {
            if extent.lines > 0 && !continues_field(line, self.separator, width) {
                return Quoted::Stray;
            }
            let is_complete = self.feed(&text[extent.bytes..][..length])
                || (length == line.len() && self.feed(b"\n"));
            (extent.bytes, extent.lines) = (extent.bytes + length, extent.lines + 1);
            if is_complete {
                let ends = &self.ends[..self.used.1];
                for (&start, &end) in [&0].into_iter().chain(ends).zip(ends) {
                    out.push(&self.text[start..end]);
                }
                return Quoted::Row(extent);
            }
            let opened = &line[memrchr(b'"', line).map_or(0, |quote| quote + 1)..];
            if text.starts_with(b"#")
                || extent.bytes > LONGEST_QUOTATION
                || holds_row(opened, self.separator, width)
            {
                return Quoted::Stray;
            }
        }
        if at_end { Quoted::Stray } else { Quoted::Unfinished }
    }

    /// Tells whether `part` completes the row.
    fn feed(&mut self, part: &[u8]) -> bool {
        let (text, ends) = self.used;
        self.text.resize(self.text.len().max(text + part.len() + 1), 0);
        self.ends.resize(self.ends.len().max(ends + part.len() + 1), 0);
        let (result, _, more_text, more_ends) =
            self.reader.read_record(part, &mut self.text[text..], &mut self.ends[ends..]);
        self.used = (text + more_text, ends + more_ends);
        result == ReadRecordResult::Record
    }
}

/// Whether `line` can be the next of a quoted field: it is no row, and closes the field properly.
fn continues_field(line: &[u8], separator: u8, width: usize) -> bool {
    let mut from = 0;
    while let Some(quote) = memchr(b'"', &line[from..]).map(|offset| from + offset) {
        if line.get(quote + 1) != Some(&b'"') {
            let closes = line[quote + 1..].first().is_none_or(|&next| next == separator);
            return closes && !holds_row(&line[..quote], separator, width);
        }
        from = quote + 2;
    }
    !holds_row(line, separator, width)
}

/// Whether text between quotes looks like a row of the table, which the quotes would hide.
fn holds_row(quoted: &[u8], separator: u8, width: usize) -> bool {
    const NARROWEST_TABLE_OF_CELLS: usize = 16;
    let mut pieces = quoted.split(|&byte| byte == separator);
    let count = pieces.clone().count();
    (width >= NARROWEST_TABLE_OF_CELLS && count >= width)
        || (count > 1 && pieces.any(|piece| FieldKind::of(piece, None) != FieldKind::Other))
}
