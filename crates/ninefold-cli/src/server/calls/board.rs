//! What the page needs to know about a board, and the command line does not.

use ninefold::format::write::{Item, Loss, Target};
use ninefold::{Cell, Position, Shape};
use serde::Serialize;

use super::Refusal;
use super::game::Game;
use crate::render::json::{Text, UnitObject, marks, unit};

/// All that is needed to draw an empty board.
#[derive(Serialize)]
pub(super) struct Layout {
    #[serde(rename = "box")]
    shape: Text<Shape>,
    side: u8,
    symbols: Vec<String>,
    units: Vec<UnitCells>,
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
        let with_cells =
            |it| UnitCells { unit: unit(it), cells: shape.cells_of(it).map(Text).collect() };
        Ok(Self {
            shape: Text(shape),
            side: shape.side(),
            symbols: shape.digits().map(|digit| alphabet.symbol(digit)).collect(),
            units: shape.units().map(with_cells).collect(),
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
    pub(super) fn new(game: &Game, position: &Position, target: Target) -> Result<Self, Refusal> {
        // A header line would only puzzle those who are sent a grid.
        let name = if target == Target::Json { &game.name } else { "" };
        let item = Item::in_play(position).name(name).alphabet(game.alphabet()?);
        let (text, losses) = target.document([item]);
        let sentence = |loss| match loss {
            Loss::Size => Some("This format cannot hold a grid of this size."),
            Loss::Candidates => Some("It leaves out the pencil marks that this puzzle needs."),
            Loss::Boxes => Some("It does not tell that the boxes are unusual."),
            Loss::Entries => Some("It leaves out your entries."),
            _ => None,
        };
        Ok(Self { text, losses: losses.iter().filter_map(sentence).collect() })
    }
}
