//! A table with a row for each method.

use std::time::Duration;

use comfy_table::{CellAlignment, Table, presets};

use crate::{Look, push};

const WORK: [&str; 7] =
    ["logical steps", "guesses", "backtracks", "restarts", "depth", "peak nodes", "time"];

/// Each row has the method, a cell for each heading in `results`, its counts and its time.
pub(super) fn draw(
    out: &mut Vec<u8>,
    look: &Look,
    results: &[&str],
    rows: impl Iterator<Item = Vec<String>>,
) {
    let mut table = Table::new();
    table.load_style(presets::NOTHING);
    table.set_header([&["method"], results, &WORK].concat()).add_rows(rows);
    // A lone result is a verdict in words; several are numbers.
    let text_columns = if results.len() == 1 { 2 } else { 1 };
    for column in table.column_iter_mut() {
        column.set_padding((0, 2));
        if column.index >= text_columns {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    let mut style = look.palette.strong;
    for line in table.lines() {
        push(out, format_args!("{style}{}{style:#}\n", line.trim_end()));
        style = anstyle::Style::new();
    }
}

/// One unit throughout, so that a column can be read at a glance.
pub(super) fn time(time: Duration) -> String {
    format!("{:.2} ms", time.as_secs_f64() * 1e3)
}
