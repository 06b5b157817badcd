//! Linux can give a file its name after it is written. Until then it vanishes with the process,
//! however that ends, so there is no need for a signal handler or the thread that one takes.

use std::fs::{self, File};
use std::io;
use std::os::fd::AsRawFd;
use std::path::Path;

use rustix::fs::{AtFlags, CWD, Mode, OFlags};

/// Fails if the file system cannot do it, or if [`link`] could not work.
pub(super) fn create_in(directory: &Path, mode: u32) -> io::Result<File> {
    let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
    let file = File::from(rustix::fs::open(directory, flags, Mode::from_raw_mode(mode))?);
    fs::metadata(alias(&file))?;
    Ok(file)
}

pub(super) fn link(file: &File, path: &Path) -> io::Result<()> {
    Ok(rustix::fs::linkat(CWD, alias(file), CWD, path, AtFlags::SYMLINK_FOLLOW)?)
}

fn alias(file: &File) -> String {
    format!("/proc/self/fd/{}", file.as_raw_fd())
}
