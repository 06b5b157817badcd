//! Where each crossing of a grid is.

use super::edge::{Edge, Lines};
use crate::point::Point;

#[derive(Clone)]
pub(crate) struct Mesh {
    pub(crate) side: usize,
    /// In reading order, with one more than `side` to a row.
    pub(super) points: Vec<Point>,
    /// 1 if its lines are darker than its cells, and -1 if lighter.
    pub(super) darkness: f32,
}

/// The indexes of the cells on either side of an edge: left and right, or upper and lower.
pub(super) type Between = [usize; 2];

impl Mesh {
    /// A flat grid in perspective. `None` unless `corners` go clockwise round some room.
    pub(super) fn between(
        corners @ [a, b, c, d]: [Point; 4],
        side: usize,
        darkness: f32,
    ) -> Option<Self> {
        let turn = |at: usize| {
            (corners[(at + 1) % 4] - corners[at]).cross(corners[(at + 3) % 4] - corners[at])
        };
        // A corner weighs as much as the triangle of the other three.
        let weights = [2, 3, 0, 1].map(turn);
        let point = |index: usize| {
            let [x, y] = [index % (side + 1), index / (side + 1)].map(|it| it as f32 / side as f32);
            let shares = [(1.0 - x) * (1.0 - y), x * (1.0 - y), x * y, (1.0 - x) * y];
            let shares = [0, 1, 2, 3].map(|at| shares[at] * weights[at]);
            (a * shares[0] + b * shares[1] + c * shares[2] + d * shares[3])
                * shares.iter().sum::<f32>().recip()
        };
        let points = (0..(side + 1).pow(2)).map(point).collect();
        weights.iter().all(|it| (400.0..1e9).contains(it)).then_some(Self {
            side,
            points,
            darkness,
        })
    }

    /// The point so many cells across and down from its first corner.
    #[inline]
    pub(crate) fn at(&self, x: f32, y: f32) -> Point {
        let [column, row] = [x, y].map(|it| (it as usize).min(self.side - 1));
        let [upper, lower] = [row, row + 1].map(|row| {
            let first = row * (self.side + 1) + column;
            self.points[first].towards(self.points[first + 1], x - column as f32)
        });
        upper.towards(lower, y - row as f32)
    }

    /// The steps of one cell there.
    pub(super) fn axes(&self, x: f32, y: f32) -> [Point; 2] {
        [self.at(x + 0.5, y) - self.at(x - 0.5, y), self.at(x, y + 0.5) - self.at(x, y - 0.5)]
    }

    /// Clockwise from the first.
    pub(crate) fn corners(&self) -> [Point; 4] {
        let side = self.side as f32;
        [(0.0, 0.0), (side, 0.0), (side, side), (0.0, side)].map(|(x, y)| self.at(x, y))
    }

    pub(crate) fn centre(&self) -> Point {
        self.corners().into_iter().sum::<Point>() * 0.25
    }

    pub(crate) fn width(&self) -> f32 {
        let [a, b, c, d] = self.corners();
        ((c - a).cross(d - b) / 2.0).abs().sqrt()
    }

    /// The same grid, beginning at its next corner.
    pub(crate) fn turned(&self) -> Self {
        let width = self.side + 1;
        let point = |at: usize| self.points[at % width * width + self.side - at / width];
        Self { points: (0..width * width).map(point).collect(), ..*self }
    }

    pub(super) fn contains(&self, point: Point) -> bool {
        let corners = self.corners();
        (0..4).all(|at| (corners[(at + 1) % 4] - corners[at]).cross(point - corners[at]) > 0.0)
    }

    pub(super) fn overlaps(&self, other: &Self) -> bool {
        self.contains(other.centre()) || other.contains(self.centre())
    }

    /// Whether its cells are about square, its lines are smooth, and none run through the cells.
    pub(super) fn is_plausible(&self, lines: Lines) -> bool {
        let middle = self.side as f32 / 2.0;
        let [across, down] = self.axes(middle, middle);
        let (long, short) =
            (across.length().max(down.length()), across.length().min(down.length()));
        let (mut kinks, mut on_lines, mut between_lines) = (0.0, Vec::new(), Vec::new());
        for cell in 0..(self.side - 1).pow(2) {
            let [x, y] = [cell % (self.side - 1), cell / (self.side - 1)].map(|it| it as f32 + 1.0);
            let (point, axes) = (self.at(x, y), self.axes(x, y));
            for (axis, (dx, dy)) in [(1.0, 0.0), (0.0, 1.0)].into_iter().enumerate() {
                let (along, other) = (axes[axis], axes[1 - axis]);
                kinks += (self.at(x - dx, y - dy) + self.at(x + dx, y + dy) - point * 2.0).length();
                on_lines.push(lines.edge(point, along, other).on_line());
                between_lines.push(lines.edge(point + other * 0.5, along, other).on_line());
            }
        }
        let count = on_lines.len();
        let median = |mut all: Vec<f32>| *all.select_nth_unstable_by(count / 2, f32::total_cmp).1;
        across.cross(down) > 0.4 * long * long
            && kinks / (count as f32) < 0.09 * short
            && median(on_lines) > 0.0
            && median(between_lines) == 0.0
    }

    pub(super) fn inner_edges(&self) -> impl Iterator<Item = Between> + use<> {
        let (side, count) = (self.side, self.side.pow(2));
        let across = (0..count).filter(move |at| at % side + 1 < side).map(|at| [at, at + 1]);
        across.chain((0..count - side).map(move |at| [at, at + side]))
    }

    pub(super) fn edge(&self, lines: Lines, [first, second]: Between) -> Edge {
        let (x, y) = ((second % self.side) as f32, (second / self.side) as f32);
        let (start, is_upright) = (self.at(x, y), second == first + 1);
        let end = if is_upright { self.at(x, y + 1.0) } else { self.at(x + 1.0, y) };
        lines.edge(start, end - start, self.axes(x, y)[usize::from(!is_upright)])
    }
}
