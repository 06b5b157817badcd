//! A search's tree as a picture. The words and colours are chosen here, so that the SVG and the
//! Graphviz source agree.

mod dot;
mod glyph;
mod outline;
mod svg;
mod svg_glyph;

use ninefold::format::Alphabet;
use ninefold::search::Method;
use ninefold::{Grid, Status};

use super::{grid, run, words};
use crate::picture::outline::{Content, Outline, Shape};
use glyph::{Glyph, Kind};
use ninefold_api::search::{Node, Plan, Run};

const PAPER: &str = "#ffffff";
const INK: &str = "#1f2933";

pub struct Picture<'a> {
    outline: Outline<'a>,
    /// One for each shape of the outline.
    glyphs: Vec<Glyph>,
    title: String,
    puzzle: String,
    /// The lines under the title.
    caption: Vec<String>,
}

impl<'a> Picture<'a> {
    pub fn new(tree: &'a Node, plan: &Plan, puzzle: &Grid, alphabet: Alphabet, run: &Run) -> Self {
        let outline = Outline::new(tree);
        let contents = || outline.shapes.iter().map(|shape| shape.content);
        let is_solved = run.status == Status::Solved;
        let glyphs = alphabet.spell(|| contents().map(|it| Glyph::new(it, is_solved)).collect());
        let mut caption = vec![run::verdict(run).join(" "), run::work(run) + "."];
        let folds = contents().filter(|content| content.is_folded());
        let folded: u64 = folds.clone().map(|content| content.guesses()).sum();
        if folded > 0 {
            caption.push(format!(
                "The tree is folded to fit: {} drawn, and {} in {}.",
                words::quantity(run.stats.guesses() - folded, "guess"),
                indicatif::HumanCount(folded),
                words::quantity(folds.count() as u64, "folded shape"),
            ));
        }
        Self {
            outline,
            glyphs,
            title: title(plan),
            puzzle: grid::caption(puzzle, alphabet),
            caption,
        }
    }

    /// How to read the shapes.
    fn key(&self) -> String {
        if self.glyphs.len() == 1 {
            return "No guess was made, so the tree is only its root.".into();
        }
        let has_steps = |glyph: &Glyph| glyph.kind != Kind::Folded && glyph.detail.is_some();
        let has_siblings = |shape: &Shape| matches!(shape.content, Content::Siblings { .. });
        let mut key = String::from("Each box is a guess, tried from left to right");
        if self.glyphs.iter().any(has_steps) {
            key += ", with the logical steps that followed it";
        }
        if self.outline.shapes.iter().any(has_siblings) {
            key += ". +N is N more branches";
        }
        key + "."
    }
}

fn title(plan: &Plan) -> String {
    let (method, logic) = (plan.method.name(), plan.logic.name());
    match plan.method {
        Method::Backtrack => format!("Search tree: method {method}"),
        Method::Random => {
            format!("Search tree: method {method}, logic {logic}, seed {}", plan.seed)
        }
        _ => format!("Search tree: method {method}, logic {logic}"),
    }
}
