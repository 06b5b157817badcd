//! Whether a line runs along a cell's edge, and just where.

use std::array;

use crate::Picture;
use crate::point::Point;

/// Samples across an edge are so many to a cell, and go so far to each side.
const TO_A_CELL: f32 = 32.0;
const HALF: usize = 12;

/// A line is looked for so many samples to each side.
const REACH: usize = 7;
const OFFSETS: usize = 2 * REACH + 1;

/// An edge has so many stretches, and a line must show in all. A digit's stroke is too short for that.
const STRETCHES: usize = 4;

/// In levels of grey.
const FAINTEST: f32 = 1.8;
const OVER_GRAIN: f32 = 2.0;

/// The lines of a picture that are darker than the paper, or with a `darkness` of -1, lighter.
#[derive(Clone, Copy)]
pub(super) struct Lines<'a> {
    pub(super) picture: &'a Picture,
    pub(super) darkness: f32,
}

#[derive(Default)]
pub(super) struct Edge {
    /// By offset, the contrast of a line there, or 0.
    strengths: [f32; OFFSETS],
    /// By sample across, the mean brightness.
    profile: [f32; 2 * HALF + 1],
}

impl Lines<'_> {
    /// The edge from `start` that is one step `along`. `across` is the step to the next such edge.
    pub(super) fn edge(self, start: Point, along: Point, across: Point) -> Edge {
        if !self.picture.contains(start + along * 0.6) {
            return Edge::default();
        }
        let level = self.picture.level(across.length(), 26.0);
        let stretches: [[f32; 2 * HALF + 1]; STRETCHES] = array::from_fn(|stretch| {
            let first = start + along * (0.17 + 0.18 * stretch as f32);
            array::from_fn(|at| {
                let first = first + across * ((at as f32 - HALF as f32) / TO_A_CELL);
                let sum: f32 =
                    [0.0, 0.06, 0.12].map(|it| level.at(first + along * it)).iter().sum();
                self.darkness * sum / 3.0
            })
        });
        let contrasts = stretches.map(|greys| {
            array::from_fn::<_, OFFSETS, _>(|offset| {
                let at = offset + HALF - REACH;
                let dip = |width: usize| greys[at - width].min(greys[at + width]) - greys[at];
                // Between cells of two colours, a line may be no darker than one of them.
                dip(3).max(dip(5) * 0.8).max((greys[at - 1] - greys[at + 1]).abs() * 0.3)
            })
        });
        // Paper's grain and text vary as much along the edge as across it.
        let variation = |at: usize| {
            let pairs = stretches.windows(2).map(|it| (it[0][at] - it[1][at]).abs());
            pairs.sum::<f32>() / (STRETCHES - 1) as f32
        };
        let mut variations: [f32; OFFSETS] = array::from_fn(|at| variation(at + HALF - REACH));
        let grain = *variations.select_nth_unstable_by(OFFSETS / 3, f32::total_cmp).1;
        let faintest = FAINTEST.max(OVER_GRAIN * grain);
        let strengths = array::from_fn(|offset| {
            let mean = contrasts.iter().map(|it| it[offset]).sum::<f32>() / STRETCHES as f32;
            let near = offset.saturating_sub(1)..(offset + 2).min(OFFSETS);
            let shows = |own: &[f32; OFFSETS]| own[near.clone()].iter().any(|&it| it > 0.35 * mean);
            if mean > faintest && contrasts.iter().all(shows) { mean } else { 0.0 }
        });
        let mean = |at: usize| stretches.iter().map(|it| it[at]).sum::<f32>() / STRETCHES as f32;
        Edge { strengths, profile: array::from_fn(mean) }
    }
}

impl Edge {
    /// The contrast of a line that is just where it was expected, or 0.
    pub(super) fn on_line(&self) -> f32 {
        self.strengths[REACH - 2..=REACH + 2].iter().copied().fold(0.0, f32::max)
    }

    /// How much ink that line has, as a share of the paper's brightness.
    pub(super) fn weight(&self) -> f32 {
        let (before, after) = (&self.profile[HALF - 6..HALF], &self.profile[HALF + 1..=HALF + 6]);
        let [before, after] = [before, after].map(|it| it.iter().copied().fold(f32::MIN, f32::max));
        let paper = before.min(after);
        let ink: f32 =
            self.profile[HALF - 4..=HALF + 4].iter().map(|it| (paper - it).max(0.0)).sum();
        ink / if paper < 0.0 { 255.0 + paper } else { paper }.max(20.0)
    }
}

/// How far across, in cells, the line is that runs through one or both `edges`. Near ones are preferred.
pub(super) fn offset(edges: [Edge; 2]) -> Option<f32> {
    let sums: [f32; OFFSETS] = array::from_fn(|at| edges[0].strengths[at] + edges[1].strengths[at]);
    let score = |at: usize| sums[at] / (1.0 + (at.abs_diff(REACH) as f32 / 3.0).powi(2));
    let is_peak = |&at: &usize| sums[at] > sums[at - 1] && sums[at] >= sums[at + 1];
    let best = (1..OFFSETS - 1).filter(is_peak).max_by(|&a, &b| score(a).total_cmp(&score(b)))?;
    let lean = (sums[best + 1] - sums[best - 1]) / sums[best - 1..=best + 1].iter().sum::<f32>();
    Some((best as f32 + lean - REACH as f32) / TO_A_CELL)
}
