//! Tells from its first rows whether an input is a table, and how it is cut.

use super::columns;
use super::delimiters::{SEPARATORS, first_line};
use super::layout::Layout;
use super::names::{Name, runs_of_cells};
use super::sample::Sample;
use super::split::{Splitter, is_rule, named_separator};
use super::value::{FieldKind, bare};
use crate::format::text::begins_variant;
use crate::format::{Family, Options};

/// With this much to go by, there is no more waiting.
const LARGEST_SAMPLE: usize = 1 << 20;

pub(super) enum Verdict {
    Table(Box<Plan>),
    Other,
    /// So far there is only what may stand above a table's rows.
    TooSoon,
}

pub(super) struct Plan {
    pub(super) splitter: Splitter,
    /// Or why the puzzles cannot be found in it.
    pub(super) layout: Result<Layout, String>,
    /// The lines above the header, or above the first row if there is none.
    pub(super) lines_above: usize,
    /// The bytes and the lines before the first row.
    pub(super) body: (usize, usize),
}

/// One way to cut the sample.
struct Cut {
    sample: Sample,
    header: Option<usize>,
    /// The first row of data.
    body: usize,
}

pub(super) fn survey(text: &[u8], at_end: bool, options: &Options) -> Verdict {
    let is_told = is_told(options);
    let cuts = splitters(text, at_end).map(|splitter| {
        let cut = Cut::new(Sample::new(text, at_end, splitter, options.shape), options);
        (cut.is_table(), cut)
    });
    let Some((is_table, cut)) = cuts.max_by_key(|(is_table, cut)| (*is_table, cut.merit())) else {
        return Verdict::Other;
    };
    let mut lines = text.split(|&byte| byte == b'\n').take(32);
    if cut.header.is_none() && !is_told && lines.any(begins_variant) {
        Verdict::Other
    } else if !at_end && text.len() < LARGEST_SAMPLE && cut.awaits_rows(is_table, is_told) {
        Verdict::TooSoon
    } else if is_table || (is_told && !cut.sample.rows.is_empty()) {
        Verdict::Table(Box::new(cut.into_plan(options)))
    } else {
        Verdict::Other
    }
}

fn is_told(options: &Options) -> bool {
    options.family == Some(Family::Table) || options.column.is_some()
}

/// The ways to cut `text` that are worth trying, with the likeliest last.
fn splitters(text: &[u8], at_end: bool) -> impl Iterator<Item = Splitter> {
    let mut rest = text;
    let lines = std::iter::from_fn(|| {
        let (line, length) = first_line(rest, at_end)?;
        rest = &rest[length..];
        Some(line)
    });
    let is_content = |line: &&[u8]| line.trim_ascii().first().is_some_and(|&byte| byte != b'#');
    let lines = Vec::from_iter(lines.filter(is_content).take(32));
    let has = |separator: &u8| lines.iter().any(|line| line.contains(separator));
    let mut separators = match lines.first().and_then(|line| named_separator(line)) {
        Some(separator) => vec![separator],
        None => SEPARATORS.into_iter().rev().filter(has).collect(),
    };
    if separators.is_empty() {
        separators.push(b',');
    }
    let mut barred = lines.iter().map(|line| line.trim_ascii()).filter(|line| line.contains(&b'|'));
    let below_header = lines.iter().skip_while(|line| !line.contains(&b'|')).nth(1);
    let is_markdown = below_header.is_some_and(|line| is_rule(line))
        || barred.all(|line| line.starts_with(b"|") && line.ends_with(b"|"));
    separators.into_iter().map(move |it| Splitter::new(it, it == b'|' && is_markdown))
}

impl Cut {
    fn new(sample: Sample, options: &Options) -> Self {
        let wanted = options.column.as_ref().map(|column| Name::new(column.as_bytes()));
        let is_words = |&row: &usize| sample.names(row).iter().any(Name::has_letter);
        let header = sample.header(|name| name.has_letter() && Some(name) == wanted.as_ref());
        let header = header.or_else(|| {
            // With no grid to go by, a table that is said to be one begins with its header.
            let is_told = is_told(options) && sample.first_with_grid().is_none();
            sample.body(0).next().filter(|row| is_told && is_words(row))
        });
        let body = header.map(|row| row + 1).unwrap_or_else(|| {
            let data = sample.first_with_grid().unwrap_or(0);
            sample.body(0).find(|&row| !is_title(&sample, row)).map_or(data, |row| row.min(data))
        });
        Self { sample, header, body }
    }

