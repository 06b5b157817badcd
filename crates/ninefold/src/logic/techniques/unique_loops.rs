use crate::logic::Step;
use crate::position::Position;

pub(in crate::logic) fn long_loops(_: &Position) -> impl Iterator<Item = Step> {
    std::iter::empty()
}

pub(in crate::logic) fn easiest(_: &Position) -> Option<crate::logic::scale::Rated> {
    None
}
