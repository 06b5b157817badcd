//! The open part of a board, numbered afresh and packed for many sweeps.
//!
//! It is for the ordinary rules alone, under which each candidate meets four needs.

use std::array::from_fn;
use std::ops::Range;

use crate::Candidate;
use crate::puzzle::set::Member;
use crate::solve::general::board::Board;

/// A need with more options seldom comes down to one in a trial, so its options are not listed.
pub(super) const MOST_OPTIONS: usize = 6;

/// Needs are numbered with the fewest options first.
pub(super) struct Table {
    pub(super) candidates: Vec<Candidate>,
    /// By candidate: the needs that it would meet.
    pub(super) needs: Vec<[u16; 4]>,
    /// The first need with so many options. The last two bound those that are not listed.
    firsts: [usize; MOST_OPTIONS + 3],
    /// By listed need: its first slot. A slot is one option of one need.
    starts: Vec<u32>,
    /// By slot: the candidate.
    pub(super) options: Vec<u32>,
    /// By slot: the other needs that the candidate would meet.
    pub(super) others: Vec<[u16; 3]>,
}

impl Table {
    /// With its needs numbered, and no candidates yet. Also the number of each need of the board.
    #[inline(always)]
    fn numbered(board: &Board) -> (Self, Vec<u16>) {
        let size = |need| board.option_count(need).min(MOST_OPTIONS + 1);
        let mut firsts = [0; MOST_OPTIONS + 3];
        for need in board.open_needs() {
            firsts[size(need) + 1] += 1;
        }
        let mut starts = vec![0];
        for size in 2..=MOST_OPTIONS {
            let start = starts[starts.len() - 1];
            starts.extend((1..=firsts[size + 1]).map(|count| start + (count * size) as u32));
        }
        (1..firsts.len()).for_each(|size| firsts[size] += firsts[size - 1]);
        let (mut next, mut numbers) = (firsts, vec![0; board.need_count()]);
        for need in board.open_needs() {
            numbers[need] = next[size(need)] as u16;
            next[size(need)] += 1;
        }
        let slots = starts[starts.len() - 1] as usize;
        let (candidates, needs) = (Vec::with_capacity(slots), Vec::with_capacity(slots));
        let (options, others) = (vec![0; slots], vec![[0; 3]; slots]);
        (Self { candidates, needs, firsts, starts, options, others }, numbers)
    }

    #[inline(always)]
    pub(super) fn new(board: &Board) -> Self {
        let (mut table, numbers) = Self::numbered(board);
        let mut free_slots = table.starts[..table.starts.len() - 1].to_vec();
        for cell in board.geometry.cells().filter(|&cell| board.digits(cell).single().is_none()) {
            // A unit's needs for the other digits follow that for the first.
            let mut needs = board.needs_of(Candidate { cell, digit: Member::from_bit(0) });
            let [own, units @ ..]: [_; 4] = from_fn(|_| needs.next().map_or(0, |(need, _)| need));
            for digit in board.digits(cell) {
                let candidate = Candidate { cell, digit };
                let in_unit = |unit: usize| numbers[units[unit] + usize::from(digit.bit())];
                let needs @ [a, b, c, d] = [numbers[own], in_unit(0), in_unit(1), in_unit(2)];
                for (need, others) in
                    [(a, [b, c, d]), (b, [a, c, d]), (c, [a, b, d]), (d, [a, b, c])]
                {
                    if let Some(slot) = free_slots.get_mut(usize::from(need)) {
                        table.options[*slot as usize] = table.candidates.len() as u32;
                        table.others[*slot as usize] = others;
                        *slot += 1;
                    }
                }
                table.candidates.push(candidate);
                table.needs.push(needs);
            }
        }
        table
    }

    #[inline(always)]
    pub(super) fn need_count(&self) -> usize {
        self.firsts[MOST_OPTIONS + 2]
    }

    /// The needs with from `fewest` to `most` options.
    #[inline(always)]
    pub(super) fn needs_with(&self, fewest: usize, most: usize) -> Range<usize> {
        self.firsts[fewest]..self.firsts[most + 1]
    }

    /// The slots of a run of listed needs.
    #[inline(always)]
    pub(super) fn slots(&self, needs: Range<usize>) -> Range<usize> {
        self.starts[needs.start] as usize..self.starts[needs.end] as usize
    }

    /// The candidates of a listed need.
    #[inline(always)]
    pub(super) fn options_of(&self, need: usize) -> impl Iterator<Item = usize> + Clone {
        self.options[self.slots(need..need + 1)].iter().map(|&option| option as usize)
    }
}
