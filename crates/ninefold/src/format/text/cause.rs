//! Why text is no puzzle.

use crate::format::{Location, ParseError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    // `{:?}` escapes whatever a terminal would act on or hide.
    #[error("expected {}, or '.' or '0' for blank, found {found:?}", digits(*side))]
    Character { found: char, side: usize },
    #[error("the digit {found} is too large: a {side}×{side} puzzle has 1 to {side}")]
    TooLarge { found: u32, side: usize },
    #[error("the digit {found:?} is too large for a {side}×{side} puzzle")]
    LetterTooLarge { found: char, side: usize },
    #[error("expected a digit or the blank {usual:?} as elsewhere in this puzzle, found {found:?}")]
    MixedBlanks { usual: char, found: char },
    #[error(
        "expected one digit from 1 to {0} in this cell, found several; for pencil marks, use \
         --from pencil-marks"
    )]
    SeveralDigits(usize),
    #[error("expected pencil marks from 1 to {0}, each at most once")]
    Marks(usize),
    #[error("expected {0} or a blank here: Sukaku has a place for each digit of each cell")]
    SukakuPlace(usize),
    #[error("expected {expected} cells, found {found}")]
    LineLength { expected: usize, found: usize },
    #[error("expected {expected} cells in this row, found {found}")]
    RowLength { expected: usize, found: usize },
    #[error("expected {expected} cells in this group, as in the first, found {found}")]
    GroupLength { expected: usize, found: usize },
    #[error("expected 81 cells or nine rows of 9, found one row")]
    LoneRow,
    #[error("expected {} rows in this grid, found {found}", rows(*side))]
    RowCount { side: usize, found: usize },
    #[error(
        "the rows that run on from line {line} do not divide into grids of {side}, so none among \
         them can be trusted; put an empty line between grids"
    )]
    UnevenRows { line: u64, side: usize },
    #[error("found {cells} cells, but a {0}×{0} grid cannot be divided into boxes", cells = .0 * .0)]
    NoBoxes(usize),
    #[error("found a {0}×{0} grid, and the largest is 64×64")]
    TooWide(usize),
    #[error("this line is too long to be a puzzle: the limit is {0} KiB")]
    TooLong(usize),
    #[error("a second puzzle begins here; put each on a line of its own")]
    SecondPuzzle,
    #[error(
        "these lines are either {root}×{root} puzzles (--from line) or the rows of a \
         {side}×{side} grid (--from grid)"
    )]
    LinesOrRows { root: usize, side: usize },
    #[error(
        "this sheet is either a 9×9 grid (--box 3x3) or a {0}×{0} grid with padding (--box and \
         its size)"
    )]
    PaddedOrLarger(usize),
    #[error(
        "the grid's blank {0} may be its first or its last, as both are empty; write 0 in one of \
         its cells, or remove the padding"
    )]
    PaddingOrBlank(&'static str),
    #[error(
        "this row may label the columns or be the grid's first, as the last row is empty; write 0 \
         in one of that row's cells, or remove it"
    )]
    LabelsOrRow,
    #[error("expected a HoDoKu library line, such as :0000:x:GRID:::")]
    LibraryFields,
    #[error("expected a struck candidate as its digit, row and column, such as 512")]
    LibraryCandidate,
    #[error("these rows are all letters, as the clues of a variant are, but no map of its cages")]
    LetterClues,
    #[error("this Solo id is a seed, which only Solo can expand; copy the id that has a ':'")]
    SoloSeed,
    #[error("a box has at least 2 rows and 2 columns, and at most 64 cells")]
    SoloBox,
    #[error("this Solo id's boxes are {0}x{1}, which is not what --box says")]
    SoloOtherBox(u8, u8),
    #[error("this move enters a digit in a cell that holds another")]
    Move,
    #[error("expected one puzzle, found a second")]
    SecondInField,
}

impl Cause {
    pub(super) fn at(self, location: Location) -> ParseError {
        ParseError::new(location, self)
    }
}

fn digits(side: usize) -> String {
    if side <= 9 { format!("1 to {side}") } else { format!("one of {side} digits") }
}

fn rows(side: usize) -> String {
    if side == 9 { "nine".into() } else { side.to_string() }
}
