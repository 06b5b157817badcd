//! The part of a font that a PDF uses, and how it is embedded.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{RawFace, Tag};

use super::compressed;
use crate::print::font::Font;

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// A PDF measures a font at this size.
const EM: f32 = 1000.0;
/// Only a reader that has to imitate the font needs this.
const STEM: f32 = 90.0;

pub(super) struct Subset {
    font: Font,
    glyphs: GlyphRemapper,
    /// By their codes.
    characters: BTreeMap<u16, char>,
}

impl Subset {
    pub(super) fn new(font: Font) -> Self {
        Self { font, glyphs: GlyphRemapper::new(), characters: BTreeMap::new() }
    }

    /// The codes that show `text`.
    pub(super) fn encode(&mut self, text: &str) -> Vec<u8> {
        let code = |character| {
            let code = self.glyphs.remap(self.font.glyph(character).0);
            self.characters.insert(code, character);
            code.to_be_bytes()
        };
        text.chars().flat_map(code).collect()
    }

    /// Writes the font's objects, and returns the one that pages refer to.
    pub(super) fn embed(self, pdf: &mut Pdf, ids: &mut Ref) -> Ref {
        let [id, descendant, descriptor, file, to_unicode] = [(); 5].map(|()| ids.bump());
        let (font, face) = (self.font, self.font.face());
        let name = format!("{}+{}", self.tag(), font.name());
        let name = Name(name.as_bytes());
        pdf.type0_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(to_unicode);

        let mut glyphs = pdf.cid_font(descendant);
        glyphs.subtype(CidFontType::Type0).base_font(name);
        glyphs.system_info(IDENTITY).font_descriptor(descriptor);
        // Code 0 is for a missing glyph, and the others follow without a gap.
        glyphs.widths().consecutive(1, self.characters.values().map(|&it| font.advance(it) * EM));
        glyphs.finish();

        let (bounds, scaled) = (face.global_bounding_box(), |units: i16| font.ems(units) * EM);
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(scaled);
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(scaled(face.ascender()))
            .descent(scaled(face.descender()))
            .cap_height(font.height() * EM)
            .stem_v(STEM)
            .font_file3(file);
        let outlines = self.outlines().expect("our own font can be cut down");
        compressed(pdf, file, &outlines, |stream| {
            stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
        });

        // With this the text can be searched, copied and read aloud.
        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.characters.iter().for_each(|(&code, &character)| map.pair(code, character));
        compressed(pdf, to_unicode, &map.finish(), |_| ());
        id
    }

    fn outlines(&self) -> Option<Vec<u8>> {
        let file = subsetter::subset(self.font.file(), 0, &self.glyphs).ok()?;
        Some(RawFace::parse(&file, 0).ok()?.table(Tag::from_bytes(b"CFF "))?.to_vec())
    }

    /// Six capitals that tell this subset from another, should two PDFs be joined.
    fn tag(&self) -> String {
        let mix = |hash: u32, &character| hash.wrapping_mul(0x0100_0193) ^ u32::from(character);
        let hash = self.characters.values().fold(0, mix);
        (0..6).map(|place| char::from(b'A' + (hash / 26_u32.pow(place) % 26) as u8)).collect()
    }
}
