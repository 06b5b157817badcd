//! Which columns hold the puzzle, its solution and its name.

use std::ops::Range;

use super::layout::Layout;
use super::names::{Name, runs_of_cells};
use super::sample::Sample;
use super::value::{FieldKind, bare, quote};
use crate::format::Options;
use crate::format::variant::{self, Claim};
use crate::support::sort;

/// A column, or a run of them with a cell each, and what the sample has in it.
struct Column {
    span: Range<usize>,
    name: Name,
    /// The commonest number of cells in its grids, or 0.
    size: usize,
    open: usize,
    full: usize,
    damaged: usize,
    /// It holds nothing but small numbers, as a count of solutions does.
    is_count: bool,
}

impl Column {
    fn has_grids(&self) -> bool {
        self.open + self.full + self.damaged > 0
    }

    fn holds_puzzles(&self) -> bool {
        self.open > self.full && !self.name.suggests_solution()
    }
}

/// # Errors
/// If no column holds the puzzles, or more than one could.
pub(super) fn choose(
    sample: &Sample,
    header: Option<usize>,
    body: usize,
    options: &Options,
) -> Result<Layout, String> {
    let mut titles = titles(sample, header, body);
    let names = Vec::from_iter(titles.iter().map(|title| Name::new(title.as_bytes())));
    let columns = columns(sample, &names, body);
    let puzzle = match &options.column {
        Some(wanted) => asked_for(&columns, &titles, wanted)?,
        None => likeliest(&columns, &titles)?,
    };
    let solution = solution(&columns, puzzle).map(|column| column.span.clone());
    let name = match header {
        Some(_) => (0..names.len())
            .filter(|column| !puzzle.span.contains(column))
            .filter_map(|column| Some((names[column].rank_as_record_name()?, column)))
            .min()
            .map(|(_, column)| column),
        None => {
            let made_up = |column| format!("column_{}", column + 1);
            titles = (0..titles.len()).map(made_up).collect();
            titles[puzzle.span.start] = "puzzle".into();
            unheaded_name(sample, &columns, puzzle, body)
        }
    };
    let is_other = |column: &usize| !puzzle.span.contains(column);
    let has_map = |column: usize| {
        let fields = sample.body(body).map(|row| bare(sample.fields(row).get(column)));
        fields
            .take(4)
            .any(|it| variant::of_labels(&String::from_utf8_lossy(it)).flatten().is_some())
    };
    let tells_of_rules =
        |&column: &usize| variant::may_tell_of_rules(&titles[column]) || has_map(column);
    let lone = columns.iter().filter(|it| it.span.len() == 1).map(|it| it.span.start);
    let rule_columns = lone.filter(is_other).filter(tells_of_rules).collect();
    let above = (0..header.unwrap_or(body)).flat_map(|row| sample.fields(row).iter());
    let variant = above
        .filter_map(|it| variant::of_line(&String::from_utf8_lossy(it)))
        .chain(variant::of_field(&titles[puzzle.span.start], "yes").filter(|it| it.is_listed()))
        .find_map(Claim::variant);
    let size = options.shape.map(|shape| shape.cell_count());
    let sizes = columns.iter().map(|column| column.size).filter(|&size| size > 0);
    // The solutions have no leading zeros to lose, so they tell the size best.
    let size = size.or(sizes.max()).unwrap_or(81);
    Ok(Layout {
        header: titles,
        puzzle: puzzle.span.clone(),
        solution,
        name,
        size,
        shape: options.shape,
        boxes: names.iter().rposition(Name::is_boxes),
        rule_columns,
        variant,
    })
}

/// The header as it is written, or as many empty names as there are columns.
fn titles(sample: &Sample, header: Option<usize>, body: usize) -> Vec<String> {
    let Some(header) = header else {
        let width = sample.typical(body).next().map_or(1, |row| sample.fields(row).len());
        return vec![String::new(); width];
    };
    let fields = sample.fields(header);
    let mut titles = Vec::from_iter(fields.iter().map(|it| String::from_utf8_lossy(it).into()));
    // R writes no title at all above the names of the rows.
    let has_row_name = |row| {
        sample.fields(row).filled() == fields.len() + 1
            && !sample.fields(row).get(fields.len()).is_empty()
            && sample.rows[row].kinds[0] == FieldKind::Other
    };
    if Name::new(fields.get(0)).is_puzzle() && sample.body(body).next().is_some_and(has_row_name) {
        titles.insert(0, String::new());
    }
    titles
}

fn columns(sample: &Sample, names: &[Name], body: usize) -> Vec<Column> {
    let (runs, rows) = (runs_of_cells(names), sample.typical(body));
    let lone = (0..names.len()).filter(|column| !runs.iter().any(|run| run.contains(column)));
    let mut spans = Vec::from_iter(lone.map(|column| column..column + 1).chain(runs.clone()));
    sort::by_key(&mut spans, |span| span.start);
    let column = |span: Range<usize>| {
        let values = |row| span.clone().map(move |column| bare(sample.fields(row).get(column)));
        let written = |row| values(row).take(sample.fields(row).len().saturating_sub(span.start));
        let kind = |row: usize| match span.len() {
            1 => sample.rows[row].kinds.get(span.start).copied().unwrap_or(FieldKind::Other),
            size if written(row).all(|it| matches!(it, [b'1'..=b'9', ..])) => FieldKind::Full(size),
            size => FieldKind::Open(size),
        };
        let kinds = Vec::from_iter(rows.clone().map(kind));
        let count = |test: fn(&&FieldKind) -> bool| kinds.iter().filter(test).count();
        let sizes = kinds.iter().filter_map(|kind| match *kind {
            FieldKind::Open(size) | FieldKind::Full(size) => Some(size),
            _ => None,
        });
        let commonness = |&size: &usize| (sizes.clone().filter(|&it| it == size).count(), size);
        let is_small = |value: &[u8]| value.len() < 12 && value.iter().any(u8::is_ascii_digit);
        Column {
            name: names[span.start].clone(),
            size: sizes.clone().max_by_key(commonness).unwrap_or(0),
            open: count(|kind| matches!(kind, FieldKind::Open(_))),
            full: count(|kind| matches!(kind, FieldKind::Full(_))),
            damaged: count(|kind| matches!(kind, FieldKind::Scientific | FieldKind::Damaged)),
            is_count: rows.clone().flat_map(values).any(is_small),
            span,
        }
    };
    spans.into_iter().map(column).collect()
}

