//! Aligned exclusion: list the ways to fill two or three cells, and drop those that would leave no
//! candidate in a cell that sees them all. A candidate that is in no remaining way is false.
//!
//! The cells that could be left empty are the witnesses. The search takes all the cells of a group
//! but one, its helpers, and finds at once every candidate that clashes with each way to fill them.

mod pattern;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use super::distinct::distinct;
use crate::logic::Step;
use crate::logic::classic::{self, Cells, Marks, index_of};
use crate::puzzle::set::{Digits, Member};
use crate::{Candidate, Cell, Digit, Shape};
use pattern::Exclusion;

/// In Sudoku Explainer's order, as are the triplets.
pub(in crate::logic) fn pairs(marks: &Marks) -> impl Iterator<Item = Step> + use<> {
    let mut search = ExclusionSearch::new(marks, 2);
    for (digit, helpers) in Shape::CLASSIC.digits().zip(search.helpers(search.narrow, None)) {
        for helper in (helpers & search.open).iter() {
            let witnesses = search.narrow & Cells::peers(helper);
            let fillings = marks.digits(helper).iter().map(|own| [Candidate::new(helper, own)]);
            search.find_victims(digit, Cells::only(helper), witnesses, fillings);
        }
    }
    search.steps()
}

pub(in crate::logic) fn triplets(marks: &Marks) -> impl Iterator<Item = Step> + use<> {
    let mut search = ExclusionSearch::new(marks, 3);
    let mut earlier = Cells::EMPTY;
    for second in search.open.iter() {
        let witnesses = search.narrow & Cells::peers(second);
        let mut firsts = [witnesses.seeing_two() & earlier; 9];
        for own in marks.digits(second) {
            if firsts.iter().fold(Cells::EMPTY, |any, &cells| any | cells).is_empty() {
                break;
            }
            let helpers = search.helpers(witnesses, Some(Candidate::new(second, own)));
            firsts = std::array::from_fn(|digit| firsts[digit] & helpers[digit]);
        }
        for (digit, firsts) in Shape::CLASSIC.digits().zip(firsts) {
            for first in firsts.iter() {
                let helpers = [first, second].map(|cell| (cell, marks.digits(cell)));
                let (cells, witnesses) =
                    (Cells::from_iter([first, second]), witnesses & Cells::peers(first));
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
    fn new(marks: &Marks, size: usize) -> Self {
        let open = marks.cells_above(1);
        Self {
            marks: marks.clone(),
            open,
            narrow: open - marks.cells_above(size),
            found: Vec::new(),
        }
    }

    /// A first test, which rules out nearly all helpers at once. By the victim's digit: the cells in
    /// which every other digit would empty one of `witnesses`, with the help of one that is `settled`.
    #[inline]
    fn helpers(&self, witnesses: Cells, settled: Option<Candidate>) -> [Cells; 9] {
        let used = settled.map_or(Digits::EMPTY, |it| Digits::only(it.digit));
        // By two digits, or one twice: the cells that see a witness with just those left.
        let mut seeing = [[Cells::EMPTY; 9]; 9];
        for witness in witnesses.iter() {
            let left = (self.marks.digits(witness) - used).bits();
            let [low, high] = classic::ends(left.into());
            let peers =
                if left == 1 << low | 1 << high { Cells::peers(witness) } else { Cells::EMPTY };
            seeing[low][high] = seeing[low][high] | peers;
            seeing[high][low] = seeing[low][high];
        }
        let mut open: [Cells; 9] = std::array::from_fn(|own| {
            self.marks.cells(Member::from_bit(own as u8)) - seeing[own][own]
        });
        if let Some(Candidate { cell, digit }) = settled {
            let bit = usize::from(digit.bit());
            (open[bit], seeing[bit][bit]) = (open[bit] - Cells::peers(cell), Cells::ALL);
        }
        std::array::from_fn(|digit| {
            let alone = std::mem::replace(&mut seeing[digit][digit], Cells::ALL);
            let ways = open.iter().zip(&seeing[digit]).map(|(&open, &seeing)| open - seeing);
            (Cells::ALL - ways.fold(Cells::EMPTY, |spared, way| spared | way)) | alone
        })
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
        let same = |helper: Candidate| {
            Cells(u128::from(digit.contains(helper.digit)) << index_of(helper.cell))
        };
        let with = |other| {
            self.marks.cells(other) & Cells(u128::from(used.contains(other)).wrapping_sub(1))
        };
        let emptied = Shape::CLASSIC.digits().fold(witnesses, |cells, other| cells - with(other));
        let sources = filling.into_iter().fold(emptied, |cells, helper| cells | same(helper));
        sources.iter().fold(Cells::EMPTY, |cells, source| cells | Cells::peers(source))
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
