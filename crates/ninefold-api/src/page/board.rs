//! What the page needs to know about a board, and the command line does not.

use ninefold::format::Alphabet;
use ninefold::format::write::{Item, Loss, Target};
use ninefold::{Cell, Digit, Position, Rule, RuleKind, Shape};
use serde::Serialize;

use super::Refusal;
use super::drawing::DrawingObject;
use super::game::Game;
use crate::json::{BreachObject, Text, UnitObject, marks, unit};

/// All that is needed to draw an empty board.
#[derive(Serialize)]
pub(super) struct Layout {
    #[serde(rename = "box")]
    shape: Text<Shape>,
    side: u8,
    symbols: Vec<String>,
    units: Vec<UnitCells>,
    lines: Vec<Line>,
    #[serde(flatten)]
    variant: Option<VariantLayout>,
}

#[derive(Serialize)]
struct VariantLayout {
    /// By cell.
    peers: Vec<Vec<Text<Cell>>>,
    rules: Vec<RuleObject>,
    sentences: Vec<String>,
    drawing: DrawingObject,
}

#[derive(Serialize)]
struct RuleObject {
    kind: &'static str,
    text: String,
    label: String,
    /// None for a jigsaw, whose regions are units.
    cells: Vec<Text<Cell>>,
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
        let grid = game.blank()?;
        let with_cells = |(it, cells): (_, Vec<Cell>)| UnitCells {
            unit: unit(it),
            cells: cells.into_iter().map(Text).collect(),
        };
        Ok(Self {
            shape: Text(shape),
            side: shape.side(),
            symbols: shape.digits().map(|digit| alphabet.symbol(digit)).collect(),
            units: grid.units().into_iter().map(with_cells).collect(),
            lines: grid.borders().lines().map(|(ends, thick)| Line { ends, thick }).collect(),
            variant: grid.is_variant().then(|| VariantLayout {
                peers: shape
                    .cells()
                    .map(|cell| grid.peers(cell).iter().copied().map(Text).collect())
                    .collect(),
                rules: grid.rules().iter().map(RuleObject::new).collect(),
                sentences: grid.rule_sentences(),
                drawing: DrawingObject::new(&grid.drawing()),
            }),
        })
    }
}

impl RuleObject {
    fn new(rule: &Rule) -> Self {
        let cells = if rule.kind() == RuleKind::Jigsaw { &[] } else { rule.cells() };
        Self {
            kind: rule.kind().name(),
            text: rule.to_string(),
            label: rule.label(),
            cells: cells.iter().copied().map(Text).collect(),
        }
    }
}

/// What the rules alone say of a position. It gives nothing away.
#[derive(Serialize)]
pub(super) struct Progress {
    marks: Vec<Vec<u8>>,
    conflicts: Vec<[Text<Cell>; 2]>,
    solved: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    broken_rules: Vec<BreachObject>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cages: Vec<Cage>,
}

/// With the combinations that have the digits written in it.
#[derive(Serialize)]
struct Cage {
    cells: Vec<Text<Cell>>,
    total: u32,
    combinations: Vec<Vec<u8>>,
}

impl Progress {
    pub(super) fn new(position: &Position) -> Self {
        let grid = position.grid();
        let conflicts = Vec::from_iter(grid.conflicts().iter().map(|it| it.cells().map(Text)));
        let broken_rules = Vec::from_iter(grid.breaches().iter().map(BreachObject::new));
        let solved = position.puzzle().verify(grid).is_ok();
        let cage = |rule: &Rule| {
            let sets = grid
                .combinations(rule)
                .into_iter()
                .map(|set| set.into_iter().map(Digit::get).collect());
            Some(Cage {
                cells: rule.cells().iter().copied().map(Text).collect(),
                total: rule.total()?,
                combinations: sets.collect(),
            })
        };
        let cages = grid
            .rules()
            .iter()
            .filter(|rule| rule.kind() == RuleKind::Cage)
            .filter_map(cage)
            .collect();
        Self { marks: marks(position), conflicts, solved, broken_rules, cages }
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
        let name = if matches!(target, Target::Json | Target::SudokuPad) { &game.name } else { "" };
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
            Loss::Rules => Some("This format cannot hold the rules. A link or JSON can."),
            Loss::Remarks => Some("It leaves out the rules that were not read."),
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
