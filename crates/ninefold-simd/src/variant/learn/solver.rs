//! A small solver of clauses that learns from its conflicts.
//!
//! A Sudoku has few variables and many implications. So those are kept apart from the clauses, and the
//! most active variable is found by a scan of vectors, with no heap to keep.

use std::ops::Not;

/// So that a literal is a `u16`, and indexes a table with no check.
pub(super) const MOST_VARIABLES: usize = 1 << 15;

/// The fewest conflicts between two restarts.
const RESTART_CONFLICTS: u64 = 30;

/// A variable or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Literal(pub(super) u16);

impl Literal {
    pub(super) const TRUE: Self = Self(0);
    pub(super) const FALSE: Self = Self(1);

    #[inline(always)]
    fn index(self) -> usize {
        self.0.into()
    }

    #[inline(always)]
    fn variable(self) -> usize {
        self.index() / 2
    }
}

impl Not for Literal {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

const UNKNOWN: u8 = 0;
const TRUE: u8 = 1;
const FALSE: u8 = 2;

/// A clause is its length, its glue or 0 if it was given, when it was last used, and its literals.
const HEADER: usize = 3;

/// Where a clause begins; or `IMPLIED` plus the false literal of a clause of two.
type Reason = u32;
const IMPLIED: Reason = 1 << 31;
const DECIDED: Reason = u32::MAX;

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// If this is true, the clause need not be looked at.
    blocker: Literal,
}

#[derive(Clone, Copy, Default)]
struct Variable {
    reason: Reason,
    level: u16,
    is_seen: bool,
    activity: f32,
}

pub(super) enum Answer {
    Satisfied,
    Unsatisfiable,
    Paused,
}

pub(super) struct Solver {
    /// By literal.
    values: Box<[u8; 2 * MOST_VARIABLES]>,
    implications: Vec<Vec<Literal>>,
    watches: Vec<Vec<Watch>>,
    variables: Vec<Variable>,
    /// By variable: its activity and then its number, or 0 if it has a value.
    ranks: Vec<u32>,
    clauses: Vec<u16>,
    learnt_count: usize,
    trail: Vec<Literal>,
    propagated: usize,
    /// Where each decision is on the trail.
    levels: Vec<usize>,
    bump: f32,
    conflicts: u64,
    pub(super) work: u64,
    next_restart: u64,
    restarts: u64,
    most_learnt: usize,
    is_unsatisfiable: bool,
    learnt: Vec<Literal>,
    seen: Vec<Literal>,
}

impl Solver {
    pub(super) fn new() -> Self {
        let values = vec![UNKNOWN; 2 * MOST_VARIABLES].into_boxed_slice();
        let mut solver = Self {
            values: values.try_into().expect("it has that length"),
            implications: Vec::new(),
            watches: Vec::new(),
            variables: Vec::new(),
            ranks: Vec::new(),
            clauses: Vec::new(),
            learnt_count: 0,
            trail: Vec::new(),
            propagated: 0,
            levels: Vec::new(),
            bump: 1.0,
            conflicts: 0,
            work: 0,
            next_restart: RESTART_CONFLICTS,
            restarts: 0,
            most_learnt: 3000,
            is_unsatisfiable: false,
            learnt: Vec::new(),
            seen: Vec::new(),
        };
        solver.variable(0.0);
        solver.assign(Literal::TRUE, DECIDED);
        solver
    }

    /// `None` if there are too many.
    pub(super) fn variable(&mut self, activity: f32) -> Option<Literal> {
        let index = Some(self.variables.len()).filter(|&index| index < MOST_VARIABLES)?;
        self.variables.push(Variable { activity, ..Variable::default() });
        self.ranks.push(rank(activity, index));
        self.implications.extend([Vec::new(), Vec::new()]);
        self.watches.extend([Vec::new(), Vec::new()]);
        Some(Literal(2 * index as u16))
    }

    pub(super) fn is_true(&self, literal: Literal) -> bool {
        self.values[literal.index()] == TRUE
    }

