//! The search that subsets and fish share: N things that have only N options between them.
//!
//! It runs on every unit whenever the singles run out, and nearly always finds nothing. So it sifts
//! without branches, which would be mispredicted, and without counting bits, which the baseline
//! x86-64 has no instruction for.

use crate::puzzle::set::{Member, Set};

/// Every choice of `N` of `things` whose options, taken together, number exactly `N`.
///
/// A thing with a single option is left out, because a single says more.
#[inline]
pub(super) fn locked_sets<const N: usize, T: Member, O: Member>(
    things: Set<T>,
    options: impl Fn(T) -> Set<O>,
) -> Vec<(Set<T>, Set<O>)> {
    let narrow = sift(things, |thing| at_most(N, options(thing)) & !at_most(1, options(thing)));
    let mut found = Vec::new();
    if !at_most(N - 1, narrow) {
        extend::<N, T, O>(N, narrow, (Set::EMPTY, Set::EMPTY), &options, &mut found);
    }
    found
}

/// Chooses `wanted` more things from `fitting`, each of which keeps `covered` within `N` by itself.
fn extend<const N: usize, T: Member, O: Member>(
    wanted: usize,
    mut fitting: Set<T>,
    (chosen, covered): (Set<T>, Set<O>),
    options: &impl Fn(T) -> Set<O>,
    found: &mut Vec<(Set<T>, Set<O>)>,
) {
    for thing in fitting {
        fitting.remove(thing);
        let (chosen, covered) = (chosen | Set::only(thing), covered | options(thing));
        if wanted == 1 {
            found.extend((covered.len() == N).then_some((chosen, covered)));
            continue;
        }
        let still_fitting = sift(fitting, |other| at_most(N, covered | options(other)));
        if !at_most(wanted - 2, still_fitting) {
            extend::<N, T, O>(wanted - 1, still_fitting, (chosen, covered), options, found);
        }
    }
}

#[inline]
fn sift<T: Member>(things: Set<T>, is_kept: impl Fn(T) -> bool) -> Set<T> {
    let bits = things.iter().map(|thing| u64::from(is_kept(thing)) << thing.bit());
    Set::from_bits(bits.fold(0, |kept, bit| kept | bit))
}

#[inline]
fn at_most<T: Member>(count: usize, set: Set<T>) -> bool {
    (0..count).fold(set.bits(), |bits, _| bits & bits.wrapping_sub(1)) == 0
}
