//! Writes puzzles out again, changed or not, with what stood beside them. It is for `convert`, `dedupe`,
//! `shuffle` and `minimize`.

use ninefold::Grid;
use ninefold::format::write::{Item, Loss, Target};
use ninefold::format::{Batch, Field, Record, Row};
use ninefold_api::json::{self, Text, Unconverted};

use super::losses::LossTally;
use super::sheet::{Placement, Sheet};
use super::{line, push, words};

/// The library's writer may use these keys.
const OWN_KEYS: &str =
    "puzzle solution box rules rules_text unread_drawings stored_solution entries marks doubtful";

/// How all the records of a run are written.
pub struct Rewriter {
    pub target: Target,
    is_chosen: bool,
    keeps_fields: bool,
    /// For CSV with all the inputs' columns.
    sheet: Option<Sheet>,
    /// For any other CSV.
    has_solutions: bool,
}

/// The same for the records of one batch.
pub struct Rewriting<'a> {
    rewriter: &'a Rewriter,
    placement: Option<Placement>,
    pub lost: LossTally,
}

/// What is written in place of a record's own grids.
#[derive(Clone, Copy)]
pub struct Changed<'a> {
    pub puzzle: &'a Grid,
    pub solution: Option<&'a Grid>,
}

impl Rewriter {
    /// `previews` are of how each input begins. One that `keeps_fields` writes a table as a table, and JSON
    /// as JSON, unless another format is `chosen`.
    pub fn new(
        chosen: Option<Target>,
        default: Target,
        keeps_fields: bool,
        first: &Batch,
        previews: Vec<Option<Batch>>,
    ) -> Self {
        let records = || previews.iter().flatten().chain([first]).flat_map(Batch::records);
        let has_rows = records().any(|record| record.row().is_some());
        let has_solutions = records().any(|record| {
            record
                .row()
                .map_or_else(|| record.solution().is_some(), |row| row.has_solution_column())
        });
        let target = chosen.unwrap_or_else(|| match keeps_fields {
            true if has_rows => Target::Csv,
            true if records().any(|it| is_from_object(&it)) => Target::Json,
            _ => default,
        });
        let sheet = (keeps_fields && has_rows && target == Target::Csv).then(Sheet::bare);
        sheet.iter().for_each(|sheet| sheet.prepare(first, previews.iter().cloned()));
        Self { target, is_chosen: chosen.is_some(), keeps_fields, sheet, has_solutions }
    }

    pub fn header(&self) -> &str {
        match (&self.sheet, self.target) {
            (Some(sheet), _) => sheet.header(),
            (None, Target::Csv) if self.has_solutions => "puzzle,name,solution\n",
            (None, target) => target.header(),
        }
    }

    pub fn begin(&self, batch: &Batch) -> Rewriting<'_> {
        let placement = self.sheet.as_ref().map(|sheet| sheet.placement(batch));
        Rewriting { rewriter: self, placement, lost: LossTally::default() }
    }

    /// By default no puzzle loses the rules or the candidates that it is set by.
    #[inline]
    fn target_for(&self, puzzle: &Grid) -> Target {
        let is_set_by_candidates = || puzzle.shape().side() <= 35 && puzzle.needs_marks();
        match self.target {
            target if self.is_chosen || target == Target::Json => target,
            _ if line::is_more_than_a_line(puzzle) => Target::Json,
            target if !is_set_by_candidates() => target,
            Target::Grid => Target::PencilMarks,
            _ => Target::Sukaku,
        }
    }
}

