//! CSV. Grids, statuses and numbers need no quoting, which leaves only free text.

use ninefold::search::Stats;

/// The names of the columns that [`stats`] fills, as a literal that a header can be built from.
macro_rules! stats_header {
    () => {
        "logic_steps,guesses,backtracks,restarts,max_depth,peak_nodes"
    };
}
pub(super) use stats_header;

/// Adds a field for each count, which is empty if there was no search.
pub(super) fn stats(out: &mut Vec<u8>, stats: Option<Stats>) {
    for count in super::run::counts(stats.unwrap_or_default()) {
        out.push(b',');
        if stats.is_some() {
            super::push(out, count);
        }
    }
}

/// Ends a row with a field of free text, which a spreadsheet must not run as a formula.
pub(super) fn end_row(out: &mut Vec<u8>, text: Option<&str>) {
    out.push(b',');
    if let Some(text) = text {
        let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        super::push(out, format_args!("\"{guard}{}\"", text.replace('"', "\"\"")));
    }
    out.push(b'\n');
}
