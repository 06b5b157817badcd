//! Messages about a record, as `file:line:column: status: cause`.

use std::fmt::Display;

use ninefold::diagnose::Diagnosis;
use ninefold::format::{Location, ParseError, Record};
use ninefold::{Conflict, Grid, Outcome, Shape, Status};

use super::refusal::Refusal;
use super::{UNREADABLE, check, run};
use crate::input::Source;
use crate::plan::Run;
use crate::print::Puzzle;

pub(crate) fn unreadable(source: &Source, error: &ParseError) -> String {
    located(source, error.location(), UNREADABLE, error.reason())
}

/// Points at the later of the two cells.
fn invalid(source: &Source, record: &Record, conflict: Conflict) -> String {
    let clash = record.alphabet().spell(|| conflict.to_string());
    let advice = record.puzzle().ok().and_then(Grid::likelier_shape).map(turned_boxes);
    let cause = advice.map(|advice| format!("{clash}. {advice}")).unwrap_or(clash);
    located(source, record.location_of(conflict.cells()[1]), Status::Invalid.name(), cause)
}

/// What a puzzle with this `status` needs: a clash has a place, and wrong boxes have a remedy.
#[inline]
pub(crate) fn improper(source: &Source, record: &Record, status: Status) -> Option<String> {
    match status {
        Status::Invalid => Some(invalid(source, record, record.puzzle().ok()?.conflict()?)),
        Status::NoSolution => {
            let advice = turned_boxes(record.puzzle().ok()?.likelier_shape()?);
            Some(located(source, record.location(), status.name(), advice))
        }
        _ => None,
    }
}

/// It is looked for only where the `status` leaves room for one.
pub(super) fn likelier_shape(puzzle: &Grid, status: Status) -> Option<Shape> {
    matches!(status, Status::Invalid | Status::NoSolution).then(|| puzzle.likelier_shape())?
}

pub(super) fn turned_boxes(shape: Shape) -> String {
    format!(
        "The boxes may be the other way round, {} rows by {} columns: try --box {shape}.",
        shape.box_height(),
        shape.box_width(),
    )
}

/// As [`improper`]; and if time ran out after a solution, that uniqueness is open.
#[inline]
pub(crate) fn solved(source: &Source, record: &Record, outcome: &Outcome) -> Option<String> {
    match (outcome.status(), outcome.solution()) {
        (status @ Status::Unknown, Some(_)) => {
            Some(located(source, record.location(), status.name(), super::solve::UNPROVED))
        }
        (status, _) => improper(source, record, status),
    }
}

/// Why a search ended without a solution, if it did.
pub(crate) fn unsolved(source: &Source, record: &Record, run: &Run) -> Option<String> {
    match run.conflict {
        Some(conflict) => Some(invalid(source, record, conflict)),
        None if run.status == Status::Solved => None,
        None => improper(source, record, run.status).or_else(|| {
            let cause = run::verdict(run).join(" ");
            Some(located(source, record.location(), run.status.name(), cause))
        }),
    }
}

pub(crate) fn refused(source: &Source, record: &Record, refusal: &Refusal) -> String {
    match refusal.conflict {
        Some(conflict) => invalid(source, record, conflict),
        None => located(source, record.location(), refusal.status.name(), refusal),
    }
}

/// A diagnosis needs one only if it is partial, or as any [`improper`] puzzle does.
pub(crate) fn checked(source: &Source, record: &Record, diagnosis: &Diagnosis) -> Option<String> {
    if !diagnosis.is_complete() {
        return Some(located(source, record.location(), diagnosis.status().name(), check::PARTIAL));
    }
    let clash = diagnosis.conflicts().first().map(|&conflict| invalid(source, record, conflict));
    clash.or_else(|| improper(source, record, diagnosis.status()))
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
