//! SudokuWiki's links to variants. The name of the page, or the header of a packed board, tells the rules.

use super::{Draft, Fault, connected, parameter, unescaped};
use crate::format::{Location, Options, text};
use crate::{Rule, RuleKind, Shape};

const CELLS: usize = 81;

pub(super) fn read(word: &str) -> Option<Result<Draft, Fault>> {
    let Some(board) = parameter(word, "bd") else { return packed(word) };
    let (board, word) = (unescaped(board), word.to_ascii_lowercase());
    if let Some(draft) = packed(&board) {
        return Some(draft);
    }
    let (address, _) = word.split_once('?').unwrap_or_default();
    let page = address.split_once("sudokuwiki.org/").map_or("", |(_, page)| page);
    let (map, shape) = (parameter(&word, "jigmap"), parameter(&word, "shape"));
    let whole = [("sudokux", RuleKind::Diagonal), ("windoku", RuleKind::Windoku)];
    let kind = whole.into_iter().find(|(name, _)| page.replace('_', "").contains(name));
    let is_ours = address.is_empty() || !page.is_empty();
    let cages = board.split_once(',').filter(|(_, rest)| is_ours && rest.len() > CELLS);
    let is_jigsaw = map.is_some() || page.contains("jigsaw") || is_ours && shape.is_some();
    (kind.is_some() || cages.is_some() || is_jigsaw).then(|| {
        let mut draft =
            cages.map_or_else(|| givens(&board), |(first, second)| killer(first, second))?;
        kind.into_iter().for_each(|(_, kind)| draft.switch_on(kind));
        if is_jigsaw {
            let cause = "this jigsaw's regions are only a number in SudokuWiki's list; add them to \
                         the link as &jigmap= and a digit for each cell";
            draft.rules.push(Rule::jigsaw(map.ok_or_else(|| Fault::new(cause))?.as_bytes())?);
        }
        Ok(draft)
    })
}

/// A board in any of the site's classic forms.
fn givens(board: &str) -> Result<Draft, Fault> {
    let options = Options::new().shape(Shape::CLASSIC);
    let puzzle = text::field(board.as_bytes(), Location::START, &options);
    let puzzle = puzzle.map_err(|error| Fault::new(error.reason()))?;
    Ok(Draft { position: puzzle.details.position, ..Draft::of(puzzle.grid) })
}

/// A number for each cell, of `width` characters.
fn numbers(text: &str, width: usize, base: u32) -> Result<Vec<u32>, Fault> {
    let number = |field| u32::from_str_radix(str::from_utf8(field).ok()?, base).ok();
    let numbers = text.as_bytes().chunks(width).map(number).collect::<Option<Vec<_>>>();
    numbers.filter(|_| text.len() == width * CELLS).ok_or_else(|| {
        let (expected, found) = (width * CELLS, text.len());
        Fault::new(format!(
            "expected {expected} digits of base {base} in this link, found {found} characters"
        ))
    })
}

/// Either a colour for each cell and then its total, or the two packed together and then its candidates.
fn killer(first: &str, second: &str) -> Result<Draft, Fault> {
    if first.len() < CELLS * 3 / 2 {
        return with_cages(Draft::with_side(9)?, &numbers(first, 1, 10)?, &numbers(second, 2, 10)?);
    }
    let cells = numbers(first, 2, 32)?;
    let (colours, totals): (Vec<_>, Vec<_>) = cells.iter().map(|it| (it & 7, it >> 3)).unzip();
    let has_candidates = second.contains(|it: char| it.is_ascii_lowercase());
    with_cages(
        if has_candidates { givens(second)? } else { Draft::with_side(9)? },
        &colours,
        &totals,
    )
}

/// Neighbours of one colour share a cage.
fn with_cages(mut draft: Draft, colours: &[u32], totals: &[u32]) -> Result<Draft, Fault> {
    draft.add_cages(&connected(9, |a, b| colours[a] == colours[b]), totals)?;
    Ok(draft)
}

/// After a header such as `J9B`, each cell is a number in base 36. Its low ten bits are as after `S9B`.
/// Above them a killer has six for a total and three for a colour, and then a jigsaw its region.
fn packed(board: &str) -> Option<Result<Draft, Fault>> {
    let (&[kind @ b'A'..=b'Z', b'9', b'B'], _) = board.as_bytes().split_first_chunk()? else {
        return None;
    };
    let is_packed = board.len() > 2 * CELLS && board.bytes().any(|it| it.is_ascii_lowercase());
    (kind != b'S' && is_packed).then(|| {
        let (width, region_shift) = match kind {
            b'X' | b'W' => (2, None),
            b'J' => (3, Some(10)),
            b'L' => (4, None),
            b'M' => (5, Some(19)),
            _ => return Err(Fault::unknown_rule(&board[..3])),
        };
        let cells = numbers(&board[3..], width, 36)?;
        let field = |shift: u32, bits: u32| {
            Vec::from_iter(cells.iter().map(|it| it >> shift & ((1 << bits) - 1)))
        };
        let pairs = field(0, 10).into_iter().flat_map(|it| [it / 36, it % 36]);
        let content = pairs.filter_map(|digit| char::from_digit(digit, 36));
        let mut draft = givens(&String::from_iter("S9B".chars().chain(content)))?;
        draft.rules.extend(region_shift.map(|shift| Rule::jigsaw(&field(shift, 4))).transpose()?);
        match kind {
            b'X' => draft.switch_on(RuleKind::Diagonal),
            b'W' => draft.switch_on(RuleKind::Windoku),
            b'L' | b'M' => return with_cages(draft, &field(16, 3), &field(10, 6)),
            _ => {}
        }
        Ok(draft)
    })
}
