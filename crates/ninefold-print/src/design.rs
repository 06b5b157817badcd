//! What the user chooses.

use std::str::FromStr;

use super::layout::Area;
use super::page::{BLACK, Colour, RED};
use super::{Length, Paper, PerPage};

/// Wider than the edge that a printer cannot reach. Small paper has less.
const USUAL_MARGIN: f32 = 42.0;
/// That of a book, which loses some of each page to its binding.
const USUAL_GUTTER: f32 = 18.0;

/// What is left open has a default that suits the paper and the puzzles.
#[derive(Clone, Default)]
pub struct Design {
    pub paper: Paper,
    pub margin: Option<Length>,
    /// It is added to the margin where the pages are bound.
    pub gutter: Option<Length>,
    pub per_page: Option<PerPage>,
    pub solutions: bool,
    pub solutions_per_page: Option<PerPage>,
    pub solution_ink: Option<Ink>,
    pub hides_rating: bool,
    pub is_book: bool,
    pub title: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Ink(pub(super) Colour);

impl Design {
    /// # Errors
    /// If the margins leave no room for the grids.
    pub fn validate(&self) -> Result<(), String> {
        let most = self.per_page.max(self.solutions_per_page).unwrap_or(PerPage(1));
        let grids = if most.0 == 1 { "a grid".into() } else { format!("{} grids", most.0) };
        let fits = self.area(1).holds(most);
        fits.then_some(()).ok_or(format!("the paper within its margins has no room for {grids}"))
    }

    /// What is within the margins of the page with this `number`. An odd one is bound on its left,
    /// and an even one on its right.
    pub(super) fn area(&self, number: usize) -> Area {
        let [width, height] = self.paper.0;
        let margin = self.margin.map_or(USUAL_MARGIN.min(width.min(height) / 12.0), |it| it.0);
        let Length(gutter) =
            self.gutter.unwrap_or(Length(if self.is_book { USUAL_GUTTER } else { 0.0 }));
        let left = margin + if number % 2 == 1 { gutter } else { 0.0 };
        Area {
            left,
            top: margin,
            width: width - 2.0 * margin - gutter,
            height: height - 2.0 * margin,
        }
    }

    pub(super) fn has_solutions(&self) -> bool {
        let is_implied = self.solutions_per_page.is_some() || self.solution_ink.is_some();
        self.solutions || self.is_book || is_implied
    }

    pub(super) fn solution_colour(&self) -> Colour {
        self.solution_ink.map_or(if self.is_book { BLACK } else { RED }, |ink| ink.0)
    }
}

impl Ink {
    pub const NAMES: [&str; 2] = ["red", "black"];
}

impl FromStr for Ink {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let place = Self::NAMES.iter().position(|it| it.eq_ignore_ascii_case(name));
        place.map(|place| Self([RED, BLACK][place])).ok_or("expected red or black")
    }
}
