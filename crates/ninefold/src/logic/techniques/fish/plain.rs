//! X-Wing, swordfish and jellyfish, at any size of grid.

use std::fmt;

use super::{Lines, cell_on};
use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::techniques::distinct::distinct;
use crate::logic::techniques::locked_sets::locked_sets;
use crate::logic::{Picture, Role, Step, Technique, words};
use crate::puzzle::position::Position;
use crate::puzzle::set::Places;
use crate::{Candidate, Digit, Unit, UnitKind};

#[derive(Debug)]
struct Fish {
    digit: Digit,
    base: Lines,
    cover: Lines,
    body: Vec<Candidate>,
}

/// N lines that have a digit only on N lines across them take it from the rest of those.
pub(in crate::logic) fn plain<const N: usize>(position: &Position) -> impl Iterator<Item = Step> {
    // Columns come first, as in Sudoku Explainer, since a rating can depend on the path.
    let kinds = [UnitKind::Column, UnitKind::Row].into_iter();
    let fish = kinds.flat_map(|kind| based_on::<N>(position, kind));
    distinct(fish.filter_map(|fish| {
        let victims = Vec::from_iter(marks(position, fish.digit, fish.cover, fish.base.indices));
        Step::eliminate(fish, victims)
    }))
}

/// The fish that eliminate something.
fn based_on<const N: usize>(position: &Position, kind: UnitKind) -> Vec<Fish> {
    let all_lines = Places::lowest(position.shape().side());
    let mut found = Vec::new();
    for digit in position.shape().digits() {
        let places = |index| position.places(digit, Unit::new(kind, index));
        for (indices, crossings) in locked_sets::<N, _, _>(all_lines, places) {
            let base = Lines { kind, indices };
            let cover = base.across(crossings);
            if marks(position, digit, cover, base.indices).next().is_some() {
                let body = marks(position, digit, base, Places::EMPTY).collect();
                found.push(Fish { digit, base, cover, body });
            }
        }
    }
    found.sort_by_cached_key(|fish| fish.base.indices.bits());
    found
}

/// The candidates for `digit` on `lines`, but for those at the `spared` places.
fn marks(
    position: &Position,
    digit: Digit,
    lines: Lines,
    spared: Places,
) -> impl Iterator<Item = Candidate> {
    lines.units().flat_map(move |line| {
        let places = position.places(digit, line) - spared;
        places.iter().map(move |place| Candidate::new(cell_on(line, place), digit))
    })
}

impl Pattern for Fish {
    fn technique(&self) -> Technique {
        match self.base.indices.len() {
            2 => Technique::XWing,
            3 => Technique::Swordfish,
            _ => Technique::Jellyfish,
        }
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { digit, base, cover, .. } = self;
        let (line, cross) = (base.kind, cover.kind);
        write!(
            f,
            "In {}, the {digit} fits only in {}. Each of these {line}s needs its {digit} in a different {cross}, so between them they supply the {digit} of each of those {cross}s, and no other {line} can: {}.",
            base.name(),
            cover.name(),
            words::remove(step.eliminations())
        )
    }

    fn rest_on(&self, premises: &mut Premises) {
        for line in self.base.units() {
            premises.places_within(self.digit, line, |cell| self.cover.contain(cell));
        }
    }

    fn draw(&self, picture: &mut Picture) {
        picture.add_units(self.base.units(), Role::Base);
        picture.add_units(self.cover.units(), Role::Cover);
        picture.add_candidates(self.body.iter().copied(), Role::Base);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::techniques::sketch::{sentences, with_places};

    #[test]
    fn an_x_wing_clears_its_columns() {
        let position = with_places(&[
            "row 1: r1c1 r1c5",
            "row 4: r4c1 r4c5",
            "column 1: r1c1 r4c1 r7c1",
            "column 5: r1c5 r4c5 r9c5",
        ]);
        assert_eq!(
            sentences(plain::<2>(&position)),
            [
                "In rows 1 and 4, the 5 fits only in columns 1 and 5. Each of these rows needs its 5 in a different column, so between them they supply the 5 of each of those columns, and no other row can: remove 5 from r7c1 and r9c5."
            ]
        );
    }
}
