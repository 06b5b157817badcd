//! Turns the tokens of one puzzle into its grid: finds its alphabet, its blanks and its marks.

use std::mem::take;

use super::cause::Cause;
use super::token::{Token, Value, rank};
use crate::format::parser::{Parsed, Puzzle};
use crate::format::{Alphabet, Family, Location, Options, ParseError, variant};
use crate::puzzle::set::Digits;
use crate::puzzle::shape::LARGEST_SIDE;
use crate::{Candidate, Digit, Grid, Position, Shape};

/// The shape that was asked for, or else the usual one.
pub(super) fn shape_of(side: usize, options: &Options) -> Result<Shape, Cause> {
    match options.shape {
        Some(shape) if usize::from(shape.side()) == side => Ok(shape),
        _ if side > LARGEST_SIDE => Err(Cause::TooWide(side)),
        _ => Shape::with_side(side as u8).ok_or(Cause::NoBoxes(side)),
    }
}

/// There must be a token for each cell of `shape`.
pub(super) fn puzzle(tokens: &[Token], shape: Shape, start: Location, options: &Options) -> Parsed {
    let mut spelling = Spelling::of(tokens, shape.side().into(), options);
    let (mut givens, mut entries, mut ruled_out) = (vec![0; tokens.len()], Vec::new(), Vec::new());
    for ((cell, token), given) in shape.cells().zip(tokens).zip(&mut givens) {
        match spelling.read(token.value).map_err(|cause| cause.at(token.at))? {
            Content::Blank => {}
            Content::Given(digit) => *given = digit.get(),
            Content::Entry(digit) => entries.push(Candidate::new(cell, digit)),
            Content::Marks(marks) => ruled_out.extend(
                (Digits::lowest(shape.side()) - marks).iter().map(|it| Candidate::new(cell, it)),
            ),
        }
    }
    let may_overlap = options.shape.is_none() && ruled_out.is_empty();
    if let Some(variant) = variant::of_overlap(spelling.side, &givens).filter(|_| may_overlap) {
        return Err(variant.at(start));
    }
    let mut puzzle = Puzzle::new(Grid::from_sound_values(shape, &givens), start);
    puzzle.details.cells.extend(tokens.iter().map(|token| token.at));
    puzzle.details.alphabet = spelling.alphabet;
    if entries.is_empty() {
        ruled_out.into_iter().for_each(|mark| puzzle.grid.forbid(mark));
    } else {
        // The marks follow from the entries, which may be wrong, so they are the player's too.
        let position = position_of(&mut puzzle);
        entries.into_iter().for_each(|entry| position.place(entry, &mut drop));
        ruled_out.into_iter().for_each(|mark| position.strike(mark));
    }
    Ok(puzzle)
}

/// The player's position, which is begun if there is none yet.
pub(super) fn position_of(puzzle: &mut Puzzle) -> &mut Position {
    puzzle.details.position.get_or_insert_with(|| Box::new(Position::new(&puzzle.grid)))
}

/// The first token that is no cell in any puzzle. It explains a wrong count better than the count.
pub(super) fn first_stray(tokens: &[Token], side: usize) -> Option<ParseError> {
    tokens.iter().find_map(|token| match token.value {
        Value::Stray(found) => Some(Cause::Character { found, side }.at(token.at)),
        _ => None,
    })
}

enum Content {
    Blank,
    Given(Digit),
    Entry(Digit),
    Marks(Digits),
}

/// How one puzzle is written.
struct Spelling {
    side: usize,
    alphabet: Alphabet,
    has_marks: bool,
    /// The commonest sign for a blank, in lower case. Another one is likelier a slip than a blank.
    blank: Option<u8>,
}

