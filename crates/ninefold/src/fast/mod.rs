//! The 9×9 engine.

use crate::Grid;

/// `NINEFOLD_SIMD` names a back end that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("NINEFOLD_SIMD is {0:?}, but only portable is available")]
pub struct SimdError(String);

/// The name of the SIMD back end in use.
pub fn simd_name() -> Result<&'static str, SimdError> {
    match std::env::var("NINEFOLD_SIMD") {
        Ok(name) if name != "portable" => Err(SimdError(name)),
        _ => Ok("portable"),
    }
}

pub(crate) fn solutions(puzzle: &Grid) -> impl Iterator<Item = Grid> + Send + use<> {
    let units = |i: usize| [i / 9, 9 + i % 9, 18 + i / 27 * 3 + i % 9 / 3];
    let mut stack = Vec::from_iter(puzzle.conflict().is_none().then(|| *puzzle.as_classic()));
    std::iter::from_fn(move || {
        loop {
            let mut cells = stack.pop()?;
            let mut used = [0u16; 27];
            (0..81).for_each(|i| units(i).iter().for_each(|&u| used[u] |= 1 << cells[i]));
            let free = |i: usize| units(i).iter().fold(0x3FE, |set, &u| set & !used[u]);
            let blanks = (0..81).filter(|&i| cells[i] == 0);
            let Some(best) = blanks.min_by_key(|&i| u16::count_ones(free(i))) else {
                return Some(Grid::from_classic(cells));
            };
            for digit in (1..=9).filter(|digit| free(best) >> digit & 1 == 1) {
                cells[best] = digit;
                stack.push(cells);
            }
        }
    })
}
