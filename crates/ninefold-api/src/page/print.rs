//! A game's puzzle as the PDF that `ninefold print` makes.

use base64::prelude::{BASE64_STANDARD, Engine};
use ninefold::Position;
use ninefold_print::{Booklet, Design, Paper, Puzzle, pdf};
use serde::{Deserialize, Serialize};

use super::{Answer, Request, json};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Options {
    paper: Paper,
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
    let design = Design { paper: *paper, solutions: *solutions, ..Design::default() };
    let booklet = Booklet::new(&design, vec![(1, puzzle)]);
    let notes = caveat.into_iter().chain(booklet.lacking()).collect();
    json(&Printed { pdf: BASE64_STANDARD.encode(pdf::write(&booklet)), notes })
}
