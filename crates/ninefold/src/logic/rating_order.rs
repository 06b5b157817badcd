//! The rating order: the techniques that Sudoku Explainer 1.2.1 knows, as it tries them.

use super::techniques::rated::Rated;
use super::techniques::{bug, chains, forcing, singles, unique_loops};
use super::{Rating, Technique};
use crate::puzzle::position::Position;
use crate::support::clock::Clock;
use crate::{Candidate, Unit, UnitKind};

enum Rung {
    /// Any step of this technique, at this rating.
    Fixed(Technique, u8),
    /// The easiest step of a family whose ratings vary, from this one up.
    Easiest(u8, fn(&Position, Clock) -> Option<Rated>),
}

pub(super) const NAKED_SINGLE: u8 = 23;

/// The lowest rating of a chain.
pub(crate) const CHAINS: u8 = 65;

const LADDER: [Rung; 28] = [
    Rung::Fixed(Technique::FullHouse, 10),
    Rung::Easiest(12, |position, _| hidden_single(position)),
    Rung::Fixed(Technique::DirectPointing, 17),
    Rung::Fixed(Technique::DirectClaiming, 19),
    Rung::Fixed(Technique::DirectHiddenPair, 20),
    Rung::Fixed(Technique::NakedSingle, NAKED_SINGLE),
    Rung::Fixed(Technique::DirectHiddenTriple, 25),
    Rung::Fixed(Technique::Pointing, 26),
    Rung::Fixed(Technique::Claiming, 28),
    Rung::Fixed(Technique::NakedPair, 30),
    Rung::Fixed(Technique::XWing, 32),
    Rung::Fixed(Technique::HiddenPair, 34),
    Rung::Fixed(Technique::NakedTriple, 36),
    Rung::Fixed(Technique::Swordfish, 38),
    Rung::Fixed(Technique::HiddenTriple, 40),
    Rung::Fixed(Technique::XyWing, 42),
    Rung::Fixed(Technique::XyzWing, 44),
    Rung::Easiest(45, |position, _| unique_loops::easiest(position)),
    Rung::Fixed(Technique::NakedQuad, 50),
    Rung::Fixed(Technique::Jellyfish, 52),
    Rung::Fixed(Technique::HiddenQuad, 54),
    Rung::Easiest(56, |position, _| bug::easiest(position)),
    Rung::Fixed(Technique::AlignedPairExclusion, 62),
    Rung::Easiest(CHAINS, |position, _| chains::easiest(position)),
    Rung::Fixed(Technique::AlignedTripletExclusion, 75),
    Rung::Easiest(75, forcing::easiest_nishio),
    Rung::Easiest(80, forcing::easiest_multiple),
    Rung::Easiest(85, forcing::easiest_dynamic_or_nested),
];

impl Rung {
    fn lowest(&self) -> u8 {
        match *self {
            Self::Fixed(_, tenths) | Self::Easiest(tenths, _) => tenths,
        }
    }
}

/// Whether the scale has this number. No known puzzle is rated above 11.9, and none is 1.9:
/// wherever there is direct claiming, there is direct pointing or a hidden single.
pub(crate) fn has(tenths: u8) -> bool {
    (tenths != 19 && LADDER.iter().any(|rung| rung.lowest() == tenths))
        || matches!(tenths, 15 | 45..=53 | 56..=61 | CHAINS..=119)
}

/// Rates a position that has one solution. `None` if the clock runs out, or no technique applies.
pub(super) fn rate(mut position: Position, clock: Clock) -> Option<Rating> {
    let hardest = solve_up_to(u8::MAX, &mut position, clock);
    position.is_full().then_some(hardest)
}

/// Follows the rating's path until it needs a step above `ceiling`, and rates the steps so far.
pub(crate) fn solve_up_to(ceiling: u8, position: &mut Position, clock: Clock) -> Rating {
    let mut hardest = Rating { tenths: 0, technique: None };
    loop {
        fill_singles_up_to(hardest.tenths, position);
        if position.is_full() {
            return hardest;
        }
        let Some((step, tenths)) = next_step(ceiling, position, clock) else { return hardest };
        if tenths > hardest.tenths {
            hardest = Rating { tenths, technique: Some(step.technique()) };
        }
        step.apply(position, &mut drop);
    }
}

/// Singles that cannot raise the rating need no `Step`, and their order does not matter.
pub(super) fn fill_singles_up_to(tenths: u8, position: &mut Position) {
    let geometry = position.puzzle().geometry().clone();
    let is_free = |unit: &Unit| hidden_single_rating(*unit) <= tenths;
    let mut placed = tenths > 0;
    while std::mem::take(&mut placed) {
        for unit in geometry.units().filter(is_free) {
            for digit in position.missing(unit) {
                if let Some(place) = position.places(digit, unit).single() {
                    position.place(Candidate::new(geometry.cell_at(unit, place), digit), &mut drop);
                    placed = true;
                }
            }
        }
        for cell in geometry.cells().take_while(|_| NAKED_SINGLE <= tenths) {
            if let Some(digit) = position.candidates(cell).single() {
                position.place(Candidate { cell, digit }, &mut drop);
                placed = true;
            }
        }
    }
}

fn next_step(ceiling: u8, position: &Position, clock: Clock) -> Option<Rated> {
    let found =
        LADDER.iter().take_while(|rung| rung.lowest() <= ceiling).find_map(|rung| match *rung {
            Rung::Fixed(technique, tenths) => {
                Some((technique.steps(position, clock).next()?, tenths))
            }
            Rung::Easiest(_, find) => find(position, clock),
        });
    // A search that was cut short may have missed an easier step.
    found.filter(|&(_, tenths)| tenths <= ceiling && !clock.has_run_out())
}

fn hidden_single(position: &Position) -> Option<Rated> {
    let step = singles::hidden_singles(position).next()?;
    let rating = hidden_single_rating(*step.region().first()?);
    Some((step, rating))
}

fn hidden_single_rating(unit: Unit) -> u8 {
    if unit.kind() == UnitKind::Box { 12 } else { 15 }
}
