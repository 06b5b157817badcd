//! Short paths under any rules. The easiest steps make a first path. Then each key step is left out in
//! turn, if the later ones, made anew, still get there.

use super::grade::fill;
use crate::Candidate;
use crate::logic::path::needs;
use crate::logic::{Logic, Step, TeachingOrder, Technique};
use crate::puzzle::position::Position;
use crate::support::clock::Clock;

/// A contradiction is chosen from so many of the shortest. If that places no digit, so many are taken.
const CHOICES: usize = 40;
const TAKEN_TOGETHER: usize = 6;

/// So many steps are made in all to find which can go. Making a contradiction counts as several.
const MOST_WORK: usize = 400_000;

struct Move {
    step: Step,
    /// The candidates of the start that must be gone first.
    premises: Vec<Candidate>,
}

/// The steps until there are so few `blanks`. If the logic runs out first, they go as far as it does.
pub(in crate::logic) fn find(
    start: &Position,
    blanks: usize,
    order: TeachingOrder,
    clock: Clock,
) -> Vec<Step> {
    let (mut position, mut steps, mut moves) = (start.clone(), Vec::new(), Vec::new());
    while position.blank_count() > blanks {
        let next = easiest(&position, order, clock);
        if next.is_empty() {
            return needs::link(start, steps);
        }
        for step in next {
            moves.extend(
                step.is_key().then(|| Move {
                    premises: step.premises(start, &position),
                    step: step.clone(),
                }),
            );
            position.apply(&step);
            steps.push(step);
        }
    }
    let needed = prune(start, moves, blanks, clock);
    needs::without_idle(start, tell(start, &needed, blanks, order).unwrap_or(steps))
}

fn easiest(position: &Position, order: TeachingOrder, clock: Clock) -> Vec<Step> {
    for technique in order.for_any_rules(position.shape(), clock) {
        let count = if technique == Technique::Contradiction { CHOICES } else { 1 };
        let mut steps = Vec::from_iter(technique.steps(position, clock).take(count));
        if steps.len() > 1 {
            let blanks_after = |step: &Step| {
                let mut after = position.clone();
                after.apply(step);
                fill(&mut after);
                after.blank_count()
            };
            let best = steps.iter().min_by_key(|it| blanks_after(it) + it.picture().cells().len());
            let fruitful =
                best.into_iter().chain(&steps).find(|it| blanks_after(it) < position.blank_count());
            steps = fruitful.map_or_else(
                || steps.iter().take(TAKEN_TOGETHER).cloned().collect(),
                |it| vec![it.clone()],
            );
        }
        if !steps.is_empty() {
            return steps;
        }
    }
    Vec::new()
}

impl Move {
    /// Its step in `position`, if it holds there and changes anything.
    fn made_in(&self, position: &Position) -> Option<Step> {
        self.step.again(position).unwrap_or_else(|| {
            let holds = !self.premises.iter().any(|&it| position.has(it));
            holds
                .then(|| self.step.less_what_is_gone(position))
                .filter(|it| !it.eliminations().is_empty())
        })
    }

    /// Returns the work that it took.
    fn make(&self, position: &mut Position) -> usize {
        if let Some(step) = self.made_in(position) {
            position.apply(&step);
            fill(position);
        }
        if self.step.technique() == Technique::Contradiction { 8 } else { 1 }
    }
}

/// From the last, so that the positions before each stay as they were.
fn prune(start: &Position, mut moves: Vec<Move>, blanks: usize, clock: Clock) -> Vec<Move> {
    let (mut position, mut work) = (start.clone(), 0);
    fill(&mut position);
    let mut before = Vec::from_iter(moves.iter().map(|it| {
        let earlier = position.clone();
        it.make(&mut position);
        earlier
    }));
    while let Some(mut position) = before.pop().filter(|_| work < MOST_WORK && !clock.has_run_out())
    {
        let mut later = moves[before.len() + 1..].iter();
        while let Some(next) = later.next().filter(|_| position.blank_count() > blanks) {
            work += next.make(&mut position);
        }
        if position.blank_count() <= blanks {
            moves.remove(before.len());
        }
    }
    moves
}

/// `None` if they do not get there after all.
fn tell(
    start: &Position,
    moves: &[Move],
    blanks: usize,
    order: TeachingOrder,
) -> Option<Vec<Step>> {
    let (singles, clock) = (TeachingOrder { logic: Logic::Singles, ..order }, Clock::start(None));
    let (mut position, mut steps, mut moves) = (start.clone(), Vec::new(), moves.iter());
    while position.blank_count() > blanks {
        let step = singles
            .next_step(&position, clock)
            .or_else(|| moves.find_map(|it| it.made_in(&position)))?;
        position.apply(&step);
        steps.push(step);
    }
    Some(steps)
}
