//! The kinds of file, and how much each takes.

use std::str::FromStr;

use ninefold::Grid;

use super::{Booklet, pdf, svg};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Pdf,
    Svg,
}

impl Format {
    pub const NAMES: [&str; 2] = ["pdf", "svg"];

    /// A booklet is made in memory.
    pub fn most_puzzles(self) -> u64 {
        match self {
            Self::Pdf => 10_000,
            Self::Svg => 1000,
        }
    }

    pub fn too_many_puzzles(self) -> String {
        format!("there are more than {} puzzles: print them in parts", grouped(self.most_puzzles()))
    }

    /// # Errors
    /// If there are no `grids`, or they are too many or too large.
    pub fn admit<'a>(self, grids: impl Iterator<Item = &'a Grid>) -> Result<(), String> {
        let (count, cells) =
            grids.fold((0, 0), |(count, cells), it| (count + 1, cells + it.values().len() as u64));
        // A cell takes up to a kilobyte in an SVG. These are as many 16×16 grids as may be printed.
        let most = self.most_puzzles() * 16 * 16;
        match count {
            0 => Err("there is no puzzle to print".into()),
            _ if count > self.most_puzzles() => Err(self.too_many_puzzles()),
            _ if cells <= most => Ok(()),
            _ => Err(format!(
                "the puzzles have {} cells, and the limit is {}: print them in parts",
                grouped(cells),
                grouped(most)
            )),
        }
    }

    pub fn write(self, booklet: &Booklet) -> Vec<u8> {
        match self {
            Self::Pdf => pdf::write(booklet),
            Self::Svg => svg::write(booklet),
        }
    }
}

impl FromStr for Format {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let place = Self::NAMES.iter().position(|it| it.eq_ignore_ascii_case(name));
        place.map(|place| [Self::Pdf, Self::Svg][place]).ok_or("expected pdf or svg")
    }
}

fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}
