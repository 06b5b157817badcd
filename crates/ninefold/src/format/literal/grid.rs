//! Reads one grid from a list of cells, of rows of cells, or of rows as strings.

use super::detect::is_blank;
use super::value::{Kind, Value, is_mostly_cells};
use crate::format::error::excerpt;
use crate::format::parser::{Parsed, Puzzle};
use crate::format::{Alphabet, Location, Options, ParseError, numbers, text, variant};
use crate::{Grid, Shape};

/// A cell as it is written, and where.
type Written<'a> = (&'a str, Location);

pub(super) fn read(items: &[Value], start: Location, options: &Options) -> Parsed {
    if items.is_empty() {
        return Err(ParseError::new(start, "expected a puzzle, found an empty list"));
    }
    if let Some(grid) = triples(items).and_then(|it| numbers::grid_of_triples(&it, options)) {
        return Ok(Puzzle::new(grid, start));
    }
    let (shape, cells) = if is_mostly_cells(items) {
        flat(items, start, options)?
    } else {
        rows(items, start, options)?
    };
    let is_numeric = |&(text, _): &Written| is_blank(text) || number(text).is_some();
    // Some count a large grid's digits from 0, which only strings or other blanks can show.
    let has = |test: fn(&str) -> bool| cells.iter().any(|(text, _)| test(text));
    let from_zero = has(is_blank)
        && (options.alphabet == Some(Alphabet::FromZero)
            || shape.side() > 9 && has(|text| number(text) == Some(0)));
    let mut puzzle = if cells.iter().all(is_numeric) && !from_zero {
        let values = values(&cells, shape)?;
        match variant::of_overlap(shape.side().into(), &values).filter(|_| options.shape.is_none())
        {
            Some(variant) => return Err(variant.at(start)),
            None => Puzzle::new(Grid::from_sound_values(shape, &values), start),
        }
    } else {
        symbols(&cells, shape, start, options)?
    };
    if has(|text| number(text) > Some(9)) {
        puzzle.details.alphabet = Alphabet::Numbers;
    }
    puzzle.details.cells = cells.iter().map(|&(_, place)| place).collect();
    Ok(puzzle)
}

/// The numbers of `items`, if each is a list of three.
pub(super) fn triples(items: &[Value]) -> Option<Vec<[u32; 3]>> {
    let triple = |item: &Value| match item.items()? {
        [a, b, c] => Some([number(a.scalar()?)?, number(b.scalar()?)?, number(c.scalar()?)?]),
        _ => None,
    };
    items.iter().map(triple).collect()
}

/// Refuses a row of a grid that is past the limit.
pub(super) fn check_row(items: &[Value], start: Location) -> Result<(), ParseError> {
    numbers::check_row(&Vec::from_iter(items.iter().map(|it| number(it.scalar()?))), start)
}

fn flat<'a>(
    items: &'a [Value],
    start: Location,
    options: &Options,
) -> Result<(Shape, Vec<Written<'a>>), ParseError> {
    let cells = cells_of(items)?;
    let shape = options.shape.unwrap_or_else(|| nearest(|shape| shape.cell_count(), cells.len()));
    let (expected, found, side) = (shape.cell_count(), cells.len(), cells.len().isqrt());
    if side > 64 && side * side == found {
        let cause = format!("found a {side}×{side} grid, and the largest is 64×64");
        return Err(ParseError::new(start, cause));
    }
    if expected != found {
        return Err(ParseError::new(start, format!("expected {expected} cells, found {found}")));
    }
    Ok((shape, cells))
}

fn rows<'a>(
    items: &'a [Value],
    start: Location,
    options: &Options,
) -> Result<(Shape, Vec<Written<'a>>), ParseError> {
    let rows: Vec<_> = items.iter().map(|item| row(item, items.len())).collect::<Result<_, _>>()?;
    let mut lengths: Vec<_> = rows.iter().map(Vec::len).collect();
    lengths.sort_unstable();
    let usual = lengths[lengths.len() / 2];
    // Nine rows of eight are more likely short rows than a row too many.
    let likely = if rows.len() == 9 { 9 } else { usual };
    let shape = options.shape.unwrap_or_else(|| nearest(|shape| shape.side().into(), likely));
    let side = usize::from(shape.side());
    if let Some((row, item)) = rows.iter().zip(items).find(|(row, _)| row.len() != side) {
        return Err(item.error(format!("expected {side} cells in this row, found {}", row.len())));
    }
    if rows.len() != side {
        let cause = format!("expected {side} rows in this grid, found {}", rows.len());
        return Err(ParseError::new(start, cause));
    }
    Ok((shape, rows.concat()))
}

