//! Keyword arguments. Each that cannot be used is a `ValueError` that names it.

use std::fmt::Display;
use std::num::NonZero;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use ninefold::Shape;
use pyo3::prelude::*;
use pyo3::types::PyBool;

use crate::{Object, value_error};

const MOST_THREADS: u64 = 1024;

/// A value as a message may show it.
pub(crate) fn shown(value: &Object) -> String {
    const LONGEST: usize = 40;
    let text = value.repr().map_or_else(|_| "something else".into(), |text| text.to_string());
    let cut = text.char_indices().nth(LONGEST).map(|(end, _)| format!("{}…", &text[..end]));
    cut.unwrap_or(text).replace(char::is_control, " ")
}

pub(crate) fn refusal(keyword: &str, value: &Object, cause: impl Display) -> PyErr {
    value_error(format_args!("{keyword}={}: {cause}", shown(value)))
}

/// What `read` makes of `value`, unless that is `None`.
pub(crate) fn optional<'py, T>(
    value: &Object<'py>,
    read: impl FnOnce(&Object<'py>) -> PyResult<T>,
) -> PyResult<Option<T>> {
    (!value.is_none()).then(|| read(value)).transpose()
}

pub(crate) fn whole(keyword: &str, value: &Object, range: RangeInclusive<u64>) -> PyResult<u64> {
    let number = value.extract().ok().filter(|_| !value.is_instance_of::<PyBool>());
    number.filter(|number| range.contains(number)).ok_or_else(|| {
        let (least, most) = range.into_inner();
        refusal(keyword, value, format_args!("expected a whole number from {least} to {most}"))
    })
}

pub(crate) fn named<T: FromStr<Err: Display>>(keyword: &str, value: &Object) -> PyResult<T> {
    let name: &str = value.extract().map_err(|_| refusal(keyword, value, "expected a name"))?;
    name.parse().map_err(|error| refusal(keyword, value, error))
}

pub(crate) fn timeout(value: &Object) -> PyResult<Option<Duration>> {
    optional(value, |value| match value.extract::<f64>() {
        Ok(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err(refusal("timeout", value, "expected a number of seconds above 0")),
    })
}

pub(crate) fn threads(value: &Object) -> PyResult<usize> {
    let chosen = optional(value, |value| whole("threads", value, 1..=MOST_THREADS))?;
    let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
    Ok(chosen.map_or_else(cores, |threads| threads as usize))
}

/// From `(2, 3)` or `"2x3"`.
pub(crate) fn shape(value: &Object) -> PyResult<Option<Shape>> {
    optional(value, |value| {
        let text: String = match value.extract::<[i64; 2]>() {
            Ok([height, width]) => format!("{height}x{width}"),
            Err(_) => value.extract().unwrap_or_default(),
        };
        ninefold_api::parse_shape(&text).map_err(|error| refusal("box", value, error))
    })
}

/// A shape as Python has it.
pub(crate) fn box_of(shape: Shape) -> (u8, u8) {
    (shape.box_height(), shape.box_width())
}

/// It fits NumPy's `int64`.
pub(crate) fn limit(value: &Object) -> PyResult<u64> {
    whole("limit", value, 1..=i64::MAX as u64)
}
