//! The targets for programs. Each writes exactly one line for an item.

use std::io::Write;

use super::symbols::Symbols;
use super::{Item, Loss, Losses, name};
use crate::format::Alphabet;
use crate::{Cell, Digit, Grid, Position, Shape};

#[inline]
pub(super) fn line(item: Item, out: &mut Vec<u8>) -> Losses {
    if item.is_as_shown {
        own_symbols(item, out);
    } else {
        item.puzzle.write_line(out);
    }
    boxes(item.puzzle.shape(), out);
    out.push(b'\n');
    item.extras().but(&[Loss::Boxes])
}

#[cold]
fn own_symbols(item: Item, out: &mut Vec<u8>) {
    let symbols = Symbols::new(item.alphabet, item.puzzle.shape());
    for (index, &value) in item.puzzle.values().iter().enumerate() {
        out.extend((index > 0 && symbols.width() > 1).then_some(b' '));
        symbols.push(out, value);
    }
}

#[inline]
pub(super) fn boxes(shape: Shape, out: &mut Vec<u8>) {
    if !shape.is_default() {
        let _ = write!(out, " box={shape}");
    }
}

pub(super) fn csv(item: Item, out: &mut Vec<u8>) -> Losses {
    item.puzzle.write_line(out);
    boxes(item.puzzle.shape(), out);
    out.push(b',');
    let spelling = item.name.map_or(Losses::NONE, |text| name::csv(out, text));
    out.push(b'\n');
    item.extras().but(&[Loss::Name, Loss::Boxes]) | spelling
}

pub(super) fn json(item: Item, out: &mut Vec<u8>) -> Losses {
    let (extras, shape) = (item.extras(), item.puzzle.shape());
    out.extend(br#"{"puzzle":""#);
    item.puzzle.write_line(out);
    out.push(b'"');
    if let Some(text) = item.name {
        out.extend(br#","name":"#);
        name::json(out, text);
    }
    if extras.contains(Loss::Boxes) {
        let _ = write!(out, r#","box":"{shape}""#);
    }
    json_rules(item.puzzle, out);
    if item.is_as_shown && item.alphabet != Alphabet::Canonical {
        let _ = write!(out, r#","alphabet":"{}""#, item.alphabet.name());
    }
    // One key holds either the puzzle's marks or the player's, and the puzzle matters more.
    let mut lost = extras.but(&[Loss::Name, Loss::Boxes, Loss::Candidates, Loss::Remarks]);
    if extras.contains(Loss::Candidates) {
        json_marks(&Position::new(item.puzzle), out);
    } else if let Some(position) = item.position {
        let has_marks = extras.contains(Loss::Marks) || item.is_as_shown;
        if extras.contains(Loss::Entries) || has_marks {
            json_entries(position, out);
        }
        if has_marks {
            json_marks(position, out);
        }
        lost = lost.but(&[Loss::Entries, Loss::Marks]);
    }
    if !item.notes.is_empty() {
        out.extend(br#","notes":"#);
        let mut by_cell = vec![Vec::new(); shape.cell_count()];
        for note in item.notes.iter().filter(|it| shape.contains(it.cell)) {
            by_cell[shape.index_of(note.cell)].push(note.digit);
        }
        digits_by_cell(shape, |cell| by_cell[shape.index_of(cell)].iter().copied(), out);
    }
    if let Some(cells) = item.doubtful {
        out.extend(br#","doubtful":"#);
        array(out, cells, |out, cell| name::json(out, &cell.to_string()));
    }
    out.extend(b"}\n");
    lost.but(&[Loss::Notes])
}

fn json_rules(puzzle: &Grid, out: &mut Vec<u8>) {
    if puzzle.is_variant() {
        out.extend(br#","rules":"#);
        array(out, puzzle.rules(), |out, rule| name::json(out, &rule.to_string()));
    }
    if !puzzle.has_remarks() {
        return;
    }
    if let Some(text) = puzzle.rules_text() {
        out.extend(br#","rules_text":"#);
        name::json(out, text);
    }
    if puzzle.has_unread_drawings() {
        out.extend(br#","unread_drawings":true"#);
    }
    if let Some(solution) = puzzle.stored_solution() {
        let _ = write!(out, r#","stored_solution":"{solution}""#);
    }
}

fn json_entries(position: &Position, out: &mut Vec<u8>) {
    let mut entries = position.grid().clone();
    let givens = position.shape().cells().filter(|&cell| position.puzzle().get(cell).is_some());
    givens.for_each(|cell| entries.set(cell, None));
    out.extend(br#","entries":""#);
    entries.write_line(out);
    out.push(b'"');
}

fn json_marks(position: &Position, out: &mut Vec<u8>) {
    out.extend(br#","marks":"#);
    digits_by_cell(position.shape(), |cell| position.marks(cell), out);
}

fn digits_by_cell<I: Iterator<Item = Digit>>(
    shape: Shape,
    of: impl Fn(Cell) -> I,
    out: &mut Vec<u8>,
) {
    let numbers = Symbols::new(Alphabet::Numbers, shape);
    array(out, shape.cells(), |out, cell| {
        array(out, of(cell), |out, digit| numbers.push(out, digit.get()));
    });
}

pub(super) fn leetcode(item: Item, out: &mut Vec<u8>) -> Losses {
    let shape = item.puzzle.shape();
    let symbols = Symbols::new(Alphabet::Canonical, shape);
    array(out, item.puzzle.values().chunks(shape.side().into()), |out, row| {
        array(out, row, |out, &value| {
            out.push(b'"');
            symbols.push(out, value);
            out.push(b'"');
        });
    });
    out.push(b'\n');
    item.extras()
}

pub(super) fn opensudoku(item: Item, out: &mut Vec<u8>) -> Losses {
    if item.puzzle.shape() != Shape::CLASSIC {
        return Loss::Size.when(true);
    }
    out.extend(b"  <game data=\"");
    out.extend(item.puzzle.values().iter().map(|value| b'0' + value));
    out.push(b'"');
    let spelling = item.name.map_or(Losses::NONE, |text| {
        out.extend(b" note=");
        name::xml(out, text)
    });
    out.extend(b" />\n");
    item.extras().but(&[Loss::Name]) | spelling
}

fn array<T>(
    out: &mut Vec<u8>,
    elements: impl IntoIterator<Item = T>,
    write: impl Fn(&mut Vec<u8>, T),
) {
    out.push(b'[');
    for (index, element) in elements.into_iter().enumerate() {
        if index > 0 {
            out.push(b',');
        }
        write(out, element);
    }
    out.push(b']');
}
