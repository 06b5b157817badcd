use super::Options;
use super::parser::Parser;

/// A parser, if input that begins with `sample` is of this family or `options` say that it is.
pub(super) fn parser_for(_sample: &[u8], _options: &Options) -> Option<Box<dyn Parser>> {
    None
}
