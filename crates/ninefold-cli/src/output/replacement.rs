//! A file that takes the place of another in one step, once it is complete.
//!
//! The crate `atomic-write-file` would drop an access control list, and so widen who may read.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempPath};

use super::access;
use super::blocks::Blocks;
#[cfg(target_os = "linux")]
use super::unnamed;

/// Dropping it leaves nothing behind.
pub(super) struct Replacement {
    blocks: Blocks,
    draft: Draft,
    destination: PathBuf,
}

enum Draft {
    Named(TempPath),
    #[cfg(target_os = "linux")]
    Unnamed,
}

impl Replacement {
    /// `former` is the file that is at `destination` now.
    pub(super) fn begin(destination: PathBuf, former: Option<&File>) -> io::Result<Self> {
        if destination.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        // Until it has the former's access, nobody else may open it.
        let mode = if former.is_some() { 0o600 } else { 0o666 };
        let (file, draft) = create_in(directory_of(&destination), mode)?;
        if let Some(former) = former {
            access::copy(former, &file, directory_of(&destination))?;
        }
        Ok(Self { blocks: Blocks::new(file, former.is_some()), draft, destination })
    }

    pub(super) fn file(&self) -> &File {
        self.blocks.file()
    }

    pub(super) fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.blocks.write(bytes)
    }

    pub(super) fn commit(self) -> io::Result<()> {
        let file = self.blocks.finish()?;
        #[cfg_attr(not(target_os = "linux"), expect(clippy::infallible_destructuring_match))]
        let path = match self.draft {
            Draft::Named(path) => path,
            #[cfg(target_os = "linux")]
            Draft::Unnamed => {
                let link = |path: &Path| unnamed::link(&file, path);
                with_spare_name(directory_of(&self.destination), link)?.1
            }
        };
        drop(file);
        Ok(path.persist(self.destination)?)
    }
}

#[cfg_attr(not(unix), expect(unused_variables))]
fn create_in(directory: &Path, mode: u32) -> io::Result<(File, Draft)> {
    #[cfg(target_os = "linux")]
    if let Ok(file) = unnamed::create_in(directory, mode) {
        return Ok((file, Draft::Unnamed));
    }
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, mode);
    let create = |path: &Path| options.write(true).create_new(true).open(path);
    let (file, path) = with_spare_name(directory, create)?;
    Ok((file, Draft::Named(path)))
}

/// Has `create` make a file under a name that is free. The name is removed when it is dropped.
fn with_spare_name<T>(
    directory: &Path,
    create: impl FnMut(&Path) -> io::Result<T>,
) -> io::Result<(T, TempPath)> {
    Ok(Builder::new().prefix(".ninefold-").make_in(directory, create)?.into_parts())
}

/// Where a name leads.
pub(super) enum Destination {
    File(PathBuf),
    /// One of this process's own, such as `/dev/fd/3`. Its file may have no name.
    Descriptor,
}

impl Destination {
    /// Unlike `canonicalize`, this follows a link to a file that does not exist yet.
    pub(super) fn of(path: &Path) -> io::Result<Self> {
        const MOST_LINKS: usize = 40;
        let mut path = std::path::absolute(path)?;
        for _ in 0..MOST_LINKS {
            let folder = fs::canonicalize(directory_of(&path)).unwrap_or_default();
            if folder == Path::new("/dev/fd")
                || folder.starts_with("/proc") && folder.ends_with("fd")
            {
                return Ok(Self::Descriptor);
            }
            if !path.is_symlink() {
                return Ok(Self::File(path));
            }
            path = directory_of(&path).join(fs::read_link(&path)?);
        }
        Err(io::Error::other("too many levels of symbolic links"))
    }
}

fn directory_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}
