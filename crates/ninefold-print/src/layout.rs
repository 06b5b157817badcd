//! Where things go on a page.

use std::str::FromStr;

use super::page::Square;

/// For the heading, and for the page number.
const ABOVE_GRIDS: f32 = 22.0;
const BELOW_GRIDS: f32 = 18.0;
const BETWEEN_GRIDS: f32 = 26.0;
/// Above each grid, for its caption.
const HEADROOM: f32 = 32.0;
/// The side of the smallest place for a grid.
const SMALLEST_PLACE: f32 = 48.0;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct PerPage(pub(super) u8);

/// The part of a page that is within its margins. All ink is in it.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) left: f32,
    pub(super) top: f32,
    pub(super) width: f32,
    pub(super) height: f32,
}

impl PerPage {
    pub(super) const ALL: [Self; 6] = [Self(1), Self(2), Self(4), Self(6), Self(9), Self(12)];
    pub const NAMES: [&str; 6] = ["1", "2", "4", "6", "9", "12"];

    /// On upright paper.
    fn columns(self) -> u8 {
        self.0.isqrt()
    }
}

impl FromStr for PerPage {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::ALL
            .into_iter()
            .find(|it| text.parse() == Ok(it.0))
            .ok_or("expected 1, 2, 4, 6, 9 or 12")
    }
}

impl Area {
    pub(super) fn middle(self) -> f32 {
        self.left + self.width / 2.0
    }

    pub(super) fn holds(self, per_page: PerPage) -> bool {
        self.side(per_page) >= SMALLEST_PLACE
    }

    /// That of each of the [`places`](Self::places).
    pub(super) fn side(self, per_page: PerPage) -> f32 {
        self.places(per_page)[0].side
    }

    /// The places of a page's grids, in reading order. They are as large as they can be, and what
    /// room is left is shared out around them.
    pub(super) fn places(self, per_page: PerPage) -> Vec<Square> {
        let (few, many) = (per_page.columns(), per_page.0 / per_page.columns());
        let (columns, rows) = if self.width > self.height { (many, few) } else { (few, many) };
        let (width, height) = (self.width + BETWEEN_GRIDS, self.height - ABOVE_GRIDS - BELOW_GRIDS);
        let (across, down) = (f32::from(columns), f32::from(rows));
        // Half of the frame's line is outside the grid.
        let side = (width / across - BETWEEN_GRIDS - 3.0).min(height / down - HEADROOM);
        let spare_across = (width - across * (side + BETWEEN_GRIDS)) / (across + 1.0);
        let spare_down = (height - down * (side + HEADROOM)) / (down + 2.0);
        let place = |row: u8, column: u8| Square {
            left: self.left
                + spare_across
                + f32::from(column) * (side + BETWEEN_GRIDS + spare_across),
            top: self.top + ABOVE_GRIDS + f32::from(row + 1) * (HEADROOM + spare_down + side)
                - side,
            side,
        };
        (0..rows).flat_map(|row| (0..columns).map(move |column| place(row, column))).collect()
    }
}