/// The shape whose `measure` is `found`; or else, for the message, the common one nearest to that.
fn nearest(measure: fn(Shape) -> usize, found: usize) -> Shape {
    let exact = (4..=64).filter_map(Shape::with_side).find(|&shape| measure(shape) == found);
    let common = [9, 16, 25].into_iter().filter_map(Shape::with_side);
    let common = common.min_by_key(|&shape| measure(shape).abs_diff(found));
    exact.or(common).unwrap_or(Shape::CLASSIC)
}

fn row(value: &Value, rows: usize) -> Result<Vec<Written<'_>>, ParseError> {
    match &value.kind {
        Kind::List(items) => match &items[..] {
            [only] if !only.is_cell() => row(only, rows),
            _ => cells_of(items),
        },
        Kind::Text(text) | Kind::Word(text) => Ok(split(text, value.text_start(), rows)),
        _ => Err(value.error("expected a row of cells")),
    }
}

/// A row's string has a character for each cell, or else separators between its cells.
fn split(text: &str, start: Location, side: usize) -> Vec<Written<'_>> {
    let is_separator = |it: char| it.is_whitespace() || matches!(it, ',' | '|');
    let place = |part: &str| {
        start.right(text[..part.as_ptr().addr() - text.as_ptr().addr()].chars().count())
    };
    let words = text.split(is_separator).filter(|word| !word.is_empty());
    if words.clone().count() == side {
        return words.map(|word| (word, place(word))).collect();
    }
    let has_separators = text.chars().count() != side;
    let characters = text.split_inclusive(|_| true).enumerate();
    characters
        .filter(|(_, it)| !(has_separators && it.starts_with(is_separator)))
        .map(|(index, it)| (it.trim(), start.right(index)))
        .collect()
}

fn cells_of(items: &[Value]) -> Result<Vec<Written<'_>>, ParseError> {
    let is_padding = |it: char| it.is_whitespace() || "“”‘’".contains(it);
    let written = items.iter().map(|item| match item.scalar() {
        Some(text) => Ok((text.trim_matches(is_padding), item.text_start())),
        None => Err(item.error("expected a cell, found brackets")),
    });
    written.collect()
}

/// It may be written as a float, as numpy's `5.` is.
fn number(text: &str) -> Option<u32> {
    let whole = text.strip_suffix(".0").or(text.strip_suffix('.')).unwrap_or(text);
    whole.parse().ok().filter(|_| !whole.starts_with('+'))
}

fn values(cells: &[Written], shape: Shape) -> Result<Vec<u8>, ParseError> {
    let value = |&(text, place): &Written| {
        let value = u8::try_from(number(text).unwrap_or(0)).ok();
        value.filter(|&value| value <= shape.side()).ok_or_else(|| stray(text, place, shape))
    };
    cells.iter().map(value).collect()
}

/// Which alphabet letters belong to is a matter for the reader of lines.
fn symbols(cells: &[Written], shape: Shape, start: Location, options: &Options) -> Parsed {
    let mut line = String::new();
    for &(text, place) in cells {
        let mut characters = text.chars();
        match (characters.next(), characters.next()) {
            _ if is_blank(text) => line.push('.'),
            (Some(symbol), None) if symbol.is_alphanumeric() => line.push(symbol),
            _ => return Err(stray(text, place, shape)),
        }
    }
    let options = Options { alphabet: options.alphabet, ..Options::new().shape(shape) };
    let mut puzzle = text::field(line.as_bytes(), Location::START, &options).map_err(|error| {
        let cell = cells.get(error.location().column() as usize - 1);
        ParseError::new(cell.map_or(start, |&(_, place)| place), error.reason())
    })?;
    puzzle.details.start = start;
    Ok(puzzle)
}

fn stray(text: &str, place: Location, shape: Shape) -> ParseError {
    let (side, found) = (shape.side(), excerpt(text));
    ParseError::new(place, format!("expected 1 to {side}, or a blank, found {found}"))
}
