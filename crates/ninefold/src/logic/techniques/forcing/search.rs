//! Tries every assumption, and keeps the simplest argument for each conclusion.

use std::sync::Arc;

use super::board::{Board, Choice, Literal, Literals, Mark, Membership, is_many, is_several};
use super::implications::{FactId, Implications};
use super::proof::{Form, Lemma, Proof};
use super::shortlist;
use super::trace::{Tracer, Traces};
use crate::puzzle::set::Digits;
use crate::support::clock::Clock;

/// How an assumption is followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Method {
    /// Dynamically, within its own digit.
    Nishio,
    /// By the links that the board has at the start.
    Static,
    /// By the links that its own eliminations make too. From level 1 it may use small patterns,
    /// at 2 plain chains, at 3 static ones, at 4 dynamic ones, and then those of three levels down.
    Dynamic(u8),
}

/// Which arguments a search is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Want {
    /// The one that the scale takes.
    Easiest,
    /// The same, where it is known to start from one of these digits.
    EasiestOf(Digits),
    /// All that the scale knows.
    All,
    Cells,
    Units,
}

/// The order among arguments of the same complexity.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    EitherWay,
    Cell,
    Unit,
    Contradiction,
}

/// An argument that is still spread over the implications.
struct Finding {
    conclusion: Literal,
    /// Its complexity first.
    cost: (usize, Rank),
    form: Form,
    /// The last fact of each branch, or the two that clash.
    ends: [FactId; 9],
    end_count: usize,
}

/// The outcome of a search. It yields proofs from the simplest, and builds each only then.
pub(super) struct Findings {
    implications: Implications,
    findings: std::vec::IntoIter<Finding>,
}

struct ForcingSearch<'a> {
    board: &'a Board,
    method: Method,
    want: Want,
    implications: Implications,
    /// In the order found. A finding is stale once a later one has taken its slot.
    findings: Vec<Finding>,
    /// By [`slot`](Self::slot): the cost to beat.
    costs: Vec<(usize, Rank)>,
    /// By candidate, then branch: where the branches that are being compared decide it.
    ends: Vec<[FactId; 9]>,
}

impl Want {
    fn is_one(self) -> bool {
        matches!(self, Self::Easiest | Self::EasiestOf(_))
    }
}

impl Method {
    pub(super) fn is_dynamic(self) -> bool {
        self != Self::Static
    }
}

/// Finds nothing if the clock runs out.
pub(super) fn search(board: &Board, method: Method, want: Want, clock: Clock) -> Findings {
    let mut tracer = Tracer::new(board, method, clock);
    let traces = if (method, want) == (Method::Static, Want::Easiest) {
        let shortlist = shortlist::assumptions(board);
        tracer.trace_all(|assumption| shortlist.contains(assumption))
    } else if let Want::EasiestOf(digits) = want {
        tracer.trace_all(|assumption| digits.contains(assumption.mark().digit()))
    } else {
        tracer.trace_all(|assumption| assumption.is_on() || method.is_dynamic())
    };
    let slots = if want.is_one() { 1 } else { Literal::COUNT };
    let mut search = ForcingSearch {
        board,
        method,
        want,
        implications: tracer.implications,
        findings: Vec::new(),
        costs: vec![(usize::MAX, Rank::Contradiction); slots],
        ends: Vec::new(),
    };
    if method.is_dynamic() && !clock.has_run_out() {
        search.contradictions(&traces);
    }
    if method != Method::Nishio {
        for cell in Choice::cells().take_while(|_| !clock.has_run_out()) {
            search.cases_from(cell, &traces);
        }
    }
    search.finish(clock)
}

/// The chains that a branch may use on `board`, without those that add nothing to simpler ones.
pub(super) fn lemmas(board: &Board, method: Method, clock: Clock) -> Vec<Arc<Lemma>> {
    let Findings { mut implications, findings } = search(board, method, Want::All, clock);
    let mut struck = Literals::default();
    let lemmas = findings.filter_map(|finding| {
        let eliminations = || board.struck_by(finding.conclusion);
        let new_count = eliminations().filter(|mark| struck.insert(mark.off())).count();
        (new_count > 0)
            .then(|| finding.prove(&mut implications).into_lemma(board, eliminations().collect()))
    });
    lemmas.collect()
}

