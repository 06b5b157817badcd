//! A game's puzzle as the PDF that `ninefold print` makes.

use base64::prelude::{BASE64_STANDARD, Engine};
use ninefold::Position;
use ninefold_print::{Booklet, Design, Format, Puzzle};
use serde::{Deserialize, Serialize};

use super::{Answer, Request, bad, json};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Options {
    paper: Option<String>,
    solutions: bool,
}

#[derive(Serialize)]
struct Printed {
    /// In Base64.
    pdf: String,
    notes: Vec<String>,
}

pub(super) fn print(request: &Request, position: Position) -> Answer {
    let Request { game, printing: Options { paper, solutions }, .. } = request;
    let puzzle = Puzzle::new(position.puzzle(), &game.name, game.alphabet()?, Puzzle::TIMEOUT);
    let caveat = puzzle.caveat();
    let paper = paper.as_deref().map(str::parse).transpose().map_err(bad)?.unwrap_or_default();
    let design = Design { paper, solutions: *solutions, ..Design::default() };
    let booklet = Booklet::new(&design, vec![(1, puzzle)]);
    let notes = caveat.into_iter().chain(booklet.notes()).collect();
    json(&Printed { pdf: BASE64_STANDARD.encode(Format::Pdf.write(&booklet)), notes })
}
