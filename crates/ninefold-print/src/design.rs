//! What the user chooses.

use std::str::FromStr;

use super::layout::Area;
use super::page::{BLACK, Colour, RED};
use super::{Length, Paper, PerPage};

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
        let fits = Area::of(self, 1).holds(most);
        fits.then_some(()).ok_or(format!("the paper within its margins has no room for {grids}"))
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
