//! A basic move and the hidden single that it leaves, as one step.
//!
//! A person makes these without pencil marks, so the step writes its digit and strikes nothing.

use std::fmt;

use super::distinct::distinct;
use super::intersections::{Intersection, boxes, lines, locked_digits};
use super::subsets::{Subset, hidden_sets};
use crate::logic::step::Pattern;
use crate::logic::{Picture, Role, Step, Technique};
use crate::puzzle::position::Position;
use crate::puzzle::set::Places;
use crate::{Candidate, Digit, Unit};

#[derive(Debug)]
struct Direct {
    cause: Cause,
    /// The unit in which the single is left.
    unit: Unit,
    single: Candidate,
}

#[derive(Debug)]
enum Cause {
    Intersection(Intersection),
    HiddenSet(Subset),
}

/// Pointing leaves its digit one place in another box.
pub(in crate::logic) fn pointing(position: &Position) -> impl Iterator<Item = Step> {
    distinct(boxes(position).flat_map(|base| after_intersections(position, base)))
}

/// Claiming leaves its digit one place in a parallel line.
pub(in crate::logic) fn claiming(position: &Position) -> impl Iterator<Item = Step> {
    distinct(lines(position).flat_map(|base| after_intersections(position, base)))
}

/// A hidden set of N digits leaves another digit one place in the same unit.
pub(in crate::logic) fn hidden<const N: usize>(position: &Position) -> impl Iterator<Item = Step> {
    distinct(hidden_sets::<N>(position).flat_map(move |(unit, digits, places)| {
        (position.missing(unit) - digits).iter().filter_map(move |digit| {
            let single = single_left(position, digit, unit, places)?;
            let cause = Cause::HiddenSet(Subset::new(position, true, unit, places, digits));
            Some(Step::place(Direct { cause, unit, single }, single))
        })
    }))
}

fn after_intersections(position: &Position, base: Unit) -> impl Iterator<Item = Step> {
    locked_digits(position, base).flat_map(move |(digit, overlap)| {
        let cover = overlap.other;
        let crossings = position.geometry().overlaps(cover).iter();
        crossings
            .filter(move |crossing| crossing.other.kind() == base.kind() && crossing.other != base)
            .filter_map(move |crossing| {
                let single = single_left(position, digit, crossing.other, crossing.there)?;
                let cause = Cause::Intersection(Intersection::new(position, digit, base, cover));
                Some(Step::place(Direct { cause, unit: crossing.other, single }, single))
            })
    })
}

/// The one place for `digit` in `unit` once `lost` is ruled out, if it has several now.
fn single_left(position: &Position, digit: Digit, unit: Unit, lost: Places) -> Option<Candidate> {
    let places = position.places(digit, unit);
    let place = (places - lost).single().filter(|_| !(places & lost).is_empty())?;
    Some(Candidate::new(position.geometry().cell_at(unit, place), digit))
}

impl Cause {
    fn pattern(&self) -> &dyn Pattern {
        match self {
            Self::Intersection(intersection) => intersection,
            Self::HiddenSet(subset) => subset,
        }
    }
}

impl Pattern for Direct {
    fn technique(&self) -> Technique {
        match self.cause.pattern().technique() {
            Technique::Pointing => Technique::DirectPointing,
            Technique::Claiming => Technique::DirectClaiming,
            Technique::HiddenPair => Technique::DirectHiddenPair,
            _ => Technique::DirectHiddenTriple,
        }
    }

    fn explain(&self, _: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cause, unit, single: Candidate { cell, digit } } = self;
        let reason = match cause {
            Cause::Intersection(intersection) => intersection.reason(),
            Cause::HiddenSet(subset) => subset.reason(),
        };
        write!(f, "{reason}. Then in {unit}, only {cell} can hold {digit}.")
    }

    fn draw(&self, picture: &mut Picture) {
        self.cause.pattern().draw(picture);
        picture.add_units([self.unit], Role::Base);
        picture.add_candidates([self.single], Role::Pivot);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::samples::grid;

    fn position(rows: &[&str]) -> Position {
        Position::new(&grid(&format!("{:.<81}", rows.concat())))
    }

    #[test]
    fn pointing_writes_its_single_and_strikes_nothing() {
        let position = position(&[".........", "234.67...", "567234..."]);
        let step = pointing(&position).next().unwrap();
        assert_eq!(
            step.to_string(),
            "In box 1, the 1 must go in r1c1, r1c2 or r1c3, so the rest of row 1 cannot hold it. \
             Then in box 2, only r2c4 can hold 1."
        );
        assert_eq!((step.placements().len(), step.eliminations()), (1, &[][..]));
    }

    #[test]
    fn a_hidden_pair_gives_each_single_that_it_leaves() {
        let position = position(&[
            "....56789",
            ".........",
            ".........",
            "31.......",
            "24.......",
            ".........",
            "12.......",
        ]);
        let singles = hidden::<2>(&position).map(|step| step.placements()[0].to_string());
        assert_eq!(Vec::from_iter(singles), ["r1c2=3", "r1c1=4"]);
    }
}