    fn is_table(&self) -> bool {
        let sample = &self.sample;
        let mut above = sample.body(0).take_while(|&row| row < self.header.unwrap_or(self.body));
        if !above.all(|row| is_title(sample, row)) {
            return false;
        }
        let mut rows = sample.body(self.body);
        let most = |test: &dyn Fn(usize) -> bool| {
            sample.body(self.body).filter(|&row| test(row)).count() * 2
                > sample.body(self.body).count()
        };
        let has_grid = |row: usize| sample.rows[row].has_grid();
        let Some(header) = self.header else {
            let is_intact =
                |kind: &FieldKind| !matches!(kind, FieldKind::Damaged | FieldKind::Other);
            let shows_spreadsheet = |row: usize| {
                let field = sample.fields(row).get(0);
                sample.rows[row].kinds[0] == FieldKind::Scientific
                    || bare(field) != field.trim_ascii()
            };
            let is_row = |row| sample.fields(row).len() > 1 || shows_spreadsheet(row);
            return most(&|row| has_grid(row) && is_row(row))
                && rows.any(|row| sample.rows[row].kinds.iter().any(is_intact));
        };
        let names = sample.names(header);
        if names.len() == 1 {
            // Anything else is a title above plain lines.
            return (names[0].is_puzzle() && most(&has_grid))
                || most(&|row| sample.rows[row].kinds[0] == FieldKind::Scientific);
        }
        // The fields of a grid that has a row on each line are short.
        let is_comment = sample.rows[header].is_comment;
        let puzzle = names.iter().position(Name::is_puzzle).filter(|_| !is_comment);
        let is_long = |row| puzzle.is_some_and(|it| bare(sample.fields(row).get(it)).len() > 4);
        let is_wide = |row| sample.fields(row).len() > 1;
        let is_bare_header = || rows.clone().next().is_none() && sample.fields(header).filled() > 1;
        !runs_of_cells(&names).is_empty()
            || most(&|row| has_grid(row) && is_wide(row))
            || (puzzle.is_some() && (is_bare_header() || names.iter().all(Name::is_known)))
            || rows.clone().any(|row| is_wide(row) && is_long(row))
    }

    fn merit(&self) -> (bool, usize, usize) {
        let kinds = self.sample.body(self.body).flat_map(|row| &self.sample.rows[row].kinds);
        let width = self.header.map_or(0, |row| self.sample.fields(row).len());
        (width > 1, kinds.filter(|&&kind| kind != FieldKind::Other).count(), width)
    }

    fn awaits_rows(&self, is_table: bool, is_told: bool) -> bool {
        let sample = &self.sample;
        if sample.is_complete || sample.first_with_grid().is_some() {
            return false;
        }
        let may_be_header = |row| {
            let names = sample.names(row);
            names.iter().filter(|name| name.has_letter()).count() > 1 || self.header == Some(row)
        };
        match sample.body(0).last() {
            _ if sample.is_cut_short => true,
            Some(last) if is_table => last < self.body,
            Some(last) => (is_told && last < self.body) || may_be_header(last),
            None => true,
        }
    }

    fn into_plan(self, options: &Options) -> Plan {
        let Self { sample, header, body } = self;
        let layout = columns::choose(&sample, header, body, options);
        let top = &sample.rows[header.unwrap_or(body)];
        let (lines_above, body) = (top.start.1, if header.is_some() { top.end } else { top.start });
        let mut splitter = sample.splitter;
        splitter.width = layout.as_ref().map_or(0, |layout| layout.header.len());
        Plan { splitter, layout, lines_above, body }
    }
}

/// Whether a row above the table can be passed over, as nobody could have meant it as cells.
fn is_title(sample: &Sample, row: usize) -> bool {
    let bytes = sample.fields(row).iter().flatten();
    let cells = bytes.clone().filter(|byte| byte.is_ascii_digit() || **byte == b'.').count();
    let letters = bytes.filter(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii()).count();
    let is_date = cells <= 8 && sample.fields(row).filled() == 1;
    !sample.rows[row].has_grid() && (is_date || (letters > 0 && cells <= letters * 2 + 14))
}
