//! XY-, XYZ- and W-Wings: two cells of two candidates each, which cannot both avoid one digit.

use std::fmt;

use super::distinct::distinct;
use super::peers::{TwoPlaces, one_holds};
use crate::logic::classic::{Cells, Marks};
use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::{Picture, Role, Step, Technique, words};
use crate::puzzle::position::Position;
use crate::puzzle::set::Digits;
use crate::{Candidate, Cell, Digit, Shape};

/// An XY-Wing, or an XYZ-Wing if the pivot has `digit` too.
#[derive(Debug)]
struct Wing {
    /// What is eliminated.
    digit: Digit,
    pivot: Cell,
    pivot_digits: Digits,
    /// Each sees the pivot, and has only this candidate and `digit`.
    pincers: [Candidate; 2],
}

#[derive(Debug)]
struct WWing {
    /// What is eliminated.
    digit: Digit,
    /// The other candidate of both `ends`.
    bridge_digit: Digit,
    /// Its near place sees the first end, and its far place the second.
    bridge: TwoPlaces,
    ends: [Cell; 2],
}

/// A pivot with x and y sees a cell with x and z and one with y and z, so one of those is z.
pub(in crate::logic) fn xy_wings(marks: &Marks) -> impl Iterator<Item = Step> + use<> {
    wings(marks, 2)
}

/// The pivot has z as well, so one of all three cells is z.
pub(in crate::logic) fn xyz_wings(marks: &Marks) -> impl Iterator<Item = Step> + use<> {
    wings(marks, 3)
}

fn wings(marks: &Marks, pivot_size: usize) -> impl Iterator<Item = Step> + use<> {
    let (pairs, mut found) = (marks.cells_with_count(2), Vec::new());
    for pivot in marks.cells_with_count(pivot_size).iter() {
        // A pincer has all of the pivot's digits but one.
        let mut digits = marks.digits(pivot).iter().map(|digit| marks.cells(digit));
        let [x, y, z] = [(); 3].map(|()| digits.next().unwrap_or(Cells::ALL));
        let fitting = ((x & y) | (z & (x | y))) - (x & y & z);
        let mut pincers = pairs & fitting & Cells::peers(pivot);
        // The two lack different ones.
        if [x, y, z].iter().filter(|&&cells| !(pincers - cells).is_empty()).count() < 2 {
            continue;
        }
        while let Some(first) = pincers.iter().next() {
            pincers = pincers - Cells::only(first);
            for wing in pincers.iter().filter_map(|last| Wing::new(marks, pivot, [first, last])) {
                let targets = wing.holders().common_peers() & marks.cells(wing.digit);
                if !targets.is_empty() {
                    found.push((targets.with(wing.digit), wing));
                }
            }
        }
    }
    distinct(found.into_iter().filter_map(|(targets, wing)| Step::eliminate(wing, targets)))
}

/// Two cells with x and z cannot both be x if that leaves some unit no place for it.
pub(in crate::logic) fn w_wings(position: &Position) -> impl Iterator<Item = Step> {
    let marks = Marks::of(position);
    let pairs = marks.cells_with_count(2);
    let mut steps = Vec::new();
    for bridge_digit in Shape::CLASSIC.digits() {
        let bridges = TwoPlaces::all(&marks, bridge_digit);
        for bridge in bridges.into_iter().filter(|bridge| bridge.near < bridge.far) {
            let ends = (pairs & marks.cells(bridge_digit)) - Cells::of(bridge.unit);
            for first in (ends & Cells::peers(bridge.near)).iter() {
                // Ends that see each other are a naked pair.
                let lasts = (ends & Cells::peers(bridge.far)) - Cells::peers(first);
                steps.extend((lasts - Cells::only(first)).iter().filter_map(|last| {
                    let shared = marks.digits(first) & marks.digits(last);
                    let digit = (shared - Digits::only(bridge_digit)).single()?;
                    let targets = Cells::peers(first) & Cells::peers(last) & marks.cells(digit);
                    let wing = WWing { digit, bridge_digit, bridge, ends: [first, last] };
                    Step::eliminate(wing, targets.with(digit))
                }));
            }
        }
    }
    distinct(steps.into_iter())
}

impl Wing {
    /// `pincers` see the pivot and have two candidates each.
    #[inline]
    fn new(marks: &Marks, pivot: Cell, pincers: [Cell; 2]) -> Option<Self> {
        let (pivot_digits, [first, last]) = (marks.digits(pivot), pincers.map(|c| marks.digits(c)));
        let shared = first & last;
        if first | last != pivot_digits | shared {
            return None;
        }
        let pincers = [
            Candidate::new(pincers[0], (first - shared).single()?),
            Candidate::new(pincers[1], (last - shared).single()?),
        ];
        Some(Self { digit: shared.single()?, pivot, pivot_digits, pincers })
    }

