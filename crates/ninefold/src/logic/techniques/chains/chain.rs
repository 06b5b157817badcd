//! A chain as plain data, and how it is told and drawn.

use std::fmt;

use crate::logic::classic::Cells;
use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::{Picture, Role, Step, Technique, words};
use crate::{Candidate, Cell, Digit, Shape, Unit, UnitKind};

/// A strong link: if `off` is false, `on` is true.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strong {
    pub(super) off: Candidate,
    pub(super) on: Candidate,
    /// Where they are a digit's only places. `None` if they are a cell's only digits.
    pub(super) unit: Option<Unit>,
}

/// What a chain's ends show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    /// One of them is true.
    Open,
    /// Both have a weak link to this candidate, so it is false.
    Refutes(Candidate),
    /// They are the same candidate, so it is true.
    Proves,
    /// They have a weak link, so either every `off` is true or every `on`.
    Loop,
    /// All the cells have the same two digits, so the ends hold one each.
    RemotePair,
}

#[derive(Debug)]
pub(super) struct Chain {
    technique: Technique,
    /// At least one. Each one's `on` has a weak link to the next one's `off`.
    links: Vec<Strong>,
    ending: Ending,
}

/// Whether there is a weak link between them.
pub(super) fn are_weakly_linked(a: Candidate, b: Candidate) -> bool {
    if a.digit == b.digit { Cells::peers(a.cell).contains(b.cell) } else { a.cell == b.cell }
}

impl Strong {
    pub(super) fn has_only(&self, digit: Digit) -> bool {
        self.off.digit == digit && self.on.digit == digit
    }
}

impl Chain {
    pub(super) fn new(technique: Technique, links: Vec<Strong>, ending: Ending) -> Self {
        Self { technique, links, ending }
    }

    fn ends(&self) -> (Candidate, Candidate) {
        (self.links[0].off, self.links[self.links.len() - 1].on)
    }

    /// Every link after the first candidate's being false.
    fn walk(&self) -> String {
        let onward = self
            .links
            .windows(2)
            .map(|pair| format!(", so {}, so {}", weak(pair[0].on, pair[1].off), strong(pair[1])));
        strong(self.links[0]) + &String::from_iter(onward)
    }

    fn explain_open(&self, remove: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, last) = self.ends();
        write!(f, "If {}, then {}. ", is_not(first), self.walk())?;
        let (a, b) = (first.cell, last.cell);
        if a == b {
            write!(f, "So {a} is {} or {}, and nothing else", first.digit, last.digit)?;
        } else if first.digit == last.digit {
            write!(f, "So {a} or {b} is {}, and no cell {SEES} both can be", first.digit)?;
        } else {
            let unit = shared_unit(a, b).map_or(String::new(), |unit| format!(" in {unit}"));
            write!(f, "So {} or {}. As they are together{unit}, ", is(first), is(last))?;
            write!(f, "either way neither can hold the other's digit")?;
        }
        write!(f, ": {remove}.")
    }

    fn explain_loop(&self, remove: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, last) = self.ends();
        let ons = words::and(self.links.iter().map(|link| is(link.on)));
        let offs = words::and(self.links.iter().map(|link| is(link.off)));
        write!(
            f,
            "If {}, then {}, which agrees that {}. If instead {}, the same links run backwards. \
             So either {ons}, or else {offs}. Whatever both cases rule out is false: {remove}.",
            is_not(first),
            self.walk(),
            weak(last, first),
            is(first),
        )
    }

    fn explain_remote_pair(&self, remove: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Strong { off, on, .. } = self.links[0];
        let (a, b) = (off.digit, on.digit);
        let cells = || self.links.iter().map(|link| link.on.cell);
        write!(
            f,
            "Each of {} can only be {a} or {b}, and shares a row, column or box with the next, so \
             they take the two digits in turn: {} hold one, and {} the other. A cell {SEES} a cell \
             of each kind can be neither: {remove}.",
            words::and(cells()),
            words::and(cells().step_by(2)),
            words::and(cells().skip(1).step_by(2)),
        )
    }
}

const SEES: &str = "that shares a row, column or box with";

impl Pattern for Chain {
    fn technique(&self) -> Technique {
        self.technique
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (remove, (first, last)) = (words::remove(step.eliminations()), self.ends());
        match self.ending {
            Ending::Open => self.explain_open(&remove, f),
            Ending::Loop => self.explain_loop(&remove, f),
            Ending::RemotePair => self.explain_remote_pair(&remove, f),
            Ending::Refutes(victim) => write!(
                f,
                "If {}, then {}, so {}, so {}. The assumption contradicts itself: {remove}.",
                is(victim),
                weak(victim, first),
                self.walk(),
                weak(last, victim),
            ),
            Ending::Proves => {
                write!(f, "If {}, then {}. ", is_not(first), self.walk())?;
                write!(f, "The assumption contradicts itself, so {}", is(first))?;
                if step.eliminations().is_empty() {
                    f.write_str(".")
                } else {
                    write!(f, ": {remove}.")
                }
            }
        }
    }

    fn rest_on(&self, premises: &mut Premises) {
        for &Strong { on, unit, .. } in &self.links {
            match unit {
                Some(unit) => premises.places(on.digit, unit),
                None => premises.cells([on.cell]),
            }
        }
    }

    fn draw(&self, picture: &mut Picture) {
        let (first, last) = self.ends();
        let (mut before, after) = match self.ending {
            Ending::Refutes(victim) => (Some(victim), Some(victim)),
            Ending::Loop => (None, Some(first)),
            Ending::Open | Ending::Proves | Ending::RemotePair => (None, None),
        };
        for &Strong { off, on, unit } in &self.links {
            picture.add_units(unit, Role::Base);
            picture.add_candidates([off], Role::Off);
            picture.add_candidates([on], Role::On);
            if let Some(before) = before.replace(on) {
                picture.add_link(before, off, false);
            }
            picture.add_link(off, on, true);
        }
        if let Some(after) = after {
            picture.add_link(last, after, false);
        }
    }
}

fn is(Candidate { cell, digit }: Candidate) -> String {
    format!("{cell} is {digit}")
}

fn is_not(Candidate { cell, digit }: Candidate) -> String {
    format!("{cell} is not {digit}")
}

/// What a strong link makes true, and why.
fn strong(Strong { on, unit, .. }: Strong) -> String {
    match unit {
        Some(unit) => format!("{} (the only other {} in {unit})", is(on), on.digit),
        None => format!("{} (its only other digit)", is(on)),
    }
}

/// What a weak link makes false, and why.
fn weak(on: Candidate, off: Candidate) -> String {
    match shared_unit(on.cell, off.cell) {
        Some(unit) => format!("{} (same {})", is_not(off), unit.kind()),
        None => is_not(off),
    }
}

/// A unit that has two different cells. A line comes first, since it shows in their names.
fn shared_unit(a: Cell, b: Cell) -> Option<Unit> {
    let shared = Shape::CLASSIC.units_of(a).filter(|&unit| a != b && Cells::of(unit).contains(b));
    shared.min_by_key(|unit| unit.kind() == UnitKind::Box)
}
