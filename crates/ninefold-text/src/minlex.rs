//! The results of `minlex`.

use ninefold::Grid;
use ninefold_api::json::{self, Minlexed, Text};

use super::entry::Entry;
use super::sheet::Sheet;
use super::{Format, Look, UNREADABLE, grid, push};

pub fn sheet(look: &Look) -> Sheet {
    Sheet::new(look, "minlex")
}

#[inline]
pub fn form(out: &mut Vec<u8>, look: &Look, entry: &Entry, form: Option<&Grid>) {
    match (look.format, form) {
        (Format::Line, Some(form)) => {
            form.write_line(out);
            out.push(b'\n');
        }
        (Format::Line, None) => push(out, format_args!("{UNREADABLE}\n")),
        (Format::Grid, Some(form)) => grid::draw(out, &look.palette, form, None, None),
        (Format::Grid, None) => entry.write_message(out),
        (Format::Json, _) => {
            let (puzzle, minlex) = (entry.record.puzzle().ok().map(Text), form.map(Text));
            json::write_line(
                out,
                &entry.object(Minlexed { puzzle, minlex, message: entry.message() }),
            );
        }
        (Format::Csv, _) => {
            entry.begin_row(out);
            out.push(b',');
            form.into_iter().for_each(|form| form.write_line(out));
            entry.end_row(out);
        }
    }
}
