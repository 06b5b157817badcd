//! Checks the zip archive that a workbook is, before any of it is unpacked into memory.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::{damaged, too_large};
use crate::format::error::Refusal;

/// Styles take far more memory than their text does, so they have a limit of their own.
pub(super) const LARGEST_STYLES: u64 = 8 << 20;

pub(super) fn check(bytes: &[u8], limit: u64) -> Result<(), Refusal> {
    if bytes.len() as u64 > limit {
        return Err(too_large(limit));
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let names: Vec<_> = (0..archive.len())
        .map(|index| archive.by_index_raw(index).map(|part| part.name_raw().to_ascii_lowercase()))
        .collect::<Result<_, _>>()
        .map_err(damaged)?;
    check_kind(&names)?;
    let mut left = limit;
    for (index, name) in names.iter().enumerate() {
        let part = archive.by_index(index).map_err(damaged)?;
        // The size that a part declares is believed only when that saves unpacking it.
        let size = match part.size() {
            declared if declared > left => declared,
            _ => io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(damaged)?,
        };
        left = left.checked_sub(size).ok_or_else(|| too_large(limit))?;
        if name.ends_with(b"styles.xml") && size > LARGEST_STYLES {
            return Err(Refusal::other(format!(
                "this workbook's styles expand past the limit of {} MiB; save it as CSV",
                LARGEST_STYLES >> 20
            )));
        }
    }
    Ok(())
}

fn check_kind(names: &[Vec<u8>]) -> Result<(), Refusal> {
    const RESAVE: &str = "save it as .xlsx or CSV";
    let has = |end: &str| names.iter().any(|name| name.ends_with(end.as_bytes()));
    let (what, advice) = if has("workbook.xml") {
        return Ok(());
    } else if has("workbook.bin") {
        ("a binary workbook (.xlsb)", RESAVE)
    } else if has("content.xml") {
        ("an OpenDocument file", RESAVE)
    } else if has(".iwa") {
        ("a Numbers or Pages document", RESAVE)
    } else if has("word/document.xml") {
        ("a Word document", "save it as plain text")
    } else {
        ("a zip archive", "unpack it first")
    };
    Err(Refusal::Foreign { what, advice })
}
