//! Turbot fish, and its two special cases: the skyscraper and the two-string kite.

use std::fmt;

use crate::logic::classic::{Cells, Marks};
use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::techniques::distinct::distinct;
use crate::logic::techniques::peers::{TwoPlaces, one_holds, shared_unit};
use crate::logic::techniques::siamese::alone_then_twinned;
use crate::logic::{Picture, Role, Step, Technique};
use crate::puzzle::position::Position;
use crate::{Candidate, Cell, Digit, Shape, Unit, UnitKind};

/// Two units have two places each for a digit. Their near places see each other, so one of the far
/// places holds it.
#[derive(Clone, Copy, Debug)]
struct Turbot {
    technique: Technique,
    digit: Digit,
    sides: [TwoPlaces; 2],
    /// It has both near places.
    joint: Unit,
    targets: Cells,
}

/// The two units are parallel lines, and a line across them joins them.
pub(in crate::logic) fn skyscrapers(position: &Position) -> impl Iterator<Item = Step> {
    let found = turbots(position, Technique::Skyscraper).into_iter();
    distinct(found.filter(Turbot::is_skyscraper).filter_map(Turbot::step))
}

/// The two units are a row and a column, and a box joins them. Two kites that are joined at the
/// same two cells make a dual kite.
pub(in crate::logic) fn kites(position: &Position) -> impl Iterator<Item = Step> {
    let mut found = turbots(position, Technique::TwoStringKite);
    found.retain(Turbot::is_kite);
    alone_then_twinned(found, Turbot::step, |first, second| first.nears() == second.nears())
}

/// The units are of any kind.
pub(in crate::logic) fn turbot_fish(position: &Position) -> impl Iterator<Item = Step> {
    distinct(turbots(position, Technique::TurbotFish).into_iter().filter_map(Turbot::step))
}

/// All that eliminate something, to be presented as `technique`.
fn turbots(position: &Position, technique: Technique) -> Vec<Turbot> {
    let marks = Marks::of(position);
    let mut found = Vec::new();
    for digit in Shape::CLASSIC.digits() {
        let sides = TwoPlaces::all(&marks, digit);
        for (index, &first) in sides.iter().enumerate() {
            let joined =
                sides[index..].iter().filter(|it| Cells::peers(first.near).contains(it.near));
            found.extend(
                joined.filter_map(|&second| Turbot::new(&marks, technique, digit, [first, second])),
            );
        }
    }
    found
}

impl Turbot {
    fn new(
        marks: &Marks,
        technique: Technique,
        digit: Digit,
        sides: [TwoPlaces; 2],
    ) -> Option<Self> {
        let [first, second] = sides;
        let nears = Cells::from_iter([first.near, second.near]);
        let fars = Cells::from_iter([first.far, second.far]);
        let targets = fars.common_peers() & marks.cells(digit);
        if targets.is_empty() || (nears | fars).len() < 4 {
            return None;
        }
        Some(Self { technique, digit, sides, joint: shared_unit(nears)?, targets })
    }

    fn nears(&self) -> Cells {
        self.sides.iter().map(|side| side.near).collect()
    }

    fn is_skyscraper(&self) -> bool {
        let [first, second] = self.sides;
        let are_level = |a: Cell, b: Cell| a.row() == b.row() || a.column() == b.column();
        // With both ends level it is an X-Wing.
        first.unit.kind() == second.unit.kind()
            && first.unit.kind() != UnitKind::Box
            && are_level(first.near, second.near)
            && !are_level(first.far, second.far)
    }

    fn is_kite(&self) -> bool {
        self.sides.map(|side| side.unit.kind()) == [UnitKind::Row, UnitKind::Column]
            && self.joint.kind() == UnitKind::Box
            && self.sides.iter().all(|side| !Cells::of(self.joint).contains(side.far))
    }

    fn step(self) -> Option<Step> {
        Step::eliminate(self, self.targets.with(self.digit))
    }
}

impl Pattern for Turbot {
    fn technique(&self) -> Technique {
        self.technique
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { digit, sides: [first, second], joint, .. } = *self;
        write!(
            f,
            "{} {} {} and {} cannot both be {digit}, since they share {joint}. {}",
            first.describe(digit),
            second.describe(digit),
            first.near,
            second.near,
            one_holds(Cells::from_iter([first.far, second.far]), digit, step)
        )
    }

    fn rest_on(&self, premises: &mut Premises) {
        self.sides.iter().for_each(|side| premises.places(self.digit, side.unit));
    }

    fn draw(&self, picture: &mut Picture) {
        let [first, second] = self.sides;
        let chain = [first.far, first.near, second.near, second.far]
            .map(|cell| Candidate::new(cell, self.digit));
        picture.add_units([first.unit, second.unit], Role::Base);
        picture.add_units([self.joint], Role::Pivot);
        picture.add_candidates([chain[0], chain[3]], Role::Base);
        picture.add_candidates([chain[1], chain[2]], Role::Pivot);
        picture.add_link(chain[0], chain[1], true);
        picture.add_link(chain[1], chain[2], false);
        picture.add_link(chain[2], chain[3], true);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::techniques::sketch::{results, sentences, with_places};

    #[test]
    fn a_skyscraper_clears_what_sees_both_tops() {
        let position = with_places(&["row 1: r1c1 r1c5", "row 4: r4c1 r4c6"]);
        assert_eq!(
            sentences(skyscrapers(&position)),
            [
                "In row 1, the 5 fits only in r1c1 and r1c5. In row 4, the 5 fits only in r4c1 and r4c6. r1c1 and r4c1 cannot both be 5, since they share column 1. So r1c5 or r4c6 is 5, and no cell that shares a row, column or box with both can be: remove 5 from r2c6, r3c6, r5c5 and r6c5."
            ]
        );
    }

    #[test]
    fn a_dual_kite_comes_after_its_halves() {
        let position = with_places(&[
            "row 1: r1c2 r1c5",
            "column 1: r2c1 r5c1",
            "row 2: r2c1 r2c8",
            "column 2: r1c2 r8c2",
        ]);
        assert_eq!(
            results(kites(&position)),
            ["remove 5 from r5c5", "remove 5 from r8c8", "remove 5 from r5c5 and r8c8"]
        );
    }
}
