//! Finds the puzzles in a value.

use std::collections::VecDeque;

use super::value::{Kind, Value, is_mostly_cells};
use super::{grid, maps};
use crate::Shape;
use crate::format::cell_count::{FEWEST_CELLS, cell_count};
use crate::format::error::excerpt;
use crate::format::keys;
use crate::format::parser::Parsed;
use crate::format::{Options, ParseError, text};
use crate::puzzle::shape::LARGEST_SIDE;

/// A string with so many cells is meant as a 9×9 puzzle, even if it does not read as one.
const MOST_OF_A_PUZZLE: usize = 60;

#[derive(Clone, Copy, Default)]
pub(super) struct Finder<'a> {
    /// The key that the user has named, until it is found.
    pub(super) key: Option<&'a str>,
    pub(super) shape: Option<Shape>,
    pub(super) keeps_fields: bool,
}

impl Finder<'_> {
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
                grid::check_row(items, value.start)?;
                let map = maps::of_map(value).map(|variant| Err(variant.at(value.start)));
                out.push_back(
                    map.unwrap_or_else(|| grid::read(items, value.start, &self.options())),
                );
            }
            Kind::List(items) => {
                if let [first, second] = &items[..]
                    && let Some(variant) = maps::of_map(second)
                {
                    let mut own = VecDeque::new();
                    self.read(first, &mut own)?;
                    out.extend(own.into_iter().map(|it| variant.at(second.start).applied_to(it)));
                    return Ok(());
                }
                items.iter().try_for_each(|item| self.read(item, out))?;
                if items.len() == 2 && !items.iter().any(is_collection) {
                    drop_solution(out, self.keeps_fields);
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

    pub(super) fn line(self, line: &str, value: &Value) -> Parsed {
        text::field(line.as_bytes(), value.text_start(), &self.options())
    }

    /// Whether `items` are cells or rows, and not whole puzzles.
    fn is_grid(self, items: &[Value]) -> bool {
        let is_row = |item: &Value| match &item.kind {
            Kind::List(cells) if cells.len() == 1 => {
                cells[0].scalar().is_some_and(|it| it.len() <= LARGEST_SIDE)
            }
            Kind::Damaged(_, weight) => *weight < MOST_OF_A_PUZZLE,
            Kind::List(cells) => {
                item.as_row().is_some() && !self.is_small_puzzle(cells.len(), items, item)
            }
            Kind::Word(text) | Kind::Text(text) => {
                let length = text.chars().count();
                text.split_whitespace().count() == items.len().max(4)
                    || (length <= LARGEST_SIDE && !self.is_small_puzzle(length, items, item))
            }
            _ => false,
        };
        items.is_empty()
            || is_mostly_cells(items)
            || grid::triples(items).is_some()
            || (items.len() <= LARGEST_SIDE + 1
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
}

pub(super) fn is_collection(value: &Value) -> bool {
    match &value.kind {
        Kind::List(items) => !Finder::default().is_grid(items),
        kind => matches!(kind, Kind::Object(_) | Kind::Streamed),
    }
}

/// The second of a pair is no more a puzzle if it is the first, filled in.
fn drop_solution(out: &mut VecDeque<Parsed>, is_kept: bool) {
    let mut last = out.iter().rev();
    if let (Some(Ok(second)), Some(Ok(first))) = (last.next(), last.next())
        && second.extends(first)
        && second.is_full()
        && !first.is_full()
    {
        let solution = out.pop_back().and_then(Result::ok).map(|it| it.grid);
        if let Some(Ok(first)) = out.back_mut().filter(|_| is_kept) {
            first.details.kept.get_or_insert_default().solution = solution;
        }
    }
}
