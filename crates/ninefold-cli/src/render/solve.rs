//! The results of `solve`.

use ninefold::{Grid, Outcome, Status};

use super::json::{self, Canonical, Solved};
use super::{Format, Look, UNREADABLE, csv, grid, push};

pub(crate) fn header(look: &Look) -> &'static str {
    if look.format == Format::Csv { "puzzle,status,solution,message\n" } else { "" }
}

#[inline]
pub(crate) fn outcome(
    out: &mut Vec<u8>,
    look: &Look,
    puzzle: &Grid,
    outcome: &Outcome,
    message: Option<&str>,
) {
    match look.format {
        Format::Line => line(out, outcome),
        Format::Grid => framed(out, look, puzzle, outcome, message),
        Format::Json => {
            let (puzzle, solution) = (Some(Canonical(puzzle)), outcome.solution().map(Canonical));
            let status = outcome.status().name();
            json::write_line(out, &Solved { puzzle, status, solution, message });
        }
        Format::Csv => {
            puzzle.write_line(out);
            push(out, format_args!(",{},", outcome.status()));
            if let Some(solution) = outcome.solution() {
                solution.write_line(out);
            }
            csv::end_row(out, message);
        }
    }
}

pub(crate) fn unreadable(out: &mut Vec<u8>, look: &Look, message: &str) {
    match look.format {
        Format::Line => push(out, format_args!("{UNREADABLE}\n")),
        Format::Grid => push(out, format_args!("{message}\n")),
        Format::Json => json::write_line(
            out,
            &Solved { puzzle: None, status: UNREADABLE, solution: None, message: Some(message) },
        ),
        Format::Csv => {
            push(out, format_args!(",{UNREADABLE},"));
            csv::end_row(out, Some(message));
        }
    }
}

#[inline]
fn line(out: &mut Vec<u8>, outcome: &Outcome) {
    match (outcome.status(), outcome.solution()) {
        (Status::Unique | Status::Solved, Some(solution)) => solution.write_line(out),
        (Status::Multiple, Some(solution)) => {
            solution.write_line(out);
            out.extend_from_slice(b" multiple");
        }
        (status, _) => out.extend_from_slice(status.name().as_bytes()),
    }
    out.push(b'\n');
}

fn framed(out: &mut Vec<u8>, look: &Look, puzzle: &Grid, outcome: &Outcome, message: Option<&str>) {
    grid::draw(out, &look.palette, puzzle, outcome.solution(), outcome.conflict());
    let verdict = match (outcome.status(), outcome.solution()) {
        (Status::Unique, _) => "Solved. The solution is unique.",
        (Status::Solved, _) => "Solved. Other solutions were not looked for.",
        (Status::Multiple, _) => "This puzzle has multiple solutions. One of them is shown.",
        (Status::NoSolution, _) => "This puzzle has no solution, though no givens clash.",
        (Status::Invalid, _) => "This puzzle has no solution, because two givens clash.",
        (_, Some(_)) => "Time ran out. This is a solution, but it is unknown if there are others.",
        (_, None) => "Time ran out. It is unknown if this puzzle has a solution.",
    };
    for line in [verdict].into_iter().chain(message) {
        push(out, format_args!("{line}\n"));
    }
}
