//! The lines around some cells.

use std::collections::BTreeSet;

use super::Point;
use crate::Cell;

/// Rightwards, down, leftwards and up, as `[x, y]`. The edge that runs each way has the cell on its right.
const WAYS: [[i16; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/// Closed lines, so far inside the edges of `cells`.
pub(super) fn around(cells: &[Cell], inset: f32) -> Vec<Vec<Point>> {
    let cells =
        BTreeSet::from_iter(cells.iter().map(|it| [i16::from(it.column()), i16::from(it.row())]));
    let moved = |[x, y]: [i16; 2], way: usize| [x + WAYS[way % 4][0], y + WAYS[way % 4][1]];
    let all = cells.iter().flat_map(|&cell| (0..4).map(move |way| (cell, way)));
    let mut edges =
        BTreeSet::from_iter(all.filter(|&(cell, way)| !cells.contains(&moved(cell, way + 3))));
    let mut outlines = Vec::new();
    while let Some(&(mut cell, mut way)) = edges.first() {
        let mut points = Vec::new();
        while edges.remove(&(cell, way)) {
            let ahead = moved(cell, way);
            let corner = |along: f32| {
                let [on, out] = [WAYS[way], WAYS[(way + 3) % 4]].map(|it| it.map(f32::from));
                [0, 1].map(|axis| {
                    f32::from(cell[axis]) + 0.5 + on[axis] * along + out[axis] * (0.5 - inset)
                })
            };
            (cell, way) = match (cells.contains(&ahead), cells.contains(&moved(ahead, way + 3))) {
                (false, _) => {
                    points.push(corner(0.5 - inset));
                    (cell, (way + 1) % 4)
                }
                (true, true) => {
                    points.push(corner(0.5 + inset));
                    (moved(ahead, way + 3), (way + 3) % 4)
                }
                (true, false) => (ahead, way),
            };
        }
        points.extend(points.first().copied());
        outlines.push(points);
    }
    outlines
}
