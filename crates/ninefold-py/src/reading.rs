//! The keywords `box` and `rules`, which tell what a puzzle's own form does not; and
//! reading a text with them.

use ninefold::format::{Alphabet, Batch, Options, Reader, Record};
use ninefold::{Grid, Rule, Shape};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::Object;
use crate::options::{self, optional, refusal};

#[derive(Clone, Default)]
pub(crate) struct Reading {
    pub(crate) shape: Option<Shape>,
    rules: Vec<Rule>,
}

impl Reading {
    /// From the values of the two keywords.
    pub(crate) fn new((r#box, rules): &(Object, Object)) -> PyResult<Self> {
        let rules = optional(rules, self::rules)?.unwrap_or_default();
        Ok(Self { shape: options::shape(r#box)?, rules })
    }

    pub(crate) fn of_shape(shape: Option<Shape>) -> Self {
        Self { shape, ..Self::default() }
    }

    pub(crate) fn options(&self) -> Options {
        self.shape.into_iter().fold(Options::new(), Options::shape).rules(self.rules.clone())
    }

    /// For a grid that did not go through the reader.
    #[inline]
    pub(crate) fn add_rules(&self, grid: Grid) -> Result<Grid, String> {
        if self.rules.is_empty() {
            Ok(grid)
        } else {
            grid.with_rules(self.rules.clone()).map_err(|it| it.to_string())
        }
    }
}

/// From `"diagonal, anti-king"`, or a sequence of such texts.
fn rules(value: &Object) -> PyResult<Vec<Rule>> {
    let parse =
        |text: String| Rule::parse_list(&text).map_err(|error| refusal("rules", value, error));
    Ok(texts("rules", value)?.into_iter().map(parse).collect::<PyResult<Vec<_>>>()?.concat())
}

pub(crate) fn texts(keyword: &str, value: &Object) -> PyResult<Vec<String>> {
    let texts = if value.is_instance_of::<PyString>() {
        value.extract().map(|it| vec![it])
    } else {
        value.extract()
    };
    texts.map_err(|_| refusal(keyword, value, "expected text, or a list of texts"))
}

/// The one puzzle in `text`, and the symbols that it is written in.
pub(crate) fn grid_in(text: &[u8], reading: &Reading) -> Result<(Grid, Alphabet), String> {
    let is_plain = text.len() == 81 && reading.shape.is_none_or(|shape| shape == Shape::CLASSIC);
    // `parse` has a short cut for such a line.
    if is_plain && let Some(grid) = str::from_utf8(text).ok().and_then(|line| line.parse().ok()) {
        return Ok((reading.add_rules(grid)?, Alphabet::default()));
    }
    let take = |record: Record| Some((record.puzzle().ok()?.clone(), record.alphabet()));
    only_record(text, reading.options(), take)
}

pub(crate) fn only_record<T>(
    text: &[u8],
    options: Options,
    take: impl Fn(Record) -> Option<T>,
) -> Result<T, String> {
    let (mut reader, mut batch) = (Reader::with_options(text, options), Batch::new());
    let mut found = None;
    while reader.read_batch(&mut batch, 2).map_err(|error| error.to_string())? {
        for record in batch.records() {
            record.puzzle().map_err(|error| error.to_string())?;
            if std::mem::replace(&mut found, take(record)).is_some() {
                let advice = "ninefold.read takes several";
                return Err(format!(
                    "{}: expected one puzzle, found a second; {advice}",
                    record.location()
                ));
            }
        }
    }
    found.ok_or_else(|| "expected a puzzle, found none".into())
}
