//! Colouring: a digit's linked places are split in two colours, of which one is true.

mod multi;
mod simple;

pub(in crate::logic) use multi::multi;
pub(in crate::logic) use simple::simple;

use super::peers::TwoPlaces;
use crate::logic::classic::{Cells, Marks};
use crate::logic::premises::Premises;
use crate::logic::{Picture, Role, words};
use crate::{Candidate, Cell, Digit};

/// Places that hang together by units with two places, whose ends have different colours.
#[derive(Clone, Debug)]
struct Coloring {
    digit: Digit,
    colors: [Cells; 2],
    /// Each leads from a cell that has its colour to one that gets the other.
    links: Vec<TwoPlaces>,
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

    /// "r1c1 and r1c5 in row 1; only in r1c5 and r7c5 in column 5".
    fn pairs(&self) -> String {
        let pair = |link: &TwoPlaces| format!("{} and {} in {}", link.near, link.far, link.unit);
        Vec::from_iter(self.links.iter().map(pair)).join("; only in ")
    }

    /// "either r1c1 and r7c5, or else r1c5".
    fn groups(&self) -> String {
        let [first, second] = self.colors.map(|color| words::and(color.iter()));
        format!("either {first}, or else {second}")
    }

    fn rest_on(&self, premises: &mut Premises) {
        self.links.iter().for_each(|link| premises.places(self.digit, link.unit));
    }

    fn draw(&self, roles: [Role; 2], picture: &mut Picture) {
        for (color, role) in self.colors.into_iter().zip(roles) {
            picture.add_candidates(color.with(self.digit), role);
        }
        for link in &self.links {
            let [near, far] = [link.near, link.far].map(|cell| Candidate::new(cell, self.digit));
            picture.add_link(near, far, true);
        }
    }
}
