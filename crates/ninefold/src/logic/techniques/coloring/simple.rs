//! Simple colouring: one set of linked places.

use std::fmt;

use super::{Coloring, colorings, seen_from};
use crate::logic::classic::{Cells, Marks};
use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::techniques::distinct::distinct;
use crate::logic::techniques::peers::shared_unit;
use crate::logic::{Picture, Role, Step, Technique, words};
use crate::puzzle::position::Position;
use crate::{Shape, Unit};

#[derive(Debug)]
struct Deduction {
    coloring: Coloring,
    /// In a wrap, a unit that has one colour twice, and those cells. A trap has none.
    clash: Option<(Unit, Cells)>,
}

pub(in crate::logic) fn simple(position: &Position) -> impl Iterator<Item = Step> {
    let marks = Marks::of(position);
    let mut colorings =
        Vec::from_iter(Shape::CLASSIC.digits().flat_map(|digit| colorings(&marks, digit)));
    // One link alone is pointing or claiming.
    colorings.retain(|coloring| coloring.links.len() > 1);
    colorings.sort_by_cached_key(|coloring| coloring.links.len());
    let steps = move |coloring: Coloring| coloring.wrap().into_iter().chain(coloring.trap(&marks));
    distinct(colorings.into_iter().flat_map(steps))
}

impl Coloring {
    /// A colour that is in one unit twice is false.
    fn wrap(&self) -> Option<Step> {
        self.colors.into_iter().find_map(|color| {
            let first = (color & seen_from(color)).iter().next()?;
            let second = (color & Cells::peers(first)).iter().next()?;
            let pair = Cells::from_iter([first, second]);
            self.step(Some((shared_unit(pair)?, pair)), color)
        })
    }

    /// A place that sees both colours is false.
    fn trap(&self, marks: &Marks) -> Option<Step> {
        let seeing_both = seen_from(self.colors[0]) & seen_from(self.colors[1]);
        self.step(None, (seeing_both & marks.cells(self.digit)) - self.cells())
    }

    fn step(&self, clash: Option<(Unit, Cells)>, targets: Cells) -> Option<Step> {
        Step::eliminate(Deduction { coloring: self.clone(), clash }, targets.with(self.digit))
    }
}

impl Pattern for Deduction {
    fn technique(&self) -> Technique {
        Technique::SimpleColoring
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (digit, pairs, groups) =
            (self.coloring.digit, self.coloring.pairs(), self.coloring.groups());
        let remove = words::remove(step.eliminations());
        write!(
            f,
            "The digit {digit} fits only in {pairs}. Exactly one cell of each pair is {digit}, and the pairs link up, so {digit} fills one of two groups and stays out of the other: {groups}. "
        )?;
        match self.clash {
            Some((unit, pair)) => write!(
                f,
                "But {} share {unit} and cannot both be {digit}, so it stays out of their group: {remove}.",
                words::and(pair.iter())
            ),
            None => write!(
                f,
                "So no cell that shares a row, column or box with a cell of each group can be {digit}: {remove}."
            ),
        }
    }

    fn rest_on(&self, premises: &mut Premises) {
        self.coloring.rest_on(premises);
    }

    fn draw(&self, picture: &mut Picture) {
        picture.add_units(self.clash.map(|(unit, _)| unit), Role::Cover);
        self.coloring.draw([Role::On, Role::Off], picture);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::techniques::sketch::{results, sentences, with_places};

    #[test]
    fn a_trap_clears_what_sees_both_colours() {
        let position =
            with_places(&["row 1: r1c1 r1c5", "column 5: r1c5 r5c5", "row 5: r5c5 r5c2"]);
        assert_eq!(results(simple(&position)), ["remove 5 from r2c2, r3c2, r4c1 and r6c1"]);
    }

    #[test]
    fn a_wrap_clears_a_whole_colour() {
        let position = with_places(&[
            "row 1: r1c1 r1c5",
            "column 5: r1c5 r5c5",
            "row 5: r5c5 r5c2",
            "column 2: r5c2 r2c2",
        ]);
        assert!(sentences(simple(&position))[0].ends_with("But r1c1 and r2c2 share box 1 and cannot both be 5, so it stays out of their group: remove 5 from r1c1, r2c2 and r5c5."));
    }
}
