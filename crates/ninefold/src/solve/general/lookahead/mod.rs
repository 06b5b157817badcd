//! Tries hundreds of candidates at once, to find those that fail and the best one to guess.

mod lanes;
mod shortlist;
mod table;
mod trials;

use fearless_simd::Simd;
use ninefold_simd::{Backend, on_backend};

use self::shortlist::shortlist;
use self::table::{MOST_OPTIONS, Table};
use self::trials::{CONTROL, Trials};
use super::board::Board;
use crate::Candidate;

#[derive(Debug, PartialEq)]
pub(super) struct Findings {
    /// These are in no solution.
    pub(super) failures: Vec<Candidate>,
    /// The likeliest option of the need whose options all lead furthest, if any need was tried whole.
    pub(super) guess: Option<Candidate>,
}

/// `None` if the trials show that there is no solution.
pub(super) fn look_ahead(board: &Board, backend: Backend) -> Option<Findings> {
    on_backend!(backend, |simd| findings(simd, board))
}

#[inline(always)]
fn findings<S: Simd>(simd: S, board: &Board) -> Option<Findings> {
    let table = Table::new(board);
    let tried = shortlist(&table, CONTROL);
    let trials = Trials::run(simd, table, &tried);
    if !trials.alive.contains(CONTROL) {
        return None;
    }
    let candidate = |index: usize| trials.table.candidates[index];
    let failed = (0..tried.len()).filter(|&lane| !trials.alive.contains(lane));
    let failures = Vec::from_iter(failed.map(|lane| candidate(tried[lane])));
    Some(Findings { failures, guess: best_guess(&trials, &tried).map(candidate) })
}

#[inline(always)]
fn best_guess<S: Simd>(trials: &Trials<S>, tried: &[usize]) -> Option<usize> {
    let (table, progress) = (&trials.table, trials.progress());
    let start = progress[CONTROL];
    let mut lanes = vec![None; table.candidates.len()];
    tried.iter().zip(0u16..).for_each(|(&candidate, lane)| lanes[candidate] = Some(lane));
    let mut best: Option<(f32, usize)> = None;
    for need in table.needs_with(2, MOST_OPTIONS) {
        if table.options_of(need).any(|option| lanes[option].is_none()) || !trials.is_open(need) {
            continue;
        }
        let (mut work, mut likeliest) = (0.0, (u32::MAX, None));
        for lane in table.options_of(need).filter_map(|option| lanes[option].map(usize::from)) {
            if trials.alive.contains(lane) {
                let gain = progress[lane].saturating_sub(start);
                // A guess at the work that is left. A root, unlike a power, rounds alike everywhere.
                work += ((gain + 1) as f32).sqrt().recip();
                likeliest = likeliest.min((gain, Some(tried[lane])));
            }
        }
        if best.is_none_or(|(least, _)| work < least) {
            best = likeliest.1.map(|candidate| (work, candidate));
        }
    }
    best.map(|(_, candidate)| candidate)
}
