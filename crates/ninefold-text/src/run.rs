//! A step-by-step search in words and numbers.

use indicatif::HumanCount;
use ninefold::Status;
use ninefold::search::{Method, Stats};

use super::phrases::{BROKEN, IN_DOUBT, INVALID, NO_SOLUTION, SOLVED, out_of_time};
use super::words::quantity;
use ninefold_api::search::{Cut, Run};

/// How the search ended, a line or two.
pub(super) fn verdict(run: &Run) -> Vec<String> {
    let Some(cut) = run.cut else {
        return vec![String::from(match run.status {
            Status::Solved => SOLVED,
            Status::Invalid if run.conflict.is_some() => INVALID,
            Status::Invalid => BROKEN,
            _ => NO_SOLUTION,
        })];
    };
    let cause = match cut {
        Cut::Timeout(limit) => out_of_time(limit),
        Cut::MaxGuesses(limit) => format!("Guesses ran out (--max-guesses {limit})."),
        Cut::Doubt(_) => return vec![IN_DOUBT.into()],
        Cut::Stuck => "There is a dead end before the first guess.".into(),
    };
    let doubt = match run.method {
        Method::Random => "The random method cannot prove that there is no solution.",
        _ => "It is unknown if this puzzle has a solution.",
    };
    vec![cause, doubt.into()]
}

/// Such as `9 logical steps, 2 guesses, 1 backtrack, depth 1, 2 peak nodes`.
pub(super) fn work(run: &Run) -> String {
    let stats = run.stats;
    let undoing = match run.method {
        Method::Random => quantity(stats.restarts(), "restart"),
        _ => quantity(stats.backtracks(), "backtrack"),
    };
    format!(
        "{}, {}, {undoing}, depth {}, {}",
        quantity(stats.logic_steps(), "logical step"),
        quantity(stats.guesses(), "guess"),
        HumanCount(stats.max_depth().into()),
        quantity(stats.peak_nodes().into(), "peak node"),
    )
}

/// In the order of the columns of every table.
pub(super) fn counts(stats: Stats) -> [u64; 6] {
    [
        stats.logic_steps(),
        stats.guesses(),
        stats.backtracks(),
        stats.restarts(),
        stats.max_depth().into(),
        stats.peak_nodes().into(),
    ]
}
