//! Rows that a program printed one by one, with no brackets around them all.

use super::value::{Kind, Value};
use crate::Shape;
use crate::puzzle::shape::LARGEST_SIDE;

#[derive(Default)]
pub(super) struct Rows(Vec<Value>);

impl Rows {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether a row on `line` is too far below to belong to these. Bands may stand apart.
    pub(super) fn ends_before(&self, line: u64) -> bool {
        let [first, second, ..] = &self.0[..] else { return false };
        let spacing = (second.start.line() - first.start.line()).max(1);
        let band = Shape::with_side(self.side() as u8).map_or(3, Shape::box_height);
        self.0.last().is_some_and(|last| line - last.start.line() > spacing)
            && !self.0.len().is_multiple_of(band.into())
    }

    /// Adds `row`, and gives the grid if that completes it.
    pub(super) fn push(&mut self, row: Value) -> Option<Value> {
        self.0.push(row);
        (self.0.len() >= self.side().clamp(4, LARGEST_SIDE)).then(|| self.take()).flatten()
    }

    /// The rows so far, as one value.
    pub(super) fn take(&mut self) -> Option<Value> {
        match &self.0[..] {
            [] | [_] => self.0.pop(),
            [first, ..] => {
                Some(Value { start: first.start, kind: Kind::List(std::mem::take(&mut self.0)) })
            }
        }
    }

    /// The usual length of a row, which one damaged row does not change.
    fn side(&self) -> usize {
        let mut lengths = Vec::from_iter(self.0.iter().filter_map(Value::items).map(<[_]>::len));
        lengths.sort_unstable();
        lengths.get(lengths.len() / 2).copied().unwrap_or(0)
    }
}
