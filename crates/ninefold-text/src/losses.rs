//! What a format could not hold, told once for each kind.

use ninefold::format::write::{Loss, Target};

use super::words;

/// How many puzzles had each loss, in the order of [`Loss::ALL`].
#[derive(Clone, Default)]
pub struct LossTally([u64; Loss::ALL.len()]);

impl LossTally {
    pub(super) fn add(&mut self, loss: Loss) {
        Loss::ALL.iter().zip(&mut self.0).for_each(|(&kind, sum)| *sum += u64::from(kind == loss));
    }

    pub fn merge(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(sum, more)| *sum += more);
    }

    /// Whether some puzzle was not written at all.
    pub fn has_whole_puzzles(&self) -> bool {
        self.counts().any(|(loss, _)| matches!(loss, Loss::Size | Loss::Rules))
    }

    /// A line for each kind of loss that there was.
    pub fn messages(&self, target: Target) -> String {
        let line = |(loss, count)| {
            format!("ninefold: {}: {}\n", words::quantity(count, "puzzle"), sentence(loss, target))
        };
        self.counts().map(line).collect()
    }

    fn counts(&self) -> impl Iterator<Item = (Loss, u64)> {
        Loss::ALL.iter().copied().zip(self.0).filter(|&(_, count)| count > 0)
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
