//! Tells a puzzle whose boxes were taken the wrong way round.

use crate::solve::general::solutions_within;
use crate::support::clock::Clock;
use crate::{Candidate, Grid, Shape};

/// Wrong boxes fail almost at once, so a short search is enough and needs no timeout.
const GUESSES: u64 = 300;

impl Grid {
    /// The shape with the boxes turned, such as 3×2 for 2×3, if the puzzle seems to be set for it.
    ///
    /// That is so if the digits clash, and turned they neither clash nor plainly fail; or if they
    /// plainly have no solution, and turned they have exactly one.
    pub fn likelier_shape(&self) -> Option<Shape> {
        let (height, width) = (self.shape().box_height(), self.shape().box_width());
        let shape = Shape::new(width, height).filter(|_| height != width && !self.is_variant())?;
        let turned = Some(self.in_shape(shape)).filter(|turned| turned.conflict().is_none())?;
        let is_likelier = match self.conflict() {
            Some(_) => quick_count(&turned, 1) != Some(0),
            None => quick_count(&turned, 2) == Some(1) && quick_count(self, 1) == Some(0),
        };
        is_likelier.then_some(shape)
    }

    fn in_shape(&self, shape: Shape) -> Self {
        let mut grid = Self::from_sound_values(shape, self.values());
        for cell in shape.cells() {
            self.forbidden(cell).iter().for_each(|digit| grid.forbid(Candidate { cell, digit }));
        }
        grid
    }
}

fn quick_count(puzzle: &Grid, limit: usize) -> Option<usize> {
    Some(solutions_within(puzzle, limit, GUESSES, Clock::start(None)).ok()??.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn likelier(line: &str) -> Option<Shape> {
        format!("{line:.<36}").parse::<Grid>().unwrap().likelier_shape()
    }

    #[test]
    fn only_a_clash_that_turning_ends_is_blamed_on_the_boxes() {
        assert_eq!(likelier("1.......1"), Shape::new(3, 2));
        assert_eq!(likelier("1......1"), None, "both boxes hold the two cells");
        assert_eq!(likelier("1.......1..1"), None, "a row clashes too");
        assert_eq!(likelier("12345...1..6"), None, "r1c6 has no digit either way");
        assert_eq!(likelier("1"), None);
    }
}
