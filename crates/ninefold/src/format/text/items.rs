//! Joins the lines of an Interactive Sudoku Solver string that has an item on each.

use crate::format::Location;
use crate::format::notation::iss;

/// Far more than the most rules take.
const LONGEST: usize = 256 << 10;

#[derive(Default)]
pub(super) struct Items(Option<(String, Location)>);

impl Items {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Whether `line` is one item, or the rest of one. A line with more is a whole puzzle.
    pub(super) fn wants(&self, line: &[u8]) -> bool {
        match line.trim_ascii() {
            [b'~', ..] => self.0.is_some(),
            [b'.', rest @ ..] => {
                !rest.contains(&b'.') && str::from_utf8(line).is_ok_and(|it| iss::begins(it.trim()))
            }
            _ => false,
        }
    }

    /// Returns the string so far, if `line` begins another puzzle: it repeats the size or all the givens.
    pub(super) fn push(&mut self, line: &[u8], start: Location) -> Option<(String, Location)> {
        let line = String::from_utf8_lossy(line.trim_ascii());
        let sort = |item: &str| {
            let has_all_givens = item.starts_with('~') && item.matches('~').count() > 8;
            (item.starts_with("Shape") || has_all_givens).then_some(has_all_givens)
        };
        let own = line.strip_prefix('.').and_then(sort);
        let ended = self.0.take_if(|(text, _)| {
            text.len() > LONGEST || own.is_some() && text.split('.').any(|item| sort(item) == own)
        });
        self.0.get_or_insert((String::new(), start)).0 += &line;
        ended
    }

    pub(super) fn release(&mut self) -> Option<(String, Location)> {
        self.0.take()
    }
}
