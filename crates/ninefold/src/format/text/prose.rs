//! Tells titles and rules, which hold no cells, from rows that are damaged.

use super::chars::{Chars, FOREIGN};
use super::cut::{Pieces, SHORTEST_SIDE, is_one_cell, is_separator};
use super::token::{Token, Value, is_blank_sign, rank};

/// A paragraph of a mail fits.
const LONGEST_TITLE: usize = 4 << 10;

/// Whether the line is part of a frame, a fence or the like. One that has only one blank sign, as
/// `---------` has, may be a row, and is left to its neighbours.
pub(super) fn is_rule(chars: &Chars) -> bool {
    let marks = || chars.bytes.iter().copied().filter(|&byte| !is_separator(byte));
    let Some(first) = marks().next() else { return chars.bytes.contains(&b'`') };
    if marks().filter(u8::is_ascii_digit).nth(4).is_some() {
        return false;
    }
    let may_be_blank = is_blank_sign(first) || first == b'+' && chars.find(b"+,+").is_some();
    let is_one_blank_sign = may_be_blank && marks().all(|byte| byte == first);
    let dots = marks().filter(|&byte| byte == b'.').count();

    // It may have a prefix, or a title set into it.
    let is_drawn =
        chars.find(b"---+").is_some() && marks().filter(|&it| it == b'+').count() > 1 && dots == 0;
    let has_strokes = marks().any(|byte| b"-=+*_~".contains(&byte));
    is_drawn
        || has_strokes
            && marks().all(|byte| byte.is_ascii_punctuation())
            && if is_one_blank_sign {
                first != b'.' && marks().count() > 36
            } else {
                dots * 2 < marks().count()
            }
}

/// Whether the line opens a code block, or tells a spreadsheet its separator.
pub(super) fn is_wrapping(chars: &Chars) -> bool {
    let text = chars.content().trim_ascii_end();
    let language = text.strip_prefix(b"```").or_else(|| text.strip_prefix(b"~~~"));
    let sep = text.strip_prefix(b"\"").unwrap_or(text).split_at_checked(4);
    language.is_some_and(|it| {
        it.len() < 15 && it.trim_ascii().first().is_some_and(u8::is_ascii_alphabetic)
    }) || sep.is_some_and(|(key, rest)| {
        key.eq_ignore_ascii_case(b"sep=") && !rest.iter().any(u8::is_ascii_alphanumeric)
    })
}

/// Whether the line only numbers the columns, with a word for each or for all: `c1 c2 …`,
/// `Row,1,2,…`. A row whose digits run in order is none, whatever its blanks and entries look like.
pub(super) fn is_heading(chars: &Chars, pieces: &Pieces) -> bool {
    let words = || pieces.words(chars).filter(|word| !word.is_empty());
    let is_word = |word: &[u8]| word.len() > 1 && word[0].is_ascii_alphabetic();
    let is_cell = |word| matches!(Value::of_word(word), Some(Value::Blank(_) | Value::Entry(_)));
    if !words().next().is_some_and(is_word) || words().any(is_cell) {
        return false;
    }
    let labels = Vec::from_iter(words().filter_map(label));
    labels.len() >= SHORTEST_SIDE
        && labels[0].1 <= 1
        && words().count() <= 2 * labels.len() + 1
        && labels.windows(2).all(|pair| pair[1] == (pair[0].0, pair[0].1 + 1))
}

/// The stem and the number of `c3`, `3` or `C`.
fn label(word: &[u8]) -> Option<(&[u8], u32)> {
    let letters = word.iter().take_while(|it| it.is_ascii_alphabetic() || **it == b'_').count();
    match word.split_at(letters) {
        ([letter], []) => Some((&[], rank(*letter).checked_sub(9)?)),
        (stem, number) => Some((stem, str::from_utf8(number).ok()?.parse::<u16>().ok()?.into())),
    }
}

/// Whether the line is words, a date or a hash. `tokens` are what it would be as a row.
pub(super) fn is_prose(chars: &Chars, pieces: &Pieces, tokens: &[Token]) -> bool {
    let words = pieces.words(chars);
    if pieces.are_cells {
        let is_word = |word: &[u8]| letters(word).count() >= 2 && !is_one_cell(word, tokens.len());
        return words.clone().any(|word| is_word(word) || is_date(word));
    }
    if words.clone().all(|word| word.len() == 1) && chars.bytes.contains(&b'|') {
        return false;
    }
    let strays = tokens.iter().filter(|it| matches!(it.value, Value::Stray(_))).count();
    let mut letters = letters(&chars.bytes).map(|it| it.to_ascii_lowercase());
    let first = letters.next();
    let has_word = letters.any(|it| Some(it) != first || it == FOREIGN);
    let is_caption = tokens.len() < 6
        && matches!(
            chars.content().trim_ascii_end(),
            [b'A'..=b'W', .., b'0'..=b'9'] | [.., b':' | b')']
        )
        && !chars.bytes.contains(&b'.');
    is_caption && tokens.len() != SHORTEST_SIDE
        || words.clone().any(is_date) && !(tokens.len() == 9 && repeats(tokens) == 0)
        || strays > 1
        || has_word && !(strays == 0 && is_in_letters(pieces, tokens))
}

