//! Finned, sashimi and siamese fish: a fish but for some extra places in one box, its fins.

use std::fmt;

use super::Lines;
use crate::logic::classic::{Cells, Marks};
use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::techniques::peers::shared_unit;
use crate::logic::techniques::siamese::alone_then_twinned;
use crate::logic::{Picture, Role, Step, Technique, words};
use crate::puzzle::position::Position;
use crate::puzzle::set::Places;
use crate::{Digit, Shape, Unit, UnitKind};

#[derive(Clone, Copy, Debug)]
struct FinnedFish {
    digit: Digit,
    base: Lines,
    cover: Lines,
    /// The places of the base that are on the cover.
    body: Cells,
    /// Its other places.
    fins: Cells,
    fin_box: Unit,
    targets: Cells,
}

/// Either a fin has the digit or the fish is whole, so what both would eliminate goes.
pub(in crate::logic) fn finned<const N: usize>(position: &Position) -> impl Iterator<Item = Step> {
    let marks = Marks::of(position);
    let mut found = Vec::new();
    for digit in Shape::CLASSIC.digits() {
        for kind in [UnitKind::Row, UnitKind::Column] {
            for (base, crossings) in bases::<N>(position, digit, kind) {
                let covers = covers::<N>(crossings).map(|indices| base.across(indices));
                found
                    .extend(covers.filter_map(|cover| FinnedFish::new(&marks, digit, base, cover)));
            }
        }
    }
    found.sort_by_cached_key(|fish| fish.fins.len());
    let step = |fish: FinnedFish| Step::eliminate(fish, fish.targets.with(fish.digit));
    alone_then_twinned(found, step, FinnedFish::is_siamese_with)
}

/// Each choice of `N` lines, with the lines across them on which they have `digit`.
fn bases<const N: usize>(
    position: &Position,
    digit: Digit,
    kind: UnitKind,
) -> impl Iterator<Item = (Lines, Places)> {
    // Of the three lines through the fins' box, one is left for the cover.
    let is_narrow = |crossings: Places| crossings.len() <= N + 2;
    let mut choices = vec![(Places::EMPTY, Places::EMPTY)];
    for index in 0..9 {
        let places = position.places(digit, Unit::new(kind, index));
        if places.len() > 1 {
            for earlier in 0..choices.len() {
                let (indices, crossings) = choices[earlier];
                if indices.len() < N && is_narrow(crossings | places) {
                    choices.push((indices | Places::only(index), crossings | places));
                }
            }
        }
    }
    let whole = choices.into_iter().filter(|(indices, _)| indices.len() == N);
    whole.map(move |(indices, crossings)| (Lines { kind, indices }, crossings))
}

/// Each choice of `N` of `crossings` that leaves out one or two, which run through the same boxes.
fn covers<const N: usize>(crossings: Places) -> impl Iterator<Item = Places> {
    let choices = [0, 3, 6].into_iter().flat_map(|first| (1..0b111).map(move |bits| bits << first));
    choices
        .map(Places::from_bits)
        .filter(move |&left_out| (left_out - crossings).is_empty())
        .map(move |left_out| crossings - left_out)
        .filter(|cover| cover.len() == N)
}

fn cells_of(lines: Lines) -> Cells {
    lines.units().fold(Cells::EMPTY, |cells, line| cells | Cells::of(line))
}

impl FinnedFish {
    fn new(marks: &Marks, digit: Digit, base: Lines, cover: Lines) -> Option<Self> {
        let [in_base, in_cover] = [base, cover].map(|lines| cells_of(lines) & marks.cells(digit));
        let (body, fins) = (in_base & in_cover, in_base - in_cover);
        let targets = (in_cover - in_base) & fins.common_peers();
        // A line that has only fins is a case of claiming.
        if targets.is_empty() || base.units().any(|line| (Cells::of(line) & body).is_empty()) {
            return None;
        }
        Some(Self {
            digit,
            base,
            cover,
            body,
            fins,
            fin_box: shared_unit(fins | targets)?,
            targets,
        })
    }

    /// The same lines make two fish, whose covers differ in one line.
    fn is_siamese_with(&self, other: &Self) -> bool {
        (self.digit, self.base) == (other.digit, other.base)
            && (self.cover.indices - other.cover.indices).len() == 1
    }
}

impl Pattern for FinnedFish {
    fn technique(&self) -> Technique {
        match self.base.indices.len() {
            2 => Technique::FinnedXWing,
            3 => Technique::FinnedSwordfish,
            _ => Technique::FinnedJellyfish,
        }
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { digit, base, cover, fins, fin_box, .. } = *self;
        let (line, cross) = (base.kind, cover.kind);
        write!(
            f,
            "In {}, the {digit} fits only in {}, apart from {}. If {} is {digit}, the rest of {fin_box} cannot be. If not, each of these {line}s needs its {digit} in a different one of those {cross}s, and no other {line} can have {digit} there. Some places are ruled out either way: {}.",
            base.name(),
            cover.name(),
            words::and(fins.iter()),
            words::or(fins.iter()),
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
        picture.add_candidates(self.body.with(self.digit), Role::Base);
        picture.add_candidates(self.fins.with(self.digit), Role::Fin);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::techniques::sketch::{sentences, with_places};

    #[test]
    fn a_fin_limits_the_fish_to_its_box() {
        let position = with_places(&["row 1: r1c1 r1c5 r1c6", "row 4: r4c1 r4c5"]);
        assert_eq!(
            sentences(finned::<2>(&position)),
            [
                "In rows 1 and 4, the 5 fits only in columns 1 and 5, apart from r1c6. If r1c6 is 5, the rest of box 2 cannot be. If not, each of these rows needs its 5 in a different one of those columns, and no other row can have 5 there. Some places are ruled out either way: remove 5 from r2c5 and r3c5."
            ]
        );
    }
}
