/// What a search has done so far.
///
/// ```
/// # use ninefold::search::{Method, Search};
/// let (_, stats) = Search::new(Method::Tree).solve(&".234..1..1..43..".parse()?);
/// assert_eq!((stats.logic_steps(), stats.guesses()), (9, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub(super) logic_steps: u64,
    pub(super) guesses: u64,
    pub(super) backtracks: u64,
    pub(super) restarts: u64,
    pub(super) max_depth: u32,
    pub(super) peak_nodes: u32,
}

impl Stats {
    /// Logical moves made, those that were later taken back included.
    pub const fn logic_steps(self) -> u64 {
        self.logic_steps
    }

    /// Digits written on trial.
    pub const fn guesses(self) -> u64 {
        self.guesses
    }

    /// Guesses taken back one at a time.
    pub const fn backtracks(self) -> u64 {
        self.backtracks
    }

    /// Times that everything was taken back.
    pub const fn restarts(self) -> u64 {
        self.restarts
    }

    /// The most guesses that stood at once.
    pub const fn max_depth(self) -> u32 {
        self.max_depth
    }

    /// The most tree nodes alive at once: the guesses that stand, and their siblings that wait to
    /// be tried. Backtracking and random guessing keep no siblings.
    pub const fn peak_nodes(self) -> u32 {
        self.peak_nodes
    }
}
