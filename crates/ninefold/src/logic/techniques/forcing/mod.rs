//! Forcing chains: follow an assumption through the grid, and see what must hold whatever it is.
//!
//! A `search` has every assumption followed into a `trace`, whose facts go in `implications`. At a
//! standstill a trace may call on `locks`, `plain` chains or another search. What is found is cut
//! down to a `proof`, which `wording` puts into words. Nothing here looks at the solution.

mod board;
mod implications;
mod locks;
mod phrases;
mod plain;
mod proof;
mod search;
mod shortlist;
#[cfg(test)]
mod tests;
mod trace;
mod wording;

use std::fmt;
use std::ops::RangeInclusive;

use self::board::{Board, Subject};
use self::proof::{Form, Proof, Reason};
use self::search::{Method, Want, search};
use crate::logic::classic::Marks;
use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::techniques::rated::{Rated, length_bonus};
use crate::logic::techniques::templates::has_place_on_no_template;
use crate::logic::{Picture, Role, Step, Technique, words};
use crate::puzzle::position::Position;
use crate::puzzle::set::Digits;
use crate::support::clock::Clock;
use crate::{Shape, Status};

/// The scale ends at level 5. Level 10 stacks four assumptions, one more than any known puzzle needs.
const NESTED_LEVELS: RangeInclusive<u8> = 2..=10;

#[derive(Debug)]
struct ForcingChain {
    method: Method,
    proof: Proof,
}

pub(in crate::logic) fn nishio(position: &Position, clock: Clock) -> impl Iterator<Item = Step> {
    steps(position, Method::Nishio, Want::All, clock)
}

pub(in crate::logic) fn cell_chains(
    position: &Position,
    clock: Clock,
) -> impl Iterator<Item = Step> {
    steps(position, Method::Static, Want::Cells, clock)
}

pub(in crate::logic) fn unit_chains(
    position: &Position,
    clock: Clock,
) -> impl Iterator<Item = Step> {
    steps(position, Method::Static, Want::Units, clock)
}

pub(in crate::logic) fn dynamic_chains(
    position: &Position,
    clock: Clock,
) -> impl Iterator<Item = Step> {
    steps(position, Method::Dynamic(0), Want::All, clock)
}

pub(in crate::logic) fn dynamic_chains_plus(
    position: &Position,
    clock: Clock,
) -> impl Iterator<Item = Step> {
    steps(position, Method::Dynamic(1), Want::All, clock)
}

/// The steps of the lowest level that has any.
pub(in crate::logic) fn nested_chains(
    position: &Position,
    clock: Clock,
) -> impl Iterator<Item = Step> {
    let mut levels =
        nested_methods(position).map(|method| steps(position, method, Want::All, clock));
    levels
        .find_map(|mut steps| Some([steps.next()?].into_iter().chain(steps)))
        .into_iter()
        .flatten()
}

pub(in crate::logic) fn easiest_nishio(marks: &Marks, clock: Clock) -> Option<Rated> {
    // It keeps to one digit, so it finds no contradiction where each place is on some template.
    let digits = Shape::CLASSIC.digits().filter(|&it| has_place_on_no_template(marks.cells(it)));
    let digits = Some(Digits::from_iter(digits)).filter(|digits| !digits.is_empty())?;
    easiest(&Board::new(marks), Method::Nishio, Want::EasiestOf(digits), clock)
}

pub(in crate::logic) fn easiest_multiple(marks: &Marks, clock: Clock) -> Option<Rated> {
    easiest(&Board::new(marks), Method::Static, Want::Easiest, clock)
}

/// The position must have one solution, or else each level might be searched in vain.
pub(in crate::logic) fn easiest_dynamic_or_nested(marks: &Marks, clock: Clock) -> Option<Rated> {
    let board = Board::new(marks);
    (0..=*NESTED_LEVELS.end())
        .find_map(|level| easiest(&board, Method::Dynamic(level), Want::Easiest, clock))
}

