//! The `ninefold` command.
//!
//! A command in [`commands`] is a job that the [`pipeline`] runs over batches of records from
//! [`input`]. The job has [`render`] turn its results into bytes, which go to [`output`] in order.

mod commands;
mod exit;
mod input;
mod output;
mod pipeline;
mod render;
mod tally;
mod terminal;

use std::process::ExitCode;

fn main() -> ExitCode {
    commands::run().unwrap_or_else(|error| exit::Exit::after(&error)).into()
}