    /// Adds one direction of each of many clauses of two, whose literals have no value yet.
    pub(super) fn imply(&mut self, literal: Literal, implied: impl Iterator<Item = Literal>) {
        self.implications[literal.index()].extend(implied);
    }

    pub(super) fn add(&mut self, clause: impl IntoIterator<Item = Literal>) {
        self.retreat(0);
        let mut open = std::mem::take(&mut self.learnt);
        open.clear();
        open.extend(clause.into_iter().filter(|it| self.values[it.index()] != FALSE));
        open.sort_unstable();
        open.dedup();
        let is_met =
            open.iter().any(|&it| self.is_true(it)) || open.windows(2).any(|it| it[0] == !it[1]);
        match open[..] {
            _ if is_met => {}
            [] => self.is_unsatisfiable = true,
            [only] => self.assign(only, DECIDED),
            _ => drop(self.store(&open, 0)),
        }
        self.learnt = open;
    }

    /// Returns the reason that it is for its first literal.
    #[inline(always)]
    fn store(&mut self, clause: &[Literal], glue: u16) -> Reason {
        if let [first, second] = *clause {
            self.implications[(!first).index()].push(second);
            self.implications[(!second).index()].push(first);
            return IMPLIED | u32::from(second.0);
        }
        let start = self.clauses.len() as u32;
        self.clauses.extend([clause.len() as u16, glue, 0]);
        self.clauses.extend(clause.iter().map(|literal| literal.0));
        self.watch(start);
        start
    }

    #[inline(always)]
    fn watch(&mut self, clause: u32) {
        let [first, second] = [0, 1].map(|at| Literal(self.clauses[clause as usize + HEADER + at]));
        self.watches[first.index()].push(Watch { clause, blocker: second });
        self.watches[second.index()].push(Watch { clause, blocker: first });
    }

    #[inline(always)]
    fn assign(&mut self, literal: Literal, reason: Reason) {
        self.values[literal.index()] = TRUE;
        self.values[(!literal).index()] = FALSE;
        let variable = &mut self.variables[literal.variable()];
        (variable.reason, variable.level) = (reason, self.levels.len() as u16);
        self.ranks[literal.variable()] = 0;
        self.trail.push(literal);
    }

    #[inline(always)]
    fn retreat(&mut self, level: usize) {
        let Some(&start) = self.levels.get(level) else { return };
        for &literal in &self.trail[start..] {
            self.values[literal.index() & !1] = UNKNOWN;
            self.values[literal.index() | 1] = UNKNOWN;
            let variable = &self.variables[literal.variable()];
            self.ranks[literal.variable()] = rank(variable.activity, literal.variable());
        }
        self.trail.truncate(start);
        self.levels.truncate(level);
        self.propagated = start;
    }

    /// Goes on until its count of work has reached `limit`.
    #[inline(always)]
    pub(super) fn solve(&mut self, limit: u64) -> Answer {
        while !self.is_unsatisfiable {
            if let Some((literal, reason)) = self.propagate() {
                self.is_unsatisfiable = self.levels.is_empty();
                if !self.is_unsatisfiable {
                    self.learn(literal, reason);
                }
            } else if self.work >= limit {
                return Answer::Paused;
            } else if self.conflicts >= self.next_restart || self.learnt_count > self.most_learnt {
                self.restart();
            } else {
                let best = self.ranks.iter().fold(0, |best, &rank| best.max(rank));
                if best == 0 {
                    return Answer::Satisfied;
                }
                let index = best as usize % MOST_VARIABLES;
                self.levels.push(self.trail.len());
                self.assign(Literal(2 * index as u16), DECIDED);
            }
        }
        Answer::Unsatisfiable
    }

