//! The candidates again, with a lane for each unit, so that all units are searched at once.

use fearless_simd::prelude::*;
use fearless_simd::u16x32;

use super::bits::{Bits, is_single, when};
use super::board::{Board, CHUNK, Chunk};

/// For each `CHUNK` units, a vector of their first cells, one of their second cells, and so on.
pub(super) type Layout = Vec<Chunk>;

#[derive(Default)]
pub(super) struct Units {
    side: usize,
    /// Unit by unit.
    cells: Vec<u8>,
    /// By cell, its vector and lane in each of its units, with repeats to make `most` of them.
    places: Vec<[u16; 2]>,
    most: usize,
}

impl Units {
    /// Every cell is in some unit.
    pub(super) fn new(side: usize, cells: Vec<u8>) -> Self {
        let mut counts = vec![0; side * side];
        cells.iter().for_each(|&cell| counts[usize::from(cell)] += 1);
        let most = counts.iter().copied().max().unwrap_or(0);
        let mut places = vec![[0; 2]; counts.len() * most];
        counts.fill(0);
        for (unit, cells) in cells.chunks(side).enumerate() {
            for (at, cell) in cells.iter().map(|&cell| usize::from(cell)).enumerate() {
                let place = [unit / CHUNK * side + at, unit % CHUNK].map(|it| it as u16);
                places[cell * most..][counts[cell]..most].fill(place);
                counts[cell] += 1;
            }
        }
        Self { side, cells, places, most }
    }

    #[inline(always)]
    pub(super) fn cells(&self, unit: usize) -> &[u8] {
        &self.cells[unit * self.side..][..self.side]
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &[u8]> {
        self.cells.chunks(self.side)
    }

    /// Each lane is full until a cell is written to it.
    pub(super) fn layout(&self) -> Layout {
        let vectors = self.iter().count().div_ceil(CHUNK) * self.side;
        (0..vectors).map(|vector| Chunk([1 << (vector % self.side); CHUNK])).collect()
    }

    #[inline(always)]
    pub(super) fn write(&self, layout: &mut [Chunk], cell: usize, digits: u16) {
        for &[vector, lane] in &self.places[cell * self.most..][..self.most] {
            layout[usize::from(vector)].0[usize::from(lane) % CHUNK] = digits;
        }
    }

    /// Returns whether there were any, or else a unit that lacks a digit.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub(super) fn place_hidden_singles<S: Simd>(
        &self,
        simd: S,
        layout: &[Chunk],
        board: &mut Board,
    ) -> Result<bool, usize> {
        let (none, mut is_any) = (u16x32::splat(simd, 0), false);
        for (chunk, vectors) in layout.chunks_exact(self.side).enumerate() {
            let (mut once, mut twice, mut open) = (none, none, none);
            for own in vectors.iter().map(|it| it.load(simd)) {
                twice |= once & own;
                once |= own;
                open |= (own & (own - 1)).simd_eq(0).select(none, own);
            }
            if let Some(lane) = Bits(once.simd_ne(u16::MAX >> (16 - self.side)).to_bitmask()).next()
            {
                return Err(chunk * CHUNK + lane);
            }
            let hidden = open & !twice;
            for lane in Bits(hidden.simd_ne(0).to_bitmask()) {
                is_any = true;
                for (&cell, before) in self.cells(chunk * CHUNK + lane).iter().zip(vectors) {
                    let own = before.0[lane] & hidden[lane];
                    board[cell] &= when(is_single(own), own) | when(own == 0, u16::MAX);
                }
            }
        }
        Ok(is_any)
    }

    /// By unit, the digits that have just two places.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub(super) fn find_twos<S: Simd>(&self, simd: S, layout: &[Chunk], twos: &mut Layout) {
        twos.resize(layout.len(), Chunk([0; CHUNK]));
        for (vectors, twos) in layout.chunks_exact(self.side).zip(twos.chunks_exact_mut(self.side))
        {
            let [mut once, mut twice, mut thrice] = [u16x32::splat(simd, 0); 3];
            for own in vectors.iter().map(|it| it.load(simd)) {
                thrice |= twice & own;
                twice |= once & own;
                once |= own;
            }
            twos.iter_mut().for_each(|it| it.store(twice & !thrice));
        }
    }

    /// What `layout` has for a cell, in any of its units.
    #[inline(always)]
    pub(super) fn read(&self, layout: &[Chunk], cell: usize) -> u16 {
        let places = self.places[cell * self.most..][..self.most].iter();
        places.fold(0, |all, &[vector, lane]| {
            all | layout[usize::from(vector)].0[usize::from(lane) % CHUNK]
        })
    }
}
