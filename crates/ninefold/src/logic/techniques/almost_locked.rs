use crate::logic::Step;
use crate::position::Position;

pub(in crate::logic) fn xz(_: &Position) -> impl Iterator<Item = Step> {
    std::iter::empty()
}

pub(in crate::logic) fn xy_wings(_: &Position) -> impl Iterator<Item = Step> {
    std::iter::empty()
}
