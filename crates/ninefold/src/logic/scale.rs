//! The rating order: the techniques that Sudoku Explainer 1.2.1 knows, as it tries them.

use super::techniques::{bug, chains, forcing, unique_loops};
use super::{Rating, Step, Technique};
use crate::UnitKind;
use crate::clock::Clock;
use crate::position::Position;

/// A step, and its rating in tenths.
pub(super) type Rated = (Step, u8);

enum Rung {
    /// Any step of this technique, at this rating.
    Fixed(Technique, u8),
    /// The easiest step of a family whose ratings vary.
    Easiest(fn(&Position, Clock) -> Option<Rated>),
}

const LADDER: [Rung; 28] = [
    Rung::Fixed(Technique::FullHouse, 10),
    Rung::Easiest(|position, _| hidden_single(position)),
    Rung::Fixed(Technique::DirectPointing, 17),
    Rung::Fixed(Technique::DirectClaiming, 19),
    Rung::Fixed(Technique::DirectHiddenPair, 20),
    Rung::Fixed(Technique::NakedSingle, 23),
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
    Rung::Easiest(|position, _| unique_loops::easiest(position)),
    Rung::Fixed(Technique::NakedQuad, 50),
    Rung::Fixed(Technique::Jellyfish, 52),
    Rung::Fixed(Technique::HiddenQuad, 54),
    Rung::Easiest(|position, _| bug::easiest(position)),
    Rung::Fixed(Technique::AlignedPairExclusion, 62),
    Rung::Easiest(|position, _| chains::easiest(position)),
    Rung::Fixed(Technique::AlignedTripletExclusion, 75),
    Rung::Easiest(forcing::easiest_nishio),
    Rung::Easiest(forcing::easiest_multiple),
    Rung::Easiest(forcing::easiest_dynamic_or_nested),
];

/// Rates a position that has one solution. `None` if the clock runs out, or no technique applies.
pub(super) fn rate(mut position: Position, clock: Clock) -> Option<Rating> {
    let mut hardest = Rating { tenths: 0, technique: None };
    while !position.is_full() {
        let (step, tenths) = next_step(&position, clock)?;
        if tenths > hardest.tenths {
            hardest = Rating { tenths, technique: Some(step.technique()) };
        }
        step.apply(&mut position, &mut drop);
    }
    Some(hardest)
}

pub(super) fn next_step(position: &Position, clock: Clock) -> Option<Rated> {
    let found = LADDER.iter().find_map(|rung| match *rung {
        Rung::Fixed(technique, tenths) => Some((technique.steps(position, clock).next()?, tenths)),
        Rung::Easiest(find) => find(position, clock),
    });
    // A search that was cut short may have missed an easier step.
    found.filter(|_| !clock.has_run_out())
}

fn hidden_single(position: &Position) -> Option<Rated> {
    let step = super::techniques::singles::hidden_singles(position).next()?;
    let is_in_box = step.picture().units()[0].0.kind() == UnitKind::Box;
    Some((step, if is_in_box { 12 } else { 15 }))
}

/// What a chain's length adds to its rating, in tenths: one for each of 4, 6, 8, 12, 16, 24, …
/// that its number of nodes, less two, exceeds.
pub(super) fn length_bonus(complexity: usize) -> u8 {
    let thresholds = (0..40).map(|i| (4 + 2 * (i % 2)) << (i / 2));
    thresholds.take_while(|threshold| complexity > threshold + 2).count() as u8
}
