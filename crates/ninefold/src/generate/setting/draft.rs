//! Adds few clues to a draft. For each of some solutions, the clues are added that rule out the most
//! other solutions, and those that turn out needless are taken back.

use super::Work;
use crate::{Candidate, Cell, Grid, Position};

/// A draft with more solutions than this is given random ones.
const MOST_LISTED: usize = 1000;
/// So many other solutions are weighed to choose a clue.
const WEIGHED: usize = 300;

/// The search for fewer clues goes on for so many tries. It is cut for each later puzzle of a series, or
/// all of them would be the same few.
const TRIES_FOR_FEWEST: u64 = 8000;

pub(super) fn finish(work: &mut Work, draft: &Grid, index: u64) -> Option<Grid> {
    let mut listed = work.solutions(draft, MOST_LISTED).filter(|it| it.len() < MOST_LISTED);
    listed.iter_mut().for_each(|solutions| work.rng.shuffle(solutions));
    let enough = TRIES_FOR_FEWEST >> (4 * index.min(3));
    let mut best: Option<Grid> = None;
    for round in 0.. {
        let has_tried_all = listed.as_ref().is_some_and(|it| round >= it.len());
        // The limit on tries must not choose between puzzles.
        let is_over =
            if best.is_some() { has_tried_all || work.tries > enough } else { !work.goes_on() };
        if is_over || work.clock.has_run_out() {
            break;
        }
        let solution = match &listed {
            Some(all) => Some(all.get(round.checked_rem(all.len())?)?.clone()),
            None => random_solution(work, draft),
        };
        let made = solution.and_then(|it| towards(work, draft, &it, !has_tried_all));
        best = best.into_iter().chain(made).min_by_key(|it| it.clues().count());
    }
    best
}

/// Writes random digits for as long as they leave many solutions.
pub(super) fn random_solution(work: &mut Work, start: &Grid) -> Option<Grid> {
    const FEW: usize = 8;
    let (mut position, mut found) = (Position::new(start), None);
    let mut cells = Vec::from_iter(position.blank_cells());
    work.rng.shuffle(&mut cells);
    for cell in cells {
        let Some(digit) = work.rng.pick(position.candidates(cell)) else { break };
        let mut trial = position.grid().clone();
        trial.set(cell, Some(digit));
        let mut solutions = work.solutions(&trial, FEW).unwrap_or_default();
        let Some(solution) = solutions.pop() else { continue };
        position.place(Candidate { cell, digit }, &mut drop);
        found = Some(solution);
        if solutions.len() + 1 < FEW || work.clock.has_run_out() {
            break;
        }
    }
    found.or_else(|| crate::Solver::new().first_only(true).solve(start).into_solution())
}

/// A puzzle with this `solution`. Unless it `is_greedy`, its clues are any that rule another out.
fn towards(work: &mut Work, draft: &Grid, solution: &Grid, is_greedy: bool) -> Option<Grid> {
    let mut puzzle = draft.clone();
    let give = |puzzle: &mut Grid, cells: &[Cell]| {
        cells.iter().for_each(|&cell| puzzle.set(cell, solution.get(cell)));
    };
    let (mut blank, mut added) = (work.orbits(draft, |cell| draft.get(cell).is_none()), Vec::new());
    let symmetry = work.plan.symmetry;
    let mirrored = draft.clues().flat_map(|clue| symmetry.orbit(draft.shape(), clue.cell));
    give(&mut puzzle, &Vec::from_iter(mirrored));
    while !work.clock.has_run_out() {
        let others = work.solutions(&puzzle, if is_greedy { WEIGHED } else { 2 });
        if others.as_ref().is_some_and(|it| it.len() == 1) && !work.is_too_hard(&puzzle) {
            return work.dig(&mut puzzle, &added).then_some(puzzle);
        }
        let ruled_out = |orbit: &[Cell]| {
            let differs = |other: &&Grid| orbit.iter().any(|&it| other.get(it) != solution.get(it));
            others.iter().flatten().filter(differs).count()
        };
        let best = (0..blank.len())
            .max_by_key(|&it| (ruled_out(&blank[it]), usize::MAX - blank[it].len()))?;
        added.push(blank.swap_remove(best));
        give(&mut puzzle, added.last()?);
    }
    None
}
