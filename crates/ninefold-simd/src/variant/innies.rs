//! Sums that follow from those given: innies and outies.
//!
//! Some whole units have a known total. Taking away the sums that lie mostly inside them leaves a new
//! sum, of the cells inside that they miss and the cells outside that they cover.

use super::bits::{Bits, Set, is_single};
use super::board::Board;
use super::model::Model;
use super::sum::Sum;

/// A longer sum says too little. One that is not a cage must be shorter still, or tight.
const MOST_CELLS: usize = 8;
const MOST_LOOSE_CELLS: usize = 4;
const MOST_SLACK: i32 = 6;

/// So many boxes, wherever they lie, are tried together.
const MOST_SCATTERED_UNITS: u32 = 4;

/// How many unions of units are tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// Each unit, and those from an edge.
    Near,
    Far,
}

/// The `added` cells less the `taken` ones make the total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Equation {
    added: Set,
    taken: Set,
    total: i32,
}

impl Equation {
    #[inline(always)]
    fn cells(&self) -> Set {
        self.added | self.taken
    }

    fn negated(self) -> Self {
        Self { added: self.taken, taken: self.added, total: -self.total }
    }

    /// `None` if some cell would count twice.
    #[inline(always)]
    fn less(self, other: &Self) -> Option<Self> {
        ((self.added & other.taken) | (self.taken & other.added)).is_empty().then(|| Self {
            added: (self.added - other.added) | (other.taken - self.taken),
            taken: (self.taken - other.taken) | (other.added - self.added),
            total: self.total - other.total,
        })
    }

    /// With the cells that are filled moved into the total.
    fn open(mut self, board: &Board, filled: Set) -> Self {
        let digit = |cell: u8| board[cell].trailing_zeros() as i32 + 1;
        self.total += (self.taken & filled).iter().map(digit).sum::<i32>();
        self.total -= (self.added & filled).iter().map(digit).sum::<i32>();
        Self { added: self.added - filled, taken: self.taken - filled, ..self }
    }

    fn canonical(self) -> Self {
        if self.added < self.taken { self.negated() } else { self }
    }

    fn terms(&self) -> Vec<(u8, i32)> {
        self.added
            .iter()
            .map(|cell| (cell, 1))
            .chain(self.taken.iter().map(|cell| (cell, -1)))
            .collect()
    }
}

/// `board` is what the givens leave. It is inlined so that it counts bits with the CPU's own instruction.
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
pub(super) fn add_to(model: &mut Model, board: &Board, reach: Reach) {
    if model.sums.is_empty() {
        return;
    }
    let cells = (0..model.cell_count()).map(|cell| cell as u8);
    let filled = Set::from_iter(cells.filter(|&cell| is_single(board[cell])));
    let plain = model.sums.iter().filter(|(terms, _)| terms.iter().all(|term| term.1.abs() == 1));
    let given = plain.map(|(terms, total)| {
        let with = |weight| terms.iter().filter(|it| it.1 == weight).map(|it| it.0).collect();
        Equation { added: with(1), taken: with(-1), total: *total }.open(board, filled)
    });
    let given =
        Vec::from_iter(given.flat_map(|it| [it, it.negated()]).filter(|it| !it.added.is_empty()));
    let (side, mut found, mut crossing) = (i32::from(model.side), Vec::new(), Vec::new());
    for (area, count) in areas(model, reach) {
        let total = count * side * (side + 1) / 2;
        let whole = Equation { added: area, taken: Set::EMPTY, total }.open(board, filled);
        let mut innies = whole;
        crossing.clear();
        for sum in given.iter().filter(|sum| !(sum.added & area).is_empty()) {
            if sum.taken.is_empty() && (sum.added - innies.added).is_empty() {
                innies = Equation {
                    added: innies.added - sum.added,
                    total: innies.total - sum.total,
                    ..innies
                };
            } else {
                crossing.push(sum);
            }
        }
        let (mut shortest, mut outies) = (innies, innies);
        for sum in &crossing {
            match shortest.less(sum) {
                Some(less) if less.cells().len() < shortest.cells().len() => {
                    (shortest, outies) = (less, less)
                }
                _ => {}
            }
        }
        for sum in &crossing {
            match outies.less(sum) {
                Some(less) if less.added.len() < outies.added.len() => outies = less,
                _ => {}
            }
        }
        for it in [innies, shortest, outies] {
            let count = it.cells().len();
            if it != whole && count <= MOST_CELLS {
                found.push((count, it.canonical()));
            }
        }
    }
    found.sort_unstable();
    found.dedup();
    found.retain(|(_, it)| !given.contains(it) && !model.derived.contains(it));
    for (count, it) in found {
        let is_cage = it.taken.is_empty() && model.are_peers(it.added);
        let is_tight = || Sum::new(model, &it.terms(), it.total).slack(board) <= MOST_SLACK;
        if is_cage || count <= MOST_LOOSE_CELLS || is_tight() {
            model.derived.push(it);
            model.add_sum(&it.terms(), it.total);
        }
    }
}

/// Unions of units that do not overlap, each with the number of its units.
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
fn areas(model: &Model, reach: Reach) -> Vec<(Set, i32)> {
    let (side, mut areas) = (usize::from(model.side), Vec::new());
    let mut add = |units: &[Set], members: u64| {
        let area = Bits(members).fold(Set::EMPTY, |all, member| all | units[member]);
        let count = members.count_ones();
        areas.extend((area.len() == side * count as usize).then_some((area, count as i32)));
    };
    add(&model.units, (1 << side) - 1);
    // Boxes, rows and columns each come in order.
    for units in model.units.chunks(side) {
        for (first, last) in
            (0..units.len()).flat_map(|last| (0..=last).map(move |first| (first, last)))
        {
            let is_from_edge =
                first == 0 && last < side / 2 || last + 1 == side && first > side / 2;
            if last - first + 1 < side && (reach == Reach::Far || first == last || is_from_edge) {
                add(units, (2 << last) - (1 << first));
            }
        }
    }
    if reach == Reach::Far && side <= 9 {
        let few = (1..1u64 << side)
            .filter(|members| (2..=MOST_SCATTERED_UNITS).contains(&members.count_ones()));
        few.for_each(|members| add(&model.units, members));
    }
    areas
}