/// None where several solutions remain, since each level might be searched in vain.
fn nested_methods(position: &Position) -> impl Iterator<Item = Method> {
    let is_decided = crate::solve(position.grid()).status() != Status::Multiple;
    NESTED_LEVELS.filter(move |_| is_decided).map(Method::Dynamic)
}

fn steps(
    position: &Position,
    method: Method,
    want: Want,
    clock: Clock,
) -> impl Iterator<Item = Step> {
    let proofs = search(&Board::of(position), method, want, clock);
    proofs.filter_map(move |proof| ForcingChain { method, proof }.into_step())
}

fn easiest(board: &Board, method: Method, want: Want, clock: Clock) -> Option<Rated> {
    let proof = search(board, method, want, clock).next()?;
    let base = match method {
        Method::Nishio => 75,
        Method::Static => 80,
        Method::Dynamic(level) => 85 + 5 * level,
    };
    let tenths = base + length_bonus(proof.complexity);
    Some(Rated::new(&ForcingChain { method, proof }.into_step()?, tenths))
}

impl ForcingChain {
    fn into_step(self) -> Option<Step> {
        let conclusion = self.proof.conclusion()?;
        let candidate = conclusion.mark().candidate();
        if conclusion.is_on() {
            Some(Step::place(self, candidate))
        } else {
            Step::eliminate(self, [candidate])
        }
    }

    /// The cell or the unit whose options are the branches.
    fn split(&self) -> Option<Subject> {
        match self.proof.form {
            Form::Cases(choice) => Some(choice.subject()),
            _ => None,
        }
    }
}

impl Pattern for ForcingChain {
    fn technique(&self) -> Technique {
        match (self.method, self.split()) {
            (Method::Nishio, _) => Technique::Nishio,
            (Method::Static, Some(Subject::DigitOf(_))) => Technique::CellForcingChain,
            (Method::Static, _) => Technique::UnitForcingChain,
            (Method::Dynamic(0), _) => Technique::DynamicChain,
            (Method::Dynamic(1), _) => Technique::DynamicChainPlus,
            (Method::Dynamic(_), _) => Technique::NestedChain,
        }
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let action = match step.placements() {
            [placed] => format!("write {} in {}", placed.digit, placed.cell),
            _ => words::remove(step.eliminations()),
        };
        f.write_str(&wording::tell(&self.proof, &action))
    }

    /// Inner arguments are left out: they hold only under an assumption, and would bury it.
    fn rest_on(&self, premises: &mut Premises) {
        for choice in self.proof.choices() {
            match choice.subject() {
                Subject::DigitOf(cell) => premises.cells([cell]),
                Subject::PlaceOf(digit, unit) => premises.places(digit, unit),
            }
        }
    }

    fn draw(&self, picture: &mut Picture) {
        let firsts = self.proof.branches.iter().filter_map(|branch| branch.first());
        let assumed = firsts.map(|first| first.literal.mark().candidate());
        let unit = match self.split() {
            Some(Subject::PlaceOf(_, unit)) => Some(unit),
            _ => assumed.clone().next().and_then(|it| Shape::CLASSIC.units_of(it.cell).next()),
        };
        picture.add_units(unit, Role::Base);
        picture.add_candidates(assumed, Role::Base);
        for branch in &self.proof.branches {
            for (index, claim) in branch.iter().enumerate() {
                let (mark, is_on) = (claim.literal.mark(), claim.literal.is_on());
                picture
                    .add_candidates([mark.candidate()], if is_on { Role::On } else { Role::Off });
                match claim.reason {
                    Reason::WeakLink(weak_link) => {
                        picture.add_link(weak_link.candidate(), mark.candidate(), false)
                    }
                    Reason::Last(choice) => {
                        let is_premise = |off| off != mark && choice.bit_of(off) != 0;
                        for premise in wording::premises(&branch[..index], is_premise) {
                            picture.add_link(
                                premise.literal.mark().candidate(),
                                mark.candidate(),
                                true,
                            );
                        }
                    }
                    Reason::Assumed | Reason::Lemma(_) => {}
                }
            }
        }
    }
}
