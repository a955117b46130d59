//! Who may ask what. Tokens are kept in the data folder, so that a restart keeps every seat.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use oddsbox_table::{Audience, Store};
use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

use super::failure::{Answer, Failure};
use crate::files;
use crate::terminal::output;

const TOKEN_DIGITS: usize = 32;
/// The oldest invitations lapse after this many.
const MAX_GUESTS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "role", rename_all = "lowercase")]
pub(super) enum Caller {
    Host,
    Guest { id: String, seat: usize },
}

impl Caller {
    pub fn host_only(&self) -> Answer<()> {
        if *self == Self::Host {
            Ok(())
        } else {
            Err(Failure::forbidden("only the host may do that"))
        }
    }

    /// How the caller may see this match.
    pub fn audience(&self, wanted: &str) -> Answer<Audience> {
        match self {
            Self::Host => Ok(Audience::Host),
            Self::Guest { id, .. } if id == wanted => Ok(Audience::Guest),
            Self::Guest { .. } => Err(Failure::forbidden("this invitation is for another match")),
        }
    }

    pub fn seat(&self) -> Option<usize> {
        if let Self::Guest { seat, .. } = self { Some(*seat) } else { None }
    }
}

pub(super) struct Tokens {
    path: PathBuf,
    /// The host's is first.
    issued: Vec<(String, Caller)>,
}

impl Tokens {
    pub fn load(store: &Store) -> Result<Self> {
        let mut tokens = Self { path: store.folder().join("tokens.json"), issued: Vec::new() };
        if tokens.path.is_file() {
            let damaged = || {
                format!(
                    "{} is damaged; remove it, and new links will be made",
                    files::label(&tokens.path)
                )
            };
            let issued: Vec<(String, Caller)> =
                serde_json::from_slice(&files::read(&tokens.path, "list of tokens", 1 << 20)?)
                    .with_context(damaged)?;
            ensure!(
                matches!(issued.first(), Some((_, Caller::Host)))
                    && issued.iter().all(|(token, _)| token.len() == TOKEN_DIGITS),
                damaged()
            );
            tokens.issued = issued;
        }
        tokens.issue(Caller::Host)?;
        Ok(tokens)
    }

    pub fn host(&self) -> &str {
        &self.issued[0].0
    }

    pub fn caller(&self, token: &str) -> Option<Caller> {
        self.issued
            .iter()
            .find(|(known, _)| known.as_bytes().ct_eq(token.as_bytes()).into())
            .map(|(_, caller)| caller.clone())
    }

    /// The seats of a match that have been given to guests.
    pub fn invited(&self, wanted: &str) -> Vec<usize> {
        self.issued
            .iter()
            .filter(|(_, caller)| caller.audience(wanted).is_ok())
            .filter_map(|(_, caller)| caller.seat())
            .collect()
    }

    /// The caller's token, made on first use.
    pub fn issue(&mut self, caller: Caller) -> Result<String> {
        if let Some((token, _)) = self.issued.iter().find(|(_, known)| *known == caller) {
            return Ok(token.clone());
        }
        let mut bytes = [0; TOKEN_DIGITS / 2];
        getrandom::fill(&mut bytes)
            .map_err(|error| anyhow!("the system gave no randomness for a token: {error}"))?;
        let token = format!("{:0TOKEN_DIGITS$x}", u128::from_le_bytes(bytes));
        self.issued.push((token.clone(), caller));
        if self.issued.len() > MAX_GUESTS + 1 {
            self.issued.remove(1);
        }
        if let Err(error) = save(&self.path, &self.issued) {
            output::warn(format_args!(
                "cannot save {} ({error}), so links will not outlast this server",
                files::label(&self.path)
            ));
        }
        Ok(token)
    }
}

/// A named temporary file is its owner's alone, and stays so when it takes the name.
fn save(path: &Path, issued: &[(String, Caller)]) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    std::fs::create_dir_all(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(&serde_json::to_vec(issued)?)?;
    draft.persist(path)?;
    Ok(())
}
