//! Builds a value from tokens. A part with a fault becomes [`Kind::Damaged`], and building goes on.
//! A long list of puzzles is not built: its items are handed over as they end.

use std::collections::VecDeque;
use std::mem;

use super::finder::{Finder, is_collection};
use super::frame::Frame;
use super::rules;
use super::size::Size;
use super::token::{self, Opening, Token};
use super::value::{Kind, Value};
use crate::format::parser::Parsed;
use crate::format::{Location, ParseError};
use crate::format::{keys, variant};
use crate::puzzle::shape::LARGEST_SIDE;

/// The most brackets that may lie within one another. Our own output needs fewer than ten.
pub(super) const DEEPEST_NESTING: usize = 64;

/// With this many items a list is no grid of rows, not even a damaged one.
const MANY: usize = LARGEST_SIDE + 2;

#[derive(Default)]
pub(super) struct Tree {
    frames: Vec<Frame>,
    /// From this depth on, values are of no interest and are not kept.
    muted_from: Option<usize>,
    size: Size,
    /// What the objects around a streamed list hold.
    floor: Size,
    /// What the objects around a streamed list say of its rules, if they are not the ordinary ones.
    signs: Vec<ParseError>,
    /// The outermost value, once it has ended.
    pub(super) finished: Option<Value>,
    pub(super) records: VecDeque<Parsed>,
}

impl Tree {
    /// Where the outermost open value begins.
    pub(super) fn start(&self) -> Option<Location> {
        self.frames.first().map(|frame| frame.start)
    }

    pub(super) fn is_full(&self) -> bool {
        self.frames.len() == DEEPEST_NESTING
    }

    /// Forgets all that is open.
    pub(super) fn abandon(&mut self) {
        *self = Self { records: mem::take(&mut self.records), ..Self::default() };
    }

    /// Ends what a bracket at `place` shows to lack its own end: a sibling that stood just as this
    /// does, or an object that wants a key.
    pub(super) fn make_way(
        &mut self,
        bracket: u8,
        opening: Option<Opening>,
        place: Location,
        finder: Finder,
    ) -> Result<(), ParseError> {
        let sibling = self.frames.iter().rposition(|frame| {
            opening.is_some()
                && (frame.opening, frame.start.column()) == (opening, place.column())
                && frame.is_indented == Some(true)
        });
        let wants_key = |top: &Frame| bracket == b'{' && top.is_object() && top.key.is_none();
        let object = self.frames.last().is_some_and(wants_key).then(|| self.frames.len() - 1);
        sibling.or(object).map_or(Ok(()), |depth| self.cut(depth, finder))
    }

