//! Chooses the members of an object that hold its puzzles.

use std::collections::VecDeque;

use super::finder::{Finder, is_collection};
use super::object::{self, Member, Members};
use super::value::{Kind, Value};
use super::{fields, grid, rules, variants};
use crate::format::ParseError;
use crate::format::error::excerpt;
use crate::format::keys;
use crate::format::parser::Parsed;
use crate::format::variant::Variant;
use crate::{Rule, Shape};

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
                &|it| keys::is_open(&it.0) && !rules::is_about_rules(it) && holds(it),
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
        if let Some(record) = variants::foreign(object, members) {
            out.push_back(record);
            return Ok(());
        }
        let (rules, place) = match variants::rules(members) {
            Some(Ok((rules, value))) => (rules, value.start),
            Some(Err(error)) => {
                out.push_back(Err(error));
                return Ok(());
            }
            None => (Vec::new(), object.start),
        };
        let signs = rules::of_members(members, self, !rules.is_empty());
        if rules.is_empty() && signs.is_empty() {
            return self.classic_object(object, members, out, &[]);
        }
        // Each puzzle in it keeps its place, and any fault is the lesser one.
        let mut own = VecDeque::new();
        let mut read = self.classic_object(object, members, &mut own, &rules);
        let has_regions = signs.iter().any(|it| it.variant().is_some_and(Variant::is_region_map));
        let boxless = [5, 7, 11, 13].into_iter().filter_map(Shape::of_variant);
        for shape in boxless.filter(|_| self.shape.is_none() && (has_regions || !rules.is_empty()))
        {
            let mut other = VecDeque::new();
            if own.iter().all(Result::is_err) {
                let finder = Self { shape: Some(shape), ..self };
                let result = finder.classic_object(object, members, &mut other, &rules);
                if other.iter().any(Result::is_ok) {
                    (own, read) = (other, result);
                }
            }
        }
        let is_told = members.last().is_some_and(|(_, it)| matches!(it.kind, Kind::Streamed));
        if own.is_empty() && !is_told {
            own.push_back(Err(read.err().unwrap_or_else(|| object.error(self.missing(members)))));
        }
        let at_rules = |error: ParseError| match error.is_in_rules() && !rules.is_empty() {
            true => ParseError::in_rules(place, error.reason()),
            false => error,
        };
        let with_signs = |record| signs.iter().fold(record, |record, sign| sign.applied_to(record));
        out.extend(own.into_iter().map(|record| with_signs(record.map_err(at_rules))));
        Ok(())
    }

    fn classic_object(
        self,
        object: &Value,
        members: &Members,
        out: &mut VecDeque<Parsed>,
        rules: &[Rule],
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
        let is_single = candidates.len() <= 1;
        match candidates[..] {
            [] if !rules.is_empty() && self.key.is_none() => {
                out.push_back(variants::blank(object, members, rules));
            }
            [] => out.push_back(Err(object.error(self.missing(members)))),
            [(key, value)] => finder.under(key).read(value, out)?,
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
        if !rules.is_empty() {
            for record in out.range_mut(before..) {
                let fault = |error| ParseError::in_rules(object.start, error);
                *record =
                    record.clone().and_then(|it| it.with_rules(rules.to_vec()).map_err(fault));
            }
        }
        if let Some(record) =
            (is_single && out.len() == before + 1).then(|| out.pop_back()).flatten()
        {
            let record = record.and_then(|puzzle| variants::with_remarks(puzzle, members));
            let record = record.and_then(|puzzle| object::complete(puzzle, members));
            let own = candidates.first().map(|(key, _)| key.as_str());
            out.push_back(match self.keeps_fields {
                true => record.map(|puzzle| fields::keep(puzzle, members, own)),
                false => record,
            });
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
