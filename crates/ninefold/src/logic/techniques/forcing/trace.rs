//! Follows one assumption through the grid.
//!
//! The order of the implications decides which proof is found, and so the rating: a candidate that
//! turns on acts at once, those that turn off wait in a queue, and lemmas come only at a standstill.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::board::{Board, Literal, Literals, Mark, Membership};
use super::implications::{FactId, Implications};
use super::proof::{Lemma, Reason};
use super::search::{self, Method};
use super::{locks, plain};
use crate::support::clock::Clock;

/// What one assumption implies, up to the first contradiction.
pub(super) struct Trace {
    pub(super) facts: Range<FactId>,
    pub(super) literals: Literals,
    pub(super) clash: Option<Clash>,
}

/// The traces of a search, by assumption.
pub(super) struct Traces {
    traces: Vec<Trace>,
    places: [u16; Literal::COUNT],
}

/// A fact, and its opposite.
pub(super) type Clash = [FactId; 2];

pub(super) struct Tracer<'a> {
    start: &'a Board,
    method: Method,
    clock: Clock,
    pub(super) implications: Implications,
    /// Without the candidates that are off and have had their turn, if the method is dynamic.
    board: Board,
    known: Literals,
    /// By candidate: its fact in this trace, if it is known.
    ids: [FactId; Mark::COUNT],
    /// Different assumptions often come to the same board.
    inner_chains: HashMap<(Board, Option<Method>), Vec<Arc<Lemma>>>,
}

impl Traces {
    pub(super) fn iter(&self) -> impl Iterator<Item = &Trace> {
        self.traces.iter()
    }

    #[inline]
    pub(super) fn get(&self, assumption: Literal) -> Option<&Trace> {
        self.traces.get(usize::from(self.places[assumption.index()]))
    }
}

impl<'a> Tracer<'a> {
    pub(super) fn new(start: &'a Board, method: Method, clock: Clock) -> Self {
        // Enough for most searches, since growing takes a tenth of their time.
        let facts = match method {
            Method::Nishio => 256,
            Method::Static => 4096,
            Method::Dynamic(_) => 32_768,
        };
        Self {
            start,
            method,
            clock,
            implications: Implications::with_capacity(facts),
            board: start.clone(),
            known: Literals::default(),
            ids: [0; Mark::COUNT],
            inner_chains: HashMap::new(),
        }
    }

    /// In reading order, and on before off.
    pub(super) fn trace_all(&mut self, is_wanted: impl Fn(Literal) -> bool) -> Traces {
        let (mut traces, mut places) = (Vec::with_capacity(64), [u16::MAX; Literal::COUNT]);
        // Nishio needs only contradictions, and what a harmless assumption implies is harmless too.
        let mut harmless = Literals::default();
        let (start, clock) = (self.start, self.clock);
        for mark in start.open_marks().take_while(|_| !clock.has_run_out()) {
            for assumption in [mark.on(), mark.off()] {
                if !is_wanted(assumption) || harmless.contains(assumption) {
                    continue;
                }
                let trace = self.trace(assumption);
                if self.method == Method::Nishio && trace.clash.is_none() {
                    harmless.unite(&trace.literals);
                    self.implications.forget_from(trace.facts.start);
                } else {
                    places[assumption.index()] = traces.len() as u16;
                    traces.push(trace);
                }
            }
        }
        Traces { traces, places }
    }

    fn trace(&mut self, assumption: Literal) -> Trace {
        if self.method.is_dynamic() {
            self.board.clone_from(self.start);
        }
        let first = self.implications.next_id();
        self.learn(assumption, Reason::Assumed, 1);
        let clash = self.spread(first).err();
        let end = clash.map_or(self.implications.next_id(), |[_, last]| last);
        Trace { facts: first..end, literals: std::mem::take(&mut self.known), clash }
    }

    fn spread(&mut self, first: FactId) -> Result<(), Clash> {
        if self.implications.fact(first).literal.is_on() {
            self.turn_weak_links_off(first)?;
        }
        let mut next = first;
        while next < self.implications.next_id() || self.use_lemmas() {
            if !self.implications.fact(next).literal.is_on() {
                let first_on = self.implications.next_id();
                self.turn_last_options_on(next)?;
                for on in first_on..self.implications.next_id() {
                    self.turn_weak_links_off(on)?;
                }
            }
            next += 1;
        }
        Ok(())
    }

