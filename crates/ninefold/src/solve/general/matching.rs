//! What follows from pairing off a unit's cells and digits: every naked and hidden subset at once.
//!
//! Clause learning needs exponential time to see that 13 cells cannot share 12 digits.

use super::board::Board;
use crate::puzzle::set::{Digits, Member};
use crate::{Candidate, Cell, Digit};

/// A cell for each digit from 1 up, all different, or `None` if the candidates allow no such thing.
/// Each cell prefers the digits that `shift` names and those after it.
pub(super) fn pair_off(
    board: &Board,
    cells: &[Cell],
    mut shift: impl FnMut() -> u32,
) -> Option<Vec<Cell>> {
    let mut holders = vec![None; cells.len()];
    for &cell in cells {
        assign(board, cell, &mut holders, &mut { Digits::EMPTY }, shift())?;
    }
    holders.into_iter().collect()
}

/// Finds a digit for `cell`, moving other cells on to new digits if it must.
fn assign(
    board: &Board,
    cell: Cell,
    holders: &mut [Option<Cell>],
    tried: &mut Digits,
    shift: u32,
) -> Option<()> {
    let digits = board.digits(cell) - *tried;
    *tried = *tried | digits;
    let later = Digits::from_bits(u64::MAX << shift);
    let mut order = (digits & later).iter().chain(digits - later).map(|it| usize::from(it.bit()));
    let free = order.clone().find(|&digit| holders[digit].is_none());
    let digit = free.or_else(|| {
        order.find(|&digit| {
            holders[digit].and_then(|other| assign(board, other, holders, tried, shift)).is_some()
        })
    })?;
    holders[digit] = Some(cell);
    Some(())
}

/// `board` without the candidates that are in no pairing of some unit, or `None` if it fails.
pub(super) fn tighten(mut board: Board) -> Option<Board> {
    let geometry = board.geometry.clone();
    let mut quiet_units = 0;
    for unit in geometry.units().cycle() {
        let misfits = misfits(&board, &pair_off(&board, geometry.cells_of(unit), || 0)?);
        quiet_units = if misfits.is_empty() { quiet_units + 1 } else { 0 };
        misfits.into_iter().try_for_each(|misfit| board.eliminate(misfit)).ok()?;
        if quiet_units == geometry.units().len() {
            break;
        }
    }
    Some(board)
}

/// A cell can take another digit only if the moves that this sets off can come round to its own.
fn misfits(board: &Board, holders: &[Cell]) -> Vec<Candidate> {
    let mut reach: Vec<_> = holders.iter().map(|&cell| board.digits(cell)).collect();
    for via in board.shape.digits() {
        let onward = reach[usize::from(via.bit())];
        reach.iter_mut().filter(|it| it.contains(via)).for_each(|it| *it = *it | onward);
    }
    let leads_to = |from: Digit, to| reach[usize::from(from.bit())].contains(to);
    let by_cell = board.shape.digits().zip(holders).flat_map(|(held, &cell)| {
        let digits = board.digits(cell).iter().filter(move |&digit| !leads_to(digit, held));
        digits.map(move |digit| Candidate { cell, digit })
    });
    by_cell.collect()
}
