//! How near a puzzle comes to what was asked for.

use std::ops::RangeInclusive;

use super::draft::Draft;
use super::plan::Plan;
use crate::Grid;
use crate::logic::{Rating, Technique, practice, rating_order};
use crate::support::clock::Clock;

/// What is wrong with a puzzle, the least first. Within a kind, a smaller number is nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Miss {
    Nothing,
    /// It uses the technique, but needs a harder one with so many cells blank. It may have to do.
    HarderTechniqueToo(usize),
    /// It has a step in the band, but needs a higher one with so many cells blank.
    HigherRatingToo(usize),
    RatedAbove,
    RatedBelow(u8),
    /// The technique is there, but another that is so much easier is taken.
    TechniquePassedOver(usize),
    TechniqueAbsent,
    /// Techniques that are so much easier solve it.
    TechniqueNotReached(usize),
    Clues(usize),
}

#[derive(Clone, Copy)]
pub(super) struct Verdict {
    pub(super) miss: Miss,
    pub(super) rating: Option<Rating>,
    /// The technique, if it is used but is not the hardest.
    lesser: Option<Technique>,
    /// The tries that it counts for, roughly by the work that it took.
    pub(super) tries: u64,
}

impl Verdict {
    pub(super) fn on(draft: &Draft, plan: &Plan, clock: Clock) -> Self {
        let side = u64::from(plan.shape.side());
        let tries = if side == 9 { 1 } else { (side.pow(6) / 50_000).max(1) };
        let mut verdict = Self { miss: Miss::Nothing, rating: None, lesser: None, tries };
        if let Some(&most) = plan.clue_counts.last().filter(|&&most| draft.clues > most) {
            verdict.miss = Miss::Clues(draft.clues - most);
        } else if let Some(technique) = plan.technique {
            verdict.seek(technique, &draft.puzzle, clock);
        }
        if let Some(band) = plan.tenths.as_ref().filter(|_| verdict.will_do()) {
            verdict.rate(band, &draft.puzzle, clock);
        }
        verdict
    }

    pub(super) fn will_do(self) -> bool {
        matches!(self.miss, Miss::Nothing | Miss::HarderTechniqueToo(_))
    }

    /// The last and slowest check, on a puzzle that will do.
    pub(super) fn is_confirmed(self, puzzle: &Grid) -> bool {
        self.lesser.is_none_or(|technique| practice::is_kept(puzzle, technique))
    }

    pub(super) fn at_no_cost(self) -> Self {
        Self { tries: 1, ..self }
    }

    fn seek(&mut self, sought: Technique, puzzle: &Grid, clock: Clock) {
        let walk = practice::walk(puzzle, sought, clock);
        self.lesser = (walk.blanks > 0).then_some(sought);
        let short_by = |taken: Technique| sought.rank().saturating_sub(taken.rank());
        self.miss = match (walk.is_used, walk.preferred, walk.blanks) {
            (true, _, 0) => Miss::Nothing,
            (true, _, blanks) => Miss::HarderTechniqueToo(blanks),
            (false, Some(taken), _) => Miss::TechniquePassedOver(short_by(taken)),
            (false, None, 0) => Miss::TechniqueNotReached(short_by(walk.hardest)),
            (false, None, _) => Miss::TechniqueAbsent,
        };
        self.tries += match walk.hardest {
            hardest if hardest.is_forcing() => 500,
            hardest if hardest.rank() >= Technique::AlsXz.rank() => 50,
            hardest if hardest.rank() >= Technique::XChain.rank() => 5,
            _ => 0,
        };
    }

    fn rate(&mut self, band: &RangeInclusive<u8>, puzzle: &Grid, clock: Clock) {
        let (rating, blanks) = rating_order::solve_up_to(*band.end(), puzzle, clock);
        self.rating = Some(rating);
        self.miss = match (band.contains(&rating.tenths), blanks) {
            (true, 0) => Miss::Nothing,
            (true, blanks) => Miss::HigherRatingToo(blanks),
            // Chains grow by degrees, but one pattern is no step towards another.
            (false, 0) if *band.start() < rating_order::CHAINS => Miss::RatedBelow(0),
            (false, 0) => Miss::RatedBelow(band.start() - rating.tenths),
            (false, _) => Miss::RatedAbove,
        };
        self.tries += tries_to_rate(rating.tenths);
    }
}

pub(super) fn tries_to_rate(tenths: u8) -> u64 {
    match tenths {
        ..rating_order::CHAINS => 0,
        rating_order::CHAINS..75 => 5,
        75..85 => 20,
        85..93 => 100,
        93.. => 500,
    }
}
