//! Tests through the real binary. They are one crate, so that they are linked once.

mod bad_input;
mod check;
mod compare;
mod containers;
mod convert;
mod count;
mod entries;
mod explain;
mod generate;
mod gui;
mod hint;
mod methods;
mod output_file;
mod picture;
mod print;
mod rate;
mod refusals;
mod server;
mod shapes;
mod solve;
mod streaming;
mod support;
mod tables;
mod technique_examples;
mod trace;
mod usage;
