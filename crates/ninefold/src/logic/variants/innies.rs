//! Innies and outies: some units have a known total, and so do the cages that lie mostly in them.

use std::sync::Arc;

use super::clues::{self, Subject};
use crate::logic::{Step, Technique};
use crate::puzzle::position::Position;
use crate::{Cell, RuleKind, Unit, UnitKind};

/// A sum of more empty cells is too hard to see, unless they are in one unit.
const MOST_OPEN: usize = 5;
const MOST_BOXES: usize = 4;

/// The cells that the cages miss or cover beyond the units.
#[derive(Debug)]
pub(super) struct Equation {
    pub(super) units: Vec<Unit>,
    pub(super) terms: Vec<(u8, i32)>,
    pub(super) total: i32,
    pub(super) of_units: i32,
    pub(super) of_cages: i32,
    /// By cell.
    inside: Vec<bool>,
}

impl Equation {
    pub(super) fn is_inside(&self, cell: u8) -> bool {
        self.inside[usize::from(cell)]
    }
}

/// Its cells' indexes, and its total.
type Cage = (Vec<usize>, i32);

pub(in crate::logic) fn of_one_unit(position: &Position) -> impl Iterator<Item = Step> {
    steps(position, Technique::InniesOuties, || position.units().map(|unit| vec![unit]).collect())
}

pub(in crate::logic) fn of_several_units(position: &Position) -> impl Iterator<Item = Step> {
    steps(position, Technique::WideInniesOuties, || unions(position))
}

/// Those with the fewest empty cells come first.
fn steps(
    position: &Position,
    technique: Technique,
    areas: impl Fn() -> Vec<Vec<Unit>>,
) -> impl Iterator<Item = Step> {
    let cages = cages(position);
    let areas = if cages.is_empty() { Vec::new() } else { areas() };
    let mut sums =
        Vec::from_iter(areas.iter().flat_map(|units| equations(position, units, &cages)));
    sums.sort_by_key(|(open, sum)| (*open, sum.units.len()));
    sums.into_iter().filter_map(move |(_, sum)| {
        clues::find(position, technique, Subject::Innies(Arc::new(sum)))
    })
}

/// The rules with a plain total that share no cell.
fn cages(position: &Position) -> Vec<Cage> {
    let (shape, mut cages) = (position.shape(), Vec::new());
    let mut is_taken = vec![false; shape.cell_count()];
    let rules = position
        .puzzle()
        .rules()
        .iter()
        .filter(|rule| matches!(rule.kind(), RuleKind::Cage | RuleKind::Sum));
    for (rule, total) in rules.filter_map(|rule| Some((rule, rule.total()?))) {
        let cells = Vec::from_iter(rule.cells().iter().map(|&cell| shape.index_of(cell)));
        if cells
            .iter()
            .enumerate()
            .all(|(at, cell)| !is_taken[*cell] && !cells[..at].contains(cell))
        {
            cells.iter().for_each(|&cell| is_taken[cell] = true);
            cages.push((cells, total as i32));
        }
    }
    cages
}

