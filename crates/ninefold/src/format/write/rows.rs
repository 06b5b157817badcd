//! The targets that write a line for each row.

use std::iter::repeat_n;

use super::symbols::Symbols;
use super::{Item, Loss, Losses, name};
use crate::Shape;
use crate::format::Alphabet;

pub(super) fn sdk(item: Item, out: &mut Vec<u8>) -> Losses {
    let shape = item.puzzle.shape();
    let symbols = Symbols::new(Alphabet::Canonical, shape);
    let spelling = name::heading(out, item.name);
    for row in item.puzzle.values().chunks(shape.side().into()) {
        for (column, &value) in row.iter().enumerate() {
            if symbols.width() > 1 && column > 0 {
                out.push(b' ');
            }
            symbols.push_padded(out, value);
        }
        out.push(b'\n');
    }
    item.extras().but(&[Loss::Name]) | spelling
}

pub(super) fn framed(item: Item, out: &mut Vec<u8>) -> Losses {
    let (shape, values) = (item.puzzle.shape(), item.puzzle.values());
    let symbols = Symbols::new(item.alphabet, shape);
    let spelling = name::heading(out, item.name);
    frame(out, shape, |_| symbols.width(), |out, index| symbols.push_padded(out, values[index]));
    item.extras().but(&[Loss::Name, Loss::Boxes]) | spelling
}

/// `write_cell` is given a cell's place in reading order, and is padded to its column's width.
pub(super) fn frame(
    out: &mut Vec<u8>,
    shape: Shape,
    width_of: impl Fn(usize) -> usize,
    write_cell: impl Fn(&mut Vec<u8>, usize),
) {
    let [side, box_height, box_width] =
        [shape.side(), shape.box_height(), shape.box_width()].map(usize::from);
    let stacks = || (0..box_height).map(|stack| stack * box_width..(stack + 1) * box_width);
    let rule_start = out.len();
    for stack in stacks() {
        out.push(b'+');
        out.extend(repeat_n(b'-', stack.map(&width_of).sum::<usize>() + box_width + 1));
    }
    out.extend(b"+\n");
    let rule = rule_start..out.len();
    for row in 0..side {
        for stack in stacks() {
            out.extend(b"| ");
            for column in stack {
                let end = out.len() + width_of(column) + 1;
                write_cell(out, row * side + column);
                out.resize(end, b' ');
            }
        }
        out.extend(b"|\n");
        if (row + 1) % box_height == 0 {
            out.extend_from_within(rule.clone());
        }
    }
}
