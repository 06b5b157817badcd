//! A booklet as a PDF. It has no date, so the same booklet gives the same bytes.

use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{self, GlyphId, KrillaGlyph};

use super::Booklet;
use super::font::Font;
use super::page::{Colour, Lines, Text, rounded};

pub fn write(booklet: &Booklet) -> Vec<u8> {
    let fonts =
        Font::ALL.map(|it| text::Font::new(it.file().into(), 0).expect("our own font is sound"));
    let [width, height] = booklet.paper.size();
    let mut document = krilla::Document::new();
    document.set_metadata(Metadata::new().title(booklet.title.clone()).creator("ninefold".into()));
    for content in booklet.pages() {
        let size = PageSettings::from_wh(width, height).expect("paper has a size");
        let mut page = document.start_page_with(size);
        let mut surface = page.surface();
        content.lines.iter().for_each(|lines| draw_rules(&mut surface, lines));
        surface.set_stroke(None);
        for text in &content.texts {
            draw_text(&mut surface, text, &fonts[text.style.font as usize]);
        }
    }
    document.finish().expect("the text has only characters of the font")
}

fn draw_rules(surface: &mut Surface, lines: &Lines) {
    let mut path = PathBuilder::new();
    for [from, to] in lines.ends.iter().map(|ends| ends.map(|end| end.map(rounded))) {
        path.move_to(from[0], from[1]);
        path.line_to(to[0], to[1]);
    }
    let (paint, width, line_cap) = (paint(lines.colour), rounded(lines.width), LineCap::Square);
    surface.set_stroke(Some(Stroke { paint, width, line_cap, ..Stroke::default() }));
    path.finish().iter().for_each(|path| surface.draw_path(path));
}

fn draw_text(surface: &mut Surface, Text { content, start, style }: &Text, font: &text::Font) {
    let glyphs = Vec::from_iter(content.char_indices().map(|(at, character)| {
        let id = GlyphId::new(style.font.glyph(character).0.into());
        let bytes = at..at + character.len_utf8();
        KrillaGlyph::new(id, style.font.advance(character), 0.0, 0.0, 0.0, bytes, None)
    }));
    surface.set_fill(Some(Fill { paint: paint(style.colour), ..Fill::default() }));
    let start = Point::from_xy(rounded(start[0]), rounded(start[1]));
    surface.draw_glyphs(start, &glyphs, font.clone(), content, style.size, false);
}

fn paint([red, green, blue]: Colour) -> Paint {
    rgb::Color::new(red, green, blue).into()
}