/// The innies, the outies, and the fewest of both; each with its number of empty cells.
fn equations(position: &Position, units: &[Unit], cages: &[Cage]) -> Vec<(usize, Equation)> {
    let (shape, values) = (position.shape(), position.grid().values());
    let mut inside = vec![false; shape.cell_count()];
    units
        .iter()
        .flat_map(|&unit| position.geometry().cells_of(unit))
        .for_each(|&cell| inside[shape.index_of(cell)] = true);
    let touching =
        Vec::from_iter(cages.iter().filter(|(cells, _)| cells.iter().any(|&cell| inside[cell])));
    // Of each, the empty cells inside and outside.
    let blanks = |cells: &[usize], is_in| {
        cells.iter().filter(|&&cell| values[cell] == 0 && inside[cell] == is_in).count()
    };
    let counts = Vec::from_iter(
        touching.iter().map(|(cells, _)| (blanks(cells, true), blanks(cells, false))),
    );
    let in_area: usize = units.iter().map(|&unit| position.blanks(unit).len()).sum();
    let choices: [fn(usize, usize) -> bool; 3] =
        [|_, out| out == 0, |within, out| out < within, |within, _| within > 0];
    let (mut sums, mut last) = (Vec::new(), Vec::new());
    for (index, choice) in choices.into_iter().enumerate() {
        let is_whole = |at: usize| touching[at].0.iter().all(|&cell| inside[cell]);
        let counted =
            Vec::from_iter((0..touching.len()).filter(|&at| {
                is_whole(at) || counts[at].0 > 0 && choice(counts[at].0, counts[at].1)
            }));
        let open = counted.iter().fold(in_area, |open, &at| open + counts[at].1 - counts[at].0);
        let is_short = open <= MOST_OPEN || index == 0 && units.len() == 1;
        if counted.is_empty()
            || open == 0
            || !is_short
            || std::mem::replace(&mut last, counted.clone()) == counted
        {
            continue;
        }
        let mut weights = Vec::from_iter(inside.iter().map(|&is_in| i32::from(is_in)));
        counted.iter().flat_map(|&at| &touching[at].0).for_each(|&cell| weights[cell] -= 1);
        let side = i32::from(shape.side());
        let (of_units, of_cages) = (
            units.len() as i32 * side * (side + 1) / 2,
            counted.iter().map(|&at| touching[at].1).sum(),
        );
        let sign = if weights.contains(&1) { 1 } else { -1 };
        let terms = (0..=u8::MAX)
            .zip(weights)
            .filter(|term| term.1 != 0)
            .map(|(cell, weight)| (cell, sign * weight))
            .collect();
        let total = sign * (of_units - of_cages);
        sums.push((
            open,
            Equation {
                units: units.into(),
                terms,
                total,
                of_units,
                of_cages,
                inside: inside.clone(),
            },
        ));
    }
    sums
}

/// Rows or columns side by side, and a few boxes or regions that touch.
fn unions(position: &Position) -> Vec<Vec<Unit>> {
    let (side, geometry) = (usize::from(position.shape().side()), position.geometry());
    let of_kind =
        |kind| Vec::from_iter(position.units().filter(|unit| unit.kind() == kind).take(side));
    let mut unions = Vec::new();
    for lines in [UnitKind::Row, UnitKind::Column].map(of_kind) {
        unions.extend((2..side).flat_map(|count| lines.windows(count)).map(Vec::from));
    }
    let is_jigsaw = position.puzzle().has_rule(RuleKind::Jigsaw);
    let boxes = of_kind(if is_jigsaw { UnitKind::Region } else { UnitKind::Box });
    let touch = |a: Unit, b: Unit| {
        let is_in_b = |cell: Cell| geometry.memberships(cell).iter().any(|it| it.unit == b);
        geometry.cells_of(a).iter().any(|&cell| position.shape().neighbours(cell).any(is_in_b))
    };
    let near =
        Vec::from_iter(boxes.iter().map(|&a| {
            (0..boxes.len()).fold(0u32, |all, b| all | u32::from(touch(a, boxes[b])) << b)
        }));
    let members = |set: u32| (0..boxes.len()).filter(move |at| set >> at & 1 == 1);
    let mut sets = Vec::from_iter((0..boxes.len()).map(|at| 1u32 << at));
    for _ in 1..MOST_BOXES {
        let grown = |&set: &u32| {
            members(members(set).fold(0, |all, at| all | near[at]) & !set)
                .map(move |at| set | 1 << at)
        };
        sets = sets.iter().flat_map(grown).collect();
        sets.sort_unstable();
        sets.dedup();
        unions.extend(sets.iter().map(|&set| members(set).map(|at| boxes[at]).collect()));
    }
    unions
}
