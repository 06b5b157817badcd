//! Kinds of file that are known by their first bytes.

use crate::format::error::Refusal;

pub(super) const GZIP: &[u8] = b"\x1F\x8B";
pub(super) const ZIP: &[u8] = b"PK\x03\x04";

const CONVERT: &str = "save it as JPEG or PNG, or take a screenshot of it";
const SCAN: &str = "give the reader a scanner";
const UNPACK: &str = "unpack it first";
const EXPORT: &str = "export it as CSV";

/// Its offset and bytes, what it marks, and what to do with that.
type Signature = (usize, &'static [u8], &'static str, &'static str);

const PICTURES: &[Signature] = &[
    (0, b"\x89PNG", "a PNG image", SCAN),
    (0, b"\xFF\xD8\xFF", "a JPEG image", SCAN),
    (8, b"WEBPVP8", "a WebP image", SCAN),
];

const FOREIGN: &[Signature] = &[
    (0, b"\xFF\xFE\0\0", "UTF-32 text", "save it as UTF-8"),
    (0, b"\0\0\xFE\xFF", "UTF-32 text", "save it as UTF-8"),
    (0, b"GIF87a", "a GIF image", CONVERT),
    (0, b"GIF89a", "a GIF image", CONVERT),
    (0, b"II*\0", "a TIFF image", CONVERT),
    (0, b"MM\0*", "a TIFF image", CONVERT),
    (4, b"ftypavi", "an AVIF image", CONVERT),
    (4, b"ftyphei", "a HEIC image", CONVERT),
    (0, b"%PDF-", "a PDF document", CONVERT),
    (0, b"{\\rtf", "an RTF document", "save it as plain text"),
    (
        0,
        b"\xD0\xCF\x11\xE0",
        "an old Office file (.xls or .doc), or one with a password",
        "save it as CSV, or as .xlsx with no password",
    ),
    (0, b"PAR1\x15", "a Parquet table", EXPORT),
    (0, b"SQLite format 3\0", "an SQLite database", EXPORT),
    (0, b"\x93NUMPY", "a NumPy array file", EXPORT),
    (0, GZIP, "gzip within gzip", UNPACK),
    (0, ZIP, "a zip archive or workbook within gzip", UNPACK),
    (0, b"PK\x05\x06", "an empty zip archive", "there is nothing in it to read"),
    (4, b"1AY&SY", "bzip2 data", UNPACK),
    (0, b"\xFD7zXZ", "xz data", UNPACK),
    (0, b"\x28\xB5\x2F\xFD", "Zstandard data", UNPACK),
    (0, b"7z\xBC\xAF", "a 7-Zip archive", UNPACK),
    (0, b"Rar!\x1A", "a RAR archive", UNPACK),
    (256, b"\0ustar", "a tar archive", UNPACK),
];

/// Refuses what should by now be text, if it is known to be something else.
pub(super) fn check(head: &[u8]) -> Result<(), Refusal> {
    let found = find(PICTURES, head).or_else(|| find(FOREIGN, head));
    found.map_or(Ok(()), |&(.., what, advice)| Err(Refusal::Foreign { what, advice }))
}

/// Whether a file that begins so is a JPEG, a PNG or a WebP.
pub fn is_picture(head: &[u8]) -> bool {
    find(PICTURES, head).is_some()
}

fn find<'a>(signatures: &'a [Signature], head: &[u8]) -> Option<&'a Signature> {
    signatures.iter().find(|(offset, signature, ..)| {
        head.get(*offset..).is_some_and(|rest| rest.starts_with(signature))
    })
}
