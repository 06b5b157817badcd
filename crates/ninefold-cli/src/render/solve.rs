//! The results of `solve`.

use ninefold::{Grid, Outcome, Status};

use super::json::{self, Solved, Text};
use super::{Format, Look, UNREADABLE, csv, grid, push, run};
use crate::plan::Run;

pub(crate) struct Renderer {
    pub(crate) look: Look,
    /// Whether the method goes step by step, so that each outcome comes with a [`Run`].
    pub(crate) has_stats: bool,
}

impl Renderer {
    pub(crate) fn header(&self) -> &'static str {
        match (self.look.format, self.has_stats) {
            (Format::Csv, false) => "puzzle,status,solution,message\n",
            (Format::Csv, true) => {
                concat!("puzzle,status,solution,", csv::stats_header!(), ",message\n")
            }
            _ => "",
        }
    }

    #[inline]
    pub(crate) fn outcome(
        &self,
        out: &mut Vec<u8>,
        puzzle: &Grid,
        outcome: &Outcome,
        run: Option<&Run>,
        message: Option<&str>,
    ) {
        match self.look.format {
            Format::Line => line(out, outcome),
            Format::Grid => {
                grid::draw(out, &self.look.palette, puzzle, outcome.solution(), outcome.conflict());
                match run {
                    Some(run) => super::trace::ending(out, run, message),
                    None => verdict(out, outcome, message),
                }
                super::refusal::point_to_check(out, &self.look.palette, outcome.status());
            }
            Format::Json => {
                let (puzzle, solution) = (Some(Text(puzzle)), outcome.solution().map(Text));
                let (status, stats) = (outcome.status().name(), run.map(|run| run.stats.into()));
                json::write_line(out, &Solved { puzzle, status, solution, stats, message });
            }
            Format::Csv => {
                puzzle.write_line(out);
                push(out, format_args!(",{},", outcome.status()));
                if let Some(solution) = outcome.solution() {
                    solution.write_line(out);
                }
                self.end_row(out, run, message);
            }
        }
    }

    pub(crate) fn unreadable(&self, out: &mut Vec<u8>, message: &str) {
        match self.look.format {
            Format::Line => push(out, format_args!("{UNREADABLE}\n")),
            Format::Grid => push(out, format_args!("{message}\n")),
            Format::Json => {
                let (status, message) = (UNREADABLE, Some(message));
                let object = Solved { puzzle: None, status, solution: None, stats: None, message };
                json::write_line(out, &object);
            }
            Format::Csv => {
                push(out, format_args!(",{UNREADABLE},"));
                self.end_row(out, None, Some(message));
            }
        }
    }

    fn end_row(&self, out: &mut Vec<u8>, run: Option<&Run>, message: Option<&str>) {
        if self.has_stats {
            csv::stats(out, run.map(|run| run.stats));
        }
        csv::end_row(out, message);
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

fn verdict(out: &mut Vec<u8>, outcome: &Outcome, message: Option<&str>) {
    let verdict = match (outcome.status(), outcome.solution()) {
        (Status::Unique, _) => "Solved. The solution is unique.",
        (Status::Solved, _) => run::SOLVED,
        (Status::Multiple, _) => "This puzzle has multiple solutions. One of them is shown.",
        (Status::NoSolution, _) => run::NO_SOLUTION,
        (Status::Invalid, _) => run::INVALID,
        (_, Some(_)) => "Time ran out. This is a solution, but it is unknown if there are others.",
        (_, None) => "Time ran out. It is unknown if this puzzle has a solution.",
    };
    for line in [verdict].into_iter().chain(message) {
        push(out, format_args!("{line}\n"));
    }
}
