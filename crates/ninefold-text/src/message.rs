//! Messages about a record, as `file:line:column: status: cause`.

use std::fmt::Display;

use ninefold::diagnose::Diagnosis;
use ninefold::format::{Location, ParseError, Record};
use ninefold::{Conflict, Doubt, Grid, Outcome, Status};

use super::phrases::{PARTIAL, UNPROVED, turned_boxes};
use super::refusal::Refusal;
use super::{UNREADABLE, run, words};
use crate::Origin;
use ninefold_api::count::Finding;
use ninefold_api::search::{Run, joint_status};

pub fn unreadable(source: &dyn Origin, error: &ParseError) -> String {
    located(source, error.location(), UNREADABLE, error.reason())
}

/// Why a command cannot take a puzzle that was read.
pub fn declined(source: &dyn Origin, record: &Record, status: &str, cause: impl Display) -> String {
    located(source, record.location(), status, cause)
}

/// Points at the later of the two cells.
fn invalid(source: &dyn Origin, record: &Record, conflict: Conflict) -> String {
    let clash = record.alphabet().spell(|| conflict.to_string());
    let advice = record.puzzle().ok().and_then(Grid::likelier_shape).map(turned_boxes);
    let cause = advice.map(|advice| format!("{clash}. {advice}")).unwrap_or(clash);
    located(source, record.location_of(conflict.cells()[1]), Status::Invalid.name(), cause)
}

/// Points at the last of the cells that break a rule.
fn broken(source: &dyn Origin, record: &Record) -> Option<String> {
    let breach = record.puzzle().ok()?.breach()?;
    let cause = record.alphabet().spell(|| breach.to_string());
    Some(located(source, record.location_of(breach.cells().last()?), Status::Invalid.name(), cause))
}

/// Adds to `message` any `doubt`, and the rules that the file states in words.
#[inline]
fn with_remarks(
    source: &dyn Origin,
    record: &Record,
    status: Status,
    doubt: Option<Doubt>,
    message: Option<String>,
) -> Option<String> {
    let Some(puzzle) = record.puzzle().ok().filter(|it| it.has_remarks()) else { return message };
    let text = puzzle.rules_text().map(|text| {
        let text = words::printable(&Vec::from_iter(text.split_whitespace()).join(" "));
        let caveat = if doubt.is_none() { ", which were not interpreted," } else { "" };
        format!("The rules in words{caveat} are: {text}")
    });
    let remark =
        doubt.map(|it| it.to_string()).into_iter().chain(text).reduce(|a, b| format!("{a} {b}"));
    let remark = remark.map(|it| located(source, record.location(), status.name(), it));
    message.into_iter().chain(remark).reduce(|a, b| format!("{a}\n{b}"))
}

#[inline]
pub fn counted(source: &dyn Origin, record: &Record, finding: &Finding) -> Option<String> {
    with_remarks(
        source,
        record,
        finding.status(),
        finding.doubt,
        improper(source, record, finding.status()),
    )
}

pub fn compared(source: &dyn Origin, record: &Record, runs: &[Run]) -> Option<String> {
    let (status, doubt) = (joint_status(runs), runs.iter().find_map(Run::doubt));
    with_remarks(source, record, status, doubt, improper(source, record, status))
}

/// What a puzzle with this `status` needs: a clash has a place, and wrong boxes have a remedy.
#[inline]
fn improper(source: &dyn Origin, record: &Record, status: Status) -> Option<String> {
    match status {
        Status::Invalid => match record.puzzle().ok()?.conflict() {
            Some(conflict) => Some(invalid(source, record, conflict)),
            None => broken(source, record),
        },
        Status::NoSolution => {
            let advice = turned_boxes(record.puzzle().ok()?.likelier_shape()?);
            Some(located(source, record.location(), status.name(), advice))
        }
        _ => None,
    }
}

/// If time ran out after a solution, it says that uniqueness is open.
#[inline]
pub fn solved(source: &dyn Origin, record: &Record, outcome: &Outcome) -> Option<String> {
    let message = match (outcome.status(), outcome.solution()) {
        (status @ Status::Unknown, Some(_)) => {
            Some(located(source, record.location(), status.name(), UNPROVED))
        }
        (status, _) => improper(source, record, status),
    };
    with_remarks(source, record, outcome.status(), outcome.doubt(), message)
}

/// Why a search ended without a solution, if it did.
pub fn unsolved(source: &dyn Origin, record: &Record, run: &Run) -> Option<String> {
    let doubt = run.doubt();
    let message = match run.conflict {
        Some(conflict) => Some(invalid(source, record, conflict)),
        None if run.status == Status::Solved || doubt.is_some() => None,
        None => improper(source, record, run.status).or_else(|| {
            let cause = run::verdict(run).join(" ");
            Some(located(source, record.location(), run.status.name(), cause))
        }),
    };
    with_remarks(source, record, run.status, doubt, message)
}

pub fn refused(source: &dyn Origin, record: &Record, refusal: &Refusal) -> String {
    match refusal.conflict {
        Some(conflict) => invalid(source, record, conflict),
        None => broken(source, record)
            .filter(|_| refusal.status == Status::Invalid)
            .unwrap_or_else(|| located(source, record.location(), refusal.status.name(), refusal)),
    }
}

/// A diagnosis needs one only if it is partial, or as any improper puzzle does.
pub fn checked(source: &dyn Origin, record: &Record, diagnosis: &Diagnosis) -> Option<String> {
    if !diagnosis.is_complete() {
        return Some(located(source, record.location(), diagnosis.status().name(), PARTIAL));
    }
    let clash = diagnosis.conflicts().first().map(|&conflict| invalid(source, record, conflict));
    let message = clash.or_else(|| improper(source, record, diagnosis.status()));
    with_remarks(source, record, diagnosis.status(), diagnosis.count().doubt(), message)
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
