//! Where things go on a sheet.

use serde::Deserialize;

use super::page::Square;

/// Wider than the edge that a printer cannot reach.
pub(super) const MARGIN: f32 = 42.0;
/// The baselines of the heading and of the page number are this far from their edges.
pub(super) const HEADING: f32 = 54.0;
pub(super) const FOOTING: f32 = 32.0;
const ABOVE_GRIDS: f32 = 64.0;
const BELOW_GRIDS: f32 = 52.0;
const GUTTER: f32 = 26.0;
/// Above each grid, for its caption.
const HEADROOM: f32 = 32.0;

#[derive(Clone, Copy, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum PerPage {
    #[cfg_attr(feature = "clap", value(name = "1"))]
    One,
    #[cfg_attr(feature = "clap", value(name = "2"))]
    Two,
    #[cfg_attr(feature = "clap", value(name = "4"))]
    Four,
    #[cfg_attr(feature = "clap", value(name = "6"))]
    Six,
    /// For solutions.
    #[cfg_attr(feature = "clap", value(skip))]
    Twelve,
}

impl PerPage {
    pub(super) const ALL: [Self; 5] = [Self::One, Self::Two, Self::Four, Self::Six, Self::Twelve];

    fn columns_and_rows(self) -> (u8, u8) {
        match self {
            Self::One => (1, 1),
            Self::Two => (1, 2),
            Self::Four => (2, 2),
            Self::Six => (2, 3),
            Self::Twelve => (3, 4),
        }
    }

    pub(super) fn count(self) -> usize {
        let (columns, rows) = self.columns_and_rows();
        usize::from(columns * rows)
    }
}

impl Paper {
    /// The width and the height.
    pub(super) fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [595.28, 841.89],
            Self::Letter => [612.0, 792.0],
        }
    }

    /// The places of a page's grids, in reading order. They are as large as they can be, and what
    /// room is left is shared out around them.
    pub(super) fn places(self, per_page: PerPage) -> Vec<Square> {
        let ([width, height], (columns, rows)) = (self.size(), per_page.columns_and_rows());
        let (width, height) = (width - 2.0 * MARGIN, height - ABOVE_GRIDS - BELOW_GRIDS);
        let (across, down) = (f32::from(columns), f32::from(rows));
        let side = ((width + GUTTER) / across - GUTTER).min(height / down - HEADROOM);
        let spare_across = ((width + GUTTER) - across * (side + GUTTER)) / (across + 1.0);
        let spare_down = (height - down * (side + HEADROOM)) / (down + 2.0);
        let place = |row: u8, column: u8| Square {
            left: MARGIN + spare_across + f32::from(column) * (side + GUTTER + spare_across),
            top: ABOVE_GRIDS + f32::from(row + 1) * (HEADROOM + spare_down + side) - side,
            side,
        };
        (0..rows).flat_map(|row| (0..columns).map(move |column| place(row, column))).collect()
    }
}
