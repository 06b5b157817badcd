//! What `convert` adds to the library's writers: a row for an unreadable record, and what was lost.

use std::sync::atomic::{AtomicU64, Ordering};

use ninefold::format::write::{Loss, Losses, Target};

use super::{UNREADABLE, push, words};
use ninefold_api::json::{self, Unconverted};

/// Keeps the rows of the formats for data aligned with the records. Other programs read the rest,
/// and would stumble over anything but a puzzle.
pub fn unreadable(out: &mut Vec<u8>, target: Target, message: &str) {
    match target {
        Target::Line | Target::Sukaku => push(out, format_args!("{UNREADABLE}\n")),
        Target::Csv => push(out, format_args!("{UNREADABLE},\n")),
        Target::Json => {
            json::write_line(out, &Unconverted { puzzle: (), status: UNREADABLE, message })
        }
        _ => {}
    }
}

/// How many puzzles had each loss, in the order of [`Loss::ALL`].
#[derive(Default)]
pub struct LossTally([AtomicU64; Loss::ALL.len()]);

impl LossTally {
    pub fn add(&self, by_puzzle: &[Losses]) {
        for (&loss, sum) in Loss::ALL.iter().zip(&self.0) {
            let count = by_puzzle.iter().filter(|losses| losses.contains(loss)).count();
            sum.fetch_add(count as u64, Ordering::Relaxed);
        }
    }

    pub fn count(&self, loss: Loss) -> u64 {
        self.counts().find(|&(kind, _)| kind == loss).map_or(0, |(_, count)| count)
    }

    /// A line for each kind of loss that there was.
    pub fn messages(&self, target: Target) -> String {
        let lost = self.counts().filter(|&(_, count)| count > 0);
        let line = |(loss, count)| {
            format!("ninefold: {}: {}\n", words::quantity(count, "puzzle"), sentence(loss, target))
        };
        lost.map(line).collect()
    }

    fn counts(&self) -> impl Iterator<Item = (Loss, u64)> {
        Loss::ALL.iter().copied().zip(self.0.iter().map(|sum| sum.load(Ordering::Relaxed)))
    }
}

fn sentence(loss: Loss, target: Target) -> String {
    let format = target.name();
    let played = |what| match target {
        Target::Json => {
            format!("json cannot hold the player's {what} beside the puzzle's own marks")
        }
        Target::PencilMarks => format!(
            "the player's {what} are left out, since they could change the solutions; json keeps them"
        ),
        _ => format!("{format} cannot hold the player's {what}; json can"),
    };
    match loss {
        Loss::Size if target == Target::OpenSudoku => {
            "not written, since opensudoku cannot hold any size but 9×9".into()
        }
        Loss::Size => format!("not written, since {format} cannot hold so large a size"),
        Loss::Rules => format!("not written, since {format} cannot hold the rules; json can"),
        Loss::Remarks => format!(
            "{format} cannot hold the rules in words, the drawings that were not read, or the stored solution; json can"
        ),
        Loss::Candidates => format!(
            "{format} cannot hold the candidates that constrain the puzzle, so there may be more \
             solutions; json can"
        ),
        Loss::Boxes => {
            format!(
                "{format} cannot hold the shape of the boxes, so read it back with --box; json can"
            )
        }
        Loss::Blanks => format!(
            "{format} cannot tell a cell with one candidate from a given; the solutions are the same"
        ),
        Loss::Entries => played("entries"),
        Loss::Marks => played("pencil marks"),
        Loss::Notes => format!("{format} cannot hold the player's notes; json can"),
        Loss::Name => format!("{format} cannot hold the name; csv and json can"),
        Loss::Spelling => format!("the name is changed so that it stays text in {format}"),
        Loss::Columns => format!("{format} cannot hold the table's other columns"),
        _ => format!("{format} cannot hold all that was read"),
    }
}