impl Spelling {
    fn of(tokens: &[Token], side: usize, options: &Options) -> Self {
        let (mut counts, mut empties, mut numbers, mut groups) = ([0_usize; 128], 0, 0, 0);
        for token in tokens {
            match token.value {
                Value::Blank(byte) | Value::Symbol(byte) => counts[usize::from(byte)] += 1,
                Value::Group { number: Some(it), .. } if it as usize <= side => numbers += 1,
                Value::Group { .. } | Value::Candidate(_) => groups += 1,
                Value::Empty => empties += 1,
                Value::Entry(_) | Value::Stray(_) => {}
            }
        }
        let exactly = |byte: u8| counts[usize::from(byte)];
        let count = |byte: u8| match byte {
            b'a'..=b'z' => exactly(byte) + exactly(byte.to_ascii_uppercase()),
            _ => exactly(byte),
        };
        // No digit comes more often than the side is long.
        let is_blank = |&byte: &u8| match byte {
            b'x' => side < 24 && count(byte) > 0 || count(byte) > side,
            b'0' => side <= 9 && count(byte) > 0 || count(byte) > side,
            b'a'..=b'z' => count(byte) > side + 2,
            _ => count(byte) > 0,
        };
        let signs = b"+*_-?0.".iter().copied();
        let blank = (b'a'..=b'z').chain(signs).filter(is_blank).max_by_key(|&byte| count(byte));
        let letters = || (b'a'..=b'z').filter(|&byte| Some(byte) != blank && count(byte) > 0);
        let (letter_count, lower_count) =
            (letters().map(count).sum::<usize>(), letters().map(exactly).sum::<usize>());
        let digit_count = (b'1'..=b'9').map(count).sum::<usize>() + numbers + groups;
        // Where letters are the digits above 9, `12` is two marks and not twelve.
        if letter_count >= numbers && side > 9 && side <= 36 {
            groups += take(&mut numbers);
        }
        let has_marks = options.family == Some(Family::PencilMarks)
            || groups > numbers.max(blank.map_or(0, count) + empties);
        let top = letters().next_back().map_or(9, rank) as usize;
        let zero_is_digit = side > 9
            && (1..=side).contains(&count(b'0'))
            && (blank.is_some() || empties > 0 || count(b'0') == side)
            && top < side;
        let alphabet = match options.alphabet {
            _ if has_marks => Alphabet::Canonical,
            _ if numbers > letter_count || side > 36 => Alphabet::Numbers,
            // The plain line agrees with numbers, and is what a program would have written.
            Some(Alphabet::Numbers) => Alphabet::Canonical,
            Some(told) => told,
            _ if digit_count * 8 < letter_count && lower_count * 2 > letter_count => {
                Alphabet::LowerCase
            }
            _ if digit_count * 8 < letter_count && top > side => Alphabet::UpperCase,
            _ if zero_is_digit => Alphabet::FromZero,
            _ => Alphabet::Canonical,
        };
        Self { side, alphabet, has_marks, blank }
    }

    fn read(&mut self, value: Value) -> Result<Content, Cause> {
        let side = self.side;
        match value {
            Value::Empty => Ok(Content::Blank),
            Value::Blank(sign) => self.blank(sign),
            Value::Symbol(b'0') if self.alphabet != Alphabet::FromZero => self.blank(b'0'),
            Value::Symbol(it) if Some(it.to_ascii_lowercase()) == self.blank => Ok(Content::Blank),
            Value::Symbol(symbol) => self.symbol(symbol).map(Content::Given),
            Value::Entry(symbol) => self.symbol(symbol).map(Content::Entry),
            Value::Candidate(symbol) if self.has_marks => {
                self.symbol(symbol).map(|digit| Content::Marks(Digits::only(digit)))
            }
            Value::Candidate(_) => Err(Cause::Character { found: '?', side }),
            Value::Group { marks, .. } if self.has_marks => {
                let fits = |marks: &Digits| (*marks - Digits::lowest(side as u8)).is_empty();
                let marks = marks.map(Digits::from_bits).filter(fits).ok_or(Cause::Marks(side))?;
                Ok(marks.single().map_or(Content::Marks(marks), Content::Given))
            }
            Value::Group { number: Some(number), marks }
                if self.alphabet == Alphabet::Numbers && side > 9
                    || side <= 9 && marks.is_none() =>
            {
                self.digit(number).map(Content::Given)
            }
            Value::Group { .. } => Err(Cause::SeveralDigits(side)),
            Value::Stray(found) => Err(Cause::Character { found, side }),
        }
    }

    fn blank(&mut self, sign: u8) -> Result<Content, Cause> {
        let usual = *self.blank.get_or_insert(sign);
        // Above 9, a zero beside dots may be a digit.
        let is_twin = self.side <= 9 && matches!([usual, sign], [b'.', b'0'] | [b'0', b'.']);
        let mixed = Cause::MixedBlanks { usual: usual.into(), found: sign.into() };
        (sign == usual || is_twin).then_some(Content::Blank).ok_or(mixed)
    }

    fn symbol(&self, symbol: u8) -> Result<Digit, Cause> {
        let stray = Cause::Character { found: symbol.into(), side: self.side };
        let number = match (self.alphabet, rank(symbol)) {
            (Alphabet::LowerCase | Alphabet::UpperCase, rank) => rank.saturating_sub(9),
            (Alphabet::Numbers, 10..) => return Err(stray),
            (Alphabet::FromZero, rank) => rank + 1,
            (_, rank) => rank,
        };
        match self.digit(number) {
            Err(_) if number == 0 || self.side <= 9 && symbol.is_ascii_alphabetic() => Err(stray),
            Err(_) if symbol.is_ascii_alphabetic() => {
                Err(Cause::LetterTooLarge { found: symbol.into(), side: self.side })
            }
            digit => digit,
        }
    }

    fn digit(&self, found: u32) -> Result<Digit, Cause> {
        let digit = (found as usize <= self.side).then(|| Digit::new(found as u8));
        digit.flatten().ok_or(Cause::TooLarge { found, side: self.side })
    }
}
