//! An `.xlsx` workbook, as one CSV text for each sheet that has content.

mod archive;
mod sheet;
#[cfg(test)]
mod tests;
mod value;

use std::io::{self, Cursor, Read};

use calamine::{Reader, SheetType, SheetVisible, Xlsx};

use super::{SheetFacts, share};
use crate::format::error::{Failure, Refusal, excerpt};
use crate::format::variant::Variant;
use sheet::Sheet;

/// The most bytes that a workbook may have: packed, unpacked, or as the text of its cells.
/// A million rows of puzzles and solutions unpack to about 300 MiB.
const LARGEST_WORKBOOK: u64 = 512 << 20;

/// The most cells that the sheets may span, empty or not. A full sheet of 81 columns has 85 million.
const MOST_CELLS: u64 = 200_000_000;

const MOST_SHEETS: usize = 10_000;

pub(super) struct Workbook {
    sheets: Vec<Sheet>,
    current: usize,
    /// Whether some sheet is more than an aside.
    has_data: bool,
    /// The other rules that each sheet's puzzles have.
    variants: Vec<Option<Variant>>,
    /// CSV that is made but not yet read.
    pending: Cursor<Vec<u8>>,
    raw_size: u64,
    rows: u64,
    rows_made: u64,
}

impl Workbook {
    /// A zip archive has its index at the end, so all of `raw` is read.
    pub(super) fn open(raw: impl Read) -> Result<Self, Failure> {
        let mut bytes = Vec::new();
        raw.take(LARGEST_WORKBOOK + 1).read_to_end(&mut bytes)?;
        let sheets = read_sheets(&bytes, LARGEST_WORKBOOK)?;
        let (raw_size, rows) = (bytes.len() as u64, sheets.iter().map(Sheet::height).sum());
        let has_data = sheets.iter().any(|sheet| !sheet.is_aside);
        let of_all = sheets.iter().filter(|it| it.is_aside).find_map(Sheet::variant);
        let of_sheet =
            |it: &Sheet| it.variant().or(of_all.clone()).filter(|_| !(it.is_aside && has_data));
        let variants = sheets.iter().map(of_sheet).collect();
        Ok(Self {
            sheets,
            current: 0,
            has_data,
            variants,
            pending: Cursor::default(),
            raw_size,
            rows,
            rows_made: 0,
        })
    }

    pub(super) fn raw_offset(&self) -> u64 {
        share(self.raw_size, self.rows_made, self.rows)
    }

    pub(super) fn next_sheet(&mut self) -> bool {
        let has_next = self.current + 1 < self.sheets.len();
        self.current += usize::from(has_next);
        self.pending = Cursor::default();
        has_next
    }

    pub(super) fn sheet(&self) -> SheetFacts<'_> {
        let sheet = &self.sheets[self.current];
        SheetFacts {
            name: (self.sheets.len() > 1).then(|| sheet.name()),
            is_aside: sheet.is_aside && self.has_data,
            variant: self.variants[self.current].as_ref(),
        }
    }
}

/// It reads to the end of the current sheet.
impl Read for Workbook {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if self.pending.position() == self.pending.get_ref().len() as u64 {
            let mut csv = Vec::new();
            while csv.len() < out.len() && self.sheets[self.current].write_row(&mut csv) {
                self.rows_made += 1;
            }
            self.pending = Cursor::new(csv);
        }
        self.pending.read(out)
    }
}

/// At least one sheet.
fn read_sheets(bytes: &[u8], limit: u64) -> Result<Vec<Sheet>, Refusal> {
    archive::check(bytes, limit)?;
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let listed = book.sheets_metadata().to_vec();
    if listed.len() > MOST_SHEETS {
        return Err(Refusal::other(format!("a workbook may have at most {MOST_SHEETS} sheets")));
    }
    let (mut sheets, mut size, mut area) = (Vec::new(), 0, 0);
    let listed = listed.into_iter().filter(|it| it.typ == SheetType::WorkSheet);
    let (shown, hidden): (Vec<_>, Vec<_>) =
        listed.partition(|it| it.visible == SheetVisible::Visible);
    for name in shown.into_iter().map(|it| it.name) {
        let cells = book.worksheet_cells_reader(&name).map_err(damaged)?;
        let sheet = Sheet::read(&name, cells, limit - size)?.ok_or_else(|| too_large(limit))?;
        (size, area) = (size + sheet.size(), area + sheet.width() * sheet.height());
        if area > MOST_CELLS {
            return Err(Refusal::other(format!(
                "sheet {} reaches to row {} and column {}, but a workbook may span at most {} \
                 million cells",
                excerpt(&name),
                sheet.height(),
                sheet.width(),
                MOST_CELLS / 1_000_000,
            )));
        }
        sheets.extend((sheet.height() > 0).then_some(sheet));
    }
    match (sheets.is_empty(), hidden.is_empty()) {
        (false, _) => Ok(sheets),
        (true, true) => Err(Refusal::other("this workbook is empty")),
        (true, false) => {
            Err(Refusal::other("this workbook is empty but for hidden sheets, which are not read"))
        }
    }
}

fn too_large(limit: u64) -> Refusal {
    let limit = limit >> 20;
    Refusal::other(format!("this workbook expands past the limit of {limit} MiB; save it as CSV"))
}

fn damaged(error: impl ToString) -> Refusal {
    Refusal::other(format!(
        "this workbook or zip archive is damaged: {}",
        excerpt(&error.to_string())
    ))
}
