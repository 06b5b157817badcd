//! The results of `rate`.

use std::fmt::Display;

use ninefold::logic::{Grade, Technique};
use ninefold::{Grid, Status};

use super::entry::Entry;
use super::refusal::Refusal;
use super::sheet::Sheet;
use super::{Format, Look, UNREADABLE, grid, line, push};
use ninefold_api::json::{self, Rated};

pub fn sheet(look: &Look) -> Sheet {
    Sheet::new(look, "status,rating,difficulty,technique")
}

pub fn rating(out: &mut Vec<u8>, look: &Look, entry: &Entry, puzzle: &Grid, grade: Grade) {
    let (status, difficulty) = (Status::Unique.name(), grade.difficulty());
    let rating = grade.rating().map(|it| it.to_string());
    match look.format {
        Format::Line => one_line(out, puzzle, rating.unwrap_or(difficulty.to_string())),
        Format::Grid => {
            grid::draw(out, &look.palette, puzzle, None, None);
            let strong = look.palette.strong;
            match rating {
                Some(rating) => {
                    push(out, format_args!("Rated {strong}{rating}{strong:#}, {difficulty}. "))
                }
                None => push(out, format_args!("It is {strong}{difficulty}{strong:#}. ")),
            }
            match grade.technique() {
                Some(hardest) => push(out, format_args!("The hardest technique is {hardest}.\n")),
                None => push(out, "The grid is already full.\n"),
            }
            entry.write_message(out);
        }
        Format::Json => object(out, entry, status, Some(grade)),
        Format::Csv => {
            let (rating, technique) =
                (rating.unwrap_or_default(), grade.technique().map_or("", Technique::name));
            entry.begin_row(out);
            push(out, format_args!(",{status},{rating},{difficulty},{technique}"));
            entry.end_row(out);
        }
    }
}

pub fn refusal(out: &mut Vec<u8>, look: &Look, entry: &Entry, puzzle: &Grid, why: &Refusal) {
    let status = why.status.name();
    match look.format {
        Format::Line => one_line(out, puzzle, status),
        Format::Grid => {
            grid::draw(out, &look.palette, puzzle, None, why.conflict);
            let strong = look.palette.strong;
            let alphabet = look.palette.alphabet;
            alphabet.spell(|| push(out, format_args!("{strong}{status}:{strong:#} {why}\n")));
            // The first line of the message is that refusal.
            for line in entry.message().unwrap_or_default().lines().skip(1) {
                push(out, format_args!("{line}\n"));
            }
            super::refusal::point_to_check(out, &look.palette, why.status);
        }
        Format::Json => object(out, entry, status, None),
        Format::Csv => unrated_row(out, entry, status),
    }
}

pub fn unreadable(out: &mut Vec<u8>, look: &Look, entry: &Entry) {
    match look.format {
        Format::Line => push(out, format_args!("{UNREADABLE}\n")),
        Format::Grid => entry.write_message(out),
        Format::Json => object(out, entry, UNREADABLE, None),
        Format::Csv => unrated_row(out, entry, UNREADABLE),
    }
}

fn one_line(out: &mut Vec<u8>, puzzle: &Grid, result: impl Display) {
    if line::is_more_than_a_line(puzzle) {
        return push(out, format_args!("{} {result}\n", json::puzzle(puzzle)));
    }
    line::puzzle(out, puzzle);
    push(out, format_args!(" {result}"));
    line::boxes(out, puzzle);
    out.push(b'\n');
}

fn object(out: &mut Vec<u8>, entry: &Entry, status: &'static str, rating: Option<Grade>) {
    let rated = Rated::new(entry.record.puzzle().ok(), status, rating, entry.message());
    json::write_line(out, &entry.object(rated));
}

fn unrated_row(out: &mut Vec<u8>, entry: &Entry, status: &str) {
    entry.begin_row(out);
    push(out, format_args!(",{status},,,"));
    entry.end_row(out);
}
