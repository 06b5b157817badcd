//! The page's engine, as a WebAssembly module.

use std::sync::LazyLock;

use ninefold::Interrupt;
use ninefold_api::page::{Engine, PuzzleList, part};
use wasm_bindgen::prelude::wasm_bindgen;

#[cfg(all(target_arch = "wasm32", not(target_feature = "simd128")))]
compile_error!("RUSTFLAGS must have -Ctarget-feature=+simd128, or be unset");

const PART: u8 = match () {
    () if cfg!(feature = "wasm-pictures") => part::PICTURES,
    () if cfg!(feature = "wasm-teaching") => part::TEACHING,
    () if cfg!(feature = "wasm-documents") => part::DOCUMENTS,
    () => part::BASIC,
};

/// The JSON that the server gives for `POST /api/NAME`. A refusal is thrown as a string.
#[wasm_bindgen]
pub fn call(name: &str, body: &[u8]) -> Result<Vec<u8>, String> {
    static ENGINE: LazyLock<Engine> = LazyLock::new(|| Engine::new(PuzzleList::default()));
    // Nothing raises it: the page stops a call by ending its worker.
    ENGINE.call_in::<PART>(name, body, &Interrupt::new()).map_err(|refusal| refusal.to_string())
}
