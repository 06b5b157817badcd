//! What every result says of its puzzle.

use ninefold::{Doubt, Grid, Status};
use ninefold_api::json::{self, RuleKeys};

use crate::options::box_of;

/// `puzzle`, `box`, `status` and `message`, which every result of one puzzle starts with; and the JSON
/// of any rules.
pub(crate) type Verdict = (String, (u8, u8), &'static str, Option<String>, Option<Vec<u8>>);

pub(crate) fn line(grid: &Grid) -> String {
    let mut line = Vec::new();
    grid.write_line(&mut line);
    String::from_utf8(line).expect("a plain line is ASCII")
}

pub(crate) fn verdict(puzzle: &Grid, status: Status, doubt: Option<Doubt>) -> Verdict {
    let rules = RuleKeys::of(puzzle).map(|keys| json::to_bytes(&keys));
    (line(puzzle), box_of(puzzle.shape()), status.name(), message(puzzle, status, doubt), rules)
}

/// What the status alone does not tell: where a clash is, and whether other boxes would do.
pub(crate) fn message(puzzle: &Grid, status: Status, doubt: Option<Doubt>) -> Option<String> {
    if !matches!(status, Status::Invalid | Status::NoSolution) {
        return doubt.map(|doubt| doubt.to_string());
    }
    let clash = puzzle.conflict().map(|conflict| conflict.to_string());
    let clash = clash.or_else(|| puzzle.breach().map(|breach| breach.to_string()));
    let turned = ninefold_api::likelier_shape(puzzle, status).map(box_of);
    let advice = turned.map(|it| format!("the boxes may be the other way round: try box={it:?}"));
    clash.into_iter().chain(advice).reduce(|clash, advice| format!("{clash}; {advice}"))
}
