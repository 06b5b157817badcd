//! The rating order: the techniques that Sudoku Explainer 1.2.1 knows, as it tries them.

mod basics;
mod locked_sets;
#[cfg(test)]
mod tests;

use self::basics::{BASICS, Board, Standstill};
use super::classic::Marks;
use super::techniques::rated::Rated;
use super::techniques::{
    aligned_exclusion, bug, chains, fish, forcing, subsets, unique_loops, wings,
};
use super::{Rating, Step};
use crate::support::clock::Clock;
use crate::{Grid, Position};

/// Finders are named here, not through the catalogue, so that a program that only rates has no
/// other technique linked in.
enum Rung {
    /// The first step of a technique, at this rating.
    Fixed(u8, fn(&Marks) -> Option<Step>),
    /// The same for a quad or a jellyfish, which is looked for only where there is one.
    Quad(u8, fn(&Position) -> Option<Step>),
    /// The easiest step of a family whose ratings vary, from this one up.
    Easiest(u8, fn(&Marks, Clock) -> Option<Rated>),
    /// The easiest cycle or simple forcing chain.
    Chains,
}

/// The lowest rating of a chain.
pub(crate) const CHAINS: u8 = 65;

/// The rungs above the [`basics`].
const LADDER: [Rung; 13] = [
    Rung::Fixed(42, |marks| wings::xy_wings(marks).next()),
    Rung::Fixed(44, |marks| wings::xyz_wings(marks).next()),
    Rung::Easiest(45, |marks, _| unique_loops::easiest(marks)),
    Rung::Quad(50, |position| subsets::naked::<4>(position).next()),
    Rung::Quad(52, |position| fish::plain::<4>(position).next()),
    Rung::Quad(54, |position| subsets::hidden::<4>(position).next()),
    Rung::Easiest(56, |marks, _| bug::easiest(marks)),
    Rung::Fixed(62, |marks| aligned_exclusion::pairs(marks).next()),
    Rung::Chains,
    Rung::Fixed(75, |marks| aligned_exclusion::triplets(marks).next()),
    Rung::Easiest(75, forcing::easiest_nishio),
    Rung::Easiest(80, forcing::easiest_multiple),
    Rung::Easiest(85, forcing::easiest_dynamic_or_nested),
];

impl Rung {
    fn lowest(&self) -> u8 {
        match *self {
            Self::Fixed(tenths, _) | Self::Quad(tenths, _) | Self::Easiest(tenths, _) => tenths,
            Self::Chains => CHAINS,
        }
    }
}

/// Whether the scale has this number. No known puzzle is rated above 11.9.
pub(crate) fn has(tenths: u8) -> bool {
    BASICS.iter().any(|&(basic, _)| basic == tenths)
        || LADDER.iter().any(|rung| rung.lowest() == tenths)
        || matches!(tenths, 45..=53 | 56..=61 | CHAINS..=119)
}

/// Rates a classic puzzle that has one solution. `None` if the clock runs out, or no technique applies.
pub(super) fn rate(puzzle: &Grid, clock: Clock) -> Option<Rating> {
    let (hardest, blanks) = solve_up_to(u8::MAX, puzzle, clock);
    (blanks == 0).then_some(hardest)
}

/// Follows the rating's path until it needs a step above `ceiling`. Gives the rating of the steps so
/// far, and the number of cells that they leave blank.
pub(crate) fn solve_up_to(ceiling: u8, puzzle: &Grid, clock: Clock) -> (Rating, usize) {
    let (mut board, mut hardest) = (Board::new(puzzle), None);
    let mut memory = chains::Memory::default();
    while let Some(standstill) = board.advance(ceiling)
        && let Some(step) = next_step(ceiling, &board, &standstill, &mut memory, clock)
    {
        if step.tenths > board.tenths {
            (board.tenths, hardest) = (step.tenths, step.technique);
        }
        board.apply(&step);
    }
    let basic = BASICS.iter().find(|&&(tenths, _)| tenths == board.tenths);
    let technique = basic.map(|&(_, technique)| technique).or(hardest);
    (Rating { tenths: board.tenths, technique }, board.blanks)
}

fn next_step(
    ceiling: u8,
    board: &Board,
    standstill: &Standstill,
    memory: &mut chains::Memory,
    clock: Clock,
) -> Option<Rated> {
    let Standstill { marks, has_quad } = standstill;
    let found =
        LADDER.iter().take_while(|rung| rung.lowest() <= ceiling).find_map(|rung| match *rung {
            Rung::Fixed(tenths, find) => Some(Rated::new(&find(marks)?, tenths)),
            Rung::Quad(tenths, find) if *has_quad => {
                Some(Rated::new(&find(&board.position())?, tenths))
            }
            Rung::Quad(..) => None,
            Rung::Chains => chains::easiest(marks, board.tenths, memory),
            Rung::Easiest(_, find) => find(marks, clock),
        });
    // A search that was cut short may have missed an easier step.
    found.filter(|step| step.tenths <= ceiling && !clock.has_run_out())
}
