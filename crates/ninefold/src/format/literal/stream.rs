//! Takes tokens from the input, and deals with whatever lies between the values.

use memchr::memchr2;

use super::detect::{self, LONGEST_LEAD, LOOKAHEAD, Setting, is_opener};
use super::finder::Finder;
use super::maps;
use super::rows::Rows;
use super::token::{self, LONGEST_WORD, Opening, Token, is_closer};
use super::tree::{DEEPEST_NESTING, Tree};
use super::value::Value;
use crate::Shape;
use crate::format::cell_count::{FEWEST_CELLS, cell_count};
use crate::format::error::{Failure, excerpt};
use crate::format::keys;
use crate::format::line_buffer::{LineBuffer, is_line_end};
use crate::format::parser::{Parsed, Parser, Puzzle};
use crate::format::variant;
use crate::format::{Batch, Location, Options, ParseError};

/// In code, fewer cells than a 4×4 grid that lacks a row are not meant as a puzzle.
const FEWEST_CELLS_MEANT: usize = FEWEST_CELLS - 4;

pub(super) struct Stream {
    key: Option<String>,
    shape: Option<Shape>,
    keeps_fields: bool,
    state: State,
}

struct State {
    setting: Setting,
    place: Location,
    /// The line of the last token, or 0.
    last_line: u64,
    tree: Tree,
    rows: Rows,
    /// The last text outside a value, less its digits, and its line.
    lead: (Vec<u8>, u64),
    has_records: bool,
    /// In code, the last record, which a later line may show to have other rules.
    held: Option<Parsed>,
    /// The error that other rules make of each record from here on, and whether it has made one.
    variant: Option<(ParseError, bool)>,
    /// Whether the text before the next value calls it a solution.
    is_solution: bool,
    /// Whether the rest of this line is given up.
    is_lost: bool,
    /// How many bytes were not enough for the next step.
    too_few: usize,
}

impl Stream {
    pub(super) fn new(setting: Setting, options: &Options) -> Self {
        let state = State {
            setting,
            place: Location::START,
            last_line: 0,
            tree: Tree::default(),
            rows: Rows::default(),
            lead: (Vec::new(), 0),
            has_records: false,
            held: None,
            variant: None,
            is_solution: false,
            is_lost: false,
            too_few: 0,
        };
        Self {
            key: options.column.clone(),
            shape: options.shape,
            keeps_fields: options.keeps_fields,
            state,
        }
    }
}

impl Parser for Stream {
    fn take(
        &mut self,
        input: &mut LineBuffer,
        batch: &mut Batch,
        limit: usize,
    ) -> Result<(), Failure> {
        // The last record comes before the failure that ends the reading.
        self.take_records(input, batch, limit).inspect_err(|_| {
            self.state.held.take().into_iter().for_each(|record| batch.push(record));
        })
    }
}

impl Stream {
    fn take_records(
        &mut self,
        input: &mut LineBuffer,
        batch: &mut Batch,
        limit: usize,
    ) -> Result<(), Failure> {
        let (finder, state) = (
            Finder { key: self.key.as_deref(), shape: self.shape, keeps_fields: self.keeps_fields },
            &mut self.state,
        );
        while batch.len() < limit {
            if let Some(record) = state.tree.records.pop_front() {
                state.admit(record).into_iter().for_each(|record| batch.push(record));
            } else if let Some(length) = state.step(input.available(), input.at_end(), finder)? {
                input.skip_bytes(length, &mut state.place);
            } else if input.at_end() && !(state.tree.start().is_none() && state.rows.is_empty()) {
                state.tree.cut(0, finder)?;
                state.collect(finder)?;
                state.end_rows(finder)?;
            } else if let Some(record) = state.release(input.at_end()) {
                batch.push(record);
            } else {
                break;
            }
        }
        Ok(())
    }
}

/// How many bytes were dealt with, or `None` if more are needed.
type Step = Result<Option<usize>, ParseError>;

impl State {
    /// Returns the record that is now ready, if one is.
    fn admit(&mut self, mut record: Parsed) -> Option<Parsed> {
        let is_later = std::mem::replace(&mut self.has_records, true);
        if is_later && self.is_solution && record.as_ref().is_ok_and(Puzzle::is_full) {
            return None;
        }
        if let Some((error, is_told)) = &mut self.variant {
            // What cannot be read in code is the clues of those rules.
            if std::mem::replace(is_told, true) && record.is_err() && self.setting == Setting::Code
            {
                return None;
            }
            record = error.applied_to(record);
        }
        if self.setting == Setting::Code { self.held.replace(record) } else { Some(record) }
    }

