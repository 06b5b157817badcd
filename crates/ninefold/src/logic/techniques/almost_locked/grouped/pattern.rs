//! The words and the picture of a grouped chain.

use std::fmt;

use super::graph::{Because, Node, Strong};
use crate::Candidate;
use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::techniques::almost_locked::sets::AlmostLocked;
use crate::logic::techniques::peers::shared_unit;
use crate::logic::{Picture, Role, Step, Technique, words};

#[derive(Debug)]
pub(super) struct Chain {
    /// At least one. Each one's `on` has a weak link to the next one's `off`.
    pub(super) links: Vec<Strong>,
    pub(super) ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    /// One of its ends is true.
    Open,
    /// Its ends have a weak link, so either every `off` is true or every `on`.
    Loop,
}

fn is(node: Node) -> String {
    format!("{} is {}", words::or(node.cells.iter()), node.digit)
}

fn is_not(node: Node) -> String {
    let verb = if node.cells.len() == 1 { "is" } else { "are" };
    format!("{} {verb} not {}", words::and(node.cells.iter()), node.digit)
}

/// What a strong link makes true, and why.
fn strong(Strong { on, because, .. }: &Strong) -> String {
    let why = match because {
        Because::Unit(unit) => {
            format!(
                "the only other {} in {unit}",
                if on.cells.len() == 1 { "place" } else { "places" }
            )
        }
        Because::Set(set) if set.len() == 1 => "its only other digit".into(),
        Because::Set(set) => almost_locked(set),
        Because::SetAndCell(set, contested, Candidate { cell, digit }) => {
            let (set, contested) = (almost_locked(set), words::or(*contested));
            format!("{set}, and would lose one to {cell} if that were {contested} and not {digit}")
        }
    };
    format!("{} ({why})", is(*on))
}

fn almost_locked(set: &AlmostLocked) -> String {
    let verb = if set.len() == 1 { "holds" } else { "hold" };
    format!(
        "{} {verb} all but one of {}",
        words::and(set.group.cells.iter()),
        words::and(set.group.digits)
    )
}

/// What a weak link makes false, and why.
fn weak(on: Node, off: Node) -> String {
    match shared_unit(on.cells | off.cells).filter(|_| on.digit == off.digit) {
        Some(unit) => format!("{} (same {})", is_not(off), unit.kind()),
        None => is_not(off),
    }
}

impl Pattern for Chain {
    fn technique(&self) -> Technique {
        Technique::GroupedAic
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, last) = (self.links[0].off, self.links[self.links.len() - 1].on);
        write!(f, "If {}, then {}", is_not(first), strong(&self.links[0]))?;
        for pair in self.links.windows(2) {
            write!(f, ", so {}, so {}", weak(pair[0].on, pair[1].off), strong(&pair[1]))?;
        }
        match self.ending {
            Ending::Open if first == last => {
                write!(f, ". The assumption contradicts itself, so {}", is(first))
            }
            Ending::Open => write!(
                f,
                ". So {}, or {}, and whatever both rule out is false",
                is(first),
                is(last)
            ),
            Ending::Loop => write!(
                f,
                ", which agrees that {}. If instead {}, the same links run backwards. Whatever both cases rule out is false",
                weak(last, first),
                is(first),
            ),
        }?;
        write!(f, ": {}.", words::remove(step.eliminations()))
    }

    fn rest_on(&self, premises: &mut Premises) {
        for link in &self.links {
            match &link.because {
                Because::Unit(unit) => premises.places(link.on.digit, *unit),
                Because::Set(set) => set.rest_on(premises),
                Because::SetAndCell(..) => premises.cells(link.cells().iter()),
            }
        }
    }

    fn draw(&self, picture: &mut Picture) {
        let marks = |node: Node| node.cells.with(node.digit);
        for link in &self.links {
            picture.add_candidates(marks(link.off), Role::Off);
            picture.add_candidates(marks(link.on), Role::On);
        }
        for link in &self.links {
            match &link.because {
                Because::Unit(unit) => picture.add_units([*unit], Role::Base),
                Because::Set(set) => set.draw(Role::Cover, picture),
                Because::SetAndCell(set, contested, left) => {
                    set.draw(Role::Cover, picture);
                    picture.add_candidates(
                        contested.iter().map(|it| Candidate::new(left.cell, it)),
                        Role::Cover,
                    );
                }
            }
        }
        let nodes = self.links.iter().flat_map(|link| [link.off, link.on]);
        let nodes = nodes.chain((self.ending == Ending::Loop).then_some(self.links[0].off));
        let ends = Vec::from_iter(nodes.filter_map(|node| marks(node).next()));
        for (index, pair) in ends.windows(2).enumerate() {
            picture.add_link(pair[0], pair[1], index % 2 == 0);
        }
    }
}
