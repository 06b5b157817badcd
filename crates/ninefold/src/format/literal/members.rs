//! Chooses the members of an object that hold its puzzles.

use std::collections::VecDeque;

use super::finder::{Finder, is_collection};
use super::object::{self, Member, Members};
use super::value::{Kind, Value};
use super::{grid, rules};
use crate::format::ParseError;
use crate::format::error::excerpt;
use crate::format::keys;
use crate::format::parser::Parsed;

impl Finder<'_> {
    /// The members that may hold the object's puzzles: those of the best kind that it has.
    pub(super) fn candidates(self, members: &Members) -> Vec<&Member> {
        let holds = |(key, value): &Member| self.under(key).holds_puzzle(value);
        let kinds: &[&dyn Fn(&Member) -> bool] = match self.key {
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

    pub(super) fn object(
        self,
        object: &Value,
        members: &Members,
        out: &mut VecDeque<Parsed>,
    ) -> Result<(), ParseError> {
        let Some(error) = rules::of_members(members, self) else {
            return self.classic_object(object, members, out);
        };
        // Each puzzle in it keeps its place, and any fault is the lesser one.
        let mut own = VecDeque::new();
        let _ = self.classic_object(object, members, &mut own);
        let is_told = members.last().is_some_and(|(_, it)| matches!(it.kind, Kind::Streamed));
        out.extend(std::iter::repeat_n(Err(error), own.len().max(usize::from(!is_told))));
        Ok(())
    }

    fn classic_object(
        self,
        object: &Value,
        members: &Members,
        out: &mut VecDeque<Parsed>,
    ) -> Result<(), ParseError> {
        let finder = match object::shape(members) {
            Ok(shape) => Self { shape: self.shape.or(shape), ..self },
            Err(error) => {
                out.push_back(Err(error));
                return Ok(());
            }
        };
        let mut candidates = finder.candidates(members);
        if candidates.is_empty() && self.key.is_none() {
            let damaged = |it: &&Member| keys::is_puzzle(&it.0) && !it.1.is_cell();
            candidates.extend(members.iter().find(damaged));
        }
        if let Some(own) = finder.puzzle_among(&candidates) {
            candidates = vec![own];
        }
        let before = out.len();
        match candidates[..] {
            [] => out.push_back(Err(object.error(self.missing(members)))),
            [(key, value)] => {
                finder.under(key).read(value, out)?;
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
                candidates.iter().try_for_each(|(key, value)| finder.under(key).read(value, out))?
            }
        }
        Ok(())
    }

    /// The member `puzzle`, if the other candidates are only that puzzle with more filled in.
    fn puzzle_among<'a>(self, members: &[&'a Member]) -> Option<&'a Member> {
        let own = members.iter().find(|(key, _)| key == "puzzle" && members.len() > 1)?;
        let grid = |value: &Value| match &value.kind {
            Kind::List(items) => grid::read(items, value.start, &self.options()).ok(),
            _ => self.line(value.scalar()?, value).ok(),
        };
        let puzzle = grid(&own.1)?;
        let agrees = |value| grid(value).is_some_and(|other| other.extends(&puzzle));
        members.iter().all(|(_, value)| agrees(value)).then_some(own)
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

/// Whether the members are many puzzles, by number or in groups, and not different forms of one.
fn is_catalogue(members: &[&Member]) -> bool {
    members.iter().all(|(key, value)| {
        key.ends_with(|it: char| it.is_ascii_digit())
            || (!keys::is_puzzle(key) && is_collection(value))
    })
}
