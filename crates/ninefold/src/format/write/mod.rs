//! Writing puzzles.
//!
//! A [`Target`] appends an [`Item`] to a buffer, and returns the [`Losses`]: what it could not hold.
//! It keeps no state, so items can be written one at a time, or on many threads and then joined.
//!
//! ```
//! use ninefold::Grid;
//! use ninefold::format::write::{Item, Loss, Target};
//!
//! let puzzle: Grid =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let item = Item::new(&puzzle).name("Monday");
//! let (text, losses) = Target::Sdk.document([item]);
//! assert!(text.starts_with("#D Monday\n53..7....\n6..195...\n") && losses.is_empty());
//! assert!(Target::Line.document([item]).1.contains(Loss::Name));
//! # Ok::<(), ninefold::format::ParseError>(())
//! ```

mod data;
mod frame;
mod iss;
mod item;
mod loss;
mod marks;
mod name;
mod rows;
mod sudokupad;
mod symbols;
#[cfg(test)]
mod tests;

pub use frame::Frame;
pub use item::Item;
pub use loss::{Loss, Losses};

use crate::puzzle::rule::LONGEST_SIDE;
use crate::puzzle::rules::Rules;
use crate::{Grid, Rule, RuleKind, Shape, UnitKind};

/// A format to write in. A [`Reader`](super::Reader) reads each of them back.
///
/// ```
/// use ninefold::format::write::{Item, Target};
/// use ninefold::{Grid, Shape};
///
/// let (puzzle, mut out) = (Grid::empty(Shape::new(2, 2).unwrap()), Vec::new());
/// let losses = Target::Json.write(Item::new(&puzzle), &mut out);
/// assert!(out == b"{\"puzzle\":\"................\"}\n" && losses.is_empty());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Target {
    /// The plain line alone.
    Line,
    /// Rows in an ASCII frame, in the item's own symbols.
    Grid,
    /// Bare rows, under SudoCue's `#D` header if there is a name.
    Sdk,
    /// A data set with the columns `puzzle` and `name`.
    Csv,
    /// JSON Lines, with the keys `puzzle`, `name`, `box`, `rules`, `entries` and `marks`.
    Json,
    /// Each cell's candidates, in an ASCII frame. An entry is written as `u5`.
    PencilMarks,
    /// An array of rows of strings on one line, as LeetCode takes it.
    LeetCode,
    /// OpenSudoku's XML, which is for 9×9 only.
    OpenSudoku,
    /// One line with a place for each candidate of each cell, up to 35×35.
    Sukaku,
    /// The string of Interactive Sudoku Solver, up to 16×16.
    Iss,
    /// A link that opens the puzzle in SudokuPad, up to 16×16.
    SudokuPad,
}

impl Target {
    /// Every target.
    pub const ALL: &[Self] = &[
        Self::Line,
        Self::Grid,
        Self::Sdk,
        Self::Csv,
        Self::Json,
        Self::PencilMarks,
        Self::LeetCode,
        Self::OpenSudoku,
        Self::Sukaku,
        Self::Iss,
        Self::SudokuPad,
    ];

    /// The word that the command line uses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Grid => "grid",
            Self::Sdk => "sdk",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::PencilMarks => "pencil-marks",
            Self::LeetCode => "leetcode",
            Self::OpenSudoku => "opensudoku",
            Self::Sukaku => "sukaku",
            Self::Iss => "iss",
            Self::SudokuPad => "sudokupad",
        }
    }

    /// What goes before the first item.
    pub const fn header(self) -> &'static str {
        match self {
            Self::Csv => "puzzle,name\n",
            Self::OpenSudoku => "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n",
            _ => "",
        }
    }

    /// What goes between two items.
    pub const fn separator(self) -> &'static str {
        match self {
            Self::Grid | Self::Sdk | Self::PencilMarks => "\n",
            _ => "",
        }
    }

    /// What goes after the last item.
    pub const fn footer(self) -> &'static str {
        match self {
            Self::OpenSudoku => "</opensudoku>\n",
            _ => "",
        }
    }

    /// Appends `item` to `out` as whole lines of UTF-8. With [`Loss::Size`] or [`Loss::Rules`], it
    /// appends nothing.
    ///
    /// ```
    /// # use ninefold::format::write::{Item, Target};
    /// let (puzzle, mut out) = (".234..1..1..43..".parse()?, Vec::new());
    /// let losses = Target::Line.write(Item::new(&puzzle), &mut out);
    /// assert!(out == b".234..1..1..43..\n" && losses.is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use = "it tells what was not written"]
    pub fn write(self, item: Item, out: &mut Vec<u8>) -> Losses {
        match self {
            Self::Iss => iss::write(item, out),
            Self::SudokuPad => sudokupad::write(item, out),
            Self::Json => data::json(item, out),
            _ if item.puzzle.is_variant() => Loss::Rules.when(true),
            Self::Line => data::line(item, out),
            Self::Grid => rows::framed(item, out),
            Self::Sdk => rows::sdk(item, out),
            Self::Csv => data::csv(item, out),
            Self::PencilMarks => marks::write(item, out),
            Self::LeetCode => data::leetcode(item, out),
            Self::OpenSudoku => data::opensudoku(item, out),
            Self::Sukaku => marks::sukaku(item, out),
        }
    }

    /// A whole file of `items`, and what any of them lost.
    ///
    /// ```
    /// # use ninefold::format::write::{Item, Target};
    /// let puzzles = [".234..1..1..43..".parse()?, "1...............".parse()?];
    /// let (text, _) = Target::Line.document(puzzles.iter().map(Item::new));
    /// assert_eq!(text, ".234..1..1..43..\n1...............\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn document<'a>(self, items: impl IntoIterator<Item = Item<'a>>) -> (String, Losses) {
        let (mut out, mut losses) = (Vec::from(self.header()), Losses::NONE);
        for item in items {
            if out.len() > self.header().len() {
                out.extend(self.separator().bytes());
            }
            losses = losses | self.write(item, &mut out);
        }
        out.extend(self.footer().bytes());
        (String::from_utf8_lossy(&out).into_owned(), losses)
    }
}

/// The same puzzle for a format that has only the usual boxes: any others become regions. `None` if
/// it is too large for a variant.
fn with_usual_boxes(puzzle: &Grid) -> Option<Grid> {
    let shape = Some(puzzle.shape()).filter(|it| it.side() <= LONGEST_SIDE)?;
    if shape.is_default() {
        return Some(puzzle.clone());
    }
    let (has_boxes, mut rules) = (puzzle.rule_set().has_boxes(), Vec::new());
    for rule in puzzle.rules() {
        let is_moved = matches!(rule.kind(), RuleKind::Windoku | RuleKind::DisjointGroups);
        if is_moved || rule.kind() == RuleKind::Jigsaw && has_boxes {
            let regions = rule.regions(shape).into_iter();
            rules.extend(regions.map(|cells| Rule::new(RuleKind::ExtraRegion, cells)));
        } else if rule.kind() != RuleKind::Boxes {
            rules.push(rule.clone());
        }
    }
    let boxes = shape.units().filter(|unit| unit.kind() == UnitKind::Box);
    rules.extend(
        has_boxes.then(|| Rule::new(RuleKind::Jigsaw, boxes.flat_map(|it| shape.cells_of(it)))),
    );
    let rules =
        Rules::new(Shape::with_side(shape.side())?, rules, puzzle.rule_set().remarks().clone());
    Some(puzzle.under(&rules.ok()?))
}

crate::support::names::written_as_name!(Target::ALL, "format");
