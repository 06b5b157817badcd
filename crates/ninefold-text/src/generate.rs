//! The results of `generate`. Each is the same wherever it falls in a run, so that shards join.

use ninefold::Shape;
use ninefold::generate::Generated;

use super::{Format, Look, grid, line, push};
use ninefold_api::json;

pub fn header(look: &Look, is_rated: bool, shape: Shape) -> String {
    let rating = if is_rated { ",rating,difficulty" } else { "" };
    let boxes = if shape.is_default() { "" } else { ",box" };
    match look.format {
        Format::Csv => format!("puzzle,solution,index,clues{rating}{boxes}\n"),
        _ => String::new(),
    }
}

pub fn puzzle(out: &mut Vec<u8>, look: &Look, made: &Generated) {
    match look.format {
        Format::Line if made.puzzle().is_variant() => push(out, json::puzzle(made.puzzle())),
        Format::Line => {
            line::puzzle(out, made.puzzle());
            line::boxes(out, made.puzzle());
        }
        Format::Grid => {
            let (strong, index, clues) = (look.palette.strong, made.index(), made.clue_count());
            push(out, format_args!("{strong}Puzzle {index}{strong:#}"));
            if clues > 0 {
                push(out, format_args!(", {clues} clues"));
            }
            made.difficulty().into_iter().for_each(|it| push(out, format_args!(", {it}")));
            made.rating().into_iter().for_each(|it| push(out, format_args!(" ({it})")));
            out.push(b'\n');
            look.rules(out, made.puzzle());
            grid::draw(out, &look.palette, made.puzzle(), None, None);
        }
        Format::Json => return json::write_line(out, &json::Generated::from(made)),
        Format::Csv => {
            line::puzzle(out, made.puzzle());
            out.push(b',');
            made.solution().write_line(out);
            push(out, format_args!(",{},{}", made.index(), made.clue_count()));
            if let Some(difficulty) = made.difficulty() {
                let rating = made.rating().map(|it| it.to_string()).unwrap_or_default();
                push(out, format_args!(",{rating},{difficulty}"));
            }
            if !made.puzzle().shape().is_default() {
                push(out, format_args!(",{}", made.puzzle().shape()));
            }
        }
    }
    out.push(b'\n');
}
