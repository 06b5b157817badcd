//! One puzzle in another format.

use ninefold::format::write::{Item, Loss, Target};
use pyo3::prelude::*;

use crate::input::Input;
use crate::reading::Reading;
use crate::{Keywords, Object, options, value_error};

/// The text, and the name of each thing that it could not hold.
#[pyfunction]
pub(crate) fn convert(
    puzzle: &Object,
    format: &Object,
    reading: Keywords,
) -> PyResult<(String, Vec<String>)> {
    let target: Target = options::named("format", format)?;
    let (position, alphabet) = Input::new(puzzle)?.position(&Reading::new(&reading)?, None)?;
    let (text, losses) = target.document([Item::in_play(&position).alphabet(alphabet)]);
    for (loss, what) in [(Loss::Size, "a grid of this size"), (Loss::Rules, "this puzzle's rules")]
    {
        if losses.contains(loss) {
            return Err(value_error(format_args!("{target} cannot hold {what}; json can")));
        }
    }
    Ok((text, losses.iter().map(|loss| format!("{loss:?}").to_lowercase()).collect()))
}
