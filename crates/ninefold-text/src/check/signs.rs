//! The grid with a diagnosis marked on it, and its legend.

use anstyle::{AnsiColor, Style};
use ninefold::diagnose::{Diagnosis, Fix};
use ninefold::{Cell, Grid};

use crate::grid::{self, Mark};
use crate::lesson::Page;

struct Layer {
    sign: char,
    meaning: &'static str,
    colour: AnsiColor,
    cells: Vec<Cell>,
}

/// `fixes` are those that the sentences tell.
pub(super) fn draw(page: &mut Page, puzzle: &Grid, diagnosis: &Diagnosis, fixes: &[Fix]) {
    let layer = |sign, meaning, colour, cells: &[Cell]| {
        let mut cells = cells.to_vec();
        cells.sort();
        Layer { sign, meaning, colour, cells }
    };
    let mut clashing = Vec::from_iter(diagnosis.conflicts().iter().flat_map(|it| it.cells()));
    clashing.extend(diagnosis.breaches().iter().flat_map(|it| it.cells()));
    let edited = fixes.iter().flat_map(|fix| [fix.erases(), fix.writes()]).flatten();
    let totals =
        fixes.iter().filter_map(Fix::total).flat_map(|(index, _)| puzzle.rules()[index].cells());
    let edited = Vec::from_iter(edited.map(|clue| clue.cell()).chain(totals.copied()));
    // A cell shows the first of these that it is in.
    let layers = [
        layer('!', "clashes", AnsiColor::Red, &clashing),
        layer('?', "suspect", AnsiColor::Yellow, diagnosis.suspects()),
        layer('#', "suspect pencil marks", AnsiColor::Yellow, diagnosis.suspect_marks()),
        layer('x', "cannot all stand", AnsiColor::Red, diagnosis.core()),
        layer('*', "in a fix below", AnsiColor::Green, &edited),
        layer('~', "undecided", AnsiColor::Cyan, diagnosis.undecided()),
        layer('-', "could go", AnsiColor::Cyan, diagnosis.redundant()),
    ];
    let layer_of = |cell| layers.iter().find(|layer| layer.cells.binary_search(&cell).is_ok());
    let has_colour = page.palette.has_colour;
    let style = |it: &Layer| if has_colour { it.colour.on_default().bold() } else { Style::new() };
    let mark_of = |cell| layer_of(cell).map(|it| Mark { style: style(it), sign: Some(it.sign) });
    grid::draw_marked(page.out, page.palette, puzzle, None, mark_of);

    let shown = Vec::from_iter(puzzle.shape().cells().filter_map(layer_of).map(|it| it.sign));
    let entries = layers.iter().filter(|it| shown.contains(&it.sign)).map(|it| {
        let style = style(it);
        format!("{style}{}{style:#} {}", it.sign, it.meaning)
    });
    page.item("  ", &Vec::from_iter(entries).join("   "));
}
