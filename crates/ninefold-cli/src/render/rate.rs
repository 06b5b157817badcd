//! The results of `rate`.

use ninefold::logic::{Rating, Technique};
use ninefold::{Grid, Status};

use super::json::{self, Rated};
use super::refusal::Refusal;
use super::{Format, Look, UNREADABLE, csv, grid, push};

pub(crate) fn header(look: &Look) -> &'static str {
    match look.format {
        Format::Csv => "puzzle,status,rating,difficulty,technique,message\n",
        _ => "",
    }
}

pub(crate) fn rating(out: &mut Vec<u8>, look: &Look, puzzle: &Grid, rating: Rating) {
    let (status, difficulty) = (Status::Unique.name(), rating.difficulty());
    match look.format {
        Format::Line => push(out, format_args!("{puzzle} {rating}\n")),
        Format::Grid => {
            grid::draw(out, &look.palette, puzzle, None, None);
            let strong = look.palette.strong;
            push(out, format_args!("Rated {strong}{rating}{strong:#}, {difficulty}. "));
            match rating.technique() {
                Some(hardest) => push(out, format_args!("The hardest technique is {hardest}.\n")),
                None => push(out, "The grid is already full.\n"),
            }
        }
        Format::Json => {
            json::write_line(out, &Rated::new(Some(puzzle), status, Some(rating), None))
        }
        Format::Csv => {
            let technique = rating.technique().map_or("", Technique::name);
            push(out, format_args!("{puzzle},{status},{rating},{difficulty},{technique},\n"));
        }
    }
}

pub(crate) fn refusal(out: &mut Vec<u8>, look: &Look, puzzle: &Grid, why: &Refusal, message: &str) {
    let status = why.status.name();
    match look.format {
        Format::Line => push(out, format_args!("{puzzle} {status}\n")),
        Format::Grid => {
            grid::draw(out, &look.palette, puzzle, None, why.conflict);
            let strong = look.palette.strong;
            push(out, format_args!("{strong}{status}:{strong:#} {why}\n"));
            super::refusal::point_to_check(out, &look.palette, why.status);
        }
        Format::Json => {
            json::write_line(out, &Rated::new(Some(puzzle), status, None, Some(message)))
        }
        Format::Csv => {
            push(out, format_args!("{puzzle},{status},,,"));
            csv::end_row(out, Some(message));
        }
    }
}

pub(crate) fn unreadable(out: &mut Vec<u8>, look: &Look, message: &str) {
    match look.format {
        Format::Line => push(out, format_args!("{UNREADABLE}\n")),
        Format::Grid => push(out, format_args!("{message}\n")),
        Format::Json => json::write_line(out, &Rated::new(None, UNREADABLE, None, Some(message))),
        Format::Csv => {
            push(out, format_args!(",{UNREADABLE},,,"));
            csv::end_row(out, Some(message));
        }
    }
}
