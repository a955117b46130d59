//! Reading the files that a user names. `-` is standard input.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};
use oddsbox_chance::printable;

/// A path as messages show it.
pub(crate) fn label(path: &Path) -> String {
    if path == "-" {
        "standard input".into()
    } else {
        printable(&path.to_string_lossy()).into_owned()
    }
}

/// Reads a file of at most `limit` bytes. `kind` says what it holds: "map", "word list".
pub(crate) fn read(path: &Path, kind: &str, limit: u64) -> Result<Vec<u8>> {
    let name = label(path);
    let unreadable = || format!("cannot read the {kind} {name} (check its path)");
    let (source, stated_size): (Box<dyn Read>, u64) = if path == "-" {
        (Box::new(io::stdin().lock()), 0)
    } else {
        let file = File::open(path).with_context(unreadable)?;
        let size = file.metadata().with_context(unreadable)?.len();
        (Box::new(file), size)
    };

    let mut bytes = Vec::new();
    let mut size = stated_size;
    if size <= limit {
        let mut source = source.take(limit + 1);
        let reserved = bytes.try_reserve_exact(size as usize).map_err(io::Error::from);
        let read = reserved.and_then(|()| source.read_to_end(&mut bytes));
        if read.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::OutOfMemory) {
            // An endless input is better told by its limit than by the memory that it filled.
            bytes = Vec::new();
            io::copy(&mut source, &mut io::sink()).with_context(unreadable)?;
        }
        size = limit + 1 - source.limit();
        if size <= limit {
            read.with_context(unreadable)?;
        }
    }
    if size > limit {
        bail!(
            "{name} is past the limit of {limit} bytes ({} MiB) for a {kind}; use a smaller one",
            limit >> 20
        );
    }
    Ok(bytes)
}

/// Turns UTF-8, or UTF-16 with its mark, into text. `name` is for the error.
pub(crate) fn decode<'a>(bytes: &'a [u8], name: &str) -> Result<Cow<'a, str>> {
    let (text, encoding, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        let good = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        let line = 1 + good.matches(['\n', '\r']).count() - good.matches("\r\n").count();
        bail!("{name}:{line}: this is not {} text; save the file as UTF-8", encoding.name());
    }
    Ok(text)
}
