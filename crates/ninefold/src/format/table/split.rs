//! Cuts text into rows and fields.

use memchr::{memchr_iter, memchr3, memrchr};

use super::delimiters::{Extent, after_line_end, first_line};
use super::fields::Fields;
#[cfg(feature = "csv")]
use super::quoted::{Quoted, Unquoter};

/// As in a spreadsheet. The last field takes the rest of a row that has more.
const MOST_FIELDS: usize = 16_384;

/// What is wrong with a row that has a [stray quote](Extent::stray_quote).
pub(super) const STRAY_QUOTE: &str = if cfg!(feature = "csv") {
    "this quote opens a field, and nothing closes it"
} else {
    "reading quoted fields needs the `csv` feature of the ninefold crate"
};

const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

pub(super) struct Splitter {
    pub(super) separator: u8,
    /// It has bars round its rows, and no quotes.
    pub(super) is_markdown: bool,
    /// The number of columns, once that is known.
    pub(super) width: usize,
    /// Made when first needed, which for most tables is never.
    #[cfg(feature = "csv")]
    unquoter: Option<Box<Unquoter>>,
}

impl Splitter {
    pub(super) fn new(separator: u8, is_markdown: bool) -> Self {
        Self {
            separator,
            is_markdown,
            width: 0,
            #[cfg(feature = "csv")]
            unquoter: None,
        }
    }

    /// Adds the fields of the first row of `text` to `fields`, if all of that row is there.
    #[inline]
    pub(super) fn split(&mut self, text: &[u8], at_end: bool, out: &mut Fields) -> Option<Extent> {
        // csv-core takes a byte at a time, which would cost more than solving.
        if let Some(end) = memchr3(b'\n', b'\r', b'"', text)
            && text[end] != b'"'
            && text[0] != BYTE_ORDER_MARK[0]
            && !self.is_markdown
        {
            self.split_plain(&text[..end], out);
            return Some(Extent { bytes: after_line_end(text, end), lines: 1, stray_quote: None });
        }
        // Files that were joined have a mark at the start of each.
        let mark = if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
        let extent = self.split_any(&text[mark..], at_end, out)?;
        Some(Extent { bytes: mark + extent.bytes, ..extent })
    }

    #[inline]
    fn split_plain(&self, line: &[u8], out: &mut Fields) {
        let (base, mut start) = (out.text.len(), 0);
        out.text.extend_from_slice(line);
        for end in memchr_iter(self.separator, line).take(MOST_FIELDS - 1) {
            out.spans.push(base + start..base + end);
            start = end + 1;
        }
        out.spans.push(base + start..base + line.len());
    }

    fn split_any(&mut self, text: &[u8], at_end: bool, out: &mut Fields) -> Option<Extent> {
        let (line, bytes) = first_line(text, at_end)?;
        let one_line = Extent { bytes, lines: 1, stray_quote: None };
        if self.is_markdown {
            split_markdown(line, out);
            return Some(one_line);
        }
        let is_within_limit = || memchr_iter(self.separator, line).count() < MOST_FIELDS;
        let stray_quote = memrchr(b'"', line).filter(|_| is_within_limit());
        #[cfg(feature = "csv")]
        if stray_quote.is_some() {
            let unquoter =
                self.unquoter.get_or_insert_with(|| Unquoter::new(self.separator).into());
            match unquoter.split(text, at_end, self.width, out) {
                Quoted::Row(extent) => return Some(extent),
                Quoted::Unfinished => return None,
                Quoted::Stray => {}
            }
        }
        self.split_plain(line, out);
        Some(Extent { stray_quote, ..one_line })
    }
}

fn split_markdown(line: &[u8], out: &mut Fields) {
    let line = line.trim_ascii();
    let line = line.strip_prefix(b"|").unwrap_or(line);
    let line = line.strip_suffix(b"|").unwrap_or(line);
    let mut previous = 0;
    let is_bar = |&byte: &u8| std::mem::replace(&mut previous, byte) != b'\\' && byte == b'|';
    for field in line.splitn(MOST_FIELDS, is_bar).map(<[u8]>::trim_ascii) {
        if field.contains(&b'|') {
            out.push(String::from_utf8_lossy(field).replace("\\|", "|").as_bytes());
        } else {
            out.push(field);
        }
    }
}

/// Whether `line` is such as `|---|:-:|` or `----+----`.
pub(super) fn is_rule(line: &[u8]) -> bool {
    line.iter().all(|byte| b"-=:|+ \t\r\n".contains(byte))
        && line.iter().any(|byte| b"-=".contains(byte))
}

/// Whether `line` is a code block's fence, or an empty line of quoted mail.
pub(super) fn is_wrapping(line: &[u8]) -> bool {
    let start = line.iter().position(|&byte| byte != b'>' && !byte.is_ascii_whitespace());
    let language = start.map_or(Some(&[][..]), |start| line[start..].strip_prefix(b"```"));
    language.is_some_and(|it| it.trim_ascii().iter().all(u8::is_ascii_alphabetic))
}

/// The separator that a line such as `sep=;` names, as Excel reads it.
pub(super) fn named_separator(line: &[u8]) -> Option<u8> {
    let line = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line);
    let (key, rest) = line.strip_prefix(b"\"").unwrap_or(line).split_at_checked(4)?;
    let (&separator, rest) = rest.split_first()?;
    let is_alone = rest.iter().all(|&byte| byte == separator || b"\" \r\n".contains(&byte));
    let can_separate =
        separator != b'"' && (separator.is_ascii_punctuation() || separator == b'\t');
    (key.eq_ignore_ascii_case(b"sep=") && can_separate && is_alone).then_some(separator)
}
