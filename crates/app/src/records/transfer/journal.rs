//! A journal that is known to be sound, and how it stands to another of its match.

use std::ops::Range;

use jiff::Timestamp;
use oddsbox_chance::Key;
use oddsbox_table::{Game, Replay, StoreError, WordSource};
use serde_json::Value;

use crate::text::join;

const MAX_ID_BYTES: usize = 64;
const LIST_NAME: &str = "/word_list/path";

pub(super) struct SoundJournal {
    /// Safe as a file's name on every platform.
    pub id: String,
    pub started: Timestamp,
    /// Without any torn last line.
    pub text: String,
    /// A word list of the player's own.
    pub word_list: Option<WordSource>,
    opening_at: Range<usize>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Unsound {
    #[error(transparent)]
    Unreadable(#[from] StoreError),
    #[error("{0} has an id that Oddsbox would not give a match")]
    ForeignId(String),
    #[error("{0} is not UTF-8 text")]
    NotText(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kinship {
    /// It has nothing that the other lacks.
    Within,
    Continues,
    Disagrees,
}

impl Unsound {
    /// A journal from a later Oddsbox cannot be read here, and yet is whole.
    pub fn is_damage(&self) -> bool {
        !matches!(self, Self::Unreadable(StoreError::Newer(..) | StoreError::UnknownRule(..)))
    }
}

impl SoundJournal {
    /// Errors call it by `name`.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Unsound> {
        let replay = Replay::read(name, bytes)?;
        let text = String::from_utf8(bytes[..replay.whole_bytes() as usize].into())
            .map_err(|_| Unsound::NotText(name.into()))?;
        let opening_at = replay.opening_at();

        let record = replay.into_match();
        let id = &record.opening().id;
        let game = &record.opening().settings.game;
        let is_ours = id.starts_with(&format!("{}-", game.name())) && *id == id.to_lowercase();
        if !is_ours || id.len() > MAX_ID_BYTES {
            return Err(Unsound::ForeignId(name.into()));
        }

        let word_list = match game {
            Game::Quackey(game) if game.word_list.path.is_some() => Some(game.word_list.clone()),
            _ => None,
        };
        Ok(Self { id: id.clone(), started: record.opening().started, text, word_list, opening_at })
    }

    /// Changes what the match calls its own word list, and nothing else.
    pub fn rename_list(&mut self, name: &str) {
        let Some(list) = &mut self.word_list else { return };
        if list.path.as_deref() == Some(name) {
            return;
        }
        list.path = Some(name.into());

        let opening = serde_json::from_str(&self.text[self.opening_at.clone()]);
        let mut opening: Value = opening.expect("this line has been read once");
        // The whole field is written, since serde would have taken a list of its values too.
        opening["word_list"] = serde_json::json!(list);

        let line = opening.to_string();
        self.text.replace_range(self.opening_at.clone(), &line);
        self.opening_at.end = self.opening_at.start + line.len();
    }

    pub fn kinship_to(&self, other: &Self) -> Kinship {
        if self.text == other.text {
            return Kinship::Within;
        }

        let mut others = other.events();
        for own in self.events() {
            match others.next() {
                None => return Kinship::Continues,
                Some(other) if other != own => return Kinship::Disagrees,
                Some(_) => {}
            }
        }
        Kinship::Within
    }

    /// The same events always get the same name, so that they are set apart only once.
    pub fn name_apart(&self) -> String {
        name_for_keeping(&self.id, &format!("[{}]", join(self.events(), ",")))
    }

    /// Without the format's version, which browser's command caused an event, or where the word
    /// list lies. Looking at a hint, or letting the clock run, is no second way of playing.
    fn events(&self) -> impl Iterator<Item = Value> {
        let lines = self.text[self.opening_at.start..].lines();
        let event = |line: &str| {
            let mut event: Value = serde_json::from_str(line).ok()?;
            event.as_object_mut()?.remove("command");
            event.pointer_mut(LIST_NAME).map(Value::take);
            Some(event)
        };
        lines.filter_map(event).filter(|event| event["type"] != "aided" && event["type"] != "clock")
    }
}

/// A name that tells one journal of a match from another.
pub(super) fn name_for_keeping(id: &str, text: &str) -> String {
    format!("{id}-{:08x}", Key::of(text).bits() as u32)
}

/// A match that began here on a file goes on with that file.
pub(super) fn with_list_of(mut journal: SoundJournal, here: &SoundJournal) -> SoundJournal {
    if let Some(name) = here.word_list.as_ref().and_then(|list| list.path.as_deref()) {
        journal.rename_list(name);
    }
    journal
}
