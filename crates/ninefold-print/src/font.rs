//! The embedded font, and text that it can show.

use std::sync::LazyLock;

use icu_normalizer::ComposingNormalizerBorrowed;
use ttf_parser::{Face, GlyphId};

/// It stands for a character that the font lacks.
pub(super) const REPLACEMENT: char = '□';
const ELLIPSIS: char = '…';

/// The two have the same characters.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Font {
    Regular,
    Bold,
}

impl Font {
    pub(super) const ALL: [Self; 2] = [Self::Regular, Self::Bold];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Regular => "Inter-Regular",
            Self::Bold => "Inter-SemiBold",
        }
    }

    pub(super) fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => include_bytes!("../fonts/Inter-Regular.otf"),
            Self::Bold => include_bytes!("../fonts/Inter-SemiBold.otf"),
        }
    }

    pub(super) fn face(self) -> &'static Face<'static> {
        static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
            Font::ALL.map(|font| Face::parse(font.file(), 0).expect("our own font is sound"))
        });
        &FACES[self as usize]
    }

    pub(super) fn glyph(self, character: char) -> GlyphId {
        self.face().glyph_index(character).unwrap_or_default()
    }

    /// A length in the font's own units, at size 1.
    pub(super) fn ems(self, units: impl Into<f32>) -> f32 {
        units.into() / f32::from(self.face().units_per_em())
    }

    /// That of a digit or a capital, at size 1.
    pub(super) fn height(self) -> f32 {
        self.ems(self.face().capital_height().unwrap_or_default())
    }

    /// At size 1.
    pub(super) fn advance(self, character: char) -> f32 {
        self.ems(self.face().glyph_hor_advance(self.glyph(character)).unwrap_or_default())
    }

    /// At size 1.
    pub(super) fn width(self, text: &str) -> f32 {
        text.chars().map(|character| self.advance(character)).sum()
    }

    /// `text` as it can be shown within `room` at size 1. A long one loses its middle, since names
    /// in a series differ at their ends.
    pub(super) fn fit(self, text: &str, room: f32) -> String {
        let shown = |character| if has(character) { character } else { REPLACEMENT };
        let text: String = one_line(text).chars().map(shown).collect();
        if self.width(&text) <= room {
            return text;
        }
        let room = room - self.advance(ELLIPSIS);
        let head: String = self.within(text.chars(), room * 0.7).collect();
        let tail: String = self.within(text.chars().rev(), room - self.width(&head)).collect();
        let tail: String = tail.chars().rev().collect();
        format!("{}{ELLIPSIS}{}", head.trim_end(), tail.trim_start())
    }

    fn within(self, text: impl Iterator<Item = char>, mut room: f32) -> impl Iterator<Item = char> {
        text.take_while(move |&character| {
            room -= self.advance(character);
            room >= 0.0
        })
    }
}

/// The characters of `text` that [`Font::fit`] replaces.
pub(super) fn lacking(text: &str) -> Vec<char> {
    one_line(text).chars().filter(|&character| !has(character)).collect()
}

fn has(character: char) -> bool {
    // A font maps U+FFFF, which XML forbids, to the glyph for a missing one.
    Font::Regular.glyph(character) != GlyphId::default()
}

/// `text` with accents joined to their letters, and one space for any gap or control character.
pub(super) fn one_line(text: &str) -> String {
    let text = ComposingNormalizerBorrowed::new_nfc().normalize(text);
    let words = text.split(|character: char| character.is_whitespace() || character.is_control());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}
