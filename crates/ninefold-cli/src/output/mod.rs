//! Where results go: standard output, or the file named by `-o`.

mod access;
mod blocks;
mod ending;
mod replacement;
#[cfg(target_os = "linux")]
mod unnamed;

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result, bail};
use flate2::Compression;
use flate2::write::GzEncoder;
use same_file::Handle;
use terminal_size::terminal_size_of;

use crate::input::Source;
use crate::progress::{self, Wait};
use crate::terminal;
pub(crate) use ending::{ending, format_of};
use replacement::{Destination, Replacement};

/// Only a file that nobody can see yet is buffered. The pipeline writes whole batches.
pub(crate) struct Output {
    name: String,
    target: Target,
    is_on_screen: bool,
    gzip: Option<GzEncoder<Vec<u8>>>,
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
        let gzip = path.map_or(Ok(false), ending::wants_gzip)?;
        let gzip = gzip.then(|| GzEncoder::new(Vec::new(), Compression::fast()));
        // Replacing a file that the shell has opened would lose what else is written to it.
        let target = match path {
            Some(_) if named.is_some() && named == stdout => Target::stdout(),
            Some(_) if named.is_some() && named == Handle::stderr().ok() => {
                Target::shared(io::stderr())
            }
            Some(path) => progress::wait_for(Wait::Output, || Target::path(path)),
            None => Target::stdout(),
        };
        let target = target.with_context(|| cannot_write(&name))?;
        Ok(Self { is_on_screen: target.is_terminal(), target, name, gzip })
    }

    pub(crate) fn stdout() -> Result<Self> {
        Self::open(None, std::iter::empty())
    }

    pub(crate) fn is_terminal(&self) -> bool {
        self.is_on_screen
    }

    pub(crate) fn screen(&self) -> ninefold_text::Screen {
        ninefold_text::Screen {
            is_terminal: self.is_terminal(),
            has_colour: self.wants_colour(),
            width: self.width(),
        }
    }

    /// The number of columns, if it is a terminal that tells.
    fn width(&self) -> Option<usize> {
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
    fn wants_colour(&self) -> bool {
        let choice = match &self.target {
            Target::Terminal(stream) => stream.current_choice(),
            Target::Direct(file) => AutoStream::choice(file),
            Target::Replacement(replacement) => AutoStream::choice(replacement.file()),
        };
        choice != ColorChoice::Never
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let Some(gzip) = &mut self.gzip else { return self.write_raw(bytes) };
        gzip.write_all(bytes)?;
        let packed = std::mem::take(gzip.get_mut());
        self.write_raw(&packed)
    }

    fn write_raw(&mut self, bytes: &[u8]) -> Result<()> {
        let is_on_screen = self.is_on_screen;
        let mut write = || match &mut self.target {
            Target::Terminal(stream) => stream.write_all(bytes).and_then(|()| stream.flush()),
            Target::Direct(file) => file.write_all(bytes),
            Target::Replacement(replacement) => replacement.write(bytes),
        };
        let written = if is_on_screen {
            progress::suspend(write)
        } else {
            progress::wait_for(Wait::Output, &mut write)
        };
        written.with_context(|| cannot_write(&self.name))
    }

    /// Puts the result in its place. Dropping the output instead leaves a former result as it was.
    pub(crate) fn commit(mut self) -> Result<()> {
        if let Some(gzip) = self.gzip.take() {
            self.write_raw(&gzip.finish()?)?;
        }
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
        Self::shared(stdout)
    }

    #[cfg(not(windows))]
    fn shared(stream: impl std::os::fd::AsFd) -> io::Result<Self> {
        Ok(Self::Direct(stream.as_fd().try_clone_to_owned()?.into()))
    }

    #[cfg(windows)]
    fn shared(stream: impl std::os::windows::io::AsHandle) -> io::Result<Self> {
        Ok(Self::Direct(stream.as_handle().try_clone_to_owned()?.into()))
    }

    fn path(path: &Path) -> io::Result<Self> {
        let Destination::File(destination) = Destination::of(path)? else {
            return fs::OpenOptions::new().append(true).open(path).map(Self::Direct);
        };
        // Opening it first also keeps a read-only file from being replaced.
        let former = match fs::OpenOptions::new().write(true).open(path) {
            Ok(file) if file.metadata().is_ok_and(|it| it.is_file()) => Some(file),
            Ok(file) => return Ok(Self::Direct(file)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        Replacement::begin(destination, former.as_ref()).map(Self::Replacement)
    }

    fn is_terminal(&self) -> bool {
        match self {
            Self::Terminal(_) => true,
            Self::Direct(file) => file.is_terminal(),
            Self::Replacement(_) => false,
        }
    }
}

fn is_regular(handle: &Handle) -> bool {
    handle.as_file().metadata().is_ok_and(|metadata| metadata.is_file())
}

fn cannot_write(name: &str) -> String {
    format!("cannot write to {name}")
}
