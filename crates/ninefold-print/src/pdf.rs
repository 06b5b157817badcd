//! A booklet as a PDF. It has no date, so the same booklet gives the same bytes.

use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{self, GlyphId, KrillaGlyph};

use super::Booklet;
use super::font::Font;
use super::page::{Colour, Path, Pen, Text, rounded};

pub(super) fn write(booklet: &Booklet) -> Vec<u8> {
    let fonts =
        Font::ALL.map(|it| text::Font::new(it.file().into(), 0).expect("our own font is sound"));
    let [width, height] = booklet.design.paper.0;
    let mut document = krilla::Document::new();
    document.set_metadata(Metadata::new().title(booklet.title.clone()).creator("ninefold".into()));
    for content in booklet.pages() {
        let size = PageSettings::from_wh(width, height).expect("paper has a size");
        let mut page = document.start_page_with(size);
        let mut surface = page.surface();
        content.paths.iter().for_each(|path| draw_path(&mut surface, path));
        surface.set_stroke(None);
        for text in &content.texts {
            draw_text(&mut surface, text, &fonts[text.style.font as usize]);
        }
    }
    document.finish().expect("the text has only characters of the font")
}

fn draw_path(surface: &mut Surface, Path { lines, colour, pen }: &Path) {
    let mut path = PathBuilder::new();
    for (index, point) in lines.iter().flat_map(|line| line.iter().enumerate()) {
        let [x, y] = point.map(rounded);
        if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    let plain =
        |width| Stroke { paint: paint(*colour), width: rounded(width), ..Stroke::default() };
    let stroke = match *pen {
        Pen::Square(width) => Some(Stroke { line_cap: LineCap::Square, ..plain(width) }),
        Pen::Round(width) => {
            Some(Stroke { line_cap: LineCap::Round, line_join: LineJoin::Round, ..plain(width) })
        }
        Pen::Dashed(width, dash) => Some(Stroke {
            dash: Some(StrokeDash { array: vec![rounded(dash); 2], offset: 0.0 }),
            ..plain(width)
        }),
        Pen::Fill => None,
    };
    surface.set_fill(stroke.is_none().then(|| Fill { paint: paint(*colour), ..Fill::default() }));
    surface.set_stroke(stroke);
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
