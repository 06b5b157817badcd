//! The symbols that a grid is written in.

use crate::Shape;
use crate::format::Alphabet;

/// Writes the cells of one shape: a character each, or else numbers.
#[derive(Clone, Copy)]
pub(super) struct Symbols {
    characters: &'static [u8],
    side: u8,
}

impl Symbols {
    pub(super) fn new(alphabet: Alphabet, shape: Shape) -> Self {
        Self { characters: alphabet.for_shape(shape).symbols(), side: shape.side() }
    }

    /// That of the widest symbol.
    pub(super) fn width(self) -> usize {
        if self.characters.is_empty() && self.side > 9 { 2 } else { 1 }
    }

    /// `value` is 0 for blank.
    #[inline]
    pub(super) fn push(self, out: &mut Vec<u8>, value: u8) {
        match (value, self.characters.get(usize::from(value).wrapping_sub(1))) {
            (_, Some(&character)) => out.push(character),
            (0, _) => out.push(b'.'),
            (..10, _) => out.push(b'0' + value),
            _ => out.extend([b'0' + value / 10, b'0' + value % 10]),
        }
    }

    /// As [`push`](Self::push), with a space before a symbol that is narrower than others.
    #[inline]
    pub(super) fn push_padded(self, out: &mut Vec<u8>, value: u8) {
        if self.width() > 1 && value < 10 {
            out.push(b' ');
        }
        self.push(out, value);
    }
}