/// Whether prose can be a title, and is not noise or a row with something around it.
pub(super) fn may_be_passed_over(chars: &Chars, pieces: &Pieces) -> bool {
    let is_control = |byte: &u8| byte.is_ascii_control() && *byte != b'\t';
    chars.bytes.len() <= LONGEST_TITLE
        && !chars.bytes.iter().any(is_control)
        && !holds_row(chars, pieces)
}

fn holds_row(chars: &Chars, pieces: &Pieces) -> bool {
    let is_row = |run: &[u8]| {
        let is_distinct = |digit| run.iter().filter(|&&it| it == digit).count() <= 1;
        let zeros = run.iter().filter(|&&it| it == b'0').count();
        run.len() >= 9 && run.windows(2).any(|it| it == b"..") && run.iter().any(u8::is_ascii_digit)
            || run.len() == 9 && zeros >= 3 && (b'1'..=b'9').all(is_distinct)
    };
    let mut runs = chars.runs(|byte| byte.is_ascii_digit() || byte == b'.');
    let singles = pieces.words(chars).filter(|word| matches!(word, [b'0'..=b'9' | b'.']));
    runs.any(|run| is_row(&chars.bytes[run])) || singles.count() >= 8
}

fn letters(text: &[u8]) -> impl Iterator<Item = u8> {
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() && !b"xX".contains(byte);
    text.iter().copied().filter(move |byte| is_letter(byte) || *byte == FOREIGN)
}

/// Whether the symbols are those of a row in some alphabet, give or take a slip.
fn is_in_letters(pieces: &Pieces, tokens: &[Token]) -> bool {
    let groups = pieces.ranges.get(1..).unwrap_or_default();
    let is_regular = groups.iter().all(|it| it.len() == groups[0].len())
        && groups.first().is_none_or(|it| pieces.ranges[0].len() <= it.len().max(2));
    let count = tokens.len() as u32;
    let ranks = || filled(tokens).filter_map(|value| value.rank());
    let as_digits = ranks().filter(|&rank| rank > count).count();
    let as_letters = ranks().filter(|&rank| rank < 10 || rank - 9 > count).count();
    let has_blanks = filled(tokens).count() < tokens.len();
    let slips = usize::from(has_blanks && count >= 9) + usize::from(has_blanks && count >= 12);
    // The first may be a label.
    let labels = usize::from(groups.first().is_some_and(|it| pieces.ranges[0].len() < it.len()));
    is_regular && count >= 4 && as_digits.min(as_letters) + repeats(tokens) <= slips + labels
}

/// The values that are neither blanks nor a letter that comes as often as a blank does.
fn filled(tokens: &[Token]) -> impl Iterator<Item = Value> + Clone {
    let values = tokens.iter().map(|token| token.value).filter(|value| value.is_filled());
    let mut counts = [0_usize; 36];
    values.clone().filter(|it| it.is_letter()).filter_map(Value::rank).for_each(|rank| {
        counts[rank as usize] += 1;
    });
    let filler = (10..36).max_by_key(|&rank| counts[rank]).filter(|&rank| counts[rank] >= 4);
    values.filter(
        move |value| !matches!(*value, Value::Symbol(it) if Some(rank(it) as usize) == filler),
    )
}

/// How many digits come again. A row has few.
pub(super) fn repeats(tokens: &[Token]) -> usize {
    let symbols = filled(tokens).filter(|it| !matches!(it, Value::Group { .. }));
    let ranks = symbols.filter_map(Value::rank);
    ranks.clone().count() - ranks.fold(0_u64, |seen, rank| seen | 1 << rank).count_ones() as usize
}

/// `2024-01-05`, `5.1.2024`, `05/01/2024` or `20240105`.
fn is_date(word: &[u8]) -> bool {
    let is_year = |it: &[u8]| matches!(it, [b'1', b'9', _, _] | [b'2', b'0', _, _]);
    let is_day = |it: &[u8]| matches!(it, [b'1'..=b'9'] | [b'0'..=b'3', _]);
    let parts = Vec::from_iter(word.split(|byte| b"-./".contains(byte)).take(4));
    parts.iter().all(|part| part.iter().all(u8::is_ascii_digit))
        && match parts[..] {
            [[_, _], [_, _], [_, _]] if word[2] == word[5] && word[2] != b'.' => true,
            [first, month, last] => {
                is_day(month) && (is_year(first) && is_day(last) || is_day(first) && is_year(last))
            }
            [[b'2', b'0', b'0'..=b'3', _, b'0' | b'1', _, b'0'..=b'3', _]] => true,
            _ => false,
        }
}
