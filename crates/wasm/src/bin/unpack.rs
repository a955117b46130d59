//! A small module that opens the app's. Browsers offer only gzip, and lzip is a fifth smaller.

#![no_main]

use std::io::Read;

use lzma_rust2::LzipReader;
use wasm_bindgen::prelude::*;

/// Fails if the download is damaged.
#[wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Result<Vec<u8>, JsError> {
    let mut bytes = Vec::new();
    LzipReader::new(packed).read_to_end(&mut bytes)?;
    Ok(bytes)
}
