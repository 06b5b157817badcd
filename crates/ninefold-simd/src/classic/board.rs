//! One puzzle in six vectors, with a box in each lane.
//!
//! ```text
//! lane   0  1  2  3 │ 4  5  6  7 │ 8  9 10 11 │12 13 14 15
//! box    1  2  3  · │ 4  5  6  · │ 7  8  9  · │ ·  ·  ·  ·        · is spare, and holds anything
//! ```
//!
//! A band is 64 bits, so one shuffle brings every box its neighbour in the band or in the stack.

use std::ops::IndexMut;

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, u64x4};

use super::kernel::{ALL_DIGITS, Singles, Triads, checksum, lock, settle};

/// The lane of each box, in reading order.
pub(super) const BOX_LANES: [usize; 9] = [0, 1, 2, 4, 5, 6, 8, 9, 10];

/// All ones in the lanes that hold a box.
pub(super) const IN_USE: [i16; 16] = [-1, -1, -1, 0, -1, -1, -1, 0, -1, -1, -1, 0, 0, 0, 0, 0];

/// A puzzle in registers.
pub(super) type Board<S> = Triads<i16x16<S>>;

/// A [`Board`] in memory, where no back end's type is attached to it.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub(super) struct Stored(pub(super) Triads<[i16; 16]>);

/// One side of a guess: digits to take from some triads of one box.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cut {
    pub(super) lane: usize,
    pub(super) rows: Removal,
    pub(super) columns: Removal,
}

/// Digits to take from two parallel triads, which may be the same one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Removal {
    pub(super) triads: [usize; 2],
    pub(super) digits: i16,
}

impl Cut {
    /// Puts the digit with this `bit` in a cell of the box.
    #[inline(always)]
    pub(super) fn placing(bit: i16, lane: usize, row: usize, column: usize) -> Self {
        Self { lane, rows: Removal::outside(row, bit), columns: Removal::outside(column, bit) }
    }

    /// Makes the cut in element `at` of a box's vectors.
    #[inline(always)]
    pub(super) fn apply(self, triads: &mut Triads<impl IndexMut<usize, Output = i16>>, at: usize) {
        for side in 0..2 {
            triads.rows[self.rows.triads[side]][at] &= !self.rows.digits;
            triads.columns[self.columns.triads[side]][at] &= !self.columns.digits;
        }
    }
}

impl Removal {
    pub(super) const NOTHING: Self = Self::inside(0, 0);

    #[inline(always)]
    pub(super) const fn inside(triad: usize, digits: i16) -> Self {
        Self { triads: [triad; 2], digits }
    }

    #[inline(always)]
    pub(super) const fn outside(triad: usize, digits: i16) -> Self {
        Self { triads: [(triad == 0) as usize, 2 - (triad == 2) as usize], digits }
    }
}

/// Where the rules leave a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rest {
    Solved,
    Failed,
    Still,
}

impl Stored {
    #[inline(always)]
    pub(super) fn cut(&mut self, cut: Cut) {
        cut.apply(&mut self.0, cut.lane);
    }

    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> Board<S> {
        Triads { rows: load_three(simd, &self.0.rows), columns: load_three(simd, &self.0.columns) }
    }
}

#[inline(always)]
fn load_three<S: Simd>(simd: S, [a, b, c]: &[[i16; 16]; 3]) -> [i16x16<S>; 3] {
    [(*a).simd_into(simd), (*b).simd_into(simd), (*c).simd_into(simd)]
}

impl<S: Simd> Board<S> {
    #[inline(always)]
    pub(super) fn store(self) -> Stored {
        let Self { rows, columns } = self;
        Stored(Triads {
            rows: [*rows[0], *rows[1], *rows[2]],
            columns: [*columns[0], *columns[1], *columns[2]],
        })
    }

    /// Applies the rules to all nine boxes at once, until they have no more to say.
    #[inline(always)]
    pub(super) fn propagate(&mut self) -> Rest {
        let in_use: i16x16<S> = IN_USE.simd_into(self.rows[0].token());
        let mut sum = checksum(*self);
        loop {
            let locked = Triads {
                rows: lock(
                    self.rows,
                    [along_band::<S, 1>(self.rows), along_band::<S, 2>(self.rows)],
                ),
                columns: lock(
                    self.columns,
                    [along_stack::<S, 1>(self.columns), along_stack::<S, 2>(self.columns)],
                ),
            };
            let settled = settle(locked, Singles::All);
            *self = settled.triads;
            let faults = (settled.housed() - ALL_DIGITS) | settled.emptied;
            if (faults & in_use).simd_lt(0).any_true() {
                return Rest::Failed;
            }
            // Full boxes are not proof: two that were filled in this round have not yet met.
            if (settled.open & in_use).simd_eq(0).all_true() {
                return Rest::Solved;
            }
            let before = std::mem::replace(&mut sum, checksum(*self));
            if ((before ^ sum) & in_use).simd_eq(0).all_true() {
                return Rest::Still;
            }
        }
    }
}

#[inline(always)]
pub(super) fn lane_numbers<S: Simd>(simd: S) -> i16x16<S> {
    [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15].simd_into(simd)
}

/// Gives each box the triads of the box `STEPS` to its right, wrapping round.
#[inline(always)]
pub(super) fn along_band<S: Simd, const STEPS: usize>(
    mut triads: [i16x16<S>; 3],
) -> [i16x16<S>; 3] {
    let sources = const {
        let mut bytes = [0; 32];
        let mut byte = 0;
        while byte < 32 {
            bytes[byte] = ((byte & 9) + (byte / 2 % 4 + STEPS) % 3 * 2) as u8;
            byte += 1;
        }
        bytes
    };
    for triad in &mut triads {
        *triad = triad.swizzle_dyn_within_blocks(sources);
    }
    triads
}

/// Gives each box the triads of the box `STEPS` below it, wrapping round.
#[inline(always)]
pub(super) fn along_stack<S: Simd, const STEPS: usize>(
    mut triads: [i16x16<S>; 3],
) -> [i16x16<S>; 3] {
    for triad in &mut triads {
        let bands: u64x4<S> = triad.bitcast();
        let moved = [bands[STEPS % 3], bands[(STEPS + 1) % 3], bands[(STEPS + 2) % 3], bands[3]];
        *triad = u64x4::simd_from(triad.token(), moved).bitcast();
    }
    triads
}