    #[inline]
    fn turn_weak_links_off(&mut self, on: FactId) -> Result<(), Clash> {
        let fact = self.implications.fact(on);
        let mark = fact.literal.mark();
        for &member in self.memberships(mark) {
            for weak_link in self.board.weak_links(member) {
                if !self.known.contains(weak_link.off()) {
                    self.implications.add_parent(on);
                    self.imply(weak_link.off(), Reason::WeakLink(mark), fact.depth + 1)?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn turn_last_options_on(&mut self, off: FactId) -> Result<(), Clash> {
        let fact = self.implications.fact(off);
        let mark = fact.literal.mark();
        for &member in self.memberships(mark) {
            let Some(last) = self.board.partner(member) else { continue };
            if !self.known.contains(last.on()) {
                for other in self.start.options(member.choice).filter(|&other| other != last) {
                    self.implications.add_parent(self.ids[other.index()]);
                }
                self.imply(last.on(), Reason::Last(member.choice), fact.depth + 1)?;
            }
        }
        if self.method.is_dynamic() {
            self.board.remove(mark);
        }
        Ok(())
    }

    /// Nishio keeps to one digit, so it leaves out the cell.
    #[inline]
    fn memberships(&self, mark: Mark) -> &'static [Membership] {
        &mark.memberships()[usize::from(self.method == Method::Nishio)..]
    }

    #[inline(always)]
    fn imply(&mut self, literal: Literal, reason: Reason<u32>, depth: u16) -> Result<(), Clash> {
        if self.known.contains(literal.opposite()) {
            let opposite = self.ids[literal.mark().index()];
            return Err([opposite, self.implications.add_fact(literal, reason, depth)]);
        }
        self.learn(literal, reason, depth);
        Ok(())
    }

    #[inline(always)]
    fn learn(&mut self, literal: Literal, reason: Reason<u32>, depth: u16) {
        self.known.insert(literal);
        self.ids[literal.mark().index()] = self.implications.add_fact(literal, reason, depth);
    }

    /// Takes every lemma of the first kind that has any, and says whether there was one.
    fn use_lemmas(&mut self) -> bool {
        let Method::Dynamic(level @ 1..) = self.method else { return false };
        if self.clock.has_run_out() {
            return false;
        }
        locks::Kind::ALL.into_iter().any(|kind| self.take(&kind.lemmas(&self.board)))
            || match level {
                1 => false,
                2 => self.use_chains(None),
                3 => self.use_chains(None) || self.use_chains(Some(Method::Static)),
                _ => {
                    self.use_chains(Some(Method::Dynamic(0)))
                        || level > 4 && self.use_chains(Some(Method::Dynamic(level - 3)))
                }
            }
    }

    /// With no method, the chains are plain.
    fn use_chains(&mut self, method: Option<Method>) -> bool {
        let key = (self.board.clone(), method);
        let lemmas = self.inner_chains.remove(&key).unwrap_or_else(|| match method {
            None => plain::lemmas(&self.board),
            Some(method) => search::lemmas(&self.board, method, self.clock),
        });
        let is_useful = self.take(&lemmas);
        self.inner_chains.insert(key, lemmas);
        is_useful
    }

    fn take(&mut self, lemmas: &[Arc<Lemma>]) -> bool {
        let first = self.implications.next_id();
        let mut parents = Vec::new();
        for lemma in lemmas {
            parents.clear();
            for &(choice, gone) in &lemma.grounds {
                let struck = choice.options(self.start.bits(choice) & gone);
                parents.extend(struck.map(|mark| self.ids[mark.index()]));
            }
            // A lemma that holds without the assumption is an easier step, not part of this one.
            let depths = parents.iter().map(|&parent| self.implications.fact(parent).depth);
            let Some(depth) = depths.max() else { continue };
            let reason = self.implications.add_lemma(lemma);
            for &mark in &lemma.eliminations {
                if !self.known.contains(mark.off()) {
                    parents.iter().for_each(|&parent| self.implications.add_parent(parent));
                    self.learn(mark.off(), reason, depth + 1);
                }
            }
        }
        self.implications.next_id() > first
    }
}
