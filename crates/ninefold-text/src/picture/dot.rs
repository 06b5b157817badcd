//! The picture as Graphviz source. Every string in it is the program's own, and needs no escapes.

use super::glyph::{Colours, Glyph, Kind, Mark};
use super::{INK, PAPER, Picture};

const LEGEND: &str = "Heavy: the path that stands. Faint: taken back. × dead end. ✓ solution. \
                      Trapezium: folded, with its number of guesses.";

impl Picture<'_> {
    pub fn dot(&self) -> String {
        let heading = [&[self.title.clone(), self.puzzle.clone()], &self.caption[..]].concat();
        let heading = heading.join("\\l");
        let mut dot = format!(
            r#"digraph search {{
  graph [label="{heading}\l{LEGEND}\l ", labelloc=t, labeljust=l, fontname=Helvetica, fontsize=12, fontcolor="{INK}", bgcolor="{PAPER}", ordering=out, pad=0.3, nodesep=0.12, ranksep=0.22]
  node [shape=box, style="rounded,filled", fontname=Helvetica, fontsize=10, height=0.3, margin="0.07,0.04"]
  edge [arrowhead=none]
"#
        );
        for (index, (shape, glyph)) in self.outline.shapes.iter().zip(&self.glyphs).enumerate() {
            dot += &format!("  n{index} [{}]\n", node(glyph));
            if index > 0 {
                dot += &format!("  n{} -> n{index} [{}]\n", shape.parent, edge(glyph.kind));
            }
        }
        dot + "}\n"
    }
}

fn node(Glyph { kind, mark, label, detail, tooltip }: &Glyph) -> String {
    let Colours { fill, line, text } = kind.colours();
    let mark = match mark {
        Some(Mark::DeadEnd) => " ×",
        Some(Mark::Solution) => " ✓",
        None => "",
    };
    let detail = detail.as_ref().map_or(String::new(), |detail| format!("\\n{detail}"));
    let form = match kind {
        Kind::Folded => ", shape=trapezium, style=filled, margin=0",
        // Graphviz keeps the edges within a group straight.
        _ if kind.is_heavy() => r#", penwidth=2, fontname="Helvetica-Bold", group=path"#,
        _ => "",
    };
    format!(
        r#"label="{label}{mark}{detail}", tooltip="{tooltip}", color="{line}", fillcolor="{fill}", fontcolor="{text}"{form}"#
    )
}

fn edge(kind: Kind) -> String {
    let weight = if kind.is_heavy() { ", penwidth=3" } else { "" };
    format!(r#"color="{}"{weight}"#, kind.colours().line)
}
