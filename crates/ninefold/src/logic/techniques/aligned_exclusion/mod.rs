//! Aligned exclusion: list the ways to fill two or three cells, and drop those that would leave no
//! candidate in a cell that sees them all. A candidate that is in no remaining way is false.
//!
//! The cells that could be left empty are the witnesses. The search takes all the cells of a group
//! but one, its helpers, and finds at once every candidate that clashes with each way to fill them.

mod pattern;
mod risk;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use super::distinct::distinct;
use crate::logic::Step;
use crate::logic::classic::{Cells, Marks};
use crate::puzzle::position::Position;
use crate::puzzle::set::Digits;
use crate::{Candidate, Cell, Digit, Shape};
use pattern::Exclusion;
use risk::Risks;

/// In Sudoku Explainer's order, as are the triplets.
pub(in crate::logic) fn pairs(position: &Position) -> impl Iterator<Item = Step> {
    let mut search = ExclusionSearch::new(position, 2);
    for helper in search.open.iter() {
        let witnesses = search.narrow & Cells::peers(helper);
        // To the witnesses, one helper is as two that hold the same digit.
        for digit in search.digits_at_risk(helper, Digits::only, witnesses) {
            let fillings = search.marks.digits(helper).iter();
            let fillings = fillings.map(|digit| [Candidate::new(helper, digit)]);
            search.find_victims(digit, Cells::only(helper), witnesses, fillings);
        }
    }
    search.steps()
}

pub(in crate::logic) fn triplets(position: &Position) -> impl Iterator<Item = Step> {
    let mut search = ExclusionSearch::new(position, 3);
    let mut earlier = Cells::EMPTY;
    for second in search.open.iter() {
        let witnesses = search.narrow & Cells::peers(second);
        for first in (seeing_two_of(witnesses) & earlier).iter() {
            let helpers = [first, second].map(|cell| (cell, search.marks.digits(cell)));
            let witnesses = witnesses & Cells::peers(first);
            let others = |digit| digits_left(helpers[1], Candidate::new(first, digit));
            for digit in search.digits_at_risk(first, others, witnesses) {
                let cells = Cells::from_iter([first, second]);
                search.find_victims(digit, cells, witnesses, fillings(helpers));
            }
        }
        earlier = earlier | Cells::only(second);
    }
    search.steps()
}

/// The candidates that a cell would keep if `assumed` were true.
fn digits_left((cell, digits): (Cell, Digits), assumed: Candidate) -> Digits {
    let is_seen = Cells::peers(assumed.cell).contains(cell);
    if is_seen { digits - Digits::only(assumed.digit) } else { digits }
}

/// The ways to fill two cells from their candidates.
fn fillings(
    [(first, digits), second]: [(Cell, Digits); 2],
) -> impl Iterator<Item = [Candidate; 2]> {
    digits.iter().map(move |digit| Candidate::new(first, digit)).flat_map(move |one| {
        digits_left(second, one).iter().map(move |digit| [one, Candidate::new(second.0, digit)])
    })
}

fn seeing_two_of(cells: Cells) -> Cells {
    let peers = cells.iter().map(Cells::peers);
    let count = |(once, twice), peers| (once | peers, twice | (once & peers));
    peers.fold((Cells::EMPTY, Cells::EMPTY), count).1
}

struct ExclusionSearch {
    marks: Marks,
    /// The cells with two candidates or more, which can be in a group.
    open: Cells,
    /// Those of them with so few that a group could take them all.
    narrow: Cells,
    /// Each false candidate, with its group.
    found: Vec<(Cells, Candidate)>,
}

/// Where a group comes in Sudoku Explainer's order: by the later of two cells, then by the earlier,
/// then by the way that a third is reached from them.
type Rank = (Cell, Cell, Option<(usize, Cell)>);

