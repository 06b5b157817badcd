//! A finished argument, cut down to the claims that it needs.

use std::sync::Arc;

use super::board::{Board, Choice, Literal, Mark};
use super::locks::Lock;

#[derive(Debug)]
pub(super) struct Proof {
    pub(super) form: Form,
    /// Each starts with its assumption, and has every claim after those that it rests on.
    pub(super) branches: Vec<Vec<Claim>>,
    /// What the scale counts: the claims that lead to each end, and those of each inner chain.
    pub(super) complexity: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// One branch, whose last claim is the opposite of an earlier one.
    Contradiction,
    /// A candidate on and the same candidate off end in the same claim.
    EitherWay,
    /// Every option of a choice ends in the same claim.
    Cases(Choice),
    /// One branch, which ends where it began. Only an inner chain has this form.
    Loop,
}

#[derive(Clone, Debug)]
pub(super) struct Claim {
    pub(super) literal: Literal,
    pub(super) reason: Reason<Arc<Lemma>>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Reason<L> {
    Assumed,
    /// Off, since this weakly linked candidate is on.
    WeakLink(Mark),
    /// On, since the other options of this choice are off.
    Last(Choice),
    /// Off, by an argument of its own.
    Lemma(L),
}

/// An argument inside a branch, on the board as the branch has left it.
#[derive(Debug)]
pub(super) struct Lemma {
    pub(super) argument: Argument,
    /// In reading order.
    pub(super) eliminations: Vec<Mark>,
    /// The options that have to be gone for it to hold.
    pub(super) grounds: Vec<(Choice, u16)>,
}

#[derive(Debug)]
pub(super) enum Argument {
    Lock(Lock),
    Chain(Proof),
}

impl Proof {
    /// What it proves. A loop proves no single thing.
    pub(super) fn conclusion(&self) -> Option<Literal> {
        let branch = self.branches.first()?;
        match self.form {
            Form::Contradiction => Some(branch.first()?.literal.opposite()),
            Form::EitherWay | Form::Cases(_) => Some(branch.last()?.literal),
            Form::Loop => None,
        }
    }

    /// Whether the two make the same claims, for whatever reasons.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.complexity == other.complexity && self.literals().eq(other.literals())
    }

    fn literals(&self) -> impl Iterator<Item = Literal> {
        self.branches.iter().flatten().map(|claim| claim.literal)
    }

    /// Those whose options it takes to be all that there are.
    pub(super) fn choices(&self) -> Vec<Choice> {
        let mut choices =
            if let Form::Cases(choice) = self.form { vec![choice] } else { Vec::new() };
        for claim in self.branches.iter().flatten() {
            match &claim.reason {
                Reason::Assumed | Reason::WeakLink(_) => {}
                Reason::Last(choice) => choices.push(*choice),
                Reason::Lemma(inner) => choices.extend(inner.grounds.iter().map(|ground| ground.0)),
            }
        }
        choices
    }

    /// Makes a lemma of a proof that was found on `board`.
    pub(super) fn into_lemma(self, board: &Board, eliminations: Vec<Mark>) -> Arc<Lemma> {
        let whole = |choice| (choice, !board.bits(choice));
        let mut grounds = Vec::with_capacity(self.complexity / 2 + 1);
        if let Form::Cases(choice) = self.form {
            grounds.push(whole(choice));
        }
        for claim in self.branches.iter().flatten() {
            match &claim.reason {
                Reason::Assumed | Reason::WeakLink(_) => {}
                Reason::Last(choice) => grounds.push(whole(*choice)),
                Reason::Lemma(inner) => grounds.extend(
                    inner
                        .grounds
                        .iter()
                        .map(|&(choice, gone)| (choice, gone & !board.bits(choice))),
                ),
            }
        }
        Arc::new(Lemma { argument: Argument::Chain(self), eliminations, grounds })
    }
}

impl Lemma {
    pub(super) fn needs_gone(&self, mark: Mark) -> bool {
        self.grounds.iter().any(|&(choice, gone)| choice.bit_of(mark) & gone != 0)
    }
}
