//! One `<game>`. Its data is a line of cells or, in an export, `version: N` and then the fields
//! `digit|marks|…|editable|` for each cell.

use quick_xml::XmlVersion;
use quick_xml::events::BytesStart;

use crate::format::error::excerpt;
use crate::format::parser::{Parsed, Puzzle};
use crate::format::{Location, Options, ParseError, text};
use crate::puzzle::set::Digits;
use crate::{Candidate, Digit, Grid, Position, Shape};

/// `bytes` begin with `tag`, at `start`.
pub(super) fn read(tag: &BytesStart, bytes: &[u8], start: Location, options: &Options) -> Parsed {
    let error = |cause| ParseError::new(start, cause);
    let data = attribute(tag, &["data", "cells_data"]).map_err(error)?;
    let data = data.ok_or_else(|| error("this game has no data attribute".into()))?;
    let mut puzzle = match data.trim().strip_prefix("version:") {
        Some(state) => in_play(state, start).map_err(error)?,
        None => text::field(data.as_bytes(), place_of(&data, bytes, start), options)?,
    };
    puzzle.details.name = attribute(tag, &["name", "note", "user_note"]).map_err(error)?;
    Ok(puzzle)
}

/// The first attribute with one of these `names` that is not empty. Only XML's own five entities
/// and numbered characters are expanded.
pub(super) fn attribute(tag: &BytesStart, names: &[&str]) -> Result<Option<String>, String> {
    let damaged =
        |error: &dyn ToString| format!("an attribute is damaged: {}", excerpt(&error.to_string()));
    let mut found = None;
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.map_err(|error| damaged(&error))?;
        if found.is_none() && names.iter().any(|it| it.eq_ignore_ascii_case(attribute.key.as_ref()))
        {
            let value = attribute.normalized_value(XmlVersion::Explicit1_0);
            found = Some(value.map_err(|error| damaged(&error))?).filter(|it| !it.is_empty());
        }
    }
    Ok(found.map(Into::into))
}

/// Where `data` stands in `bytes`, if it is there as it is.
fn place_of(data: &str, bytes: &[u8], start: Location) -> Location {
    let offset = memchr::memmem::find(bytes, data.as_bytes()).unwrap_or(0);
    let before = String::from_utf8_lossy(&bytes[..offset]);
    match before.rsplit_once('\n') {
        Some((_, last)) => {
            let lines = before.matches('\n').count() as u64;
            Location::line_start(start.line() + lines).right(last.chars().count())
        }
        None => start.right(before.chars().count()),
    }
}

fn in_play(state: &str, start: Location) -> Result<Puzzle, String> {
    let (version, cells) = state.trim().split_once(char::is_whitespace).unwrap_or((state, ""));
    let width = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => return Err(format!("expected version 1 to 5 of a game, found {}", excerpt(version))),
    };
    // Version 2 doubles some bars.
    let fields: Vec<_> = cells.split('|').map(str::trim).filter(|it| !it.is_empty()).collect();
    if fields.len() != width * 81 {
        let found = fields.len();
        return Err(format!("expected {width} fields for each of 81 cells, found {found} in all"));
    }
    let (mut givens, mut entries, mut notes) = (Grid::empty(Shape::CLASSIC), vec![], vec![]);
    for (cell, fields) in Shape::CLASSIC.cells().zip(fields.chunks(width)) {
        let damaged = || {
            format!("expected digit|marks|0 or 1 for {cell}, found {}", excerpt(&fields.join("|")))
        };
        let digit = fields[0].parse().ok().filter(|&value| value <= 9).ok_or_else(damaged)?;
        let marks = marks(version, &fields[1..(width - 1).min(3)]).ok_or_else(damaged)?;
        match (Digit::new(digit), fields[width - 1]) {
            (Some(digit), "0") => givens.set(cell, Some(digit)),
            (Some(digit), "1") => entries.push(Candidate::new(cell, digit)),
            (None, "0" | "1") => notes.extend(
                Digits::from_bits(marks.into()).iter().map(|digit| Candidate::new(cell, digit)),
            ),
            _ => return Err(damaged()),
        }
    }
    let mut puzzle = Puzzle::new(givens, start);
    if entries.is_empty() && notes.is_empty() {
        return Ok(puzzle);
    }
    let mut position = Position::new(&puzzle.grid);
    entries.into_iter().try_for_each(|it| position.enter(it)).map_err(|it| it.to_string())?;
    // A note is only what the player noted. Notes are the candidates only if they are complete,
    // which shows in that each blank cell has its true digit.
    let mut marked = position.clone();
    for cell in Shape::CLASSIC.cells() {
        let marks = position.marks(cell).map(|digit| Candidate { cell, digit });
        marks.filter(|mark| !notes.contains(mark)).for_each(|mark| marked.strike(mark));
    }
    if !notes.is_empty() && marked.keeps_the_solution() {
        position = marked;
    } else {
        puzzle.details.notes = notes;
    }
    puzzle.details.position = Some(Box::new(position));
    Ok(puzzle)
}

/// The marks of every kind, with a bit for each digit. Version 1 lists digits, and the others
/// have the bits.
fn marks(version: &str, fields: &[&str]) -> Option<u16> {
    let bits = |field: &str| match (version, field) {
        (_, "-") => Some(0),
        ("1", _) => field.split_terminator(',').try_fold(0, |bits, digit| {
            let digit = digit.parse::<u8>().ok().filter(|digit| (1..=9).contains(digit))?;
            Some(bits | 1 << (digit - 1))
        }),
        _ => field.parse::<u16>().ok().filter(|&bits| bits < 1 << 9),
    };
    fields.iter().try_fold(0, |all, field| Some(all | bits(field)?))
}
