//! Pictures to puzzles.
//!
//! `grid` finds each grid, and `upright` turns it. `patch` cuts out its cells for the `network`, whose
//! symbols become `odds` of digits. `looks` sorts clues from entries, and `reading` settles on a puzzle.

#[cfg(feature = "files")]
mod decode;
mod grid;
mod ink;
#[cfg(feature = "files")]
mod json;
mod looks;
mod network;
mod odds;
mod patch;
mod picture;
mod point;
mod reading;
mod scanned;
mod upright;

#[cfg(feature = "files")]
pub use json::to_json;
pub use picture::Picture;
use point::Point;
pub use scanned::Scanned;

/// A file with more is refused before it is decoded. The largest that phones take have 200 million.
pub const MOST_PIXELS: u64 = 210_000_000;

/// A picture has at most so many grids. The largest are read.
const MOST_GRIDS: usize = 24;

/// A grid is beside the point if it is less than this share of the width of another.
const SMALLER: f32 = 0.85;

/// Why a picture gives no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say what they are")]
pub enum Error {
    #[error("the picture is damaged: {0}")]
    Damaged(String),
    #[error("the picture has {width}×{height} pixels, and the limit is {} million", MOST_PIXELS / 1_000_000)]
    TooLarge { width: u32, height: u32 },
    #[error("no grid was found in the picture; it must show a whole Sudoku")]
    NoGrid,
    #[error(
        "the grid in the picture has too few digits for a classic Sudoku; if it is a killer, type its cages"
    )]
    Empty,
    #[error("the digits in the picture cannot be made out; try a sharper one")]
    Illegible,
    #[error(
        "the picture looks like a killer, whose cages are not read from pictures; type them instead"
    )]
    Killer,
    #[error(
        "the picture looks like a jigsaw, whose regions are not read from pictures; type them instead"
    )]
    Jigsaw,
}

impl Picture {
    /// Its puzzles, in reading order. There is at least one.
    ///
    /// Beside a puzzle, a smaller grid that is full is its solution, and is left out. So is any grid
    /// that cannot be read.
    ///
    /// # Errors
    /// If it has no grid, or its largest cannot be read.
    pub fn scan(&self) -> Result<Vec<Scanned>, Error> {
        let mut grids = grid::find(self);
        grids.sort_by(|a, b| b[0].width().total_cmp(&a[0].width()));
        let (mut puzzles, mut refusal) = (Vec::<Scanned>::new(), None);
        let mut widest = 0.0;
        for meshes in grids.iter().take(MOST_GRIDS) {
            let mesh = &meshes[0];
            let is_small = mesh.width() < SMALLER * widest;
            match Scanned::read_best(self, meshes) {
                Ok(scanned) if is_small && (scanned.is_solution() || puzzles.is_empty()) => {}
                Ok(scanned) => {
                    widest = mesh.width().max(widest);
                    puzzles.push(scanned);
                }
                // Those may be a crossword or a table.
                Err(error @ (Error::NoGrid | Error::Empty | Error::Illegible)) => {
                    _ = refusal.get_or_insert(error)
                }
                Err(error) => (widest, refusal) = (mesh.width().max(widest), Some(error)),
            }
        }
        if puzzles.is_empty() {
            return Err(refusal.unwrap_or(Error::NoGrid));
        }
        Ok(in_reading_order(puzzles))
    }

    /// The puzzle within these corners, which have their x and y, and go round it.
    ///
    /// # Errors
    /// If it cannot be read.
    pub fn scan_within(&self, corners: [[f32; 2]; 4]) -> Result<Scanned, Error> {
        let mesh = grid::within(self, corners.map(|[x, y]| Point { x, y }));
        Scanned::read(self, &mesh.ok_or(Error::NoGrid)?)
    }
}

/// By the rows and columns of the first.
fn in_reading_order(mut puzzles: Vec<Scanned>) -> Vec<Scanned> {
    let [first, second, _, last] = puzzles[0].mesh.corners();
    let (across, down) = (second - first, last - first);
    let place = |it: &Scanned| {
        let centre = it.mesh.centre() - first;
        [centre.cross(down), across.cross(centre)].map(|it| it / across.cross(down))
    };
    puzzles.sort_by(|a, b| place(a)[1].total_cmp(&place(b)[1]));
    for row in puzzles.chunk_by_mut(|a, b| place(b)[1] - place(a)[1] < 0.5) {
        row.sort_by(|a, b| place(a)[0].total_cmp(&place(b)[0]));
    }
    puzzles
}
