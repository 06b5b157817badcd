//! A file that takes the place of another in one step, once it is complete.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempPath};

#[cfg(target_os = "linux")]
use super::unnamed;

/// Dropping it leaves nothing behind.
pub(super) struct Replacement {
    file: File,
    draft: Draft,
    destination: PathBuf,
}

enum Draft {
    Named(TempPath),
    #[cfg(target_os = "linux")]
    Unnamed,
}

impl Replacement {
    /// `former` describes the file that is at `path` now.
    pub(super) fn begin(path: &Path, former: Option<&Metadata>) -> io::Result<Self> {
        let destination = follow_links(std::path::absolute(path)?)?;
        if destination.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        let (file, draft) = create_in(directory_of(&destination))?;
        if let Some(former) = former {
            // Only root may give a file away, and some file systems have no owners or modes.
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                let _ = fchown(&file, Some(former.uid()), Some(former.gid()))
                    .or_else(|_| fchown(&file, None, Some(former.gid())));
            }
            if file.metadata()?.permissions() != former.permissions() {
                file.set_permissions(former.permissions())?;
            }
        }
        Ok(Self { file, draft, destination })
    }

    pub(super) fn file(&self) -> &File {
        &self.file
    }

    pub(super) fn commit(self) -> io::Result<()> {
        #[cfg_attr(not(target_os = "linux"), expect(clippy::infallible_destructuring_match))]
        let path = match self.draft {
            Draft::Named(path) => path,
            #[cfg(target_os = "linux")]
            Draft::Unnamed => {
                let link = |path: &Path| unnamed::link(&self.file, path);
                with_spare_name(directory_of(&self.destination), link)?.1
            }
        };
        drop(self.file);
        Ok(path.persist(self.destination)?)
    }
}

fn create_in(directory: &Path) -> io::Result<(File, Draft)> {
    #[cfg(target_os = "linux")]
    if let Ok(file) = unnamed::create_in(directory) {
        return Ok((file, Draft::Unnamed));
    }
    let (file, path) = with_spare_name(directory, |path| File::create_new(path))?;
    Ok((file, Draft::Named(path)))
}

/// Has `create` make a file under a name that is free. The name is removed when it is dropped.
fn with_spare_name<T>(
    directory: &Path,
    create: impl FnMut(&Path) -> io::Result<T>,
) -> io::Result<(T, TempPath)> {
    Ok(Builder::new().prefix(".ninefold-").make_in(directory, create)?.into_parts())
}

/// Unlike `canonicalize`, this follows a link to a file that does not exist yet.
fn follow_links(mut path: PathBuf) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    for _ in 0..MOST_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        path = directory_of(&path).join(fs::read_link(&path)?);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

fn directory_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}
