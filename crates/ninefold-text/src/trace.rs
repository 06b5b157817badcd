//! The events of `trace`, as text or JSON.

use ninefold::search::{Event, EventKind};
use ninefold::{Grid, Status};

use super::{Format, Look, grid, push, run};
use ninefold_api::json::{self, EventObject, Traced};
use ninefold_api::search::Run;

/// Levels up to this one are indented by two columns, and deeper ones by one.
const WIDE_LEVELS: usize = 8;
/// With this, a guess or a dead end fits in 80 columns. The depth in the margin tells the rest.
const MOST_INDENT: usize = 40;

/// Shows the puzzle, in the format for people.
pub fn beginning(out: &mut Vec<u8>, look: &Look, puzzle: &Grid) {
    if look.format == Format::Grid {
        grid::draw(out, &look.palette, puzzle, None, puzzle.conflict());
    }
}

/// `record` is the number of the puzzle in the input.
pub fn event(out: &mut Vec<u8>, look: &Look, event: &Event, record: u64) {
    if look.format == Format::Json {
        return json::write_line(out, &Traced { event: EventObject::new(event), record });
    }
    let (palette, depth) = (&look.palette, event.depth() as usize);
    // A guess and its taking back stand one level out, around all that follows from the guess.
    let (level, style) = match event.kind() {
        EventKind::Guess => (depth.saturating_sub(1), palette.strong),
        EventKind::Backtrack => (depth.saturating_sub(1), palette.faint),
        EventKind::DeadEnd => (depth, palette.dead_end),
        EventKind::Restart | EventKind::Solved => (depth, palette.strong),
        _ => (depth, anstyle::Style::new()),
    };
    let (faint, indent) = (palette.faint, (level + level.min(WIDE_LEVELS)).min(MOST_INDENT));
    push(out, format_args!("{faint}{depth:>2}{faint:#}  {:indent$}", ""));
    palette.alphabet.spell(|| push(out, format_args!("{style}{event}{style:#}\n")));
}

/// The verdict, then the work that it took, or the `message` that says why there was no search.
pub fn ending(out: &mut Vec<u8>, run: &Run, message: Option<&str>) {
    let detail = match message {
        Some(message) if run.status == Status::Invalid || run.doubt().is_some() => message.into(),
        Some(message) if run.status == Status::Solved => format!("{}.\n{message}", run::work(run)),
        _ => run::work(run) + ".",
    };
    push(out, format_args!("{}\n{detail}\n", run::verdict(run).join(" ")));
}

pub fn unreadable(out: &mut Vec<u8>, message: &str) {
    push(out, format_args!("{message}\n"));
}