fn asked_for<'a>(
    columns: &'a [Column],
    titles: &[String],
    wanted: &str,
) -> Result<&'a Column, String> {
    let (name, number) = (Name::new(wanted.as_bytes()), wanted.trim().parse::<usize>().ok());
    let tests: [&dyn Fn(&Column) -> bool; 3] = [
        &|column| titles[column.span.start].trim() == wanted,
        &|column| name.has_letter() && column.name == name,
        &|column| number.is_some_and(|number| column.span.contains(&number.wrapping_sub(1))),
    ];
    first_to_pass(columns, titles, &tests).unwrap_or_else(|| {
        let wanted = quote(wanted.as_bytes());
        Err(format!("there is no column {wanted} for --column; {}", list(columns, titles)))
    })
}

fn likeliest<'a>(columns: &'a [Column], titles: &[String]) -> Result<&'a Column, String> {
    // A long number, such as an id, can pass for a small grid.
    let largest = columns.iter().map(|column| column.size).max().unwrap_or(0);
    let is_named = |it: &Column| it.name.is_puzzle() && it.has_grids();
    let has_named = columns.iter().any(is_named);
    let tests: [&dyn Fn(&Column) -> bool; 6] = [
        &|it| has_named && (is_named(it) || (it.name.suggests_puzzle() && it.holds_puzzles())),
        &|it| it.holds_puzzles() && (it.size == largest || it.name.suggests_puzzle()),
        &|it| it.open + it.damaged > 0 && it.full == 0 && !it.name.suggests_solution(),
        &|it| it.name.is_puzzle(),
        &|it| it.has_grids() && !it.name.suggests_solution(),
        &|it| it.has_grids() || columns.len() == 1,
    ];
    first_to_pass(columns, titles, &tests).unwrap_or_else(|| {
        Err(format!(
            "no column seems to hold puzzles, so name one with --column; {}",
            list(columns, titles)
        ))
    })
}

/// The column that passes the first test that any does.
fn first_to_pass<'a>(
    columns: &'a [Column],
    titles: &[String],
    tests: &[&dyn Fn(&Column) -> bool],
) -> Option<Result<&'a Column, String>> {
    tests.iter().find_map(|test| {
        let mut passed = columns.iter().filter(|column| test(column));
        let first = passed.next()?;
        let Some(second) = passed.next() else { return Some(Ok(first)) };
        let (first, second) = (describe(first, titles), describe(second, titles));
        Some(Err(format!(
            "column {first} and column {second} could both hold the puzzles; choose one with \
             --column and its name or number"
        )))
    })
}

fn solution<'a>(columns: &'a [Column], puzzle: &Column) -> Option<&'a Column> {
    // One that follows the puzzle is likelier to be its own.
    let (before, after) =
        columns.split_at(columns.partition_point(|it| it.span.start < puzzle.span.start));
    let others = after.iter().skip(1).chain(before);
    let tests: [&dyn Fn(&&Column) -> bool; 3] = [
        &|it| it.name.suggests_solution() && it.has_grids(),
        &|it| it.name.is_solution() && !it.is_count,
        &|it| {
            it.full > it.open
                && (it.size == puzzle.size || puzzle.size == 0)
                && !it.name.is_puzzle()
        },
    ];
    tests.iter().find_map(|test| others.clone().find(test))
}

/// As in a line of text: an id before the puzzle, or words after it.
fn unheaded_name(
    sample: &Sample,
    columns: &[Column],
    puzzle: &Column,
    body: usize,
) -> Option<usize> {
    let mut others = columns.iter().filter(|it| !it.has_grids()).map(|it| it.span.start);
    let first = others.next().filter(|&column| column != puzzle.span.start)?;
    let is_words = |row| Name::new(sample.fields(row).get(first)).has_letter();
    let is_only_words = others.next().is_none() && sample.body(body).any(is_words);
    (first < puzzle.span.start || is_only_words).then_some(first)
}

/// Such as `2 ("quizzes")`.
fn describe(column: &Column, titles: &[String]) -> String {
    let (number, title) = (column.span.start + 1, |column: usize| quote(titles[column].as_bytes()));
    match column.span.len() {
        _ if titles[column.span.start].is_empty() => number.to_string(),
        1 => format!("{number} ({})", title(column.span.start)),
        _ => format!("{number} ({} to {})", title(column.span.start), title(column.span.end - 1)),
    }
}

fn list(columns: &[Column], titles: &[String]) -> String {
    const MOST_LISTED: usize = 40;
    let listed = Vec::from_iter(columns.iter().take(MOST_LISTED).map(|it| describe(it, titles)));
    let more = if columns.len() > MOST_LISTED { ", …" } else { "" };
    let lead = if titles.iter().all(String::is_empty) { "there is no header, and " } else { "" };
    format!("{lead}the columns are {}{more}", listed.join(", "))
}
