use crate::logic::Step;
use crate::position::Position;

pub(in crate::logic) fn nishio(_: &Position, _: crate::clock::Clock) -> impl Iterator<Item = Step> {
    std::iter::empty()
}

pub(in crate::logic) fn cell_chains(
    _: &Position,
    _: crate::clock::Clock,
) -> impl Iterator<Item = Step> {
    std::iter::empty()
}

pub(in crate::logic) fn unit_chains(
    _: &Position,
    _: crate::clock::Clock,
) -> impl Iterator<Item = Step> {
    std::iter::empty()
}

pub(in crate::logic) fn dynamic_chains(
    _: &Position,
    _: crate::clock::Clock,
) -> impl Iterator<Item = Step> {
    std::iter::empty()
}

pub(in crate::logic) fn dynamic_chains_plus(
    _: &Position,
    _: crate::clock::Clock,
) -> impl Iterator<Item = Step> {
    std::iter::empty()
}

pub(in crate::logic) fn nested_chains(
    _: &Position,
    _: crate::clock::Clock,
) -> impl Iterator<Item = Step> {
    std::iter::empty()
}

pub(in crate::logic) fn easiest_nishio(
    _: &Position,
    _: crate::clock::Clock,
) -> Option<crate::logic::scale::Rated> {
    None
}

pub(in crate::logic) fn easiest_multiple(
    _: &Position,
    _: crate::clock::Clock,
) -> Option<crate::logic::scale::Rated> {
    None
}

pub(in crate::logic) fn easiest_dynamic_or_nested(
    _: &Position,
    _: crate::clock::Clock,
) -> Option<crate::logic::scale::Rated> {
    None
}
