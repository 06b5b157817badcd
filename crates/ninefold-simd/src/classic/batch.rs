//! Keeps the lanes busy: after each round, serves those that have come to rest.

use fearless_simd::prelude::*;

use super::ClassicCells;
use super::board::Stored;
use super::cells::board_of;
use super::guess::{push_blank, split};
use super::lanes::{Bits, Lane, Lanes};
use super::search::{Found, Goal, search};
use super::sweep::sweep;

/// A puzzle that has needed this many guesses leaves its lane for `search`, which watches the
/// clock and knows how to get out of a barren subtree.
const GUESSES_PER_LANE: u32 = 2048;

/// The search that a lane is running.
#[derive(Default)]
struct Job {
    puzzle: usize,
    guesses: u32,
    forks: Vec<Stored>,
}

/// Searches every puzzle. It finds what `search` would, in the same order.
#[inline(always)]
pub(super) fn search_all<S: Simd>(simd: S, puzzles: &[&ClassicCells], goal: Goal) -> Vec<Found> {
    let mut found = vec![Found::NOTHING; puzzles.len()];
    let waiting = sweep(simd, puzzles, &mut found).into_iter();
    search_each(
        simd,
        waiting,
        #[inline(always)]
        |index, _| board_of(simd, puzzles[index]).store(),
        goal,
        &mut found,
    );
    found
}

/// Runs the searches that are `waiting`, each known by its place in `found`. `start` gives the
/// board that one begins with, and may push forks for it to go on to.
#[inline(always)]
pub(super) fn search_each<S: Simd>(
    simd: S,
    mut waiting: impl Iterator<Item = usize>,
    start: impl Fn(usize, &mut Vec<Stored>) -> Stored,
    goal: Goal,
    found: &mut [Found],
) {
    let mut lanes = Lanes::new(simd);
    let mut jobs: Vec<Job> = (0..Lanes::<S>::COUNT).map(|_| Job::default()).collect();
    let mut busy = 0;
    loop {
        for lane in Bits(Lanes::<S>::EVERY & !busy) {
            let Some(index) = waiting.next() else { break };
            let job = &mut jobs[lane];
            (job.puzzle, job.guesses) = (index, 0);
            job.forks.clear();
            let board = start(index, &mut job.forks);
            // Words are copied faster from memory than out of registers.
            lanes.set(lane, std::hint::black_box(&board));
            busy |= 1 << lane;
        }
        // A round costs the same however few lanes are busy.
        let mut leaving =
            if (busy.count_ones() as usize) <= Lanes::<S>::COUNT / 3 { busy } else { 0 };
        if busy == 0 {
            return;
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
                let job = &mut jobs[lane];
                let untried = push_blank(&mut job.forks);
                let tried = split(lanes.get(lane), untried);
                lanes.cut(lane, tried);
                job.guesses += 1;
                leaving |= u64::from(job.guesses == GUESSES_PER_LANE) << lane;
            }
            for lane in Bits(ended) {
                let forks = &mut jobs[lane].forks;
                if let Some(fork) = forks.last() {
                    lanes.set(lane, fork);
                    forks.pop();
                } else {
                    busy ^= 1 << lane;
                }
            }
        }
        for lane in Bits(leaving) {
            let job = &mut jobs[lane];
            search(simd, &lanes.get(lane).store(), &mut job.forks, goal, &mut found[job.puzzle]);
        }
        busy ^= leaving;
    }
}
