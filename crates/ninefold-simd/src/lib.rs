//! The SIMD engine. It is a crate of its own so that it is always compiled for speed, even where the
//! library is compiled for size or for a quick build.

#![allow(missing_docs, reason = "only the library `ninefold` uses this crate")]

mod backend;
pub mod classic;
pub mod variant;

pub use backend::Backend;
