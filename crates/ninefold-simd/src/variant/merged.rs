//! Sums that say more together than apart.
//!
//! Low sums that crowd into the same rows compete for the low digits. Added up and cut into rows, they
//! may leave little slack, where each alone has plenty. So with columns and boxes, and with high sums.

use super::bits::Set;
use super::model::{Model, Propagator};
use super::sum::Sum;

/// The search takes time as the cube of this.
const MOST_SUMS: usize = 48;

const MOST_ADDED: usize = 2;

/// Some sums that share no cell, added up.
#[derive(Clone, Copy)]
struct Merger {
    cells: Set,
    /// By unit of one kind, how many of the cells are in it.
    counts: [u8; 16],
    total: i32,
}

impl Merger {
    #[inline(always)]
    fn with(&self, other: &Self) -> Self {
        let counts = std::array::from_fn(|unit| self.counts[unit] + other.counts[unit]);
        Self { cells: self.cells | other.cells, counts, total: self.total + other.total }
    }

    /// How far the total is above the least that the cells can make.
    #[inline(always)]
    fn slack(&self) -> i32 {
        let least = self.counts.iter().map(|&count| u16::from(count) * (u16::from(count) + 1) / 2);
        self.total - i32::from(least.sum::<u16>())
    }
}

#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
pub(super) fn add_to(model: &mut Model) {
    let side = usize::from(model.side);
    let plain = model.sums.iter().filter(|(terms, _)| terms.iter().all(|term| term.1 == 1));
    let sums =
        plain.map(|(terms, total)| (Set::from_iter(terms.iter().map(|term| term.0)), *total));
    let sums = Vec::from_iter(sums.take(MOST_SUMS));
    let mut found = Vec::new();
    let kinds = model.units.chunks_exact(side).take(3);
    for units in kinds
        .filter(|units| units.iter().fold(Set::EMPTY, |all, &it| all | it).len() == side * side)
    {
        for is_high in [false, true] {
            // A high sum is a low one of the digits counted from the top.
            let mirrored = |cells: Set, total: i32| {
                if is_high { (cells.len() * (side + 1)) as i32 - total } else { total }
            };
            let singles = Vec::from_iter(sums.iter().map(|&(cells, total)| Merger {
                cells,
                counts: std::array::from_fn(|unit| {
                    units.get(unit).map_or(0, |&it| (it & cells).len() as u8)
                }),
                total: mirrored(cells, total),
            }));
            for seed in &singles {
                let Some((merger, gain)) = tightest(seed, &singles, side as i32) else { continue };
                let groups = units
                    .iter()
                    .map(|&unit| (unit & merger.cells, 1))
                    .filter(|it| !it.0.is_empty());
                let sum = (Vec::from_iter(groups), mirrored(merger.cells, merger.total));
                found.push((merger.slack(), -gain, sum));
            }
        }
    }
    found.sort_unstable();
    found.dedup();
    for (.., (groups, total)) in found.into_iter().take(MOST_ADDED) {
        model.propagators.push(Propagator::Sum(Sum::of_groups(&groups, total)));
    }
}

/// Adds to `seed` the sum that leaves the least slack, again and again. Returns the best that it comes
/// by, if that is any good, and how much slack its sums have lost.
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
fn tightest(seed: &Merger, sums: &[Merger], side: i32) -> Option<(Merger, i32)> {
    let (mut merger, mut apart, mut best) = (*seed, seed.slack(), None);
    let mut best_merit = 0;
    loop {
        let mut least = (i32::MAX, None);
        for other in sums {
            let slack = merger.with(other).slack();
            if slack < least.0 && (other.cells & merger.cells).is_empty() {
                least = (slack, Some(other));
            }
        }
        let (_, Some(next)) = least else { break };
        (merger, apart) = (merger.with(next), apart + next.slack());
        let (slack, gain) = (merger.slack(), apart - merger.slack());
        let merit = gain - slack;
        // How far apart the least and the most are that the cells can make.
        let spread: i32 =
            merger.counts.iter().map(|&count| i32::from(count) * (side - i32::from(count))).sum();
        if merit > best_merit && slack * 4 <= spread {
            (best, best_merit) = (Some((merger, gain)), merit);
        }
    }
    best
}
