//! How the program ends.

use std::io;
use std::process::ExitCode;

use crate::terminal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Success = 0,
    /// Some puzzle was not as the command needs it, or the player has a mistake.
    ImproperPuzzle = 1,
    /// Bad usage, unreadable input or a failed write.
    Failure = 2,
}

impl Exit {
    /// Reports the error that ended the run.
    pub(crate) fn after(error: &anyhow::Error) -> Self {
        if is_closed_pipe(error) {
            return Self::Success;
        }
        terminal::say(&format!("ninefold: {}\n", terminal::printable(&format!("{error:#}"))));
        Self::Failure
    }
}

/// Whoever closed the pipe, such as `head`, has all that they want.
pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe)
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}
