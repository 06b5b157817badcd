//! `ninefold completions`.

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use super::Cli;
use crate::exit::Exit;
use crate::output::Output;

const EXAMPLES: &str = "\
Examples:
  source <(ninefold completions bash)
  ninefold completions zsh > ~/.zfunc/_ninefold
  ninefold completions fish > ~/.config/fish/completions/ninefold.fish";

/// Write a tab-completion script for a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The shell that will run the script
    shell: Shell,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit> {
    // Into memory first, because the generator panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut Cli::command(), "ninefold", &mut script);
    Output::stdout()?.write(&script)?;
    Ok(Exit::Success)
}
