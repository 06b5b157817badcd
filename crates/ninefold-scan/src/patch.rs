//! A cell's pixels, as the network sees them. `training/patches.py` does the same, and the two must agree.

use std::ops::Range;

use crate::Picture;
use crate::grid::Mesh;
use crate::point::Point;

pub(crate) const SIZE: usize = 32;

/// The cell itself is this wide, in the middle of its patch.
const CELL: f32 = 28.0;

/// The rows and columns that are clear of the lines, and those where a digit is looked for.
pub(crate) const INSIDE: Range<usize> = 4..28;
pub(crate) const MIDDLE: Range<usize> = 6..26;

pub(crate) struct Patch {
    /// Paper is 0 and ink is 1, unless it is far fainter than the grid's other digits.
    pub(crate) pixels: Vec<f32>,
    /// The paper's brightness.
    pub(crate) paper: f32,
    /// How much darker the ink is. Light ink is negative.
    pub(crate) ink: f32,
}

/// One for each cell, in reading order.
pub(crate) fn cut(picture: &Picture, mesh: &Mesh) -> Vec<Patch> {
    let level = picture.level(mesh.width() / mesh.side as f32, 1.25 * CELL);
    let mut patches = Vec::from_iter((0..mesh.side.pow(2)).map(|cell| {
        let mean = |pixel: usize| {
            let (x, y) = ((pixel % SIZE) as f32, (pixel / SIZE) as f32);
            let within = [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)];
            within.iter().map(|it| level.at(place(mesh, cell, x + it.0, y + it.1))).sum::<f32>()
                / 4.0
        };
        Patch::new((0..SIZE * SIZE).map(mean).collect())
    }));
    let ranked = |measure: &dyn Fn(&Patch) -> f32, eighths: usize| {
        let mut all = Vec::from_iter(patches.iter().map(measure));
        *all.select_nth_unstable_by(patches.len() * eighths / 8, f32::total_cmp).1
    };
    // With hardly any digits, the lines tell how strong ink is.
    let line =
        |it: &Patch| it.pixels.iter().fold(0.0, |most, grey| (it.paper - grey).abs().max(most));
    let typical = ranked(&|it| it.ink.abs(), 7).max(0.5 * ranked(&line, 4));
    for Patch { pixels, paper, ink } in &mut patches {
        let scale = ink.abs().max(0.4 * typical).max(5.0).copysign(*ink);
        pixels.iter_mut().for_each(|it| *it = ((*paper - *it) / scale).clamp(-1.0, 1.5));
    }
    patches
}

/// Where in the picture a point of a cell's patch is.
#[inline]
pub(crate) fn place(mesh: &Mesh, cell: usize, x: f32, y: f32) -> Point {
    let share = |place: f32| (place - SIZE as f32 / 2.0) / CELL + 0.5;
    mesh.at((cell % mesh.side) as f32 + share(x), (cell / mesh.side) as f32 + share(y))
}

/// The indexes of the pixels in these rows and columns.
pub(crate) fn square(range: Range<usize>) -> impl Iterator<Item = usize> {
    range.clone().flat_map(move |y| range.clone().map(move |x| y * SIZE + x))
}

impl Patch {
    fn new(pixels: Vec<f32>) -> Self {
        let nth = |range, place| {
            let mut greys = Vec::from_iter(square(range).map(|at| pixels[at]));
            *greys.select_nth_unstable_by(place, f32::total_cmp).1
        };
        let paper = nth(INSIDE, 288);
        let (dark, light) = (paper - nth(MIDDLE, 12), nth(MIDDLE, 387) - paper);
        Self { ink: if light > 1.3 * dark { -light } else { dark }, paper, pixels }
    }

    /// The patch of the same cell in [`Mesh::turned`].
    pub(crate) fn turned(&self) -> Self {
        let pixel = |at: usize| self.pixels[at % SIZE * SIZE + SIZE - 1 - at / SIZE];
        Self { pixels: (0..SIZE * SIZE).map(pixel).collect(), ..*self }
    }
}
