//! The ways to lay puzzles out as text.

use proptest::prelude::*;
use proptest::sample::select;

/// A puzzle's cells, with `.` for blank. A row may be short or long.
pub(crate) type Rows = Vec<Vec<char>>;

#[derive(Clone, Debug)]
pub(crate) struct Form {
    title: &'static str,
    quote: &'static str,
    is_fenced: bool,
    /// The empty lines between records, beyond what the layout needs.
    gap: usize,
    is_upper_case: bool,
    blank: &'static str,
    layout: Layout,
}

#[derive(Clone, Debug)]
enum Layout {
    Line { before: &'static str, between: &'static str, after: &'static str },
    Grid { between: &'static str, frame: Frame, row_labels: Labels, column_labels: Labels },
    Table { header: &'static str, separator: &'static str, quote: &'static str },
    Array { lead: &'static str, brackets: [char; 2], between: &'static str, wrap: &'static str },
}

/// The first label, if there are any.
type Labels = Option<u8>;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Frame {
    None,
    Boxes,
    Markdown,
}

const TITLES: &[&str] = &[
    "",
    "",
    "",
    "Sudoku 2024-01-05\n",
    "Rätsel vom 5.1.2024\n\n",
    "# 17 clues, 05/01/2024\n",
    "The Times, 5 Jan 2024, No. 14,602\n",
    "\n\n",
];

const SIGNS: &[&str] = &[".", ".", "0", "0", "_", "*", "-", "x", "?"];

/// A layout, and a blank that goes with it.
fn layouts() -> impl Strategy<Value = (Layout, &'static str)> {
    let labels = || select(&[None, None, Some(b'1'), Some(b'a')]);
    let grid = |between: &'static [&str], frames: &'static [Frame]| {
        (select(between), select(frames), labels(), labels()).prop_map(
            |(between, frame, row_labels, column_labels)| Layout::Grid {
                between,
                frame,
                row_labels,
                column_labels,
            },
        )
    };
    let line = (
        select(&["", "", "p17 ", "00005f662e09 "]),
        select(&["", "", " ", ","]),
        select(&["", "", "  3.4", " # 26 clues", " ED=11.9/1.2/1.2"]),
    )
        .prop_map(|(before, between, after)| Layout::Line { before, between, after });
    let table = (
        select(&["", "id,puzzle,rating\n", ",quizzes,difficulty\n"]),
        select(&[",", ";", "\t", " | "]),
        select(&["", "\""]),
    )
        .prop_map(|(header, separator, quote)| Layout::Table { header, separator, quote });
    let array = (
        select(&["", "board = "]),
        select(&[['[', ']'], ['{', '}'], ['(', ')']]),
        select(&[",", ", ", " "]),
        select(&["", "\n "]),
    )
        .prop_map(|(lead, brackets, between, wrap)| Layout::Array {
            lead,
            brackets,
            between,
            wrap,
        });
    let in_sheets = || select(&["", "", "", "0", ".", "_", "-1", "NaN"]);
    prop_oneof![
        2 => (line, select(SIGNS)),
        3 => (grid(&["", " ", "  ", "\u{A0}"], &[Frame::None, Frame::Boxes]), select(SIGNS)),
        3 => (grid(&[",", ";", "\t", ", "], &[Frame::None]), in_sheets()),
        1 => (grid(&[" | "], &[Frame::Markdown]), select(&[" ", " ", ".", "0"])),
        2 => (table, select(&[".", "0"])),
        2 => (array, select(&["0", "0", "-1", "None", "_"])),
    ]
}

impl Form {
    pub(crate) fn any() -> impl Strategy<Value = Self> {
        let quotes = select(&["", "", "", "", "> ", ">> ", "    "]);
        let flags = [prop::bool::weighted(0.15); 2];
        (select(TITLES), quotes, flags, 0..3usize, layouts()).prop_map(
            |(title, quote, [is_fenced, is_upper_case], gap, (layout, blank))| Self {
                title,
                quote,
                is_fenced,
                gap,
                is_upper_case,
                blank,
                layout,
            },
        )
    }

    pub(crate) fn write(&self, records: &[Rows]) -> String {
        let (header, gap) = match self.layout {
            Layout::Table { header, separator, .. } => (header.replace(',', separator), self.gap),
            Layout::Grid { .. } => (String::new(), self.gap.max(1)),
            _ => (String::new(), self.gap),
        };
        let records = Vec::from_iter(records.iter().zip(1..).map(|(it, id)| self.record(it, id)));
        let fence = if self.is_fenced { "```\n" } else { "" };
        let body = header + &records.join(&"\n".repeat(gap));
        let body = if self.is_upper_case { body.to_uppercase() } else { body };
        let text = format!("{}{fence}{body}{fence}", self.title);
        text.lines().map(|line| format!("{}{line}\n", self.quote)).collect()
    }

    fn cells(&self, row: &[char]) -> Vec<String> {
        row.iter().map(|cell| cell.to_string().replace('.', self.blank)).collect()
    }

    fn record(&self, rows: &Rows, id: usize) -> String {
        match self.layout {
            Layout::Line { before, between, after } => {
                format!("{before}{}{after}\n", self.cells(&rows.concat()).join(between))
            }
            Layout::Table { separator, quote, .. } => {
                let cells = self.cells(&rows.concat()).concat();
                format!("{id}{separator}{quote}{cells}{quote}{separator}2.5\n")
            }
            Layout::Array { lead, brackets: [open, close], between, wrap } => {
                let row = |row: &Vec<_>| format!("{open}{}{close}", self.cells(row).join(between));
                let rows = Vec::from_iter(rows.iter().map(row)).join(&format!("{between}{wrap}"));
                format!("{lead}{open}{rows}{close}\n")
            }
            Layout::Grid { between, frame, row_labels, column_labels } => {
                self.grid(rows, between, frame, [row_labels, column_labels])
            }
        }
    }

    fn grid(&self, rows: &Rows, between: &str, frame: Frame, labels: [Labels; 2]) -> String {
        let (side, [row_labels, column_labels]) = (rows.len(), labels);
        let (height, width) = (side.isqrt(), side / side.isqrt());
        let line = |label: String, cells: Vec<String>| {
            let stacks = Vec::from_iter(cells.chunks(width).map(|stack| stack.join(between)));
            let label = row_labels.map(|_| label + if between.is_empty() { " " } else { between });
            let label = label.unwrap_or_default();
            match frame {
                Frame::None => format!("{label}{}\n", cells.join(between)),
                Frame::Boxes => format!("{label}| {} |\n", stacks.join(" | ")),
                Frame::Markdown => format!("| {label}{} |\n", cells.join(between)),
            }
        };
        let series =
            |first: u8| Vec::from_iter((first..).take(side).map(|it| char::from(it).into()));
        let heading = column_labels.map(series);
        let mut text = match frame {
            Frame::Markdown => {
                line(" ".into(), heading.unwrap_or(vec![" ".into(); side]))
                    + &line("---".into(), vec!["---".into(); side])
            }
            _ => heading.map(|labels| line(" ".into(), labels)).unwrap_or_default(),
        };
        let rule = format!("{}+\n", "+-------".repeat(side / width));
        let rule = if frame == Frame::Boxes { &rule } else { "" };
        for ((index, row), label) in rows.iter().enumerate().zip(series(row_labels.unwrap_or(b'1')))
        {
            text += if index % height == 0 { rule } else { "" };
            text += &line(label, self.cells(row));
        }
        text + rule
    }
}
