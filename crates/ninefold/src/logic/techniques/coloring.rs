//! Simple colouring: a digit's places are split in two colours, of which one is true.

use std::fmt;

use super::distinct::distinct;
use super::peers::{TwoPlaces, shared_unit};
use crate::logic::classic::{Cells, Marks};
use crate::logic::step::Pattern;
use crate::logic::{Picture, Role, Step, Technique, words};
use crate::puzzle::position::Position;
use crate::{Candidate, Cell, Digit, Shape, Unit};

/// Places that hang together by units with two places, whose ends have different colours.
#[derive(Clone, Debug)]
struct Coloring {
    digit: Digit,
    colors: [Cells; 2],
    /// Each leads from a cell that has its colour to one that gets the other.
    links: Vec<TwoPlaces>,
}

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

fn colorings(marks: &Marks, digit: Digit) -> Vec<Coloring> {
    let links = TwoPlaces::all(marks, digit);
    let mut uncolored = Cells::from_iter(links.iter().map(|link| link.near));
    let mut colorings = Vec::new();
    while let Some(start) = uncolored.iter().next() {
        let coloring = Coloring::spread(digit, start, &links);
        uncolored = uncolored - coloring.cells();
        colorings.push(coloring);
    }
    colorings
}

/// The cells that see at least one of `cells`.
fn seen_from(cells: Cells) -> Cells {
    cells.iter().fold(Cells::EMPTY, |seen, cell| seen | Cells::peers(cell))
}

impl Coloring {
    fn spread(digit: Digit, start: Cell, links: &[TwoPlaces]) -> Self {
        let mut coloring =
            Self { digit, colors: [Cells::only(start), Cells::EMPTY], links: Vec::new() };
        while let Some(&link) = links.iter().find(|link| coloring.leads_out(link)) {
            let other = usize::from(coloring.colors[0].contains(link.near));
            coloring.colors[other] = coloring.colors[other] | Cells::only(link.far);
            coloring.links.push(link);
        }
        coloring
    }

    fn cells(&self) -> Cells {
        self.colors[0] | self.colors[1]
    }

    fn leads_out(&self, link: &TwoPlaces) -> bool {
        self.cells().contains(link.near) && !self.cells().contains(link.far)
    }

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
        let Coloring { digit, colors, links } = &self.coloring;
        let pairs =
            links.iter().map(|link| format!("{} and {} in {}", link.near, link.far, link.unit));
        let [first, second] = colors.map(|color| words::and(color.iter()));
        let remove = words::remove(step.eliminations());
        write!(
            f,
            "The digit {digit} fits only in {}. Exactly one cell of each pair is {digit}, and the pairs link up, so {digit} fills one of two groups and stays out of the other: either {first}, or else {second}. ",
            Vec::from_iter(pairs).join("; only in ")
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

    fn draw(&self, picture: &mut Picture) {
        let Coloring { digit, colors, ref links } = self.coloring;
        picture.add_units(self.clash.map(|(unit, _)| unit), Role::Cover);
        picture.add_candidates(colors[0].with(digit), Role::On);
        picture.add_candidates(colors[1].with(digit), Role::Off);
        for link in links {
            picture.add_link(
                Candidate::new(link.near, digit),
                Candidate::new(link.far, digit),
                true,
            );
        }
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
