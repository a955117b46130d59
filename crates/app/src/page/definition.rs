//! A word's meaning. The page names a match and not a list, so that no request can name a file.

use oddsbox_quackey::Word;
use oddsbox_table::{Game, Log, Match, Observer, PlayRecord};

use super::caller::told_to;
use crate::{App, Failure};

pub(super) fn define(
    app: &App,
    record: &Match,
    observer: Observer,
    typed: &str,
) -> Result<Option<String>, Failure> {
    let Game::Quackey(game) = &record.opening().settings.game else {
        return Err(Failure::invalid("that match has no words"));
    };
    let Some(word) = Word::new(&game.word_list.language.fold(typed)) else { return Ok(None) };

    // Otherwise a guest could find out which words count, with no risk of a fine.
    if let Observer::Seat(seat) = observer
        && let Some(play) = play_in_progress(record, seat)
        && !play.words.contains(&word)
    {
        return Err(Failure::invalid("until the play ends, only a word on the sheet is defined"));
    }
    app.define(word, &game.word_list).map_err(|failure| told_to(observer, failure))
}

fn play_in_progress(record: &Match, seat: usize) -> Option<&PlayRecord> {
    let Log::Plays(plays) = record.log() else { return None };
    let latest = plays.iter().rfind(|play| record.players().seat(&play.player) == Some(seat))?;
    latest.result.is_none().then_some(latest)
}
