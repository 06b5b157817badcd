//! A logical move, with all that a picture of it needs.

use ninefold::logic::{Link, Role, Step};
use ninefold::{Candidate, Cell, Unit, UnitKind};
use serde::Serialize;

use super::Text;

#[derive(Serialize)]
pub(crate) struct StepObject<'a> {
    technique: &'static str,
    placements: Vec<CandidateObject>,
    eliminations: Vec<CandidateObject>,
    text: Text<&'a Step>,
    units: Vec<WithRole<UnitObject>>,
    cells: Vec<WithRole<CellObject>>,
    candidates: Vec<WithRole<CandidateObject>>,
    links: Vec<LinkObject>,
}

#[derive(Serialize)]
struct WithRole<T> {
    #[serde(flatten)]
    thing: T,
    role: &'static str,
}

#[derive(Serialize)]
pub struct UnitObject {
    kind: Text<UnitKind>,
    /// From 1, as in the text.
    number: u16,
}

#[derive(Serialize)]
struct CellObject {
    cell: Text<Cell>,
}

#[derive(Serialize)]
pub struct CandidateObject {
    cell: Text<Cell>,
    digit: u8,
}

#[derive(Serialize)]
struct LinkObject {
    from: CandidateObject,
    to: CandidateObject,
    strong: bool,
}

impl<'a> StepObject<'a> {
    pub(crate) fn new(step: &'a Step) -> Self {
        let picture = step.picture();
        Self {
            technique: step.technique().name(),
            placements: step.placements().iter().copied().map(candidate).collect(),
            eliminations: step.eliminations().iter().copied().map(candidate).collect(),
            text: Text(step),
            units: with_roles(picture.units(), unit),
            cells: with_roles(picture.cells(), |cell| CellObject { cell: Text(cell) }),
            candidates: with_roles(picture.candidates(), candidate),
            links: picture.links().iter().copied().map(link).collect(),
        }
    }
}

fn with_roles<T: Copy, O>(things: &[(T, Role)], object: fn(T) -> O) -> Vec<WithRole<O>> {
    things
        .iter()
        .map(|&(thing, role)| WithRole { thing: object(thing), role: role.name() })
        .collect()
}

pub fn unit(unit: Unit) -> UnitObject {
    UnitObject { kind: Text(unit.kind()), number: u16::from(unit.index()) + 1 }
}

pub fn candidate(candidate: Candidate) -> CandidateObject {
    CandidateObject { cell: Text(candidate.cell()), digit: candidate.digit().get() }
}

fn link(link: Link) -> LinkObject {
    LinkObject { from: candidate(link.from()), to: candidate(link.to()), strong: link.is_strong() }
}
