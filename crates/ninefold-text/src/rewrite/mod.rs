//! Writes puzzles out again, changed or not, with what stood beside them. It is for `convert`, `dedupe`,
//! `shuffle` and `minimize`.

mod columns;

use ninefold::Grid;
use ninefold::format::write::{Item, Loss, Target};
use ninefold::format::{Batch, Field, Record};
use ninefold_api::json::{self, Text, Unconverted};

use self::columns::{Columns, Content};
use super::losses::LossTally;
use super::{line, push, words};

/// The library's writer may use these keys.
const OWN_KEYS: &str =
    "puzzle solution box rules rules_text unread_drawings stored_solution entries marks doubtful";

/// The key or the column for the words after a puzzle on its line.
const REST_OF_LINE: &str = "comment";

/// How all the records of a run are written.
pub struct Rewriter {
    pub target: Target,
    is_chosen: bool,
    keeps_fields: bool,
    /// For CSV with all the inputs' columns.
    columns: Option<Columns>,
    /// For any other CSV.
    has_solutions: bool,
}

/// The same for the records of one batch.
pub struct Rewriting<'a> {
    rewriter: &'a Rewriter,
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
        let batches = [first].into_iter().chain(previews.iter().flatten());
        let records = Vec::from_iter(batches.flat_map(Batch::records));
        let records = || records.iter().copied();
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
        let columns =
            (keeps_fields && target == Target::Csv).then(|| Columns::new(records())).flatten();
        Self { target, is_chosen: chosen.is_some(), keeps_fields, columns, has_solutions }
    }

    pub fn header(&self) -> &str {
        match (&self.columns, self.target) {
            (Some(columns), _) => &columns.header,
            (None, Target::Csv) if self.has_solutions => "puzzle,name,solution\n",
            (None, target) => target.header(),
        }
    }

    pub fn begin(&self) -> Rewriting<'_> {
        Rewriting { rewriter: self, lost: LossTally::default() }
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
        if let Some(columns) = &self.rewriter.columns {
            let loss = columns.write(out, record, changed.map_or(Content::Own, Content::Changed));
            return loss.into_iter().for_each(|loss| self.lost.add(loss));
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
        // To `convert`, other keys and words are no part of a record.
        let are_wanted = self.rewriter.keeps_fields || record.row().is_some();
        if is_lost || are_wanted && fields.iter().any(is_more) {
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
        if let Some(columns) = &self.rewriter.columns {
            let loss = columns.write(out, record, Content::Status(status));
            return loss.into_iter().for_each(|loss| self.lost.add(loss));
        }
        match self.rewriter.target {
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
        "" => REST_OF_LINE,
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