    /// The last record, now that the input has paused or ended. Other rules that are named at the
    /// very end are its own.
    fn release(&mut self, at_end: bool) -> Option<Parsed> {
        if self.variant.as_ref().is_none_or(|&(_, is_told)| is_told) {
            return self.held.take();
        }
        let (error, _) = self.variant.take_if(|_| at_end)?;
        Some(error.applied_to(self.held.take().unwrap_or_else(|| Err(error.clone()))))
    }

    /// Heeds what a line, a comment or a variable's name says of the rules.
    fn note_rules(&mut self, text: &[u8]) {
        let Some(claim) = variant::of_line(&String::from_utf8_lossy(text)) else { return };
        let may_follow = claim.is_listed() || text.contains(&b':') || text.contains(&b'=');
        self.variant = claim.variant().map(|variant| (variant.at(self.place), false));
        if let (Some((error, is_told)), Some(held), true) =
            (&mut self.variant, &mut self.held, may_follow)
        {
            (*held, *is_told) = (error.applied_to(held.clone()), true);
        }
    }

    fn step(&mut self, bytes: &[u8], at_end: bool, finder: Finder) -> Step {
        // Only a string, a comment or a line is this long. It is not searched anew at each read.
        let may_end = |byte: &u8| b"\"'/\r\n".contains(byte);
        let is_endless = self.too_few > LONGEST_WORD * 2
            && !at_end
            && !bytes[self.too_few - 1..].iter().any(may_end);
        let step = if is_endless { None } else { self.advance(bytes, at_end, finder)? };
        self.too_few = if step.is_none() { bytes.len() } else { 0 };
        Ok(step)
    }

    fn advance(&mut self, bytes: &[u8], at_end: bool, finder: Finder) -> Step {
        match bytes {
            [] => Ok(None),
            _ if self.is_lost => {
                let end = line_length(bytes, at_end);
                self.is_lost = end.is_none();
                Ok(end)
            }
            _ if token::gap(bytes) > 0 => Ok(Some(token::gap(bytes))),
            _ if self.tree.start().is_some() => self.token(bytes, at_end, finder),
            [b',' | b';' | b'#', ..] | [b'/', b'/' | b'*', ..] => {
                let length = token::next(bytes, at_end).map(|(_, length)| length);
                let comment = &bytes[..length.unwrap_or(0)];
                if let Some(variant) = variant::of_prose(&String::from_utf8_lossy(comment)) {
                    self.variant = Some((variant.at(self.place), false));
                }
                Ok(length)
            }
            [first, ..] if is_opener(*first) && self.setting == Setting::Data => {
                self.token(bytes, at_end, finder)
            }
            _ => self.statement(bytes, at_end, finder),
        }
    }

    fn token(&mut self, bytes: &[u8], at_end: bool, finder: Finder) -> Step {
        let Some((token, length)) = token::next(bytes, at_end) else { return Ok(None) };
        let mut opening = None;
        match token {
            Token::Gap => return Ok(Some(length)),
            Token::Open(bracket) => {
                if self.last_line < self.place.line() && length == 1 {
                    let Some(found) = Opening::of(bytes, at_end) else { return Ok(None) };
                    opening = Some(found);
                }
                self.tree.make_way(bracket, opening, self.place, finder)?;
                self.collect(finder)?;
                if self.tree.is_full() {
                    return self.refuse_nesting();
                }
            }
            _ => {}
        }
        self.last_line = self.place.line();
        self.tree.push(token, opening, self.place, finder)?;
        self.collect(finder)?;
        Ok(Some(length))
    }

    /// A record of one line is given up, and the next is read. In any other, the place is lost.
    fn refuse_nesting(&mut self) -> Step {
        let cause = format!("brackets nest too deeply: the limit is {DEEPEST_NESTING}");
        let error = ParseError::new(self.place, cause);
        if self.tree.start().is_some_and(|start| start.line() < self.place.line()) {
            return Err(error);
        }
        self.tree.abandon();
        self.tree.records.push_back(Err(error));
        self.is_lost = true;
        Ok(Some(0))
    }

