//! Several patterns often have the same effect, and one of them is enough.

use crate::logic::Step;

/// Leaves out each step that does just what an earlier one does.
pub(super) fn distinct(steps: impl Iterator<Item = Step>) -> impl Iterator<Item = Step> {
    let mut effects = std::collections::BTreeSet::new();
    steps.filter(move |step| {
        effects.insert((step.placements().to_vec(), step.eliminations().to_vec()))
    })
}
