//! Keeps the lanes busy: after each round, serves those that have come to rest.

use fearless_simd::prelude::*;

use super::cells::board_of;
use super::guess::split;
use super::lanes::{Lane, Lanes};
use super::search::{Fork, Found, Goal, search};
use crate::Grid;

/// A puzzle that has needed this many guesses leaves its lane for `search`, which watches the
/// clock and knows how to get out of a barren subtree.
const GUESSES_PER_LANE: u32 = 2048;

/// The search that a lane is running.
#[derive(Default)]
struct Job {
    puzzle: usize,
    guesses: u32,
    forks: Vec<Fork>,
}

/// Searches every puzzle. It finds what `search` would, in the same order.
#[inline(always)]
pub(super) fn search_all<S: Simd>(simd: S, puzzles: &[Grid], goal: Goal) -> Vec<Found> {
    let mut found = vec![Found::NOTHING; puzzles.len()];
    let mut lanes = Lanes::new(simd);
    let mut jobs: Vec<Job> = (0..Lanes::<S>::COUNT).map(|_| Job::default()).collect();
    let mut waiting = puzzles.iter().enumerate();
    let every_lane = u64::MAX >> (64 - Lanes::<S>::COUNT);
    let mut busy = 0;
    loop {
        for lane in Bits(every_lane & !busy) {
            let Some((index, puzzle)) = waiting.next() else { break };
            lanes.set(lane, &board_of(simd, puzzle.as_classic()).store());
            let job = &mut jobs[lane];
            (job.puzzle, job.guesses) = (index, 0);
            job.forks.clear();
            busy |= 1 << lane;
        }
        // A round costs the same however few lanes are busy.
        let mut leaving =
            if (busy.count_ones() as usize) <= Lanes::<S>::COUNT / 3 { busy } else { 0 };
        if busy == 0 {
            return found;
        }
        if leaving == 0 {
            let resting = lanes.round();
            let mut ended = resting.failed & busy;
            for lane in Bits(resting.solved & busy) {
                let wants_more = found[jobs[lane].puzzle].record(simd, &Lane(&lanes, lane), goal);
                ended |= u64::from(wants_more) << lane;
                busy ^= u64::from(!wants_more) << lane;
            }
            for lane in Bits(resting.still & busy) {
                let board = lanes.get(lane);
                let stored = board.store();
                let [first, untried] = split(board, &stored);
                let job = &mut jobs[lane];
                job.forks.push(Fork { board: stored, untried });
                lanes.cut(lane, &first);
                job.guesses += 1;
                leaving |= u64::from(job.guesses == GUESSES_PER_LANE) << lane;
            }
            for lane in Bits(ended) {
                let forks = &mut jobs[lane].forks;
                if let Some(fork) = forks.last() {
                    lanes.set(lane, &fork.board);
                    lanes.cut(lane, &fork.untried);
                    forks.pop();
                } else {
                    busy ^= 1 << lane;
                }
            }
        }
        for lane in Bits(leaving) {
            let job = &mut jobs[lane];
            search(simd, lanes.get(lane), &mut job.forks, goal, &mut found[job.puzzle]);
        }
        busy ^= leaving;
    }
}

/// The positions of the set bits.
struct Bits(u64);

impl Iterator for Bits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let lowest = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}
