//! The candidates of every cell, and what is done to all of them at once.

use std::ops::{Index, IndexMut};

use fearless_simd::prelude::*;
use fearless_simd::u16x32;

use super::bits::Set;
use super::model::Model;

/// The cells in one vector.
pub(super) const CHUNK: usize = 32;

/// The engine is compiled for grids up to 9×9, and for all.
pub(super) const FEW_CHUNKS: usize = 3;
pub(super) const ALL_CHUNKS: usize = 8;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Chunk(pub(super) [u16; CHUNK]);

impl Chunk {
    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> u16x32<S> {
        u16x32::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub(super) fn store<S: Simd>(&mut self, lanes: u16x32<S>) {
        lanes.store_array(&mut self.0);
    }
}

/// Any `u8` is a cell, so no index is checked. Those beyond the grid hold a 1.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct Board(pub(super) [u16; 256]);

/// What has happened since an earlier board.
#[derive(Default)]
pub(super) struct Changes {
    pub(super) changed: Set,
    /// Those of them with one digit left, or none.
    pub(super) single: Set,
}

impl Index<u8> for Board {
    type Output = u16;

    #[inline(always)]
    fn index(&self, cell: u8) -> &u16 {
        &self.0[usize::from(cell)]
    }
}

impl IndexMut<u8> for Board {
    #[inline(always)]
    fn index_mut(&mut self, cell: u8) -> &mut u16 {
        &mut self.0[usize::from(cell)]
    }
}

impl Board {
    #[inline(always)]
    pub(super) fn chunks(&self) -> &[[u16; CHUNK]] {
        self.0.as_chunks().0
    }

    #[inline(always)]
    pub(super) fn chunks_mut(&mut self) -> &mut [[u16; CHUNK]] {
        self.0.as_chunks_mut().0
    }

    /// Compares the first `CHUNKS` with `seen`, and brings that up to date.
    #[inline(always)]
    pub(super) fn changes<S: Simd, const CHUNKS: usize>(
        &self,
        simd: S,
        seen: &mut Self,
    ) -> Changes {
        let mut changes = Changes::default();
        for chunk in 0..CHUNKS {
            let now = u16x32::load_array_ref(simd, &self.chunks()[chunk]);
            let changed = now.simd_ne(u16x32::load_array_ref(simd, &seen.chunks()[chunk]));
            let single = (now & (now - 1)).simd_eq(0) & changed;
            now.store_array(&mut seen.chunks_mut()[chunk]);
            changes.changed.0[chunk / 2] |= changed.to_bitmask() << (chunk % 2 * CHUNK);
            changes.single.0[chunk / 2] |= single.to_bitmask() << (chunk % 2 * CHUNK);
        }
        changes
    }

    /// Takes `digits` from the peers of `cell`.
    #[inline(always)]
    pub(super) fn strike<S: Simd, const CHUNKS: usize>(
        &mut self,
        simd: S,
        model: &Model,
        cell: u8,
        digits: u16,
    ) {
        for (chunk, sight) in self.chunks_mut().iter_mut().zip(model.sight::<CHUNKS>(cell)) {
            (u16x32::load_array_ref(simd, chunk) & !(sight.load(simd) & digits)).store_array(chunk);
        }
    }

    /// `cells` must hold each of the `digits`, so no cell that sees all its places among them can.
    /// Returns whether each has a place.
    #[inline(always)]
    pub(super) fn confine<S: Simd, const CHUNKS: usize>(
        &mut self,
        simd: S,
        model: &Model,
        cells: &[u8],
        digits: u16,
    ) -> bool {
        let (mut struck, mut lacking) = ([u16x32::splat(simd, digits); CHUNKS], digits);
        for &cell in cells {
            let others = !self[cell];
            lacking &= others;
            for (struck, sight) in struck.iter_mut().zip(model.sight::<CHUNKS>(cell)) {
                *struck &= sight.load(simd) | others;
            }
        }
        for (chunk, struck) in self.chunks_mut().iter_mut().zip(struck) {
            (u16x32::load_array_ref(simd, chunk) & !struck).store_array(chunk);
        }
        lacking == 0
    }

    /// A number that falls whenever one of `cells` loses a candidate.
    #[inline(always)]
    pub(super) fn checksum(&self, cells: &[u8]) -> u32 {
        cells.iter().map(|&cell| u32::from(self[cell])).sum()
    }

    #[inline(always)]
    pub(super) fn union(&self, cells: &[u8]) -> u16 {
        cells.iter().fold(0, |all, &cell| all | self[cell])
    }
}
