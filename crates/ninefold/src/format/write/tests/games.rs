//! Random puzzles with all that an item can hold.

use proptest::prelude::*;
use proptest::sample::select;

use crate::format::write::Item;
use crate::puzzle::samples::WIKIPEDIA;
use crate::{Candidate, Cell, Grid, Position, Shape};

#[derive(Clone, Debug)]
pub(super) struct Game {
    pub(super) position: Position,
    pub(super) name: Option<String>,
}

impl Game {
    pub(super) fn item(&self) -> Item<'_> {
        Item::in_play(&self.position).name(self.name.as_deref().unwrap_or_default())
    }
}

/// Names that look like puzzles, rows, formulas, markup or commands for a terminal.
pub(super) fn awkward_names() -> Vec<String> {
    let rows = Vec::from_iter((0..9).map(|row| &WIKIPEDIA[9 * row..][..9])).join("\n");
    let plain = [
        "Monday",
        "Grid 01",
        "ate",
        "7",
        "2026-12-25",
        "été, \"dur\"; 数独",
        "=1+1",
        " @SUM(A1)",
        "-5",
        "</opensudoku>&amp;<!--",
        "a\\b\tc\r\nd",
        "\u{1b}[2J\u{9b}\u{202e}\0\u{ffff}",
        "# 1 2 3 4 5 6 7 8 9",
        "| 5 3 . | . 7 . | . . . |",
        "+-------+",
        "53..7....",
        "3x3:5_3b7d",
        WIKIPEDIA,
    ];
    let made = [
        rows,
        format!("x\n{WIKIPEDIA}\n"),
        format!("x\",\"{WIKIPEDIA}"),
        format!("\"/><game data=\"{WIKIPEDIA}"),
        format!("https://example.com/?bd={WIKIPEDIA}"),
        format!(":0000:x:{WIKIPEDIA}:::"),
    ];
    plain.map(String::from).into_iter().chain(made).collect()
}

/// The same boxes turned on their side are not the usual ones.
pub(super) fn shape(sides: &[u8]) -> impl Strategy<Value = Shape> + use<> {
    let usual = sides.iter().map(|&side| Shape::with_side(side).unwrap());
    let turned = |shape: Shape| Shape::new(shape.box_width(), shape.box_height()).unwrap();
    select(Vec::from_iter(usual.flat_map(|shape| [shape, turned(shape)])))
}

/// It has a solution unless it is careless, and then it may forbid, enter and strike anything.
pub(super) fn game(shape: Shape) -> impl Strategy<Value = Game> {
    let name = prop_oneof![select(awkward_names()), ".{1,12}".prop_map(String::from)];
    let features = (any::<[bool; 3]>(), prop::bool::weighted(0.25), prop::option::of(name));
    features.prop_perturb(move |([forbids, enters, strikes], is_careless, name), mut random| {
        let side = u32::from(shape.side());
        let density = 35 + random.next_u32() % 40;
        let mut digits = Vec::from_iter(shape.digits());
        digits.sort_by_cached_key(|_| random.next_u32());
        let truth = |cell: Cell| {
            let [row, column, height, width] =
                [cell.row(), cell.column(), shape.box_height(), shape.box_width()].map(u32::from);
            digits[((row % height * width + row / height + column) % side) as usize]
        };
        let mut chance = |percent| random.next_u32() % 100 < percent;
        let mut puzzle = Grid::empty(shape);
        shape.cells().for_each(|cell| puzzle.set(cell, chance(density).then(|| truth(cell))));
        let blanks = Vec::from_iter(shape.cells().filter(|&cell| puzzle.get(cell).is_none()));
        let marks = || {
            let cells = blanks.iter().copied();
            cells.flat_map(|cell| shape.digits().map(move |digit| Candidate::new(cell, digit)))
        };
        let removable = || marks().filter(|it| is_careless || it.digit != truth(it.cell));
        removable().filter(|_| forbids && chance(20)).for_each(|mark| puzzle.forbid(mark));
        let mut position = Position::new(&puzzle);
        let entries = marks().filter(|it| is_careless || it.digit == truth(it.cell));
        entries.filter(|_| enters && chance(10)).for_each(|entry| drop(position.enter(entry)));
        removable().filter(|_| strikes && chance(10)).for_each(|mark| position.strike(mark));
        Game { position, name }
    })
}
