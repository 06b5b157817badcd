//! The difficulty that is asked for, as `rate` would give it.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use crate::generate::error::Cause;
use crate::generate::{Generator, plan, verdict};
use crate::logic::variants::grade::advance;
use crate::logic::{Difficulty, Rating, rating_order};
use crate::support::clock::Clock;
use crate::{Grid, Position};

pub(super) enum Band {
    Any,
    /// Of a classic puzzle's rating.
    Tenths(RangeInclusive<u8>),
    Graded(Difficulty),
}

impl Band {
    pub(super) fn new(request: &Generator, grid: &Grid) -> Result<Self, Cause> {
        if grid.is_classic() {
            return Ok(plan::tenths(request, &[80])?.map_or(Self::Any, Self::Tenths));
        } else if request.rating.is_some() {
            let side = grid.shape().side();
            return Err(if grid.is_variant() {
                Cause::OnlyDifficulty
            } else {
                Cause::Unrated(side)
            });
        }
        Ok(request.one_difficulty().map_or(Self::Any, Self::Graded))
    }

    /// What sets its series apart from another's.
    pub(super) fn words(&self) -> [u64; 2] {
        match self {
            Self::Any => [0; 2],
            Self::Tenths(band) => [band.start(), band.end()].map(|&it| it.into()),
            Self::Graded(difficulty) => [1, *difficulty as u64],
        }
    }

    pub(super) fn has_ceiling(&self) -> bool {
        match self {
            Self::Any => false,
            Self::Tenths(band) => (band.end() + 1..=u8::MAX).any(rating_order::has),
            Self::Graded(difficulty) => *difficulty < Difficulty::Extreme,
        }
    }

    /// Whether a puzzle with one solution is below it, in it or above it; and the tries that this took.
    pub(super) fn judge(&self, puzzle: &Grid, clock: Clock) -> (Ordering, u64) {
        match *self {
            Self::Any => (Ordering::Equal, 0),
            Self::Tenths(ref band) => {
                let (Rating { tenths, .. }, blanks) =
                    rating_order::solve_up_to(*band.end(), puzzle, clock);
                let place = match blanks {
                    0 => tenths.cmp(band.start()).min(Ordering::Equal),
                    _ => Ordering::Greater,
                };
                (place, 2 + 4 * verdict::tries_to_rate(tenths))
            }
            Self::Graded(wanted) => {
                let position = &mut Position::new(puzzle);
                let grade = advance(position, wanted.min(Difficulty::Expert), clock);
                let found =
                    if position.is_full() { grade.difficulty() } else { Difficulty::Extreme };
                (found.cmp(&wanted), u64::from(puzzle.shape().side()).pow(4) / 300 + 4)
            }
        }
    }

    pub(super) fn rating(&self, puzzle: &Grid, clock: Clock) -> Option<Rating> {
        let Self::Tenths(band) = self else { return None };
        Some(rating_order::solve_up_to(*band.end(), puzzle, clock).0)
    }

    pub(super) fn difficulty(&self) -> Option<Difficulty> {
        if let Self::Graded(difficulty) = *self { Some(difficulty) } else { None }
    }
}
