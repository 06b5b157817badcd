//! What `solve`, `count` and `rate` say of a record beside their result: its name or its row, a
//! message, and whether the solution that it claims is right.

use ninefold::Grid;
use ninefold::format::{ParseError, Record};
use serde::Serialize;

use super::sheet::Placement;
use super::{csv, json, message, push};
use crate::Origin;

pub struct Entry<'a> {
    pub(super) record: Record<'a>,
    source: &'a dyn Origin,
    placement: &'a Placement,
    message: Option<String>,
    /// `None` if the record claims no solution.
    is_right: Option<bool>,
}

impl<'a> Entry<'a> {
    #[inline]
    pub fn new(record: Record<'a>, source: &'a dyn Origin, placement: &'a Placement) -> Self {
        Self { record, source, placement, message: None, is_right: None }
    }

    pub fn unreadable(mut self, error: &ParseError) -> Self {
        self.message = Some(message::unreadable(self.source, error));
        self
    }

    /// Takes the `message` about `puzzle`, and checks any solution that the record claims. One that
    /// has been `found` saves going through the rules.
    #[inline]
    pub fn judge(&mut self, puzzle: &Grid, found: Option<&Grid>, message: Option<String>) {
        self.message = message;
        if let Some(claim) = self.record.row().and_then(|row| row.solution()) {
            self.check(puzzle, found, &claim);
        }
    }

    fn check(&mut self, puzzle: &Grid, found: Option<&Grid>, claim: &Result<Grid, ParseError>) {
        let flaw = match claim {
            Ok(claim) if Some(claim) == found => None,
            Ok(claim) => {
                let flaw = puzzle.verify(claim).err();
                self.record.alphabet().spell(|| flaw.map(|flaw| flaw.to_string()))
            }
            Err(error) => Some(error.reason().to_string()),
        };
        self.is_right = Some(flaw.is_none());
        if let Some(flaw) = flaw {
            let wrong = message::wrong_solution(self.source, &self.record, &flaw);
            let earlier = self.message.take().map(|message| message + "\n");
            self.message = Some(earlier.unwrap_or_default() + &wrong);
        }
    }

    /// A line for each thing that is amiss.
    pub(super) fn message(&self) -> Option<&str> {
        self.message.as_deref()
    }

    /// For people, writes the message if there is one.
    pub(super) fn write_message(&self, out: &mut Vec<u8>) {
        self.message.iter().for_each(|message| push(out, format_args!("{message}\n")));
    }

    #[inline]
    pub fn has_wrong_solution(&self) -> bool {
        self.is_right == Some(false)
    }

    #[inline]
    pub fn into_message(self) -> Option<String> {
        self.message
    }

    /// In CSV, writes what comes before the command's own columns.
    pub(super) fn begin_row(&self, out: &mut Vec<u8>) {
        self.placement.write(out, &self.record);
    }

    /// In CSV, writes what comes after them.
    pub(super) fn end_row(&self, out: &mut Vec<u8>) {
        if self.placement.has_check {
            out.push(b',');
            out.extend_from_slice(self.verdict().unwrap_or_default().as_bytes());
        }
        let leftovers = self.placement.leftovers(&self.record);
        let more =
            (!leftovers.is_empty()).then(|| format!("more fields: {}", leftovers.join(", ")));
        let notes = self.message().into_iter().flat_map(str::lines).chain(more.as_deref());
        let notes = Vec::from_iter(notes);
        csv::end_row(out, (!notes.is_empty()).then(|| notes.join("; ")).as_deref());
    }

    /// In JSON, the keys of `result` and then those of the record.
    pub(super) fn object<T: Serialize>(&self, result: T) -> impl Serialize {
        let mut object = json::with_record(result, &self.record);
        object.solution_check = self.verdict();
        object
    }

    fn verdict(&self) -> Option<&'static str> {
        self.is_right.map(|is_right| if is_right { "right" } else { "wrong" })
    }
}
