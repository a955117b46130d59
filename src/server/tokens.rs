//! Who may ask what. Tokens are kept in the data folder, so that a restart keeps every seat.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use oddsbox_app::page::Caller;
use subtle::ConstantTimeEq;

use crate::files;
use crate::terminal::output;

const TOKEN_DIGITS: usize = 32;
/// The oldest invitations lapse after this many.
const MAX_GUESTS: usize = 1000;
const MAX_FILE_BYTES: u64 = 1 << 20;

type Issued = Vec<(String, Caller)>;

/// Another server may share the file, so what is in it is taken in before it is written.
pub(super) struct Tokens {
    path: PathBuf,
    /// The host's is first.
    issued: Issued,
}

impl Tokens {
    pub fn load(data_folder: &Path) -> Result<Self> {
        let path = data_folder.join("tokens.json");
        let mut tokens = Self { issued: read(&path)?, path };
        tokens.issue(Caller::Host)?;
        Ok(tokens)
    }

    pub fn host(&self) -> &str {
        &self.issued[0].0
    }

    pub fn caller(&mut self, token: &str) -> Option<Caller> {
        self.known_caller(token).or_else(|| {
            self.take_in_saved();
            self.known_caller(token)
        })
    }

    /// The seats of a match that have been given to guests.
    pub fn invited(&mut self, wanted: &str) -> Vec<usize> {
        self.take_in_saved();
        let seat = |(_, caller): &(String, Caller)| match caller {
            Caller::Guest { id, seat } if id == wanted => Some(*seat),
            _ => None,
        };
        self.issued.iter().filter_map(seat).collect()
    }

    /// The caller's token, made on first use.
    pub fn issue(&mut self, caller: Caller) -> Result<String> {
        // Where there are no locks or no room, links still work for as long as this server runs.
        let _lock = self.lock();
        self.take_in_saved();
        if let Some((token, _)) = self.issued.iter().find(|(_, known)| *known == caller) {
            return Ok(token.clone());
        }

        let token = fresh_token()?;
        self.issued.push((token.clone(), caller));
        let lapsed = self.issued.len().saturating_sub(MAX_GUESTS + 1);
        self.issued.drain(1..1 + lapsed);

        if let Err(error) = self.save() {
            let name = files::label(&self.path);
            output::warn(format_args!(
                "cannot save {name} ({error}), so links will not outlast this server"
            ));
        }
        Ok(token)
    }

    fn known_caller(&self, token: &str) -> Option<Caller> {
        let is_it = |known: &str| bool::from(known.as_bytes().ct_eq(token.as_bytes()));
        self.issued.iter().find(|(known, _)| is_it(known)).map(|(_, caller)| caller.clone())
    }

    fn take_in_saved(&mut self) {
        for entry in read(&self.path).unwrap_or_default() {
            if !self.issued.iter().any(|(token, _)| *token == entry.0) {
                self.issued.push(entry);
            }
        }
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    fn lock(&self) -> std::io::Result<File> {
        fs::create_dir_all(self.folder())?;
        let file = File::create(self.path.with_extension("lock"))?;
        file.lock()?;
        Ok(file)
    }

    /// A named temporary file is its owner's alone, and stays so when it takes the name.
    fn save(&self) -> Result<()> {
        let mut draft = tempfile::NamedTempFile::new_in(self.folder())?;
        draft.write_all(&serde_json::to_vec(&self.issued)?)?;
        draft.persist(&self.path)?;
        Ok(())
    }
}

fn read(path: &Path) -> Result<Issued> {
    if !path.is_file() {
        return Ok(Vec::new());
    }

    let name = files::label(path);
    let damaged = || format!("{name} is damaged; remove it, and new links will be made");
    let bytes = files::read(path, "list of tokens", MAX_FILE_BYTES)?;
    let issued: Issued =
        serde_json::from_str(&files::decode(&bytes, &name)?).with_context(damaged)?;

    let starts_with_host = matches!(issued.first(), Some((_, Caller::Host)));
    ensure!(starts_with_host && issued.iter().all(|(t, _)| t.len() == TOKEN_DIGITS), damaged());
    Ok(issued)
}

fn fresh_token() -> Result<String> {
    let mut bytes = [0; TOKEN_DIGITS / 2];
    getrandom::fill(&mut bytes)
        .map_err(|error| anyhow!("the system gave no randomness for a token: {error}"))?;
    Ok(format!("{:0TOKEN_DIGITS$x}", u128::from_le_bytes(bytes)))
}
