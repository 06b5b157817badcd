//! Empty rectangles: a box has a digit only on one row and one column, its arms.

use std::fmt;

use crate::logic::classic::{Cells, Marks};
use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::techniques::peers::TwoPlaces;
use crate::logic::techniques::siamese::alone_then_twinned;
use crate::logic::{Picture, Role, Step, Technique, words};
use crate::puzzle::position::Position;
use crate::{Candidate, Cell, Digit, Shape, Unit, UnitKind};

#[derive(Clone, Copy, Debug)]
struct Cross {
    digit: Digit,
    block: Unit,
    places: Cells,
    arms: [Unit; 2],
}

#[derive(Clone, Copy, Debug)]
struct EmptyRectangle {
    cross: Cross,
    /// Its near place is on the first arm.
    line: TwoPlaces,
    /// On the second arm, level with the line's far place.
    target: Cell,
}

/// A line outside the box has two places for the digit. One forces it onto an arm, so it cannot go
/// where that arm is level with the other. Two such lines for one box make a dual empty rectangle.
pub(in crate::logic) fn empty_rectangles(position: &Position) -> impl Iterator<Item = Step> {
    let marks = Marks::of(position);
    let mut found = Vec::new();
    for digit in Shape::CLASSIC.digits() {
        let lines = TwoPlaces::all(&marks, digit);
        for cross in crosses(&marks, digit) {
            found.extend(lines.iter().filter_map(|&line| EmptyRectangle::new(&marks, cross, line)));
        }
    }
    let step =
        |it: EmptyRectangle| Step::eliminate(it, [Candidate::new(it.target, it.cross.digit)]);
    alone_then_twinned(found, step, |first, second| {
        (first.cross.digit, first.cross.block) == (second.cross.digit, second.cross.block)
    })
}

/// Each cross twice, once with either arm first. Both arms are needed, or it would be pointing.
fn crosses(marks: &Marks, digit: Digit) -> Vec<Cross> {
    let mut crosses = Vec::new();
    for block in Shape::CLASSIC.units().filter(|unit| unit.kind() == UnitKind::Box) {
        let places = marks.cells(digit) & Cells::of(block);
        for centre in Cells::of(block).iter() {
            let row = Unit::new(UnitKind::Row, centre.row());
            let column = Unit::new(UnitKind::Column, centre.column());
            let (off_row, off_column) = (places - Cells::of(row), places - Cells::of(column));
            if !off_row.is_empty() && !off_column.is_empty() && (off_row & off_column).is_empty() {
                let cross = |arms| Cross { digit, block, places, arms };
                crosses.extend([cross([row, column]), cross([column, row])]);
            }
        }
    }
    crosses
}

impl EmptyRectangle {
    fn new(marks: &Marks, cross: Cross, line: TwoPlaces) -> Option<Self> {
        let [first_arm, second_arm] = cross.arms.map(|arm| Cells::of(arm) - Cells::of(cross.block));
        if line.unit.kind() != cross.arms[1].kind() || !first_arm.contains(line.near) {
            return None;
        }
        let target =
            (second_arm & Cells::peers(line.far) & marks.cells(cross.digit)).iter().next()?;
        Some(Self { cross, line, target })
    }
}

impl Pattern for EmptyRectangle {
    fn technique(&self) -> Technique {
        Technique::EmptyRectangle
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cross: Cross { digit, block, arms: [first_arm, second_arm], .. }, line, target } =
            *self;
        write!(
            f,
            "In {block}, the {digit} fits only in {first_arm} and {second_arm}. {} If it is in {}, it rules out {target} directly. If it is in {}, it rules out the rest of {first_arm}, so {block} has its {digit} in {second_arm}, which rules out {target} too: {}.",
            line.describe(digit),
            line.far,
            line.near,
            words::remove(step.eliminations())
        )
    }

    fn rest_on(&self, premises: &mut Premises) {
        let Cross { digit, block, arms, .. } = self.cross;
        premises.places_within(digit, block, |cell| {
            arms.iter().any(|&arm| Cells::of(arm).contains(cell))
        });
        premises.places(digit, self.line.unit);
    }

    fn draw(&self, picture: &mut Picture) {
        let Cross { digit, block, places, arms } = self.cross;
        let [near, far] = [self.line.near, self.line.far].map(|cell| Candidate::new(cell, digit));
        picture.add_units([block, self.line.unit], Role::Base);
        picture.add_units(arms, Role::Cover);
        picture.add_candidates(places.with(digit), Role::Pivot);
        picture.add_candidates([near, far], Role::Base);
        picture.add_link(far, near, true);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::techniques::sketch::{sentences, with_places};

    #[test]
    fn both_places_of_the_line_rule_out_the_target() {
        let position = with_places(&["box 1: r1c2 r1c3 r2c1 r3c1", "column 5: r1c5 r5c5"]);
        assert_eq!(
            sentences(empty_rectangles(&position)),
            [
                "In box 1, the 5 fits only in row 1 and column 1. In column 5, the 5 fits only in r1c5 and r5c5. If it is in r5c5, it rules out r5c1 directly. If it is in r1c5, it rules out the rest of row 1, so box 1 has its 5 in column 1, which rules out r5c1 too: remove 5 from r5c1."
            ]
        );
    }
}
