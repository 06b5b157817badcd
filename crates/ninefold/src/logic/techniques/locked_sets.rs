//! The search that subsets and fish share: N things that have only N options between them.

use crate::set::{Member, Set};

/// Every choice of `N` of `things` whose options, taken together, number exactly `N`.
///
/// A thing with a single option is left out, because a single says more.
pub(super) fn locked_sets<const N: usize, T: Member, O: Member>(
    things: Set<T>,
    options: impl Fn(T) -> Set<O>,
) -> Vec<(Set<T>, Set<O>)> {
    let narrow: Set<T> =
        things.iter().filter(|&thing| (2..=N).contains(&options(thing).len())).collect();
    let mut found = Vec::new();
    extend(N, narrow, (Set::EMPTY, Set::EMPTY), &options, &mut found);
    found
}

fn extend<T: Member, O: Member>(
    size: usize,
    mut unused: Set<T>,
    (chosen, covered): (Set<T>, Set<O>),
    options: &impl Fn(T) -> Set<O>,
    found: &mut Vec<(Set<T>, Set<O>)>,
) {
    if chosen.len() == size {
        found.extend((covered.len() == size).then_some((chosen, covered)));
        return;
    }
    while let Some(thing) = unused.first().filter(|_| chosen.len() + unused.len() >= size) {
        unused.remove(thing);
        let covered = covered | options(thing);
        if covered.len() <= size {
            extend(size, unused, (chosen | Set::only(thing), covered), options, found);
        }
    }
}
