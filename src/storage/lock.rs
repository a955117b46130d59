//! Keeps two programs from writing one journal.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

/// On Windows a lock on the journal itself would fail on an append-only handle, and block readers.
pub(super) fn lock_file(journal: &Path) -> PathBuf {
    journal.with_extension("lock")
}

/// The lock lasts as long as the file that is returned.
pub(super) fn lock_beside(journal: &Path) -> Result<File, TryLockError> {
    let opened = File::options().create(true).truncate(false).write(true).open(lock_file(journal));
    let file = opened.map_err(TryLockError::Error)?;
    if is_held_elsewhere(&file.try_lock()) {
        return Err(TryLockError::WouldBlock);
    }
    Ok(file)
}

/// Some network folders have no locks, and a match is better saved there without one than lost.
fn is_held_elsewhere(attempt: &Result<(), TryLockError>) -> bool {
    matches!(attempt, Err(TryLockError::WouldBlock))
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind;

    use super::*;

    #[test]
    fn only_another_programs_lock_stops_the_saving() {
        assert!(is_held_elsewhere(&Err(TryLockError::WouldBlock)));
        assert!(!is_held_elsewhere(&Err(TryLockError::Error(ErrorKind::Unsupported.into()))));
    }
}
