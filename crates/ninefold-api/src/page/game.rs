//! A puzzle in play, as the page holds it.

use ninefold::format::{Alphabet, ParseError, Record};
use ninefold::{Candidate, Cell, Digit, Grid, Position, Shape};
use serde::{Deserialize, Serialize};

use super::{Refusal, bad, named};
use crate::json::{Text, marks};
use crate::parse_shape;

/// Beyond this a board cannot be read on a screen.
pub(super) const LARGEST_SIDE: u8 = 25;

const LONGEST_NAME: usize = 200;

/// Lists are by cell, with 0 for blank. All but `givens` may be left out.
#[derive(Deserialize, Serialize)]
pub(super) struct Game {
    #[serde(default)]
    pub(super) name: String,
    #[serde(rename = "box")]
    boxes: String,
    alphabet: Option<String>,
    givens: Vec<u8>,
    #[serde(default)]
    forbidden: Vec<Vec<u8>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rules: Vec<String>,
    #[serde(flatten)]
    remarks: Remarks,
    #[serde(default)]
    entries: Vec<u8>,
    /// Those that show. The engine heeds only `struck`, since a player's marks may be partial.
    #[serde(default, skip_deserializing)]
    marks: Vec<Vec<u8>>,
    #[serde(default)]
    struck: Vec<Vec<u8>>,
    /// The player's own, which are only carried along.
    #[serde(default)]
    notes: Vec<Vec<u8>>,
    /// The cells that may have been misread, if it is from a picture.
    #[serde(default, skip_deserializing, skip_serializing_if = "Vec::is_empty")]
    doubtful: Vec<Text<Cell>>,
    /// Its place in its input, from 1, with the records that could not be read.
    #[serde(default, skip_deserializing)]
    number: usize,
}

/// As in the command's JSON.
#[derive(Default, Deserialize, PartialEq, Serialize)]
#[serde(default)]
struct Remarks {
    #[serde(skip_serializing_if = "String::is_empty")]
    rules_text: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    unread_drawings: bool,
    #[serde(skip_serializing_if = "String::is_empty")]
    stored_solution: String,
}

impl Game {
    pub(super) fn new(position: &Position, name: &str, alphabet: Alphabet) -> Self {
        let (puzzle, shape) = (position.puzzle(), position.puzzle().shape());
        let givens = puzzle.givens();
        let (bare, start) = (Position::new(&givens), Position::new(puzzle));
        let start = if puzzle.needs_marks() { &start } else { &bare };
        let mut entered = start.clone();
        let mut entries = digits(position.grid());
        for (cell, entry) in shape.cells().zip(&mut entries) {
            match Digit::new(*entry).filter(|_| puzzle.get(cell).is_none()) {
                Some(digit) => drop(entered.enter(Candidate::new(cell, digit))),
                None => *entry = 0,
            }
        }
        let (forbidden, struck) = (lost_marks(&bare, start), lost_marks(&entered, position));
        let has_marks = forbidden.iter().chain(&struck).any(|digits| !digits.is_empty());
        Self {
            name: name.into(),
            boxes: shape.to_string(),
            alphabet: Some(alphabet.name().into()),
            givens: digits(puzzle),
            marks: if has_marks { marks(position) } else { struck.clone() },
            forbidden,
            rules: puzzle.rules().iter().map(ToString::to_string).collect(),
            remarks: Remarks {
                rules_text: puzzle.rules_text().unwrap_or_default().into(),
                unread_drawings: puzzle.has_unread_drawings(),
                stored_solution: puzzle
                    .stored_solution()
                    .map(|it| it.to_string())
                    .unwrap_or_default(),
            },
            entries,
            struck,
            notes: vec![Vec::new(); shape.cells().count()],
            doubtful: Vec::new(),
            number: 1,
        }
    }

    pub(super) fn of_record(record: &Record, position: &Position, number: usize) -> Self {
        let name = record.name().unwrap_or_default().chars().take(LONGEST_NAME);
        let mut game = Self::new(position, &String::from_iter(name), record.alphabet());
        let side = usize::from(position.puzzle().shape().side());
        for note in record.notes() {
            let index = usize::from(note.cell().row()) * side + usize::from(note.cell().column());
            if let Some(digits) = game.notes.get_mut(index) {
                digits.push(note.digit().get());
            }
        }
        Self { number, ..game.with_doubtful(record.doubtful().unwrap_or_default()) }
    }

