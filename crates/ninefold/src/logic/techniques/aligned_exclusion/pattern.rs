//! The words and the picture of an aligned exclusion.

use std::fmt;

use super::{digits_left, fillings};
use crate::logic::classic::{Cells, Marks};
use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::{Picture, Role, Step, Technique, words};
use crate::puzzle::set::Digits;
use crate::{Candidate, Cell, Digit};

#[derive(Debug)]
pub(super) struct Exclusion {
    /// The two or three cells, with their candidates.
    group: Vec<(Cell, Digits)>,
    refutations: Vec<Refutation>,
}

/// Why one candidate is false.
#[derive(Debug)]
struct Refutation {
    victim: Candidate,
    /// The rest of the group, with the candidates that the victim would leave them.
    helpers: Vec<(Cell, Digits)>,
    /// Each way to fill the helpers, and the witness that it would leave with nothing.
    dead_ends: Vec<(Vec<Digit>, (Cell, Digits))>,
}

impl Exclusion {
    pub(super) fn new(
        marks: &Marks,
        group: Cells,
        witnesses: Cells,
        victims: &[Candidate],
    ) -> Self {
        let refute = |&victim| Refutation::new(marks, group, witnesses, victim);
        let mut refutations = Vec::from_iter(victims.iter().map(refute));
        refutations.sort_by_key(|refutation| refutation.victim);
        Self { group: group.iter().map(|cell| (cell, marks.digits(cell))).collect(), refutations }
    }
}

impl Refutation {
    fn new(marks: &Marks, group: Cells, witnesses: Cells, victim: Candidate) -> Self {
        let assumed = Digits::only(victim.digit);
        let left = |cell| (cell, digits_left((cell, marks.digits(cell)), victim));
        let helpers = Vec::from_iter((group - Cells::only(victim.cell)).iter().map(left));
        let ways: Vec<Vec<Digit>> = match helpers[..] {
            [one, other] => {
                fillings([one, other]).map(|way| way.map(Candidate::digit).into()).collect()
            }
            _ => helpers.iter().flat_map(|&(_, digits)| digits).map(|digit| vec![digit]).collect(),
        };
        let dead_ends = ways.into_iter().filter_map(|way| {
            let used = Digits::from_iter(way.iter().copied()) | assumed;
            let mut witnesses = witnesses.iter().map(|cell| (cell, marks.digits(cell)));
            Some((way, witnesses.find(|&(_, digits)| (digits - used).is_empty())?))
        });
        Self { victim, dead_ends: dead_ends.collect(), helpers }
    }
}

impl fmt::Display for Refutation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Candidate { cell, digit } = self.victim;
        let helpers = words::and(self.helpers.iter().map(|(cell, _)| cell));
        write!(f, "If {cell} held {digit}, {helpers} ")?;
        if self.dead_ends.is_empty() {
            return write!(f, "would have to hold the same digit in one row, column or box.");
        }
        let dead_ends = self.dead_ends.iter().map(|(way, (witness, digits))| {
            let (way, digits) = (words::and(way), words::or(*digits));
            format!("{way}, leaving nothing for {witness} (which must be {digits})")
        });
        let order = if self.helpers.len() > 1 { ", in that order," } else { "" };
        write!(f, "would have to hold{order} {}.", Vec::from_iter(dead_ends).join("; or "))
    }
}

impl Pattern for Exclusion {
    fn technique(&self) -> Technique {
        match self.group.len() {
            2 => Technique::AlignedPairExclusion,
            _ => Technique::AlignedTripletExclusion,
        }
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.refutations.iter().try_for_each(|refutation| write!(f, "{refutation} "))?;
        write!(f, "No cell can go without a digit, so {}.", words::remove(step.eliminations()))
    }

    fn rest_on(&self, premises: &mut Premises) {
        let dead_ends = self.refutations.iter().flat_map(|refutation| &refutation.dead_ends);
        let witnesses = dead_ends.map(|(_, witness)| witness);
        premises.cells(self.group.iter().chain(witnesses).map(|&(cell, _)| cell));
    }

    fn draw(&self, picture: &mut Picture) {
        let dead_ends = self.refutations.iter().flat_map(|refutation| &refutation.dead_ends);
        let witnesses = dead_ends.map(|(_, witness)| (witness, Role::Cover));
        let group = self.group.iter().map(|member| (member, Role::Base));
        for (&(cell, digits), role) in group.chain(witnesses) {
            picture.add_candidates(digits.iter().map(|digit| Candidate { cell, digit }), role);
        }
    }
}