    /// Returns a false literal, and the reason why it should be true.
    #[inline(always)]
    fn propagate(&mut self) -> Option<(Literal, Reason)> {
        let mut implied_up_to = self.propagated;
        while let Some(&literal) = self.trail.get(self.propagated) {
            // Implications are cheap and make short reasons, so they all go first.
            while let Some(&literal) = self.trail.get(implied_up_to) {
                implied_up_to += 1;
                let reason = IMPLIED | u32::from((!literal).0);
                for index in 0..self.implications[literal.index()].len() {
                    let implied = self.implications[literal.index()][index];
                    match self.values[implied.index()] {
                        UNKNOWN => self.assign(implied, reason),
                        FALSE => return Some((implied, reason)),
                        _ => {}
                    }
                }
            }
            self.propagated += 1;
            let mut watches = std::mem::take(&mut self.watches[(!literal).index()]);
            self.work += 4 + watches.len() as u64;
            let conflict = self.visit(!literal, &mut watches);
            self.watches[(!literal).index()] = watches;
            if conflict.is_some() {
                return conflict;
            }
        }
        None
    }

    /// Looks at the clauses that watch a literal that has become false.
    #[inline(always)]
    fn visit(&mut self, watched: Literal, watches: &mut Vec<Watch>) -> Option<(Literal, Reason)> {
        let mut index = 0;
        while let Some(&Watch { clause, blocker }) = watches.get(index) {
            index += 1;
            if self.values[blocker.index()] == TRUE {
                continue;
            }
            let start = clause as usize;
            let length = usize::from(self.clauses[start]);
            let Some((pair, rest)) =
                self.clauses[start + HEADER..][..length].split_first_chunk_mut::<2>()
            else {
                continue;
            };
            let other = Literal(pair[0] ^ pair[1] ^ watched.0);
            watches[index - 1].blocker = other;
            if self.values[other.index()] == TRUE {
                continue;
            }
            match rest.iter_mut().find(|it| self.values[usize::from(**it)] != FALSE) {
                Some(found) if self.values[usize::from(*found)] == TRUE => {
                    watches[index - 1].blocker = Literal(*found)
                }
                Some(found) => {
                    *pair = [other.0, std::mem::replace(found, watched.0)];
                    self.watches[usize::from(pair[1])].push(Watch { clause, blocker: other });
                    index -= 1;
                    watches.swap_remove(index);
                }
                None if self.values[other.index()] == FALSE => return Some((other, clause)),
                None => self.assign(other, clause),
            }
        }
        None
    }

    /// The literals of a reason's clause. For a clause of two it is just the false one.
    #[inline(always)]
    fn literals<'a>(clauses: &'a [u16], reason: Reason, lone: &'a mut [u16; 1]) -> &'a [u16] {
        if reason >= IMPLIED {
            lone[0] = reason as u16;
            return lone;
        }
        &clauses[reason as usize + HEADER..][..clauses[reason as usize].into()]
    }

    /// Resolves back to the first literal that the conflict hangs on, and jumps back to assert its negation.
    #[inline(always)]
    fn learn(&mut self, conflict: Literal, mut reason: Reason) {
        let (level, mut lone) = (self.levels.len() as u16, [0]);
        let (mut learnt, mut position, mut pending) =
            (std::mem::take(&mut self.learnt), self.trail.len(), 0);
        learnt.clear();
        learnt.push(Literal::FALSE);
        let mut first = Some(conflict.0);
        loop {
            if reason < IMPLIED {
                self.clauses[reason as usize + 2] = 1;
            }
            for literal in first
                .take()
                .into_iter()
                .chain(Self::literals(&self.clauses, reason, &mut lone).iter().copied())
                .map(Literal)
            {
                let variable = &mut self.variables[literal.variable()];
                if !variable.is_seen && variable.level > 0 {
                    variable.is_seen = true;
                    variable.activity += self.bump;
                    self.seen.push(literal);
                    pending += usize::from(variable.level == level);
                    learnt.extend((variable.level < level).then_some(literal));
                }
            }
            position = self.trail[..position]
                .iter()
                .rposition(|it| self.variables[it.variable()].is_seen)
                .unwrap_or(0);
            pending -= 1;
            if pending == 0 {
                break;
            }
            reason = self.variables[self.trail[position].variable()].reason;
        }
        learnt[0] = !self.trail[position];
        self.shorten(&mut learnt);
        self.work += 8 * self.seen.len() as u64;
        self.seen.drain(..).for_each(|literal| self.variables[literal.variable()].is_seen = false);
        let level_of = |literal: &Literal| self.variables[literal.variable()].level;
        let glue =
            learnt.iter().fold(0u64, |levels, it| levels | 1 << (level_of(it) % 64)).count_ones();
        let second = (1..learnt.len()).max_by_key(|&at| level_of(&learnt[at]));
        let target = second.map_or(0, |at| level_of(&learnt[at]));
        second.into_iter().for_each(|at| learnt.swap(1, at));
        self.retreat(target.into());
        let reason = if learnt.len() == 1 { DECIDED } else { self.store(&learnt, glue as u16) };
        self.assign(learnt[0], reason);
        self.learnt_count += usize::from(learnt.len() > 2);
        self.learnt = learnt;
        self.conflicts += 1;
        self.bump *= 1.05;
        if self.bump > 1e30 {
            self.bump *= 1e-30;
            for (index, (variable, own)) in
                self.variables.iter_mut().zip(&mut self.ranks).enumerate()
            {
                variable.activity *= 1e-30;
                *own = if *own == 0 { 0 } else { rank(variable.activity, index) };
            }
        }
    }

