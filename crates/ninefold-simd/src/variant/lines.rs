//! The propagators that each serve one kind of rule: between lines, quadruples and sandwiches.

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::bits::{is_single, when};
use super::board::Board;
use super::cage::{self, LANES};

#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
pub(super) fn narrow_between(ends: [u8; 2], inner: &[u8], board: &mut Board) -> bool {
    let above = |digits: u16| !(digits ^ digits.wrapping_sub(1));
    let below = |digits: u16| u16::MAX.unbounded_shr(digits.leading_zeros() + 1);
    let (mut kept_ends, mut kept_inner) = ([0; 2], 0);
    for (low, high) in [(0, 1), (1, 0)] {
        let range = above(board[ends[low]]) & below(board[ends[high]]);
        let (mut lows, mut highs) = (board[ends[low]], board[ends[high]]);
        for &cell in inner {
            lows &= below(board[cell] & range);
            highs &= above(board[cell] & range);
        }
        let is_possible = lows != 0 && highs != 0;
        kept_ends[low] |= when(is_possible, lows);
        kept_ends[high] |= when(is_possible, highs);
        kept_inner |= when(is_possible, range);
    }
    board[ends[0]] &= kept_ends[0];
    board[ends[1]] &= kept_ends[1];
    inner.iter().for_each(|&cell| board[cell] &= kept_inner);
    kept_inner != 0
}

/// Returns the digits that the cells must hold, or `None` if they cannot.
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
pub(super) fn narrow_holds(cells: &[u8], digits: &[u8], board: &mut Board) -> Option<u16> {
    let (mut required, mut lacking, mut lacking_count) = (0, 0, 0);
    for same in digits.chunk_by(u8::eq) {
        let digit = 1 << (same[0] - 1);
        let places = cells.iter().filter(|&&cell| board[cell] & digit != 0).count();
        if places < same.len() {
            return None;
        }
        if places == same.len() {
            for &cell in cells {
                board[cell] = if board[cell] & digit == 0 { board[cell] } else { digit };
            }
        }
        let held = cells.iter().filter(|&&cell| board[cell] == digit).count();
        required |= digit;
        lacking |= when(held < same.len(), digit);
        lacking_count += same.len().saturating_sub(held);
    }
    let can_help = |digits: u16| !is_single(digits) && digits & lacking != 0;
    let helpers = cells.iter().filter(|&&cell| can_help(board[cell])).count();
    if helpers == lacking_count {
        cells
            .iter()
            .for_each(|&cell| board[cell] &= lacking | when(!can_help(board[cell]), u16::MAX));
    }
    (helpers >= lacking_count).then_some(required)
}

#[derive(Clone, Debug)]
pub(super) struct Sandwich {
    pub(super) cells: Vec<u8>,
    /// The sets of digits that have the total.
    pub(super) fillings: Vec<u16>,
    /// Each filling at each place has a lane, with what each cell may then hold.
    layouts: Vec<[u16; LANES]>,
}

impl Sandwich {
    pub(super) fn new(cells: Vec<u8>, total: i32) -> Self {
        let (side, crusts) = (cells.len(), 1 | 1 << (cells.len() - 1));
        let middle = u16::MAX >> (16 - side) & !crusts;
        let fillings = Vec::from_iter(
            (0..side - 1).flat_map(|length| cage::with_total(middle, length, total)),
        );
        let placed = fillings.iter().flat_map(|&filling| {
            let length = filling.count_ones() as usize;
            (0..side - length - 1).map(move |first| (filling, first, first + length + 1))
        });
        let mut layouts = Vec::new();
        for (lane, (filling, first, last)) in placed.enumerate() {
            layouts.resize((lane / LANES + 1) * side, [0; LANES]);
            for (at, lanes) in layouts[lane / LANES * side..].iter_mut().enumerate() {
                let digits = if (first..last).contains(&at) { filling } else { middle & !filling };
                lanes[lane % LANES] = if at == first || at == last { crusts } else { digits };
            }
        }
        Self { cells, fillings, layouts }
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub(super) fn narrow<S: Simd>(&self, simd: S, board: &mut Board) -> bool {
        match self.cells.len() {
            9 => self.narrow_few::<S, 9>(simd, board, 9),
            side => self.narrow_few::<S, 16>(simd, board, side),
        }
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn narrow_few<S: Simd, const MOST: usize>(
        &self,
        simd: S,
        board: &mut Board,
        side: usize,
    ) -> bool {
        let (cells, none) = (&self.cells[..side], u16x16::splat(simd, 0));
        let mut kept = [none; MOST];
        for layout in self.layouts.chunks_exact(side) {
            let mut own = [none; MOST];
            for ((own, &cell), digits) in own.iter_mut().zip(cells).zip(layout) {
                *own = u16x16::load_array_ref(simd, digits) & board[cell];
            }
            let is_possible = cage::try_lanes(simd, &mut own[..side], !none >> (16 - side as u32));
            for (kept, own) in kept.iter_mut().zip(&own[..side]) {
                *kept |= *own & is_possible;
            }
        }
        cells.iter().zip(kept).for_each(|(&cell, kept)| board[cell] = cage::any_lane(kept));
        board[cells[0]] != 0
    }
}
