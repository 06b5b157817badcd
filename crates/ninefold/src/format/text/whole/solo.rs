//! An id of Simon Tatham's Solo, by itself or in a link: `3x3:5_3b7d…`.
//!
//! The size is that of a box. `a` to `z` is a run of 1 to 26 blanks, and `_` parts two numbers.

use std::ops::Range;

use crate::format::Options;
use crate::format::parser::{Parsed, Puzzle};
use crate::format::text::cause::Cause;
use crate::format::text::chars::Chars;
use crate::format::variant::Variant;
use crate::{Grid, Shape};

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
        if let Some(variant) = variant_of(flags).filter(|_| has_walls && sides[0] * sides[1] <= 64)
        {
            return Some(Err(variant.at(start)));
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

fn variant_of(flags: &str) -> Option<Variant> {
    let variants = [('k', Variant::KILLER), ('j', Variant::JIGSAW), ('x', Variant::DIAGONAL)];
    // The letter after `d` is a difficulty.
    let flags = flags.split('d').next()?;
    variants.into_iter().find(|(flag, _)| flags.contains(*flag)).map(|(_, variant)| variant)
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
