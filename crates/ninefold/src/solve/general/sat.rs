//! A board as clauses: a variable for each candidate that is left, and exactly one for each need.

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

use super::board::Board;
use super::budget::{Budget, Stop};
use super::search::Choice;
use crate::support::clock::Clock;
use crate::{Candidate, Grid, Shape};

/// A longer list is split into groups, so that the clauses grow with its length, not the square.
const LONGEST_PAIRWISE: usize = 12;

pub(crate) struct Sat {
    /// Choices after `start` are given to it as assumptions, so all that it learns stays true.
    solver: Solver<Limits>,
    start: Vec<Choice>,
    board: Board,
    /// By cell and digit. Where the board has settled the matter, it is a constant.
    literals: Vec<Lit>,
    clause: Vec<Lit>,
}

struct Limits {
    conflicts: u64,
    clock: Clock,
}

impl Callbacks for Limits {
    fn on_new_clause(&mut self, _: &[Lit], _: ClauseKind) {
        self.conflicts = self.conflicts.saturating_sub(1);
    }

    fn stop(&self) -> bool {
        self.conflicts == 0 || self.clock.has_run_out()
    }
}

/// Measured on hard 25×25 puzzles: a long memory for variables, and a short one for clauses.
fn options() -> SolverOpts {
    SolverOpts {
        var_decay: 0.99,
        restart_first: 1000,
        ccmin_mode: 0,
        min_learnts_lim: 2000,
        learntsize_factor: 0.0,
        ..SolverOpts::default()
    }
}

impl Sat {
    /// For the `board` that the choices in `start` lead to.
    pub(super) fn new(board: &Board, start: &[Choice], clock: Clock) -> Result<Self, Stop> {
        let mut solver = Solver::new(options(), Limits { conflicts: 0, clock });
        let truth = Lit::new(solver.new_var_default(), true);
        solver.add_clause_reuse(&mut vec![truth]);
        let literals = vec![!truth; board.candidate_count()];
        let start = start.into();
        let mut sat = Self { solver, start, board: board.clone(), literals, clause: Vec::new() };
        for cell in board.geometry.cells() {
            let digits = board.digits(cell);
            for digit in digits {
                let index = board.index_of(Candidate { cell, digit });
                sat.literals[index] = if digits.len() == 1 { truth } else { sat.variable() };
            }
        }
        let (mut budget, mut options) = (Budget::new(u64::MAX, clock), Vec::new());
        for need in board.open_needs() {
            budget.spend()?;
            options.clear();
            options.extend(board.candidates(need).map(|candidate| sat.literal(candidate)));
            sat.at_most_one(&options);
            sat.add(options.iter().copied());
        }
        Ok(sat)
    }

    /// For the empty grid. `None` if the time runs out.
    pub(crate) fn of_rules(shape: Shape, clock: Clock) -> Option<Self> {
        Self::new(&Board::new(&Grid::empty(shape))?, &[], clock).ok()
    }

    /// A solution with none of these candidates, if there is one. `None` if the time runs out.
    pub(crate) fn solve_without(
        &mut self,
        ruled_out: impl Iterator<Item = Candidate>,
    ) -> Option<Option<Grid>> {
        let assumed = Vec::from_iter(ruled_out.map(|candidate| !self.literal(candidate)));
        self.assume(&assumed, u64::MAX).ok()
    }

    pub(super) fn serves(&self, path: &[Choice]) -> bool {
        path.starts_with(&self.start)
    }

    /// A solution that agrees with a `path` that it serves, if there is one.
    pub(super) fn solve(&mut self, path: &[Choice], conflicts: u64) -> Result<Option<Grid>, Stop> {
        let literal = |choice: &Choice| self.literal(choice.candidate) ^ !choice.is_placed;
        let assumed = Vec::from_iter(path[self.start.len()..].iter().map(literal));
        self.assume(&assumed, conflicts)
    }

    fn assume(&mut self, assumed: &[Lit], conflicts: u64) -> Result<Option<Grid>, Stop> {
        self.solver.cb_mut().conflicts = conflicts;
        match self.solver.solve_limited(assumed) {
            answer if answer == lbool::TRUE => Ok(Some(self.solution())),
            answer if answer == lbool::FALSE => Ok(None),
            _ if self.solver.cb().conflicts == 0 => Err(Stop::OutOfSteps),
            _ => Err(Stop::OutOfTime),
        }
    }

    /// The deadline may have been extended since this was built.
    pub(super) fn set_clock(&mut self, clock: Clock) {
        self.solver.cb_mut().clock = clock;
    }

    fn solution(&self) -> Grid {
        let mut grid = Grid::of_rules(&self.board.rules, &vec![0; self.board.shape.cell_count()]);
        for cell in self.board.geometry.cells() {
            let holds = |&digit: &_| {
                self.solver.value_lit(self.literal(Candidate { cell, digit })) == lbool::TRUE
            };
            grid.set(cell, self.board.digits(cell).iter().find(holds));
        }
        grid
    }

    fn literal(&self, candidate: Candidate) -> Lit {
        self.literals[self.board.index_of(candidate)]
    }

    /// The solver always tries it as true first: placing a digit settles far more than removing one.
    fn variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var(lbool::TRUE, true), true)
    }

    fn at_most_one(&mut self, literals: &[Lit]) {
        if literals.len() > LONGEST_PAIRWISE {
            let groups = literals.chunks(literals.len().isqrt());
            let commanders = Vec::from_iter(groups.map(|group| self.commander(group)));
            return self.at_most_one(&commanders);
        }
        for (index, &first) in literals.iter().enumerate() {
            literals[..index].iter().for_each(|&second| self.add([!first, !second]));
        }
    }

    /// A literal that says whether one of `group` is true. No two of them are.
    fn commander(&mut self, group: &[Lit]) -> Lit {
        let commander = self.variable();
        let options = Vec::from_iter(group.iter().copied().chain([!commander]));
        self.at_most_one(&options);
        self.add(options);
        commander
    }

    fn add(&mut self, clause: impl IntoIterator<Item = Lit>) {
        self.clause.clear();
        self.clause.extend(clause);
        self.solver.add_clause_reuse(&mut self.clause);
    }
}
