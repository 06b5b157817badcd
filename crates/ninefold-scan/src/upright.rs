//! Which way up a grid is. The symbols tell, since a photo's own tag may be wrong.

use crate::Picture;
use crate::grid::Mesh;
use crate::network;
use crate::patch::{self, Patch};

/// So many cells, of those with the most ink, are tried each way.
const SAMPLE: usize = 20;

pub(crate) fn turn(picture: &Picture, mesh: &Mesh) -> Mesh {
    let mut patches = patch::cut(picture, mesh);
    let ink = |it: &Patch| patch::square(10..22).map(|at| it.pixels[at].max(0.0)).sum::<f32>();
    let mut ranked = Vec::from_iter(patches.drain(..).map(|it| (ink(&it), it)));
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    patches.extend(ranked.into_iter().take(SAMPLE).map(|it| it.1));
    let (mut mesh, mut ways) = (mesh.clone(), Vec::new());
    for _ in 0..4 {
        // Where the symbols do not tell, as with only 6, 8 and 9, the picture stays as it is.
        let [first, second, ..] = mesh.corners();
        let tilt = 1.0 - (second - first).x / (second - first).length();
        let costs = network::run(&patches).into_iter().map(|it| it.turned.min(4.0).exp().ln_1p());
        ways.push((costs.sum::<f32>() + 0.5 * tilt, mesh.clone()));
        (mesh, patches) = (mesh.turned(), patches.iter().map(Patch::turned).collect());
    }
    ways.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map_or(mesh, |it| it.1)
}
