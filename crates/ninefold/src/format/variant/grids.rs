//! Grids that are no classic puzzle: maps of regions or cages, and grids that overlap.

use super::Variant;
use crate::{RuleKind, Shape};

/// What a cell of a map is written as.
pub(in crate::format) trait Label: Copy + Ord {
    fn text(self) -> String;
}

impl Label for u8 {
    fn text(self) -> String {
        char::from(self).into()
    }
}

impl Label for &str {
    fn text(self) -> String {
        self.into()
    }
}

/// The rule that `labels` draw, if they are a square in which like labels lie together. The
/// ordinary boxes draw none, and give `Some(None)`.
pub(in crate::format) fn of_map<T: Label>(labels: &[T]) -> Option<Option<Variant>> {
    judge(labels, false)
}

/// As [`of_map`], for rows that have letters. A small square of them is no puzzle, whatever it draws.
pub(in crate::format) fn of_letters(labels: &[u8]) -> Option<Option<Variant>> {
    judge(labels, labels.iter().all(u8::is_ascii_alphabetic))
}

fn judge<T: Label>(labels: &[T], are_letters: bool) -> Option<Option<Variant>> {
    let (count, side) = (labels.len(), labels.len().isqrt());
    if side * side != count || !(4..=25).contains(&side) {
        return None;
    }
    // The short way out for a puzzle, whose blanks are its lowest label.
    let lowest = labels.iter().min()?;
    if labels.iter().filter(|&it| it == lowest).count() * 5 > count * 2 {
        return None;
    }
    let like_left = |at: usize| !at.is_multiple_of(side) && labels[at] == labels[at - 1];
    let like_above = |at: usize| (side..count).contains(&at) && labels[at] == labels[at - side];
    let is_joined =
        |&at: &usize| like_left(at) || like_left(at + 1) || like_above(at) || like_above(at + side);
    if (0..count).filter(is_joined).count() * 5 < count * if are_letters { 3 } else { 4 } {
        return None;
    }
    let mut sorted = labels.to_vec();
    sorted.sort_unstable();
    let sizes = Vec::from_iter(sorted.chunk_by(T::eq).map(<[T]>::len));
    let are_regions = sizes.iter().all(|&size| size == side);
    // Blanks lie together too, and so do the digits of one row written over and over.
    let is_striped = |is_like: &dyn Fn(usize) -> bool| {
        (0..count).filter(|&at| is_like(at)).count() * 8 > (count - side) * 7
    };
    let has_blanks = sizes.iter().any(|&size| size * 5 > count * 2);
    let is_small = side < 6 && !are_regions && !are_letters;
    if has_blanks || is_striped(&like_left) || is_striped(&like_above) || is_small {
        return None;
    }
    let is_boxes = Shape::with_side(side as u8).is_some_and(|shape| {
        let corner = |at: usize| {
            let (height, width) = (usize::from(shape.box_height()), usize::from(shape.box_width()));
            at / side / height * height * side + at % side / width * width
        };
        are_regions && (0..count).all(|at| labels[at] == labels[corner(at)])
    });
    let variant = if sizes.len() == side { Variant::JIGSAW } else { Variant::KILLER };
    let labels = labels.iter().map(|label| label.text());
    Some((!is_boxes).then(|| Variant { labels: labels.collect(), ..variant }))
}

/// [`of_map`] for labels in text: a character each, or words with something between.
pub(in crate::format) fn of_labels(text: &str) -> Option<Option<Variant>> {
    if !(16..=4096).contains(&text.len()) || text.contains('.') {
        return None;
    }
    let characters = Vec::from_iter(text.bytes().filter(u8::is_ascii_alphanumeric));
    let words = text.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    of_map(&characters).or_else(|| of_map(&Vec::from_iter(words)))
}

/// A large grid whose many givens are all 9 or less is several 9×9 grids that share boxes.
pub(in crate::format) fn of_overlap(side: usize, values: &[u8]) -> Option<Variant> {
    const FEWEST_GIVENS: usize = 17;
    if side <= 9 || !side.is_multiple_of(3) || values.iter().any(|&value| value > 9) {
        return None;
    }
    let givens = values.iter().filter(|&&value| value > 0).count();
    let chance = (9.0 / side as f64).powi(givens as i32);
    (givens >= FEWEST_GIVENS && chance < 1e-4).then_some(Variant::SAMURAI)
}

/// The rule of which `line` is a clue: cells with their total, as in `10 r1c3 r1c4` and `A3+A4=10`,
/// or two cells with a sign between them. A forum's moves and chains have other signs, or words.
pub(in crate::format) fn of_cell_list(line: &str) -> Option<Variant> {
    let is_cell = |word: &str| match word.as_bytes() {
        [b'r' | b'R', b'0'..=b'9', b'c' | b'C', b'0'..=b'9'] => true,
        [b'A'..=b'J' | b'a'..=b'j', b'1'..=b'9'] => line.contains('+'),
        _ => false,
    };
    let (mut cells, mut totals, mut signs) = (0, 0, 0);
    for word in line.split([' ', '\t', ',', ':', '+', '=']).filter(|it| !it.is_empty()) {
        match word {
            "<" | ">" => signs += 1,
            _ if is_cell(word) => cells += 1,
            _ => totals += word.parse::<u8>().ok().map(|_| 1)?,
        }
    }
    match (cells, totals, signs) {
        (2.., 1, 0) if !line.contains('=') || line.contains('+') => Some(Variant::KILLER),
        (2, 0, 1) => Some(Variant::named("greater-than", &[RuleKind::GreaterThan])),
        _ => None,
    }
}
