//! Finds the grids in a picture.
//!
//! `seeds` are patches of paper that may be cells. From each, a `lattice` of crossings grows along the
//! lines that `edge` sees, so it follows perspective and curl. `window` picks the grid out of that, as a
//! `mesh`. `borders` reads its thick lines.

mod borders;
mod edge;
mod lattice;
mod mesh;
mod seeds;
mod window;

pub(crate) use borders::Borders;
pub(crate) use mesh::Mesh;

use crate::Picture;
use crate::point::Point;
use edge::Lines;
use lattice::Lattice;
use seeds::Seed;

/// So many crossings are looked for in all, which bounds the time for a picture full of squares.
const MOST_WORK: usize = 30_000;

/// A place is given up after so many lattices of one size have covered it.
const MOST_TRIES: usize = 3;

/// For each grid, the places where it may be, the likeliest first. There is at least one.
pub(crate) fn find(picture: &Picture) -> Vec<Vec<Mesh>> {
    let (mut grids, mut failed, mut work) = (Vec::<Vec<Mesh>>::new(), Vec::<Lattice>::new(), 0);
    let mut seeds = seeds::find(picture);
    // In a blurred picture only the boxes may be closed.
    seeds.extend(Vec::from_iter(seeds.iter().filter_map(Seed::third)));
    seeds.sort_by(|a, b| b.neighbours.cmp(&a.neighbours).then(b.size().total_cmp(&a.size())));
    for seed in &seeds {
        if work > MOST_WORK || seed.neighbours == 0 && !grids.is_empty() {
            break;
        }
        let tries = failed.iter().filter(|lattice| lattice.covers(seed)).count();
        if tries >= MOST_TRIES || grids.iter().any(|grid| grid[0].contains(seed.centre)) {
            continue;
        }
        let lattice = Lattice::grow(picture, seed, &mut work);
        let mut meshes = window::best(&lattice);
        meshes.retain(|new| {
            new.is_plausible(lattice.lines) && !grids.iter().any(|old| old[0].overlaps(new))
        });
        if !meshes.is_empty() {
            grids.push(meshes);
        } else if lattice.is_large() {
            failed.push(lattice);
        }
    }
    grids
}

/// The grid within `corners`, which go round it either way. It has the side whose lines show best.
pub(crate) fn within(picture: &Picture, mut corners: [Point; 4]) -> Option<Mesh> {
    if (corners[1] - corners[0]).cross(corners[3] - corners[0]) < 0.0 {
        corners.swap(1, 3);
    }
    let kinds = [9, 4, 6, 8, 12, 16].into_iter().flat_map(|side| [(side, 1.0), (side, -1.0)]);
    let fitted = kinds.filter_map(|(side, darkness)| {
        let lines = Lines { picture, darkness };
        let mesh = lattice::fit(lines, &Mesh::between(corners, side, darkness)?);
        let strengths = mesh.inner_edges().map(|it| mesh.edge(lines, it).on_line());
        let seen = strengths.filter(|&it| it > 0.0).count() as f32;
        // Every line of a 4×4 is one of an 8×8 too, so lines count for more than their share.
        let score = 3.0 * seen - 2.0 * mesh.inner_edges().count() as f32;
        Some((if side == 9 { score.max(1.0) } else { score }, mesh))
    });
    fitted.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|it| it.1)
}
