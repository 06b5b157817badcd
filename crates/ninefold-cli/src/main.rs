//! The `ninefold` command.
//!
//! A command in [`commands`] is a job that the [`pipeline`] runs over batches of records from
//! [`input`]. The job has [`render`] turn its results into bytes, which go to [`output`] in order.
//! A step-by-step search is run from a [`plan`], and its picture is drawn from an [`outline`].
//! Hints and explanations are gathered in [`teaching`]. Booklets are laid out in [`mod@print`].
//! The [`server`] gives the same JSON to the page.

mod commands;
mod exit;
mod input;
mod outline;
mod output;
mod pipeline;
mod plan;
mod print;
mod progress;
mod render;
mod server;
mod tally;
mod teaching;
mod terminal;

use std::process::ExitCode;

fn main() -> ExitCode {
    let ending = commands::run();
    progress::end();
    ending.unwrap_or_else(|error| exit::Exit::after(&error)).into()
}
