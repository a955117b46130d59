//! `pack MODULE FOLDER` writes the module, its bindings, and the built-in words and definitions.

#[path = "../columns.rs"]
mod columns;

use std::error::Error;
use std::fs::{self, File};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use oddsbox_quackey::{Dictionary, WordList};
use wasm_bindgen_cli_support::Bindgen;
use zopfli::{Format, Options};

/// More of them gain almost nothing.
const COMPRESSION_PASSES: NonZero<u64> = NonZero::new(3).unwrap();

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
    compress(&folder.join("bindings_bg.wasm"), &folder.join("app.data"))?;

    fs::write(folder.join("definitions"), Dictionary::built_in().as_bytes())?;

    let index = WordList::built_in().to_index();
    let packed: Vec<u8> = columns::places(index.len()).map(|place| index[place]).collect();
    Ok(fs::write(folder.join("words"), packed)?)
}

/// As gzip does, but a twentieth smaller. It is too slow for the words.
fn compress(from: &Path, to: &Path) -> std::io::Result<()> {
    let options = Options { iteration_count: COMPRESSION_PASSES, ..Options::default() };
    zopfli::compress(options, Format::Gzip, File::open(from)?, File::create(to)?)?;
    fs::remove_file(from)
}
