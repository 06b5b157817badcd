//! A line as plain ASCII, so that no later stage need know how a character was typed.

use std::borrow::Cow;
use std::ops::Range;

use crate::format::Location;

/// It stands for any character that has no plain twin.
pub(super) const FOREIGN: u8 = 0x80;

const ESCAPE: u8 = 0x1B;

#[derive(Clone, Debug)]
pub(super) struct Chars {
    pub(super) bytes: Vec<u8>,
    /// For each byte, the character that it came from and its column. Empty if nothing changed.
    origins: Vec<(char, u32)>,
    start: Location,
}

impl Chars {
    /// Bytes that are not UTF-8 are taken as Latin-1.
    pub(super) fn new(text: &[u8], start: Location) -> Self {
        if text.is_ascii() && !text.contains(&ESCAPE) {
            return Self { bytes: text.into(), origins: Vec::new(), start };
        }
        let decoded = text.utf8_chunks().flat_map(|chunk| {
            chunk.valid().chars().chain(chunk.invalid().iter().copied().map(char::from))
        });
        let decoded = Vec::from_iter(decoded);
        let mut chars = Self { bytes: Vec::new(), origins: Vec::new(), start };
        let (mut rest, mut column) = (&decoded[..], 0);
        while let [character, after @ ..] = rest {
            if let Some(after) = strip_colour(rest) {
                rest = after;
                continue;
            }
            let (byte, count) = plain(*character);
            for _ in 0..count {
                chars.bytes.push(byte);
                chars.origins.push((*character, column));
            }
            (rest, column) = (after, column + u32::from(count > 0));
        }
        chars
    }

    /// Where the byte at `offset` was written. It may be just past the end.
    pub(super) fn locate(&self, offset: usize) -> Location {
        self.start.right(match (self.origins.get(offset), self.origins.last()) {
            (Some(&(_, column)), _) => column as usize,
            (None, Some(&(_, last))) => last as usize + 1,
            (None, None) => offset,
        })
    }

    /// The character at `offset`, as it was written.
    pub(super) fn original(&self, offset: usize) -> char {
        self.origins.get(offset).map_or(self.bytes[offset].into(), |origin| origin.0)
    }

    /// The text in `range`, as it was written.
    pub(super) fn text(&self, range: Range<usize>) -> String {
        if let (true, Ok(text)) =
            (self.origins.is_empty(), str::from_utf8(&self.bytes[range.clone()]))
        {
            return text.trim_start_matches(' ').into();
        }
        let is_first = |&at: &usize| at == 0 || self.locate(at) != self.locate(at - 1);
        let kept = range.filter(is_first).skip_while(|&at| self.bytes[at] == b' ');
        kept.map(|at| self.original(at)).collect()
    }

    /// The text in `range`, less the punctuation around it, if any is left.
    pub(super) fn name(&self, range: Range<usize>) -> Option<String> {
        let text = self.text(range);
        let name = text.trim_matches(|it: char| it.is_whitespace() || ",;:|=\"'`#*".contains(it));
        name.contains(char::is_alphanumeric).then(|| name.into())
    }

    /// Turns `range` into spaces, which moves nothing.
    pub(super) fn erase(&mut self, range: Range<usize>) {
        self.bytes[range].fill(b' ');
    }

    /// The offset of the first byte that is not a space.
    pub(super) fn indent(&self) -> usize {
        self.bytes.iter().take_while(|&&byte| byte == b' ').count()
    }

    /// What follows the indent.
    pub(super) fn content(&self) -> &[u8] {
        &self.bytes[self.indent()..]
    }

    /// The line without the space around it.
    pub(super) fn plain(&self) -> Cow<'_, str> {
        let text = self.content().trim_ascii_end();
        str::from_utf8(text).map_or_else(|_| String::from_utf8_lossy(text), Cow::from)
    }

    /// `text` must not begin with a letter.
    pub(super) fn find(&self, text: &[u8]) -> Option<usize> {
        let is_at = |&at: &usize| {
            self.bytes[at..].get(..text.len()).is_some_and(|it| it.eq_ignore_ascii_case(text))
        };
        memchr::memchr_iter(text[0], &self.bytes).find(is_at)
    }

    /// The longest stretches of bytes that `is_inside` accepts.
    pub(super) fn runs(
        &self,
        is_inside: impl Fn(u8) -> bool,
    ) -> impl Iterator<Item = Range<usize>> {
        let mut end = 0;
        std::iter::from_fn(move || {
            let start = end + self.bytes[end..].iter().position(|&byte| is_inside(byte))?;
            end = start + self.bytes[start..].iter().take_while(|&&byte| is_inside(byte)).count();
            Some(start..end)
        })
    }
}

/// What follows a terminal's code for a colour, if `text` starts with one.
fn strip_colour(text: &[char]) -> Option<&[char]> {
    let code = text.strip_prefix(&[ESCAPE.into(), '['])?;
    let length = code.iter().take_while(|it| matches!(it, '0'..='9' | ';')).count();
    code[length..].strip_prefix(&['m'])
}

/// The byte that stands for `character`, and how many of it.
fn plain(character: char) -> (u8, usize) {
    let byte = match character {
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' => return (b' ', 0),
        // They make an emoji of a digit.
        '\u{FE0F}' | '\u{20E3}' => return (b' ', 0),
        // The second is the same character in Windows-1252.
        '…' | '\u{85}' => return (b'.', 3),
        ..='\x7F' => character as u8,
        '！'..='～' => (u32::from(character) - u32::from('！')) as u8 + b'!',
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '⬜' | '⬛' => b'.',
        '‐'..='―' | '−' => b'-',
        '×' => b'x',
        '‘' | '’' | '“' | '”' => b'"',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => b'|',
        '─'..='╿' => b'=',
        '\u{80}'..='\u{9F}' => FOREIGN,
        _ if character.is_whitespace() => b' ',
        _ => FOREIGN,
    };
    (byte, 1)
}
