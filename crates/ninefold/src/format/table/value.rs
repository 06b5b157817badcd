//! What a field holds, and what a spreadsheet may have done to it.

use super::delimiters::SEPARATORS;
use crate::format::cell_count::{FEWEST_CELLS, cell_count};
use crate::format::parser::Parsed;
use crate::format::{Location, Options, ParseError, text, variant};
use crate::{Grid, Shape};

/// A spreadsheet's number holds no more digits than this.
const MOST_SIGNIFICANT_DIGITS: usize = 17;

const REMEDY: &str = "import the column as text, or write blanks as dots";

/// What a field says about its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FieldKind {
    /// A grid with blanks, of so many cells.
    Open(usize),
    Full(usize),
    /// A number as large as a grid, such as `5.3E+80`.
    Scientific,
    /// Most of a 9×9 grid.
    Damaged,
    Other,
}

impl FieldKind {
    pub(super) fn of(field: &[u8], shape: Option<Shape>) -> Self {
        let field = bare(field);
        if exponent(field).is_some_and(|exponent| exponent >= 30) {
            return Self::Scientific;
        }
        // A few of these show that the row was cut at the wrong separator; cells have many.
        let marks = field.iter().filter(|byte| SEPARATORS.contains(byte) || **byte == b'#').count();
        if field.len() < FEWEST_CELLS || (1..FEWEST_CELLS / 2).contains(&marks) {
            return Self::Other;
        }
        let cells = cell_count(field);
        match text::field(field, Location::START, &options_for(shape)) {
            Ok(read) if read.details.name.is_none() && variant::of_map(field).is_none() => {
                let size = read.grid.values().len();
                if read.grid.is_full() { Self::Full(size) } else { Self::Open(size) }
            }
            _ if (60..100).contains(&cells) && field.len() <= cells + 4 => Self::Damaged,
            _ => Self::Other,
        }
    }
}

/// How a field is read. What the reader was told about the table does not hold inside it.
fn options_for(shape: Option<Shape>) -> Options {
    shape.into_iter().fold(Options::new(), Options::shape)
}

/// `field` without white space, quotes, or what keeps a spreadsheet from taking it for a number.
#[inline]
pub(super) fn bare(field: &[u8]) -> &[u8] {
    let mut field = field.trim_ascii();
    loop {
        field = match field {
            [b'=', b'"', inner @ .., b'"']
            | [b'"', inner @ .., b'"']
            | [b'`', inner @ .., b'`']
            | [b'\'', inner @ .., b'\'']
            | [b'\'', inner @ ..] => inner.trim_ascii(),
            _ => return field,
        };
    }
}

/// The short cut for a [`bare`] field of 81 plain cells.
#[inline]
pub(super) fn classic(field: &[u8]) -> Option<Grid> {
    let cells = text::whole_puzzle(field.try_into().ok()?)?;
    (!is_rounded(field)).then(|| Grid::from_classic(cells))
}

/// Reads a [`bare`] field, in a column whose grids mostly have `size` cells.
pub(super) fn read(field: &[u8], start: Location, size: usize, shape: Option<Shape>) -> Parsed {
    let fault = |cause: String| Err(ParseError::new(start, cause));
    if field.is_empty() {
        return fault("expected a puzzle, found an empty field".into());
    }
    if field.starts_with(b"=") {
        let formula = quote(field);
        return fault(format!(
            "expected a puzzle, found the formula {formula} with no saved value"
        ));
    }
    if exponent(field).is_some() {
        let number = field.escape_ascii();
        return fault(format!(
            "a spreadsheet has turned these cells into the number {number}; {REMEDY}"
        ));
    }
    if is_rounded(field) {
        return fault(format!(
            "a spreadsheet has rounded these cells as a number, so most became zeros; {REMEDY}"
        ));
    }
    let read = text::field(field, start, &options_for(shape));
    // A 9×9 grid that has lost 17 zeros could pass for an 8×8 one.
    let is_suspect = read.is_err() || (field.len(), size) == (64, 81);
    let had_blanks = field.contains(&b'0') && is_whole_number(field);
    if is_suspect && had_blanks && (size / 2..size).contains(&field.len()) {
        return fault(format!(
            "expected {size} cells, found {}: a spreadsheet may have taken them for a number and \
             stripped its leading zeros; {REMEDY}",
            field.len()
        ));
    }
    read
}

/// Reads a grid that has a field for each cell. `names` are those of their columns.
pub(super) fn read_cells<'a>(
    cells: impl Iterator<Item = &'a [u8]>,
    names: &[String],
    start: Location,
    shape: Option<Shape>,
) -> Parsed {
    let side = names.len().isqrt();
    let mut line = Vec::new();
    for (cell, name) in cells.map(bare).zip(names) {
        let cell = match cell.strip_suffix(b".0").unwrap_or(cell) {
            b"" | b"-1" | b"_" | b"-" | b"*" | b"?" | b"NA" | b"NaN" | b"nan" => b".",
            cell @ [b'.' | b'0'..=b'9' | b'x' | b'X'] => cell,
            cell @ ([b'a'..=b'z' | b'A'..=b'Z'] | [b'1'..=b'9', b'0'..=b'9']) if side > 9 => cell,
            _ => {
                let (name, found) = (quote(name.as_bytes()), quote(cell));
                let cause = format!("expected one cell in the column {name}, found {found}");
                return Err(ParseError::new(start, cause));
            }
        };
        line.extend_from_slice(cell);
        line.extend((side > 9).then_some(b' '));
    }
    let mut read = text::field(line.trim_ascii(), start, &options_for(shape))
        .map_err(|error| ParseError::new(start, error.reason()))?;
    read.details.cells.clear();
    Ok(read)
}

/// Text from the input as a message can show it: escaped, and cut short.
pub(super) fn quote(text: &[u8]) -> String {
    const LONGEST: usize = 40;
    let shown = String::from_utf8_lossy(&text[..text.len().min(LONGEST)]);
    format!("{shown:?}{}", if text.len() > LONGEST { "…" } else { "" })
}

fn is_whole_number(field: &[u8]) -> bool {
    field.first().is_some_and(|&first| first != b'0') && field.iter().all(u8::is_ascii_digit)
}

/// Whether it has a number's worth of digits, and after them nothing but zeros.
#[inline]
fn is_rounded(field: &[u8]) -> bool {
    let is_zeros = |digits: &[u8]| digits.iter().all(|&digit| digit == b'0');
    field.ends_with(&[b'0'; 32])
        && field.len() > MOST_SIGNIFICANT_DIGITS + 32
        && is_zeros(&field[MOST_SIGNIFICANT_DIGITS..])
        // A lone first row is more likely to be somebody's experiment.
        && !is_zeros(&field[9..])
        && is_whole_number(field)
}

/// The 80 of `5.3E+80`, `5,3e+80` or `5E80`.
fn exponent(field: &[u8]) -> Option<u32> {
    let text = str::from_utf8(field).ok().filter(|text| text.len() < 30)?;
    let (mantissa, exponent) = text.split_once(['e', 'E'])?;
    let is_mantissa = match mantissa.as_bytes() {
        [b'1'..=b'9'] => true,
        [b'1'..=b'9', b'.' | b',', decimals @ ..] => decimals.iter().all(u8::is_ascii_digit),
        _ => false,
    };
    exponent.parse().ok().filter(|&exponent| is_mantissa && exponent < 400)
}
