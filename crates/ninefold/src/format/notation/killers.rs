//! 9×9 killers as the forums, JSudoku and SumoCue write them.

use super::{Draft, Fault};
use crate::format::error::excerpt;
use crate::puzzle::rule::groups_of;
use crate::{Digit, Rule, RuleKind, Shape};

const CELLS: usize = 81;

/// Each sign points so many rows down and columns to the right.
const POINTERS: [(u8, (i16, i16)); 8] = [
    (b'<', (0, -1)),
    (b'>', (0, 1)),
    (b'^', (-1, 0)),
    (b'v', (1, 0)),
    (b'`', (-1, -1)),
    (b'\'', (-1, 1)),
    (b',', (1, -1)),
    (b'.', (1, 1)),
];

fn count_cells(found: usize) -> Result<(), Fault> {
    if found == CELLS {
        Ok(())
    } else {
        Err(Fault::new(format!("expected 81 cells, found {found}")))
    }
}

/// Each cell is its cage's total, or points to another cell of its cage.
pub(super) fn forum(word: &str) -> Option<Result<Draft, Fault>> {
    let signs = || word.bytes().filter(|byte| b"<^>v`'".contains(byte)).count();
    let is_killer = word.len().abs_diff(CELLS) <= 4 && word.contains('^') && signs() >= 20;
    (is_killer && word.contains(char::is_alphanumeric)).then(|| {
        let (bytes, shape) = (word.as_bytes(), Shape::CLASSIC);
        count_cells(bytes.len())?;
        let (mut totals, mut next) = ([0; CELLS], [0; CELLS]);
        for (index, (cell, &byte)) in shape.cells().zip(bytes).enumerate() {
            let step = POINTERS.iter().find(|(sign, _)| *sign == byte).map_or((0, 0), |it| it.1);
            let target = cell.moved(step).filter(|&it| shape.contains(it));
            let target = target.ok_or_else(|| Fault::new(format!("{cell} points off the grid")))?;
            next[index] = shape.index_of(target);
            totals[index] = match byte {
                b'0'..=b'9' => byte - b'0',
                b'A'..=b'Z' => byte - b'A' + 10,
                b'a'..=b'j' => byte - b'a' + 36,
                _ if target != cell => 0,
                _ => return Err(Fault::new(format!("{cell} is neither a total nor a pointer"))),
            }
            .into();
        }
        let mut draft = Draft::with_side(9)?;
        draft.add_cages(&ends_of(&next)?, &totals)?;
        Ok(draft)
    })
}

/// Where the chain from each cell ends, at a cell that is its own `next`.
fn ends_of(next: &[usize]) -> Result<Vec<usize>, Fault> {
    let end_of = |start: usize| {
        let mut chain = std::iter::successors(Some(start), |&at| Some(next[at])).take(CELLS);
        let cell = Shape::CLASSIC.cell_at(start);
        let cause = || Fault::new(format!("the pointers from {cell} go round, and reach no total"));
        chain.find(|&at| next[at] == at).ok_or_else(cause)
    };
    (0..CELLS).map(end_of).collect()
}

/// `3x3::k:`, and for each cell 256 times its cage's total plus the cage's number.
pub(super) fn jsudoku(word: &str) -> Option<Result<Draft, Fault>> {
    let (options, numbers) = word.strip_prefix("3x3:")?.split_once(":k:")?;
    Some((|| {
        let mut draft = Draft::with_side(9)?;
        match options {
            "" => {}
            "d" => draft.switch_on(RuleKind::Diagonal),
            _ => return Err(Fault::unknown_rule(options)),
        }
        let numbers = numbers.split_terminator(':').map(number).collect::<Result<Vec<_>, _>>()?;
        count_cells(numbers.len())?;
        for cells in groups_of(&numbers) {
            let total = numbers[Shape::CLASSIC.index_of(cells[0])] / 256;
            if total > 0 {
                draft.add_cage(cells, total);
            }
        }
        Ok(draft)
    })())
}

fn number(text: &str) -> Result<u32, Fault> {
    text.parse().map_err(|_| Fault::new(format!("expected a number, found {}", excerpt(text))))
}

/// `=n` begins a cage with a total, `+i` joins that of cell i, and `Jn` is the cell's region.
pub(super) fn sumocue(word: &str) -> Option<Result<Draft, Fault>> {
    let rest = word.strip_prefix("SumoCueV1")?;
    Some((|| {
        let mut draft = Draft::with_side(9)?;
        let (options, body) = rest.split_at(rest.find(['=', '+']).unwrap_or(rest.len()));
        match options {
            "" => {}
            "D" => draft.switch_on(RuleKind::Diagonal),
            _ => return Err(Fault::unknown_rule(options)),
        }
        let entries = Vec::from_iter(body.matches(['=', '+']).zip(body.split(['=', '+']).skip(1)));
        count_cells(entries.len())?;
        let (mut totals, mut next, mut regions) = ([0; CELLS], [0; CELLS], Vec::new());
        for (index, (sign, entry)) in entries.into_iter().enumerate() {
            let (value, region) =
                entry.split_once('J').map_or((entry, None), |it| (it.0, Some(it.1)));
            regions.extend(region);
            match (sign, number(value)?) {
                ("=", total) => (totals[index], next[index]) = (total, index),
                (_, other) if (other as usize) < CELLS => next[index] = other as usize,
                (_, other) => return Err(Fault::new(format!("there is no cell {other} to join"))),
            }
        }
        let ends = ends_of(&next)?;
        if !regions.is_empty() {
            count_cells(regions.len())?;
            draft.rules.push(Rule::jigsaw(&regions)?);
            // A jigsaw's givens are cages of one cell.
            for index in (0..CELLS).filter(|&at| ends.iter().filter(|&&it| it == at).count() == 1) {
                let digit =
                    u8::try_from(totals[index]).ok().filter(|&it| it <= 9).and_then(Digit::new);
                draft.grid.set(Shape::CLASSIC.cell_at(index), digit);
                totals[index] *= u32::from(digit.is_none());
            }
        }
        draft.add_cages(&ends, &totals)?;
        Ok(draft)
    })())
}
