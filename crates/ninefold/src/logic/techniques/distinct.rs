//! Several patterns often eliminate the same candidates, and one of them is enough.

use crate::logic::Step;

/// Leaves out each step that eliminates just what an earlier one does.
pub(super) fn distinct(steps: impl Iterator<Item = Step>) -> impl Iterator<Item = Step> {
    let mut effects = std::collections::BTreeSet::new();
    steps.filter(move |step| effects.insert(step.eliminations().to_vec()))
}