impl ForcingSearch<'_> {
    fn contradictions(&mut self, traces: &Traces) {
        for trace in traces.iter() {
            if let Some(clash) = trace.clash {
                let conclusion = self.implications.fact(trace.facts.start).literal.opposite();
                self.offer(conclusion, Form::Contradiction, Rank::Contradiction, &clash);
            }
        }
    }

    /// Tries every split into cases whose first case is in `cell`.
    fn cases_from(&mut self, cell: Choice, traces: &Traces) {
        let (board, is_dynamic) = (self.board, self.method.is_dynamic());
        // Two static branches are a plain chain.
        let is_wide = if is_dynamic { is_several } else { is_many };
        let splits = |choice| is_wide(board.bits(choice));
        let cases = |choice| board.options(choice).map(Mark::on);
        // The scale overlooks a unit whose first place is in a cell that it does not split.
        if !splits(cell) && self.want != Want::Units {
            return;
        }
        let want = self.want;
        for mark in board.options(cell).filter(|_| want != Want::Cells) {
            if is_dynamic && is_many(board.bits(cell)) {
                let both = [mark.on(), mark.off()].into_iter();
                self.compare(both, traces, Form::EitherWay, Rank::EitherWay);
            }
            for &Membership { choice, bit } in &mark.memberships()[1..] {
                if board.bits(choice) & (bit - 1) == 0 && splits(choice) {
                    self.compare(cases(choice), traces, Form::Cases(choice), Rank::Unit);
                }
            }
        }
        if self.want != Want::Units {
            self.compare(cases(cell), traces, Form::Cases(cell), Rank::Cell);
        }
    }

    /// Offers whatever all of `cases` imply.
    fn compare(
        &mut self,
        cases: impl Iterator<Item = Literal> + Clone,
        traces: &Traces,
        form: Form,
        rank: Rank,
    ) {
        let mut branches = cases.clone().map(|case| traces.get(case));
        let Some(Some(first)) = branches.next() else { return };
        let mut common = first.literals.clone();
        if !branches.all(|branch| branch.is_some_and(|branch| common.intersect(&branch.literals))) {
            return;
        }
        self.ends.resize(Mark::COUNT, [0; 9]);
        let mut shared = Vec::new();
        for (index, branch) in cases.clone().filter_map(|case| traces.get(case)).enumerate() {
            for (id, literal) in self.implications.literals(branch.facts.clone()) {
                if common.contains(literal) {
                    self.ends[literal.mark().index()][index] = id;
                    shared.extend((index == 0).then_some(literal));
                }
            }
        }
        let count = cases.count();
        for is_on in [true, false] {
            for &literal in shared.iter().filter(|literal| literal.is_on() == is_on) {
                let ends = self.ends[literal.mark().index()];
                self.offer(literal, form, rank, &ends[..count]);
            }
        }
    }

    /// Keeps an argument if it is the simplest so far. Of two that cost the same, the first stays.
    fn offer(&mut self, conclusion: Literal, form: Form, rank: Rank, ends: &[FactId]) {
        let slot = self.slot(conclusion);
        let beats = |complexity| (complexity, rank) < self.costs[slot];
        let implications = &mut self.implications;
        // Each measure is at least the one before it, and takes longer.
        let mut complexity =
            ends.iter().map(|&end| usize::from(implications.fact(end).depth)).sum();
        if beats(complexity) && self.method.is_dynamic() {
            complexity = ends.iter().map(|&end| implications.size(end)).sum();
        }
        if beats(complexity) {
            complexity += implications.inner_complexity(ends);
        }
        if beats(complexity) && self.board.struck_by(conclusion).next().is_some() {
            let (cost, end_count) = ((complexity, rank), ends.len());
            let ends = std::array::from_fn(|index| ends[index.min(end_count - 1)]);
            self.costs[slot] = cost;
            self.findings.push(Finding { conclusion, cost, form, ends, end_count });
        }
    }

    /// Findings with the same slot compete.
    fn slot(&self, conclusion: Literal) -> usize {
        if self.want.is_one() { 0 } else { conclusion.index() }
    }

    fn finish(mut self, clock: Clock) -> Findings {
        let mut findings = std::mem::take(&mut self.findings);
        let is_complete = !clock.has_run_out();
        findings.retain(|it| is_complete && it.cost == self.costs[self.slot(it.conclusion)]);
        findings.sort_by_cached_key(|finding| finding.cost);
        Findings { implications: self.implications, findings: findings.into_iter() }
    }
}

impl Finding {
    fn prove(&self, implications: &mut Implications) -> Proof {
        let ends = &self.ends[..self.end_count];
        let branches = match self.form {
            Form::Contradiction => vec![implications.branch(ends)],
            _ => ends.iter().map(|&end| implications.branch(&[end])).collect(),
        };
        Proof { form: self.form, branches, complexity: self.cost.0 }
    }
}

impl Iterator for Findings {
    type Item = Proof;

    fn next(&mut self) -> Option<Proof> {
        Some(self.findings.next()?.prove(&mut self.implications))
    }
}
