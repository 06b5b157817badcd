//! Tests through the real binary. They are one crate, so that they are linked once.

mod bad_input;
mod count;
mod output_file;
mod solve;
mod streaming;
mod support;
mod usage;
