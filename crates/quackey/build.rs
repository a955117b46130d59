//! Indexes the built-in word list at compile time, so that starting a game costs nothing.

#![allow(dead_code, reason = "the shared modules also hold what only the library needs")]

#[path = "src/words/layout.rs"]
mod layout;
#[path = "src/word.rs"]
mod word;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use word::{Entry, Word};

fn main() -> Result<(), Box<dyn Error>> {
    let mut levels = read("scowl")?;
    levels.extend(read("additions")?);
    let (removals, offensive) = (read("removals")?, read("offensive")?);
    levels.retain(|word, _| !removals.contains_key(word));

    let entry = |(word, level)| Entry::new(word, level, offensive.contains_key(&word));
    let index = layout::lay_out(levels.into_iter().map(entry).collect());
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("nodes"), index.nodes.as_flattened())?;
    fs::write(out.join("entries"), index.entries.as_flattened())?;
    Ok(())
}

/// The words of one file, each with its level if the file gives one.
fn read(name: &str) -> Result<BTreeMap<Word, u8>, Box<dyn Error>> {
    let path = format!("words/{name}.txt");
    println!("cargo::rerun-if-changed={path}");
    let mut words = BTreeMap::new();
    for line in fs::read_to_string(&path)?.lines().filter(|line| !line.starts_with('#')) {
        let (text, level) = line.split_once(' ').unwrap_or((line, "0"));
        words
            .insert(Word::new(text).ok_or(format!("{path}: {text:?} is no word"))?, level.parse()?);
    }
    Ok(words)
}
