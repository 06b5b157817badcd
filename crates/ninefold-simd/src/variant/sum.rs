//! A weighted sum. Its cells are cut into groups of peers, whose digits differ and so bound it better.

use fearless_simd::Simd;

use super::bits::{Bits, Set, is_single, when};
use super::board::Board;
use super::model::Model;

/// The bounds of further groups are worked out twice.
const GROUPS_REMEMBERED: usize = 16;

#[derive(Clone, Debug)]
pub(super) struct Sum {
    /// Group by group.
    pub(super) cells: Vec<u8>,
    pub(super) groups: Vec<Group>,
    pub(super) total: i32,
    /// It follows from the other constraints.
    pub(super) is_derived: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Group {
    pub(super) start: usize,
    pub(super) end: usize,
    pub(super) weight: i32,
}

/// What the open cells of a group can hold.
#[derive(Clone, Copy, Default)]
struct Bounds {
    digits: u16,
    /// No different digits that fit the cells are lower, or higher.
    lowest: u16,
    highest: u16,
    /// How much the cells' own least digits fall short of `lowest`, and their greatest pass `highest`.
    crowding: [i32; 2],
}

/// An open cell and its weight.
type Term = (u8, i32);

impl Sum {
    pub(super) fn new(model: &Model, terms: &[(u8, i32)], total: i32) -> Self {
        let mut parts = Vec::new();
        let mut left = Set::from_iter(terms.iter().map(|&(cell, _)| cell));
        while let Some(&(_, weight)) = terms.iter().find(|(cell, _)| left.contains(*cell)) {
            let alike = terms.iter().filter(|term| term.1 == weight).map(|&(cell, _)| cell);
            let group = largest_group(model, left & alike.collect());
            parts.push((group, weight));
            left = left - group;
        }
        Self { is_derived: !model.derived.is_empty(), ..Self::of_groups(&parts, total) }
    }

    pub(super) fn of_groups(parts: &[(Set, i32)], total: i32) -> Self {
        let (mut cells, mut groups) = (Vec::new(), Vec::new());
        for &(group, weight) in parts {
            groups.push(Group { start: cells.len(), end: cells.len() + group.len(), weight });
            cells.extend(group.iter());
        }
        Self { cells, groups, total, is_derived: true }
    }

    /// How far its total is from the nearer of the least and the most that open cells can make.
    pub(super) fn slack(&self, board: &Board) -> i32 {
        let (mut least, mut most) = (0, 0);
        for group in &self.groups {
            let bounds = Bounds::of(&self.cells[group.start..group.end], board).unwrap_or_default();
            let [low, high] = [bounds.lowest, bounds.highest].map(|it| group.weight * total_of(it));
            (least, most) = (least + low.min(high), most + low.max(high));
        }
        (self.total - least).min(most - self.total)
    }

    #[inline(always)]
    pub(super) fn narrow<S: Simd, const CHUNKS: usize>(
        &self,
        simd: S,
        model: &Model,
        board: &mut Board,
    ) -> bool {
        let mut known = [Bounds::default(); GROUPS_REMEMBERED];
        let (mut open, mut count) = ([(0, 0); 4], 0);
        let (mut rest, mut least, mut most, mut widest) = (self.total, 0, 0, 0);
        for (index, group) in self.groups.iter().enumerate() {
            let cells = &self.cells[group.start..group.end];
            for &cell in cells {
                let is_open = !is_single(board[cell]);
                open[count.min(3)] = (cell, group.weight);
                count += usize::from(is_open);
                rest -= group.weight * total_of(when(!is_open, board[cell]));
            }
            let Some(bounds) = Bounds::of(cells, board) else { return false };
            known[index % GROUPS_REMEMBERED] = bounds;
            let [low, high] = [bounds.lowest, bounds.highest].map(|it| group.weight * total_of(it));
            (least, most) = (least + low.min(high), most + low.max(high));
            widest = widest.max(group.weight.abs() * span(bounds.digits));
        }
        let (above, below) = (rest - least, most - rest);
        if above < 0 || below < 0 {
            return false;
        }
        if let 2 | 3 = count
            && open[count - 2..count].iter().all(|term| term.1.abs() == 1)
        {
            return narrow_exactly(&open[..count], rest, model, board);
        }
        if widest <= above.min(below) {
            return true;
        }
        for (index, group) in self.groups.iter().enumerate() {
            let cells = &self.cells[group.start..group.end];
            let is_known = self.groups.len() <= GROUPS_REMEMBERED;
            let Some(bounds) =
                (if is_known { Some(known[index]) } else { Bounds::of(cells, board) })
            else {
                return false;
            };
            let slack = match group.weight {
                1 => [above, below],
                -1 => [below, above],
                weight @ 0.. => [above / weight, below / weight],
                weight => [below / -weight, above / -weight],
            };
            let required = bounds.narrow(cells, slack, board);
            if required != 0 && !board.confine::<S, CHUNKS>(simd, model, cells, required) {
                return false;
            }
        }
        true
    }
}

impl Bounds {
    /// Each cell takes the lowest digit that is free and not below its own, and likewise the highest.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn of(cells: &[u8], board: &Board) -> Option<Self> {
        let open = |cell: u8| when(!is_single(board[cell]), board[cell]);
        let digits = cells.iter().fold(0, |all, &cell| all | open(cell));
        let (mut free, mut own, mut count) = ([digits; 2], [0; 2], 0);
        for &cell in cells {
            let (bottom, top) = (lowest_bit(open(cell)), highest_bit(open(cell)));
            free[0] ^= lowest_bit(free[0] & bottom.wrapping_neg());
            free[1] ^= highest_bit(free[1] & (top | top.saturating_sub(1)));
            own = [own[0] + total_of(bottom), own[1] + total_of(top)];
            count += u32::from(bottom != 0);
        }
        let [lowest, highest] = free.map(|free| digits ^ free);
        let crowding = [total_of(lowest) - own[0], own[1] - total_of(highest)];
        let fit = lowest.count_ones() == count && highest.count_ones() == count;
        fit.then_some(Self { digits, lowest, highest, crowding })
    }

