//! An id of Simon Tatham's Solo, by itself or in a link: `3x3:5_3b7d…`.
//!
//! The size is that of a box. `a` to `z` is a run of 1 to 26 blanks, and `_` parts two numbers.

use std::iter::repeat_n;
use std::ops::Range;

use crate::format::notation::{Draft, Fault, connected};
use crate::format::parser::{Parsed, Puzzle};
use crate::format::text::cause::Cause;
use crate::format::text::chars::Chars;
use crate::format::{Options, ParseError};
use crate::{Grid, Rule, RuleKind, Shape};

pub(in crate::format::text) fn read(chars: &Chars, options: &Options) -> Option<Parsed> {
    if !chars.bytes.iter().any(|byte| b"xj".contains(byte)) {
        return None;
    }
    let mut words = chars.runs(|byte| byte.is_ascii_alphanumeric() || byte == b'_').peekable();
    while let Some(size) = words.next() {
        let Some((sides, flags)) = parse_size(&chars.bytes[size.clone()]) else { continue };
        let body = match chars.bytes[size.end..] {
            [b'%', b'3', b'A' | b'a', ..] => size.end + 3..words.peek()?.end,
            [b':' | b'#', ..] => size.end + 1..words.peek()?.end,
            _ => continue,
        };
        let (text, start) = (&chars.bytes[body.clone()], chars.locate(size.start));
        if chars.bytes[size.end] == b'#' && text.len() >= 6 && text.iter().all(u8::is_ascii_digit) {
            return Some(Err(Cause::SoloSeed.at(start)));
        }
        let has_walls = text.iter().all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9' | b'_'))
            && (text.iter().any(u8::is_ascii_digit) || chars.bytes.get(body.end) == Some(&b','));
        // The letter after `d` is a difficulty.
        let flags = flags.split('d').next().unwrap_or_default();
        if flags.contains(['j', 'k', 'x']) && has_walls && sides[0] * sides[1] <= 64 {
            return Some(parse_variant(chars, size.start, body, sides, flags));
        }
        // Anything else is a label, as in `9x9:easy` or `9x9:53..7`.
        let is_id = text.iter().all(|it| it.is_ascii_alphanumeric() || *it == b'_')
            && text.iter().any(|it| matches!(it, b'a'..=b'z' | b'_'))
            && (text.iter().any(u8::is_ascii_digit)
                || sides[0] * sides[1] <= 64 && text.len() <= 4);
        let is_label = sides[0] * sides[1] > 64 && text.len() <= 81;
        if is_id && !is_label {
            let shape = shape_of(sides, options).map_err(|cause| cause.at(start));
            return Some(shape.and_then(|shape| parse(chars, size.start, body, shape)));
        }
    }
    None
}

/// The two numbers of `3x3`, and the letters after them.
fn parse_size<'a>(word: &'a [u8]) -> Option<([u32; 2], &'a str)> {
    let word = str::from_utf8(word).ok()?;
    let number = |text: &'a str| {
        let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        Some((u32::from(digits.parse::<u8>().ok()?), rest))
    };
    let (height, rest) = number(word)?;
    let (width, flags) =
        if rest.starts_with('j') { (1, rest) } else { number(rest.strip_prefix('x')?)? };
    Some(([height, width], flags))
}

/// After the givens come the walls of a jigsaw's regions, and then those of any cages and their totals.
fn parse_variant(
    chars: &Chars,
    start: usize,
    givens: Range<usize>,
    sides: [u32; 2],
    flags: &str,
) -> Parsed {
    let at = chars.locate(start);
    let fault = |cause: Fault| ParseError::in_rules(at, cause);
    let side = (sides[0] * sides[1]) as usize;
    let shape = match flags.contains('j') {
        true => Draft::with_side(side).map_err(fault)?.grid.shape(),
        false => shape_of(sides, &Options::new()).map_err(|cause| cause.at(at))?,
    };
    let Puzzle { grid, details } = parse(chars, start, givens.clone(), shape)?;
    let rest = String::from_utf8_lossy(&chars.bytes[givens.end..]).replace("%2C", ",");
    let rest = rest.split(|it: char| !it.is_ascii_alphanumeric() && !"_,".contains(it)).next();
    let mut parts = rest.unwrap_or_default().split(',').skip(1);
    let mut next =
        |what| parts.next().ok_or_else(|| Fault::new(format!("this Solo id lacks its {what}")));
    let mut draft = Draft::of(grid);
    let mut add_rules = || {
        draft.rules.extend(flags.contains('x').then(|| Rule::whole(RuleKind::Diagonal)));
        if flags.contains('j') {
            draft.rules.push(Rule::jigsaw(&walled(next("regions")?, side)?)?);
        }
        if flags.contains('k') {
            draft.add_cages(&walled(next("cages")?, side)?, &totals(next("totals")?, side)?)?;
        }
        Ok(())
    };
    add_rules().map_err(fault)?;
    Ok(Puzzle { details, ..draft.finish(at)? })
}

