//! The rules of Sudoku, for one box in each SIMD lane.
//!
//! A *triad* is the three cells that a box shares with a row or a column. The whole state of a
//! puzzle is a word for each of its 54 triads, with a bit for each digit that the triad may hold.
//! Cells are not stored: a cell may hold what both of its triads may.
//!
//! ```text
//!                 columns[0] [1] [2]               one word
//!                       ┌───┬───┬───┐
//!               rows[0] │   │   │   │      bit    15 … 9  8 7 6 5 4 3 2 1 0
//!               rows[1] │   │   │ x │      digit    none  9 8 7 6 5 4 3 2 1
//!               rows[2] │   │   │   │
//!                       └───┴───┴───┘      x = rows[1] & columns[2]
//! ```
//!
//! Digits lie inside a word and places lie across vectors, so the rules need no shift, table or
//! branch. Nor do they care what the lanes are: the same box of many puzzles in `lanes`, or the
//! nine boxes of one puzzle in `board`.
//!
//! Together the rules find naked singles, hidden singles and locked candidates. They only remove
//! digits, so where a solution exists they come to rest in the same state in whatever order they
//! run. That is why every schedule and vector width leads to the same guesses.

use fearless_simd::prelude::*;

/// The word with all nine digits.
pub(super) const ALL_DIGITS: i16 = 0x1FF;

/// A vector of words. They are signed because every instruction set can compare those.
pub(super) trait Words<S: Simd>: SimdInt<S, Element = i16> {}

impl<S: Simd, V: SimdInt<S, Element = i16>> Words<S> for V {}

/// Something for each of the six triads of a box.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Triads<T> {
    pub(super) rows: [T; 3],
    pub(super) columns: [T; 3],
}

/// A box after [`settle`], and what was learnt on the way.
pub(super) struct Settled<V> {
    pub(super) triads: Triads<V>,
    /// The digits that had several places.
    pub(super) open: V,
    /// The digits that are alone in a cell.
    pub(super) placed: V,
    /// Negative if a cell has no digit left.
    pub(super) emptied: V,
}

/// Locked candidates. The three boxes of a band hold a digit in three different rows, so it stays
/// in a row of this box only if the `other` two boxes can take the other two rows. The same goes
/// for the columns of a stack.
#[inline(always)]
pub(super) fn lock<S: Simd, V: Words<S>>(own: [V; 3], [a, b]: [[V; 3]; 2]) -> [V; 3] {
    [
        own[0] & ((a[1] & b[2]) | (a[2] & b[1])),
        own[1] & ((a[0] & b[2]) | (a[2] & b[0])),
        own[2] & ((a[0] & b[1]) | (a[1] & b[0])),
    ]
}

/// Which singles [`settle`] looks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Singles {
    /// For half the cost, these make most of the progress. Only the triads are worked out.
    Hidden,
    All,
}

/// Singles inside a box. [`lock`] carries them along rows and columns.
#[inline(always)]
pub(super) fn settle<S: Simd, V: Words<S>>(
    Triads { rows, columns }: Triads<V>,
    singles: Singles,
) -> Settled<V> {
    let none = V::splat(rows[0].token(), 0);
    let open = in_several(rows) | in_several(columns);
    let mut possible = Triads { rows: [none; 3], columns: [none; 3] };
    let mut certain = possible;
    let mut emptied = none;
    for row in 0..3 {
        for column in 0..3 {
            let cell = rows[row] & columns[column];
            let only_here = cell & !open;
            let cell = only_here.simd_eq(none).select(cell, only_here);
            let single = if singles == Singles::All { if_single(cell) } else { none };
            possible.rows[row] |= cell;
            possible.columns[column] |= cell;
            certain.rows[row] |= single;
            certain.columns[column] |= single;
            emptied |= cell - 1;
        }
    }
    let triads = Triads {
        rows: exclude(possible.rows, certain.rows),
        columns: exclude(possible.columns, certain.columns),
    };
    Settled { triads, open, placed: in_any(certain.rows), emptied }
}

impl<V> Settled<V> {
    /// All the digits, unless one has no place left or two need the same cell.
    #[inline(always)]
    pub(super) fn housed<S: Simd>(&self) -> V
    where
        V: Words<S>,
    {
        self.open | self.placed
    }
}

/// Falls whenever a digit is removed, so that an equal sum means that nothing changed.
/// Nine of these still fit a word.
#[inline(always)]
pub(super) fn checksum<S: Simd, V: Words<S>>(Triads { rows, columns }: Triads<V>) -> V {
    (rows[0] + rows[1] + rows[2]) + (columns[0] + columns[1] + columns[2])
}

/// Takes from each of three parallel triads the digits that are `certain` in the other two.
#[inline(always)]
pub(super) fn exclude<S: Simd, V: Words<S>>(possible: [V; 3], certain: [V; 3]) -> [V; 3] {
    [
        possible[0] & !(certain[1] | certain[2]),
        possible[1] & !(certain[0] | certain[2]),
        possible[2] & !(certain[0] | certain[1]),
    ]
}

#[inline(always)]
pub(super) fn in_any<S: Simd, V: Words<S>>([a, b, c]: [V; 3]) -> V {
    a | b | c
}

#[inline(always)]
pub(super) fn in_several<S: Simd, V: Words<S>>([a, b, c]: [V; 3]) -> V {
    (a & b) | (c & (a | b))
}

/// Each word that has just one digit, and 0 for the others.
#[inline(always)]
fn if_single<S: Simd, V: Words<S>>(digits: V) -> V {
    // The bits up to the lowest digit exceed the word less one only if there is no other digit.
    let less_one: V::Unsigned = (digits - 1).bitcast();
    (digits.bitcast::<V::Unsigned>() ^ less_one).saturating_sub(less_one).bitcast()
}

#[inline(always)]
pub(super) fn without_lowest<S: Simd, V: Words<S>>(digits: V) -> V {
    digits & (digits - 1)
}
