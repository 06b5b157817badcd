use crate::format::cell_count::cell_count;
use crate::format::{Location, ParseError};
use crate::puzzle::shape::LARGEST_SIDE;

pub(super) struct Value {
    pub(super) start: Location,
    pub(super) kind: Kind,
}

pub(super) enum Kind {
    Word(String),
    Text(String),
    List(Vec<Value>),
    Object(Vec<(String, Value)>),
    /// A list whose puzzles were handed over one by one.
    Streamed,
    /// What is wrong with it, and about how many cells it had.
    Damaged(Box<ParseError>, usize),
}

impl Value {
    pub(super) fn scalar(&self) -> Option<&str> {
        match &self.kind {
            Kind::Word(text) | Kind::Text(text) => Some(text),
            _ => None,
        }
    }

    /// Where the text of a scalar begins.
    pub(super) fn text_start(&self) -> Location {
        self.start.right(matches!(self.kind, Kind::Text(_)).into())
    }

    pub(super) fn items(&self) -> Option<&[Value]> {
        match &self.kind {
            Kind::List(items) => Some(items),
            _ => None,
        }
    }

    /// Whether it is short enough to be one cell.
    pub(super) fn is_cell(&self) -> bool {
        match &self.kind {
            Kind::Word(word) => {
                word.len() <= 3 || super::detect::is_blank(word) || word.ends_with(".0")
            }
            Kind::Text(text) => text.chars().nth(2).is_none(),
            _ => false,
        }
    }

    /// The cells, if it is a list of them that could be one row.
    pub(super) fn as_row(&self) -> Option<&[Value]> {
        self.items().filter(|items| items.len() <= LARGEST_SIDE && is_mostly_cells(items))
    }

    /// About how many cells are written in it.
    pub(super) fn weight(&self) -> usize {
        match &self.kind {
            _ if self.is_cell() => 1,
            Kind::Word(text) | Kind::Text(text) => cell_count(text.as_bytes()),
            Kind::List(items) => items.iter().map(Self::weight).sum(),
            Kind::Object(members) => members.iter().map(|(_, value)| value.weight()).sum(),
            Kind::Streamed => 0,
            Kind::Damaged(_, weight) => *weight,
        }
    }

    pub(super) fn damage(&self) -> Option<&ParseError> {
        match &self.kind {
            Kind::Damaged(error, _) => Some(error),
            _ => None,
        }
    }

    /// Its own damage comes before `cause`.
    pub(super) fn error(&self, cause: impl std::fmt::Display) -> ParseError {
        self.damage().cloned().unwrap_or_else(|| ParseError::new(self.start, cause))
    }
}

pub(super) fn is_mostly_cells(items: &[Value]) -> bool {
    items.iter().filter(|item| item.is_cell()).count() * 2 > items.len()
}
