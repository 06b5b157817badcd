//! The shapes and marks of the SVG. Each is drawn about the middle of its top edge.

use svg::node::element::{Circle, Group, Path, Rectangle, Text, Title};

use super::glyph::{Colours, Glyph, Kind, Mark};
use super::{INK, PAPER};
use crate::picture::outline::PITCH;

const HALF_WIDTH: i32 = PITCH / 2 - 8;

pub(super) fn style_sheet() -> String {
    let mut sheet = format!(
        "text{{font-family:Helvetica,Arial,sans-serif;font-size:13px;fill:{INK}}}\n\
         .title{{font-size:19px;font-weight:bold}}\n\
         .puzzle{{font-family:Menlo,Consolas,monospace;font-size:11px}}\n\
         .tree text{{font-size:12px;text-anchor:middle}}\n\
         .tree .detail{{font-size:10.5px;font-weight:normal}}\n\
         .folded .detail{{font-size:11.5px;font-weight:bold}}\n\
         .sign{{fill:none;stroke:{PAPER};stroke-width:1.6;stroke-linecap:round}}\n"
    );
    for kind in Kind::ALL {
        let (name, Colours { fill, line, text }) = (kind.name(), kind.colours());
        let (frame, edge, weight) = if kind.is_heavy() { (2, 4, "bold") } else { (1, 1, "normal") };
        sheet += &format!(
            ".{name} .frame{{fill:{fill};stroke:{line};stroke-width:{frame}}}\n\
             .{name} text{{fill:{text};font-weight:{weight}}}\n\
             .{name}.edges{{fill:none;stroke:{line};stroke-width:{edge}}}\n"
        );
    }
    sheet
}

pub(super) fn height(glyph: &Glyph) -> i32 {
    if glyph.detail.is_some() { 33 } else { 21 }
}

pub(super) fn draw(glyph: &Glyph) -> Group {
    let mut group = frame(glyph.kind, HALF_WIDTH, height(glyph))
        .add(Title::new(&glyph.tooltip))
        .add(Text::new(&glyph.label).set("y", 15));
    if let Some(detail) = &glyph.detail {
        group = group.add(Text::new(detail).set("y", 28).set("class", "detail"));
    }
    match glyph.mark {
        Some(mark) => group.add(moved(badge(mark), HALF_WIDTH - 1, 1)),
        None => group,
    }
}

pub(super) fn frame(kind: Kind, half_width: i32, height: i32) -> Group {
    let group = Group::new().set("class", kind.name());
    if kind == Kind::Folded {
        let (top, base) = (half_width - height / 5, half_width + height / 6);
        let outline = format!("M-{top} 0H{top}L{base} {height}H-{base}Z");
        return group.add(Path::new().set("class", "frame").set("d", outline));
    }
    let frame = Rectangle::new().set("class", "frame").set("x", -half_width).set("rx", 5);
    group.add(frame.set("width", 2 * half_width).set("height", height))
}

/// Drawn about its centre, with lines, since a font may lack the signs.
pub(super) fn badge(mark: Mark) -> Group {
    let (colour, radius, sign) = match mark {
        Mark::DeadEnd => ("#c62f2f", 6, "M-2.2-2.2l4.4 4.4m0-4.4l-4.4 4.4"),
        Mark::Solution => ("#1b7f3b", 8, "M-3.6 .2l2.5 2.6l4.7-5.4"),
    };
    let disc = Circle::new().set("r", radius).set("fill", colour);
    Group::new().add(disc).add(Path::new().set("class", "sign").set("d", sign))
}

pub(super) fn moved(group: Group, x: i32, y: i32) -> Group {
    group.set("transform", format!("translate({x} {y})"))
}
