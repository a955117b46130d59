//! A file that a command is to write: checked before the work, then replaced whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::files::label;
use super::{Draft, Readers};

/// How much of a file is read to tell what it holds.
const OPENING_BYTES: u64 = 1 << 16;

/// A place that was found fit to write to. `-` is standard output.
#[derive(Debug)]
pub(crate) struct Destination {
    path: PathBuf,
    /// Whether a file is there, with something in it.
    occupied: bool,
}

impl Destination {
    /// Refuses a path that cannot be written, or whose file is read-only or of another kind.
    ///
    /// `kind` is what the caller writes: "a map". `is_of_kind` recognises one from the opening lines
    /// of a file, and is not asked about an empty one.
    pub(crate) fn check(
        path: &Path,
        kind: &str,
        is_of_kind: impl FnOnce(&str) -> bool,
    ) -> Result<Self> {
        let opening = opening_if_replaceable(path).with_context(|| cannot_write(path))?;
        let occupied = !opening.trim().is_empty();
        if occupied && !is_of_kind(&opening) {
            bail!(
                "{} is not {kind}, and what it holds would be lost; choose another file, or remove \
                 this one",
                label(path)
            );
        }
        Ok(Self { path: path.into(), occupied })
    }

    pub(crate) fn standard_output() -> Self {
        Self { path: "-".into(), occupied: false }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn is_standard_output(&self) -> bool {
        self.path == Path::new("-")
    }

    /// Whether writing would replace something.
    pub(crate) fn is_occupied(&self) -> bool {
        self.occupied
    }

    pub(crate) fn write(&self, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        let written = if self.is_standard_output() {
            buffered(&mut io::stdout().lock(), write)
        } else {
            replace(&self.path, write)
        };
        written.with_context(|| cannot_write(&self.path))
    }
}

/// Opens a file to add to it, or makes it. The caller reads it to see that it is of its own kind.
///
/// While it is open, other programs may read it, and no other Oddsbox may add to it.
pub(crate) fn open_to_extend(path: &Path) -> Result<File> {
    let open = || -> Result<File> {
        existing(path)?;
        let mut options = File::options();
        options.read(true).write(true).create(true).truncate(false);
        open_as_only_writer(&mut options, path).context("check the path")?.context(
            "another sweep is writing it, or a spreadsheet has it open; wait for that to end, or \
             choose another file",
        )
    };
    open().with_context(|| cannot_write(path))
}

/// `None` if the file has a writer already.
#[cfg(not(windows))]
fn open_as_only_writer(options: &mut OpenOptions, path: &Path) -> io::Result<Option<File>> {
    let file = options.open(path)?;
    // Some cluster file systems have no locks, and a sweep should run there too.
    let is_taken =
        file.metadata()?.is_file() && matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock));
    Ok(if is_taken { None } else { Some(file) })
}

/// A lock would shut out readers too, so the file is opened as one that is shared only with them.
#[cfg(windows)]
fn open_as_only_writer(options: &mut OpenOptions, path: &Path) -> io::Result<Option<File>> {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_SHARE_READ: u32 = 1;
    const ERROR_SHARING_VIOLATION: i32 = 32;

    match options.share_mode(FILE_SHARE_READ).open(path) {
        Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => Ok(None),
        opened => opened.map(Some),
    }
}

/// Makes a folder, and proves that it takes new files.
pub(crate) fn prepare_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    Draft::in_folder(folder, Readers::Usual)?;
    Ok(())
}

fn cannot_write(path: &Path) -> String {
    let name = if path == "-" { "standard output".into() } else { label(path) };
    format!("cannot write {name}")
}

/// What is at the path, unless that must not be written.
fn existing(path: &Path) -> Result<Option<fs::Metadata>> {
    let found = match fs::metadata(path) {
        Ok(found) => Some(found),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error).context("check the path"),
    };

    let ends_as_folder = path.to_string_lossy().ends_with(std::path::is_separator);
    if ends_as_folder || found.as_ref().is_some_and(fs::Metadata::is_dir) {
        bail!("it is a folder; name a file");
    }
    // The system would allow it: a rename ignores the file's permissions, and so does root.
    if found.as_ref().is_some_and(|found| found.permissions().readonly()) {
        bail!("it is read-only; choose another file, or make this one writable");
    }
    Ok(found)
}

/// The opening lines of the file that would be replaced, which are empty if there is none.
fn opening_if_replaceable(path: &Path) -> Result<String> {
    if path == "-" {
        return Ok(String::new());
    }
    let found = existing(path)?;
    if found.as_ref().is_some_and(|found| !found.is_file()) {
        return Ok(String::new());
    }
    draft_for(path)?;
    if found.is_none() {
        return Ok(String::new());
    }

    // Asking to write finds the file that is read-only for this user alone.
    let file = File::options().read(true).write(true).open(path)?;
    let mut bytes = Vec::new();
    file.take(OPENING_BYTES).read_to_end(&mut bytes)?;

    let mut text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
    if bytes.len() as u64 == OPENING_BYTES
        && let Some(end) = text.trim_end().rfind(['\n', '\r'])
    {
        text.truncate(end);
    }
    Ok(text)
}

fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let found = existing(path)?;
    if found.as_ref().is_some_and(|found| !found.is_file()) {
        // A device or a pipe must be written through: a rename would put a file in its place.
        return buffered(&mut File::create(path)?, write);
    }

    let (mut draft, target) = draft_for(path)?;
    if let Some(found) = found {
        draft.file().set_permissions(found.permissions())?;
    }
    buffered(draft.file(), write)?;
    Ok(draft.put_at(&target)?)
}

/// A new file beside the one that a path leads to, and where that is.
fn draft_for(path: &Path) -> Result<(Draft, PathBuf)> {
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().context("it is not a file's name")?;
    if !folder.is_dir() {
        bail!("there is no folder {}; make it, or check the path", label(folder));
    }
    let draft = Draft::in_folder(folder, Readers::Usual);
    Ok((draft.context("its folder takes no new file; choose another")?, target))
}

fn buffered(file: &mut dyn Write, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, file);
    write(&mut out)?;
    Ok(out.flush()?)
}
