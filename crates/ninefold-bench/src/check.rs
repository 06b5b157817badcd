//! How long `check` takes to find a slip, and how well it ranks it.

use std::hint::black_box;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};
use ninefold::diagnose::Diagnosis;
use ninefold::{Cell, Grid, Shape, Status, diagnose, solve};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::sets::Set;
use crate::table::{self, figure, percentiles};

/// Milliseconds to diagnose puzzles that were copied with one slip, and the empty grid
#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Files of puzzles that have one solution
    #[arg(required = true)]
    files: Vec<PathBuf>,

    /// The slips of each kind to make in each file
    #[arg(long, default_value_t = 1000)]
    slips: usize,
}

#[derive(Clone, Copy, Debug)]
enum Slip {
    Dropped,
    Changed,
    Moved,
}

const SHARES: [f64; 4] = [0.5, 0.9, 0.99, 1.0];

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let times = ["Median, ms", "90%, ms", "99%, ms", "Slowest, ms"];
    table::header([&["Set", "Slip", "Grids"][..], &times, &["Ranked first"]].concat());
    for set in arguments.files.iter().cloned().map(Set::at) {
        let mut puzzles = set.puzzles()?;
        puzzles.retain(is_proper);
        for slip in [Slip::Dropped, Slip::Changed, Slip::Moved] {
            let mut random = Random::seed_from_u64(9);
            // Slips may nearly all be harmless, as in full grids, so the tries are bounded.
            let tries = puzzles.iter().cycle().take(arguments.slips.saturating_mul(100));
            let copies = tries.filter_map(|it| Some((it, slip.make(it, &mut random)?)));
            let (mut times, mut firsts) = (Vec::new(), 0);
            for (puzzle, (copy, cell)) in copies.take(arguments.slips) {
                let (diagnosis, time) = timed(&copy);
                let rank = diagnosis.fixes().iter().position(|fix| {
                    let mut mended = copy.clone();
                    fix.apply(&mut mended);
                    mended == *puzzle
                });
                ensure!(rank.is_some(), "no fix turns {copy} into {puzzle}");
                let is_first =
                    diagnosis.suspects().first().map_or(rank == Some(0), |&it| it == cell);
                firsts += usize::from(is_first);
                times.push(time);
            }
            let first = format!("{}%", 100 * firsts / times.len().max(1));
            row(&set.name, &format!("{slip:?}").to_lowercase(), times, first);
        }
    }
    let times = (0..100).map(|_| timed(&Grid::empty(Shape::CLASSIC)).1);
    row("the empty grid", "-", times.collect(), "-".into());
    Ok(())
}

fn row(set: &str, slip: &str, times: Vec<f64>, first: String) {
    let labels = [set.into(), slip.into(), times.len().to_string()];
    table::row(labels.into_iter().chain(percentiles(times, SHARES).map(figure)).chain([first]));
}

fn timed(grid: &Grid) -> (Diagnosis, f64) {
    let start = Instant::now();
    let diagnosis = black_box(diagnose(grid));
    (diagnosis, start.elapsed().as_secs_f64() * 1e3)
}

fn is_proper(grid: &Grid) -> bool {
    solve(grid).status() == Status::Unique
}

impl Slip {
    /// A copy that is not proper, and its wrong cell.
    fn make(self, puzzle: &Grid, random: &mut Random) -> Option<(Grid, Cell)> {
        let (shape, mut copy) = (puzzle.shape(), puzzle.clone());
        let home = pick(shape.cells().filter(|&cell| puzzle.get(cell).is_some()), random)?;
        let is_free_neighbour = |&cell: &Cell| {
            let distance =
                cell.row().abs_diff(home.row()).max(cell.column().abs_diff(home.column()));
            distance == 1 && puzzle.get(cell).is_none()
        };
        let (cell, digit) = match self {
            Self::Dropped => (home, None),
            Self::Changed => (home, pick(shape.digits(), random)),
            Self::Moved => {
                (pick(shape.cells().filter(is_free_neighbour), random)?, puzzle.get(home))
            }
        };
        copy.set(home, None);
        copy.set(cell, digit);
        (!is_proper(&copy)).then_some((copy, cell))
    }
}

fn pick<T>(mut items: impl Iterator<Item = T> + Clone, random: &mut Random) -> Option<T> {
    let count = items.clone().count();
    items.nth((random.next_u32() as usize).checked_rem(count)?)
}
