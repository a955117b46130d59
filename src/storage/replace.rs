//! The one way in which a file is made or replaced: write a draft, sync it, and rename it.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tempfile::NamedTempFile;

const DRAFT_PREFIX: &str = ".oddsbox-draft-";
/// A draft is locked just after it is made, so an empty one may be that new.
const TIME_TO_LOCK: Duration = Duration::from_secs(60);

/// Who may read a new file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Readers {
    Usual,
    OwnerAlone,
}

/// A file in the making. Nobody sees it until all of it is on the disk, and dropping it removes it.
pub(crate) struct Draft(NamedTempFile);

/// Makes or replaces a file, and any folder that it needs.
pub(crate) fn replace(path: &Path, bytes: &[u8], readers: Readers) -> io::Result<()> {
    check_writable(path)?;

    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    let mut draft = Draft::in_folder(folder, readers)?;
    draft.file().write_all(bytes)?;
    draft.put_at(path)
}

impl Draft {
    pub fn in_folder(folder: &Path, readers: Readers) -> io::Result<Self> {
        remove_abandoned_drafts(folder);

        let mut builder = tempfile::Builder::new();
        builder.prefix(DRAFT_PREFIX);
        let draft = match readers {
            Readers::Usual => builder.make_in(folder, |name| File::create_new(name))?,
            Readers::OwnerAlone => builder.tempfile_in(folder)?,
        };
        // Where there are no locks, no draft is taken for abandoned either.
        let _ = draft.as_file().try_lock();
        Ok(Self(draft))
    }

    pub fn file(&mut self) -> &mut File {
        self.0.as_file_mut()
    }

    /// `path` must be in the draft's folder.
    pub fn put_at(self, path: &Path) -> io::Result<()> {
        self.0.as_file().sync_all()?;
        self.0.persist(path)?;
        sync_folder(folder_of(path));
        Ok(())
    }
}

/// The system would allow it: a rename ignores the file's permissions.
pub(super) fn check_writable(path: &Path) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|file| file.permissions().readonly()) {
        return Err(io::Error::other("it is read-only"));
    }
    Ok(())
}

/// Makes new names last. Windows, and some file systems, can sync no folder.
pub(super) fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// A program that is killed leaves its draft, and the next to write in that folder removes it.
fn remove_abandoned_drafts(folder: &Path) {
    // Once is enough, and an import writes thousands of files to one folder.
    static TIDIED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if !TIDIED.lock().unwrap_or_else(PoisonError::into_inner).insert(folder.into()) {
        return;
    }

    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX);
        if is_draft && is_abandoned(&entry.path()).unwrap_or(false) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_abandoned(draft: &Path) -> io::Result<bool> {
    let file = File::open(draft)?;
    let found = file.metadata()?;
    let is_old = found.modified()?.elapsed().is_ok_and(|age| age > TIME_TO_LOCK);
    Ok((found.len() > 0 || is_old) && file.try_lock().is_ok())
}

#[test]
fn a_killed_programs_draft_goes_and_one_that_is_being_written_stays() {
    let folder = tempfile::tempdir().unwrap();
    let [killed, in_use] =
        ["killed", "in-use"].map(|name| folder.path().join(format!("{DRAFT_PREFIX}{name}")));
    fs::write(&killed, "half").unwrap();
    fs::write(&in_use, "half").unwrap();
    let writer = File::open(&in_use).unwrap();
    writer.lock().unwrap();

    let path = folder.path().join("file");
    replace(&path, b"whole", Readers::Usual).unwrap();

    let entries = fs::read_dir(folder.path()).unwrap();
    let left: BTreeSet<_> = entries.map(|entry| entry.unwrap().path()).collect();
    assert_eq!(fs::read(&path).unwrap(), b"whole");
    assert_eq!(left, BTreeSet::from([in_use, path]));
}
