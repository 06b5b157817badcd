//! What is written for one cell, before the size and the alphabet of its puzzle are known.

use std::ops::Range;

use super::chars::Chars;
use crate::format::Location;

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub(super) value: Value,
    pub(super) at: Location,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Value {
    /// Nothing is written: a blank, or a sheet's padding.
    Empty,
    /// A sign that can only be a blank.
    Blank(u8),
    /// A digit or a letter. It may prove to be a blank, as `0` and `x` mostly are.
    Symbol(u8),
    /// A symbol that is marked as the player's.
    Entry(u8),
    /// A blank cell's only candidate, which is written `4?`.
    Candidate(u8),
    /// Several symbols: a number, or pencil marks. Bit `n - 1` of `marks` is the digit `n`.
    Group {
        number: Option<u32>,
        marks: Option<u64>,
    },
    Stray(char),
}

pub(super) const fn is_blank_sign(byte: u8) -> bool {
    matches!(byte, b'.' | b'*' | b'_' | b'-' | b'?')
}

pub(super) fn is_cell(byte: u8) -> bool {
    // A table, since blanks and digits alternate in a way that branches cannot predict.
    const CELLS: [bool; 256] = {
        let (mut cells, mut byte) = ([false; 256], 0_u8);
        while byte < 128 {
            cells[byte as usize] = byte.is_ascii_alphanumeric() || is_blank_sign(byte);
            byte += 1;
        }
        cells
    };
    CELLS[usize::from(byte)]
}

/// 0 to 9 for a digit, and 10 to 35 for a letter.
pub(super) fn rank(symbol: u8) -> u32 {
    char::from(symbol).to_digit(36).unwrap_or(0)
}

/// A cell's number as a spreadsheet or numpy may write it: `5.00`, `5.000000e+00`, `5E+00`.
fn whole_number(word: &[u8]) -> Option<i8> {
    let text = str::from_utf8(word).ok()?;
    let has_exponent = text.contains("e+") || text.contains("E+");
    let has_decimals = text.split_once('.').is_some_and(|(whole, decimals)| {
        (1..=2).contains(&whole.len()) && decimals.starts_with("00") && !whole.starts_with("00")
    });
    let number: f64 = text.parse().ok().filter(|_| has_exponent || has_decimals)?;
    (number.fract() == 0.0 && (-1.0..100.0).contains(&number)).then_some(number as i8)
}

impl Token {
    /// The cell that all of `range` stands for.
    pub(super) fn of_word(chars: &Chars, range: Range<usize>) -> Self {
        let word = &chars.bytes[range.clone()];
        if let Some(value) = Value::of_word(word) {
            return Self { value, at: chars.locate(range.start) };
        }
        let stray = word.iter().position(|byte| !byte.is_ascii_digit()).unwrap_or(0) + range.start;
        Self { value: Value::Stray(chars.original(stray)), at: chars.locate(stray) }
    }

    /// A cell for each character in `range`; but `+5` is one cell, a player's entry.
    pub(super) fn of_symbols(chars: &Chars, mut range: Range<usize>) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let offset = range.next()?;
            let value = match chars.bytes[offset..range.end] {
                [b'+', digit @ b'1'..=b'9', ..] => range.next().map(|_| Value::Entry(digit)),
                _ => Value::of_byte(chars.bytes[offset]),
            };
            let value = value.unwrap_or_else(|| Value::Stray(chars.original(offset)));
            Some(Self { value, at: chars.locate(offset) })
        })
    }
}

impl Value {
    fn of_byte(byte: u8) -> Option<Self> {
        let kind = if is_blank_sign(byte) { Self::Blank } else { Self::Symbol };
        is_cell(byte).then(|| kind(byte))
    }

    pub(super) fn of_word(word: &[u8]) -> Option<Self> {
        const MISSING: [&[u8]; 5] = [b"nan", b"none", b"null", b"na", b"&nbsp"];
        match word {
            [] => Some(Self::Empty),
            b"+" => Some(Self::Blank(b'+')),
            [byte] => Self::of_byte(*byte),
            b"-1" | b"-1.0" => Some(Self::Blank(b'-')),
            [first, second] if first == second && is_blank_sign(*first) => Self::of_byte(*first),
            [b'u' | b'+', symbol] if symbol.is_ascii_alphanumeric() => Some(Self::Entry(*symbol)),
            [symbol @ (b'1'..=b'9' | b'A'..=b'Z'), b'?'] => Some(Self::Candidate(*symbol)),
            [b'*', b'*', bold @ .., b'*', b'*'] => Self::of_symbols(bold),
            [number @ .., b'.', b'0'] if matches!(number.len(), 1 | 2) => Self::of_symbols(number),
            _ if MISSING.iter().any(|it| it.eq_ignore_ascii_case(word)) => Some(Self::Blank(b'.')),
            _ => Self::of_symbols(word)
                .or_else(|| Self::of_word(whole_number(word)?.to_string().as_bytes())),
        }
    }

    fn of_symbols(word: &[u8]) -> Option<Self> {
        match word {
            _ if word.is_empty() || !word.iter().all(u8::is_ascii_alphanumeric) => None,
            [symbol] | [b'0', symbol @ b'0'..=b'9'] => Some(Self::Symbol(*symbol)),
            _ => {
                let number = str::from_utf8(word).ok().and_then(|text| text.parse().ok());
                let marks = word.iter().fold(0_u64, |marks, &it| marks | 1 << rank(it)) >> 1;
                let is_set = marks.count_ones() as usize == word.len();
                Some(Self::Group { number, marks: is_set.then_some(marks) })
            }
        }
    }

    /// The marks of a cell that has a place for each digit, as in `1.3..6..9`; or else the first
    /// place that holds something else.
    pub(super) fn of_places(word: &[u8]) -> Result<Self, usize> {
        let mut marks = 0_u64;
        for (place, &byte) in word.iter().enumerate() {
            match byte {
                _ if rank(byte) as usize == place + 1 => marks |= 1 << place,
                _ if byte == b'0' || is_blank_sign(byte) => {}
                _ => return Err(place),
            }
        }
        Ok(Self::Group { number: None, marks: Some(marks) })
    }

    /// Its place in a series of labels, or among the digits of a row.
    pub(super) fn rank(self) -> Option<u32> {
        match self {
            Self::Symbol(symbol) | Self::Entry(symbol) => Some(rank(symbol)),
            Self::Group { number, .. } => number,
            _ => None,
        }
    }

    /// Whether it is written as a blank in all but the rarest alphabets.
    pub(super) fn is_written_blank(self) -> bool {
        matches!(self, Self::Blank(_) | Self::Symbol(b'0' | b'x' | b'X'))
    }

    pub(super) fn is_filled(self) -> bool {
        self != Self::Empty && !self.is_written_blank()
    }

    pub(super) fn is_letter(self) -> bool {
        matches!(self, Self::Symbol(symbol) if symbol.is_ascii_alphabetic())
    }
}
