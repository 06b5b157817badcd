//! `ninefold gui`.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::thread;

use anyhow::{Context, Result, anyhow, bail};
use clap::ValueHint;
use ninefold::format::Batch;

use super::reading::Reading;
use crate::exit::Exit;
use crate::input::Inputs;
use crate::server;
use crate::terminal;
use ninefold_api::page::PuzzleList;
use ninefold_text::message;

/// A browser keeps saved work by port, so this must never change.
const USUAL_PORT: u16 = 9981;

const EXAMPLES: &str = "\
Examples:
  ninefold gui
  ninefold gui puzzles.txt
  ninefold gui --port 8000 --no-open

The browser keeps your work for each port, so use the same one to find it again.";

/// Open the page in your browser, to solve, play, learn or watch a search
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Puzzles to open: a file, a picture, a puzzle typed in place, or - for standard input
    #[arg(value_name = "INPUT", value_hint = ValueHint::FilePath)]
    inputs: Vec<OsString>,

    /// Listen on this port of 127.0.0.1; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = USUAL_PORT)]
    port: u16,

    /// Print the address, but do not open a browser
    #[arg(long)]
    no_open: bool,

    #[command(flatten)]
    reading: Reading,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    let list = arguments.puzzle_list()?;
    let listener = listen(arguments.port)?;
    let url = format!("http://{}/", listener.local_addr()?);
    writeln!(io::stdout(), "{url}").context("cannot write to standard output")?;
    if arguments.port == 0 {
        terminal::say(
            "The browser keeps your work by port. Without --port 0, it is found again.\n",
        );
    }
    terminal::say("Press Ctrl+C to stop.\n");
    if !arguments.no_open {
        // Some browsers do not return until they are closed.
        thread::spawn(move || {
            if webbrowser::open(&url).is_err() {
                terminal::say(&format!("No browser would start. Open {url} in one.\n"));
            }
        });
    }
    server::serve(listener, list).context("the server has failed")?;
    Ok(Exit::Success)
}

impl Arguments {
    fn puzzle_list(&self) -> Result<PuzzleList> {
        let (mut list, mut batch) = (PuzzleList::default(), Batch::new());
        if self.inputs.is_empty() {
            return Ok(list);
        }
        let mut inputs = Inputs::new(&self.inputs, self.reading.options())?;
        while let Some(room) = list.room()
            && let Some(source) = inputs.read(&mut batch, room)?
        {
            list.add(&batch, |error| message::unreadable(&*source, error));
        }
        if let Some(fault) = list.fault_if_empty() {
            bail!("{fault}");
        }
        Ok(list)
    }
}

fn listen(port: u16) -> Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "port {port} is in use. If ninefold gui is running already, open \
             http://127.0.0.1:{port}/; if not, choose another port with --port"
        ),
        _ => anyhow!("cannot listen on port {port}: {error}"),
    })
}
