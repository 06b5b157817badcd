//! What the ending of the output's name asks for.

use std::path::Path;

use anyhow::{Result, bail};

/// Endings, and the `--format` that each stands for.
const FORMATS: &[(&[&str], &str)] = &[
    (&["csv"], "csv"),
    (&["json", "jsonl", "ndjson"], "json"),
    (&["sdm"], "line"),
    (&["ss"], "grid"),
    (&["sdk"], "sdk"),
    (&["sdx"], "pencil-marks"),
    (&["sukaku"], "sukaku"),
    (&["opensudoku", "xml"], "opensudoku"),
    (&["pdf"], "pdf"),
    (&["svg"], "svg"),
    (&["dot", "gv"], "dot"),
];

/// Other programs would open a file so named as something that no command writes.
const FOREIGN: &str = "tsv tab psv xlsx xlsm xlsb xls ods numbers parquet pq arrow feather ipc orc \
    avro npy npz pkl pickle pt safetensors h5 hdf5 mat rds sqlite sqlite3 db duckdb sql yaml yml \
    toml html htm tex rtf doc docx odt epub ps eps png jpg jpeg gif webp bmp tif tiff heic avif cnf";

const PACKED: &str = "zip bz2 xz zst zstd lz4 lzma br 7z rar tar tgz svgz z";

/// Whether the file is to be gzipped.
pub(super) fn wants_gzip(path: &Path) -> Result<bool> {
    if let Some(ending) = ending(path).filter(|it| is_among(it, PACKED)) {
        bail!("cannot write a .{ending} file: only .gz is packed");
    }
    Ok(is_gzip(path))
}

/// The format that `path` names, if it names any. `by_name` knows the command's formats.
pub(crate) fn format_of<F>(path: &Path, by_name: impl Fn(&str) -> Option<F>) -> Result<Option<F>> {
    let Some(ending) = ending(path) else { return Ok(None) };
    let name = FORMATS.iter().find(|(endings, _)| endings.contains(&ending.as_str()));
    let format = name.and_then(|(_, name)| by_name(name));
    if format.is_none() && (name.is_some() || is_among(&ending, FOREIGN)) {
        let known = FORMATS.iter().filter(|(_, name)| by_name(name).is_some());
        let known = Vec::from_iter(known.map(|(endings, _)| format!(".{}", endings[0])));
        bail!(
            "this command cannot write a .{ending} file: end the name in one of {}, or give --format",
            known.join(" ")
        );
    }
    Ok(format)
}

/// In lower case, and less any `.gz`.
pub(crate) fn ending(path: &Path) -> Option<String> {
    let path = if is_gzip(path) { Path::new(path.file_stem()?) } else { path };
    Some(path.extension()?.to_string_lossy().to_lowercase())
}

fn is_gzip(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("gz"))
}

fn is_among(ending: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|it| it == ending)
}
