//! The columns of CSV results: all those of the inputs, and then the command's own.

use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

use ninefold::format::{Batch, Record};

use super::{Format, Look, csv, line, push};

/// A record from anything but a table is taken for a row with these columns.
const NAME: &str = "name";
const PUZZLE: &str = "puzzle";

const BOX: &str = "box";

/// The column or key that tells whether a claimed solution is right.
const CHECK: &str = "solution_check";

/// It goes before the name of a column of ours that an input has too.
const PREFIX: &str = "ninefold_";

/// A column's name in lower case, and how many before it in its header have that name too.
type Key = (String, usize);

/// In any other format than CSV, it has no columns and does nothing.
pub struct Sheet {
    /// The names of the command's own columns, with commas between.
    own: Option<&'static str>,
    columns: OnceLock<Columns>,
}

#[derive(Default)]
struct Columns {
    header: String,
    /// The place of each column that comes from the inputs.
    places: HashMap<Key, usize>,
    has_check: bool,
    has_boxes: bool,
}

/// Where the fields of one batch go.
#[derive(Default)]
pub struct Placement {
    /// The field for each column that comes from the inputs.
    fields: Vec<Option<usize>>,
    /// Fields whose column was not known when the header was written.
    unplaced: Vec<usize>,
    pub(super) has_check: bool,
    /// Whether a column of ours gives the boxes.
    has_boxes: bool,
}

impl Sheet {
    pub(super) fn new(look: &Look, own: &'static str) -> Self {
        Self { own: (look.format == Format::Csv).then_some(own), columns: OnceLock::new() }
    }

    /// Settles the columns, from the `first` batch and from `previews` of how each input begins.
    pub fn prepare(&self, first: &Batch, mut previews: impl Iterator<Item = Option<Batch>>) {
        let Some(own) = self.own else { return };
        let (mut columns, mut names) = (Columns::default(), Vec::new());
        let mut add = |batch: &Batch| {
            let has_names = batch.records().any(|record| record.name().is_some());
            let header = header(batch);
            for (index, (key, &name)) in keys(&header).zip(&header).enumerate() {
                if row_header(batch).is_some() || index > 0 || has_names {
                    columns.places.entry(key).or_insert_with(|| {
                        names.push(name.to_owned());
                        names.len() - 1
                    });
                }
            }
            let is_told = header.iter().any(|name| folded(name) == BOX);
            columns.has_boxes |=
                !is_told && batch.puzzles().iter().any(|it| !it.shape().is_default());
            let row = batch.records().next().and_then(|record| record.row());
            columns.has_check |= row.is_some_and(|row| row.has_solution_column());
        };
        add(previews.next().flatten().as_ref().unwrap_or(first));
        previews.flatten().for_each(|batch| add(&batch));
        let boxes = columns.has_boxes.then_some(BOX);
        let check = columns.has_check.then_some(CHECK);
        add_unlike(
            &mut names,
            boxes.into_iter().chain(own.split(',')).chain(check).chain(["message"]),
        );
        columns.header = csv::header(&names);
        let _ = self.columns.set(columns);
    }

    pub fn header(&self) -> &str {
        self.columns.get().map_or("", |columns| &columns.header)
    }

    pub fn placement(&self, batch: &Batch) -> Placement {
        let Some(Columns { places, has_check, has_boxes, .. }) = self.columns.get() else {
            return Placement::default();
        };
        let (mut fields, mut unplaced) = (vec![None; places.len()], Vec::new());
        for (field, key) in keys(&header(batch)).enumerate() {
            match places.get(&key) {
                Some(&place) => fields[place] = Some(field),
                None => unplaced.push(field),
            }
        }
        Placement { fields, unplaced, has_check: *has_check, has_boxes: *has_boxes }
    }
}

impl Placement {
    /// Writes the columns that come from the input, with no comma after the last.
    pub(super) fn write(&self, out: &mut Vec<u8>, record: &Record) {
        let row = record.row();
        for (place, &field) in self.fields.iter().enumerate() {
            out.extend((place > 0).then_some(b','));
            match (row, field) {
                (_, None) => {}
                (Some(row), Some(field)) => csv::field(out, &row.field(field).unwrap_or_default()),
                (None, Some(0)) => csv::field(out, record.name().unwrap_or_default()),
                (None, Some(_)) => record.puzzle().into_iter().for_each(|puzzle| {
                    line::puzzle(out, puzzle);
                    if !self.has_boxes && !line::is_more_than_a_line(puzzle) {
                        line::boxes(out, puzzle);
                    }
                }),
            }
        }
        if self.has_boxes {
            out.push(b',');
            record.puzzle().into_iter().for_each(|puzzle| push(out, puzzle.shape()));
        }
    }

    /// What the record has that no column is for, each as `name=value`.
    pub(super) fn leftovers(&self, record: &Record) -> Vec<String> {
        let Some(row) = record.row() else {
            let leftover = |&field: &usize| match field {
                0 => record.name().map(|name| format!("{NAME}={name}")),
                _ => record.puzzle().ok().map(|puzzle| format!("{PUZZLE}={puzzle}")),
            };
            return self.unplaced.iter().filter_map(leftover).collect();
        };
        let header = row.header();
        let surplus = (header.len()..).take_while(|&field| row.field(field).is_some());
        let leftover = |field: usize| {
            let value = row.field(field).filter(|value| !value.trim().is_empty())?;
            Some(match header.get(field) {
                Some(name) => format!("{name}={value}"),
                None => format!("column_{}={value}", field + 1),
            })
        };
        self.unplaced.iter().copied().chain(surplus).filter_map(leftover).collect()
    }
}

fn row_header(batch: &Batch) -> Option<&[String]> {
    Some(batch.records().next()?.row()?.header())
}

fn header(batch: &Batch) -> Vec<&str> {
    row_header(batch).map_or(vec![NAME, PUZZLE], |names| names.iter().map(String::as_str).collect())
}

fn keys(header: &[&str]) -> impl Iterator<Item = Key> {
    let mut seen = HashMap::new();
    header.iter().map(move |name| {
        let count = seen.entry(folded(name)).or_insert(0);
        *count += 1;
        (folded(name), *count - 1)
    })
}

/// Spreadsheets and databases do not tell names apart by their case.
pub(super) fn folded(name: &str) -> String {
    name.trim().to_lowercase()
}

/// Adds each of `more` under a name that is not taken.
fn add_unlike<'a>(names: &mut Vec<String>, more: impl Iterator<Item = &'a str>) {
    let taken: HashSet<_> = names.iter().map(|name| folded(name)).collect();
    for name in more {
        let numbered = (2..).map(|number| format!("{PREFIX}{name}_{number}"));
        let mut choices = [name.into(), format!("{PREFIX}{name}")].into_iter().chain(numbered);
        names.extend(choices.find(|choice| !taken.contains(choice)));
    }
}
