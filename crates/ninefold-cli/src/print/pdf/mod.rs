//! A booklet as a PDF. It has no date, so the same booklet gives the same bytes.

mod subset;

use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, Stream, TextStr};

use super::Booklet;
use super::font::Font;
use super::page::{Colour, Page, rounded};
use subset::Subset;

const COMPRESSION: u8 = 6;

pub(crate) fn write(booklet: &Booklet) -> Vec<u8> {
    let (mut pdf, mut ids) = (Pdf::new(), Ref::new(1));
    let [catalog, info, tree, resources] = [(); 4].map(|()| ids.bump());
    let (mut subsets, mut kids) = (Font::ALL.map(Subset::new), Vec::new());
    let [width, height] = booklet.paper.size();
    for page in booklet.pages() {
        let (id, contents) = (ids.bump(), ids.bump());
        compressed(&mut pdf, contents, &content(&page, height, &mut subsets), |_| ());
        let mut entry = pdf.page(id);
        entry.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
        entry.pair(Name(b"Resources"), resources);
        kids.push(id);
    }
    let fonts = subsets.map(|subset| subset.embed(&mut pdf, &mut ids));
    let mut shared = pdf.indirect(resources).dict();
    shared.insert(Name(b"Font")).dict().pairs(Font::ALL.map(name).into_iter().zip(fonts));
    shared.finish();
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr(&booklet.title)).creator(TextStr("ninefold"));
    pdf.finish()
}

fn content(page: &Page, height: f32, subsets: &mut [Subset; 2]) -> Vec<u8> {
    let upright = |[x, y]: [f32; 2]| [x, height - y].map(rounded);
    let mut content = Content::new();
    content.set_line_cap(LineCapStyle::ProjectingSquareCap);
    for rules in &page.rules {
        let [red, green, blue] = shares(rules.colour);
        content.set_stroke_rgb(red, green, blue).set_line_width(rounded(rules.width));
        for [from, to] in rules.ends.iter().map(|ends| ends.map(upright)) {
            content.move_to(from[0], from[1]).line_to(to[0], to[1]);
        }
        content.stroke();
    }
    content.begin_text();
    let mut current = None;
    for text in &page.texts {
        let (style, [x, y]) = (text.style, upright(text.start));
        if current.replace(style) != Some(style) {
            let [red, green, blue] = shares(style.colour);
            content.set_font(name(style.font), style.size).set_fill_rgb(red, green, blue);
        }
        let codes = subsets[style.font as usize].encode(&text.content);
        content.set_text_matrix([1.0, 0.0, 0.0, 1.0, x, y]).show(Str(&codes));
    }
    content.end_text();
    content.finish().into_vec()
}

fn name(font: Font) -> Name<'static> {
    Name(font.name().as_bytes())
}

fn shares(colour: Colour) -> [f32; 3] {
    colour.map(|level| rounded(f32::from(level) / 255.0))
}

/// Writes a stream, to whose dictionary `describe` may add.
fn compressed(pdf: &mut Pdf, id: Ref, data: &[u8], describe: impl FnOnce(&mut Stream)) {
    let data = miniz_oxide::deflate::compress_to_vec_zlib(data, COMPRESSION);
    describe(pdf.stream(id, &data).filter(Filter::FlateDecode));
}
