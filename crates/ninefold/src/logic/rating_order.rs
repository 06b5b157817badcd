//! The rating order: the techniques that Sudoku Explainer 1.2.1 knows, as it tries them.

use super::techniques::rated::Rated;
use super::techniques::{
    aligned_exclusion, bug, chains, direct, fish, forcing, intersections, singles, subsets,
    unique_loops, wings,
};
use super::{Rating, Step};
use crate::puzzle::position::Position;
use crate::support::clock::Clock;
use crate::{Candidate, Unit, UnitKind};

enum Rung {
    /// The first step of a technique, at this rating. Finders are named here, not through the
    /// catalogue, so that a program that only rates has no other technique linked in.
    Fixed(u8, fn(&Position) -> Option<Step>),
    /// The easiest step of a family whose ratings vary, from this one up.
    Easiest(u8, fn(&Position, Clock) -> Option<Rated>),
}

const NAKED_SINGLE: u8 = 23;

/// The lowest rating of a chain.
pub(crate) const CHAINS: u8 = 65;

const LADDER: [Rung; 28] = [
    Rung::Fixed(10, |position| singles::full_houses(position).next()),
    Rung::Easiest(12, |position, _| hidden_single(position)),
    Rung::Fixed(17, |position| direct::pointing(position).next()),
    Rung::Fixed(19, |position| direct::claiming(position).next()),
    Rung::Fixed(20, |position| direct::hidden::<2>(position).next()),
    Rung::Fixed(NAKED_SINGLE, |position| singles::naked_singles(position).next()),
    Rung::Fixed(25, |position| direct::hidden::<3>(position).next()),
    Rung::Fixed(26, |position| intersections::pointing(position).next()),
    Rung::Fixed(28, |position| intersections::claiming(position).next()),
    Rung::Fixed(30, |position| subsets::naked::<2>(position).next()),
    Rung::Fixed(32, |position| fish::plain::<2>(position).next()),
    Rung::Fixed(34, |position| subsets::hidden::<2>(position).next()),
    Rung::Fixed(36, |position| subsets::naked::<3>(position).next()),
    Rung::Fixed(38, |position| fish::plain::<3>(position).next()),
    Rung::Fixed(40, |position| subsets::hidden::<3>(position).next()),
    Rung::Fixed(42, |position| wings::xy_wings(position).next()),
    Rung::Fixed(44, |position| wings::xyz_wings(position).next()),
    Rung::Easiest(45, |position, _| unique_loops::easiest(position)),
    Rung::Fixed(50, |position| subsets::naked::<4>(position).next()),
    Rung::Fixed(52, |position| fish::plain::<4>(position).next()),
    Rung::Fixed(54, |position| subsets::hidden::<4>(position).next()),
    Rung::Easiest(56, |position, _| bug::easiest(position)),
    Rung::Fixed(62, |position| aligned_exclusion::pairs(position).next()),
    Rung::Easiest(CHAINS, |position, _| chains::easiest(position)),
    Rung::Fixed(75, |position| aligned_exclusion::triplets(position).next()),
    Rung::Easiest(75, forcing::easiest_nishio),
    Rung::Easiest(80, forcing::easiest_multiple),
    Rung::Easiest(85, forcing::easiest_dynamic_or_nested),
];

impl Rung {
    fn lowest(&self) -> u8 {
        match *self {
            Self::Fixed(tenths, _) | Self::Easiest(tenths, _) => tenths,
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

pub(super) fn fill_singles(position: &mut Position) {
    fill_singles_up_to(NAKED_SINGLE, position);
}

/// Singles that cannot raise the rating need no `Step`, and their order does not matter.
fn fill_singles_up_to(tenths: u8, position: &mut Position) {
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
            Rung::Fixed(tenths, find) => Some((find(position)?, tenths)),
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
