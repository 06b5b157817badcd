//! The keywords `box` and `rules`, which tell what a puzzle's own form does not.

use ninefold::format::Options;
use ninefold::{Grid, Rule, Shape};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::Object;
use crate::options::{self, optional, refusal};

#[derive(Clone, Default)]
pub(crate) struct Reading {
    pub(crate) shape: Option<Shape>,
    rules: Vec<Rule>,
    refuses_variants: bool,
}

impl Reading {
    /// From the values of the two keywords.
    pub(crate) fn new((r#box, rules): &(Object, Object)) -> PyResult<Self> {
        let rules = optional(rules, self::rules)?.unwrap_or_default();
        Ok(Self { shape: options::shape(r#box)?, rules, refuses_variants: false })
    }

    pub(crate) fn ordinary(self) -> Self {
        Self { refuses_variants: true, ..self }
    }

    pub(crate) fn of_shape(shape: Option<Shape>) -> Self {
        Self { shape, ..Self::default() }
    }

    pub(crate) fn options(&self) -> Options {
        let options =
            self.shape.into_iter().fold(Options::new(), Options::shape).rules(self.rules.clone());
        if self.refuses_variants { options.refuse_variants() } else { options }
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
    let texts = if value.is_instance_of::<PyString>() {
        value.extract().map(|it| vec![it])
    } else {
        value.extract()
    };
    let texts: Vec<String> =
        texts.map_err(|_| refusal("rules", value, "expected text, or a list of texts"))?;
    let lists = texts
        .iter()
        .map(|text| Rule::parse_list(text).map_err(|error| refusal("rules", value, error)));
    Ok(lists.collect::<PyResult<Vec<_>>>()?.concat())
}
