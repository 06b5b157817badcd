use crate::logic::Step;
use crate::position::Position;

pub(in crate::logic) fn pairs(_: &Position) -> impl Iterator<Item = Step> {
    std::iter::empty()
}

pub(in crate::logic) fn triplets(_: &Position) -> impl Iterator<Item = Step> {
    std::iter::empty()
}
