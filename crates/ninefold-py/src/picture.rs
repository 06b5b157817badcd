//! Pictures and paths as puzzles.

use std::ffi::CString;

use ninefold::format::{Batch, Reader};
use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;

use crate::{Object, value_error};

/// The content of a `pathlib.Path` or the like.
pub(crate) fn content<'py>(path: &Object<'py>) -> PyResult<Object<'py>> {
    path.py().import("pathlib")?.call_method1("Path", (path,))?.call_method0("read_bytes")
}

/// The JSON of the puzzles in `file`, if it is a picture. Any doubt is a warning.
pub(crate) fn scanned(py: Python, file: &[u8]) -> PyResult<Option<String>> {
    if !ninefold::format::is_picture(file) {
        return Ok(None);
    }
    let json = py.detach(|| ninefold_scan::to_json(file)).map_err(value_error)?;
    let mut batch = Batch::new();
    Reader::new(json.as_bytes()).read_batch(&mut batch, 1).map_err(value_error)?;
    for warning in batch.records().filter_map(|record| ninefold_api::doubtful_warning(&record)) {
        PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(warning)?, 2)?;
    }
    Ok(Some(json))
}
