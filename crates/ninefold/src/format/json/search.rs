//! Finds the puzzles in a value.

use std::collections::VecDeque;

use super::detect::{FEWEST_CELLS, cell_count};
use super::object::{self, Members};
use super::value::{Kind, LONGEST_SIDE, Value, is_mostly_cells};
use super::{grid, keys};
use crate::format::error::excerpt;
use crate::format::parser::Parsed;
use crate::format::{Options, ParseError, text};
use crate::{Grid, Shape};

/// A string with so many cells is meant as a 9×9 puzzle, even if it does not read as one.
const MOST_OF_A_PUZZLE: usize = 60;

#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    /// The key that the user has named, until it is found.
    pub(super) key: Option<&'a str>,
    pub(super) shape: Option<Shape>,
}

impl Search<'_> {
    /// Adds at least one record for `value`, unless its puzzles are handed over already.
    /// It fails if the value has two readings.
    pub(super) fn read(self, value: &Value, out: &mut VecDeque<Parsed>) -> Result<(), ParseError> {
        match &value.kind {
            Kind::Streamed => {}
            Kind::Damaged(error, _) => out.push_back(Err((**error).clone())),
            Kind::Word(word) if cell_count(word.as_bytes()) < FEWEST_CELLS => {
                out.push_back(Err(
                    value.error(format!("expected a puzzle, found {}", excerpt(word)))
                ));
            }
            Kind::Word(line) | Kind::Text(line) => out.push_back(self.line(line, value)),
            Kind::List(items) if self.is_grid(items) => {
                out.push_back(grid::read(items, value.start, &self.options()));
            }
            Kind::List(items) => {
                items.iter().try_for_each(|item| self.read(item, out))?;
                if items.len() == 2 && !items.iter().any(is_collection) {
                    drop_solution(out);
                }
            }
            Kind::Object(members) => self.object(value, members, out)?,
        }
        Ok(())
    }

    /// Whether `value` is meant as a puzzle or has one in it, damaged or not.
    pub(super) fn holds_puzzle(self, value: &Value) -> bool {
        match &value.kind {
            Kind::Streamed => true,
            Kind::Object(members) => members.iter().any(|(key, value)| {
                let is_open = self.key.is_some() || keys::is_open(key);
                self.is_for(key) || (is_open && self.holds_puzzle(value))
            }),
            Kind::List(items) if !self.is_grid(items) => {
                items.iter().any(|it| self.holds_puzzle(it))
            }
            _ if self.key.is_some() => false,
            Kind::Word(line) | Kind::Text(line) => {
                let cells = cell_count(line.as_bytes());
                (cells >= MOST_OF_A_PUZZLE && cells * 3 > line.len())
                    || (line.len() >= FEWEST_CELLS && self.line(line, value).is_ok())
            }
            Kind::List(items) => {
                value.weight() >= MOST_OF_A_PUZZLE
                    || (items.len() >= 4 && grid::read(items, value.start, &self.options()).is_ok())
            }
            Kind::Damaged(_, weight) => *weight >= FEWEST_CELLS,
        }
    }

    pub(super) fn are_puzzles(self, items: &[Value]) -> bool {
        !self.is_grid(items) && items.iter().any(|item| self.holds_puzzle(item))
    }

    /// Whether `value` is a list of puzzles, or has one in it.
    pub(super) fn holds_many(self, value: &Value) -> bool {
        match &value.kind {
            Kind::Streamed => true,
            Kind::List(items) => {
                let is_sound = |item: &Value| item.damage().is_none() && self.holds_puzzle(item);
                !self.is_grid(items) && items.iter().any(is_sound)
            }
            Kind::Object(members) => {
                members.iter().any(|(key, it)| keys::is_open(key) && self.under(key).holds_many(it))
            }
            _ => false,
        }
    }

    pub(super) fn options(self) -> Options {
        Options { shape: self.shape, ..Options::new() }
    }

    pub(super) fn is_for(self, key: &str) -> bool {
        self.key.is_some_and(|named| named.eq_ignore_ascii_case(key))
    }

    /// The search for the value of the member `key`.
    pub(super) fn under(self, key: &str) -> Self {
        Self { key: self.key.filter(|_| !self.is_for(key)), ..self }
    }

    fn line(self, line: &str, value: &Value) -> Parsed {
        text::field(line.as_bytes(), value.text_start(), &self.options())
    }

    /// Whether `items` are cells or rows, and not whole puzzles.
    fn is_grid(self, items: &[Value]) -> bool {
        let is_row = |item: &Value| match &item.kind {
            Kind::List(cells) if cells.len() == 1 => {
                cells[0].scalar().is_some_and(|it| it.len() <= LONGEST_SIDE)
            }
            Kind::Damaged(_, weight) => *weight < MOST_OF_A_PUZZLE,
            Kind::List(cells) => {
                item.as_row().is_some() && !self.is_small_puzzle(cells.len(), items, item)
            }
            Kind::Word(text) | Kind::Text(text) => {
                let length = text.chars().count();
                text.split_whitespace().count() == items.len().max(4)
                    || (length <= LONGEST_SIDE && !self.is_small_puzzle(length, items, item))
            }
            _ => false,
        };
        items.is_empty()
            || is_mostly_cells(items)
            || (items.len() <= LONGEST_SIDE + 1
                && items.iter().filter(|it| is_row(it)).count() * 2 > items.len())
    }

    /// Sixteen cells may be a row of a large grid or the whole of a small one. They are a row if
    /// they have a digit that the small one lacks, or if they have just enough siblings to make a
    /// grid and one of those has.
    pub(super) fn is_small_puzzle(self, cells: usize, siblings: &[Value], item: &Value) -> bool {
        let reads = |item: &Value| match &item.kind {
            Kind::List(cells) => grid::read(cells, item.start, &self.options()).is_ok(),
            _ => item.scalar().is_some_and(|line| self.line(line, item).is_ok()),
        };
        match self.shape {
            Some(shape) => cells > usize::from(shape.side()) * 3,
            None if cells < FEWEST_CELLS => false,
            None if cells.abs_diff(siblings.len()) <= 1 => siblings.iter().all(reads),
            None => reads(item),
        }
    }

    /// The members that may hold the object's puzzles: those of the best kind that it has.
    pub(super) fn candidates(self, members: &Members) -> Vec<&(String, Value)> {
        let holds = |(key, value): &(String, Value)| self.under(key).holds_puzzle(value);
        let kinds: &[&dyn Fn(&(String, Value)) -> bool] = match self.key {
            Some(named) => {
                &[&move |it| it.0 == named, &move |it| it.0.eq_ignore_ascii_case(named), &holds]
            }
            None => &[
                &|it| keys::is_puzzle(&it.0) && holds(it),
                &|it| it.0.eq_ignore_ascii_case("puzzle") && !it.1.is_cell(),
                &|it| keys::is_open(&it.0) && holds(it),
            ],
        };
        let mut found =
            kinds.iter().map(|kind| Vec::from_iter(members.iter().filter(|it| kind(it))));
        found.find(|found| !found.is_empty()).unwrap_or_default()
    }

    fn object(
        self,
        object: &Value,
        members: &Members,
        out: &mut VecDeque<Parsed>,
    ) -> Result<(), ParseError> {
        let search = match object::shape(members) {
            Ok(shape) => Self { shape: self.shape.or(shape), ..self },
            Err(error) => {
                out.push_back(Err(error));
                return Ok(());
            }
        };
        let mut candidates = search.candidates(members);
        if candidates.is_empty() && self.key.is_none() {
            let damaged = |it: &&(String, Value)| keys::is_puzzle(&it.0) && !it.1.is_cell();
            candidates.extend(members.iter().find(damaged));
        }
        let before = out.len();
        match candidates[..] {
            [] => out.push_back(Err(object.error(self.missing(members)))),
            [(key, value)] => {
                search.under(key).read(value, out)?;
                if let Some(record) = (out.len() == before + 1).then(|| out.pop_back()).flatten() {
                    out.push_back(record.and_then(|puzzle| object::complete(puzzle, members)));
                }
            }
            [(first, _), (second, _), ..] if !is_catalogue(&candidates) => {
                let (first, second) = (excerpt(first), excerpt(second));
                return Err(object.error(format!(
                    "the puzzle may be under {first} or under {second}; say which with --column"
                )));
            }
            _ => {
                candidates.iter().try_for_each(|(key, value)| search.under(key).read(value, out))?
            }
        }
        Ok(())
    }

    fn missing(self, members: &Members) -> String {
        const MOST_KEYS_SHOWN: usize = 8;
        let keys =
            Vec::from_iter(members.iter().take(MOST_KEYS_SHOWN).map(|(key, _)| excerpt(key)));
        let keys = if keys.is_empty() { "none".into() } else { keys.join(", ") };
        match self.key {
            Some(named) => format!("expected the key {}, found {keys}", excerpt(named)),
            None if members.iter().any(|(key, _)| key == "puzzle") => {
                "this record has no puzzle".into()
            }
            None => format!("expected a key with a puzzle, found {keys}; --column names another"),
        }
    }
}

