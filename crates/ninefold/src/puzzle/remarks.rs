//! What a file says of a puzzle beside the rules that were read.

use crate::Grid;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Remarks {
    /// The rules in the setter's words. It is empty if they say only what was read.
    pub(crate) text: String,
    /// Whether something is drawn that was not read as a rule.
    pub(crate) has_drawings: bool,
    /// The file's own solution, with 0 where it gives no digit; or empty.
    pub(crate) solution: Vec<u8>,
}

impl Grid {
    /// The rules in the setter's words, where its file has them. They are not interpreted, and may not
    /// be safe to print.
    pub fn rules_text(&self) -> Option<&str> {
        Some(self.rule_set().remarks().text.as_str()).filter(|text| !text.is_empty())
    }

    /// Whether its file draws something that was not read as a rule.
    pub fn has_unread_drawings(&self) -> bool {
        self.rule_set().remarks().has_drawings
    }

    /// The solution that its file gives, if that was kept. It may be wrong, or have blanks.
    pub fn stored_solution(&self) -> Option<Self> {
        let values = &self.rule_set().remarks().solution;
        (!values.is_empty()).then(|| Self::from_sound_values(self.shape(), values))
    }

    /// Whether a verdict on it may be in [`Doubt`](crate::Doubt).
    #[inline]
    pub fn has_remarks(&self) -> bool {
        self.as_plain().is_none() && *self.rule_set().remarks() != Remarks::default()
    }
}
