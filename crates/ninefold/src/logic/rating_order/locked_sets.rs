//! Every locked set among nine things that removes something, of all sizes in one search.

use std::array::from_fn;

/// Some things that have only as many options between them as there are things.
pub(super) struct LockedSet {
    pub(super) inside: u16,
    /// The other things that have options.
    pub(super) outside: u16,
    /// The options that those must give up.
    pub(super) taken: u16,
}

/// The subsets of the first four things are tried together, as the lanes of a vector.
const LANES: usize = 16;

/// Up to 4, which stands for any more too.
pub(super) fn size(set: u16) -> usize {
    set.count_ones().min(4) as usize
}

/// Each thing has a bit for each of its options.
pub(super) fn locked_sets(options: [u16; 9]) -> Vec<LockedSet> {
    // Things without options are left out, which halves the work for each.
    let (mut things, mut kept, mut count) = ([0; 9], [0; 10], 0);
    for (thing, &options) in options.iter().enumerate() {
        (things[count], kept[count]) = (thing, options);
        count += usize::from(options != 0);
    }
    let spread = |set: usize| (0..count).map(|at| (set as u16 >> at & 1) << things[at]).sum();
    let ([a, b, c, d], mut sets) = ([kept[0], kept[1], kept[2], kept[3]], Vec::new());
    let union = |set: u16| a & has(set, 0) | b & has(set, 1) | c & has(set, 2) | d & has(set, 3);
    let inside: [u16; LANES] = from_fn(|set| union(set as u16));
    let outside: [u16; LANES] = from_fn(|set| union(!set as u16));
    let sizes: [u16; LANES] = from_fn(|set| set.count_ones() as u16);
    let mut rest = [(0, 0); 32];
    let last = (1 << count.saturating_sub(4)) - 1;
    for set in 1..=last {
        let (union, size) = rest[set & (set - 1)];
        rest[set] = (union | kept[4 + set.trailing_zeros() as usize], size + 1);
    }
    for high in 0..=last {
        let ((union, size), (others, _)) = (rest[high], rest[last - high]);
        let taken: [u16; LANES] = from_fn(|low| {
            let union = union | inside[low];
            let is_locked = union.count_ones() as u16 == size + sizes[low];
            union & (others | outside[low]) & u16::from(is_locked).wrapping_neg()
        });
        if taken.iter().fold(0, |any, taken| any | taken) != 0 {
            let found =
                (LANES * high..).zip(taken).filter(|&(set, taken)| taken != 0 && set >> count == 0);
            sets.extend(found.map(|(set, taken)| LockedSet {
                inside: spread(set),
                outside: spread(!set),
                taken,
            }));
        }
    }
    sets
}

/// All ones if `set` has this member.
#[inline]
fn has(set: u16, member: u16) -> u16 {
    (set >> member & 1).wrapping_neg()
}
