//! Finds the few assumptions that the easiest static chain can start from, all at once.
//!
//! Static links work both ways: every option of a choice turns a candidate off just when that
//! candidate turns every option off, and by paths of the same length. So each candidate is assumed
//! in a bit lane of its own, and the lanes advance together, two links a round.

use super::board::{Board, Choice, Literals, Mark, is_many, is_two};
use crate::puzzle::set::Set;

/// Enough for nearly every position that needs these chains. Others take several passes.
type Lanes = [u64; 3];
const NONE: Lanes = [0; 3];

/// The assumptions worth tracing. It counts on there being no plain chain, as on the scale's
/// ladder; if there is one, the easiest static chain may be missed.
pub(super) fn assumptions(board: &Board) -> Literals {
    let marks = Vec::from_iter(board.marks());
    let mut chains = Vec::new();
    for assumed in marks.chunks(64 * NONE.len()) {
        let rounds = rounds(board, &marks, assumed);
        for choice in Choice::all().filter(|&choice| is_split(board, choice)) {
            chains.extend(complexities(board, choice, &rounds).min().map(|least| (least, choice)));
        }
    }
    let least = chains.iter().map(|&(complexity, _)| complexity).min().unwrap_or(0);
    let mut assumptions = Literals::default();
    for (complexity, choice) in chains {
        // A chain that turns a candidate on is one link a branch short of turning those that it sees off.
        if complexity <= least + board.options(choice).count() {
            board.options(choice).for_each(|mark| _ = assumptions.insert(mark.on()));
        }
    }
    assumptions
}

/// Whether the scale splits it into cases.
fn is_split(board: &Board, choice: Choice) -> bool {
    let is_wide = |choice| is_many(board.bits(choice));
    is_wide(choice) && board.options(choice).next().is_some_and(|first| is_wide(first.home()))
}

/// By candidate, after each round: the lanes in which it is off.
struct Rounds {
    /// By candidate: its place in a round.
    places: [u16; Mark::COUNT],
    width: usize,
    off: Vec<Lanes>,
}

fn rounds(board: &Board, marks: &[Mark], assumed: &[Mark]) -> Rounds {
    let mut places = [0; Mark::COUNT];
    (0..).zip(marks).for_each(|(place, mark)| places[mark.index()] = place);
    let place = |mark: Mark| usize::from(places[mark.index()]);
    let pairs = Choice::all().filter(|&choice| is_two(board.bits(choice))).filter_map(|choice| {
        let mut options = board.options(choice).map(place);
        options.next().zip(options.next())
    });
    let pairs = Vec::from_iter(pairs);
    let mut on = vec![NONE; marks.len()];
    for (lane, &mark) in assumed.iter().enumerate() {
        on[place(mark)][lane / 64] = 1 << (lane % 64);
    }
    let mut off = Vec::with_capacity(12 * marks.len());
    let mut taken = [NONE; Choice::COUNT];
    let mut fresh = Vec::from_iter(assumed.iter().map(|&mark| place(mark)));
    while !fresh.is_empty() {
        for place in fresh.drain(..) {
            for member in marks[place].memberships() {
                taken[member.choice.index()] = or(taken[member.choice.index()], on[place]);
            }
        }
        let start = off.len();
        off.extend(marks.iter().zip(&on).map(|(mark, &on)| {
            let memberships = mark.memberships().iter();
            without(
                memberships.fold(NONE, |lanes, member| or(lanes, taken[member.choice.index()])),
                on,
            )
        }));
        for (from, to) in pairs.iter().flat_map(|&(one, other)| [(one, other), (other, one)]) {
            if without(off[start + from], on[to]) != NONE {
                on[to] = or(on[to], off[start + from]);
                fresh.push(to);
            }
        }
    }
    Rounds { places, width: marks.len(), off }
}

/// Of each chain by which all the options of `choice` turn a candidate off.
fn complexities(board: &Board, choice: Choice, rounds: &Rounds) -> impl Iterator<Item = usize> {
    let history = |mark: Mark| {
        rounds.off[usize::from(rounds.places[mark.index()])..].iter().step_by(rounds.width)
    };
    let last = &rounds.off[rounds.off.len() - rounds.width..];
    let ends = board.options(choice).map(|mark| last[usize::from(rounds.places[mark.index()])]);
    let spared = ends.fold(NONE, |spared, off| or(spared, off.map(|word| !word)));
    let options = board.options(choice);
    (0..NONE.len()).flat_map(move |word| {
        let options = options.clone();
        Set::<u8>::from_bits(!spared[word]).iter().map(move |lane| {
            let waits = |mark| history(mark).take_while(|off| off[word] >> lane & 1 == 0).count();
            options.clone().map(|mark| 2 + 2 * waits(mark)).sum()
        })
    })
}

#[inline]
fn or(one: Lanes, other: Lanes) -> Lanes {
    std::array::from_fn(|word| one[word] | other[word])
}

#[inline]
fn without(one: Lanes, other: Lanes) -> Lanes {
    std::array::from_fn(|word| one[word] & !other[word])
}
