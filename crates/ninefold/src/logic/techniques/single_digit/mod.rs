//! Short patterns on one digit, built on units that have two places for it.

mod empty_rectangle;
mod turbot;

pub(in crate::logic) use empty_rectangle::empty_rectangles;
pub(in crate::logic) use turbot::{kites, skyscrapers, turbot_fish};