impl Rewriting<'_> {
    /// Writes nothing for an unreadable record.
    #[inline]
    pub fn puzzle(&mut self, out: &mut Vec<u8>, record: &Record, changed: Option<Changed>) {
        let (Ok(item), Ok(own)) = (Item::of(record), record.puzzle()) else { return };
        if self.placement.is_some() {
            return self.row(out, record, changed);
        }
        let target = self.rewriter.target_for(changed.map_or(own, |it| it.puzzle));
        let item = changed.map_or(item, |it| item.with_puzzle(it.puzzle));
        let has_own_names =
            self.keeps_fields(target) && record.fields().iter().any(|it| !it.name().is_empty());
        let rest = (target == Target::Line).then(|| rest_of_line(record)).flatten();
        if let (Some(rest), Some(id)) = (&rest, record.name())
            && !rest.contains(id)
        {
            push(out, format_args!("{} ", words::printable(id)));
        }
        let losses =
            target.write(if has_own_names || rest.is_some() { item.name("") } else { item }, out);
        if !losses.is_empty() {
            losses.iter().filter(|&it| it != Loss::Columns).for_each(|it| self.lost.add(it));
        }
        if !losses.contains(Loss::Size) && !losses.contains(Loss::Rules) {
            self.extend_line(out, target, record, changed);
        }
    }

    fn keeps_fields(&self, target: Target) -> bool {
        self.rewriter.keeps_fields && target == Target::Json
    }

    /// Adds the solution and the other fields to the line that has just been written, where it can hold them.
    fn extend_line(
        &mut self,
        out: &mut Vec<u8>,
        target: Target,
        record: &Record,
        changed: Option<Changed>,
    ) {
        let (claim, mut fields) = (record.solution(), record.fields());
        let solution =
            changed.map_or(claim.as_ref().and_then(|it| it.as_ref().ok()), |it| it.solution);
        let mut is_lost = claim.is_some() && solution.is_none();
        match target {
            Target::Csv if self.rewriter.has_solutions => {
                out.pop();
                out.push(b',');
                solution.into_iter().for_each(|solution| solution.write_line(out));
                out.push(b'\n');
            }
            Target::Json => {
                out.truncate(out.len() - "}\n".len());
                solution
                    .into_iter()
                    .for_each(|it| member(out, "solution", &json::to_bytes(&Text(it))));
                fields.retain(|field| !(self.keeps_fields(target) && write_field(out, field)));
                out.extend(b"}\n");
            }
            Target::Line if rest_of_line(record).is_some() => {
                let rest = rest_of_line(record).unwrap_or_default();
                out.pop();
                let words =
                    solution.map(Grid::to_string).into_iter().chain([words::printable(&rest)]);
                words.filter(|it| !it.is_empty()).for_each(|it| push(out, format_args!(" {it}")));
                out.push(b'\n');
                fields.clear();
            }
            _ => is_lost = claim.is_some(),
        }
        let is_more = |it: &Field| {
            it.value().is_none_or(|it| !it.is_empty() && Some(it.trim()) != record.name())
        };
        if is_lost || fields.iter().any(is_more) {
            self.lost.add(Loss::Columns);
        }
    }

    fn row(&mut self, out: &mut Vec<u8>, record: &Record, changed: Option<Changed>) {
        let Some(placement) = &self.placement else { return };
        placement.write_with(out, record, changed);
        out.push(b'\n');
        let lacks_solution =
            changed.is_some_and(|it| it.solution.is_none()) && record.solution().is_some();
        if lacks_solution || !placement.leftovers(record).is_empty() {
            self.lost.add(Loss::Columns);
        }
    }

    /// Keeps the rows of the formats for data aligned with the records. Other programs read the rest,
    /// and would stumble over anything but a puzzle.
    pub fn failure(
        &mut self,
        out: &mut Vec<u8>,
        record: &Record,
        status: &'static str,
        message: &str,
    ) {
        match self.rewriter.target {
            _ if self.placement.is_some() => self.row(out, record, None),
            Target::Line | Target::Sukaku => push(out, format_args!("{status}\n")),
            Target::Csv if self.rewriter.has_solutions => push(out, format_args!("{status},,\n")),
            Target::Csv => push(out, format_args!("{status},\n")),
            Target::Json => json::write_line(out, &Unconverted { puzzle: (), status, message }),
            _ => {}
        }
    }
}

fn rest_of_line(record: &Record) -> Option<String> {
    let fields = record.row().is_none().then(|| record.fields())?;
    Some(fields.first().filter(|it| it.name().is_empty())?.value()?.into())
}

fn is_from_object(record: &Record) -> bool {
    (record.solution().is_some() || !record.fields().is_empty()) && rest_of_line(record).is_none()
}

/// Says whether it could.
fn write_field(out: &mut Vec<u8>, field: &Field) -> bool {
    let is_free = !OWN_KEYS.split(' ').any(|key| key.eq_ignore_ascii_case(field.name()));
    let Some(value) = field.value().filter(|_| is_free) else { return false };
    let key = match field.name() {
        "" if value.is_empty() => return true,
        "" => "comment",
        name => name,
    };
    member(out, key, &if field.is_text() { json::to_bytes(&value) } else { value.into() });
    true
}

fn member(out: &mut Vec<u8>, key: &str, value: &[u8]) {
    out.extend(
        [b",", json::to_bytes(&key).trim_ascii_end(), b":", value.trim_ascii_end()].concat(),
    );
}

impl Changed<'_> {
    /// What goes in this `column` of `row`, if it is one of the grids'. Blanks are written as the row has them.
    pub(super) fn field(self, row: &Row, column: usize) -> Option<Vec<u8>> {
        let grids =
            [(row.puzzle_columns(), Some(self.puzzle)), (row.solution_columns(), self.solution)];
        let (columns, grid) = grids.into_iter().find(|(columns, _)| columns.contains(&column))?;
        let (mut text, Some(grid)) = (Vec::new(), grid) else { return Some(Vec::new()) };
        if columns.len() > 1 {
            push(&mut text, grid.values().get(column - columns.start)?);
            return Some(text);
        }
        line::puzzle(&mut text, grid);
        let old = row.field(column)?;
        if old.contains("box=") {
            line::boxes(&mut text, grid);
        } else if grid.shape().side() <= 9 && old.contains('0') && !old.contains('.') {
            text.iter_mut().filter(|it| **it == b'.').for_each(|it| *it = b'0');
        }
        Some(text)
    }
}
