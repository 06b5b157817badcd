//! `ninefold._native`, the compiled part of the Python package.
//!
//! It takes users' arguments as they come and returns plain data, from which the package in
//! `python/` makes its result types. `python/ninefold/_native.pyi` has the types of what is here.

#![cfg(feature = "python")]
#![allow(clippy::too_many_arguments, reason = "each is one of Python's keyword arguments")]

mod array;
mod batch;
mod board;
mod booklet;
mod check;
mod convert;
mod drawing;
mod generate;
mod input;
mod lesson;
mod numbers;
mod options;
mod picture;
mod read;
mod reading;
mod search;
mod solve;
mod verdict;
mod waiting;

use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

type Object<'py> = Bound<'py, PyAny>;

/// The values of `box` and `rules`.
type Keywords<'py> = (Object<'py>, Object<'py>);

fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::{
        batch::equivalence::{dedupe, minlex_batch, shuffle},
        batch::{count_batch, explain_batch, rate_batch, solve_batch, to_array, verify},
        booklet::booklet,
        check::check,
        convert::convert,
        drawing::borders,
        generate::{generate, minimize},
        lesson::{explain, hint},
        read::read,
        search::{Tracer, compare, search},
        solve::{count, rate, solve},
    };

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
        module.add("SIMD_NAME", ninefold::simd_name().map_err(super::value_error)?)?;
        module.add("STATUSES", super::batch::STATUSES)
    }
}
