//! Whether a puzzle's explanation uses a technique, found without going past that technique.

use super::technique::Class;
use super::techniques::singles::fill_singles;
use super::{Logic, Step, Teacher, TeachingOrder, Technique};
use crate::support::clock::Clock;
use crate::{Grid, Position};

/// The easiest-first path, up to where it needs something harder than the technique that is sought.
pub(crate) struct Walk {
    pub(crate) is_used: bool,
    /// The hardest technique that was taken where the sought one had a step too.
    pub(crate) preferred: Option<Technique>,
    pub(crate) hardest: Technique,
    /// None are left if nothing harder is needed.
    pub(crate) blanks: usize,
}

/// Whether an explanation can have it. The others are only for ratings.
pub(crate) fn is_taught(technique: Technique) -> bool {
    technique.class() != Class::Direct
}

/// No puzzle whose explanation uses `technique` is rated lower: every easier rung of the scale is
/// covered by techniques that are taught before it.
pub(crate) fn lowest_rating(technique: Technique) -> u8 {
    let bounds = [
        (Technique::UniqueRectangle, 45),
        (Technique::Skyscraper, 38),
        (Technique::NakedQuad, 32),
        (Technique::NakedTriple, 25),
        (Technique::NakedPair, 20),
        (Technique::Claiming, 19),
        (Technique::NakedSingle, 17),
        (Technique::HiddenSingle, 12),
    ];
    bounds.iter().find(|&&(first, _)| first.rank() <= technique.rank()).map_or(10, |bound| bound.1)
}

/// Takes the easiest step each time. All singles count as equally easy.
/// A 9×9 `puzzle` must have one solution.
pub(crate) fn walk(puzzle: &Grid, sought: Technique, clock: Clock) -> Walk {
    let teaching_order =
        TeachingOrder { logic: Logic::All, is_unique: true, may_assume_uniqueness: true };
    let ceiling = sought.rank().max(Technique::NakedSingle.rank());
    // The later ones are nearly always there, and slow to look for.
    let is_scarce = sought.rank() < Technique::Cycle.rank() && sought.level() > Logic::Singles;
    let mut position = Position::new(puzzle);
    let (mut is_used, mut preferred, mut hardest) = (false, None, Technique::FullHouse);
    loop {
        if is_used || sought.level() > Logic::Singles {
            fill_singles(&mut position);
        }
        let mut techniques = teaching_order
            .techniques(position.shape(), clock)
            .take_while(|&technique| technique.rank() <= ceiling && !position.is_full());
        let Some(step) = techniques.find_map(|it| it.steps(&position, clock).next()) else {
            return Walk { is_used, preferred, hardest, blanks: position.blank_count() };
        };
        drop(techniques);
        let taken = step.technique();
        is_used |= taken == sought || stands_in(&step, sought, &position, clock);
        hardest = std::cmp::max_by_key(hardest, taken, |&technique| technique.rank());
        if (is_scarce && !is_used && preferred.map(Technique::rank) < Some(taken.rank()))
            && sought.steps(&position, clock).next().is_some()
        {
            preferred = Some(taken);
        }
        position.apply(&step);
    }
}

/// No explanation has a turbot fish: each is a skyscraper, a kite or an empty rectangle, which come
/// first. Nor has any a Nishio, which says no more than a template; and the three before it are
/// needed too seldom to wait for.
fn is_superseded(technique: Technique) -> bool {
    technique == Technique::TurbotFish
        || (Technique::DeathBlossom.rank()..=Technique::Nishio.rank()).contains(&technique.rank())
}

/// For a technique that is superseded, the nearest thing is a step that it could have made too.
fn stands_in(step: &Step, sought: Technique, position: &Position, clock: Clock) -> bool {
    let mut others = std::iter::once(sought).flat_map(|it| it.steps(position, clock));
    match (sought, step.technique()) {
        (Technique::TurbotFish, Technique::EmptyRectangle) => {
            others.any(|it| it.eliminations() == step.eliminations())
        }
        (_, taken) if is_superseded(sought) && taken.rank() > Technique::Aic.rank() => {
            others.any(|it| it.eliminations().iter().any(|gone| step.eliminations().contains(gone)))
        }
        _ => false,
    }
}

/// Whether the short path keeps a technique that the walk uses. It may go round any but the hardest.
pub(crate) fn is_kept(puzzle: &Grid, sought: Technique) -> bool {
    let explain = || Teacher::new().explain(&Position::new(puzzle));
    is_superseded(sought) || explain().steps().iter().any(|step| step.technique() == sought)
}
