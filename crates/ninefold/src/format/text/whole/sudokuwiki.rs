//! SudokuWiki's packed boards, which have two characters for each cell.
//!
//! | Form | Base | A cell's number |
//! | --- | --- | --- |
//! | 162 characters | 32 | Twice the bits of its digit or candidates, plus 1 for a given |
//! | The same after `S9B` | 36 | A given; 9 plus an entry; or 18 plus the bits of its candidates |

use std::ops::Range;

use crate::format::Options;
use crate::format::parser::{Parsed, Puzzle};
use crate::format::text::cells::position_of;
use crate::format::text::chars::Chars;
use crate::puzzle::set::Digits;
use crate::{Candidate, Digit, Grid, Shape};

const LENGTH: usize = 2 * 81;

#[derive(Clone, Copy)]
enum Content {
    Given(Digit),
    Entry(Digit),
    /// With none, nothing is ruled out.
    Candidates(Digits),
}

pub(super) fn read(chars: &Chars, run: Range<usize>, options: &Options) -> Option<Parsed> {
    let (prefix, text) = chars.bytes[run.clone()].split_at(run.len().checked_sub(LENGTH)?);
    let start = chars.locate(run.start);
    let (base, content): (_, fn(u64) -> Option<Content>) = match prefix {
        [] if text.iter().any(u8::is_ascii_lowercase) => (32, first_form),
        b"S9B" => (36, second_form),
        _ => return None,
    };
    let number = |pair| u64::from_str_radix(str::from_utf8(pair).ok()?, base).ok();
    let cells = text.chunks(2).map(|pair| content(number(pair)?)).collect::<Option<Vec<_>>>()?;
    let mut puzzle = Puzzle::new(Grid::empty(Shape::CLASSIC), start);
    puzzle.details.cells.extend((run.end - LENGTH..run.end).step_by(2).map(|at| chars.locate(at)));
    fill(&mut puzzle, &cells);
    options.shape.is_none_or(|shape| shape == Shape::CLASSIC).then_some(Ok(puzzle))
}

fn fill(puzzle: &mut Puzzle, cells: &[Content]) {
    let placed = || Shape::CLASSIC.cells().zip(cells.iter().copied());
    for (cell, content) in placed() {
        if let Content::Given(digit) = content {
            puzzle.grid.set(cell, Some(digit));
        }
    }
    for (cell, content) in placed() {
        match content {
            Content::Entry(digit) => {
                position_of(puzzle).place(Candidate { cell, digit }, &mut drop)
            }
            Content::Candidates(kept) if !kept.is_empty() => (Digits::lowest(9) - kept)
                .iter()
                .for_each(|digit| position_of(puzzle).strike(Candidate { cell, digit })),
            _ => {}
        }
    }
}

fn first_form(number: u64) -> Option<Content> {
    let (digits, is_given) = (Digits::from_bits(number >> 1), number & 1 == 1);
    match digits.single() {
        Some(digit) => Some(if is_given { Content::Given(digit) } else { Content::Entry(digit) }),
        None => (!is_given).then_some(Content::Candidates(digits)),
    }
}

fn second_form(number: u64) -> Option<Content> {
    match number {
        1..=9 => Digit::new(number as u8).map(Content::Given),
        10..=18 => Digit::new(number as u8 - 9).map(Content::Entry),
        ..530 => Some(Content::Candidates(Digits::from_bits(number.saturating_sub(18)))),
        _ => None,
    }
}
