//! Why text is no puzzle.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    // `{:?}` escapes whatever a terminal would act on or hide.
    #[error("expected 1 to 9, or '.' or '0' for blank, found {0:?}")]
    Character(char),
    #[error("expected 1 to 9, or '.' or '0' for blank, found the byte {0:#04X}")]
    Byte(u8),
    #[error("text follows the cells; a comment starts with '#'")]
    TrailingText,
    #[error("expected 81 cells, found {0}")]
    LineLength(usize),
    #[error("expected 9 cells in this row, found {0}")]
    RowLength(usize),
    #[error("expected 81 cells or nine rows of 9, found one row")]
    LoneRow,
    #[error("expected nine rows in this grid, found {0}")]
    RowCount(usize),
    #[error(
        "the rows that run on from line {0} do not divide into nines, so no grid among them can \
         be trusted; put an empty line between grids"
    )]
    UnevenRows(u64),
    #[error("expected a HoDoKu library line, such as :0000:x:GRID:::")]
    LibraryFields,
    #[error("expected a struck candidate as its digit, row and column, such as 512")]
    LibraryCandidate,
}
