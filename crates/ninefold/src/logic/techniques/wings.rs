use crate::logic::Step;
use crate::position::Position;

pub(in crate::logic) fn xy_wings(_: &Position) -> impl Iterator<Item = Step> {
    std::iter::empty()
}

pub(in crate::logic) fn xyz_wings(_: &Position) -> impl Iterator<Item = Step> {
    std::iter::empty()
}

pub(in crate::logic) fn w_wings(_: &Position) -> impl Iterator<Item = Step> {
    std::iter::empty()
}
