//! Answers as text: grids and sentences for a terminal, lines, CSV and pictures of trees. Each
//! command has a module, and the others are shared parts. It writes to memory, and opens no file.

#![allow(missing_docs, reason = "only ninefold's own front ends use this crate")]

pub mod check;
pub mod compare;
pub mod count;
mod csv;
pub mod entry;
pub mod generate;
mod grid;
pub mod lesson;
mod line;
pub mod losses;
pub mod message;
pub mod minlex;
mod phrases;
pub mod picture;
pub mod rate;
pub mod refusal;
pub mod rewrite;
mod run;
pub mod sheet;
pub mod solve;
pub mod trace;
pub mod words;

use std::fmt::Display;
use std::io::Write;

use anstyle::{AnsiColor, Style};
use ninefold::format::write::Frame;
use ninefold::format::{Alphabet, Record};
use ninefold::{Digit, Grid, Shape};

use ninefold_api::{UNREADABLE, json};

/// A grid shows only the givens, which alone may have other solutions.
const CONSTRAINED: &str = "The pencil marks of the input are taken into account.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// For people: a framed grid and a sentence
    Grid,
    /// One line a puzzle
    Line,
    /// JSON Lines: one object a puzzle
    Json,
    /// A header, then one row a puzzle
    Csv,
}

/// Where records come from. It displays as a name that is safe to print.
pub trait Origin: Display {
    fn is_named_file(&self) -> bool;
}

/// Where results go.
#[derive(Clone, Copy)]
pub struct Screen {
    pub is_terminal: bool,
    pub has_colour: bool,
    /// In columns, if it is a terminal that tells.
    pub width: Option<usize>,
}

/// How results are to look.
#[derive(Clone, Copy)]
pub struct Look {
    pub format: Format,
    palette: Palette,
}

/// Without colour every style is empty, and writes nothing.
#[derive(Clone, Copy, Default)]
struct Palette {
    given: Style,
    solved: Style,
    clash: Style,
    faint: Style,
    strong: Style,
    dead_end: Style,
    has_colour: bool,
    alphabet: Alphabet,
}

impl Palette {
    fn symbol(&self, shape: Shape, digit: Digit) -> String {
        self.alphabet.for_shape(shape).symbol(digit)
    }

    /// That of the widest symbol.
    fn symbol_width(&self, shape: Shape) -> usize {
        shape.digits().last().map_or(1, |digit| self.symbol(shape, digit).len())
    }
}

impl Look {
    pub fn new(format: Option<Format>, screen: Screen) -> Self {
        let format = format.unwrap_or(if screen.is_terminal { Format::Grid } else { Format::Line });
        let mut palette = Palette::default();
        if format == Format::Grid && screen.has_colour {
            palette = Palette {
                given: Style::new().bold(),
                solved: AnsiColor::Red.on_default(),
                clash: Style::new().bold().invert(),
                faint: Style::new().dimmed(),
                strong: Style::new().bold(),
                dead_end: AnsiColor::Red.on_default(),
                has_colour: true,
                ..palette
            };
        }
        Self { format, palette }
    }

    /// The same, drawing digits in the symbols that `record` was written in.
    #[inline]
    pub fn of(mut self, record: &Record) -> Self {
        self.palette.alphabet = record.alphabet();
        self
    }

    /// For people: a sentence for each kind of rule, with those of its clues that the grid does not show.
    fn rules(&self, out: &mut Vec<u8>, puzzle: &Grid) {
        let (faint, frame) = (self.palette.faint, Frame::new(puzzle, Vec::new()).for_terminal(1));
        for sentence in puzzle.rule_sentences() {
            push(out, format_args!("{faint}{sentence}{faint:#}\n"));
            let own = puzzle.rules().iter().filter(|it| it.sentence() == sentence);
            let hidden = own.filter(|it| !it.kind().is_whole_grid() && !frame.shows(it));
            hidden.for_each(|rule| push(out, format_args!("  {rule}\n")));
        }
    }

    /// For people: a record's name, its place in its file, and any rules.
    pub fn heading(&self, out: &mut Vec<u8>, record: &Record, source: &dyn Origin) {
        let Palette { strong, faint, .. } = self.palette;
        let name =
            record.name().map(|name| format!("{strong}{}{strong:#}", words::printable(name)));
        let place = (source.is_named_file() && record.puzzle().is_ok())
            .then(|| format!("{faint}{source}:{}{faint:#}", record.location().line()));
        let parts = Vec::from_iter(name.into_iter().chain(place));
        if !parts.is_empty() {
            push(out, format_args!("{}\n", parts.join("  ")));
        }
        record.puzzle().into_iter().for_each(|puzzle| self.rules(out, puzzle));
        if record.puzzle().is_ok_and(Grid::forbids_any) {
            push(out, format_args!("{faint}{CONSTRAINED}{faint:#}\n"));
        }
    }
}

fn push(out: &mut Vec<u8>, text: impl Display) {
    // Writing to memory cannot fail.
    let _ = write!(out, "{text}");
}
