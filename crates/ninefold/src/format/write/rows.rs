//! The targets that write a line for each row.

use super::symbols::Symbols;
use super::{Frame, Item, Loss, Losses, name};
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
    Frame::new(item.puzzle, vec![symbols.width(); shape.side().into()])
        .draw(out, |out, cell| symbols.push_padded(out, values[shape.index_of(cell)]));
    item.extras().but(&[Loss::Name, Loss::Boxes]) | spelling
}
