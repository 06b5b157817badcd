//! Messages about a record, as `file:line:column: status: cause`.

use std::fmt::Display;

use ninefold::diagnose::Diagnosis;
use ninefold::format::{Location, ParseError, Record};
use ninefold::{Conflict, Grid, Outcome, Status};

use super::phrases::{PARTIAL, UNPROVED, turned_boxes};
use super::refusal::Refusal;
use super::{UNREADABLE, run};
use crate::Origin;
use ninefold_api::search::Run;

pub fn unreadable(source: &dyn Origin, error: &ParseError) -> String {
    located(source, error.location(), UNREADABLE, error.reason())
}

/// Points at the later of the two cells.
fn invalid(source: &dyn Origin, record: &Record, conflict: Conflict) -> String {
    let clash = record.alphabet().spell(|| conflict.to_string());
    let advice = record.puzzle().ok().and_then(Grid::likelier_shape).map(turned_boxes);
    let cause = advice.map(|advice| format!("{clash}. {advice}")).unwrap_or(clash);
    located(source, record.location_of(conflict.cells()[1]), Status::Invalid.name(), cause)
}

/// What a puzzle with this `status` needs: a clash has a place, and wrong boxes have a remedy.
#[inline]
pub fn improper(source: &dyn Origin, record: &Record, status: Status) -> Option<String> {
    match status {
        Status::Invalid => Some(invalid(source, record, record.puzzle().ok()?.conflict()?)),
        Status::NoSolution => {
            let advice = turned_boxes(record.puzzle().ok()?.likelier_shape()?);
            Some(located(source, record.location(), status.name(), advice))
        }
        _ => None,
    }
}

/// As [`improper`]; and if time ran out after a solution, that uniqueness is open.
#[inline]
pub fn solved(source: &dyn Origin, record: &Record, outcome: &Outcome) -> Option<String> {
    match (outcome.status(), outcome.solution()) {
        (status @ Status::Unknown, Some(_)) => {
            Some(located(source, record.location(), status.name(), UNPROVED))
        }
        (status, _) => improper(source, record, status),
    }
}

/// Why a search ended without a solution, if it did.
pub fn unsolved(source: &dyn Origin, record: &Record, run: &Run) -> Option<String> {
    match run.conflict {
        Some(conflict) => Some(invalid(source, record, conflict)),
        None if run.status == Status::Solved => None,
        None => improper(source, record, run.status).or_else(|| {
            let cause = run::verdict(run).join(" ");
            Some(located(source, record.location(), run.status.name(), cause))
        }),
    }
}

pub fn refused(source: &dyn Origin, record: &Record, refusal: &Refusal) -> String {
    match refusal.conflict {
        Some(conflict) => invalid(source, record, conflict),
        None => located(source, record.location(), refusal.status.name(), refusal),
    }
}

/// A diagnosis needs one only if it is partial, or as any [`improper`] puzzle does.
pub fn checked(source: &dyn Origin, record: &Record, diagnosis: &Diagnosis) -> Option<String> {
    if !diagnosis.is_complete() {
        return Some(located(source, record.location(), diagnosis.status().name(), PARTIAL));
    }
    let clash = diagnosis.conflicts().first().map(|&conflict| invalid(source, record, conflict));
    clash.or_else(|| improper(source, record, diagnosis.status()))
}

pub fn printed(
    source: &dyn Origin,
    record: &Record,
    status: Status,
    caveat: &str,
) -> Option<String> {
    Some(match record.puzzle().ok()?.conflict() {
        Some(conflict) => invalid(source, record, conflict),
        None => located(source, record.location(), status.name(), caveat),
    })
}

pub fn wrong_solution(source: &dyn Origin, record: &Record, flaw: &str) -> String {
    located(source, record.location(), "wrong solution", flaw)
}

fn located(source: &dyn Origin, location: Location, status: &str, cause: impl Display) -> String {
    format!("{source}:{}:{}: {status}: {cause}", location.line(), location.column())
}
