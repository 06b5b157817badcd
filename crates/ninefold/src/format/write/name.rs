//! Names as text that no terminal, spreadsheet or parser acts on.

use std::io::Write;

use super::{Loss, Losses};

/// Whether a terminal would act on `character`, it breaks or reorders a line, or readers drop it.
fn is_active(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}')
}

/// What stands for a character that cannot be written.
fn stand_in(character: char) -> char {
    if character.is_whitespace() { ' ' } else { char::REPLACEMENT_CHARACTER }
}

fn push(out: &mut Vec<u8>, character: char) {
    out.extend(character.encode_utf8(&mut [0; 4]).bytes());
}

/// Returns whether any character was replaced.
fn push_inert(out: &mut Vec<u8>, text: &str) -> bool {
    text.chars().for_each(|it| push(out, if is_active(it) { stand_in(it) } else { it }));
    text.contains(is_active)
}

/// A line of its own above a grid: the description of an `.sdk` file, and a comment elsewhere.
pub(super) fn heading(out: &mut Vec<u8>, name: Option<&str>) -> Losses {
    let Some(name) = name else { return Losses::NONE };
    out.extend(b"#D ");
    let is_changed = push_inert(out, name.trim()) || name.trim() != name;
    out.push(b'\n');
    Loss::Spelling.when(is_changed)
}

pub(super) fn csv(out: &mut Vec<u8>, name: &str) -> Losses {
    let is_formula = name.trim_start().starts_with(['=', '+', '-', '@']);
    out.extend(if is_formula { "\"'" } else { "\"" }.bytes());
    let is_changed = push_inert(out, &name.replace('"', "\"\""));
    out.push(b'"');
    Loss::Spelling.when(is_formula || is_changed)
}

pub(super) fn json(out: &mut Vec<u8>, name: &str) {
    out.push(b'"');
    for character in name.chars() {
        match character {
            '"' | '\\' => out.extend([b'\\', character as u8]),
            _ if is_active(character) => drop(write!(out, "\\u{:04x}", u32::from(character))),
            _ => push(out, character),
        }
    }
    out.push(b'"');
}

/// An attribute's value. XML has no way at all to write most control characters.
pub(super) fn xml(out: &mut Vec<u8>, name: &str) -> Losses {
    let is_forbidden =
        |it| matches!(it, ..' ' | '\u{FFFE}' | '\u{FFFF}') && !matches!(it, '\t' | '\n' | '\r');
    out.push(b'"');
    for character in name.chars() {
        match character {
            '&' => out.extend(b"&amp;"),
            '<' => out.extend(b"&lt;"),
            '>' => out.extend(b"&gt;"),
            '"' => out.extend(b"&quot;"),
            _ if is_forbidden(character) => push(out, stand_in(character)),
            _ if is_active(character) => drop(write!(out, "&#{};", u32::from(character))),
            _ => push(out, character),
        }
    }
    out.push(b'"');
    Loss::Spelling.when(name.contains(is_forbidden))
}
