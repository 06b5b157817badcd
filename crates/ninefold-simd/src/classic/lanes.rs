//! Many puzzles at once, one in each lane.
//!
//! ```text
//!                     lane 0     lane 1     …   lane 7, 15 or 31
//! boxes[0].rows[0]    puzzle A   puzzle B   …
//! boxes[0].rows[1]    puzzle A   puzzle B   …        54 vectors
//!   ⋮
//! boxes[8].columns[2] puzzle A   puzzle B   …
//! ```

use fearless_simd::prelude::*;

use super::board::{BOX_LANES, Board, Cut, Stored};
use super::cells::Solved;
use super::kernel::{ALL_DIGITS, Singles, Triads, checksum, lock, settle};

pub(super) struct Lanes<S: Simd> {
    pub(super) boxes: [Triads<S::i16s>; 9],
}

/// The lanes that came to rest in a round, a bit each. No lane is in two of these.
pub(super) struct Resting {
    pub(super) solved: u64,
    pub(super) failed: u64,
    pub(super) still: u64,
}

/// What a pass has seen in all nine boxes of each lane.
struct Pass<V> {
    housed: V,
    placed: V,
    emptied: V,
    sums: V,
}

/// A solved lane.
pub(super) struct Lane<'a, S: Simd>(pub(super) &'a Lanes<S>, pub(super) usize);

impl<S: Simd> Lanes<S> {
    pub(super) const COUNT: usize = S::i16s::LEN;
    pub(super) const EVERY: u64 = u64::MAX >> (64 - Self::COUNT);

    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        let none = S::i16s::splat(simd, 0);
        Self { boxes: [Triads { rows: [none; 3], columns: [none; 3] }; 9] }
    }

    /// A pass for hidden singles, and then one with all the rules.
    #[inline(always)]
    pub(super) fn round(&mut self) -> Resting {
        let before = self.pass(Singles::Hidden).sums;
        let Pass { housed, placed, emptied, sums } = self.pass(Singles::All);
        let failed = ((housed - ALL_DIGITS) | emptied).simd_lt(0).to_bitmask();
        // Full boxes are proof: the last of each band and stack has seen the other two full.
        let solved = placed.simd_eq(ALL_DIGITS).to_bitmask();
        let unchanged = before.simd_eq(sums).to_bitmask();
        Resting { solved, failed, still: unchanged & !(solved | failed) }
    }

    /// Makes progress in lanes that are all far from rest.
    #[inline(always)]
    pub(super) fn advance(&mut self) {
        self.pass(Singles::Hidden);
    }

    /// Applies the rules to each box in turn, so that it sees what the earlier ones have learnt.
    #[inline(always)]
    fn pass(&mut self, singles: Singles) -> Pass<S::i16s> {
        let none = S::i16s::splat(self.simd(), 0);
        let all = none + ALL_DIGITS;
        let mut pass = Pass { housed: all, placed: all, emptied: none, sums: none };
        for &[own, left, right, above, below] in &NEIGHBOURS {
            let boxes = &mut self.boxes;
            let locked = Triads {
                rows: lock(boxes[own].rows, [boxes[left].rows, boxes[right].rows]),
                columns: lock(boxes[own].columns, [boxes[above].columns, boxes[below].columns]),
            };
            let settled = settle(locked, singles);
            boxes[own] = settled.triads;
            pass.housed &= settled.housed();
            pass.placed &= settled.placed;
            pass.emptied |= settled.emptied;
            pass.sums += checksum(settled.triads);
        }
        pass
    }

    #[inline(always)]
    fn simd(&self) -> S {
        self.boxes[0].rows[0].token()
    }

    #[inline(always)]
    pub(super) fn get(&self, lane: usize) -> Board<S> {
        let lane = lane % Self::COUNT;
        let mut stored = Stored::default();
        for i in 0..3 {
            for (triads, box_lane) in self.boxes.iter().zip(BOX_LANES) {
                stored.0.rows[i][box_lane] = triads.rows[i][lane];
                stored.0.columns[i][box_lane] = triads.columns[i][lane];
            }
        }
        stored.load(self.simd())
    }

    #[inline(always)]
    pub(super) fn set(&mut self, lane: usize, Stored(board): &Stored) {
        let lane = lane % Self::COUNT;
        for (triads, box_lane) in self.boxes.iter_mut().zip(BOX_LANES) {
            for i in 0..3 {
                triads.rows[i][lane] = board.rows[i][box_lane];
                triads.columns[i][lane] = board.columns[i][box_lane];
            }
        }
    }

    #[inline(always)]
    pub(super) fn cut(&mut self, lane: usize, cut: Cut) {
        cut.apply(&mut self.boxes[cut.lane - cut.lane / 4], lane % Self::COUNT);
    }
}

/// Each box, the two others of its band, and the two others of its stack. Boxes that follow
/// each other mostly share neither, so the CPU can overlap their work.
const NEIGHBOURS: [[usize; 5]; 9] = [
    [0, 1, 2, 3, 6],
    [4, 3, 5, 1, 7],
    [8, 6, 7, 2, 5],
    [1, 0, 2, 4, 7],
    [5, 3, 4, 2, 8],
    [6, 7, 8, 0, 3],
    [2, 0, 1, 5, 8],
    [3, 4, 5, 0, 6],
    [7, 6, 8, 1, 4],
];

impl<S: Simd> Solved for Lane<'_, S> {
    #[inline(always)]
    fn triads(&self, box_index: usize) -> Triads<i16> {
        let (Triads { rows, columns }, lane) =
            (&self.0.boxes[box_index], self.1 % Lanes::<S>::COUNT);
        Triads {
            rows: [rows[0][lane], rows[1][lane], rows[2][lane]],
            columns: [columns[0][lane], columns[1][lane], columns[2][lane]],
        }
    }
}

/// The lanes whose bits are set.
pub(super) struct Bits(pub(super) u64);

impl Iterator for Bits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let lowest = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}
