use crate::logic::Step;
use crate::position::Position;

pub(in crate::logic) fn pointing(_: &Position) -> impl Iterator<Item = Step> {
    std::iter::empty()
}

pub(in crate::logic) fn claiming(_: &Position) -> impl Iterator<Item = Step> {
    std::iter::empty()
}

pub(in crate::logic) fn hidden<const N: usize>(_: &Position) -> impl Iterator<Item = Step> {
    std::iter::empty()
}
