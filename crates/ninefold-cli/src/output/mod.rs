//! Where results go: standard output, or the file named by `-o`.

mod replacement;
#[cfg(target_os = "linux")]
mod unnamed;

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result, bail};
use same_file::Handle;
use terminal_size::terminal_size_of;

use crate::input::Source;
use crate::terminal;
use replacement::Replacement;

/// It is not buffered: the pipeline writes whole batches.
pub(crate) struct Output {
    name: String,
    target: Target,
}

enum Target {
    /// Goes through the standard library and `anstream`, which know the Windows console.
    Terminal(AutoStream<io::Stdout>),
    /// A pipe, a device, or a file that the shell opened.
    Direct(File),
    Replacement(Replacement),
}

impl Output {
    /// Opens `path`, or standard output, unless it is one of the `inputs`.
    pub(crate) fn open<'a>(
        path: Option<&Path>,
        mut inputs: impl Iterator<Item = &'a Source>,
    ) -> Result<Self> {
        let path = path.filter(|&path| path != "-");
        let stdout = Handle::stdout().ok().filter(is_regular);
        let named =
            path.filter(|path| path.is_file()).and_then(|path| Handle::from_path(path).ok());
        let name = path
            .map_or("standard output".into(), |path| terminal::printable(&path.to_string_lossy()));
        if let Some(file) = if path.is_some() { &named } else { &stdout }
            && let Some(input) = inputs.find(|input| input.is_same_file(file))
        {
            bail!("refusing to write to {name}: it is the same file as the input {input}");
        }
        // Replacing the file behind `/dev/stdout` would lose what the shell has put there.
        let is_stdout = named.is_some() && named == stdout;
        let target = path.filter(|_| !is_stdout).map_or_else(Target::stdout, Target::path);
        Ok(Self { target: target.with_context(|| cannot_write(&name))?, name })
    }

    pub(crate) fn stdout() -> Result<Self> {
        Self::open(None, std::iter::empty())
    }

    pub(crate) fn is_terminal(&self) -> bool {
        match &self.target {
            Target::Terminal(_) => true,
            Target::Direct(file) => file.is_terminal(),
            Target::Replacement(_) => false,
        }
    }

    /// The number of columns, if it is a terminal that tells.
    pub(crate) fn width(&self) -> Option<usize> {
        let size = match &self.target {
            Target::Terminal(_) => terminal_size_of(io::stdout()),
            Target::Direct(file) => terminal_size_of(file),
            Target::Replacement(_) => None,
        };
        size.map(|(width, _)| width.0.into())
    }

    /// Whether results and messages appear side by side.
    pub(crate) fn shares_terminal_with_messages(&self) -> bool {
        self.is_terminal() && io::stderr().is_terminal()
    }

    /// Heeds `NO_COLOR`, `CLICOLOR_FORCE` and `TERM`.
    pub(crate) fn wants_colour(&self) -> bool {
        let choice = match &self.target {
            Target::Terminal(stream) => stream.current_choice(),
            Target::Direct(file) => AutoStream::choice(file),
            Target::Replacement(replacement) => AutoStream::choice(replacement.file()),
        };
        choice != ColorChoice::Never
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let written = match &mut self.target {
            Target::Terminal(stream) => stream.write_all(bytes).and_then(|()| stream.flush()),
            Target::Direct(file) => file.write_all(bytes),
            Target::Replacement(replacement) => replacement.file().write_all(bytes),
        };
        written.with_context(|| cannot_write(&self.name))
    }

    /// Puts the result in its place. Dropping the output instead leaves a former result as it was.
    pub(crate) fn commit(self) -> Result<()> {
        match self.target {
            Target::Replacement(new) => new.commit().with_context(|| cannot_write(&self.name)),
            _ => Ok(()),
        }
    }
}

impl Target {
    fn stdout() -> io::Result<Self> {
        let stdout = io::stdout();
        if stdout.is_terminal() {
            return Ok(Self::Terminal(AutoStream::auto(stdout)));
        }
        // A handle of our own, because `Stdout` would search and copy every batch for its lines.
        #[cfg(not(windows))]
        let handle = std::os::fd::AsFd::as_fd(&stdout);
        #[cfg(windows)]
        let handle = std::os::windows::io::AsHandle::as_handle(&stdout);
        Ok(Self::Direct(handle.try_clone_to_owned()?.into()))
    }

    fn path(path: &Path) -> io::Result<Self> {
        // Opening it first also keeps a read-only file from being replaced.
        let former = match fs::OpenOptions::new().write(true).open(path) {
            Ok(file) => match file.metadata() {
                Ok(metadata) if metadata.is_file() => Some(metadata),
                _ => return Ok(Self::Direct(file)),
            },
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        Replacement::begin(path, former.as_ref()).map(Self::Replacement)
    }
}

fn is_regular(handle: &Handle) -> bool {
    handle.as_file().metadata().is_ok_and(|metadata| metadata.is_file())
}

fn cannot_write(name: &str) -> String {
    format!("cannot write to {name}")
}
