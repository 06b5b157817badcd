//! Picks the guess that best splits a hard board, by trying many and seeing what each leads to.

use super::board::{Board, Need};
use super::budget::{Budget, Stop};
use crate::Candidate;

/// Needs with more options than this are tried only if there are no others.
const MOST_OPTIONS: usize = 3;

/// What it is worth to leave a need with so many options. Pairs are what later singles come from.
const WORTH: [u32; 6] = [0, 0, 30, 6, 3, 1];

/// The likeliest option of the need whose options all lead furthest. It is `None` if the trials
/// leave nothing to guess, as they do when they show that there is no solution.
pub(super) fn best_split(mut board: Board, budget: &mut Budget) -> Result<Option<Candidate>, Stop> {
    let fewest = board.open_needs().map(|need| board.option_count(need)).min();
    let most = fewest.unwrap_or(0).max(MOST_OPTIONS);
    let needs = Vec::from_iter(board.open_needs().filter(|&need| board.option_count(need) <= most));
    let mut known = vec![None; board.candidate_count()];
    let mut best: Option<(f64, Candidate)> = None;
    'needs: for need in needs {
        budget.spend()?;
        if board.option_count(need) < 2 {
            continue;
        }
        let (mut work, mut likeliest) = (0.0, None);
        for candidate in board.candidates(need) {
            let known = &mut known[board.index_of(candidate)];
            *known = known.or_else(|| progress(&mut board, candidate));
            let Some(progress) = *known else {
                if board.eliminate(candidate).is_err() {
                    return Ok(None);
                }
                continue 'needs;
            };
            // A guess at the work that is left. A root, unlike a power, rounds alike on every machine.
            work += f64::from(progress + 1).sqrt().recip();
            likeliest = likeliest.into_iter().chain([(progress, candidate)]).min();
        }
        if best.is_none_or(|(least, _)| work < least) {
            best = likeliest.map(|(_, candidate)| (work, candidate));
        }
    }
    Ok(best.map(|(_, candidate)| candidate))
}

/// How much placing `candidate` narrows the board, or `None` if it fails.
fn progress(board: &mut Board, candidate: Candidate) -> Option<u32> {
    let before = board.mark();
    let progress = board.place(candidate).ok().map(|()| {
        let worth = |need: Need| WORTH[board.option_count(need).min(WORTH.len() - 1)];
        board.narrowed_since(before).map(worth).sum()
    });
    board.rewind(before);
    progress
}
