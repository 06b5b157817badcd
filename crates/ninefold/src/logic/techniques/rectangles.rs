use crate::logic::Step;
use crate::position::Position;

pub(in crate::logic) fn unique_rectangles(_: &Position) -> impl Iterator<Item = Step> {
    std::iter::empty()
}

pub(in crate::logic) fn hidden_rectangles(_: &Position) -> impl Iterator<Item = Step> {
    std::iter::empty()
}
