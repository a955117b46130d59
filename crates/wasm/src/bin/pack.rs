//! `pack MODULE FOLDER` writes the module's bindings and the index of the built-in word list.

use std::error::Error;
use std::path::PathBuf;

use oddsbox_quackey::WordList;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [module, folder] = &paths[..] else { return Err("usage: pack MODULE FOLDER".into()) };

    Bindgen::new()
        .input_path(module)
        .out_name("bindings")
        .web(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(std::fs::write(folder.join("words"), WordList::built_in().to_index())?)
}
