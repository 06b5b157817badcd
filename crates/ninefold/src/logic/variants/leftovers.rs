//! The law of leftovers: some lines hold the same digits as that many regions, so the cells that are
//! only in the lines hold the same as those that are only in the regions.

use std::cmp::Reverse;
use std::fmt;

use super::options;
use crate::logic::premises::Premises;
use crate::logic::step::Pattern;
use crate::logic::{Picture, Role, Step, Technique, words};
use crate::puzzle::position::Position;
use crate::puzzle::set::Digits;
use crate::{Candidate, Cell, RuleKind, Unit, UnitKind};

const MOST_LEFTOVERS: usize = 6;

#[derive(Debug)]
struct Leftovers {
    lines: Vec<Unit>,
    regions: Vec<Unit>,
    /// Those of the lines, and those of the regions.
    cells: [Vec<Cell>; 2],
}

/// Those with the fewest cells come first.
pub(in crate::logic) fn steps(position: &Position) -> impl Iterator<Item = Step> {
    let side = usize::from(position.shape().side());
    let of_kind =
        |kind| Vec::from_iter(position.units().filter(|unit| unit.kind() == kind).take(side));
    let (regions, mut all) = (of_kind(UnitKind::Region), Vec::new());
    for lines in [UnitKind::Row, UnitKind::Column]
        .map(of_kind)
        .iter()
        .filter(|_| position.puzzle().has_rule(RuleKind::Jigsaw))
    {
        all.extend(
            (1..side)
                .flat_map(|count| lines.windows(count))
                .filter_map(|it| Leftovers::of(position, it, &regions)),
        );
    }
    all.sort_by_key(|it| (it.cells[0].len(), it.lines.len()));
    all.into_iter().filter_map(|it| {
        let held = it.cells.each_ref().map(|cells| {
            cells.iter().fold(Digits::EMPTY, |all, &cell| all | options(position, cell))
        });
        let lacking = |&cell: &Cell| {
            (position.candidates(cell) - (held[0] & held[1]))
                .iter()
                .map(move |digit| Candidate { cell, digit })
        };
        let eliminations = Vec::from_iter(it.cells.iter().flatten().flat_map(lacking));
        Step::eliminate(it, eliminations)
    })
}

impl Leftovers {
    fn of(position: &Position, lines: &[Unit], regions: &[Unit]) -> Option<Self> {
        let geometry = position.geometry();
        let line_of =
            |cell: Cell| if lines[0].kind() == UnitKind::Row { cell.row() } else { cell.column() };
        let is_inside =
            |cell: Cell| usize::from(line_of(cell).wrapping_sub(lines[0].index())) < lines.len();
        let mut regions = regions.to_vec();
        regions.sort_by_cached_key(|&region| {
            Reverse(geometry.cells_of(region).iter().filter(|&&it| is_inside(it)).count())
        });
        let others = regions.split_off(lines.len());
        let cells = [(&others, true), (&regions, false)].map(|(units, is_in)| {
            Vec::from_iter(
                units
                    .iter()
                    .flat_map(|&it| geometry.cells_of(it))
                    .copied()
                    .filter(|&it| is_inside(it) == is_in),
            )
        });
        regions.sort_unstable();
        (1..=MOST_LEFTOVERS).contains(&cells[0].len()).then(|| Self {
            lines: lines.into(),
            regions,
            cells,
        })
    }
}

impl Pattern for Leftovers {
    fn technique(&self) -> Technique {
        Technique::LawOfLeftovers
    }

    fn explain(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (lines, regions) = (words::units(&self.lines), words::units(&self.regions));
        let [innies, outies] = self.cells.each_ref().map(words::and);
        write!(
            f,
            "The digits of {lines} are those of {regions}. So what is left over, {innies} in the one and {outies} in the other, holds the same digits: {}.",
            words::remove(step.eliminations())
        )
    }

    fn draw(&self, picture: &mut Picture) {
        picture.add_units(self.lines.iter().copied(), Role::Base);
        picture.add_cells(self.cells[0].iter().copied(), Role::Base);
        picture.add_cells(self.cells[1].iter().copied(), Role::Cover);
    }

    fn rest_on(&self, premises: &mut Premises) {
        premises.cells(self.cells.iter().flatten().copied());
    }
}
