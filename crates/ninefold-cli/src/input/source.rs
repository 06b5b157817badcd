//! One input: a file, standard input, or a puzzle typed in place.

use std::ffi::OsStr;
use std::fmt;
use std::fs::{self, File, Metadata};
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use ninefold::format::Options;
use same_file::Handle;

use super::typed;
use crate::progress::{self, Wait};
use crate::terminal;

/// It displays as a name that is safe to print.
pub(crate) struct Source {
    name: String,
    kind: Kind,
    /// Known for regular files and typed puzzles.
    size: Option<u64>,
}

#[derive(Clone)]
enum Kind {
    File(PathBuf),
    Stdin,
    Typed(Vec<u8>),
}

impl Source {
    pub(super) fn stdin() -> Self {
        let metadata = Handle::stdin().and_then(|handle| handle.as_file().metadata());
        let size = metadata.ok().as_ref().and_then(regular_size);
        Self { name: "<stdin>".into(), kind: Kind::Stdin, size }
    }

    /// `label` is what to call the argument if it is a puzzle, and so has no name.
    pub(super) fn from_argument(argument: &OsStr, label: &str, options: &Options) -> Result<Self> {
        if argument == "-" {
            return Ok(Self::stdin());
        }
        let text = argument.to_string_lossy();
        let name = terminal::printable(&text);
        match fs::metadata(argument) {
            Ok(metadata) if metadata.is_dir() => bail!("cannot read {name}: it is a directory"),
            Ok(metadata) => {
                Ok(Self { name, kind: Kind::File(argument.into()), size: regular_size(&metadata) })
            }
            Err(_) if typed::is_link_to_a_file(&text, options) => {
                bail!("cannot read {name}: this link holds no puzzle; download the file first")
            }
            Err(_) if typed::is_meant_as_puzzle(&text, options) => Ok(Self::typed(argument, label)),
            Err(error) => Err(error).context(format!("cannot read {name}")),
        }
    }

    pub(super) fn typed(text: &OsStr, label: &str) -> Self {
        let kind = Kind::Typed(text.as_encoded_bytes().to_vec());
        Self { name: format!("<{label}>"), kind, size: Some(text.len() as u64) }
    }

    /// One of a workbook's several sheets, whose rows are numbered on their own.
    pub(super) fn sheet(&self, sheet: &str) -> Self {
        let name = format!("{self}[{}]", terminal::printable(sheet));
        Self { name, kind: self.kind.clone(), size: self.size }
    }

    pub(super) fn size(&self) -> Option<u64> {
        self.size
    }

    pub(super) fn open(&self) -> Result<Box<dyn Read + Send>> {
        if self.is_keyboard() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            terminal::say(&format!(
                "Reading standard input. Type a puzzle as 81 cells or nine rows, with . for blank.\n\
                 {end} ends the input.\n"
            ));
        }
        Ok(match &self.kind {
            Kind::File(path) => {
                let file = progress::wait_for(Wait::Input, || File::open(path));
                Box::new(Awaited(file.with_context(|| format!("cannot read {self}"))?))
            }
            Kind::Stdin => Box::new(Awaited(io::stdin())),
            Kind::Typed(text) => Box::new(Cursor::new(text.clone())),
        })
    }

    /// Whether [`open`](Self::open) starts at the beginning each time.
    pub(super) fn can_reopen(&self) -> bool {
        match &self.kind {
            // On some systems, a second `/dev/stdin` shares its place with the first.
            Kind::File(path) => self.size.is_some() && !path.starts_with("/dev"),
            Kind::Stdin => false,
            Kind::Typed(_) => true,
        }
    }

    pub(crate) fn is_keyboard(&self) -> bool {
        matches!(self.kind, Kind::Stdin) && io::stdin().is_terminal()
    }

    /// Whether this is the regular file `other`, by whatever name.
    pub(crate) fn is_same_file(&self, other: &Handle) -> bool {
        let handle = match &self.kind {
            // Merely opening a FIFO could block, or upset its writer.
            Kind::File(path) if self.size.is_some() => Handle::from_path(path),
            Kind::Stdin => Handle::stdin(),
            _ => return false,
        };
        handle.is_ok_and(|handle| handle == *other)
    }
}

/// A file that may be a pipe or a keyboard, whose silence is no work of ours.
struct Awaited<R>(R);

impl<R: Read> Read for Awaited<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        progress::wait_for(Wait::Input, || self.0.read(buffer))
    }
}

impl ninefold_text::Origin for Source {
    fn is_named_file(&self) -> bool {
        matches!(self.kind, Kind::File(_))
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

fn regular_size(metadata: &Metadata) -> Option<u64> {
    metadata.is_file().then_some(metadata.len())
}
