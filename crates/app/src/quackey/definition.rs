//! A word's meaning, as a match allows it to be asked.

use oddsbox_chance::printable;
use oddsbox_quackey::{Word, WordList};
use oddsbox_table::{Game, Log, Match, Observer, PlayRecord, SeenPlay, Sight};

use crate::{App, Failure};

impl App {
    /// The meaning of a typed word, from the match's own list or else the built-in one.
    ///
    /// A list's text is the player's own, so a terminal must escape it.
    pub fn define(&self, sight: Sight<'_>, typed: &str) -> Result<Option<String>, Failure> {
        let Game::Quackey(game) = &sight.record().opening().settings.game else {
            return Err(Failure::invalid("that match has no words"));
        };
        let word = Word::new(&game.word_list.language().fold(typed));

        // Otherwise a player could find out which words count, with no risk of a fine.
        if is_playing(sight.record(), sight.observer()) && !is_on_sheet(word, sight) {
            let message =
                "until the turn ends, you can look up only the words that you have played";
            return Err(Failure::invalid(message));
        }

        let Some(word) = word else { return Ok(None) };
        if game.word_list.path.is_none() {
            return Ok(self.dictionary()?.define(word));
        }
        self.define_in(word, &*self.recall_list(&game.word_list)?)
    }

    /// A word's meaning in this list, or else the built-in one.
    pub fn define_in(&self, word: Word, list: &WordList) -> Result<Option<String>, Failure> {
        match list.definition(word) {
            Some(own) => Ok(Some(own.into())),
            None if list.language().is_english() => Ok(self.dictionary()?.define(word)),
            None => Ok(None),
        }
    }
}

/// "shard: a broken piece of a brittle artifact."
pub fn meaning(word: &str, definition: Option<&str>) -> String {
    match definition {
        Some(definition) => format!("{}: {}", printable(word), printable(definition)),
        None => format!("{} has no definition here.", printable(word)),
    }
}

/// The host can move any seat, so every person's play counts as the host's.
fn is_playing(record: &Match, observer: Observer) -> bool {
    let Log::Plays(plays) = record.log() else { return false };
    let players = record.players();
    let is_own = |play: &PlayRecord| match (observer, players.seat(&play.player)) {
        (Observer::Seat(own), seat) => seat == Some(own),
        (_, seat) => seat.is_some_and(|seat| players.is_person(seat)),
    };
    record.winners().is_none() && plays.iter().any(|play| play.result.is_none() && is_own(play))
}

fn is_on_sheet(word: Option<Word>, sight: Sight<'_>) -> bool {
    let Some(word) = word else { return false };
    sight.plays().any(|seen| match seen {
        SeenPlay::Open(play) => play.result.is_none() && play.words.contains(&word),
        SeenPlay::Sealed { .. } => false,
    })
}
