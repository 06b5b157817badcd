//! One sheet. Only its filled cells are kept, and its CSV is made a row at a time.

use std::io::{Read, Seek};
use std::ops::Range;

use calamine::XlsxCellReader;

use super::{damaged, value};
use crate::format::error::Refusal;

/// A sheet says how far it is in use, which may be any way past its content. This far, that may
/// be the blank last rows or columns of a grid.
const WIDEST_MARGIN: u32 = 3;

pub(super) struct Sheet {
    name: String,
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
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let (place, shown) = (cell.get_position(), value::shown(cell.get_value()));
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
        let mut sheet =
            Self { name: name.into(), cells, text, height, width, next_row: 0, next_cell: 0 };
        if sheet.is_classic_grid() {
            (sheet.height, sheet.width) = (9, 9);
        } else if !has_borders {
            sheet.leave_room();
        }
        Ok(Some(sheet))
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
