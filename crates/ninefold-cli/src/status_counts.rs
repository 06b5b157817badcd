//! How many records had each status.

use std::time::Duration;

use indicatif::HumanCount;
use ninefold::Status;

use crate::exit::Exit;
use ninefold_api::UNREADABLE;
use ninefold_text::words;

const STATUSES: [Status; 6] = [
    Status::Unique,
    Status::Solved,
    Status::Multiple,
    Status::NoSolution,
    Status::Invalid,
    Status::Unknown,
];

#[derive(Clone, Debug, Default)]
pub(crate) struct StatusCounts {
    /// In the order of [`STATUSES`].
    puzzles: [u64; STATUSES.len()],
    /// Puzzles that the command did not judge.
    read: u64,
    unreadable: u64,
    /// Puzzles whose row in a table claims a solution that is none.
    wrong_solutions: u64,
    has_mistake: bool,
}

impl StatusCounts {
    #[inline]
    pub(crate) fn add(&mut self, status: Status) {
        let index = STATUSES.iter().position(|&known| known == status);
        self.puzzles[index.unwrap_or(STATUSES.len() - 1)] += 1;
    }

    #[inline]
    pub(crate) fn add_without_verdict(&mut self) {
        self.read += 1;
    }

    pub(crate) fn add_unreadable(&mut self) {
        self.unreadable += 1;
    }

    pub(crate) fn add_wrong_solution(&mut self) {
        self.wrong_solutions += 1;
    }

    pub(crate) fn has_wrong_solutions(&self) -> bool {
        self.wrong_solutions > 0
    }

    pub(crate) fn add_mistake(&mut self) {
        self.has_mistake = true;
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        self.puzzles.iter_mut().zip(other.puzzles).for_each(|(sum, more)| *sum += more);
        self.read += other.read;
        self.unreadable += other.unreadable;
        self.wrong_solutions += other.wrong_solutions;
        self.has_mistake |= other.has_mistake;
    }

    pub(crate) fn total(&self) -> u64 {
        self.puzzles.iter().sum::<u64>() + self.read + self.unreadable
    }

    /// How a command ends that needs every puzzle to have a status that it `accepts`.
    pub(crate) fn exit(&self, accepts: impl Fn(Status) -> bool) -> Exit {
        if self.unreadable > 0 {
            Exit::Failure
        } else if !self.has_mistake
            && !self.has_wrong_solutions()
            && self.by_status().all(|(status, count)| count == 0 || accepts(status))
        {
            Exit::Success
        } else {
            Exit::ImproperPuzzle
        }
    }

    /// How a command ends that needs only to read every record.
    pub(crate) fn exit_if_unreadable(&self) -> Exit {
        if self.unreadable > 0 { Exit::Failure } else { Exit::Success }
    }

    /// Such as `20,000 puzzles in 1.25 s: 19,999 unique, 1 invalid`.
    pub(crate) fn summary(&self, elapsed: Duration) -> String {
        let named = self.by_status().map(|(status, count)| (status.name(), count));
        let parts: Vec<_> = named
            .chain([("read", self.read), (UNREADABLE, self.unreadable)])
            .filter(|&(_, count)| count > 0)
            .map(|(name, count)| format!("{} {name}", HumanCount(count)))
            .collect();
        let total = words::quantity(self.total(), "puzzle");
        let wrong = match self.wrong_solutions {
            0 => String::new(),
            count => format!("; {} in the input", words::quantity(count, "wrong solution")),
        };
        format!("{total} in {:.2} s: {}{wrong}\n", elapsed.as_secs_f64(), parts.join(", "))
    }

    fn by_status(&self) -> impl Iterator<Item = (Status, u64)> {
        STATUSES.into_iter().zip(self.puzzles)
    }
}
