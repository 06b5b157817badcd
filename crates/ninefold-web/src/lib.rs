//! The page is in `page/`, and `ninefold_api::page` answers its calls. The command serves its
//! `files`, and the static site in `site/` runs it on `wasm`.

#[cfg(feature = "files")]
mod files;
#[cfg(feature = "wasm")]
pub mod wasm;

#[cfg(feature = "files")]
pub use files::file;
