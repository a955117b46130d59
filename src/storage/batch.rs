//! Replaces many files as one, whenever the program may be killed.
//!
//! Each new file is first written beside its place. A marker in the data folder then says that all
//! of them are whole, and only then are they renamed. A program that finds the marker waits for
//! the batch, and finishes or discards one whose own program has gone.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::replace::{Readers, check_writable, replace, sync_folder};

const MARKER: &str = "incoming";
const ALL_WHOLE: &str = "whole";
const STAGED: &str = "incoming";

/// Dropping it before it is committed discards its files.
pub(super) struct Batch {
    marker: PathBuf,
    folders: Vec<PathBuf>,
    _lock: File,
}

impl Batch {
    /// All of its files must lie in `folders`.
    pub fn begin(data_folder: &Path, folders: Vec<PathBuf>) -> io::Result<Self> {
        fs::create_dir_all(data_folder)?;
        let batch = Self::wait_for_turn(data_folder, folders)?;
        batch.close()?;
        replace(&batch.marker, b"", Readers::Usual)?;
        Ok(batch)
    }

    /// Sees that no batch is half done.
    pub fn settle(data_folder: &Path, folders: impl FnOnce() -> Vec<PathBuf>) -> io::Result<()> {
        if data_folder.join(MARKER).is_file() {
            Self::wait_for_turn(data_folder, folders())?.close()?;
        }
        Ok(())
    }

    pub fn stage(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        check_writable(path)?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;

        let mut file = File::create(path.with_added_extension(STAGED))?;
        file.write_all(bytes)?;
        file.sync_data()
    }

    pub fn commit(self) -> io::Result<()> {
        self.folders.iter().for_each(|folder| sync_folder(folder));
        replace(&self.marker, ALL_WHOLE.as_bytes(), Readers::Usual)?;
        self.close()
    }

    fn wait_for_turn(data_folder: &Path, folders: Vec<PathBuf>) -> io::Result<Self> {
        let marker = data_folder.join(MARKER);
        let lock = File::create(marker.with_extension("lock"))?;
        // Some network folders have no locks.
        let _ = lock.lock();
        Ok(Self { marker, folders, _lock: lock })
    }

    /// Puts the staged files in their places if all are whole, and otherwise removes them.
    fn close(&self) -> io::Result<()> {
        if !self.marker.is_file() {
            return Ok(());
        }

        let is_whole = fs::read(&self.marker)? == ALL_WHOLE.as_bytes();
        for folder in self.folders.iter().filter(|folder| folder.is_dir()) {
            for staged in staged_in(folder)? {
                if is_whole {
                    fs::rename(&staged, staged.with_extension(""))?;
                } else {
                    fs::remove_file(&staged)?;
                }
            }
            sync_folder(folder);
        }
        fs::remove_file(&self.marker)
    }
}

impl Drop for Batch {
    fn drop(&mut self) {
        // What is left is for the next program that finds the marker.
        let _ = self.close();
    }
}

fn staged_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths: Vec<PathBuf> = paths.collect::<io::Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == STAGED));
    Ok(paths)
}
