//! One sheet. Only its filled cells are kept, and its CSV is made a row at a time.

use std::io::{Read, Seek};
use std::ops::Range;

use calamine::{DataRef, XlsxCellReader};

use super::{damaged, value};
use crate::Interrupt;
use crate::format::cell_count::{FEWEST_CELLS, cell_count};
use crate::format::error::{Refusal, excerpt};
use crate::format::keys;
use crate::format::variant::{self, Claim, Variant};

/// A sheet says how far it is in use, which may be any way past its content. This far, that may
/// be the blank last rows or columns of a grid.
const WIDEST_MARGIN: u32 = 3;

pub(super) struct Sheet {
    name: String,
    /// Whether it is notes, solutions or the clues of other rules, which go with another sheet.
    pub(super) is_aside: bool,
    /// In reading order.
    cells: Vec<Filled>,
    text: String,
    height: u32,
    width: u32,
    next_row: u32,
    next_cell: usize,
}

struct Filled {
    /// The row and the column, from 0.
    place: (u32, u32),
    text: Range<u32>,
}

impl Sheet {
    /// `None` if it has more than `limit` bytes of text, which must be under 4 GiB.
    pub(super) fn read(
        name: &str,
        mut reader: XlsxCellReader<impl Read + Seek>,
        limit: u64,
    ) -> Result<Option<Self>, Refusal> {
        let (mut cells, mut text, mut used) = (Vec::new(), String::new(), reader.dimensions().end);
        let mut has_borders = false;
        let mut first_formula = None;
        while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
            if cells.len() % 4096 == 0 && Interrupt::stops_this_thread() {
                return Err(Refusal::Interrupted);
            }
            let (place, mut shown) = (cell.pos, value::shown(&cell.value));
            // A program that writes a formula leaves its value for a spreadsheet to work out.
            if let Some(formula) = cell.formula.as_ref().filter(|_| cell.value == DataRef::Empty) {
                first_formula.get_or_insert(place);
                shown = value::formula(formula).into();
            }
            used = (used.0.max(place.0), used.1.max(place.1));
            if (text.len() + shown.len()) as u64 > limit {
                return Ok(None);
            }
            // An empty cell is saved only if it has a style, as those of a drawn grid have.
            has_borders |= shown.is_empty();
            if !shown.is_empty() {
                let start = text.len() as u32;
                text.push_str(&shown);
                cells.push(Filled { place, text: start..text.len() as u32 });
            }
        }
        cells.sort_by_key(|cell| cell.place);
        if cells.windows(2).any(|pair| pair[0].place == pair[1].place) {
            return Err(damaged("a cell has two values"));
        }
        let extent = |along: fn((u32, u32)) -> u32| {
            let last = cells.iter().map(|cell| along(cell.place)).max();
            last.map_or(0, |last| {
                1 + if along(used) - last <= WIDEST_MARGIN { along(used) } else { last }
            })
        };
        let (height, width) = (extent(|place| place.0), extent(|place| place.1));
        let (next_row, next_cell, is_aside) = (0, 0, false);
        let mut sheet =
            Self { name: name.into(), is_aside, cells, text, height, width, next_row, next_cell };
        if let Some((row, column)) = first_formula.filter(|_| sheet.has_a_cell_for_each_digit()) {
            return Err(Refusal::other(format!(
                "row {}, column {} of sheet {} is a formula with no saved value; open the workbook \
                 in a spreadsheet and save it",
                row + 1,
                column + 1,
                excerpt(name),
            )));
        }
        sheet.is_aside = sheet.is_mostly_words() || keys::is_solution(name) || sheet.lists_clues();
        if sheet.is_classic_grid() {
            (sheet.height, sheet.width) = (9, 9);
        } else if !has_borders {
            sheet.leave_room();
        }
        Ok(Some(sheet))
    }

    /// The other rules that its name gives or, if it is notes, its text.
    pub(super) fn variant(&self) -> Option<Variant> {
        let named = variant::of_line(&self.name).and_then(Claim::variant);
        // A lone `Killer` is a level of difficulty in many collections.
        let named = named.filter(|_| !self.name.eq_ignore_ascii_case("killer"));
        named.or_else(|| self.texts().take_while(|_| self.is_aside).find_map(variant::of_prose))
    }

    fn lists_clues(&self) -> bool {
        let is_heading =
            variant::of_line(&format!("{}:", self.name)).is_some_and(|it| it.is_listed());
        is_heading && self.name.to_lowercase().ends_with('s') && !self.texts().any(may_be_puzzle)
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| self.text_of(cell))
    }

    fn has_a_cell_for_each_digit(&self) -> bool {
        let short = self.texts().filter(|it| it.len() <= 2 || it.starts_with('=')).count();
        short >= 4 && short * 2 > self.cells.len() && !self.texts().any(may_be_puzzle)
    }

    fn is_mostly_words(&self) -> bool {
        let has_word =
            |text: &&str| text.split(|it: char| !it.is_alphabetic()).any(|it| it.len() > 2);
        !self.texts().any(may_be_puzzle)
            && self.texts().filter(has_word).count() * 3 >= self.cells.len()
    }

    /// Whether it is a bare 9×9 grid from A1, whose last rows or columns may have left no trace.
    fn is_classic_grid(&self) -> bool {
        let mut texts = self.cells.iter().map(|cell| self.text_of(cell));
        self.cells.iter().all(|cell| cell.place.0 < 9 && cell.place.1 < 9)
            && self.height.min(self.width) >= 9 - WIDEST_MARGIN
            && texts.clone().all(|text| text.len() == 1)
            && texts.any(|text| text == "9")
    }

    /// Elsewhere on a sheet, a grid that is a row or a column short may lack its first or its last.
    /// With room for both, the reader of grids sees both readings.
    fn leave_room(&mut self) {
        let span = |along: fn((u32, u32)) -> u32| {
            let digits = self.cells.iter().filter(|cell| cell.text.len() == 1);
            let places = digits.map(|cell| along(cell.place));
            Some(places.clone().min()?..places.max()? + 1)
        };
        let (Some(rows), Some(columns)) = (span(|it| it.0), span(|it| it.1)) else { return };
        let (height, width) = (rows.len() as u32, columns.len() as u32);
        if height.max(width) == 9 && height.min(width) >= 9 - WIDEST_MARGIN {
            self.height = self.height.max(rows.start + 9);
            self.width = self.width.max(columns.start + 9);
        }
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn height(&self) -> u64 {
        self.height.into()
    }

    pub(super) fn width(&self) -> u64 {
        self.width.into()
    }

    /// The bytes of text in its cells.
    pub(super) fn size(&self) -> u64 {
        self.text.len() as u64
    }

    /// Appends the next row, if there is one, with a field for every column.
    pub(super) fn write_row(&mut self, csv: &mut Vec<u8>) -> bool {
        if self.next_row == self.height {
            return false;
        }
        let mut column = 0;
        while let Some(cell) =
            self.cells.get(self.next_cell).filter(|it| it.place.0 == self.next_row)
        {
            csv.resize(csv.len() + (cell.place.1 - column) as usize, b',');
            self.write_field(self.text_of(cell), csv);
            (column, self.next_cell) = (cell.place.1, self.next_cell + 1);
        }
        csv.resize(csv.len() + (self.width - 1 - column) as usize, b',');
        csv.push(b'\n');
        self.next_row += 1;
        true
    }

    /// A sheet of one column is text that was pasted there, and is given back as it was.
    fn write_field(&self, text: &str, csv: &mut Vec<u8>) {
        if self.width > 1 && text.contains([',', '"', '\n', '\r']) {
            csv.extend(format!("\"{}\"", text.replace('"', "\"\"")).bytes());
        } else {
            csv.extend(text.bytes());
        }
    }

    fn text_of(&self, cell: &Filled) -> &str {
        &self.text[cell.text.start as usize..cell.text.end as usize]
    }
}

/// Whether `text` is mostly cells, or is the number that a spreadsheet has made of them.
fn may_be_puzzle(text: &str) -> bool {
    let cells = cell_count(text.as_bytes());
    cells >= FEWEST_CELLS && cells * 2 > text.len() || cells >= 3 && text.contains("E+")
}
