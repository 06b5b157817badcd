//! How much of a text may be cells, by which each reader tells a damaged puzzle from other text.

/// Those of a 4×4 grid. Text with fewer is not meant as a puzzle.
pub(super) const FEWEST_CELLS: usize = 16;

/// The digits and dots in `text`.
#[inline]
pub(super) fn cell_count(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| byte.is_ascii_digit() || byte == b'.').count()
}
