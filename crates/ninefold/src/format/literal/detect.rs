//! Finds where an array or an object begins among other text.

use crate::format::cell_count::{FEWEST_CELLS, cell_count};
use crate::format::line_buffer::is_line_end;
use crate::format::sniff::SAMPLE_SIZE;

/// The most that may stand on a line before a value, such as `int board[9][9] = `.
pub(super) const LONGEST_LEAD: usize = 256;

/// So much of a value tells whether it is a puzzle.
pub(super) const LOOKAHEAD: usize = 1024;

/// What is around the values.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    /// Nothing, so any other line is a damaged record.
    Data,
    /// A program or prose, which is passed over unless it may be a puzzle.
    Code,
}

/// The setting, if the first thing in `sample` that may be a puzzle is in brackets.
pub(super) fn setting(sample: &[u8]) -> Option<Setting> {
    let mut rest = &sample[..sample.len().min(SAMPLE_SIZE)];
    if matches!(rest.trim_ascii(), b"[]" | b"{}") {
        return Some(Setting::Data);
    }
    let (mut setting, mut has_damage) = (Setting::Data, false);
    loop {
        rest = rest.trim_ascii_start();
        let line = rest.split(|&byte| is_line_end(byte)).next()?;
        if line.is_empty() {
            return has_damage.then_some(setting);
        }
        if !(line.starts_with(b"#") || line.starts_with(b"//")) {
            if let Some(lead) = lead(line).filter(|&lead| opens_puzzle(&rest[lead..])) {
                return Some(if lead > 0 { Setting::Code } else { setting });
            }
            if line.ends_with(b"}") && memchr::memmem::find(line, b"\":").is_some() {
                // The tail of a JSON line, as at the start of a piece of a file.
                has_damage = true;
            } else if is_other_format(line) {
                return None;
            }
            setting = if has_damage { Setting::Data } else { Setting::Code };
        }
        rest = &rest[line.len()..];
    }
}

/// A puzzle, a row or a rule, and not a title or a line of code.
fn is_other_format(line: &[u8]) -> bool {
    let letters = line.iter().filter(|byte| byte.is_ascii_alphabetic()).count();
    cell_count(line) >= FEWEST_CELLS * 2 || (letters == 0 && cell_count(line) > 0 && !is_date(line))
}

fn is_date(line: &[u8]) -> bool {
    line.trim_ascii().len() == 10 && line.iter().filter(|byte| b"-/".contains(byte)).count() == 2
}

pub(super) fn is_opener(byte: u8) -> bool {
    matches!(byte, b'[' | b'{' | b'(')
}

/// How much of `line` comes before the bracket or quote that begins a value, if one does.
pub(super) fn lead(line: &[u8]) -> Option<usize> {
    let line = &line[..line.len().min(LONGEST_LEAD)];
    if is_opener(*line.first()?) {
        return Some(0);
    }
    let unquoted = line.split(|byte| b"\"'#{".contains(byte)).next()?;
    let assignment = unquoted.iter().position(|&byte| byte == b'=');
    let assignment = assignment.filter(|&at| cell_count(&line[..at]) < FEWEST_CELLS);
    let mut offset = assignment.map_or(0, |at| at + 1);
    loop {
        offset += match line[offset..] {
            [b'[', ref rest @ ..] => match subscript(rest) {
                Some(length) => 1 + length,
                None => break,
            },
            [b'"' | b'\'', ..] if assignment.is_some() => break,
            [byte, ..] if is_opener(byte) => break,
            [byte, ..] if byte.is_ascii_alphanumeric() || b" _.!:<>&*-".contains(&byte) => 1,
            [b'\t' | b',' | 0x80.., ..] if assignment.is_some() => 1,
            _ => return None,
        };
    }
    (cell_count(&line[..offset]) < FEWEST_CELLS).then_some(offset)
}

/// The length of the rest of a `[]` or `[9]`.
fn subscript(rest: &[u8]) -> Option<usize> {
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    (digits <= 2 && rest.get(digits) == Some(&b']')).then_some(digits + 1)
}

/// Whether `text` begins with brackets around a key, a string or a row of cells, as far as it
/// goes. A forum's `[code]`, a heading such as `[Puzzle]` and a grid drawn as `[5][3][ ]` do not.
pub(super) fn opens_puzzle(text: &[u8]) -> bool {
    let text = without_comments(&text[..text.len().min(LOOKAHEAD)]).replace("[]", "");
    let is_opening = |it: char| it.is_ascii() && is_opener(it as u8);
    // In `np.int64(5)` and `Some(5)` the bracket does not end the row.
    let is_call = |row: &str| row.contains("int") || row.contains("Some(");
    let end = text
        .char_indices()
        .find(|&(at, it)| "]}:=\"'“‘".contains(it) || (it == ')' && !is_call(&text[..at])));
    let (row, rest) = text.split_at(end.map_or(text.len(), |(at, _)| at));
    let Some(innermost) = row.rfind(is_opening).filter(|_| row.starts_with(is_opening)) else {
        return false;
    };
    let words = |text| {
        str::split(text, |it: char| !(it.is_alphanumeric() || "._-".contains(it)))
            .filter(|word| !word.is_empty())
    };
    let (bracket, content) = row[innermost..].split_at(1);
    match rest.chars().next() {
        Some('=') => false,
        _ if words(row).filter(|word| is_cell(word)).count() >= 4 => true,
        // A list of row, column and digit.
        Some(']')
            if row.matches('[').count() == 2
                && words(row).filter(|it| is_cell(it)).count() == 3 =>
        {
            true
        }
        Some(']' | '}' | ')') => row.matches(is_opening).count() > 8,
        Some(':') => bracket == "{" && words(content).count() == 1,
        _ if bracket == "(" && cell_count(rest.as_bytes()) < FEWEST_CELLS => false,
        _ => words(content).all(is_cell),
    }
}

/// The lines run together, without their comments or the marks of quoted mail.
fn without_comments(text: &[u8]) -> String {
    let text = String::from_utf8_lossy(text);
    let lines = text.split(['\n', '\r']).map(|line| {
        let comment = line.find('#').into_iter().chain(line.find("//")).min();
        let end = comment.filter(|&end| !line[..end].contains(['"', '\'']));
        line[..end.unwrap_or(line.len())].trim_start_matches(['>', ' '])
    });
    Vec::from_iter(lines).join(" ")
}

fn is_cell(word: &str) -> bool {
    let digits = word.strip_suffix(".0").or(word.strip_suffix('.')).unwrap_or(word);
    ((1..=2).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit()))
        || (!word.is_empty() && is_blank(word))
}

/// Whether a program means a blank cell by `word`. So it may by `0`.
pub(super) fn is_blank(word: &str) -> bool {
    const BLANKS: [&str; 16] = [
        "",
        ".",
        "_",
        "-",
        "*",
        "?",
        "-1",
        "-1.",
        "-1.0",
        "none",
        "null",
        "nil",
        "nan",
        "np.nan",
        "na",
        "undefined",
    ];
    BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(word))
}
