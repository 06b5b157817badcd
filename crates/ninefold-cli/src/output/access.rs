//! Gives a new file the access that the file it replaces has, and never more.

use std::fs::File;
use std::io;
use std::path::Path;

#[cfg(not(unix))]
pub(super) fn copy(former: &File, new: &File, _: &Path) -> io::Result<()> {
    new.set_permissions(former.metadata()?.permissions())
}

/// It fails now if `new` could not take the place of `former`, which is in `directory`.
#[cfg(unix)]
pub(super) fn copy(former: &File, new: &File, directory: &Path) -> io::Result<()> {
    use std::fs::Permissions;
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};

    const STICKY: u32 = 0o1000;
    let (old, folder, user) = (former.metadata()?, directory.metadata()?, new.metadata()?.uid());
    if folder.mode() & STICKY != 0 && ![0, old.uid(), folder.uid()].contains(&user) {
        return Err(cannot_replace(
            "it is another user's, in a folder that lets only its owner do so",
        ));
    }
    // Only root may give a file away, and some file systems have no owners or modes.
    let _ = fchown(new, Some(old.uid()), Some(old.gid()))
        .or_else(|_| fchown(new, None, Some(old.gid())));
    let keeps_group = new.metadata()?.gid() == old.gid();
    #[cfg(target_os = "linux")]
    linux::copy_attributes(former, new, keeps_group)?;
    // Under another group, anyone may have moved between the group and the others.
    let shared = old.mode() >> 3 & old.mode() & 0o7;
    let mode =
        if keeps_group { old.mode() & 0o7777 } else { old.mode() & 0o700 | shared << 3 | shared };
    if new.metadata()?.mode() & 0o7777 != mode {
        new.set_permissions(Permissions::from_mode(mode))?;
    }
    Ok(())
}

#[cfg(unix)]
fn cannot_replace(cause: &str) -> io::Error {
    io::Error::other(format!("it cannot be replaced, since {cause}; use > to write into it"))
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::File;
    use std::io;

    use rustix::fs::{
        AtFlags, StatxAttributes, StatxFlags, XattrFlags, fgetxattr, flistxattr, fremovexattr,
        fsetxattr, statx,
    };

    use super::cannot_replace;

    const ACL: &[u8] = b"system.posix_acl_access";

    /// The kernel's limit on the list of names, and on one value.
    const LARGEST: usize = 64 << 10;

    pub(super) fn copy_attributes(former: &File, new: &File, keeps_group: bool) -> io::Result<()> {
        let status = statx(former, "", AtFlags::EMPTY_PATH, StatxFlags::empty());
        if status.is_ok_and(|it| it.stx_attributes.contains(StatxAttributes::MOUNT_ROOT)) {
            return Err(cannot_replace("it is a mount point"));
        }
        // The folder may have given the new file an ACL that the former does not have.
        let _ = fremovexattr(new, ACL);
        let (mut names, mut value) = (vec![0; LARGEST], vec![0; LARGEST]);
        let length = flistxattr(former, &mut names[..]).unwrap_or(0);
        for name in names[..length].split(|&byte| byte == 0).filter(|name| !name.is_empty()) {
            let copied = fgetxattr(former, name, &mut value[..])
                .and_then(|length| fsetxattr(new, name, &value[..length], XattrFlags::empty()));
            if name.starts_with(b"system.") && (copied.is_err() || !keeps_group) {
                return Err(cannot_replace("its access control list would change"));
            }
        }
        Ok(())
    }
}
