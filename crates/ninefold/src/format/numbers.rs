//! Lists of numbers that are not a grid's cells in order, in text and in JSON alike.

use super::{Location, Options, ParseError};
use crate::{Grid, Shape};

/// The grid that `triples` of row, column and digit give, if they are such: each cell comes once,
/// and the largest number is the side.
pub(super) fn grid_of_triples(triples: &[[u32; 3]], options: &Options) -> Option<Grid> {
    let first = triples.iter().flat_map(|it| &it[..2]).copied().min()?.min(1);
    let largest = triples.iter().map(|it| (it[0].max(it[1]) + 1 - first).max(it[2])).max()?;
    let shape = options.shape.or_else(|| Shape::with_side(largest.try_into().ok()?))?;
    let side = u32::from(shape.side());
    // In a list of only the givens, a 0 would be a digit.
    let has_zero = triples.iter().any(|it| it[2] == 0) && triples.len() < shape.cell_count();
    if largest > side || triples.len() < side as usize || has_zero {
        return None;
    }
    let mut values = vec![None; shape.cell_count()];
    for &[row, column, digit] in triples {
        let index = (row - first) * side + column - first;
        values[index as usize].replace(digit as u8).is_none().then_some(())?;
    }
    Some(Grid::from_sound_values(shape, &Vec::from_iter(values.iter().map(|it| it.unwrap_or(0)))))
}

/// Refuses `cells` if they are a row of a grid that is past the limit: too many for a row that is
/// read, with digits that differ, of which some are too large for a whole puzzle of so many cells.
pub(super) fn check_row(cells: &[Option<u32>], start: Location) -> Result<(), ParseError> {
    let count = cells.len();
    let mut digits =
        Vec::from_iter(cells.iter().flatten().map(|&it| it as usize).filter(|&it| it > 0));
    let is_heading = digits.len() + 1 >= count && digits.is_sorted();
    digits.sort_unstable();
    let large = digits.iter().filter(|&&digit| digit > count.isqrt().max(9)).count();
    let is_row = count > 66
        && digits.is_sorted_by(|a, b| a < b)
        && digits.last().is_some_and(|&last| last <= count)
        && large >= if count == 81 { 3 } else { 1 };
    if is_row && !is_heading {
        let cause = format!("found a row of a {count}×{count} grid, and the largest is 64×64");
        return Err(ParseError::new(start, cause));
    }
    Ok(())
}
