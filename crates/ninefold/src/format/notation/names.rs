//! What f-puzzles and Interactive Sudoku Solver call each rule, for reading and writing alike.

use crate::puzzle::rule::lower;
use crate::{Cell, RuleKind, Shape};

/// The key of f-puzzles for each kind that has one.
pub(in crate::format) const FPUZZLES_KEYS: &[(&str, RuleKind)] = &[
    ("diagonal-", RuleKind::FallingDiagonal),
    ("diagonal+", RuleKind::RisingDiagonal),
    ("disjointgroups", RuleKind::DisjointGroups),
    ("antiknight", RuleKind::AntiKnight),
    ("antiking", RuleKind::AntiKing),
    ("nonconsecutive", RuleKind::NonConsecutive),
    ("extraregion", RuleKind::ExtraRegion),
    ("killercage", RuleKind::Cage),
    ("arrow", RuleKind::Arrow),
    ("doublearrow", RuleKind::DoubleArrow),
    ("littlekillersum", RuleKind::LittleKiller),
    ("sandwichsum", RuleKind::Sandwich),
    ("regionsumline", RuleKind::RegionSum),
    ("zipperline", RuleKind::Zipper),
    ("difference", RuleKind::WhiteDot),
    ("ratio", RuleKind::BlackDot),
    ("xv", RuleKind::X),
    ("xv", RuleKind::V),
    ("minimum", RuleKind::Minimum),
    ("maximum", RuleKind::Maximum),
    ("thermometer", RuleKind::Thermo),
    ("slowthermometer", RuleKind::SlowThermo),
    ("whispers", RuleKind::Whisper),
    ("palindrome", RuleKind::Palindrome),
    ("clone", RuleKind::Clone),
    ("odd", RuleKind::Odd),
    ("even", RuleKind::Even),
    ("renban", RuleKind::Renban),
    ("betweenline", RuleKind::Between),
    ("entropicline", RuleKind::Entropic),
    ("modularline", RuleKind::Modular),
    ("quadruple", RuleKind::Quadruple),
];

/// The kinds whose item in ISS is a name, any number, and cells.
pub(in crate::format) const ISS_NAMES: &[(&str, RuleKind)] = &[
    ("NoBoxes", RuleKind::NoBoxes),
    ("Windoku", RuleKind::Windoku),
    ("DisjointSets", RuleKind::DisjointGroups),
    ("AntiKnight", RuleKind::AntiKnight),
    ("AntiKing", RuleKind::AntiKing),
    ("AntiConsecutive", RuleKind::NonConsecutive),
    ("StrictXV", RuleKind::XvNegative),
    ("AllDifferent", RuleKind::ExtraRegion),
    ("Cage", RuleKind::Cage),
    ("Sum", RuleKind::Sum),
    ("Arrow", RuleKind::Arrow),
    ("DoubleArrow", RuleKind::DoubleArrow),
    ("LittleKiller", RuleKind::LittleKiller),
    ("Sandwich", RuleKind::Sandwich),
    ("RegionSumLine", RuleKind::RegionSum),
    ("Zipper", RuleKind::Zipper),
    ("WhiteDot", RuleKind::WhiteDot),
    ("BlackDot", RuleKind::BlackDot),
    ("X", RuleKind::X),
    ("V", RuleKind::V),
    ("GreaterThan", RuleKind::GreaterThan),
    ("Thermo", RuleKind::Thermo),
    ("Whisper", RuleKind::Whisper),
    ("Palindrome", RuleKind::Palindrome),
    ("Renban", RuleKind::Renban),
    ("Between", RuleKind::Between),
    ("Entropic", RuleKind::Entropic),
    ("Modular", RuleKind::Modular),
];

/// Each diagonal that a little killer can be on, from the cell that names it in ISS.
pub(in crate::format) fn little_killers(shape: Shape) -> impl Iterator<Item = Vec<Cell>> {
    let last = shape.side() - 1;
    let left = (0..last).map(|row| (Cell::new(row, 0), (1, 1)));
    let top = (1..=last).map(|column| (Cell::new(0, column), (1, -1)));
    let right = (1..last).map(move |row| (Cell::new(row, last), (-1, -1)));
    let bottom = (1..last).map(move |column| (Cell::new(last, column), (-1, 1)));
    left.chain(top).chain(right).chain(bottom).map(move |(first, step)| {
        let next = |cell: &Cell| cell.moved(step).filter(|&it| shape.contains(it));
        std::iter::successors(Some(first), next).collect()
    })
}

/// A relation as ISS's `Pair` takes it: a bit for each two digits, six to a character.
pub(in crate::format) fn pair_key(kind: RuleKind, number: u32, side: u8) -> String {
    const CHARACTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    let digits = || 1..=u32::from(side);
    let bits = digits().flat_map(|a| digits().map(move |b| lower::relates(kind, number, a, b)));
    let character = |six: &[bool]| six.iter().rev().fold(0, |all, &bit| all * 2 + usize::from(bit));
    let bits = Vec::from_iter(bits);
    let key = String::from_iter(bits.chunks(6).map(|six| char::from(CHARACTERS[character(six)])));
    key.trim_end_matches('A').into()
}
