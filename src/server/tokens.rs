//! Who may ask what. Tokens are kept in the data folder, so that a restart keeps every seat.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use oddsbox_app::api::Caller;
use oddsbox_table::Seat;
use subtle::ConstantTimeEq;

use crate::storage::{Readers, files, replace};
use crate::terminal::output;

const TOKEN_DIGITS: usize = 32;
/// The oldest invitations lapse after this many.
const MAX_GUESTS: usize = 1000;
const MAX_FILE_BYTES: u64 = 1 << 20;
/// Time enough for a slow browser to start.
const PASS_LIFE: Duration = Duration::from_secs(120);

type Issued = Vec<(String, Caller)>;

/// Another server may share the file, so what is in it is taken in before it is written.
pub(super) struct Tokens {
    path: PathBuf,
    /// The host's is first.
    issued: Issued,
    /// What can be exchanged for the host's token once, and when it lapses.
    pass: Option<(String, Instant)>,
    is_ahead_of_file: bool,
}

impl Tokens {
    pub fn load(data_folder: &Path) -> Result<Self> {
        let path = data_folder.join("tokens.json");
        let mut tokens = Self { issued: read(&path)?, path, pass: None, is_ahead_of_file: false };
        tokens.issue(Caller::Host)?;
        Ok(tokens)
    }

    pub fn host(&self) -> &str {
        &self.issued[0].0
    }

    pub fn issue_pass(&mut self) -> Result<String> {
        let pass = fresh_token()?;
        self.pass = Some((pass.clone(), Instant::now() + PASS_LIFE));
        Ok(pass)
    }

    /// The host's token, if this is the pass. It is then used up.
    pub fn redeem(&mut self, offered: &str) -> Option<String> {
        let (_, lapses) = self.pass.take_if(|(pass, _)| is_same(pass, offered))?;
        (Instant::now() < lapses).then(|| self.host().into())
    }

    pub fn caller(&mut self, token: &str) -> Option<Caller> {
        self.known_caller(token).or_else(|| {
            self.take_in_saved();
            self.known_caller(token)
        })
    }

    /// The seats of a match that have been given to guests.
    pub fn invited(&mut self, wanted: &str) -> Vec<Seat> {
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

        self.save_or_warn();
        Ok(token)
    }

    /// Gives a guest's token another seat.
    pub fn hand_on(&mut self, guest: &Caller, next: Caller) {
        let _lock = self.lock();
        self.take_in_saved();
        let Some(place) = self.issued.iter().position(|(_, known)| known == guest) else { return };

        let (token, _) = self.issued.remove(place);
        self.issued.push((token, next));
        self.save_or_warn();
    }

    /// This server refuses the guest's token from now on. It fails if a later one would not.
    pub fn withdraw(&mut self, guest: &Caller) -> Result<()> {
        let _lock = self.lock();
        self.take_in_saved();
        let withdrawn: Issued = self.issued.extract_if(.., |(_, known)| known == guest).collect();
        let Err(error) = self.save() else { return Ok(()) };

        let is_theirs = |(token, caller): &(String, Caller)| {
            caller == guest || withdrawn.iter().any(|(own, _)| own == token)
        };
        let name = files::label(&self.path);
        ensure!(
            read(&self.path).is_ok_and(|saved| !saved.iter().any(is_theirs)),
            "the link has stopped working, but only until the server restarts, since {name} \
             cannot be saved ({error}); remove that file before then"
        );
        Ok(())
    }

    fn known_caller(&self, token: &str) -> Option<Caller> {
        let found = self.issued.iter().find(|(known, _)| is_same(known, token));
        found.map(|(_, caller)| caller.clone())
    }

    /// The file has the last word on guests, since another server may have withdrawn one.
    fn take_in_saved(&mut self) {
        let saved = read(&self.path).unwrap_or_default();
        if self.is_ahead_of_file || saved.is_empty() {
            return;
        }

        self.issued.retain(|(_, caller)| *caller == Caller::Host);
        for entry in saved {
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

    fn save(&mut self) -> std::io::Result<()> {
        let json = serde_json::to_vec(&self.issued).expect("tokens have no keys but text");
        let saved = replace(&self.path, &json, Readers::OwnerAlone);
        self.is_ahead_of_file = saved.is_err();
        saved
    }

    fn save_or_warn(&mut self) {
        if let Err(error) = self.save() {
            let name = files::label(&self.path);
            output::warn(format_args!(
                "cannot save {name} ({error}), so changes to links will not outlast this server"
            ));
        }
    }
}

/// The time that it takes tells nothing of the secret.
fn is_same(secret: &str, offered: &str) -> bool {
    secret.as_bytes().ct_eq(offered.as_bytes()).into()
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
