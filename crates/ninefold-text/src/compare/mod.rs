//! The results of `compare`.

mod summary;
mod table;

use indicatif::HumanCount;
use ninefold::Grid;
use ninefold::format::Record;

pub use summary::Summary;

use super::{Format, Look, UNREADABLE, csv, line, phrases, push, run};
use ninefold_api::json::{self, Compared, Methods, Text};
use ninefold_api::search::{Cut, Run, joint_status};

pub fn header(look: &Look) -> &'static str {
    match look.format {
        Format::Csv => {
            concat!("puzzle,method,status,", csv::stats_header!(), ",seconds,limit,message\n")
        }
        _ => "",
    }
}

pub fn runs(
    out: &mut Vec<u8>,
    look: &Look,
    record: &Record,
    puzzle: &Grid,
    runs: &[Run],
    message: Option<&str>,
) {
    let status = joint_status(runs).name();
    match look.format {
        Format::Grid => {
            push(out, format_args!("{}\n", super::grid::caption(puzzle, look.palette.alphabet)));
            match puzzle.conflict() {
                Some(_) => push(out, format_args!("{}\n", phrases::INVALID)),
                None => table::draw(out, look, &["verdict"], runs.iter().map(table_row)),
            }
            message.iter().for_each(|message| push(out, format_args!("{message}\n")));
        }
        Format::Line => {
            push(out, status);
            for Run { method, status, stats, .. } in runs {
                push(out, format_args!(" {}={status}/{}", method.name(), stats.guesses()));
            }
            out.push(b'\n');
        }
        Format::Json => {
            let (puzzle, methods) = (Some(Text(puzzle)), Methods(runs));
            json::write_line(
                out,
                &json::with_record(Compared { puzzle, status, methods, message }, record),
            );
        }
        Format::Csv => {
            for run in runs {
                line::puzzle(out, puzzle);
                line::boxes(out, puzzle);
                push(out, format_args!(",{},{}", run.method.name(), run.status));
                csv::stats(out, Some(run.stats));
                let limit = run.cut.and_then(Cut::limit).unwrap_or_default();
                push(out, format_args!(",{:.9},{limit}", run.took.as_secs_f64()));
                csv::end_row(out, message);
            }
        }
    }
}

pub fn unreadable(out: &mut Vec<u8>, look: &Look, record: &Record, message: &str) {
    match look.format {
        Format::Line => push(out, format_args!("{UNREADABLE}\n")),
        Format::Grid => push(out, format_args!("{message}\n")),
        Format::Json => {
            let (status, methods, message) = (UNREADABLE, Methods(&[]), Some(message));
            let compared = Compared { puzzle: None, status, methods, message };
            json::write_line(out, &json::with_record(compared, record));
        }
        Format::Csv => {
            push(out, format_args!(",,{UNREADABLE}"));
            csv::stats(out, None);
            push(out, ",,");
            csv::end_row(out, Some(message));
        }
    }
}

fn table_row(run: &Run) -> Vec<String> {
    let verdict = match run.cut {
        Some(Cut::Timeout(_)) => "unknown: time limit".into(),
        Some(Cut::MaxGuesses(_)) => "unknown: guess limit".into(),
        Some(Cut::Doubt(_)) => "unknown: unread rules".into(),
        Some(Cut::Stuck) => "unknown: cannot prove".into(),
        None => run.status.name().into(),
    };
    let counts = run::counts(run.stats).map(|count| HumanCount(count).to_string());
    [run.method.name().into(), verdict]
        .into_iter()
        .chain(counts)
        .chain([table::time(run.took)])
        .collect()
}
