//! Writes the JavaScript for a WebAssembly module. Unlike an installed `wasm-bindgen`, it is always
//! of the version in `Cargo.lock`, as it must be.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [module, folder, name] = &arguments[..] else { bail!("usage: bindgen MODULE FOLDER NAME") };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).omit_default_module_path(true).web(true)?;
    bindgen.remove_name_section(true).generate(folder)
}
