use crate::logic::Step;
use crate::position::Position;

pub(in crate::logic) fn finned<const N: usize>(_: &Position) -> impl Iterator<Item = Step> {
    std::iter::empty()
}
