//! Messages about a record, as `file:line:column: status: cause`.

use std::fmt::Display;

use ninefold::diagnose::Diagnosis;
use ninefold::format::{Location, ParseError, Record};
use ninefold::{Conflict, Status};

use super::refusal::Refusal;
use super::{UNREADABLE, check, run};
use crate::input::Source;
use crate::plan::Run;
use crate::print::Puzzle;

pub(crate) fn unreadable(source: &Source, error: &ParseError) -> String {
    located(source, error.location(), UNREADABLE, error.reason())
}

/// Points at the later of the two cells.
pub(crate) fn invalid(source: &Source, record: &Record, conflict: Conflict) -> String {
    located(source, record.location_of(conflict.cells()[1]), Status::Invalid.name(), conflict)
}

/// Why a search ended without a solution, if it did.
pub(crate) fn unsolved(source: &Source, record: &Record, run: &Run) -> Option<String> {
    match run.conflict {
        Some(conflict) => Some(invalid(source, record, conflict)),
        None if run.status == Status::Solved => None,
        None => {
            let cause = run::verdict(run).join(" ");
            Some(located(source, record.location(), run.status.name(), cause))
        }
    }
}

pub(crate) fn refused(source: &Source, record: &Record, refusal: &Refusal) -> String {
    match refusal.conflict {
        Some(conflict) => invalid(source, record, conflict),
        None => located(source, record.location(), refusal.status.name(), refusal),
    }
}

/// A diagnosis needs one only for a clash, which has a place, or if it is partial.
pub(crate) fn checked(source: &Source, record: &Record, diagnosis: &Diagnosis) -> Option<String> {
    if !diagnosis.is_complete() {
        return Some(located(source, record.location(), diagnosis.status().name(), check::PARTIAL));
    }
    diagnosis.conflicts().first().map(|&conflict| invalid(source, record, conflict))
}

pub(crate) fn printed(source: &Source, record: &Record, puzzle: &Puzzle) -> Option<String> {
    let caveat = puzzle.caveat()?;
    Some(match record.puzzle().ok()?.conflict() {
        Some(conflict) => invalid(source, record, conflict),
        None => located(source, record.location(), puzzle.status().name(), caveat),
    })
}

pub(crate) fn wrong_solution(source: &Source, record: &Record, flaw: &str) -> String {
    located(source, record.location(), "wrong solution", flaw)
}

fn located(source: &Source, location: Location, status: &str, cause: impl Display) -> String {
    format!("{source}:{}:{}: {status}: {cause}", location.line(), location.column())
}