    /// Drops each literal that the others imply.
    #[inline(always)]
    fn shorten(&mut self, learnt: &mut Vec<Literal>) {
        let (mut kept, mut lone) = (1, [0]);
        let is_known = |variables: &[Variable], literal: u16| {
            let variable = &variables[usize::from(literal / 2)];
            variable.is_seen || variable.level == 0
        };
        for index in 1..learnt.len() {
            let literal = learnt[index];
            let reason = self.variables[literal.variable()].reason;
            let follows = |other: &u16| is_known(&self.variables, *other);
            let is_implied = reason != DECIDED
                && Self::literals(&self.clauses, reason, &mut lone).iter().all(follows);
            learnt[kept] = literal;
            kept += usize::from(!is_implied);
        }
        learnt.truncate(kept);
    }

    #[inline(always)]
    fn restart(&mut self) {
        self.retreat(0);
        self.restarts += 1;
        self.next_restart =
            self.conflicts + RESTART_CONFLICTS * (1 << self.restarts.trailing_zeros());
        if self.learnt_count > self.most_learnt {
            self.forget();
        }
    }

    /// Drops the worse half of the learnt clauses, by their glue and whether they have been used of late.
    fn forget(&mut self) {
        let old = std::mem::take(&mut self.clauses);
        let after = |&start: &usize| {
            Some(start + HEADER + usize::from(old[start])).filter(|&it| it < old.len())
        };
        let starts = || std::iter::successors(Some(0), after);
        let cost = |start: usize| {
            let (length, glue, is_used) =
                (u32::from(old[start]), u32::from(old[start + 1]), old[start + 2] == 1);
            (glue * 8 + length) * if is_used { 1 } else { 2 }
        };
        let mut costs = Vec::from_iter(starts().filter(|&start| old[start + 1] > 0).map(cost));
        let middle = costs.len() / 2;
        let limit = *costs.select_nth_unstable(middle).1;
        self.watches.iter_mut().for_each(Vec::clear);
        (self.learnt_count, self.most_learnt) = (0, self.most_learnt + 100);
        let mut open = Vec::new();
        for start in starts().filter(|&start| old[start + 1] == 0 || cost(start) < limit) {
            let literals = old[start + HEADER..][..old[start].into()].iter().map(|&it| Literal(it));
            open.clear();
            open.extend(literals.filter(|it| self.values[it.index()] != FALSE));
            // Everything is propagated, so a clause that is not met has two open literals.
            if !open.iter().any(|&it| self.is_true(it)) {
                self.store(&open, old[start + 1]);
                self.learnt_count += usize::from(old[start + 1] > 0 && open.len() > 2);
            }
        }
    }
}

/// A number that is never 0, and sorts by activity.
#[inline(always)]
fn rank(activity: f32, variable: usize) -> u32 {
    activity.to_bits() << 1 & !(MOST_VARIABLES as u32 - 1) | variable as u32
}
