//! Cells that hold different digits: a unit, a cage or a renban line.
//!
//! A cage tries all its combinations of digits at once, one in each lane of a vector.

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::bits::{Bits, is_single, when};
use super::board::Board;
use super::model::Model;

pub(super) const LANES: usize = 16;

/// So many cages keep their combinations from node to node, and can be branched on.
pub(super) const SLOTS: usize = 64;

pub(super) const DERIVED_WEIGHT: f32 = 0.25;
pub(super) const RUN_WEIGHT: f32 = 0.12;

/// Sets of digits, with empty ones to fill the last vector.
pub(super) type Combinations = Vec<[u16; LANES]>;

#[derive(Clone, Debug)]
pub(super) struct Cage {
    pub(super) cells: Vec<u8>,
    pub(super) combinations: Combinations,
    pub(super) slot: Option<usize>,
    /// How gladly the search branches on its combinations.
    pub(super) weight: f32,
}

/// The sets of `count` of the `digits` that have this `total`.
pub(super) fn with_total(digits: u16, count: usize, total: i32) -> Vec<u16> {
    let mut sets = Vec::new();
    add_sets(digits, count as i32, total, 0, &mut sets);
    sets
}

pub(super) fn runs(side: u8, count: usize) -> Vec<u16> {
    let lowest = 0..(usize::from(side) + 1).saturating_sub(count);
    lowest.map(|low| u16::MAX >> (16 - count) << low).collect()
}

pub(super) fn in_lanes(sets: &[u16]) -> Combinations {
    let lanes = |some: &[u16]| std::array::from_fn(|lane| some.get(lane).copied().unwrap_or(0));
    sets.chunks(LANES).map(lanes).collect()
}

fn add_sets(free: u16, count: i32, total: i32, chosen: u16, sets: &mut Vec<u16>) {
    match count {
        0 if total == 0 => sets.push(chosen),
        1 if (1..=16).contains(&total) && free >> (total - 1) & 1 == 1 => {
            sets.push(chosen | 1 << (total - 1));
        }
        2.. => {
            let (highest, rest) = (16 - free.leading_zeros() as i32, count - 1);
            let spread = rest * count / 2;
            for bit in Bits(free.into()) {
                let digit = bit as i32 + 1;
                if digit * count + spread > total {
                    break;
                }
                if digit + (highest + 1) * rest - spread >= total {
                    let higher = free & !(u16::MAX >> (15 - bit));
                    add_sets(higher, rest, total - digit, chosen | 1 << bit, sets);
                }
            }
        }
        _ => {}
    }
}

/// Hidden singles, in cells that must hold each of the `digits`.
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
fn narrow_unit(cells: &[u8], digits: u16, board: &mut Board) -> bool {
    let (mut once, mut twice, mut placed) = (0, 0, 0);
    for &cell in cells {
        let digits = board[cell];
        twice |= once & digits;
        once |= digits;
        placed |= when(is_single(digits), digits);
    }
    let hidden = once & !twice & !placed;
    if hidden != 0 {
        for &cell in cells {
            let own = board[cell] & hidden;
            board[cell] = if own == 0 { board[cell] } else { when(is_single(own), own) };
        }
    }
    once == digits
}

/// For cells that need only differ. Returns the digits that they must hold, or `None` if they cannot.
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
pub(super) fn narrow_distinct(cells: &[u8], board: &mut Board) -> Option<u16> {
    let digits = board.union(cells);
    match (digits.count_ones() as usize).checked_sub(cells.len())? {
        0 => narrow_unit(cells, digits, board).then_some(digits),
        _ => Some(0),
    }
}

/// The bits that are in any lane.
#[inline(always)]
pub(super) fn any_lane<S: Simd>(lanes: u16x16<S>) -> u16 {
    lanes.to_array().into_iter().fold(0, |all, lane| all | lane)
}

/// One round of naked and hidden singles in each lane, whose `cells` must hold just its `digits`.
/// Returns all ones in the lanes that are still possible.
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
pub(super) fn try_lanes<S: Simd>(simd: S, cells: &mut [u16x16<S>], digits: u16x16<S>) -> u16x16<S> {
    let none = u16x16::splat(simd, 0);
    let (mut once, mut twice, mut placed, mut faults) = (none, none, none, none);
    for &own in cells.iter() {
        let single = (own & (own - 1)).simd_eq(none).select(own, none);
        faults |= placed & single;
        placed |= single;
        twice |= once & own;
        once |= own;
    }
    let (hidden, mut is_empty, mut held) = (once & !twice, none.simd_ne(none), none);
    for own in cells {
        let open = (*own & (*own - 1)).simd_eq(none).select(*own, *own & !placed);
        let forced = open & hidden;
        *own = forced.simd_eq(none).select(open, forced);
        faults |= forced & (forced - 1);
        is_empty |= own.simd_eq(none);
        held |= *own;
    }
    (is_empty | (faults | (held ^ digits)).simd_ne(none)).select(none, !none)
}

impl Cage {
    /// `live` has the combinations that are left. Nothing is done if the cells' checksum is `known`.
    /// Returns the new one, or `None` if the cage cannot be filled.
    #[inline(always)]
    pub(super) fn narrow<S: Simd, const CHUNKS: usize>(
        &self,
        simd: S,
        model: &Model,
        board: &mut Board,
        live: &mut u16,
        known: u32,
    ) -> Option<u32> {
        match self.cells.len() {
            2 => self.narrow_few::<S, CHUNKS, 2>(simd, model, board, 2, live, known),
            3 => self.narrow_few::<S, CHUNKS, 3>(simd, model, board, 3, live, known),
            4 => self.narrow_few::<S, CHUNKS, 4>(simd, model, board, 4, live, known),
            5 => self.narrow_few::<S, CHUNKS, 5>(simd, model, board, 5, live, known),
            count => self.narrow_few::<S, CHUNKS, 16>(simd, model, board, count, live, known),
        }
    }

    /// With a constant `count` the cells stay in registers.
    #[inline(always)]
    fn narrow_few<S: Simd, const CHUNKS: usize, const MOST: usize>(
        &self,
        simd: S,
        model: &Model,
        board: &mut Board,
        count: usize,
        live: &mut u16,
        known: u32,
    ) -> Option<u32> {
        let none = u16x16::splat(simd, 0);
        let (cells, mut kept, mut lacking) = (&self.cells[..count], [none; MOST], none);
        if board.checksum(cells) == known {
            return Some(known);
        }
        for combinations in &self.combinations {
            let digits = u16x16::load_array_ref(simd, combinations);
            let digits =
                fearless_simd::mask16x16::from_bitmask(simd, (*live).into()).select(digits, none);
            let mut own = [none; MOST];
            for (own, &cell) in own.iter_mut().zip(cells) {
                *own = digits & board[cell];
            }
            let is_possible = try_lanes(simd, &mut own[..count], digits);
            if self.slot.is_some() {
                *live = is_possible.simd_ne(none).to_bitmask() as u16;
            }
            lacking |= !digits & is_possible;
            for (kept, own) in kept.iter_mut().zip(own).take(count) {
                *kept |= own & is_possible;
            }
        }
        for (&cell, kept) in cells.iter().zip(kept) {
            board[cell] = any_lane(kept);
        }
        let checksum = board.checksum(cells);
        (checksum != 0 && board.confine::<S, CHUNKS>(simd, model, cells, !any_lane(lacking)))
            .then_some(checksum)
    }
}
