//! A setter's grid, from `--pattern` or `--from-draft`.

use std::ffi::OsStr;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use ninefold::format::{Options, read_pattern};
use ninefold::{Grid, Shape};
use ninefold_text::message;

use super::{Source, only_grid};

pub(crate) struct OwnGrid {
    pub(crate) grid: Grid,
    pub(crate) source: Arc<Source>,
}

impl OwnGrid {
    pub(crate) fn draft(argument: &OsStr, shape: Option<Shape>) -> Result<Self> {
        let options = shape.into_iter().fold(Options::new(), Options::shape);
        let source = Arc::new(Source::from_argument(argument, "draft", &options)?);
        let grid = only_grid(&source, options, |record| record.puzzle().cloned())?;
        Ok(Self { grid, source })
    }

    pub(crate) fn pattern(argument: &OsStr, shape: Option<Shape>) -> Result<Self> {
        let is_typed = argument.len() > 8
            && !argument
                .to_string_lossy()
                .contains(|it: char| it.is_alphabetic() && !"xX".contains(it));
        let source = Source::from_argument(argument, "pattern", &Options::new())
            .or_else(|error| is_typed.then(|| Source::typed(argument, "pattern")).ok_or(error))?;
        let grid = read_pattern(source.open()?, shape)
            .map_err(|error| anyhow!(message::unreadable(&source, &error)))?;
        Ok(Self { grid, source: Arc::new(source) })
    }
}
