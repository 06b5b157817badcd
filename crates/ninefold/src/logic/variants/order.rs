//! The teaching order for any rules, and the difficulty that each technique makes.

use super::chains;
use crate::Shape;
use crate::logic::Difficulty::{self, Easy, Expert, Extreme, Hard, Medium};
use crate::logic::Step;
use crate::logic::Technique::{self, *};
use crate::logic::technique::Class;
use crate::puzzle::position::Position;
use crate::puzzle::rule::LONGEST_SIDE;
use crate::support::clock::Clock;

const ORDER: [(Difficulty, &[Technique]); 5] = [
    (
        Easy,
        &[
            FullHouse,
            LastInSum,
            HiddenSingle,
            NakedSingle,
            CellRule,
            Thermo,
            PairRule,
            Quadruple,
            CageCombination,
            Renban,
            BetweenLine,
            SumCombination,
        ],
    ),
    (
        Medium,
        &[InniesOuties, Pointing, Claiming, CageDigit, NakedPair, HiddenPair, CommonPeer, Sandwich],
    ),
    (
        Hard,
        &[
            WideInniesOuties,
            LawOfLeftovers,
            NakedTriple,
            HiddenTriple,
            NakedQuad,
            HiddenQuad,
            XWing,
            TurbotFish,
            XyWing,
            XyzWing,
            Swordfish,
            WWing,
        ],
    ),
    (Expert, &[Jellyfish, XChain, XyChain, Aic]),
    (Extreme, &[Contradiction, TrialAndError]),
];

/// Easiest first, up to `ceiling`.
pub(in crate::logic) fn up_to(
    ceiling: Difficulty,
) -> impl Iterator<Item = (Technique, Difficulty)> {
    let bands = ORDER.into_iter().take_while(move |&(difficulty, _)| difficulty <= ceiling);
    bands.flat_map(|(difficulty, all)| all.iter().map(move |&technique| (technique, difficulty)))
}

/// The steps of a technique whose own finder is for the classic grid, in a position that is not.
pub(in crate::logic) fn classic_steps(
    technique: Technique,
    position: &Position,
    clock: Clock,
) -> Vec<Step> {
    if position.shape().side() > LONGEST_SIDE {
        return Vec::new();
    }
    chains::steps(position, technique).unwrap_or_else(|| {
        // What follows from some of the rules follows from all, unless it argues from one solution.
        let has_classic_units =
            position.shape() == Shape::CLASSIC && position.puzzle().rule_set().has_boxes();
        let holds = has_classic_units && technique.class() == Class::Classic;
        if holds {
            technique.steps(&position.under_ordinary_rules(), clock).collect()
        } else {
            Vec::new()
        }
    })
}