/// A label for each cell. The borders go along each row, then down each column, and end with a wall.
/// `_` is a wall, and a letter is 1 to 25 gaps and a wall, but `z` is gaps alone.
fn walled(text: &str, side: usize) -> Result<Vec<usize>, Fault> {
    let count = side * (side - 1);
    let walls = |gaps_of_z: usize| {
        let run = |byte: u8| match byte {
            b'_' => Some((0, 1)),
            b'z' => Some((gaps_of_z, 0)),
            b'a'..=b'y' => Some((usize::from(byte - b'a') + 1, 1)),
            _ => None,
        };
        let runs = text.bytes().take(2 * count + 2).map(run).collect::<Option<Vec<_>>>()?;
        let walls =
            runs.iter().flat_map(|&(gaps, wall)| repeat_n(false, gaps).chain(repeat_n(true, wall)));
        Some(Vec::from_iter(walls)).filter(|walls| walls.len() == 2 * count + 1)
    };
    // Solo writes `z` for 25, but reads it as 26.
    let walls = walls(25).or_else(|| walls(26));
    let walls = walls.ok_or_else(|| Fault::new("this Solo id's walls do not fit its grid"))?;
    Ok(connected(side, |first, second| {
        let (row, column) = (first / side, first % side);
        !walls[if second == first + 1 {
            row * (side - 1) + column
        } else {
            count + column * (side - 1) + row
        }]
    }))
}

fn totals(text: &str, side: usize) -> Result<Vec<u32>, Fault> {
    let pieces = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let totals = pieces.flat_map(|piece| match piece[0] {
        letter @ b'a'..=b'z' => repeat_n(Some(0), usize::from(letter - b'a') + 1),
        first => repeat_n(String::from_utf8_lossy(piece).parse().ok(), (first != b'_').into()),
    });
    let totals = totals.take(side * side + 1).collect::<Option<Vec<_>>>();
    let fault = || Fault::new("this Solo id's totals do not fit its grid");
    totals.filter(|it| it.len() == side * side).ok_or_else(fault)
}

fn shape_of([height, width]: [u32; 2], options: &Options) -> Result<Shape, Cause> {
    let (height, width) = (height as u8, width as u8);
    let shape = Shape::new(height, width).ok_or(Cause::SoloBox)?;
    let agrees = options.shape.is_none_or(|told| told == shape);
    agrees.then_some(shape).ok_or(Cause::SoloOtherBox(height, width))
}

fn parse(chars: &Chars, start: usize, body: Range<usize>, shape: Shape) -> Parsed {
    let (side, expected) = (usize::from(shape.side()), shape.cell_count());
    let (mut values, mut places, mut found) = (Vec::new(), Vec::new(), 0);
    let mut offset = body.start;
    for piece in chars.bytes[body].chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        let at = chars.locate(offset);
        let (value, count) = match piece[0] {
            b'_' => (0, 0),
            letter @ b'a'..=b'z' => (0, usize::from(letter - b'a') + 1),
            b'0'..=b'9' => match str::from_utf8(piece).ok().and_then(|it| it.parse().ok()) {
                Some(number) if number as usize <= side => (number as u8, 1),
                number => {
                    return Err(Cause::TooLarge { found: number.unwrap_or(u32::MAX), side }.at(at));
                }
            },
            other => return Err(Cause::Character { found: other.into(), side }.at(at)),
        };
        found += count;
        values.resize(found.min(expected), value);
        places.resize(found.min(expected), at);
        offset += piece.len();
    }
    if found != expected {
        return Err(Cause::LineLength { expected, found }.at(chars.locate(offset)));
    }
    let mut puzzle = Puzzle::new(Grid::from_sound_values(shape, &values), chars.locate(start));
    puzzle.details.cells = places;
    Ok(puzzle)
}
