//! Writes one match's journal and sheets to the data folder.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use jiff::Zoned;

use super::lock::{lock_beside, lock_file};
use crate::{JournalWriter, Sheet, StoreError};

#[derive(Debug)]
pub(super) struct FileWriter {
    data_folder: PathBuf,
    path: PathBuf,
    state: State,
}

#[derive(Debug)]
enum State {
    New,
    /// The journal is left untouched until there is something to add.
    Claimed {
        lock: io::Result<File>,
        whole_bytes: u64,
    },
    Open {
        file: File,
        lock: File,
    },
}

impl FileWriter {
    pub fn start(data_folder: PathBuf, path: PathBuf) -> Self {
        Self { data_folder, path, state: State::New }
    }

    pub fn resume(
        data_folder: PathBuf,
        path: PathBuf,
        lock: io::Result<File>,
        whole_bytes: u64,
    ) -> Self {
        Self { data_folder, path, state: State::Claimed { lock, whole_bytes } }
    }

    /// Hands the lines to the system in one write, so that a kill cannot lose them afterwards.
    fn write(&mut self, lines: &[u8]) -> io::Result<()> {
        let open_at_end = || File::options().append(true).open(&self.path);
        let (mut file, lock, unwritten) = match std::mem::replace(&mut self.state, State::New) {
            State::New => {
                self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
                let lock = lock_beside(&self.path)?;
                write_whole(&self.path, lines)?;
                (open_at_end()?, lock, &[][..])
            }
            State::Claimed { lock, whole_bytes } => {
                let lock = lock?;
                File::options().write(true).open(&self.path)?.set_len(whole_bytes)?;
                (open_at_end()?, lock, lines)
            }
            State::Open { file, lock } => (file, lock, lines),
        };

        file.write_all(unwritten)?;
        self.state = State::Open { file, lock };
        Ok(())
    }

    fn write_at(&mut self, place: u64, byte: u8) -> io::Result<()> {
        // Adding nothing shows that the journal is ours to change.
        self.write(&[])?;
        let mut file = File::options().write(true).open(&self.path)?;
        file.seek(SeekFrom::Start(place))?;
        file.write_all(&[byte])
    }
}

impl JournalWriter for FileWriter {
    fn append(&mut self, lines: &[u8]) -> Result<(), StoreError> {
        self.write(lines).map_err(|error| StoreError::Unwritable(self.data_folder.clone(), error))
    }

    fn overwrite(&mut self, place: u64, byte: u8) -> Result<(), StoreError> {
        let written = self.write_at(place, byte);
        written.map_err(|error| StoreError::Unwritable(self.data_folder.clone(), error))
    }

    fn save_sheet(&mut self, sheet: &Sheet<'_>) -> Result<Option<PathBuf>, StoreError> {
        let folder = self.data_folder.join("sheets");
        let name = self.path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        let path = folder.join(format!("{name}-{}.txt", sheet.number()));

        let text = sheet.text(Zoned::now().datetime());
        match write_whole(&path, text.as_bytes()) {
            Ok(()) => Ok(Some(path)),
            Err(error) => Err(StoreError::SheetUnwritable(folder, error)),
        }
    }

    fn finish(&mut self) {
        // Nobody writes to a finished match, and a lock file left behind does no harm.
        let _ = fs::remove_file(lock_file(&self.path));
    }
}

/// Nobody sees the file until all of it is there.
fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    draft.as_file_mut().write_all(bytes)?;
    draft.persist(path)?;
    Ok(())
}
