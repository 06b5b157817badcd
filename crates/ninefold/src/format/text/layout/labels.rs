//! Numbers or letters that label the rows and the columns.
//!
//! A grid's own first row or column may run from 1 to 9 too, so a series is taken for labels only
//! if it leaves enough cells without it, or clashes with them.

use super::{Cut, sure};
use crate::format::text::cause::Cause;
use crate::format::text::cut::SHORTEST_SIDE;
use crate::format::text::token::Value;

/// The ranks of `0`, `1` and `A`.
const FIRST_LABELS: [u32; 3] = [0, 1, 10];

/// One slip of the pen makes one clash at most, so this many are no slip.
const TELLING_CLASHES: usize = 2;

/// Removes the labels. Returns the row that labelled the columns, or why there is no telling.
pub(super) fn strip<'a>(rows: &mut Vec<Cut<'a>>) -> Option<Result<Cut<'a>, Cause>> {
    if strip_both_sides(rows, None) {
        return None;
    }
    // Letters may be below the grid only, as on a chess board.
    let is_letters = |cut: &Cut| cut.values().all(|it| it.is_letter() || it == Value::Empty);
    if rows.last().is_some_and(|it| is_letters(it) && series_length(it) == Some(rows.len() - 1)) {
        rows.rotate_right(1);
    }
    let top = rows.iter().position(|cut| !cut.is_optional)?;
    let mut heading = rows[top].clone();
    let side = series_length(&heading)?;
    let (mut below, mut count) = (rows[top + 1..].to_vec(), 0_usize);
    // It may come again below its grid, and above the next.
    below.retain(|cut| {
        let is_again = count > 0 && count.is_multiple_of(side) && cut.values().eq(heading.values());
        count += usize::from(!cut.is_optional && !is_again);
        !is_again
    });
    let is_labelled = strip_both_sides(&mut below, Some(&mut heading));
    let is_sheet = below.iter().flat_map(Cut::values).any(|it| it == Value::Empty);
    let fits = if is_sheet { spans(&below, side) } else { super::width(&below) == side };
    if !below.is_empty() && !fits {
        return None;
    }
    let first_grid = || sure(&below).take(side - 1);
    let clashes = |(row, cut): (usize, &Cut)| {
        let cells = cut.values().enumerate().filter(|(_, value)| value.is_filled());
        let clashes = |&(column, value): &(usize, Value)| {
            let shares_box =
                |at: usize| heading.cells.len() == 9 && row < 2 && at / 3 == column / 3;
            let mut labels = heading.values().enumerate();
            labels.any(|(at, it)| it == value && (at == column || shares_box(at)))
        };
        cells.filter(clashes).count()
    };
    let has_clash = first_grid().enumerate().map(clashes).sum::<usize>() >= TELLING_CLASHES;
    let is_other_alphabet = heading.values().filter(|it| it.is_filled()).all(Value::is_letter)
        && first_grid().any(|cut| cut.values().any(|it| it.is_filled() && !it.is_letter()));
    let is_heading = is_labelled || has_clash || is_other_alphabet || are_enough(&below, side);
    if is_heading {
        *rows = below;
        return Some(Ok(heading));
    }
    // The empty rows at the end may be the grid's, or padding.
    let is_doubtful =
        height(without_tail(&below, side), side) < side && height(&below, side) >= side;
    is_doubtful.then_some(Err(Cause::LabelsOrRow))
}

/// Whether `rows` are whole grids, with or without the blank rows among them.
fn are_enough(rows: &[Cut], side: usize) -> bool {
    let count = rows.iter().filter(|cut| is_row(cut, side)).count();
    count > 0 && count.is_multiple_of(side) || height(without_tail(rows, side), side) == side
}

/// The number of rows, blank or not, without rules and stray lines.
fn height(rows: &[Cut], side: usize) -> usize {
    rows.iter().filter(|cut| is_row(cut, side) || is_blank_row(cut, rows)).count()
}

/// Up to the last row that is surely one.
fn without_tail<'a, 'b>(rows: &'a [Cut<'b>], side: usize) -> &'a [Cut<'b>] {
    &rows[..rows.iter().rposition(|cut| is_row(cut, side)).map_or(0, |last| last + 1)]
}

fn is_row(cut: &Cut, side: usize) -> bool {
    !cut.is_optional && cut.cells.len() * 2 > side
}

/// A rule has a sign that no row has.
fn is_blank_row(cut: &Cut, rows: &[Cut]) -> bool {
    let is_used = |value: Value| sure(rows).flat_map(Cut::values).any(|it| it == value);
    cut.is_optional && cut.values().next().is_some_and(|it| it == Value::Empty || is_used(it))
}

