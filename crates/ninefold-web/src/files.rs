//! The files of the page, embedded.

use std::borrow::Cow;

#[derive(rust_embed::Embed)]
#[folder = "page"]
struct Page;

/// A file's media type and content, by its path in the page.
pub fn file(path: &str) -> Option<(String, Cow<'static, [u8]>)> {
    Page::get(path).map(|file| (file.metadata.mimetype().into(), file.data))
}
