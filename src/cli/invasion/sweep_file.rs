//! Opening a sweep's file, to read it or to add rows.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytes;
use oddsbox_invasion::lab::Sweep;

use crate::storage::{destination, files};

/// Reads UTF-8, or UTF-16 with its mark. `-` is standard input.
pub(super) fn open(path: &Path) -> Result<Box<dyn BufRead>> {
    if path == "-" {
        return Ok(decoded(io::stdin()));
    }
    let unreadable = || format!("cannot read {}; check the path", files::label(path));
    let file = File::open(path).with_context(unreadable)?;
    if file.metadata().with_context(unreadable)?.is_file() {
        return Ok(decoded(Bookmark { path: path.into(), offset: 0 }));
    }
    Ok(decoded(file))
}

fn decoded(bytes: impl Read + 'static) -> Box<dyn BufRead> {
    Box::new(BufReader::with_capacity(1 << 15, DecodeReaderBytes::new(bytes)))
}

/// Opens its file for each read. A merge reads up to 1,000 in turn, and a process may hold fewer.
struct Bookmark {
    path: PathBuf,
    offset: u64,
}

impl Read for Bookmark {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut file = File::open(&self.path)?;
        file.seek(SeekFrom::Start(self.offset))?;
        let length = file.read(buffer)?;
        self.offset += length as u64;
        Ok(length)
    }
}

/// Where a sweep's rows go.
pub(super) struct SweepFile {
    name: String,
    /// `None` is standard output.
    file: Option<File>,
    whole_bytes: u64,
}

impl SweepFile {
    /// Takes in any rows that are there, and gets ready to append.
    pub fn open(path: &Path, sweep: &mut Sweep) -> Result<Self> {
        let mut results = Self { name: files::label(path), file: None, whole_bytes: 0 };
        if path != "-" {
            let mut file = destination::open_to_extend(path)?;
            if file.metadata()?.is_file() {
                results.whole_bytes =
                    sweep.resume(BufReader::new(&file), &results.name)?.whole_bytes;
                file.set_len(results.whole_bytes)?;
                file.seek(SeekFrom::End(0))?;
            }
            results.file = Some(file);
        }
        if results.whole_bytes == 0 {
            results.append(&sweep.heading())?;
        }
        Ok(results)
    }

    pub fn append(&mut self, rows: &str) -> Result<()> {
        let Some(file) = &mut self.file else {
            return Ok(io::stdout().write_all(rows.as_bytes())?);
        };
        if let Err(error) = file.write_all(rows.as_bytes()) {
            // Resuming would drop a torn row too, but other readers of the file would trip on it.
            let written =
                file.metadata().map_or(0, |file| file.len().saturating_sub(self.whole_bytes))
                    as usize;
            let whole = rows
                .get(..written)
                .and_then(|written| written.rfind('\n'))
                .map_or(0, |end| end + 1);
            let _ = file.set_len(self.whole_bytes + whole as u64);
            let advice = format!(
                "cannot write {}; its rows so far are kept, and the same command goes on once \
                 there is room",
                self.name
            );
            return Err(anyhow::Error::new(error).context(advice));
        }
        self.whole_bytes += rows.len() as u64;
        Ok(())
    }
}