/// Whether `side` labels are enough for the columns and the digits of a sheet. In a first row such
/// as `1,,2,3,,4,,,` they are not.
fn spans(rows: &[Cut], side: usize) -> bool {
    let width = super::width(rows);
    let whole = || rows.iter().filter(|cut| cut.cells.len() == width);
    let is_used = |&column: &usize| whole().any(|cut| cut.cells[column].value != Value::Empty);
    let digits = whole().flat_map(Cut::values).filter(|it| !it.is_letter());
    (0..width).filter(is_used).count() <= side
        && (side >= 9 || digits.filter_map(Value::rank).all(|digit| digit as usize <= side))
}

/// How many labels `cut` has, if it is nothing but a series, perhaps after a corner.
pub(super) fn series_length(cut: &Cut) -> Option<usize> {
    let ranks = Vec::from_iter(cut.values().filter(|&it| it != Value::Empty).map(Value::rank));
    let is_series = |ranks: &&[Option<u32>]| {
        let first = ranks.first().copied().flatten().filter(|it| FIRST_LABELS.contains(it));
        first.is_some_and(|first| ranks.iter().copied().eq((first..).map(Some).take(ranks.len())))
    };
    // `0 1 … 9` is nine labels and a corner.
    let is_corner_zero = ranks.len() == 10 && ranks[0] == Some(0);
    let series =
        [&ranks[usize::from(is_corner_zero)..], ranks.get(1..)?].into_iter().find(is_series);
    series.map(<[_]>::len).filter(|&length| length >= SHORTEST_SIDE)
}

fn strip_both_sides(rows: &mut [Cut], mut heading: Option<&mut Cut>) -> bool {
    let side = heading.as_deref().and_then(series_length);
    let has_left = strip_left(rows, heading.as_deref_mut(), side);
    let mirror = |rows: &mut [Cut], heading: Option<&mut Cut>| {
        rows.iter_mut().for_each(|cut| cut.cells.reverse());
        heading.into_iter().for_each(|cut| cut.cells.reverse());
    };
    mirror(rows, heading.as_deref_mut());
    let has_right = strip_left(rows, heading.as_deref_mut(), side);
    mirror(rows, heading);
    has_left || has_right
}

fn strip_left(rows: &mut [Cut], heading: Option<&mut Cut>, side: Option<usize>) -> bool {
    let Some(column) = label_column(rows, side) else { return false };
    let width = super::width(rows);
    let strip = |cut: &mut Cut| drop(cut.cells.drain(..cut.cells.len().min(column + 1)));
    rows.iter_mut().for_each(strip);
    heading.into_iter().filter(|it| it.cells.len() == width).for_each(strip);
    true
}

/// `side` is how many labels the columns have, if they have any.
fn label_column(rows: &[Cut], side: Option<usize>) -> Option<usize> {
    let has_heading = side.is_some();
    let column = sure(rows).next()?.values().position(|it| it != Value::Empty)?;
    let label = |cut: &Cut| {
        let is_first = cut.values().take(column).all(|it| it == Value::Empty);
        cut.cells.get(column).filter(|_| is_first)?.value.rank()
    };
    let mut labels = sure(rows).map(label).collect::<Option<Vec<_>>>()?;
    if has_heading && labels.is_sorted_by(|above, below| above > below) {
        labels.reverse();
    }
    let first = Some(labels[0]).filter(|it| FIRST_LABELS.contains(it))?;
    // A row may be missing, and another grid may follow.
    let follows = |pair: &[u32]| {
        (pair[0] + 1..=pair[0] + 2).contains(&pair[1]) || pair[1] == first && pair[0] > first + 1
    };
    let count = 1 + labels[1..].iter().take_while(|&&label| label != first).count();
    let width = super::width(rows) - column.min(super::width(rows));
    if !labels.windows(2).all(follows) || count < 3 || width <= count || Some(width) <= side {
        return None;
    }
    let rest = |cut: &Cut| Vec::from_iter(cut.values().skip(column + 1));
    let clashes =
        |cut: &&Cut| rest(cut).iter().any(|it| it.is_filled() && *it == cut.cells[column].value);
    let reach =
        |cut: &Cut| rest(cut).iter().rposition(|&it| it != Value::Empty).map_or(0, |it| it + 1);
    let is_other_alphabet = first == 10 && !sure(rows).flat_map(rest).any(Value::is_letter);
    // Where blanks are empty, so may the whole last column be.
    let has_gaps = sure(rows).any(|cut| rest(cut)[..reach(cut)].contains(&Value::Empty));
    let is_square = [9, labels.len(), rows.len()].contains(&width);
    let leaves_enough = !is_square && (has_gaps || sure(rows).map(reach).max() >= Some(count));
    let is_label = has_heading
        || is_other_alphabet
        || leaves_enough
        || sure(rows).filter(clashes).count() >= TELLING_CLASHES;
    is_label.then_some(column)
}
