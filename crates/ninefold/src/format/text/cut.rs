//! Cuts a line into cells: at a sheet's delimiters, at spaces, or at every character.

use std::ops::Range;

use super::chars::Chars;
use super::token::{Token, Value, rank};

pub(super) const SHORTEST_SIDE: usize = 4;

/// A line's fields or words. An empty one is an empty field.
pub(super) struct Pieces {
    pub(super) ranges: Vec<Range<usize>>,
    /// Whether each is a cell. If not, each of their characters is.
    pub(super) are_cells: bool,
}

pub(super) fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'|' | b'!' | b'"' | b'\'' | b'`')
        || matches!(byte, b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'\x0C' | b'\x1A')
}

impl Pieces {
    pub(super) fn of(chars: &Chars) -> Self {
        let mut delimiters = [b',', b';', b'\t', b'|'].into_iter();
        if let Some(ranges) = delimiters.find_map(|delimiter| fields(chars, delimiter)) {
            return Self { ranges, are_cells: true };
        }
        let is_frame =
            |word: &Range<usize>| matches!(chars.bytes[word.clone()], [b':' | b'/' | b'+' | b'=']);
        let words = chars.runs(|byte| !is_separator(byte)).filter(|word| !is_frame(word));
        let ranges = Vec::from_iter(words);
        Self { are_cells: are_cells(chars, &ranges), ranges }
    }

    pub(super) fn words<'a>(
        &'a self,
        chars: &'a Chars,
    ) -> impl Iterator<Item = &'a [u8]> + Clone + use<'a> {
        self.ranges.iter().map(|range| &chars.bytes[range.clone()])
    }

    pub(super) fn tokens(&self, chars: &Chars) -> Vec<Token> {
        if let Some(tokens) = self.sukaku_row(chars) {
            return tokens;
        }
        let label = self.label(chars);
        let rest = self.ranges.iter().skip(usize::from(label.is_some())).cloned();
        let mut tokens = Vec::from_iter(label);
        if self.are_cells {
            tokens.extend(rest.map(|range| Token::of_word(chars, range)));
        } else {
            tokens.extend(rest.flat_map(|range| Token::of_symbols(chars, range)));
        }
        tokens
    }

    /// The first word as one token, if it is set apart as a row's label or prefix is: `1:`, `1.`,
    /// or the `12` before groups of cells.
    fn label(&self, chars: &Chars) -> Option<Token> {
        let [first, second, ..] = &self.ranges[..] else { return None };
        let is_apart = self.ranges[1..].iter().all(|it| it.len() == second.len());
        let is_short = first.len() < second.len() && is_apart && !self.are_cells;
        let word = match &chars.bytes[first.clone()] {
            [word @ .., b':'] => word,
            [word @ .., b'0'..=b'9', b'.'] if word.len() < 2 && (is_short || self.are_cells) => {
                &chars.bytes[first.start..first.end - 1]
            }
            word if is_short => word,
            _ => return None,
        };
        let value = Value::of_word(word).filter(|_| matches!(word.len(), 1 | 2))?;
        Some(Token { value, at: chars.locate(first.start) })
    }

    /// Nine cells such as `1.3..6..9`. The nine rows of a puzzle never all look like that.
    fn sukaku_row(&self, chars: &Chars) -> Option<Vec<Token>> {
        let cell = |range: &Range<usize>| {
            let value = Value::of_places(&chars.bytes[range.clone()]).ok();
            let value = value.filter(|it| matches!(it, Value::Group { marks: Some(1..), .. }))?;
            Some(Token { value, at: chars.locate(range.start) })
        };
        let is_nine_by_nine = self.ranges.len() == 9 && self.ranges.iter().all(|it| it.len() == 9);
        is_nine_by_nine.then(|| self.ranges.iter().map(cell).collect())?
    }
}

/// The fields between `delimiter`s, if each holds a cell or nothing.
fn fields(chars: &Chars, delimiter: u8) -> Option<Vec<Range<usize>>> {
    if chars.bytes.iter().filter(|&&byte| byte == delimiter).count() < SHORTEST_SIDE - 1 {
        return None;
    }
    let is_padded = chars.content().trim_ascii_end().contains(&b' ');
    let has_blank_signs = chars.bytes.iter().any(|byte| b"._0".contains(byte));
    let (mut fields, mut start) = (Vec::new(), 0);
    for text in chars.bytes.split(|&byte| byte == delimiter) {
        let before = text.iter().take_while(|&&byte| is_separator(byte)).count();
        let word = text[before..].split(|&byte| is_separator(byte)).next()?;
        if !text[before + word.len()..].iter().all(|&byte| is_separator(byte)) {
            return None;
        }
        let is_outermost = start == 0 || start + text.len() == chars.bytes.len();
        let is_double_bar = text.is_empty() && (is_padded || has_blank_signs);
        let is_frame = text.contains(&b'|') || delimiter == b'|' && (is_outermost || is_double_bar);
        if !(is_frame && word.is_empty()) {
            fields.push(start + before..start + before + word.len());
        }
        start += text.len() + 1;
    }
    let filled = || fields.iter().filter(|it| !it.is_empty()).map(|it| &chars.bytes[it.clone()]);
    // Tabs may be only the indent of a whole row.
    let is_indent = filled().any(|word| word.len() > 2 && !is_one_cell(word, fields.len()));
    (are_cells(chars, &fields) && !(is_indent && delimiter == b'\t')).then_some(fields)
}

fn are_cells(chars: &Chars, pieces: &[Range<usize>]) -> bool {
    let words = || pieces.iter().map(|it| &chars.bytes[it.clone()]);
    let odd = words().filter(|word| !is_one_cell(word, pieces.len())).count();
    // In `53 .. 78 12`, the pairs only look like pencil marks.
    let is_pairs = pieces.len() < 9 && words().all(|word| word.len() == 2);
    let has_blank = words().flatten().any(|byte| b".0".contains(byte));
    // `1,-1,4` is a short row, and not four cells.
    let is_short_row = pieces.len() == SHORTEST_SIDE - 1 && words().any(|word| word == b"-1");
    (pieces.len() >= SHORTEST_SIDE || is_short_row)
        && odd * 4 <= pieces.len()
        && !(is_pairs && (odd > 0 || has_blank))
}

/// Whether `word` could be one cell among `count`.
pub(super) fn is_one_cell(word: &[u8], count: usize) -> bool {
    match Value::of_word(word) {
        None => false,
        Some(Value::Group { number: Some(..100), .. }) if count > 9 => true,
        Some(Value::Group { marks, .. }) => {
            let is_in_order = word.is_sorted_by_key(|&symbol| rank(symbol));
            let digits = if count > 64 { 9 } else { count.min(35) };
            marks.is_some_and(|marks| marks >> digits == 0)
                && (is_in_order || count == 9 && word.len() < 9)
        }
        Some(_) => true,
    }
}