    /// Text outside any value, which may lead up to one.
    fn statement(&mut self, bytes: &[u8], at_end: bool, finder: Finder) -> Step {
        let end = line_length(&bytes[..bytes.len().min(LONGEST_LEAD)], at_end);
        if end.is_none() && bytes.len() < LONGEST_LEAD && !is_opener(bytes[0]) {
            return Ok(None);
        }
        if let Some(lead) = detect::lead(&bytes[..end.unwrap_or(bytes.len())]) {
            let value = &bytes[lead..];
            let is_doubtful = self.setting == Setting::Code && is_opener(value[0]);
            if is_doubtful && !at_end && !is_conclusive(value) {
                return Ok(None);
            }
            if !is_doubtful || detect::opens_puzzle(value) {
                if lead == 0 {
                    return self.token(bytes, at_end, finder);
                }
                return Ok(Some(if self.note(&bytes[..lead], finder)? { lead } else { 0 }));
            }
        }
        let Some(end) = line_length(bytes, at_end) else { return Ok(None) };
        let line = &bytes[..end];
        if let Some((Token::Text(_), length)) = token::next(line, true)
            && line[length..].iter().all(|byte| b",; \t".contains(byte))
        {
            return self.token(line, true, finder);
        }
        if !self.note(line, finder)? {
            return Ok(Some(0));
        }
        self.stray(line);
        Ok(Some(end))
    }

    fn stray(&mut self, line: &[u8]) {
        // A call's arguments, as in `solve(board, diagonal=True)`.
        for argument in line.split(|byte| b"(,)".contains(byte)) {
            if argument.len() < line.len() && argument.to_ascii_lowercase().ends_with(b"=true") {
                self.note_rules(argument);
            }
        }
        let is_aside = self.setting == Setting::Code
            || self.last_line == self.place.line()
            || line.starts_with(b"```");
        let count = |test: fn(u8) -> bool| line.iter().filter(|&&byte| test(byte)).count();
        let cells = cell_count(line);
        let has_rows = count(is_opener) > 3 && cells + count(|it| it == b'_') >= FEWEST_CELLS_MEANT;
        if !is_aside || cells >= FEWEST_CELLS || has_rows {
            let found = excerpt(&String::from_utf8_lossy(line));
            let cause = format!("expected an array or an object, found {found}");
            self.tree.records.push_back(Err(ParseError::new(self.place, cause)));
        }
    }

    /// After a puzzle, a full grid that follows `Output:` or `solution =` is not another. Returns
    /// `false` if `text` has ended a grid, which must be admitted first.
    fn note(&mut self, text: &[u8], finder: Finder) -> Result<bool, ParseError> {
        if self.last_line < self.place.line() {
            // The rows of one grid may each have a lead: `- [`, `row3 = [`, `grid.append([`.
            let lead = Vec::from_iter(text.iter().copied().filter(|byte| !byte.is_ascii_digit()));
            if (&lead, self.last_line) != (&self.lead.0, self.lead.1) {
                self.end_rows(finder)?;
            }
            if !self.tree.records.is_empty() {
                return Ok(false);
            }
            self.lead = (lead, self.place.line());
            self.note_rules(text);
            if text.iter().any(u8::is_ascii_alphabetic) {
                self.is_solution = keys::is_solution(&String::from_utf8_lossy(text));
            }
        }
        Ok(true)
    }

    /// Takes the outermost value, if it has ended.
    fn collect(&mut self, finder: Finder) -> Result<(), ParseError> {
        let Some(value) = self.tree.finished.take() else { return Ok(()) };
        let is_row = value.as_row().is_some_and(|cells| {
            cells.len() >= 3
                && !(self.rows.is_empty() && finder.is_small_puzzle(cells.len(), &[], &value))
        });
        if !is_row || self.rows.ends_before(value.start.line()) {
            self.end_rows(finder)?;
        }
        let whole = if is_row { self.rows.push(value) } else { Some(value) };
        whole.map_or(Ok(()), |value| self.deliver(&value, finder))
    }

    fn end_rows(&mut self, finder: Finder) -> Result<(), ParseError> {
        self.rows.take().map_or(Ok(()), |rows| self.deliver(&rows, finder))
    }

    fn deliver(&mut self, value: &Value, finder: Finder) -> Result<(), ParseError> {
        let is_slight = || value.weight() < FEWEST_CELLS_MEANT && !finder.holds_puzzle(value);
        if self.setting == Setting::Code && is_slight() {
            return Ok(());
        }
        if let Some(held) = &mut self.held
            && let Some(variant) = maps::of_map(value)
        {
            *held = variant.at(value.start).applied_to(held.clone());
            return Ok(());
        }
        finder.read(value, &mut self.tree.records)
    }
}

fn line_length(bytes: &[u8], at_end: bool) -> Option<usize> {
    memchr2(b'\n', b'\r', bytes).or(at_end.then_some(bytes.len()))
}

/// Whether enough of `value` has come to tell whether it is a puzzle.
fn is_conclusive(value: &[u8]) -> bool {
    value.len() >= LOOKAHEAD
        || value.iter().skip_while(|&&byte| !is_closer(byte)).any(|&byte| is_line_end(byte))
}
