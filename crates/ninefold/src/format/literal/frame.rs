//! A pair of brackets whose end has not come yet.

use super::token::Opening;
use super::value::{Kind, Value};
use crate::format::keys;
use crate::format::{Location, ParseError};

pub(super) struct Frame {
    pub(super) start: Location,
    pub(super) bracket: u8,
    /// How its line looks, if it is the first thing there.
    pub(super) opening: Option<Opening>,
    /// Whether its content begins to the right of it.
    pub(super) is_indented: Option<bool>,
    /// In an object, this is the key until its colon comes.
    pub(super) items: Vec<Value>,
    pub(super) members: Vec<(String, Value)>,
    /// The key whose value comes next.
    pub(super) key: Option<String>,
    /// Whether its items are handed over as they end, and not kept.
    pub(super) is_streamed: bool,
    /// Whether a value has come since the start or the last comma.
    pub(super) has_value: bool,
    /// The first fault in it.
    pub(super) damage: Option<ParseError>,
}

impl Frame {
    pub(super) fn new(start: Location, bracket: u8, opening: Option<Opening>) -> Self {
        Self {
            start,
            bracket,
            opening,
            is_indented: None,
            items: Vec::new(),
            members: Vec::new(),
            key: None,
            is_streamed: false,
            has_value: false,
            damage: None,
        }
    }

    pub(super) fn closer(&self) -> u8 {
        match self.bracket {
            b'[' => b']',
            b'{' => b'}',
            _ => b')',
        }
    }

    pub(super) fn is_object(&self) -> bool {
        self.bracket == b'{' && (self.key.is_some() || !self.members.is_empty())
    }

    pub(super) fn spoil(&mut self, place: Location, cause: &str) {
        self.damage.get_or_insert_with(|| ParseError::new(place, cause));
    }

    pub(super) fn add(&mut self, value: Value) {
        let follows_key = self.bracket == b'{' && self.members.is_empty() && self.has_value;
        if follows_key && matches!(self.items[..], [Value { kind: Kind::Text(_), .. }]) {
            self.spoil(value.start, "expected ':' or ','");
        }
        self.has_value = true;
        match self.key.take() {
            Some(key) => self.members.push((key, value)),
            None => self.items.push(value),
        }
    }

    /// Commas may be left out, as numpy does, but an extra one may stand for a lost cell.
    pub(super) fn comma(&mut self, place: Location) {
        if !std::mem::take(&mut self.has_value) {
            self.spoil(place, "expected a value before this comma");
        }
    }

    /// A `:` or `=` makes the last item a key.
    pub(super) fn colon(&mut self, place: Location) {
        let may_have_keys = self.bracket == b'(' || (self.bracket == b'{' && self.items.len() == 1);
        let key = self.items.pop_if(|item| may_have_keys && item.scalar().is_some());
        match key.map(|key| key.kind) {
            Some(Kind::Word(key) | Kind::Text(key)) => {
                (self.key, self.has_value) = (Some(key), false)
            }
            _ => self.spoil(place, "expected a value, or one key in braces before its ':'"),
        }
    }

    /// Its value, whole or not, and what is wrong with it.
    pub(super) fn end(mut self, place: Location) -> (Value, Option<ParseError>) {
        if self.is_object() && (self.key.is_some() || !self.items.is_empty()) {
            self.spoil(place, "expected a key, a ':' and a value");
        }
        let (start, is_object) = (self.start, self.is_object());
        let Self { bracket, is_streamed, mut items, members, damage, .. } = self;
        let is_word = |item: &Value| matches!(item.kind, Kind::Word(_));
        let value = if is_object {
            Value { start, kind: Kind::Object(members) }
        } else if is_streamed {
            Value { start, kind: Kind::Streamed }
        } else if let Some((_, value)) = members.into_iter().find(|(key, _)| keys::is_puzzle(key)) {
            // `Sudoku(3, 3, board=[…])`
            value
        } else if bracket == b'('
            && matches!(&items[..], [first, rest @ ..]
                if rest.is_empty() || (first.scalar().is_none() && rest.iter().all(is_word)))
        {
            // `int64(5)` or `array([…], int8)`
            items.swap_remove(0)
        } else {
            Value { start, kind: Kind::List(items) }
        };
        (value, damage)
    }
}
