//! Writes one match's journal and sheets to the data folder.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::PathBuf;

use jiff::Zoned;
use oddsbox_table::{JournalWriter, Sheet, StoreError};

use super::lock::{lock_beside, lock_file};
use super::replace::{Readers, replace};

#[derive(Debug)]
pub(super) struct JournalFile {
    data_folder: PathBuf,
    path: PathBuf,
    /// It is missing until the first write, or while the folder takes no new file.
    lock: Option<File>,
    /// The length of the journal's whole lines, which is 0 until it is made.
    whole_bytes: u64,
    /// The length of the file when it was claimed, with any torn line.
    claimed_bytes: u64,
    /// Open at the end of the whole lines. A write that fails closes it.
    file: Option<File>,
}

impl JournalFile {
    pub fn start(data_folder: PathBuf, path: PathBuf) -> Self {
        Self { data_folder, path, lock: None, whole_bytes: 0, claimed_bytes: 0, file: None }
    }

    /// The journal is left untouched until there is something to add.
    pub fn resume(
        data_folder: PathBuf,
        path: PathBuf,
        lock: Option<File>,
        whole_bytes: u64,
    ) -> Self {
        let claimed_bytes = fs::metadata(&path).map_or(0, |file| file.len());
        Self { data_folder, path, lock, whole_bytes, claimed_bytes, file: None }
    }

    /// Hands the lines to the system in one write, so that a kill cannot lose them afterwards.
    fn write(&mut self, lines: &[u8]) -> io::Result<()> {
        if self.whole_bytes == 0 {
            self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
            self.take_lock()?;
            replace(&self.path, lines, Readers::Usual)?;
        } else {
            let mut file = self.take_file()?;
            file.write_all(lines)?;
            self.file = Some(file);
        }

        self.whole_bytes += lines.len() as u64;
        Ok(())
    }

    fn write_at(&mut self, place: u64, byte: u8) -> io::Result<()> {
        let mut file = self.take_file()?;
        file.seek(SeekFrom::Start(place))?;
        file.write_all(&[byte])
    }

    /// Opening it drops a line that was torn, whether by a power cut or by a write that failed.
    fn take_file(&mut self) -> io::Result<File> {
        if let Some(file) = self.file.take() {
            return Ok(file);
        }

        self.take_lock()?;
        let mut file = File::options().write(true).open(&self.path)?;
        if file.metadata()?.len() < self.whole_bytes {
            return Err(changed_elsewhere());
        }
        file.set_len(self.whole_bytes)?;
        file.seek(SeekFrom::End(0))?;
        Ok(file)
    }

    fn take_lock(&mut self) -> io::Result<()> {
        if self.lock.is_some() {
            return Ok(());
        }

        let lock = lock_beside(&self.path)?;
        if fs::metadata(&self.path).map_or(0, |file| file.len()) != self.claimed_bytes {
            return Err(changed_elsewhere());
        }
        self.lock = Some(lock);
        Ok(())
    }

    fn unwritable(&self, error: io::Error) -> StoreError {
        StoreError::Unwritable(self.data_folder.clone(), error)
    }
}

fn changed_elsewhere() -> io::Error {
    io::Error::other("another program has changed the journal")
}

impl JournalWriter for JournalFile {
    fn append(&mut self, lines: &[u8]) -> Result<(), StoreError> {
        self.write(lines).map_err(|error| self.unwritable(error))
    }

    fn overwrite(&mut self, place: u64, byte: u8) -> Result<(), StoreError> {
        self.write_at(place, byte).map_err(|error| self.unwritable(error))
    }

    fn sync(&mut self) -> Result<(), StoreError> {
        let synced = self.file.as_ref().map_or(Ok(()), File::sync_data);
        synced.map_err(|error| self.unwritable(error))
    }

    fn save_sheet(&mut self, sheet: &Sheet<'_>) -> Result<Option<PathBuf>, StoreError> {
        let folder = self.data_folder.join("sheets");
        let name = self.path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        let path = folder.join(format!("{name}-{}.txt", sheet.number()));

        let text = sheet.text(Zoned::now().datetime());
        match replace(&path, text.as_bytes(), Readers::Usual) {
            Ok(()) => Ok(Some(path)),
            Err(error) => Err(StoreError::SheetUnwritable(folder, error)),
        }
    }

    fn finish(&mut self) {
        // Nobody writes to a finished match, and a lock file left behind does no harm.
        let _ = fs::remove_file(lock_file(&self.path));
    }
}
