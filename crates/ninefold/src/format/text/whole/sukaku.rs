//! Sukaku: a character for each candidate of each cell.

use std::ops::Range;

use super::Sizes;
use crate::format::parser::Parsed;
use crate::format::text::cause::Cause;
use crate::format::text::cells;
use crate::format::text::chars::Chars;
use crate::format::text::cut::SHORTEST_SIDE;
use crate::format::text::token::{Token, Value};
use crate::format::{Family, ParseError};

/// A 9×9 Sukaku is as long as a 27×27 puzzle, but has no letters. Other sizes must be flawless.
pub(super) fn read(chars: &Chars, range: Range<usize>, sizes: Sizes) -> Option<Parsed> {
    let text = &chars.bytes[range.clone()];
    let side = (SHORTEST_SIDE..=35).find(|side| side.pow(3) == text.len())?;
    let shape = cells::shape_of(side, sizes.options).ok()?;
    let tokens = range.step_by(side).map(|start| {
        let value = Value::of_places(&chars.bytes[start..start + side]);
        let fault = |place: usize| Cause::SukakuPlace(place + 1).at(chars.locate(start + place));
        Ok(Token { value: value.map_err(fault)?, at: chars.locate(start) })
    });
    let tokens: Result<Vec<_>, ParseError> = tokens.collect();
    let has_marks = |token: &Token| matches!(token.value, Value::Group { marks: Some(1..), .. });
    let count = |wanted: fn(&u8) -> bool| text.iter().filter(|it| wanted(it)).count();
    let is_sukaku = tokens.as_ref().is_ok_and(|tokens| tokens.iter().all(has_marks))
        || side == 9
            && count(|it| matches!(it, b'1'..=b'9')) > 40 + 9 * count(u8::is_ascii_alphabetic);
    let options = sizes.options.clone().family(Family::PencilMarks);
    (is_sukaku && sizes.told().is_none_or(|told| told == side))
        .then(|| tokens.and_then(|it| cells::puzzle(&it, shape, it[0].at, &options)))
}
