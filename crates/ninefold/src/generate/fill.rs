//! Fills a random solution, a band at a time, with no dead end at any size.
//!
//! First each box deals its digits out to its columns. Then each row takes one digit from each
//! column. Both are perfect matchings in a regular bipartite graph, which always has one. Every
//! solution can come out, though not all equally often.

use super::LARGEST_SIDE;
use super::rng::SeededRng;
use crate::puzzle::set::Set;
use crate::{Grid, Shape};

const MOST: usize = LARGEST_SIDE as usize;

pub(super) fn solution(shape: Shape, rng: &mut SeededRng) -> Grid {
    let (side, width) = (usize::from(shape.side()), usize::from(shape.box_width()));
    let mut values = vec![0; shape.cell_count()];
    let mut missing = [Set::lowest(shape.side()); MOST];
    for band in values.chunks_mut(side * usize::from(shape.box_height())) {
        let mut dealt = [Set::EMPTY; MOST];
        for left in (0..side).step_by(width) {
            let mut columns = (left..left + width).cycle();
            let columns: [usize; MOST] = std::array::from_fn(|_| columns.next().unwrap_or(left));
            let options = columns.map(|column| missing[column]);
            for (digit, place) in Matching::perfect(&options[..side], rng) {
                dealt[columns[place]].insert(digit);
                missing[columns[place]].remove(digit);
            }
        }
        for row in band.chunks_mut(side) {
            for (digit, column) in Matching::perfect(&dealt[..side], rng) {
                row[column] = digit + 1;
                dealt[column].remove(digit);
            }
        }
    }
    Grid::from_sound_values(shape, &values)
}

/// Gives each place a digit of its own. Digits count from 0.
struct Matching<'a> {
    options: &'a [Set<u8>],
    place_of: [u8; MOST],
    taken: Set<u8>,
    /// The digits whose places have been asked to make room for the latest one.
    asked: Set<u8>,
}

impl<'a> Matching<'a> {
    /// Each digit, with its place.
    fn perfect(
        options: &'a [Set<u8>],
        rng: &mut SeededRng,
    ) -> impl Iterator<Item = (u8, usize)> + use<> {
        let side = options.len() as u8;
        let mut matching =
            Self { options, place_of: [0; MOST], taken: Set::EMPTY, asked: Set::EMPTY };
        for place in 0..side {
            matching.asked = Set::EMPTY;
            matching.serve(place, rng);
        }
        (0..side).zip(matching.place_of.map(usize::from))
    }

    fn serve(&mut self, place: u8, rng: &mut SeededRng) -> bool {
        let options = self.options[usize::from(place)];
        let mut found = rng.pick(options - self.taken);
        while found.is_none()
            && let Some(digit) = rng.pick(options - self.asked)
        {
            self.asked.insert(digit);
            found = self.serve(self.place_of[usize::from(digit)], rng).then_some(digit);
        }
        let Some(digit) = found else { return false };
        self.taken.insert(digit);
        self.place_of[usize::from(digit)] = place;
        true
    }
}
