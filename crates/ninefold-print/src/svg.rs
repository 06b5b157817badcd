//! A booklet as an SVG. That has no pages, so they stand one below another.
//!
//! Few programs but browsers load a font from an SVG, so letters are drawn as outlines. The text
//! lies unseen beneath them, to be searched, copied and read aloud.

use std::collections::BTreeSet;

use svg::node::Blob;
use svg::node::element::path::Data;
use svg::node::element::{Definitions, Element, Group, Path, Rectangle, Title, Use};
use svg::{Document, Node};
use ttf_parser::OutlineBuilder;

use super::Booklet;
use super::font::Font;
use super::page::{self, Colour, Page, Text, rounded};

pub(super) fn write(booklet: &Booklet) -> Vec<u8> {
    let [width, height] = booklet.design.paper.0;
    let top_of = |page: usize| rounded(page as f32 * height);
    let (mut pages, mut glyphs) = (Group::new(), BTreeSet::new());
    for (index, page) in booklet.pages().enumerate() {
        for text in &page.texts {
            glyphs.extend(text.content.chars().map(|character| (text.style.font, character)));
        }
        let moved = format!("translate(0 {})", top_of(index));
        // As a tree, a long booklet would take many times the memory.
        pages.append(Blob::new(sheet(&page, width, height).set("transform", moved).to_string()));
    }
    let outlines = glyphs.into_iter().map(|(font, character)| outline(font, character));
    let height = top_of(booklet.page_count());
    let document = Document::new()
        .set("xmlns:xlink", "http://www.w3.org/1999/xlink")
        .set("width", format!("{width}pt"))
        .set("height", format!("{height}pt"))
        .set("viewBox", (0, 0, width, height))
        .set("font-family", "Inter, sans-serif")
        .add(Title::new(Font::Regular.fit(&booklet.title, f32::INFINITY)))
        .add(outlines.fold(Definitions::new(), Definitions::add))
        .add(pages);
    format!("{document}\n").into_bytes()
}

fn sheet(page: &Page, width: f32, height: f32) -> Group {
    let paper = Rectangle::new().set("width", width).set("height", height).set("fill", "#ffffff");
    let sheet = Group::new().set("class", "page").add(paper);
    let sheet = page.paths.iter().map(path).fold(sheet, Group::add);
    page.texts.iter().map(text).fold(sheet, Group::add)
}

fn path(page::Path { lines, colour, pen }: &page::Path) -> Path {
    let points = lines
        .iter()
        .flat_map(|line| line.iter().map(|&[x, y]| (rounded(x), rounded(y))).enumerate());
    let data = points.fold(Data::new(), |data, (index, point)| {
        if index == 0 { data.move_to(point) } else { data.line_to(point) }
    });
    let path = Path::new().set("d", data);
    let stroked = |width| {
        path.clone()
            .set("fill", "none")
            .set("stroke", hex(*colour))
            .set("stroke-width", rounded(width))
    };
    match *pen {
        page::Pen::Square(width) => stroked(width).set("stroke-linecap", "square"),
        page::Pen::Round(width) => {
            stroked(width).set("stroke-linecap", "round").set("stroke-linejoin", "round")
        }
        page::Pen::Dashed(width, dash) => stroked(width).set("stroke-dasharray", rounded(dash)),
        page::Pen::Fill => path.set("fill", hex(*colour)),
    }
}

fn text(Text { content, start, style }: &Text) -> Group {
    let [x, y] = start.map(rounded);
    // The crate's own `text` element would put line breaks around the content.
    let mut unseen = Element::new("text");
    for (name, value) in [("x", x), ("y", y), ("font-size", style.size), ("fill-opacity", 0.0)] {
        unseen.assign(name, value);
    }
    unseen.append(svg::node::Text::new(content));
    let mut group = Group::new().set("fill", hex(style.colour)).add(unseen);
    let (scale, mut x) = (style.font.ems(style.size), x);
    for character in content.chars() {
        let placed = format!("matrix({scale} 0 0 -{scale} {} {y})", rounded(x));
        let link = format!("#{}", id(style.font, character));
        group.append(Use::new().set("xlink:href", link).set("transform", placed));
        x += style.font.advance(character) * style.size;
    }
    group
}

fn id(font: Font, character: char) -> String {
    format!("{}-{:x}", font.name(), u32::from(character))
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn outline(font: Font, character: char) -> Path {
    let mut pen = Pen(String::new());
    font.face().outline_glyph(font.glyph(character), &mut pen);
    Path::new().set("id", id(font, character)).set("d", pen.0)
}

/// Writes a path's data.
struct Pen(String);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0 += &format!("M{x} {y}");
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0 += &format!("L{x} {y}");
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0 += &format!("Q{x1} {y1} {x} {y}");
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0 += &format!("C{x1} {y1} {x2} {y2} {x} {y}");
    }

    fn close(&mut self) {
        self.0.push('Z');
    }
}