    pub(super) fn push(
        &mut self,
        token: Token,
        opening: Option<Opening>,
        place: Location,
        finder: Finder,
    ) -> Result<(), ParseError> {
        if let Some(top) = self.frames.last_mut() {
            top.is_indented.get_or_insert(place.column() > top.start.column());
        }
        let value = |kind| Value { start: place, kind };
        match (token, self.frames.last_mut()) {
            (Token::Open(bracket), top) => {
                let key = top.and_then(|top| top.key.as_deref());
                // A key in the plural may have any number of grids.
                let is_kept = |key: &str| finder.keeps_fields && !key.ends_with(['s', 'S']);
                if key.is_some_and(|key| keys::is_bulk(key) && !finder.is_for(key) && !is_kept(key))
                {
                    self.muted_from.get_or_insert(self.frames.len());
                }
                self.frames.push(Frame::new(place, bracket, opening));
            }
            (Token::Close(closer), _) => self.close(closer, place, finder)?,
            (Token::Comma, Some(top)) => top.comma(place),
            (Token::Colon, Some(top)) => top.colon(place),
            (Token::Word(word), _) => {
                self.add(value(Kind::Word(String::from_utf8_lossy(word).into())), finder)?;
            }
            (Token::Text(text), _) => self.add(value(Kind::Text(token::unescape(text))), finder)?,
            (Token::Unquoted { ends_line }, top) => {
                let error = ParseError::new(place, "this string lacks its closing quote");
                if let Some(top) = top.filter(|top| top.bracket == b'{') {
                    top.damage.get_or_insert(error.clone());
                }
                self.add(value(Kind::Damaged(Box::new(error), LARGEST_SIDE)), finder)?;
                // A line of JSON Lines is over, and its writer may be waiting.
                let is_line = |frame: &Frame| {
                    frame.bracket == b'{'
                        && frame.opening.is_some()
                        && frame.start.line() == place.line()
                };
                if let Some(depth) = self.frames.iter().position(is_line).filter(|_| ends_line) {
                    self.cut(depth, finder)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, closer: u8, place: Location, finder: Finder) -> Result<(), ParseError> {
        let Some(depth) = self.frames.iter().rposition(|frame| frame.closer() == closer) else {
            // It is taken for a slip of the finger.
            let Some(top) = self.frames.last_mut() else { return Ok(()) };
            let cause = format!("expected '{}', found '{}'", top.closer() as char, closer as char);
            top.spoil(place, &cause);
            return self.end_top(place, false, finder);
        };
        self.cut(depth + 1, finder)?;
        self.end_top(place, false, finder)
    }

    /// Ends the frames from `depth` on, which lack their closing brackets.
    pub(super) fn cut(&mut self, depth: usize, finder: Finder) -> Result<(), ParseError> {
        let mut fault: Option<ParseError> = None;
        while let Some(top) = self.frames.get_mut(depth..).and_then(<[_]>::last_mut) {
            let place = top.start;
            let last = top.items.last().and_then(Value::damage).cloned();
            let is_told = fault.is_some() || last.is_some();
            let unclosed =
                || ParseError::new(place, format!("this '{}' is not closed", top.bracket as char));
            fault = fault.or(top.damage.clone()).or(last).or_else(|| Some(unclosed()));
            top.damage.clone_from(&fault);
            self.end_top(place, is_told, finder)?;
        }
        Ok(())
    }

    /// `is_told` if its fault is already a record inside it.
    fn end_top(
        &mut self,
        place: Location,
        is_told: bool,
        finder: Finder,
    ) -> Result<(), ParseError> {
        let Some(frame) = self.frames.pop() else { return Ok(()) };
        // Braces around no keys may be an object that has lost its colons.
        let is_clear = frame.bracket != b'{' || frame.is_object();
        let (mut value, damage) = frame.end(place);
        if let Some(error) = damage {
            let (start, kind) = (value.start, Kind::Damaged(Box::new(error), value.weight()));
            if !(is_clear && finder.holds_many(&value)) {
                value.kind = kind;
            } else if !is_told {
                // The puzzles in it are sound, and the fault is a record after them.
                value = Value { start, kind: Kind::List(vec![value, Value { start, kind }]) };
            }
        }
        self.muted_from.take_if(|depth| *depth == self.frames.len());
        self.add(value, finder)
    }

    fn add(&mut self, value: Value, finder: Finder) -> Result<(), ParseError> {
        let is_stored_solution =
            value.is_cell() && self.muted_from.is_some_and(|it| it + 1 == self.frames.len());
        let Some(top) = self.frames.last_mut() else {
            (self.finished, self.size, self.muted_from) = (Some(value), Size::default(), None);
            return Ok(());
        };
        let size = self.size.and(value.scalar().unwrap_or_default());
        top.add(value);
        if self.muted_from.is_some() {
            // The last of each is enough to follow the syntax by, but a variant's solution is wanted.
            let kept = if is_stored_solution { 16 * 16 } else { 1 };
            top.items.drain(..top.items.len().saturating_sub(kept));
            top.members.drain(..top.members.len().saturating_sub(1));
            return Ok(());
        }
        self.size = size;
        if top.is_streamed || self.should_stream(finder) {
            self.stream(finder)?;
        }
        self.size.check(self.start().unwrap_or(Location::START))
    }

    /// Whether the innermost frame has just shown itself to be a list of puzzles, with no other puzzle in
    /// the objects around it.
    fn should_stream(&self, mut finder: Finder) -> bool {
        let Some((top, outer)) = self.frames.split_last() else { return false };
        let is_whole = |item: &Value| {
            item.weight() > LARGEST_SIDE && !item.scalar().is_some_and(|it| it.contains([' ', ',']))
        };
        let is_due = match &top.items[..] {
            _ if top.is_object() => false,
            [Value { kind: Kind::Object(_), .. }] if outer.is_empty() => return true,
            // Two may be a puzzle and its solution.
            items @ [_, _, _] => outer.is_empty() && items.iter().all(is_whole),
            items => items.len() == MANY,
        };
        is_due
            && outer.iter().all(|frame| {
                let Some(key) = &frame.key else { return !frame.is_object() };
                let candidates = finder.candidates(&frame.members);
                let is_open = finder.is_for(key) || keys::is_open(key);
                finder = finder.under(key);
                is_open
                    && !variant::may_tell_of_rules(key)
                    && candidates.iter().all(|(key, it)| !keys::is_puzzle(key) && is_collection(it))
            })
            && finder.are_puzzles(&top.items)
    }

    /// Hands over all the puzzles that are held, in order.
    fn stream(&mut self, mut finder: Finder) -> Result<(), ParseError> {
        let is_first_time = self.frames.last().is_some_and(|top| !top.is_streamed);
        let before = self.records.len();
        if is_first_time {
            let around = self.frames.iter();
            self.signs =
                around.flat_map(|it| rules::of_members(&it.members, finder, false)).collect();
        }
        for frame in &mut self.frames {
            let Some(key) = &frame.key else {
                frame.is_streamed = true;
                frame.items.drain(..).try_for_each(|item| finder.read(&item, &mut self.records))?;
                continue;
            };
            for (key, value) in frame.members.iter_mut().filter(|_| is_first_time) {
                let finder = finder.under(key);
                if keys::is_open(key) && is_collection(value) && finder.holds_puzzle(value) {
                    finder.read(value, &mut self.records)?;
                    value.kind = Kind::Streamed;
                }
            }
            finder = finder.under(key);
        }
        for sign in &self.signs {
            self.records.range_mut(before..).for_each(|it| *it = sign.applied_to(it.clone()));
        }
        if is_first_time {
            let held = self.frames.iter().flat_map(|frame| &frame.members);
            self.floor =
                held.fold(Size::default(), |size, (key, value)| size.and(key).with_all(value));
        }
        self.size = self.floor;
        Ok(())
    }
}
