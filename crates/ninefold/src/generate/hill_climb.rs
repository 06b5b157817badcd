//! The search for one puzzle: new grids at first, then small changes to the nearest miss.

use super::Generated;
use super::dig::{self, Dig, Orbit};
use super::draft::Draft;
use super::error::Cause;
use super::fill;
use super::plan::Plan;
use super::rng::SeededRng;
use super::verdict::{Miss, Verdict};
use crate::support::clock::Clock;

/// A climb starts from the best of so many new grids. Common requests are met among those.
const NEW_GRIDS: u64 = 8;

/// A climb ends after this many steps that came no nearer, and a share of all the steps so far.
const PATIENCE: u64 = 200;
const PATIENCE_SHARE: u64 = 16;

/// After so many steps, a puzzle that needs a harder technique too is better than none.
const STEPS_BEFORE_SETTLING: u64 = 5000;

/// A step adds from one to so many orbits, and then digs again.
const MOST_ADDED: usize = 3;

pub(super) type Ending = Result<Generated, Cause>;

struct HillClimb<'a> {
    plan: &'a Plan,
    index: u64,
    rng: SeededRng,
    /// The nearest of this climb.
    best: Option<(Draft, Verdict)>,
    /// The last climb's that would do.
    reserve: Option<(Draft, Verdict)>,
    tries: u64,
    steps: u64,
    /// The counts of steps at which this climb began, and last came nearer.
    began: u64,
    gained: u64,
}

/// Makes the puzzles with these numbers, side by side. Also tells how many tries they took.
pub(super) fn run(plan: &Plan, indices: impl Iterator<Item = u64>) -> (Vec<Ending>, u64) {
    let clock = Clock::start(None);
    let mut hill_climbs =
        Vec::from_iter(indices.map(|index| HillClimb::new(plan, index)).enumerate());
    let (mut endings, mut tries) = (vec![Err(Cause::Interrupted); hill_climbs.len()], 0);
    while !hill_climbs.is_empty() {
        let mut digs =
            Vec::from_iter(hill_climbs.iter_mut().map(|(_, hill_climb)| hill_climb.next_dig()));
        if dig::finish_all(&mut digs, plan.proof, clock).is_err() {
            break;
        }
        let mut drafts = digs.into_iter().map(|dig| dig.draft);
        hill_climbs.retain_mut(|(place, hill_climb)| {
            let ending = drafts.next().and_then(|draft| hill_climb.consider(draft, clock));
            let Some(ending) = ending else { return true };
            endings[*place] = ending;
            tries += hill_climb.tries;
            false
        });
    }
    (endings, tries)
}

impl<'a> HillClimb<'a> {
    fn new(plan: &'a Plan, index: u64) -> Self {
        let rng = SeededRng::new(plan.key, index);
        Self {
            plan,
            index,
            rng,
            best: None,
            reserve: None,
            tries: 0,
            steps: 0,
            began: 0,
            gained: 0,
        }
    }

    fn next_dig(&mut self) -> Dig<'a> {
        let (plan, rng) = (self.plan, &mut self.rng);
        let fewest = plan.clue_counts.get(rng.below(plan.clue_counts.len())).map_or(0, |&it| it);
        let mut orbits: Vec<Orbit> = plan.orbits.iter().map(Vec::as_slice).collect();
        rng.shuffle(&mut orbits);
        let Some((best, _)) = self.best.as_ref().filter(|_| self.steps - self.began >= NEW_GRIDS)
        else {
            return Dig::new(Draft::full(fill::solution(plan.shape, rng)), orbits, fewest);
        };
        let (given, blank): (Vec<_>, Vec<_>) =
            orbits.into_iter().partition(|orbit| best.puzzle.get(orbit[0]).is_some());
        let (mut draft, mut untried) = (best.clone(), Vec::new());
        let wanted = 1 + rng.below(MOST_ADDED);
        for orbit in blank {
            if untried.len() < wanted || draft.clues < fewest {
                orbit.iter().for_each(|&cell| draft.restore(cell));
                untried.push(orbit);
            }
        }
        // The old clues are tried first, or the new ones would only go again.
        untried.extend(given);
        Dig::new(draft, untried, fewest)
    }

    fn consider(&mut self, draft: Draft, clock: Clock) -> Option<Ending> {
        let verdict = match &self.best {
            Some((best, verdict)) if best.puzzle == draft.puzzle => verdict.at_no_cost(),
            _ => Verdict::on(&draft, self.plan, clock),
        };
        if clock.has_run_out() {
            return Some(Err(Cause::Interrupted));
        }
        self.steps += 1;
        self.tries += verdict.tries;
        let nearest = self.best.as_ref().map(|(_, best)| best.miss);
        if nearest.is_none_or(|nearest| verdict.miss < nearest) {
            self.gained = self.steps;
        }
        // An equal one is taken too, so that a climb can cross level ground.
        if nearest.is_none_or(|nearest| verdict.miss <= nearest) {
            self.best = Some((draft, verdict));
        }
        let is_met = verdict.miss == Miss::Nothing;
        if is_met || self.steps - self.gained > PATIENCE + self.steps / PATIENCE_SHARE {
            self.began = self.steps;
            self.reserve = self.best.take().filter(|(_, it)| it.will_do()).or(self.reserve.take());
            let is_over = is_met || self.steps >= STEPS_BEFORE_SETTLING;
            let taken = self.reserve.take_if(|_| is_over);
            if let Some((draft, verdict)) =
                taken.filter(|(draft, it)| it.is_confirmed(&draft.puzzle))
            {
                let (puzzle, solution, rating) = (draft.puzzle, draft.solution, verdict.rating);
                return Some(Ok(Generated {
                    index: self.index,
                    puzzle,
                    solution,
                    rating,
                    difficulty: None,
                }));
            }
        }
        let (index, tries) = (self.index, self.plan.max_tries);
        (self.tries >= tries).then_some(Err(Cause::GaveUp { index, tries }))
    }
}
