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

pub(super) fn header(names: &[String]) -> String {
    let mut line = Vec::new();
    for name in names {
        field(&mut line, name);
        line.push(b',');
    }
    line.pop();
    format!("{}\n", String::from_utf8_lossy(&line))
}

/// Ends a row with a field of free text.
pub(super) fn end_row(out: &mut Vec<u8>, text: Option<&str>) {
    out.push(b',');
    if let Some(text) = text {
        quoted(out, text);
    }
    out.push(b'\n');
}

/// Writes a field of free text, in quotes only where it needs them.
#[inline]
pub(super) fn field(out: &mut Vec<u8>, text: &str) {
    // With no early exit, this is a few vector instructions. Spreadsheets may cut at `;` too.
    let is_plain = |byte: u8| matches!(byte, b' '..=b'~') & !matches!(byte, b',' | b'"' | b';');
    if text.bytes().fold(true, |all, byte| all & is_plain(byte)) && !is_formula(text) {
        out.extend_from_slice(text.as_bytes());
    } else if text.contains([',', '"', ';', '\t', '\n']) {
        quoted(out, text);
    } else {
        harmless(out, text);
    }
}

fn quoted(out: &mut Vec<u8>, text: &str) {
    out.push(b'"');
    harmless(out, text);
    out.push(b'"');
}

/// Writes `text` so that a spreadsheet does not run it and a terminal does not act on it.
fn harmless(out: &mut Vec<u8>, text: &str) {
    out.extend(is_formula(text).then_some(b'\''));
    for (index, character) in text.char_indices() {
        let is_layout = matches!(character, '\t' | '\n') || text[index..].starts_with("\r\n");
        match character {
            '"' => out.extend_from_slice(b"\"\""),
            _ if character.is_control() && !is_layout => super::push(out, character.escape_debug()),
            _ => out.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes()),
        }
    }
}

/// Text that has its guard already begins with `'`, and so is none.
#[inline]
fn is_formula(text: &str) -> bool {
    let text = text.trim_start();
    match text.as_bytes().first() {
        Some(b'=' | b'@') => true,
        Some(b'+' | b'-') => !is_number(text.trim_end()),
        _ => false,
    }
}

fn is_number(text: &str) -> bool {
    let number = text.strip_suffix('%').unwrap_or(text).replacen(',', ".", 1);
    number.parse::<f64>().is_ok() && number.contains(|character: char| character.is_ascii_digit())
}
