//! Everything that the assumptions of one search imply, and what each implication rests on.

use std::ops::Range;
use std::sync::Arc;

use super::board::Literal;
use super::proof::{Argument, Claim, Lemma, Proof, Reason};

/// A place in the [`Implications`].
pub(super) type FactId = u32;

#[derive(Clone, Copy)]
pub(super) struct Fact {
    pub(super) literal: Literal,
    /// The length of one path back to the assumption, so at most the number of facts behind it.
    pub(super) depth: u16,
    /// A lemma is given by its place in the implications.
    reason: Reason<u32>,
    /// Its parents start where those of the fact before it end.
    parents_end: u32,
}

#[derive(Default)]
pub(super) struct Implications {
    facts: Vec<Fact>,
    parents: Vec<FactId>,
    lemmas: Vec<Arc<Lemma>>,
    /// By fact: the last walk that met it.
    met_in: Vec<u32>,
    walks: u32,
    /// The facts that the last walk met, each after its parents.
    met: Vec<FactId>,
    /// By fact: its [`size`](Self::size), or 0 until that is asked for.
    sizes: Vec<u16>,
}

impl Implications {
    pub(super) fn with_capacity(facts: usize) -> Self {
        let (facts, parents) = (Vec::with_capacity(facts), Vec::with_capacity(facts));
        Self { facts, parents, ..Self::default() }
    }

    #[inline]
    pub(super) fn next_id(&self) -> FactId {
        self.facts.len() as FactId
    }

    #[inline]
    pub(super) fn fact(&self, id: FactId) -> Fact {
        self.facts[id as usize]
    }

    #[inline]
    pub(super) fn literals(&self, ids: Range<FactId>) -> impl Iterator<Item = (FactId, Literal)> {
        let facts = &self.facts[ids.start as usize..ids.end as usize];
        ids.zip(facts.iter().map(|fact| fact.literal))
    }

    /// Notes a parent of the next fact.
    #[inline]
    pub(super) fn add_parent(&mut self, parent: FactId) {
        self.parents.push(parent);
    }

    #[inline]
    pub(super) fn add_fact(&mut self, literal: Literal, reason: Reason<u32>, depth: u16) -> FactId {
        self.facts.push(Fact { literal, depth, reason, parents_end: self.parents.len() as u32 });
        self.next_id() - 1
    }

    pub(super) fn add_lemma(&mut self, lemma: &Arc<Lemma>) -> Reason<u32> {
        self.lemmas.push(Arc::clone(lemma));
        Reason::Lemma(self.lemmas.len() as u32 - 1)
    }

    /// Drops the facts from `first` on. None of them may have been measured.
    pub(super) fn forget_from(&mut self, first: FactId) {
        self.facts.truncate(first as usize);
        self.parents.truncate(self.facts.last().map_or(0, |last| last.parents_end as usize));
    }

    /// The number of facts that lead to `end`, with itself.
    pub(super) fn size(&mut self, end: FactId) -> usize {
        self.sizes.resize(self.facts.len(), 0);
        if self.sizes[end as usize] == 0 {
            self.walk(&[end]);
            self.sizes[end as usize] = self.met.len() as u16;
        }
        self.sizes[end as usize].into()
    }

    /// The complexity of the different inner chains that lead to `ends`.
    pub(super) fn inner_complexity(&mut self, ends: &[FactId]) -> usize {
        if self.lemmas.is_empty() {
            return 0;
        }
        self.walk(ends);
        let mut chains = Vec::<&Proof>::new();
        for &id in &self.met {
            if let Reason::Lemma(lemma) = self.fact(id).reason
                && let Argument::Chain(chain) = &self.lemmas[lemma as usize].argument
                && !chains.iter().any(|known| known.is_like(chain))
            {
                chains.push(chain);
            }
        }
        chains.iter().map(|chain| chain.complexity).sum()
    }

    /// The facts that lead to `ends`, a line of thought at a time.
    pub(super) fn branch(&mut self, ends: &[FactId]) -> Vec<Claim> {
        self.walk(ends);
        self.met.iter().map(|&id| self.claim(self.fact(id))).collect()
    }

    fn claim(&self, Fact { literal, reason, .. }: Fact) -> Claim {
        let reason = match reason {
            Reason::Assumed => Reason::Assumed,
            Reason::WeakLink(weak_link) => Reason::WeakLink(weak_link),
            Reason::Last(choice) => Reason::Last(choice),
            Reason::Lemma(lemma) => Reason::Lemma(Arc::clone(&self.lemmas[lemma as usize])),
        };
        Claim { literal, reason }
    }

    fn walk(&mut self, ends: &[FactId]) {
        self.met_in.resize(self.facts.len(), 0);
        self.walks += 1;
        self.met.clear();
        ends.iter().for_each(|&end| self.visit(end));
    }

    fn visit(&mut self, id: FactId) {
        if std::mem::replace(&mut self.met_in[id as usize], self.walks) == self.walks {
            return;
        }
        let start = id.checked_sub(1).map_or(0, |before| self.fact(before).parents_end);
        for parent in start..self.fact(id).parents_end {
            self.visit(self.parents[parent as usize]);
        }
        self.met.push(id);
    }
}
