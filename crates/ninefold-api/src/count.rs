//! What a count of solutions says of a puzzle.

use ninefold::{Conflict, Count, Grid, Status};

/// What came of counting the solutions of a puzzle.
pub struct Finding {
    pub count: u64,
    pub exact: bool,
    pub timed_out: bool,
    pub conflict: Option<Conflict>,
}

impl Finding {
    #[inline]
    pub fn of(puzzle: &Grid, count: Count) -> Self {
        Self::new(puzzle, count.get(), count.is_exact(), count.timed_out())
    }

    #[inline]
    pub fn new(puzzle: &Grid, count: u64, exact: bool, timed_out: bool) -> Self {
        let conflict = if count == 0 { puzzle.conflict() } else { None };
        Self { count, exact, timed_out, conflict }
    }

    #[inline]
    pub fn status(&self) -> Status {
        match self.count {
            _ if self.conflict.is_some() => Status::Invalid,
            _ if self.timed_out => Status::Unknown,
            0 => Status::NoSolution,
            1 if self.exact => Status::Unique,
            _ => Status::Multiple,
        }
    }
}