    pub(super) fn with_doubtful(self, cells: &[Cell]) -> Self {
        Self { doubtful: cells.iter().copied().map(Text).collect(), ..self }
    }

    pub(super) fn notes(&self) -> Result<Vec<Candidate>, Refusal> {
        candidates("notes", self.shape()?, self.notes.iter().map(Vec::as_slice))
    }

    pub(super) fn shape(&self) -> Result<Shape, Refusal> {
        let shape = parse_shape(&self.boxes).ok();
        shape.filter(|shape| shape.side() <= LARGEST_SIDE).ok_or_else(|| {
            bad(format!(
                "the box must be such as 2x3, for a grid up to {LARGEST_SIDE}×{LARGEST_SIDE}"
            ))
        })
    }

    pub(super) fn alphabet(&self) -> Result<Alphabet, Refusal> {
        let name = self.alphabet.as_deref().unwrap_or(Alphabet::default().name());
        named::<Alphabet>(Some(name))
    }

    /// With its rules, and no digits.
    pub(super) fn blank(&self) -> Result<Grid, Refusal> {
        #[derive(Serialize)]
        struct Blank<'a> {
            puzzle: String,
            #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
            boxes: Option<&'a str>,
            rules: &'a [String],
            #[serde(flatten)]
            remarks: &'a Remarks,
        }
        let (blank, Self { rules, remarks, .. }) = (Grid::empty(self.shape()?), self);
        if rules.is_empty() && *remarks == Remarks::default() {
            return Ok(blank);
        }
        let boxes = blank.shape().has_boxes().then_some(&*self.boxes);
        let rules =
            if rules.is_empty() && boxes.is_none() { &["no-boxes".into()] } else { &rules[..] };
        let text =
            serde_json::to_string(&Blank { puzzle: blank.to_string(), boxes, rules, remarks });
        text.unwrap_or_default()
            .parse()
            .map_err(|error: ParseError| bad(error.reason().to_string()))
    }

    pub(super) fn position(&self) -> Result<Position, Refusal> {
        let shape = self.shape()?;
        if self.givens.is_empty() {
            return Err(bad("there are no givens"));
        }
        let mut puzzle = self.blank()?;
        for given in candidates("givens", shape, self.givens.chunks(1))? {
            puzzle.set(given.cell(), Some(given.digit()));
        }
        for mark in candidates("forbidden", shape, self.forbidden.iter().map(Vec::as_slice))? {
            puzzle.forbid(mark);
        }
        let mut position = Position::new(&puzzle);
        for entry in candidates("entries", shape, self.entries.chunks(1))? {
            position.enter(entry).map_err(|error| bad(error.to_string()))?;
        }
        for mark in candidates("struck", shape, self.struck.iter().map(Vec::as_slice))? {
            position.strike(mark);
        }
        Ok(position)
    }
}

/// The digits of a list by cell, which is whole or left out.
fn candidates<'a>(
    key: &str,
    shape: Shape,
    by_cell: impl ExactSizeIterator<Item = &'a [u8]>,
) -> Result<Vec<Candidate>, Refusal> {
    let (found, expected) = (by_cell.len(), shape.cells().count());
    if found != 0 && found != expected {
        return Err(bad(format!("{key} has {found} cells, not {expected}")));
    }
    let written = shape.cells().zip(by_cell).flat_map(|(cell, digits)| {
        digits.iter().filter(|&&digit| digit != 0).map(move |&digit| (cell, digit))
    });
    let candidate = |(cell, number): (Cell, u8)| {
        let digit = Digit::new(number).filter(|_| number <= shape.side());
        let digit = digit.ok_or_else(|| bad(format!("{key} has {number} in {cell}: too large")))?;
        Ok(Candidate::new(cell, digit))
    };
    written.map(candidate).collect()
}

fn digits(grid: &Grid) -> Vec<u8> {
    grid.shape().cells().map(|cell| grid.get(cell).map_or(0, Digit::get)).collect()
}

/// The marks that `before` has and `after` lacks.
fn lost_marks(before: &Position, after: &Position) -> Vec<Vec<u8>> {
    let mut lost = marks(before);
    for (digits, kept) in lost.iter_mut().zip(marks(after)) {
        digits.retain(|digit| !kept.contains(digit));
    }
    lost
}
