//! The results of `count`.
//!
//! The count comes last in every format, so that a list need not be held until it is known.

use ninefold::{Grid, Status};
use ninefold_api::count::Finding;

use super::entry::Entry;
use super::sheet::Sheet;
use super::{Format, Look, UNREADABLE, grid, line, phrases, push, words};
use ninefold_api::json::{self, Counted, Text, Total};

pub struct Renderer {
    pub look: Look,
    /// Whether the solutions are listed.
    pub list: bool,
}

impl Renderer {
    pub fn sheet(&self) -> Sheet {
        let own = if self.list { "solution,status,count,exact" } else { "status,count,exact" };
        Sheet::new(&self.look, own)
    }

    /// Goes before the solutions of a puzzle, if they are listed.
    pub fn begin_list(&self, out: &mut Vec<u8>, puzzle: &Grid) {
        if self.look.format == Format::Json {
            push(out, format_args!(r#"{{"puzzle":"{puzzle}","solutions":["#));
        }
    }

    /// `index` counts the solutions of this puzzle from 0.
    pub fn solution(
        &self,
        out: &mut Vec<u8>,
        entry: &Entry,
        puzzle: &Grid,
        solution: &Grid,
        index: u64,
    ) {
        match self.look.format {
            Format::Line => {
                solution.write_line(out);
                line::boxes(out, solution);
                out.push(b'\n');
            }
            Format::Grid => {
                grid::draw(out, &self.look.of(&entry.record).palette, puzzle, Some(solution), None)
            }
            Format::Json => {
                out.extend_from_slice(if index == 0 { b"\"" } else { b",\"" });
                solution.write_line(out);
                out.push(b'"');
            }
            Format::Csv => {
                entry.begin_row(out);
                out.push(b',');
                solution.write_line(out);
                out.extend_from_slice(b",,,");
                entry.end_row(out);
            }
        }
    }

    pub fn finding(&self, out: &mut Vec<u8>, entry: &Entry, puzzle: &Grid, finding: &Finding) {
        let (status, count, exact) = (finding.status().name(), finding.count, finding.exact);
        let total = Total { status, count: Some(count), exact, message: entry.message() };
        match self.look.format {
            Format::Line => self.line(out, finding),
            Format::Grid => self.framed(out, entry, puzzle, finding),
            Format::Json if self.list => {
                out.push(b']');
                json::end_line(out, &entry.object(total));
            }
            Format::Json => {
                json::write_line(out, &entry.object(Counted { puzzle: Some(Text(puzzle)), total }));
            }
            Format::Csv => {
                entry.begin_row(out);
                push(out, format_args!("{},{status},{count},{exact}", self.no_solution_field()));
                entry.end_row(out);
            }
        }
    }

    pub fn unreadable(&self, out: &mut Vec<u8>, entry: &Entry) {
        let total =
            Total { status: UNREADABLE, count: None, exact: false, message: entry.message() };
        match self.look.format {
            Format::Line => push(out, format_args!("{}{UNREADABLE}\n", self.comment_mark())),
            Format::Grid => entry.write_message(out),
            Format::Json if self.list => {
                push(out, r#"{"puzzle":null,"solutions":[]"#);
                json::end_line(out, &entry.object(total));
            }
            Format::Json => json::write_line(out, &entry.object(Counted { puzzle: None, total })),
            Format::Csv => {
                entry.begin_row(out);
                push(out, format_args!("{},{UNREADABLE},,false", self.no_solution_field()));
                entry.end_row(out);
            }
        }
    }

    fn line(&self, out: &mut Vec<u8>, finding: &Finding) {
        out.extend_from_slice(self.comment_mark().as_bytes());
        out.extend_from_slice(itoa::Buffer::new().format(finding.count).as_bytes());
        out.extend_from_slice(match finding {
            Finding { exact: true, .. } => b"\n",
            Finding { doubt: Some(_), .. } => b" unknown\n",
            Finding { timed_out: true, .. } => b"+ unknown\n",
            _ => b"+\n",
        });
    }

    fn framed(&self, out: &mut Vec<u8>, entry: &Entry, puzzle: &Grid, finding: &Finding) {
        if !self.list || finding.count == 0 {
            grid::draw(out, &self.look.of(&entry.record).palette, puzzle, None, finding.conflict);
        }
        let solutions = words::quantity(finding.count, "solution");
        let verdict = match finding.status() {
            _ if finding.doubt.is_some() => phrases::IN_DOUBT.into(),
            Status::Invalid if finding.conflict.is_none() => {
                format!("{solutions}, because the givens break a rule.")
            }
            Status::Invalid => format!("{solutions}, because two givens clash."),
            Status::NoSolution => format!("{solutions}, though no givens clash."),
            Status::Unknown => format!("Time ran out after {solutions}."),
            _ if finding.exact => format!("Exactly {solutions}."),
            _ => format!("At least {solutions}. Raise --limit to count further."),
        };
        for line in [verdict.as_str()].into_iter().chain(entry.message()) {
            push(out, format_args!("{line}\n"));
        }
    }

    /// Among solutions a count is a comment, so that the list can be read back as puzzles.
    fn comment_mark(&self) -> &'static str {
        if self.list { "# " } else { "" }
    }

    fn no_solution_field(&self) -> &'static str {
        if self.list { "," } else { "" }
    }
}
