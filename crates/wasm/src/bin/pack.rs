//! `pack MODULES FOLDER` writes both modules, their bindings, and the words and definitions.

#[path = "../columns.rs"]
mod columns;

use std::error::Error;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use lzma_rust2::{LzipOptions, LzipWriter};
use oddsbox_quackey::{Dictionary, WordList};
use wasm_bindgen_cli_support::Bindgen;

/// The higher ones only ask the browser for more memory.
const LZIP_LEVEL: u32 = 6;

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [modules, folder] = &paths[..] else { return Err("usage: pack MODULES FOLDER".into()) };

    let unpacker = bind(&modules.join("unpack.wasm"), folder, "unpacker")?;
    fs::rename(unpacker, folder.join("unpacker"))?;
    let app = bind(&modules.join("oddsbox_wasm.wasm"), folder, "bindings")?;
    compress(&app, &folder.join("app.data"))?;

    fs::write(folder.join("definitions"), Dictionary::built_in().as_bytes())?;

    let index = WordList::built_in().to_index();
    let packed: Vec<u8> = columns::places(index.len()).map(|place| index[place]).collect();
    Ok(fs::write(folder.join("words"), packed)?)
}

/// Writes `NAME.js`, and gives the path of the module that goes with it.
fn bind(module: &Path, folder: &Path, name: &str) -> Result<PathBuf, Box<dyn Error>> {
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(folder.join(format!("{name}_bg.wasm")))
}

fn compress(from: &Path, to: &Path) -> io::Result<()> {
    let mut writer = LzipWriter::new(File::create(to)?, LzipOptions::with_preset(LZIP_LEVEL));
    io::copy(&mut File::open(from)?, &mut writer)?;
    writer.finish()?;
    fs::remove_file(from)
}