/// Whether the members are many puzzles, by number or in groups, and not rival forms of one.
fn is_catalogue(members: &[&(String, Value)]) -> bool {
    members.iter().all(|(key, value)| {
        key.ends_with(|it: char| it.is_ascii_digit())
            || (!keys::is_puzzle(key) && is_collection(value))
    })
}

pub(super) fn is_collection(value: &Value) -> bool {
    match &value.kind {
        Kind::List(items) => !Search { key: None, shape: None }.is_grid(items),
        kind => matches!(kind, Kind::Object(_) | Kind::Streamed),
    }
}

/// The second of a pair is no more a puzzle if it is the first, filled in.
fn drop_solution(out: &mut VecDeque<Parsed>) {
    let mut last = out.iter().rev().map(|record| record.as_ref().map(|puzzle| &puzzle.grid));
    if let (Some(Ok(second)), Some(Ok(first))) = (last.next(), last.next())
        && fills(second, first)
    {
        out.pop_back();
    }
}

fn fills(full: &Grid, puzzle: &Grid) -> bool {
    let mut pairs = puzzle.values().iter().zip(full.values());
    puzzle.shape() == full.shape()
        && puzzle.values().contains(&0)
        && pairs.all(|(&given, &digit)| digit != 0 && (given == 0 || given == digit))
}
