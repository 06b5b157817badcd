//! Finds the solution in an answer that a person or a language model has written.

use std::ops::Range;

use super::{Batch, Location, Options, ParseError, Reader, keys, text};
use crate::{Grid, Shape};

/// So much of the text before a grid may be its label.
const LONGEST_LABEL: usize = 48;

const CORRECTIONS: [&str; 4] = ["corrected", "correction", "revised", "final"];

/// The grid that `text` offers as the solution of a puzzle of this shape.
///
/// It may stand in a sentence, under a key, or after the puzzle itself. Of several grids it is the
/// last full one that is called a solution, an answer or a correction, else the last full one, else the last.
///
/// # Errors
/// If there is no grid of that size.
///
/// ```
/// let shape = "2x2".parse()?;
/// let answer = ninefold::format::read_answer("For .234..1..1..43.. I get 1234341221434321.", shape)?;
/// assert_eq!(answer.to_string(), "1234341221434321");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_answer(text: &str, shape: Shape) -> Result<Grid, ParseError> {
    let plain = text.as_bytes().try_into().ok().and_then(text::whole_puzzle);
    if let Some(cells) = plain.filter(|_| shape == Shape::CLASSIC) {
        return Ok(Grid::from_classic(cells));
    }
    let options = Options { is_answer: true, ..Options::new().shape(shape) };
    let (whole, fault) = grids_in(text, &options);
    if let ([(_, grid)], None) = (&whole[..], &fault)
        && grid.is_full()
    {
        return Ok(grid.clone());
    }
    let line_starts =
        Vec::from_iter([0].into_iter().chain(text.match_indices('\n').map(|it| it.0 + 1)));
    let offset = |line: u64| line_starts.get(line as usize - 1).copied().unwrap_or(0);
    let mut found = Vec::from_iter(whole.into_iter().map(|(line, grid)| (offset(line), grid)));
    for range in between_words(text, shape).filter(|it| it.len() >= shape.cell_count()) {
        let cells = text[range.clone()].replace("\\n", "\n").replace(['*', '`', '$'], "");
        let cells = cells.trim_matches(|it: char| !it.is_ascii_alphanumeric() && it != '.');
        // A full stop looks like a blank, and brackets that were cut in half mean nothing.
        let cells = cells.replace(['[', ']', '{', '}', '(', ')', '"', '\'', '&', '\\'], " ");
        let sentence = cells.trim_matches(['.', ' ', '\n']);
        let mut readings = [sentence, &cells].into_iter().map(|it| grids_in(it, &options).0);
        let grids = readings.find(|grids| !grids.is_empty()).unwrap_or_default();
        found.extend(grids.into_iter().map(|(_, grid)| (range.start, grid)));
    }
    let mut start = 0;
    for word in text.split_inclusive(|it: char| !it.is_ascii_alphanumeric()) {
        let cells = word.trim_end_matches(|it: char| !it.is_ascii_alphanumeric());
        if cells.len() == shape.cell_count() {
            found.extend(grids_in(cells, &options).0.into_iter().map(|(_, grid)| (start, grid)));
        }
        start += word.len();
    }
    let merit = |(start, grid): &(usize, Grid)| {
        let before = &text.as_bytes()[start.saturating_sub(LONGEST_LABEL)..*start];
        let label = String::from_utf8_lossy(before).to_lowercase();
        let is_called =
            keys::is_solution(&label) || CORRECTIONS.iter().any(|it| label.contains(it));
        (grid.is_full(), is_called, *start)
    };
    let side = shape.side();
    let missing =
        || ParseError::new(Location::START, format!("expected a {side}×{side} grid, found none"));
    // The puzzle is echoed, and what is called the solution after it cannot be read.
    let is_echo = |it: &(usize, Grid)| matches!(merit(it), (false, false, at) if keys::is_solution(&text[at..]));
    let best = found.into_iter().max_by_key(merit).filter(|it| !is_echo(it));
    best.map(|it| it.1).ok_or_else(|| fault.unwrap_or_else(missing))
}

/// Each grid with its line, and the first fault.
fn grids_in(text: &str, options: &Options) -> (Vec<(u64, Grid)>, Option<ParseError>) {
    let (mut reader, mut batch) =
        (Reader::with_options(text.as_bytes(), options.clone()), Batch::new());
    let (mut grids, mut fault) = (Vec::new(), None);
    while reader.read_batch(&mut batch, 16).is_ok_and(|has_more| has_more) {
        for record in batch.records() {
            match record.position() {
                Ok(position) => grids.push((record.location().line(), position.grid().clone())),
                Err(error) => drop(fault.get_or_insert_with(|| error.clone())),
            }
        }
    }
    (grids, fault)
}

/// The stretches of `text` that have no word in them.
fn between_words(text: &str, shape: Shape) -> impl Iterator<Item = Range<usize>> {
    let is_word = move |run: &[u8]| {
        let letters =
            run.iter().filter(|it| it.is_ascii_alphabetic() && !b"xX".contains(it)).count();
        let small = run.iter().filter(|it| it.is_ascii_lowercase()).count();
        match shape.side() {
            ..=9 => letters > 0,
            side => {
                small > 1 && run.len() < side.into()
                    || keys::is_solution(&String::from_utf8_lossy(run))
            }
        }
    };
    // The `n` of an escaped line break is no word.
    let bytes = text.replace("\\n", "  ").into_bytes();
    let (mut stretches, mut start, mut end) = (Vec::new(), 0, 0);
    for run in bytes.chunk_by(|a, b| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric()) {
        if is_word(run) {
            stretches.push(start..end);
            start = end + run.len();
        }
        end += run.len();
    }
    stretches.push(start..end);
    stretches.into_iter()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::testing::{A, SOLVED};

    #[test]
    fn an_echo_is_no_answer_and_a_correction_is_one() {
        let read = |text: String| read_answer(&text, Shape::CLASSIC).map(|it| it.to_string()).ok();
        assert_eq!(read(format!("Puzzle: {A}\nSolution: {}", &SOLVED[..80])), None);
        let wrong = SOLVED.replace('1', "2");
        assert_eq!(read(format!("Answer: {wrong}\nOops, corrected:\n{SOLVED}")).unwrap(), SOLVED);
    }
}
