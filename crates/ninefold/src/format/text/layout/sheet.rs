//! Tells a sheet's padding from its blank rows and columns, which look the same.

use super::{Cut, sure, width};
use crate::Shape;
use crate::format::text::cause::Cause;
use crate::format::text::token::Value;

/// Removes the columns that are padding. `heading` is the row of their labels.
pub(super) fn crop(
    rows: &mut [Cut],
    heading: Option<&Cut>,
    told: Option<usize>,
) -> Result<(), Cause> {
    let values = || sure(rows).flat_map(Cut::values);
    if !values().any(|value| value == Value::Empty) {
        return Ok(());
    }
    let has_inner_gap = |cut: &Cut| {
        let after_padding = cut.values().skip_while(|&it| it == Value::Empty);
        after_padding.skip_while(|&it| it != Value::Empty).any(|it| it != Value::Empty)
    };
    let width = width(rows);
    // With no column of padding, an empty cell at the edge is one more blank.
    let is_bare_grid = rows.len().is_multiple_of(width)
        && rows.iter().all(|cut| cut.cells.len() == width)
        && sure(rows).any(|cut| cut.values().all(|it| it != Value::Empty));
    if values().any(Value::is_written_blank) && !sure(rows).any(has_inner_gap) && !is_bare_grid {
        rows.iter_mut().for_each(|cut| cut.cells.retain(|it| it.value != Value::Empty));
        return Ok(());
    }
    let mut used = vec![false; width];
    for cut in rows.iter().chain(heading).filter(|cut| cut.cells.len() == width) {
        used.iter_mut().zip(cut.values()).for_each(|(used, value)| *used |= value != Value::Empty);
    }
    let side = told.map_or_else(|| side_of(rows, &used), Ok)?;
    let Some(kept) = fit(&used, side, "column")?.filter(|it| count(it) == side) else {
        return Ok(());
    };
    for cut in rows {
        // A row that is short or long stays so by as much.
        let length = (cut.cells.len() + side).saturating_sub(width);
        match cut.cells.last().copied().filter(|_| cut.cells.len() != width) {
            Some(last) => cut.cells.resize(length, last),
            None => retain(&mut cut.cells, &kept),
        }
    }
    Ok(())
}

/// The side for which both the rows and the columns make sense.
fn side_of(rows: &[Cut], columns: &[bool]) -> Result<usize, Cause> {
    let used_rows = Vec::from_iter(rows.iter().map(|cut| !cut.is_optional));
    let digits = sure(rows).flat_map(Cut::values).filter(|it| it.is_filled() && !it.is_letter());
    let largest = digits.filter_map(Value::rank).max().unwrap_or(0) as usize;
    let fits = |used: &[bool], side| fit(used, side, "").map_or(true, |it| it.is_some());
    let has_columns = |side: usize| count(columns) <= side && fits(columns, side);
    let is_sound =
        |&side: &usize| side >= largest.max(4) && has_columns(side) && fits(&used_rows, side);
    let span = span(columns).len();
    let is_contiguous = |&side: &usize| side >= span || side > 9;
    match [span, count(columns), columns.len()].into_iter().filter(is_contiguous).find(is_sound) {
        Some(side @ ..9) if is_sound(&9) && largest == side => Err(Cause::PaddedOrLarger(side)),
        _ if is_sound(&9) => Ok(9),
        Some(side) => Ok(side),
        None if largest <= 9 && has_columns(9) && span > 6 => Ok(9),
        None => Ok(columns.len()),
    }
}

/// Keeps those optional rows that a grid needs.
pub(super) fn settle_optional_rows(rows: &mut Vec<Cut>, side: usize) -> Result<(), Cause> {
    // A Markdown table must have a header, even an empty one.
    if rows.len() > side && rows[0].is_optional && rows[0].row.has_rule_below {
        rows.remove(0);
    }
    let used = Vec::from_iter(rows.iter().map(|cut| !cut.is_optional));
    match fit(&used, side, "row") {
        Ok(Some(kept)) => retain(rows, &kept),
        Ok(None) => retain(rows, &used),
        Err(cause) => {
            let start = (span(&used).end).saturating_sub(side);
            *rows = rows[start..start + side].to_vec();
            return Err(cause);
        }
    }
    Ok(())
}

/// Which rows, or columns, make up whole grids, when all that are `used` must be among them.
fn fit(used: &[bool], side: usize, what: &'static str) -> Result<Option<Vec<bool>>, Cause> {
    let (length, span) = (used.len(), span(used));
    let select = |keep: &dyn Fn(usize) -> bool| Vec::from_iter((0..length).map(keep));
    let is_whole = |kept: &[bool]| count(kept) > 0 && count(kept).is_multiple_of(side);
    if count(used) == side || count(used) == length {
        return Ok(Some(used.to_vec()).filter(|it| is_whole(it)));
    }
    if (span.len()..=length).contains(&side) {
        let (first, last) = (span.end.saturating_sub(side), span.start.min(length - side));
        let window = select(&|index| (first..first + side).contains(&index));
        return if first == last { Ok(Some(window)) } else { Err(Cause::PaddingOrBlank(what)) };
    }
    // Otherwise there are spacers: after each grid, each box or each row.
    let shape = u8::try_from(side).ok().and_then(Shape::with_side);
    let [height, width] =
        shape.map_or([side; 2], |it| [it.box_height(), it.box_width()].map(usize::from));
    let spaced = [side, height, width, 1].into_iter().flat_map(|period| {
        [span.clone(), 0..length].map(|range| {
            select(&|index| {
                range.contains(&index) && (index - range.start) % (period + 1) != period
            })
        })
    });
    let mut seen = 0_usize;
    let only_between_bands = used.iter().all(|&is_used| {
        seen += usize::from(is_used);
        is_used || seen.is_multiple_of(height)
    });
    let (between, all) = (only_between_bands.then(|| used.to_vec()), [select(&|_| true)]);
    let has_all_used = |kept: &[bool]| kept.iter().zip(used).all(|(&kept, &used)| kept || !used);
    Ok(between.into_iter().chain(spaced).chain(all).find(|it| is_whole(it) && has_all_used(it)))
}

fn count(flags: &[bool]) -> usize {
    flags.iter().filter(|&&flag| flag).count()
}

/// From the first that is used to the last.
fn span(used: &[bool]) -> std::ops::Range<usize> {
    let start = used.iter().position(|&it| it).unwrap_or(0);
    start..used.iter().rposition(|&it| it).map_or(start, |last| last + 1)
}

fn retain<T>(items: &mut Vec<T>, kept: &[bool]) {
    let mut kept = kept.iter();
    items.retain(|_| kept.next() == Some(&true));
}
