//! What the page needs to know about a board, and the command line does not.

use ninefold::format::Alphabet;
use ninefold::format::write::{Item, Loss, Target};
use ninefold::{Cell, Grid, Position, Shape};
use serde::Serialize;

use super::Refusal;
use super::game::Game;
use crate::json::{Text, UnitObject, marks, unit};

/// All that is needed to draw an empty board.
#[derive(Serialize)]
pub(super) struct Layout {
    #[serde(rename = "box")]
    shape: Text<Shape>,
    side: u8,
    symbols: Vec<String>,
    units: Vec<UnitCells>,
    lines: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    ends: [[u8; 2]; 2],
    thick: bool,
}

#[derive(Serialize)]
struct UnitCells {
    #[serde(flatten)]
    unit: UnitObject,
    cells: Vec<Text<Cell>>,
}

impl Layout {
    pub(super) fn new(game: &Game) -> Result<Self, Refusal> {
        let (shape, alphabet) = (game.shape()?, game.alphabet()?);
        let borders = Grid::empty(shape).borders();
        let with_cells =
            |it| UnitCells { unit: unit(it), cells: shape.cells_of(it).map(Text).collect() };
        Ok(Self {
            shape: Text(shape),
            side: shape.side(),
            symbols: shape.digits().map(|digit| alphabet.symbol(digit)).collect(),
            units: shape.units().map(with_cells).collect(),
            lines: borders.lines().map(|(ends, thick)| Line { ends, thick }).collect(),
        })
    }
}

/// What the rules alone say of a position. It gives nothing away.
#[derive(Serialize)]
pub(super) struct Progress {
    marks: Vec<Vec<u8>>,
    conflicts: Vec<[Text<Cell>; 2]>,
    solved: bool,
}

impl Progress {
    pub(super) fn new(position: &Position) -> Self {
        let (grid, start) = (position.grid(), Position::new(position.puzzle()));
        let conflicts = Vec::from_iter(grid.conflicts().iter().map(|it| it.cells().map(Text)));
        let is_allowed = |cell| {
            start.grid().get(cell).is_some()
                || start.marks(cell).any(|it| Some(it) == grid.get(cell))
        };
        let solved = conflicts.is_empty() && grid.shape().cells().all(is_allowed);
        Self { marks: marks(position), conflicts, solved }
    }
}

/// A game as text.
#[derive(Serialize)]
pub(super) struct Written {
    text: String,
    losses: Vec<&'static str>,
}

impl Written {
    /// `shows_candidates` is whether the player has them on the board.
    pub(super) fn new(
        game: &Game,
        position: &Position,
        target: Target,
        shows_candidates: bool,
    ) -> Result<Self, Refusal> {
        // A header line would only puzzle those who are sent a grid.
        let name = if target == Target::Json { &game.name } else { "" };
        let (notes, alphabet) = (game.notes()?, game.alphabet()?);
        let item = Item::in_play(position).name(name).alphabet(alphabet).notes(&notes);
        let is_plain =
            target == Target::Json && !shows_candidates && alphabet == Alphabet::Canonical;
        let item = if is_plain { item } else { item.as_shown() };
        let (mut text, mut losses) = target.document([item]);
        if target == Target::Line && losses.contains(Loss::Candidates) {
            (text, losses) = Target::Sukaku.document([item]);
        }
        let sentence = |loss| match loss {
            Loss::Size => Some("This format cannot hold a grid of this size."),
            Loss::Candidates => Some("It leaves out the pencil marks that this puzzle needs."),
            Loss::Boxes => Some("It does not tell that the boxes are unusual."),
            Loss::Entries => Some("It leaves out your entries."),
            Loss::Marks => Some("It leaves out the candidates that you removed."),
            Loss::Notes => Some("It leaves out your notes."),
            Loss::Blanks => Some("A blank with one candidate reads back as a clue."),
            _ => None,
        };
        Ok(Self { text, losses: losses.iter().filter_map(sentence).collect() })
    }
}
