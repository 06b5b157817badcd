//! The results of `generate`. Each is the same wherever it falls in a run, so that shards join.

use ninefold::generate::Generated;

use super::json;
use super::{Format, Look, grid, push};

pub(crate) fn header(look: &Look, is_rated: bool) -> &'static str {
    match (look.format, is_rated) {
        (Format::Csv, false) => "puzzle,solution,index,clues\n",
        (Format::Csv, true) => "puzzle,solution,index,clues,rating,difficulty\n",
        _ => "",
    }
}

pub(crate) fn puzzle(out: &mut Vec<u8>, look: &Look, made: &Generated) {
    match look.format {
        Format::Line => made.puzzle().write_line(out),
        Format::Grid => {
            let (strong, index, clues) = (look.palette.strong, made.index(), made.clue_count());
            push(out, format_args!("{strong}Puzzle {index}{strong:#}, {clues} clues"));
            if let Some(rating) = made.rating() {
                push(out, format_args!(", {} ({rating})", rating.difficulty()));
            }
            out.push(b'\n');
            grid::draw(out, &look.palette, made.puzzle(), None, None);
        }
        Format::Json => return json::write_line(out, &json::Generated::from(made)),
        Format::Csv => {
            made.puzzle().write_line(out);
            out.push(b',');
            made.solution().write_line(out);
            push(out, format_args!(",{},{}", made.index(), made.clue_count()));
            if let Some(rating) = made.rating() {
                push(out, format_args!(",{rating},{}", rating.difficulty()));
            }
        }
    }
    out.push(b'\n');
}
