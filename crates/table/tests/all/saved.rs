//! A journal in memory, whose writes can be made to fail.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard};

use oddsbox_quackey::WordList;
use oddsbox_table::{Claim, JournalWriter, Match, Replay, StoreError, Table};

#[derive(Clone, Debug, Default)]
pub struct Saved(Arc<Mutex<Disk>>);

#[derive(Debug, Default)]
pub struct Disk {
    pub bytes: Vec<u8>,
    /// How many of them would outlast a power cut.
    pub synced: usize,
    pub is_full: bool,
}

impl Saved {
    pub fn disk(&self) -> MutexGuard<'_, Disk> {
        self.0.lock().unwrap()
    }

    pub fn record(&self) -> Match {
        Replay::read("journal", &self.disk().bytes[..]).unwrap().into_match()
    }

    pub fn claim(&self) -> Result<Claim, StoreError> {
        let mut disk = self.disk();
        let replay = Replay::read("journal", &disk.bytes[..])?;
        disk.bytes.truncate(replay.whole_bytes() as usize);
        Ok(Claim::new(replay, Box::new(self.clone())))
    }

    pub fn resume(&self) -> Table {
        Table::reopen(self.claim().unwrap(), Some(WordList::built_in().into())).unwrap()
    }
}

impl JournalWriter for Saved {
    fn append(&mut self, lines: &[u8]) -> Result<(), StoreError> {
        let mut disk = self.disk();
        if disk.is_full {
            return Err(StoreError::Unwritable("data".into(), io::ErrorKind::StorageFull.into()));
        }
        disk.bytes.extend(lines);
        Ok(())
    }

    fn overwrite(&mut self, place: u64, byte: u8) -> Result<(), StoreError> {
        self.disk().bytes[place as usize] = byte;
        Ok(())
    }

    fn sync(&mut self) -> Result<(), StoreError> {
        let mut disk = self.disk();
        disk.synced = disk.bytes.len();
        Ok(())
    }
}
