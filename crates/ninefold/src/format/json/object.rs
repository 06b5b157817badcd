//! The keys that stand beside a puzzle in an object: its name, boxes, entries and marks.

use super::value::{Kind, Value};
use crate::format::parser::{Parsed, Puzzle};
use crate::format::{Options, ParseError, text};
use crate::{Candidate, Digit, Grid, Position, Shape, ShapeError};

pub(super) type Member = (String, Value);
pub(super) type Members = [Member];

fn member<'a>(members: &'a Members, key: &str) -> Option<&'a Value> {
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
    let struck = member(members, "marks").map_or(Ok(Vec::new()), |it| struck(it, &puzzle.grid))?;
    let Some(value @ Value { kind: Kind::Text(line), .. }) = member(members, "entries") else {
        struck.into_iter().for_each(|mark| puzzle.grid.forbid(mark));
        return Ok(puzzle);
    };
    let entries = entries(line, value, puzzle.grid.shape())?;
    let mut position = Position::new(&puzzle.grid);
    for cell in entries.shape().cells() {
        let Some(digit) = entries.get(cell) else { continue };
        position.enter(Candidate::new(cell, digit)).map_err(|error| value.error(error))?;
    }
    struck.into_iter().for_each(|mark| position.strike(mark));
    puzzle.details.position = Some(Box::new(position));
    Ok(puzzle)
}

/// A few entries are too few to tell an alphabet by, so the canonical one is tried first.
fn entries(line: &str, value: &Value, shape: Shape) -> Result<Grid, ParseError> {
    let canonical = line.chars().map(|it| if it == '.' { Some(0) } else { it.to_digit(36) });
    let values: Option<Vec<_>> =
        canonical.map(|it| it.map(|it| it as u8).filter(|&it| it <= shape.side())).collect();
    match values.filter(|values| values.len() == shape.cell_count()) {
        Some(values) => Ok(Grid::from_sound_values(shape, &values)),
        None => text::field(line.as_bytes(), value.text_start(), &Options::new().shape(shape))
            .map(|puzzle| puzzle.grid),
    }
}

/// The candidates of blank cells that `marks` leave out.
fn struck(marks: &Value, grid: &Grid) -> Result<Vec<Candidate>, ParseError> {
    let (shape, mut struck) = (grid.shape(), Vec::new());
    let cells = match &marks.kind {
        Kind::List(cells) if !cells.is_empty() => cells,
        Kind::Damaged(error, _) => return Err((**error).clone()),
        _ => return Ok(struck),
    };
    let (expected, found) = (shape.cell_count(), cells.len());
    if expected != found {
        return Err(marks.error(format!("expected marks for {expected} cells, found {found}")));
    }
    for (cell, value) in shape.cells().zip(cells) {
        let digit =
            |it: &Value| Digit::new(it.scalar()?.parse().ok().filter(|&it| it <= shape.side())?);
        let kept: Vec<_> = (value.items().and_then(|items| items.iter().map(digit).collect()))
            .ok_or_else(|| {
                value.error(format!("expected a list of digits from 1 to {}", shape.side()))
            })?;
        let gone = shape.digits().filter(|it| grid.get(cell).is_none() && !kept.contains(it));
        struck.extend(gone.map(|digit| Candidate::new(cell, digit)));
    }
    Ok(struck)
}
