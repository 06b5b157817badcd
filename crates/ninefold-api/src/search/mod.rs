//! The step-by-step searches: how one is asked for, how it went, and its tree.

mod plan;
mod recorder;

pub use plan::{Cut, Plan, Run, Tuning, joint_status};
#[cfg(feature = "page")]
pub(crate) use recorder::{Keeper, Recorder};
pub use recorder::{Node, SMALL, record_tree};
