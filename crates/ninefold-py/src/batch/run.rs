//! Shares a batch among threads, and gathers a status for each row.

use std::ops::Range;

use ninefold::{Doubt, Grid, Status};
use numpy::PyArray1;
use pyo3::prelude::*;

use super::rows::Rows;
use crate::{verdict, waiting};

/// A row's status goes to Python as its place here.
pub(crate) const STATUSES: [&str; 10] = [
    "unique",
    "solved",
    "multiple",
    "none",
    "invalid",
    "unknown",
    "unreadable",
    "right",
    "wrong",
    "read",
];

const UNREADABLE: u8 = 6;
const RIGHT: u8 = 7;
const WRONG: u8 = 8;
const READ: u8 = 9;

/// The status of each row, and the messages by row.
pub(super) type Verdicts<'py> = (Bound<'py, PyArray1<u8>>, Vec<(usize, String)>);

pub(super) struct Run<'a> {
    rows: &'a dyn Rows,
    threads: usize,
    job_size: usize,
}

/// What a job says of its rows, which it knows by their places in the job.
pub(super) struct Report<'a> {
    pub(super) rows: Range<usize>,
    statuses: &'a mut [u8],
    messages: Vec<(usize, String)>,
}

impl<'a> Run<'a> {
    pub(super) fn new(rows: &'a dyn Rows, threads: usize, largest_job: usize) -> Self {
        Self { rows, threads, job_size: waiting::job_size(rows.len(), threads, largest_job) }
    }

    /// Gives `work` each job's grids, and its part of `results`, which has `width` items a row.
    pub(super) fn fill<'py, T: Send>(
        &self,
        py: Python<'py>,
        (results, width): (&mut [T], usize),
        work: impl Fn(&[Grid], &mut [T], &mut Report) + Sync,
    ) -> PyResult<Verdicts<'py>> {
        let (mut statuses, size) = (vec![0; self.rows.len()], self.job_size);
        let jobs = statuses.chunks_mut(size).zip(results.chunks_mut(size * width)).enumerate();
        let messages = waiting::many(py, self.threads, jobs, |(job, (statuses, results))| {
            let rows = job * size..job * size + statuses.len();
            let chunk = self.rows.read(rows.clone());
            let mut report = Report { rows, statuses, messages: Vec::new() };
            work(&chunk.grids, results, &mut report);
            // Of two messages for a row the later stands, so this replaces the stand-in's.
            for (place, cause) in chunk.faults {
                report.unreadable(place, cause);
            }
            report.messages
        })?;
        Ok((PyArray1::from_vec(py, statuses), messages.concat()))
    }
}

impl Report<'_> {
    #[inline]
    pub(super) fn status(
        &mut self,
        place: usize,
        puzzle: &Grid,
        status: Status,
        doubt: Option<Doubt>,
    ) {
        match status {
            Status::Unique => self.statuses[place] = 0,
            _ => self.explained(place, status, verdict::message(puzzle, status, doubt)),
        }
    }

    pub(super) fn explained(&mut self, place: usize, status: Status, message: Option<String>) {
        let code = STATUSES.iter().position(|&name| name == status.name());
        self.tell(place, code.expect("each status is listed") as u8, message);
    }

    pub(super) fn grade(&mut self, place: usize, flaw: Option<String>) {
        self.tell(place, if flaw.is_some() { WRONG } else { RIGHT }, flaw);
    }

    /// For a row that gets no verdict.
    pub(super) fn read(&mut self, place: usize) {
        self.tell(place, READ, None);
    }

    pub(super) fn unreadable(&mut self, place: usize, cause: String) {
        self.tell(place, UNREADABLE, Some(cause));
    }

    fn tell(&mut self, place: usize, code: u8, message: Option<String>) {
        self.statuses[place] = code;
        self.messages.extend(message.map(|message| (self.rows.start + place, message)));
    }
}