impl ExclusionSearch {
    fn new(position: &Position, size: usize) -> Self {
        let marks = Marks::of(position);
        // The cells with more than none, one, two and three candidates.
        let mut above = [Cells::EMPTY; 4];
        for cells in Shape::CLASSIC.digits().map(|digit| marks.cells(digit)) {
            let [none, one, two, three] = above;
            above =
                [none | cells, one | (none & cells), two | (one & cells), three | (two & cells)];
        }
        Self { marks, open: above[1], narrow: above[1] - above[size], found: Vec::new() }
    }

    /// The digits that could clash somewhere with every filling. For each digit of `helper`,
    /// `others` gives those that the other helper could hold.
    fn digits_at_risk(
        &self,
        helper: Cell,
        others: impl Fn(Digit) -> Digits,
        witnesses: Cells,
    ) -> Digits {
        let digits = self.marks.digits(helper).iter().try_fold(Digits::lowest(9), |digits, own| {
            let at_risk = Risks::after(own, &self.marks, witnesses).with_any(others(own));
            Some(digits & at_risk).filter(|left| !left.is_empty())
        });
        digits.unwrap_or(Digits::EMPTY)
    }

    /// Notes the candidates for `digit` that clash with all `fillings` of `helpers`.
    fn find_victims<const N: usize>(
        &mut self,
        digit: Digit,
        helpers: Cells,
        witnesses: Cells,
        mut fillings: impl Iterator<Item = [Candidate; N]>,
    ) {
        let places = (self.marks.cells(digit) & self.open) - helpers;
        let victims = fillings.try_fold(places, |victims, filling| {
            let clashes = self.clashes(filling, witnesses, Digits::only(digit));
            Some(victims & clashes).filter(|left| !left.is_empty())
        });
        let victims = victims.unwrap_or(Cells::EMPTY).with(digit);
        self.found.extend(victims.map(|victim| (helpers | Cells::only(victim.cell), victim)));
    }

    /// The cells in which `digit` would repeat a digit of `filling`, or leave a witness nothing.
    fn clashes<const N: usize>(
        &self,
        filling: [Candidate; N],
        witnesses: Cells,
        digit: Digits,
    ) -> Cells {
        let used = Digits::from_iter(filling.map(Candidate::digit)) | digit;
        let same = filling.into_iter().filter(|helper| digit.contains(helper.digit));
        let emptied = witnesses.iter().filter(|&cell| (self.marks.digits(cell) - used).is_empty());
        let sources = same.map(Candidate::cell).chain(emptied);
        sources.fold(Cells::EMPTY, |cells, source| cells | Cells::peers(source))
    }

    fn steps(self) -> impl Iterator<Item = Step> {
        let mut groups = BTreeMap::<Rank, (Cells, Vec<Candidate>)>::new();
        for &(group, victim) in &self.found {
            if let Some(rank) = self.rank(group) {
                groups.entry(rank).or_insert((group, Vec::new())).1.push(victim);
            }
        }
        distinct(groups.into_values().filter_map(move |(group, victims)| {
            let pattern = Exclusion::new(&self.marks, group, self.witnesses(group), &victims);
            Step::eliminate(pattern, victims)
        }))
    }

    fn witnesses(&self, group: Cells) -> Cells {
        group.common_peers() & self.narrow
    }

    /// `None` for a group that Sudoku Explainer does not try. It wants two witnesses, and in a
    /// triplet a narrow cell that sees one of the others.
    fn rank(&self, group: Cells) -> Option<Rank> {
        if self.witnesses(group).len() < 2 {
            return None;
        }
        let ends = |pair: Cells| Some((pair.iter().next()?, pair.iter().last()?));
        if group.len() == 2 {
            return ends(group).map(|(first, second)| (second, first, None));
        }
        let ranks = (group & self.narrow).iter().filter_map(|third| {
            let (first, second) = ends(group - Cells::only(third))?;
            let mut units =
                [first, second].into_iter().flat_map(|cell| Shape::CLASSIC.units_of(cell));
            let way = units.position(|unit| Cells::of(unit).contains(third))?;
            Some((second, first, Some((way, third))))
        });
        ranks.min()
    }
}
