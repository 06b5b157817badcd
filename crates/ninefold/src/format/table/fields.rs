//! The fields of many rows, in two allocations.

use std::ops::Range;

#[derive(Clone, Debug, Default)]
pub(super) struct Fields {
    pub(super) text: Vec<u8>,
    pub(super) spans: Vec<Range<usize>>,
}

/// Those of one row.
#[derive(Clone, Copy, Debug)]
pub(super) struct RowFields<'a> {
    text: &'a [u8],
    spans: &'a [Range<usize>],
}

impl Fields {
    #[inline]
    pub(super) fn len(&self) -> usize {
        self.spans.len()
    }

    #[inline]
    pub(super) fn row(&self, fields: Range<usize>) -> RowFields<'_> {
        RowFields { text: &self.text, spans: &self.spans[fields] }
    }

    pub(super) fn push(&mut self, field: &[u8]) {
        self.spans.push(self.text.len()..self.text.len() + field.len());
        self.text.extend_from_slice(field);
    }

    pub(super) fn truncate(&mut self, fields: usize) {
        self.spans.truncate(fields);
        self.text.truncate(self.spans.last().map_or(0, |span| span.end));
    }
}

impl<'a> RowFields<'a> {
    #[inline]
    pub(super) fn len(self) -> usize {
        self.spans.len()
    }

    /// A field that the row lacks is empty.
    #[inline]
    pub(super) fn get(self, column: usize) -> &'a [u8] {
        self.spans.get(column).map_or(&[], |span| &self.text[span.clone()])
    }

    pub(super) fn iter(self) -> impl ExactSizeIterator<Item = &'a [u8]> + Clone {
        (0..self.len()).map(move |column| self.get(column))
    }

    /// No more than how far into the row's text the field is written.
    #[inline]
    pub(super) fn offset(self, column: usize) -> usize {
        self.spans.get(column).map_or(0, |span| span.start - self.spans[0].start)
    }

    /// The number of fields that hold more than white space.
    pub(super) fn filled(self) -> usize {
        self.iter().filter(|field| !field.trim_ascii().is_empty()).count()
    }
}
