//! The results of `solve`.

use ninefold::{Grid, Outcome, Status};

use super::entry::Entry;
use super::phrases::{self, UNPROVED};
use super::sheet::Sheet;
use super::{Format, Look, UNREADABLE, csv, grid, push};
use ninefold_api::json::{self, Solved, Text};
use ninefold_api::search::Run;

pub struct Renderer {
    pub look: Look,
    /// Whether the method goes step by step, so that each outcome comes with a [`Run`].
    pub has_stats: bool,
}

impl Renderer {
    pub fn sheet(&self) -> Sheet {
        let with_stats = concat!("status,solution,", csv::stats_header!());
        Sheet::new(&self.look, if self.has_stats { with_stats } else { "status,solution" })
    }

    #[inline]
    pub fn outcome(
        &self,
        out: &mut Vec<u8>,
        entry: &Entry,
        puzzle: &Grid,
        outcome: &Outcome,
        run: Option<&Run>,
    ) {
        match self.look.format {
            Format::Line => line(out, outcome),
            Format::Grid => {
                let palette = self.look.of(&entry.record).palette;
                grid::draw(out, &palette, puzzle, outcome.solution(), outcome.conflict());
                match run {
                    Some(run) => super::trace::ending(out, run, entry.message()),
                    None => verdict(out, outcome, entry.message()),
                }
                super::refusal::point_to_check(out, &self.look.palette, outcome.status());
            }
            Format::Json => {
                let (puzzle, solution) = (Some(Text(puzzle)), outcome.solution().map(Text));
                let (status, stats) = (outcome.status().name(), run.map(|run| run.stats.into()));
                let solved = Solved { puzzle, status, solution, stats, message: entry.message() };
                json::write_line(out, &entry.object(solved));
            }
            Format::Csv => self.row(out, entry, outcome.status().name(), outcome.solution(), run),
        }
    }

    pub fn unreadable(&self, out: &mut Vec<u8>, entry: &Entry) {
        let (status, message) = (UNREADABLE, entry.message());
        match self.look.format {
            Format::Line => push(out, format_args!("{status}\n")),
            Format::Grid => entry.write_message(out),
            Format::Json => {
                let solved = Solved { puzzle: None, status, solution: None, stats: None, message };
                json::write_line(out, &entry.object(solved));
            }
            Format::Csv => self.row(out, entry, status, None, None),
        }
    }

    fn row(
        &self,
        out: &mut Vec<u8>,
        entry: &Entry,
        status: &str,
        solution: Option<&Grid>,
        run: Option<&Run>,
    ) {
        entry.begin_row(out);
        for part in [",", status, ","] {
            out.extend_from_slice(part.as_bytes());
        }
        if let Some(solution) = solution {
            solution.write_line(out);
        }
        if self.has_stats {
            csv::stats(out, run.map(|run| run.stats));
        }
        entry.end_row(out);
    }
}

#[inline(always)]
pub fn line(out: &mut Vec<u8>, outcome: &Outcome) {
    match (outcome.status(), outcome.solution()) {
        (Status::Unique | Status::Solved, Some(solution)) => solution.write_line(out),
        (status, Some(solution)) => {
            solution.write_line(out);
            out.push(b' ');
            out.extend_from_slice(status.name().as_bytes());
        }
        (status, _) => out.extend_from_slice(status.name().as_bytes()),
    }
    out.push(b'\n');
}

fn verdict(out: &mut Vec<u8>, outcome: &Outcome, message: Option<&str>) {
    let verdict = match (outcome.status(), outcome.solution()) {
        (Status::Unique, _) => "Solved. The solution is unique.",
        (Status::Solved, _) => phrases::SOLVED,
        (Status::Multiple, _) => "This puzzle has multiple solutions. One of them is shown.",
        (Status::NoSolution, _) => phrases::NO_SOLUTION,
        (Status::Invalid, _) if outcome.conflict().is_some() => phrases::INVALID,
        (Status::Invalid, _) => phrases::BROKEN,
        _ if outcome.doubt().is_some() => phrases::IN_DOUBT,
        (_, Some(_)) => UNPROVED,
        (_, None) => "Time ran out. It is unknown if this puzzle has a solution.",
    };
    for line in [verdict].into_iter().chain(message.filter(|it| !it.ends_with(verdict))) {
        push(out, format_args!("{line}\n"));
    }
}
