use std::borrow::Cow;

/// Something that stands beside a [`Record`](super::Record)'s puzzle and its solution: another column of
/// its row, another key of its object, or the rest of its line. It is as written, so it may not be safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field<'a> {
    pub(super) name: Cow<'a, str>,
    pub(super) value: Option<Cow<'a, str>>,
    pub(super) is_text: bool,
}

impl Field<'_> {
    /// That of its column or key. It is empty for the rest of a line.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// `None` for a list or an object, which is not kept.
    pub fn value(&self) -> Option<&str> {
        self.value.as_deref()
    }

    /// Whether the value is text, and not one of JSON's numbers, `true`, `false` or `null`.
    pub fn is_text(&self) -> bool {
        self.is_text
    }
}
