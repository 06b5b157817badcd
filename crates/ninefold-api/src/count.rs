//! What a count of solutions says of a puzzle.

use ninefold::{Conflict, Count, Doubt, Grid, Status};

/// What came of counting the solutions of a puzzle.
pub struct Finding {
    pub count: u64,
    pub exact: bool,
    pub timed_out: bool,
    pub conflict: Option<Conflict>,
    pub doubt: Option<Doubt>,
    is_invalid: bool,
}

impl Finding {
    #[inline]
    pub fn of(puzzle: &Grid, count: Count) -> Self {
        Self {
            doubt: count.doubt(),
            ..Self::new(puzzle, count.get(), count.is_exact(), count.timed_out())
        }
    }

    #[inline]
    pub fn new(puzzle: &Grid, count: u64, exact: bool, timed_out: bool) -> Self {
        let conflict = if count == 0 { puzzle.conflict() } else { None };
        let is_invalid =
            conflict.is_some() || count == 0 && puzzle.is_variant() && puzzle.breach().is_some();
        Self { count, exact, timed_out, conflict, doubt: None, is_invalid }
    }

    /// For solutions that were listed, where no [`Count`] has weighed the puzzle's remarks.
    pub fn with_doubt(self, doubt: Option<Doubt>) -> Self {
        Self { exact: self.exact && doubt.is_none(), doubt, ..self }
    }

    #[inline]
    pub fn status(&self) -> Status {
        match self.count {
            _ if self.doubt.is_some() => Status::Unknown,
            _ if self.is_invalid => Status::Invalid,
            _ if self.timed_out => Status::Unknown,
            0 => Status::NoSolution,
            1 if self.exact => Status::Unique,
            _ => Status::Multiple,
        }
    }
}
