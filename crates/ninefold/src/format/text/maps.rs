//! Maps of regions and of cages, which make a variant of the grid beside them.

use crate::format::error::excerpt;
use crate::format::notation::Draft;
use crate::format::parser::{Parsed, Puzzle};
use crate::format::{Location, ParseError};
use crate::puzzle::rule::groups_of;
use crate::{Rule, RuleKind};

/// A map of cages, and the totals that have followed it so far.
pub(super) struct Cages {
    /// What its puzzle is, should no totals come.
    pub(super) sign: ParseError,
    name: Option<String>,
    labels: Vec<String>,
    /// A label, and its total if it has one.
    totals: Vec<(String, Option<u32>)>,
    fault: Option<ParseError>,
}

impl Cages {
    pub(super) fn new(sign: ParseError, labels: Vec<String>, name: Option<String>) -> Self {
        Self { sign, name, labels, totals: Vec::new(), fault: None }
    }

    pub(super) fn has_totals(&self) -> bool {
        !self.totals.is_empty()
    }

    pub(super) fn is_complete(&self) -> bool {
        self.fault.is_none() && self.lacking().is_none()
    }

    fn lacking(&self) -> Option<&String> {
        self.labels.iter().find(|label| self.totals.iter().all(|(own, _)| own != *label))
    }

    /// Takes a line of totals such as `A = 12  B: 21, C 7`, an empty line, or a heading above the
    /// totals. Returns whether it was one of those.
    pub(super) fn take(&mut self, line: &str, start: Location) -> bool {
        let words =
            line.split(|it: char| !it.is_alphanumeric() && it != '?').filter(|it| !it.is_empty());
        let words = Vec::from_iter(words.filter(|word| !word.eq_ignore_ascii_case("cage")));
        // `A12` is a label and its total too.
        let words = Vec::from_iter(words.into_iter().flat_map(|word| {
            let is_joined =
                word.starts_with(char::is_alphabetic) && !self.labels.iter().any(|it| it == word);
            let (label, total) =
                word.split_at(word.find(char::is_numeric).filter(|_| is_joined).unwrap_or(0));
            [label, total].into_iter().filter(|it| !it.is_empty())
        }));
        let is_heading = |word: &&str| {
            ["totals", "total", "sums", "sum", "cages"].contains(&&*word.to_lowercase())
        };
        let words = &words[words.iter().take_while(|it| is_heading(it)).count()..];
        let is_total = |word: &str| word == "?" || word.len() <= 3 && word.parse::<u32>().is_ok();
        let (pairs, []) = words.as_chunks::<2>() else { return false };
        if !pairs.iter().all(|[label, total]| label.len() <= 3 && is_total(total)) {
            return false;
        }
        pairs.iter().for_each(|[label, total]| self.add(label, total.parse().ok(), start));
        true
    }

    fn add(&mut self, label: &str, total: Option<u32>, start: Location) {
        let exact = self.labels.iter().find(|it| *it == label);
        let cause =
            match exact.or_else(|| self.labels.iter().find(|it| it.eq_ignore_ascii_case(label))) {
                None => "is not in the map",
                Some(own) if self.totals.iter().any(|(it, _)| it == own) => "has two totals",
                Some(own) => return self.totals.push((own.clone(), total)),
            };
        self.fault.get_or_insert(ParseError::in_rules(
            start,
            format!("the cage {} {cause}", excerpt(label)),
        ));
    }

    /// The killer with no givens.
    pub(super) fn finish(self) -> Parsed {
        let start = self.sign.location();
        let lacking = self.lacking().map(|label| {
            let cause =
                format!("the cage {} has no total; write ? if it is to have none", excerpt(label));
            ParseError::in_rules(start, cause)
        });
        if let Some(fault) = self.fault.or(lacking) {
            return Err(fault);
        }
        let mut draft = Draft::with_side(self.labels.len().isqrt())
            .map_err(|it| ParseError::in_rules(start, it))?;
        for cells in groups_of(&self.labels) {
            let label = &self.labels[draft.grid.shape().index_of(cells[0])];
            let total = self.totals.iter().find(|(own, _)| own == label).and_then(|it| it.1);
            draft.rules.push(Rule::new(RuleKind::Cage, cells).with_number(total));
        }
        let mut puzzle = draft.finish(start)?;
        puzzle.details.name = self.name;
        Ok(puzzle)
    }
}

/// The grid of `givens` with the rules of a `map`.
pub(super) fn joined(givens: Parsed, map: Parsed) -> Parsed {
    let (mut givens, map): (Puzzle, Puzzle) = (givens?, map?);
    let ([own, other], start) =
        ([&givens, &map].map(|it| it.grid.shape().side()), map.details.start);
    if own != other {
        let cause = format!("this map is {other}×{other}, but its grid is {own}×{own}");
        return Err(ParseError::in_rules(start, cause));
    }
    givens.details.name = givens.details.name.or(map.details.name);
    givens.details.signs.extend(map.details.signs);
    let rules = map.grid.rules().iter().filter(|it| it.kind() != RuleKind::NoBoxes).cloned();
    givens.with_rules(rules).map_err(|error| ParseError::in_rules(start, error))
}
