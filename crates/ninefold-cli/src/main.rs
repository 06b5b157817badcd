//! The `ninefold` command.
//!
//! A command in [`commands`] is a job that the [`pipeline`] runs over batches of records from
//! [`input`]. The job asks the library or `ninefold_api`, and `ninefold_text` turns the answers into
//! bytes, which go to [`output`] in order. The [`server`] serves the page.

mod commands;
mod exit;
mod input;
mod output;
mod pipeline;
mod progress;
mod server;
mod status_counts;
mod terminal;

use std::process::ExitCode;

fn main() -> ExitCode {
    let ending = commands::run();
    progress::end();
    ending.unwrap_or_else(|error| exit::Exit::after(&error)).into()
}
