use crate::logic::Step;
use crate::position::Position;

pub(in crate::logic) fn simple(_: &Position) -> impl Iterator<Item = Step> {
    std::iter::empty()
}