    /// The total may rise so far above its least, and fall so far below its most. Returns the digits
    /// that the cells must then hold.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn narrow(&self, cells: &[u8], [rise, fall]: [i32; 2], board: &mut Board) -> u16 {
        let up_to = |digit: u16, more: i32| {
            ((u32::from(digit) << 1 << more.min(15)).wrapping_sub(1)) as u16
        };
        let down_to = |digit: u16, more: i32| (digit >> more.min(15)).max(1).wrapping_neg();
        let range = up_to(highest_bit(self.lowest), rise) & down_to(lowest_bit(self.highest), fall);
        for &cell in cells {
            let digits = board[cell];
            let own = up_to(lowest_bit(digits), rise + self.crowding[0])
                & down_to(highest_bit(digits), fall + self.crowding[1]);
            board[cell] = digits & (range & own | when(is_single(digits), u16::MAX));
        }
        // To do without a digit, the cells must take one that is not among the best.
        let (next, previous) = (self.digits & !self.lowest, self.digits & !self.highest);
        let low = self.lowest & !down_to(lowest_bit(next), rise);
        let high = self.highest & !up_to(highest_bit(previous), fall);
        if next == 0 { self.digits } else { low | high }
    }
}

/// Two or three open cells, of which the last two weigh 1 or -1.
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
fn narrow_exactly(open: &[Term], total: i32, model: &Model, board: &mut Board) -> bool {
    let [(b, weight_b), (c, weight_c)] = [open[open.len() - 2], open[open.len() - 1]];
    let are_peers = |one: u8, other: u8| model.peers[usize::from(one)].contains(other);
    let (a, weight_a) = open[0];
    let (firsts, weight_a) = if open.len() == 3 { (board[a], weight_a) } else { (1, 0) };
    let [shuns_b, shuns_c] = [b, c].map(|other| open.len() == 3 && are_peers(a, other));
    let (differ, are_alike) = (are_peers(b, c), weight_b == weight_c);
    let mut kept = [0; 3];
    for bit in Bits(firsts.into()) {
        let rest = total - weight_a * (bit as i32 + 1);
        let (mut seconds, thirds) =
            (board[b] & !when(shuns_b, 1 << bit), board[c] & !when(shuns_c, 1 << bit));
        let twice = rest * weight_b;
        let same = if are_alike {
            when(twice % 2 == 0, shifted(1, twice / 2 - 1))
        } else {
            when(rest == 0, u16::MAX)
        };
        seconds &= completing(thirds, are_alike, rest * weight_b) & !when(differ, same);
        kept[0] |= when(seconds != 0, 1 << bit);
        kept[1] |= seconds;
        kept[2] |= completing(seconds, are_alike, rest * weight_c);
    }
    (board[a], board[b], board[c]) = (kept[0], kept[1], kept[2]);
    kept[0] != 0
}

/// The digits that make `total` when one of `digits` is added, or else taken away.
#[inline(always)]
fn completing(digits: u16, is_added: bool, total: i32) -> u16 {
    if is_added { shifted(digits.reverse_bits(), total - 17) } else { shifted(digits, total) }
}

#[inline(always)]
fn shifted(digits: u16, up: i32) -> u16 {
    (u64::from(digits) << (16 + up.clamp(-16, 16)) >> 16) as u16
}

#[inline(always)]
fn lowest_bit(digits: u16) -> u16 {
    digits & digits.wrapping_neg()
}

#[inline(always)]
fn highest_bit(digits: u16) -> u16 {
    (0x8000u32 >> digits.leading_zeros()) as u16
}

#[inline(always)]
fn span(digits: u16) -> i32 {
    15 - (digits.leading_zeros() + digits.trailing_zeros()) as i32
}

#[inline(always)]
pub(super) fn total_of(digits: u16) -> i32 {
    /// By byte of a set, what its digits add up to.
    static TOTALS: [[u8; 256]; 2] = {
        let (mut totals, mut index) = ([[0; 256]; 2], 0usize);
        while index < 512 {
            let (half, byte) = (index / 256, index % 256);
            if byte > 0 {
                totals[half][byte] = totals[half][byte & (byte - 1)]
                    + (half * 8 + 1) as u8
                    + byte.trailing_zeros() as u8;
            }
            index += 1;
        }
        totals
    };
    i32::from(TOTALS[0][usize::from(digits & 255)]) + i32::from(TOTALS[1][usize::from(digits >> 8)])
}

/// Many of `cells` that must all differ.
fn largest_group(model: &Model, cells: Set) -> Set {
    let in_units = model.units.iter().rev().map(|&unit| unit & cells);
    let mut group = in_units.max_by_key(|it| it.len()).unwrap_or_default();
    for cell in (cells - group).iter() {
        if (group - model.peers[usize::from(cell)]).is_empty() {
            group.insert(cell);
        }
    }
    group
}
