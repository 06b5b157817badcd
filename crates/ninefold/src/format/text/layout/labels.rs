//! Numbers or letters that label the rows and the columns.
//!
//! A grid's own first row or column may run from 1 to 9 too, so a series is taken for labels only
//! if it leaves enough cells without it, or clashes with them.

use super::{Cut, sure};
use crate::format::text::cut::SHORTEST_SIDE;
use crate::format::text::token::Value;

/// The ranks of `0`, `1` and `A`.
const FIRST_LABELS: [u32; 3] = [0, 1, 10];

/// One slip of the pen makes one clash at most, so this many are no slip.
const TELLING_CLASHES: usize = 2;

/// Removes the labels. Returns the row that labelled the columns.
pub(super) fn strip<'a>(rows: &mut Vec<Cut<'a>>) -> Option<Cut<'a>> {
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
    if !is_sheet && !below.is_empty() && super::width(&below) != side {
        return None;
    }
    let first_grid = || sure(&below).take(side - 1);
    let clashes = |(row, cut): (usize, &Cut)| {
        let mut cells = cut.values().enumerate().filter(|(_, value)| value.is_filled());
        cells.any(|(column, value)| {
            let shares_box =
                |at: usize| heading.cells.len() == 9 && row < 2 && at / 3 == column / 3;
            heading
                .values()
                .enumerate()
                .any(|(at, it)| it == value && (at == column || shares_box(at)))
        })
    };
    let has_clash = first_grid().enumerate().any(clashes);
    let is_other_alphabet = heading.values().filter(|it| it.is_filled()).all(Value::is_letter)
        && first_grid().any(|cut| cut.values().any(|it| it.is_filled() && !it.is_letter()));
    let is_one_too_many = !sure(rows).count().is_multiple_of(side) && rows.len() > side;
    let is_heading = is_labelled || has_clash || is_other_alphabet || is_one_too_many;
    is_heading.then(|| {
        *rows = below;
        heading
    })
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
    let has_left = strip_left(rows, heading.as_deref_mut());
    let mirror = |rows: &mut [Cut], heading: Option<&mut Cut>| {
        rows.iter_mut().for_each(|cut| cut.cells.reverse());
        heading.into_iter().for_each(|cut| cut.cells.reverse());
    };
    mirror(rows, heading.as_deref_mut());
    let has_right = strip_left(rows, heading.as_deref_mut());
    mirror(rows, heading);
    has_left || has_right
}

fn strip_left(rows: &mut [Cut], heading: Option<&mut Cut>) -> bool {
    let Some(column) = label_column(rows, heading.is_some()) else { return false };
    let width = super::width(rows);
    let strip = |cut: &mut Cut| drop(cut.cells.drain(..cut.cells.len().min(column + 1)));
    rows.iter_mut().for_each(strip);
    heading.into_iter().filter(|it| it.cells.len() == width).for_each(strip);
    true
}

fn label_column(rows: &[Cut], has_heading: bool) -> Option<usize> {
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
    let follows = |pair: &[u32]| (pair[0] + 1..=pair[0] + 2).contains(&pair[1]) || pair[1] == first;
    let count = 1 + labels[1..].iter().take_while(|&&label| label != first).count();
    let width = super::width(rows) - column.min(super::width(rows));
    if !labels.windows(2).all(follows) || count < 3 || width <= count {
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
    let leaves_enough = width != 9 && (has_gaps || sure(rows).map(reach).max() >= Some(count));
    let is_label = has_heading
        || is_other_alphabet
        || leaves_enough
        || sure(rows).filter(clashes).count() >= TELLING_CLASHES;
    is_label.then_some(column)
}
