//! Chooses the candidates that are worth a trial.

use super::table::Table;

/// By a need's options, from two up: what it is worth to take one away. Singles come from pairs.
const WORTH: [u32; 4] = [20, 8, 3, 1];

/// So many needs have all their options tried, so that there are some to guess in.
const WHOLE_NEEDS: usize = 50;

/// Up to `room` candidates, in the table's order.
#[inline(always)]
pub(super) fn shortlist(table: &Table, room: usize) -> Vec<usize> {
    let mut promises = promises(table);
    let effort = |need| table.options_of(need).map(|it| 1.0 / (promises[it] + 1) as f32).sum();
    let efforts = table.needs_with(2, 3).map(|need| f32::to_bits(effort(need)));
    for need in least(WHOLE_NEEDS, efforts) {
        table.options_of(need).for_each(|candidate| promises[candidate] = u32::MAX);
    }
    least(room, promises.into_iter().map(|promise| u32::MAX - promise))
}

/// By candidate: what it is worth to remove its peers.
#[inline(always)]
fn promises(table: &Table) -> Vec<u32> {
    let (mut worths, mut totals) = (vec![0; table.need_count()], vec![0; table.need_count()]);
    for (options, worth) in (2..).zip(WORTH) {
        worths[table.needs_with(options, options)].fill(worth);
    }
    let sum = |values: &[u32], needs: &[u16; 4]| -> u32 {
        needs.iter().map(|&need| values[usize::from(need)]).sum()
    };
    let mut promises = Vec::from_iter(table.needs.iter().map(|needs| sum(&worths, needs)));
    for (needs, removal) in table.needs.iter().zip(&promises) {
        needs.iter().for_each(|&need| totals[usize::from(need)] += removal);
    }
    for (needs, promise) in table.needs.iter().zip(&mut promises) {
        *promise = sum(&totals, needs) - 4 * *promise;
    }
    promises
}

/// The places of the `count` least keys, in order. Of equal keys, the first win.
#[inline(always)]
fn least(count: usize, keys: impl Iterator<Item = u32>) -> Vec<usize> {
    let keys = Vec::from_iter(keys.zip(0..).map(|(key, place)| u64::from(key) << 32 | place));
    if keys.len() <= count {
        return Vec::from_iter(0..keys.len());
    }
    let bar = *keys.clone().select_nth_unstable(count).1;
    let (mut places, mut kept) = (vec![0; count + 1], 0);
    // With no branch, as the test is as good as random.
    for (place, key) in keys.into_iter().enumerate() {
        places[kept] = place;
        kept += usize::from(key < bar);
    }
    places.truncate(count);
    places
}
