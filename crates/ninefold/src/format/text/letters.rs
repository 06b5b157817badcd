//! Finds squares of letters. Each row by itself would pass for a title, but together they are a map
//! of regions or cages, or clues that cannot be read.

use super::cause::Cause;
use super::cut::is_separator;
use super::line::Line;
use crate::format::variant;

/// Fewer lines of as many letters may be a list of words.
const FEWEST_ROWS_OF_CLUES: usize = 6;

#[derive(Default)]
pub(super) struct Letters {
    /// The lines that may be the top of such a square.
    held: Vec<Line>,
    letters: Vec<u8>,
    side: usize,
    titles: usize,
}

impl Letters {
    pub(super) fn is_empty(&self) -> bool {
        self.held.is_empty()
    }

    /// Gives the held lines back, for a writer that may be waiting.
    pub(super) fn release(&mut self) -> Vec<Line> {
        std::mem::take(&mut self.held)
    }

    /// Whether `line` can go past without being [pushed](Self::push).
    pub(super) fn ignores(&self, line: &Line) -> bool {
        self.letters.is_empty() && letters_of(line).is_none()
    }

    /// Returns the lines that are now known for what they are.
    pub(super) fn push(&mut self, line: Line) -> Vec<Line> {
        if matches!(line, Line::Gap | Line::Rule { .. }) && self.held.len() < 3 * self.side {
            self.held.push(line);
            return Vec::new();
        }
        let letters = letters_of(&line).unwrap_or_default();
        let mut known =
            if letters.len() == self.side { Vec::new() } else { std::mem::take(self).held };
        if letters.is_empty() {
            known.push(line);
            return known;
        }
        self.side = letters.len();
        self.letters.extend(letters);
        self.titles += usize::from(matches!(line, Line::Title(_)));
        self.held.push(line);
        if self.letters.len() == self.side * self.side {
            std::mem::take(self).judge()
        } else {
            known
        }
    }

    fn judge(self) -> Vec<Line> {
        let start = self.held.iter().find_map(Line::row).expect("a row was just held").start();
        let are_clues = self.side >= FEWEST_ROWS_OF_CLUES
            && self.titles * 2 > self.side
            && self.letters.iter().all(u8::is_ascii_alphabetic);
        match variant::of_letters(&self.letters) {
            Some(Some(variant)) => vec![Line::Map(variant.at(start))],
            Some(None) => vec![Line::Gap],
            None if are_clues => vec![Line::Whole(Err(Cause::LetterClues.at(start)))],
            None => self.held,
        }
    }
}

fn letters_of(line: &Line) -> Option<Vec<u8>> {
    let text = line.row().filter(|row| !row.is_comment)?.chars.content();
    text.iter().find(|it| it.is_ascii_alphabetic())?;
    let text = text.strip_prefix(b"- ").unwrap_or(text).iter().filter(|&&it| !is_separator(it));
    let is_row =
        text.clone().all(u8::is_ascii_alphanumeric) && (4..=25).contains(&text.clone().count());
    is_row.then(|| text.copied().collect())
}
