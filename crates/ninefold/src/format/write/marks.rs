//! The grid of pencil marks. Whoever reads one takes its marks as part of the puzzle, so it must
//! show none that would change the solutions.

use super::symbols::Symbols;
use super::{Frame, Item, Loss, Losses, data, name};
use crate::format::Alphabet;
use crate::puzzle::set::Digits;
use crate::{Cell, Position, Status};

pub(super) fn write(item: Item, out: &mut Vec<u8>) -> Losses {
    let shape = item.puzzle.shape();
    let symbols = Symbols::new(Alphabet::Canonical, shape);
    if symbols.width() > 1 {
        return Loss::Size.when(true);
    }
    let mut losses = item.extras().but(&[Loss::Name, Loss::Boxes, Loss::Candidates]);
    let start = Position::new(item.puzzle);
    let position = match item.position.filter(|position| position.keeps_the_solution()) {
        Some(position) => {
            losses = losses.but(&[Loss::Entries, Loss::Marks]);
            position
        }
        None => &start,
    };
    let mut groups = Vec::with_capacity(shape.cell_count());
    for cell in shape.cells() {
        let (group, lost) = Group::of(position, cell);
        let is_tagged = item.is_as_shown && lost.contains(Loss::Blanks);
        groups.push(Group { is_tagged, ..group });
        losses = losses | if is_tagged { lost.but(&[Loss::Blanks]) } else { lost };
    }
    let side = usize::from(shape.side());
    let widest = |column| groups[column..].iter().step_by(side).map(Group::width).max();
    let widths = Vec::from_iter((0..side).filter_map(widest));
    losses = losses | name::heading(out, item.name);
    Frame::new(item.puzzle, widths.clone()).draw(out, |out, cell| {
        let end = out.len() + widths[usize::from(cell.column())];
        groups[shape.index_of(cell)].push(out, symbols);
        out.resize(end, b' ');
    });
    losses
}

/// One line with a place for each digit of each cell. A given looks like a lone candidate.
pub(super) fn sukaku(item: Item, out: &mut Vec<u8>) -> Losses {
    let shape = item.puzzle.shape();
    let symbols = Symbols::new(Alphabet::Canonical, shape);
    if symbols.width() > 1 {
        return Loss::Size.when(true);
    }
    let start = Position::new(item.puzzle);
    let mut losses = item.extras().but(&[Loss::Boxes, Loss::Candidates]);
    for cell in shape.cells() {
        let (Group { digits, .. }, lost) = Group::of(&start, cell);
        let has = |digit| digits.is_empty() || digits.contains(digit);
        shape.digits().for_each(|it| symbols.push(out, if has(it) { it.get() } else { 0 }));
        losses = losses | lost;
    }
    data::boxes(shape, out);
    out.push(b'\n');
    losses
}

impl Position {
    /// Whether the puzzle has one solution, and the player has done nothing that rules it out. Only
    /// the fast engine is sure to tell promptly.
    pub(in crate::format) fn keeps_the_solution(&self) -> bool {
        let outcome = self.puzzle().as_plain().map(|_| crate::solve(self.puzzle()));
        let unique = outcome.filter(|outcome| outcome.status() == Status::Unique);
        unique.and_then(|outcome| outcome.into_solution()).is_some_and(|solution| {
            self.shape().cells().all(|cell| match self.grid().get(cell) {
                Some(digit) => solution.get(cell) == Some(digit),
                None => self.marks(cell).any(|mark| solution.get(cell) == Some(mark)),
            })
        })
    }
}

/// What is written for a cell. With no digits it is a dot, which rules nothing out.
struct Group {
    digits: Digits,
    is_entry: bool,
    /// Whether a `?` tells a lone candidate from a given.
    is_tagged: bool,
}

impl Group {
    fn of(position: &Position, cell: Cell) -> (Self, Losses) {
        if let Some(digit) = position.grid().get(cell) {
            let is_entry = position.puzzle().get(cell).is_none();
            return (
                Self { digits: Digits::only(digit), is_entry, is_tagged: false },
                Losses::NONE,
            );
        }
        let (mut digits, mut losses) = (position.candidates(cell), Losses::NONE);
        if digits.is_empty() {
            // A dot would give the cell back what the puzzle forbids. Digits that its units hold
            // already cannot go there either, so they say the same as no digit at all.
            let (all, free) = (Digits::lowest(position.shape().side()), position.fitting(cell));
            digits = if free.is_empty() { Digits::EMPTY } else { all - free };
            losses = Loss::Candidates.when(free == all);
        }
        (
            Self { digits, is_entry: false, is_tagged: false },
            losses | Loss::Blanks.when(digits.len() == 1),
        )
    }

    fn width(&self) -> usize {
        self.digits.len().max(1) + usize::from(self.is_entry || self.is_tagged)
    }

    fn push(&self, out: &mut Vec<u8>, symbols: Symbols) {
        if self.is_entry {
            out.push(b'u');
        }
        if self.digits.is_empty() {
            out.push(b'.');
        }
        self.digits.iter().for_each(|digit| symbols.push(out, digit.get()));
        if self.is_tagged {
            out.push(b'?');
        }
    }
}
