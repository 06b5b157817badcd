//! The keys that stand beside a puzzle in an object: its name, boxes, entries and marks.

use super::value::{Kind, Value};
use crate::format::parser::{Parsed, Puzzle};
use crate::format::{Options, ParseError, text};
use crate::puzzle::set::Digits;
use crate::{Candidate, Cell, Digit, Grid, Position, Shape, ShapeError};

pub(super) type Member = (String, Value);
pub(super) type Members = [Member];

pub(super) fn member<'a>(members: &'a Members, key: &str) -> Option<&'a Value> {
    members.iter().find(|(it, _)| it.eq_ignore_ascii_case(key)).map(|(_, value)| value)
}

/// The shape that `"box": "3x2"` gives.
pub(super) fn shape(members: &Members) -> Result<Option<Shape>, ParseError> {
    let Some(value @ Value { kind: Kind::Text(text), .. }) = member(members, "box") else {
        return Ok(None);
    };
    text.parse().map(Some).map_err(|error: ShapeError| value.error(error))
}

/// Marks constrain the puzzle, unless there are entries: then they are the player's.
pub(super) fn complete(mut puzzle: Puzzle, members: &Members) -> Parsed {
    let name = ["name", "title", "id"].iter().find_map(|key| match &member(members, key)?.kind {
        Kind::Word(word) if word == "null" || word == "None" => None,
        Kind::Word(name) | Kind::Text(name) => Some(name.clone()),
        _ => None,
    });
    puzzle.details.name = puzzle.details.name.or(name);
    let alphabet = member(members, "alphabet").and_then(|it| it.scalar()?.parse().ok());
    puzzle.details.alphabet = alphabet.unwrap_or(puzzle.details.alphabet);
    let shape = puzzle.grid.shape();
    puzzle.details.doubtful = member(members, "doubtful").and_then(|list| {
        let cell = |it: &Value| shape.cells().find(|cell| it.scalar() == Some(&cell.to_string()));
        list.items().filter(|it| it.len() <= shape.cell_count())?.iter().map(cell).collect()
    });
    let marks = member(members, "marks").map_or(Ok(None), |it| digits_by_cell(it, shape))?;
    // Other programs have this key for remarks.
    let notes = member(members, "notes").and_then(|it| digits_by_cell(it, shape).ok()?);
    let entries = member(members, "entries").filter(|it| matches!(it.kind, Kind::Text(_)));
    if marks.is_none() && notes.is_none() && entries.is_none() {
        return Ok(puzzle);
    }
    let mut position = Position::new(&puzzle.grid);
    if let Some(value) = entries {
        for entry in digits(value, shape)?.clues() {
            position.enter(entry).map_err(|error| value.error(error))?;
        }
    }
    let (marks, notes) = match marks {
        Some(marks) if are_partial(&marks, &position) => (None, notes.or(Some(marks))),
        marks => (marks, notes),
    };
    puzzle.details.notes = notes.map_or(Vec::new(), |notes| notes.in_order());
    let blanks = Vec::from_iter(position.blank_cells());
    let all = blanks
        .into_iter()
        .flat_map(|cell| shape.digits().map(move |digit| Candidate { cell, digit }));
    let struck = all.filter(|it| marks.as_ref().is_some_and(|marks| !marks.contains(it)));
    if entries.is_some() {
        struck.for_each(|mark| position.strike(mark));
        puzzle.details.position = Some(Box::new(position));
    } else {
        struck.for_each(|mark| puzzle.grid.forbid(mark));
    }
    Ok(puzzle)
}

/// A few entries are too few to tell an alphabet by, so the canonical one is tried first.
pub(super) fn digits(value: &Value, shape: Shape) -> Result<Grid, ParseError> {
    let line = value.scalar().unwrap_or_default();
    let canonical = line.chars().map(|it| if it == '.' { Some(0) } else { it.to_digit(36) });
    let values: Option<Vec<_>> =
        canonical.map(|it| it.map(|it| it as u8).filter(|&it| it <= shape.side())).collect();
    match values.filter(|values| values.len() == shape.cell_count()) {
        Some(values) => Ok(Grid::from_sound_values(shape, &values)),
        None => text::field(line.as_bytes(), value.text_start(), &Options::new().shape(shape))
            .map(|puzzle| puzzle.grid),
    }
}

/// Some digits for each cell.
struct ByCell {
    shape: Shape,
    digits: Vec<Digits>,
}

impl ByCell {
    fn of(&self, cell: Cell) -> Digits {
        self.digits[self.shape.index_of(cell)]
    }

    fn contains(&self, candidate: &Candidate) -> bool {
        self.of(candidate.cell).contains(candidate.digit)
    }

    fn in_order(&self) -> Vec<Candidate> {
        let of_cell = |cell| self.of(cell).iter().map(move |digit| Candidate { cell, digit });
        self.shape.cells().flat_map(of_cell).collect()
    }
}

/// Candidates are in nearly every blank cell, and a player's few notes are not.
fn are_partial(marks: &ByCell, position: &Position) -> bool {
    let open = position.blank_cells().filter(|&cell| position.candidates(cell).len() > 1);
    let unmarked = open.filter(|&cell| marks.of(cell).is_empty()).count();
    unmarked > 4 && unmarked * 3 > position.blank_cells().count()
}

fn digits_by_cell(list: &Value, shape: Shape) -> Result<Option<ByCell>, ParseError> {
    let cells = match &list.kind {
        Kind::List(cells) if !cells.is_empty() => cells,
        Kind::Damaged(error, _) => return Err((**error).clone()),
        _ => return Ok(None),
    };
    let (expected, found) = (shape.cell_count(), cells.len());
    if expected != found {
        return Err(list.error(format!("expected marks for {expected} cells, found {found}")));
    }
    let digit =
        |it: &Value| Digit::new(it.scalar()?.parse().ok().filter(|&it| it <= shape.side())?);
    let of_cell = |value: &Value| {
        let mut items = value.items()?.iter();
        items.try_fold(Digits::EMPTY, |digits, item| Some(digits | Digits::only(digit(item)?)))
    };
    let fault =
        |it: &Value| it.error(format!("expected a list of digits from 1 to {}", shape.side()));
    let digits = cells.iter().map(|value| of_cell(value).ok_or_else(|| fault(value)));
    Ok(Some(ByCell { shape, digits: digits.collect::<Result<_, _>>()? }))
}
