//! Writes a file in whole blocks. Linux caches those in large pages, which takes a third less time
//! than writes that begin and end anywhere.

use std::fs::File;
use std::io::{self, Write};

const BLOCK: usize = 128 << 10;

pub(super) struct Blocks {
    file: File,
    /// Less than a block.
    unwritten: Vec<u8>,
    written: u64,
    reserves: bool,
}

impl Blocks {
    /// ext4 takes a block faster if its place on the disk is reserved. But it then no longer saves the
    /// data before a rename, so a file that `replaces` another does without.
    pub(super) fn new(file: File, replaces: bool) -> Self {
        Self { reserves: !replaces && is_on_ext4(&file), file, unwritten: Vec::new(), written: 0 }
    }

    pub(super) fn file(&self) -> &File {
        &self.file
    }

    pub(super) fn write(&mut self, mut bytes: &[u8]) -> io::Result<()> {
        while let Some((part, rest)) = bytes.split_at_checked(BLOCK - self.unwritten.len()) {
            self.unwritten.extend_from_slice(part);
            if self.reserves {
                reserve(&self.file, self.written);
            }
            self.file.write_all(&self.unwritten)?;
            self.unwritten.clear();
            (self.written, bytes) = (self.written + BLOCK as u64, rest);
        }
        self.unwritten.extend_from_slice(bytes);
        Ok(())
    }

    pub(super) fn finish(mut self) -> io::Result<File> {
        self.file.write_all(&self.unwritten)?;
        Ok(self.file)
    }
}

#[cfg(target_os = "linux")]
fn is_on_ext4(file: &File) -> bool {
    rustix::fs::fstatfs(file).is_ok_and(|system| system.f_type == 0xEF53)
}

#[cfg(target_os = "linux")]
fn reserve(file: &File, start: u64) {
    // If the disk is full, the write says so.
    let _ = rustix::fs::fallocate(file, rustix::fs::FallocateFlags::KEEP_SIZE, start, BLOCK as u64);
}

#[cfg(not(target_os = "linux"))]
fn is_on_ext4(_: &File) -> bool {
    false
}

#[cfg(not(target_os = "linux"))]
fn reserve(_: &File, _: u64) {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writes_of_any_length_arrive_whole_and_in_order() {
        let lengths = [0, 1, BLOCK - 1, BLOCK, 82, 3 * BLOCK + 5, BLOCK - 87, 7];
        for replaces in [false, true] {
            let (file, path) = tempfile::NamedTempFile::new().unwrap().into_parts();
            let (mut blocks, mut expected) = (Blocks::new(file, replaces), Vec::new());
            for length in lengths {
                let bytes =
                    Vec::from_iter((expected.len()..).take(length).map(|i| (i % 251) as u8));
                blocks.write(&bytes).unwrap();
                expected.extend(bytes);
            }
            blocks.finish().unwrap();
            assert!(std::fs::read(path).unwrap() == expected);
        }
    }
}
