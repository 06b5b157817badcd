//! Places a different candidate in each lane, and takes the singles in all of them at once.
//!
//! The whole state is the lanes in which each need has been met:
//!
//! ```text
//!                     lane 0    lane 1    …   the last lane
//!                     tries A   tries B       tries nothing
//! met[need]           1         0             0
//! ```
//!
//! A candidate is gone from a lane when one of its needs is met there.

use fearless_simd::Simd;

use super::lanes::{LANE_COUNT, LaneCounts, Lanes};
use super::table::{MOST_OPTIONS, Table};

/// The lane that tries nothing. It sees what follows from the failures of the others.
pub(super) const CONTROL: usize = LANE_COUNT - 1;

/// A sweep costs as much for a few lanes as for all, so the last few are left unfinished.
const STRAGGLERS: u32 = 4;

pub(super) struct Trials<S: Simd> {
    simd: S,
    pub(super) table: Table,
    /// By need. One more, which is met in every lane, serves to remove a candidate from all.
    met: Vec<Lanes<S>>,
    /// The lanes that have not failed.
    pub(super) alive: Lanes<S>,
}

impl<S: Simd> Trials<S> {
    /// Tries `candidates`, a lane each.
    #[inline(always)]
    pub(super) fn run(simd: S, table: Table, candidates: &[usize]) -> Self {
        let none = Lanes::none(simd);
        let mut met = Vec::with_capacity(table.need_count() + 1);
        met.resize(table.need_count(), none);
        met.push(!none);
        let mut trials = Self { simd, table, met, alive: none };
        trials.alive.insert(CONTROL);
        for (lane, &candidate) in candidates.iter().enumerate() {
            trials.alive.insert(lane);
            for need in trials.table.needs[candidate] {
                trials.met[usize::from(need)].insert(lane);
            }
        }
        loop {
            let before = trials.alive;
            let moving = trials.sweep::<2>()
                | trials.sweep::<3>()
                | trials.sweep::<4>()
                | trials.sweep::<5>()
                | trials.sweep::<MOST_OPTIONS>();
            let failed = before ^ trials.alive;
            if !trials.alive.contains(CONTROL) || failed.is_empty() && moving.len() <= STRAGGLERS {
                return trials;
            }
            for lane in failed.iter() {
                trials.remove(candidates[lane]);
            }
        }
    }

    /// Takes the singles of the needs that have so many options. Returns the lanes that had any.
    #[inline(always)]
    fn sweep<const OPTIONS: usize>(&mut self) -> Lanes<S> {
        let none = Lanes::none(self.simd);
        let needs = self.table.needs_with(OPTIONS, OPTIONS);
        let (slots, _) = self.table.others[self.table.slots(needs.clone())].as_chunks::<OPTIONS>();
        let (met, mut alive, mut moving) = (&mut self.met[..], self.alive, none);
        for (need, options) in needs.zip(slots) {
            let (mut left, mut one, mut two) = ([none; OPTIONS], none, none);
            for (left, others) in left.iter_mut().zip(options) {
                *left = where_left(met, others);
                (one, two) = (one | *left, two | one & *left);
            }
            alive = alive & (one | met[need]);
            let single = alive & !(two | met[need]);
            if !single.is_empty() {
                moving = moving | single;
                met[need] = met[need] | single;
                for (&left, others) in left.iter().zip(options) {
                    for &other in others {
                        met[usize::from(other)] = met[usize::from(other)] | left & single;
                    }
                }
            }
        }
        self.alive = alive;
        moving
    }

    #[inline(always)]
    fn remove(&mut self, candidate: usize) {
        let (listed, always_met) =
            (self.table.needs_with(2, MOST_OPTIONS), self.table.need_count());
        let needs = self.table.needs[candidate].map(usize::from);
        for need in needs.into_iter().filter(|need| listed.contains(need)) {
            for slot in self.table.slots(need..need + 1) {
                if self.table.options[slot] as usize == candidate {
                    self.table.others[slot][0] = always_met as u16;
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn is_open(&self, need: usize) -> bool {
        !self.met[need].contains(CONTROL)
    }

    /// How far each lane has come: a need scores 1 at three options, and 3 at two or once it is met.
    #[inline(always)]
    pub(super) fn progress(&self) -> [u32; LANE_COUNT] {
        let (mut ones, mut twos) = (LaneCounts::new(self.simd), LaneCounts::new(self.simd));
        for need in self.table.needs_with(3, MOST_OPTIONS + 1) {
            let (three, four) = self.with_three_and_four(need);
            ones.add(self.met[need] | !four);
            twos.add(self.met[need] | !three);
        }
        let mut scores = [0; LANE_COUNT];
        ones.add_to(&mut scores, 1);
        twos.add_to(&mut scores, 2);
        scores
    }

    /// The lanes in which an unmet need has three options or more, and four or more.
    #[inline(always)]
    fn with_three_and_four(&self, need: usize) -> (Lanes<S>, Lanes<S>) {
        let none = Lanes::none(self.simd);
        if !self.table.needs_with(2, MOST_OPTIONS).contains(&need) {
            return (!none, !none);
        }
        let [mut one, mut two, mut three, mut four] = [none; 4];
        for others in &self.table.others[self.table.slots(need..need + 1)] {
            let left = where_left(&self.met, others);
            (four, three) = (four | three & left, three | two & left);
            (two, one) = (two | one & left, one | left);
        }
        (three, four)
    }
}

/// The lanes that still have an option of an unmet need, given its `others`.
#[inline(always)]
fn where_left<S: Simd>(met: &[Lanes<S>], &[a, b, c]: &[u16; 3]) -> Lanes<S> {
    !(met[usize::from(a)] | met[usize::from(b)] | met[usize::from(c)])
}
