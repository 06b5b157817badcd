//! The sentences, and parts of sentences, that a proof is told in.

use std::collections::BTreeSet;

use super::board::{Choice, Literal, Mark, Subject};
use super::locks::{Kind, Lock};
use super::proof::{Claim, Proof, Reason};
use crate::logic::words;
use crate::{Cell, Digit, UnitKind};

pub(super) fn statement(literal: Literal) -> String {
    let verb = if literal.is_on() { "is" } else { "is not" };
    format!("{} {verb} {}", literal.mark().cell(), literal.mark().digit())
}

/// Why a claim's candidate is off.
pub(super) fn cause(claim: &Claim) -> String {
    match claim.reason {
        Reason::WeakLink(weak_link) if weak_link.cell() == claim.literal.mark().cell() => {
            format!("as it is {}", weak_link.digit())
        }
        Reason::WeakLink(weak_link) => format!("as {}", statement(weak_link.on())),
        Reason::Assumed => "as supposed".into(),
        Reason::Last(_) | Reason::Lemma(_) => "shown above".into(),
    }
}

/// "r1c2 and r1c3 are not 5 or 6, and r1c4 is not 5".
pub(super) fn denial(marks: &[Mark]) -> String {
    let of_cell =
        |cell| marks.iter().filter(move |mark| mark.cell() == cell).map(|mark| mark.digit());
    let by_cell = cells(marks).into_iter().map(|cell| (BTreeSet::from_iter(of_cell(cell)), cell));
    let parts = grouped(by_cell).into_iter().map(|(digits, cells)| {
        let verb = if cells.len() == 1 { "is" } else { "are" };
        format!("{} {verb} not {}", words::and(cells), words::or(digits))
    });
    Vec::from_iter(parts).join(", and ")
}

pub(super) fn cells(marks: &[Mark]) -> BTreeSet<Cell> {
    marks.iter().map(|mark| mark.cell()).collect()
}

pub(super) fn digits(marks: &[Mark]) -> BTreeSet<Digit> {
    marks.iter().map(|mark| mark.digit()).collect()
}

/// The values of each key, with the keys in the order that they first come.
pub(super) fn grouped<K: PartialEq, V>(pairs: impl Iterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let mut groups = Vec::<(K, Vec<V>)>::new();
    for (key, value) in pairs {
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, values)) => values.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    groups
}

pub(super) fn summary(proof: &Proof) -> &'static str {
    match proof.branches.len() {
        1 => "So",
        2 => "Either way",
        _ => "In every case",
    }
}

/// "r1c2 must be 3 or 5", or "In row 1, 5 must go in r1c2 or r1c7".
pub(super) fn options(choice: Choice, marks: &[Mark]) -> String {
    match choice.subject() {
        Subject::DigitOf(cell) => format!("{cell} must be {}", words::or(digits(marks))),
        Subject::PlaceOf(digit, unit) => {
            format!("In {unit}, {digit} must go in {}", words::or(cells(marks)))
        }
    }
}

pub(super) fn clash(one: Mark, other: Mark) -> String {
    match one.shared_choice(other).map(Choice::subject) {
        Some(Subject::PlaceOf(digit, unit)) => {
            format!("But then {unit} has {digit} twice, in {} and {}.", other.cell(), one.cell())
        }
        _ => format!("But then {} is both {} and {}.", one.cell(), other.digit(), one.digit()),
    }
}

pub(super) fn pattern(lock: &Lock) -> String {
    let unit_of = |choice: &Choice| match choice.subject() {
        Subject::DigitOf(_) => None,
        Subject::PlaceOf(_, unit) => Some(unit),
    };
    let units = |choices: &[Choice]| BTreeSet::from_iter(choices.iter().filter_map(unit_of));
    let is_in_box = units(&lock.bases).iter().all(|unit| unit.kind() == UnitKind::Box);
    let (bases, covers) = (words::and(units(&lock.bases)), words::and(units(&lock.covers)));
    let (cells, digits) = (cells(&lock.marks), words::and(digits(&lock.marks)));
    let (any, all) = (words::or(&cells), words::and(&cells));
    match lock.kind {
        Kind::Intersection => {
            let name = if is_in_box { "Pointing" } else { "Claiming" };
            format!("{name}: In {bases}, {digits} must go in {any}, which are in {covers}")
        }
        Kind::HiddenPair => format!("Hidden pair: In {bases}, {digits} fit only in {all}"),
        Kind::NakedPair => {
            format!("Naked pair: In {covers}, {all} must hold {digits} between them")
        }
        Kind::XWing => {
            format!("X-Wing: In {bases}, {digits} fits only in {all}, which uses it up in {covers}")
        }
    }
}

/// Each result sees a candidate that the loop has on, and one that it has off.
pub(super) fn loop_ending(proof: &Proof, results: &[Mark]) -> String {
    let seen = |result: Mark, is_on| {
        let literals = proof.branches.iter().flatten().map(|claim| claim.literal);
        let mut marks = literals.filter(|literal| literal.is_on() == is_on).map(Literal::mark);
        marks.find(|mark| mark.digit() == result.digit() && mark.shared_choice(result).is_some())
    };
    let pairs = results.iter().filter_map(|&it| Some(((seen(it, true)?, seen(it, false)?), it)));
    let opening = "That closes a loop in which each statement leads to the next, \
        so they are all true or all false.";
    grouped(pairs).into_iter().fold(opening.into(), |text, ((on, off), results)| {
        let (one, other) = (on.cell(), statement(off.on()));
        format!("{text} Either way {one} or {other}, so {}.", denial(&results))
    })
}
