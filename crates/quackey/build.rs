//! Indexes the built-in word list and packs its definitions, so that starting a game costs nothing.

#![allow(dead_code, reason = "the shared modules also hold what only the library needs")]

#[path = "src/words/layout.rs"]
mod layout;
#[path = "src/word.rs"]
mod word;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use miniz_oxide::deflate::compress_to_vec_zlib;
use word::{Entry, Word};

/// A look-up unpacks the definitions of this many words. More would compress little better.
const WORDS_IN_A_BLOCK: usize = 512;
const COMPRESSION_LEVEL: u8 = 9;

fn main() -> Result<(), Box<dyn Error>> {
    let mut levels = read("scowl")?;
    levels.extend(read("additions")?);
    let (removals, offensive) = (read("removals")?, read("offensive")?);
    levels.retain(|word, _| !removals.contains_key(word));

    let definitions = read_definitions()?;
    let entry = |(word, level)| {
        let entry = Entry::new(word, level, offensive.contains_key(&word));
        let is_defined = definitions.binary_search_by_key(&word, |&(word, _)| word).is_ok();
        if is_defined { entry } else { entry.undefined() }
    };
    let index = layout::lay_out(levels.into_iter().map(entry).collect());
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("nodes"), index.nodes.as_flattened())?;
    fs::write(out.join("entries"), index.entries.as_flattened())?;
    fs::write(out.join("definitions"), pack(&definitions))?;
    Ok(())
}

/// Each word's definition in alphabetical order, led by its base where that is another word.
fn read_definitions() -> Result<Vec<(Word, String)>, Box<dyn Error>> {
    let mut definitions = Vec::new();
    for line in lines("definitions")? {
        let [base, words, meaning] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("{line:?} is not a base, its words and a meaning").into());
        };
        for text in words.split(' ') {
            let lead = if text == base { String::new() } else { format!("{base}: ") };
            definitions.push((parse(text)?, lead + meaning));
        }
    }
    definitions.sort_unstable();
    Ok(definitions)
}

/// The blocks that src/words/dictionary.rs reads.
fn pack(definitions: &[(Word, String)]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for block in definitions.chunks(WORDS_IN_A_BLOCK) {
        let text: String =
            block.iter().map(|(word, definition)| format!("{word}\t{definition}\n")).collect();
        let compressed = compress_to_vec_zlib(text.as_bytes(), COMPRESSION_LEVEL);

        bytes.extend(block[0].0.bits().to_le_bytes());
        bytes.extend((compressed.len() as u32).to_le_bytes());
        bytes.extend(compressed);
    }
    bytes
}

/// The words of one file, each with its level if the file gives one.
fn read(name: &str) -> Result<BTreeMap<Word, u8>, Box<dyn Error>> {
    let mut words = BTreeMap::new();
    for line in lines(name)? {
        let (text, level) = line.split_once(' ').unwrap_or((&line, "0"));
        words.insert(parse(text)?, level.parse()?);
    }
    Ok(words)
}

/// The lines of one file, without its comments.
fn lines(name: &str) -> Result<Vec<String>, Box<dyn Error>> {
    let path = format!("words/{name}.txt");
    println!("cargo::rerun-if-changed={path}");
    let text = fs::read_to_string(&path)?;
    Ok(text.lines().filter(|line| !line.starts_with('#')).map(String::from).collect())
}

fn parse(text: &str) -> Result<Word, String> {
    Word::new(text).ok_or_else(|| format!("{text:?} is no word"))
}
