//! The members of an object that the reader has no use for, where they are to be kept.

use super::grid;
use super::object::{self, Members};
use super::value::{Kind, Value};
use crate::format::parser::Puzzle;
use crate::format::{Field, Options, keys};
use crate::{Grid, Shape};

/// These are part of the puzzle, and are written with it.
const READ: [&str; 9] = [
    "box",
    "alphabet",
    "rules",
    "rules_text",
    "unread_drawings",
    "stored_solution",
    "entries",
    "marks",
    "doubtful",
];

/// `own` is the key of the puzzle itself.
pub(super) fn keep(mut puzzle: Puzzle, members: &Members, own: Option<&str>) -> Puzzle {
    let (shape, has_notes) = (puzzle.grid.shape(), !puzzle.details.notes.is_empty());
    let kept = puzzle.details.kept.insert(Box::default());
    let is_read = |key: &str| {
        READ.iter().any(|it| it.eq_ignore_ascii_case(key)) || has_notes && key == "notes"
    };
    for (key, value) in members.iter().filter(|(key, _)| Some(&**key) != own && !is_read(key)) {
        let is_open = kept.solution.is_none() && keys::is_solution(key);
        match is_open.then(|| solution(value, shape)).flatten() {
            Some(solution) => kept.solution = Some(solution),
            None => kept.fields.push(field(key, value)),
        }
    }
    puzzle
}

fn solution(value: &Value, shape: Shape) -> Option<Grid> {
    match value.items() {
        Some(items) => {
            grid::read(items, value.start, &Options::new().shape(shape)).ok().map(|it| it.grid)
        }
        None => value.scalar().and_then(|_| object::digits(value, shape).ok()),
    }
}

fn field(key: &str, value: &Value) -> Field<'static> {
    let is_json = |word| serde_json::from_str::<serde_json::Value>(word).is_ok();
    Field {
        name: key.to_owned().into(),
        value: value.scalar().map(|text| text.to_owned().into()),
        is_text: !matches!(&value.kind, Kind::Word(word) if is_json(word)),
    }
}