    fn is_xyz(&self) -> bool {
        self.pivot_digits.contains(self.digit)
    }

    /// The cells of which one must be `digit`.
    fn holders(&self) -> Cells {
        let pincers = self.pincers.iter().map(|pincer| pincer.cell);
        pincers.chain(self.is_xyz().then_some(self.pivot)).collect()
    }
}

impl Pattern for Wing {
    fn technique(&self) -> Technique {
        if self.is_xyz() { Technique::XyzWing } else { Technique::XyWing }
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { digit, pivot, pivot_digits, pincers } = *self;
        write!(f, "{pivot} must be {}. ", words::or(pivot_digits))?;
        for Candidate { cell, digit: other } in pincers {
            let options = words::or(Digits::from_iter([other, digit]));
            write!(f, "If it is {other}, then {cell}, which is {options}, must be {digit}. ")?;
        }
        f.write_str(&one_holds(self.holders(), digit, step))
    }

    fn rest_on(&self, premises: &mut Premises) {
        premises.cells([self.pivot, self.pincers[0].cell, self.pincers[1].cell]);
    }

    fn draw(&self, picture: &mut Picture) {
        let in_pivot = |digit| Candidate::new(self.pivot, digit);
        picture.add_candidates(self.pivot_digits.iter().map(in_pivot), Role::Pivot);
        for pincer in self.pincers {
            let tip = Candidate::new(pincer.cell, self.digit);
            picture.add_candidates([pincer, tip], Role::Base);
            picture.add_link(in_pivot(pincer.digit), pincer, false);
        }
    }
}

impl Pattern for WWing {
    fn technique(&self) -> Technique {
        Technique::WWing
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { digit, bridge_digit, bridge, ends: [first, last] } = *self;
        let TwoPlaces { near, far, .. } = bridge;
        write!(
            f,
            "{first} and {last} must each be {}. {} If it is in {near}, then {first} must be {digit}. If it is in {far}, then {last} must be {digit}. {}",
            words::or(Digits::from_iter([digit, bridge_digit])),
            bridge.describe(bridge_digit),
            one_holds(Cells::from_iter(self.ends), digit, step)
        )
    }

    fn rest_on(&self, premises: &mut Premises) {
        premises.cells(self.ends);
        premises.places(self.bridge_digit, self.bridge.unit);
    }

    fn draw(&self, picture: &mut Picture) {
        let Self { digit, bridge_digit, bridge, ends } = *self;
        let [first, near, far, last] = [ends[0], bridge.near, bridge.far, ends[1]]
            .map(|cell| Candidate::new(cell, bridge_digit));
        picture.add_units([bridge.unit], Role::Pivot);
        picture.add_candidates([first, last], Role::Base);
        picture.add_candidates(Cells::from_iter(ends).with(digit), Role::Base);
        picture.add_candidates([near, far], Role::Pivot);
        picture.add_link(first, near, false);
        picture.add_link(near, far, true);
        picture.add_link(far, last, false);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::techniques::sketch::{keep_places, results, sentences, with_marks};

    #[test]
    fn an_xy_wing_follows_both_digits_of_its_pivot() {
        let position = with_marks("r1c1=12 r1c5=13 r5c1=23");
        assert_eq!(
            sentences(xy_wings(&Marks::of(&position))),
            [
                "r1c1 must be 1 or 2. If it is 1, then r1c5, which is 1 or 3, must be 3. If it is 2, then r5c1, which is 2 or 3, must be 3. So r1c5 or r5c1 is 3, and no cell that shares a row, column or box with both can be: remove 3 from r5c5."
            ]
        );
    }

    #[test]
    fn an_xyz_wing_needs_its_pivot_seen_too() {
        let position = with_marks("r1c1=123 r1c5=13 r2c2=23");
        assert_eq!(results(xyz_wings(&Marks::of(&position))), ["remove 3 from r1c2 and r1c3"]);
    }

    #[test]
    fn a_w_wing_follows_both_places_of_its_bridge() {
        let position = keep_places(with_marks("r1c1=15 r5c5=15"), &["row 9: r9c1 r9c5"]);
        assert_eq!(results(w_wings(&position)), ["remove 1 from r1c5 and r5c1"]);
    }
}
