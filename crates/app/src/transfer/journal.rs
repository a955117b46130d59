//! A journal that is known to be sound, and how it stands to another of its match.

use oddsbox_chance::Key;
use oddsbox_table::{Game, Replay};
use serde_json::Value;

use crate::wording::join;

const MAX_ID_BYTES: usize = 64;

pub(super) struct SoundJournal {
    /// Safe as a file's name on every platform.
    pub id: String,
    /// Without any torn last line.
    pub text: String,
    /// What the settings call a word list of the player's own.
    pub word_list: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kinship {
    /// It has nothing that the other lacks.
    Within,
    Continues,
    Disagrees,
}

impl SoundJournal {
    /// Errors call it by `name`.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, String> {
        let replay = Replay::read(name, bytes).map_err(|error| error.to_string())?;
        let text = String::from_utf8_lossy(&bytes[..replay.whole_bytes() as usize]).into_owned();

        let record = replay.into_match();
        let id = &record.opening().id;
        let game = record.opening().settings.game.name();
        let is_ours = id.starts_with(&format!("{game}-")) && *id == id.to_lowercase();
        if !is_ours || id.len() > MAX_ID_BYTES {
            return Err(format!("{name} has an id that Oddsbox would not give a match"));
        }

        let word_list = match &record.opening().settings.game {
            Game::Quackey(game) => game.word_list.path.clone(),
            _ => None,
        };
        Ok(Self { id: id.clone(), text, word_list })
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
        let events = format!("[{}]", join(self.events(), ","));
        format!("{}-{:08x}", self.id, Key::of(&events).bits() as u32)
    }

    /// Without the format's version, or which browser's command caused an event. Nor are hints
    /// among them, as looking at one on another device is no second way of playing.
    fn events(&self) -> impl Iterator<Item = Value> {
        let lines = self.text.lines().filter(|line| !line.trim().is_empty()).skip(1);
        let event = |line: &str| {
            let mut event: Value = serde_json::from_str(line).ok()?;
            event.as_object_mut()?.remove("command");
            Some(event)
        };
        lines.filter_map(event).filter(|event| event["type"] != "aided")
    }
}
