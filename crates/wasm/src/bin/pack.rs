//! `pack MODULE FOLDER` writes the module with its bindings, and the words and definitions.

#[path = "../columns.rs"]
mod columns;

use std::error::Error;
use std::fs::{self, File};
use std::num::NonZero;
use std::path::PathBuf;

use oddsbox_quackey::{Dictionary, WordList};
use wasm_bindgen_cli_support::Bindgen;
use zopfli::{Format, Options};

const ZOPFLI_PASSES: NonZero<u64> = NonZero::new(5).unwrap();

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

    // Every first visit waits for the module, and Zopfli's gzip is smaller than `gzip -9`'s.
    let bound = folder.join("bindings_bg.wasm");
    let effort = Options { iteration_count: ZOPFLI_PASSES, ..Options::default() };
    zopfli::compress(
        effort,
        Format::Gzip,
        File::open(&bound)?,
        File::create(folder.join("app.gz"))?,
    )?;
    fs::remove_file(bound)?;

    fs::write(folder.join("definitions"), Dictionary::built_in().as_bytes())?;

    let index = WordList::built_in().to_index();
    let packed: Vec<u8> = columns::places(index.len()).map(|place| index[place]).collect();
    Ok(fs::write(folder.join("words"), packed)?)
}
