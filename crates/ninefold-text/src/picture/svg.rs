//! The picture as a finished SVG: a heading and a legend, then the tree.

use svg::Document;
use svg::node::element::{Group, Path, Rectangle, Style, Text, Title};

use super::glyph::{Kind, Mark};
use super::svg_glyph::{self, moved};
use super::{PAPER, Picture};
use crate::picture::outline::PITCH;

const MARGIN: i32 = 24;
const LINE: i32 = 19;
const ROW_GAP: i32 = 14;
/// The reader's font is not known, so text is given room by a generous mean width of its letters.
const LETTER: f32 = 6.3;

/// Something drawn from its top left corner.
struct Block {
    group: Group,
    width: i32,
    height: i32,
}

impl Picture<'_> {
    pub fn svg(&self) -> String {
        let (heading, legend, tree) = (self.heading(), self.legend(), self.tree());
        let width = heading.width.max(legend.width).max(tree.width) + 2 * MARGIN;
        let legend_top = MARGIN + heading.height;
        let tree_top = legend_top + legend.height + MARGIN;
        let height = tree_top + tree.height + MARGIN;
        let paper = Rectangle::new().set("width", width).set("height", height).set("fill", PAPER);
        let document = Document::new()
            .set("width", width)
            .set("height", height)
            .set("viewBox", (0, 0, width, height))
            .add(Title::new(&self.title))
            .add(Style::new(svg_glyph::style_sheet()))
            .add(paper)
            .add(moved(heading.group, MARGIN, MARGIN))
            .add(moved(legend.group, MARGIN, legend_top))
            .add(moved(tree.group, (width - tree.width) / 2, tree_top));
        format!("{document}\n")
    }

    fn heading(&self) -> Block {
        let puzzle = self.puzzle.clone();
        let widest = self.caption.iter().map(|line| text_width(line)).max().unwrap_or(0);
        let width = widest.max(text_width(&puzzle) * 11 / 10);
        let mut group = Group::new()
            .add(Text::new(&self.title).set("class", "title").set("y", 14))
            .add(Text::new(puzzle).set("class", "puzzle").set("y", 14 + LINE));
        let mut y = 18 + LINE;
        for line in &self.caption {
            y += LINE;
            group = group.add(Text::new(line).set("y", y));
        }
        Block { group, width, height: y + 14 }
    }

    /// Explains only what the picture has.
    fn legend(&self) -> Block {
        let has_kind = |kind: &Kind| self.glyphs.iter().any(|glyph| glyph.kind == *kind);
        let frames = Kind::ALL.into_iter().filter(has_kind);
        let frames =
            frames.map(|kind| (moved(svg_glyph::frame(kind, 9, 13), 9, 0), kind.meaning()));
        let badges = [(Mark::DeadEnd, "dead end"), (Mark::Solution, "solution")]
            .into_iter()
            .filter(|&(mark, _)| self.glyphs.iter().any(|glyph| glyph.mark == Some(mark)))
            .map(|(mark, meaning)| (moved(svg_glyph::badge(mark), 11, 7), meaning));
        let (mut group, mut width) = (Group::new(), 0);
        for (sample, meaning) in frames.chain(badges) {
            let entry = Group::new().add(sample).add(Text::new(meaning).set("x", 25).set("y", 11));
            group = group.add(moved(entry, width, 0));
            width += text_width(meaning) + 42;
        }
        let key = self.key();
        group = group.add(Text::new(&key).set("y", 14 + LINE));
        Block { group, width: width.max(text_width(&key)), height: 14 + LINE }
    }

    fn tree(&self) -> Block {
        let shapes = || self.outline.shapes.iter().zip(&self.glyphs);
        let tops = self.row_tops();
        let mut group = Group::new().set("class", "tree");
        // The path comes last, to lie on top.
        for kind in Kind::ALL.into_iter().rev() {
            let edges =
                shapes().skip(1).filter(|(_, glyph)| glyph.kind == kind).map(|(shape, _)| {
                    let parent = &self.outline.shapes[shape.parent];
                    let start = tops[parent.depth] + svg_glyph::height(&self.glyphs[shape.parent]);
                    let (end, bend) = (tops[shape.depth], tops[shape.depth] - ROW_GAP / 2);
                    format!("M{} {start}V{bend}H{}V{end}", parent.centre, shape.centre)
                });
            let edges = edges.collect::<String>();
            if !edges.is_empty() {
                let class = format!("{} edges", kind.name());
                group = group.add(Path::new().set("class", class).set("d", edges));
            }
        }
        for (shape, glyph) in shapes() {
            let drawn = svg_glyph::draw(glyph).set("data-guesses", shape.content.guesses());
            group = group.add(moved(drawn, shape.centre, tops[shape.depth]));
        }
        Block {
            group: Group::new().add(moved(group, PITCH / 2, 0)),
            width: shapes().map(|(shape, _)| shape.centre).max().unwrap_or(0) + PITCH,
            height: tops[tops.len() - 1] - ROW_GAP,
        }
    }

    /// Where each row begins, and where one more would. A row is as tall as its tallest shape.
    fn row_tops(&self) -> Vec<i32> {
        let rows = self.outline.shapes.iter().map(|shape| shape.depth + 1).max().unwrap_or(0);
        let mut tops = vec![0; rows + 1];
        for (shape, glyph) in self.outline.shapes.iter().zip(&self.glyphs) {
            let step = &mut tops[shape.depth + 1];
            *step = (*step).max(svg_glyph::height(glyph) + ROW_GAP);
        }
        (0..rows).for_each(|row| tops[row + 1] += tops[row]);
        tops
    }
}

fn text_width(text: &str) -> i32 {
    (text.chars().count() as f32 * LETTER) as i32
}
