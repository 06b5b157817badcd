//! The colour and the weight of a printed digit.

use crate::Picture;
use crate::grid::Mesh;
use crate::patch::{self, INSIDE, MIDDLE, Patch, SIZE};

/// Red, green and blue. Where the ink is the lighter, both it and its paper are inverted.
pub(crate) type Colour = [f32; 3];

pub(crate) struct Ink {
    pub(crate) cell: usize,
    pub(crate) colour: Colour,
    pub(crate) paper: Colour,
    /// As a logarithm.
    pub(crate) stroke_width: f32,
}

impl Ink {
    pub(crate) fn new(picture: &Picture, mesh: &Mesh, cell: usize, patch: &Patch) -> Self {
        let mean = |pixels: &[usize]| {
            let colour = |&at: &usize| {
                let (x, y) = ((at % SIZE) as f32 + 0.5, (at / SIZE) as f32 + 0.5);
                picture.colour(patch::place(mesh, cell, x, y)).map(f32::from)
            };
            mean(pixels.iter().map(colour)).map(|it| if patch.ink < 0.0 { 255.0 - it } else { it })
        };
        let by_ink = |range| {
            let mut pixels = Vec::from_iter(patch::square(range));
            pixels.sort_by(|&a, &b| patch.pixels[b].total_cmp(&patch.pixels[a]));
            pixels
        };
        let (colour, paper) = (mean(&by_ink(MIDDLE)[..16]), mean(&by_ink(INSIDE)[300..400]));
        // A stroke's area over the length of its outline is half its width.
        let ink = |at: usize| patch.pixels[at].clamp(0.0, 1.0);
        let slope = |at: usize| (ink(at + 1) - ink(at - 1)).hypot(ink(at + SIZE) - ink(at - SIZE));
        let [area, outline] = [&ink as &dyn Fn(usize) -> f32, &slope]
            .map(|measure| patch::square(MIDDLE).map(measure).sum::<f32>().max(1.0));
        Self { cell, colour, paper, stroke_width: (area / outline).ln() }
    }

    /// The share of the paper's light that it takes away, in the colour where that is most.
    pub(crate) fn strength(&self) -> f32 {
        self.taken().into_iter().fold(0.01, f32::max)
    }

    /// What it takes of each colour, against its strength. Black and grey are all 1.
    pub(crate) fn tint(&self) -> Colour {
        self.taken().map(|it| it / self.strength())
    }

    /// How unlike it is to `other`'s ink, if that were on this paper. Paper shows through thin strokes.
    pub(crate) fn difference(&self, other: &Self) -> f32 {
        let with = |showing: f32| {
            let expected =
                |at: usize| other.colour[at] + showing * (self.paper[at] - other.paper[at]);
            (0..3).map(|at| (self.colour[at] - expected(at)).powi(2)).sum::<f32>()
        };
        [0.0, 0.15, 0.3, 0.45].map(with).into_iter().fold(f32::MAX, f32::min).sqrt()
    }

    fn taken(&self) -> Colour {
        [0, 1, 2].map(|at| (self.paper[at] - self.colour[at]) / self.paper[at].max(30.0))
    }
}

fn mean(colours: impl ExactSizeIterator<Item = Colour>) -> Colour {
    let count = colours.len() as f32;
    colours.fold([0.0; 3], |sum, it| [0, 1, 2].map(|at| sum[at] + it[at] / count))
}
