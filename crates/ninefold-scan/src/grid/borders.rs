//! What a grid's thick lines say: which way its boxes lie, or that it is a jigsaw.

use ninefold::Shape;

use super::edge::Lines;
use super::mesh::{Between, Mesh};
use crate::Picture;

/// How much more ink a thick line has than a thin one, at least.
const THICKER: f32 = 1.35;

pub(crate) struct Borders {
    side: usize,
    /// The lightest first.
    edges: Vec<(Between, f32)>,
}

impl Borders {
    pub(crate) fn new(picture: &Picture, mesh: &Mesh) -> Self {
        // The mesh may have been found by the bright sides of dark lines, so both kinds are weighed.
        let [own, other] = [mesh.darkness, -mesh.darkness].map(|darkness| {
            let weighed = |it| (it, mesh.edge(Lines { picture, darkness }, it).weight());
            let mut edges = Vec::from_iter(mesh.inner_edges().map(weighed));
            edges.sort_by(|a, b| a.1.total_cmp(&b.1));
            edges
        });
        let median = |edges: &[(Between, f32)]| edges[edges.len() / 2].1;
        Self {
            side: mesh.side,
            edges: if median(&other) > 2.0 * median(&own) { other } else { own },
        }
    }

    /// `None` if no boxes fit its side.
    pub(crate) fn shape(&self) -> Option<Shape> {
        let usual = Shape::with_side(self.side as u8)?;
        let turned = Shape::new(usual.box_width(), usual.box_height())?;
        Some(if self.contrast(turned) > THICKER * self.contrast(usual) { turned } else { usual })
    }

    /// Whether the thinner lines join cells into regions of the right size, which are no boxes.
    pub(crate) fn is_jigsaw(&self) -> bool {
        if self
            .shape()
            .is_some_and(|shape| self.contrast(shape) > 3.0 && self.has_thick_boxes(shape))
        {
            return false;
        }
        let mut regions = Vec::from_iter(0..self.side.pow(2));
        self.edges.iter().any(|&([a, b], _)| {
            let (kept, lost) = (regions[a], regions[b]);
            regions.iter_mut().filter(|it| **it == lost).for_each(|it| *it = kept);
            kept != lost && self.count_pieces(&regions) >= self.side.div_ceil(2).max(3)
        })
    }

    /// The regions that have as many cells as a row, and are no rectangles.
    fn count_pieces(&self, regions: &[usize]) -> usize {
        let mut cells = Vec::from_iter(0..regions.len());
        cells.sort_by_key(|&cell| regions[cell]);
        let is_piece = |region: &&[usize]| {
            let columns = region.iter().fold(0u32, |all, cell| all | 1 << (cell % self.side));
            let rows = region.iter().fold(0u32, |all, cell| all | 1 << (cell / self.side));
            region.len() == self.side
                && (columns.count_ones() * rows.count_ones()) as usize > self.side
        };
        cells.chunk_by(|&a, &b| regions[a] == regions[b]).filter(is_piece).count()
    }

    fn has_thick_boxes(&self, shape: Shape) -> bool {
        let thin = self.weights(shape, false);
        let thick = self.weights(shape, true);
        thick[thick.len() / 10] > thin[thin.len() * 9 / 10]
    }

    /// The median weight of the edges between boxes, over that of the others.
    fn contrast(&self, shape: Shape) -> f32 {
        let [thick, thin] = [true, false].map(|it| self.weights(shape, it));
        thick[thick.len() / 4] / thin[thin.len() / 2].max(0.01)
    }

    fn weights(&self, shape: Shape, are_between_boxes: bool) -> Vec<f32> {
        let (height, width) = (usize::from(shape.box_height()), usize::from(shape.box_width()));
        let box_of = |cell: usize| (cell / self.side / height, cell % self.side / width);
        let own =
            self.edges.iter().filter(|([a, b], _)| (box_of(*a) != box_of(*b)) == are_between_boxes);
        own.map(|it| it.1).collect()
    }
}
