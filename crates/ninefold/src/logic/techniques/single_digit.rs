use crate::logic::Step;
use crate::position::Position;

pub(in crate::logic) fn skyscrapers(_: &Position) -> impl Iterator<Item = Step> {
    std::iter::empty()
}

pub(in crate::logic) fn kites(_: &Position) -> impl Iterator<Item = Step> {
    std::iter::empty()
}

pub(in crate::logic) fn empty_rectangles(_: &Position) -> impl Iterator<Item = Step> {
    std::iter::empty()
}

pub(in crate::logic) fn turbot_fish(_: &Position) -> impl Iterator<Item = Step> {
    std::iter::empty()
}
