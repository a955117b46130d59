//! Making a challenge from a round that has been played.

use oddsbox_table::{Game, Match, Seat};
use serde::Serialize;

use super::attempt::{Attempt, Moves};
use super::link;
use crate::quackey::daily::Dailies;
use crate::records::Records;
use crate::records::changes::Rival;
use crate::text::day;
use crate::{Failure, FailureKind};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChallengeLink {
    /// The link's last part.
    pub code: String,
    /// What to send with it.
    pub message: String,
    /// Whether it goes back to a friend who sent these dice or this rack.
    is_answer: bool,
}

impl ChallengeLink {
    /// For a terminal, which has no address to put before the code.
    pub const HOW_TO_PLAY: &str = "A friend pastes this code into \"Play a challenge\" on the page, \
                                   or gives it to `oddsbox challenge play`.";

    pub fn how_to_answer(id: &str) -> String {
        format!("To send your result back: oddsbox challenge make {id}")
    }
}

impl Records {
    /// From this round of the match, or else from the last that is over. Unless a viewer is named,
    /// it is for whoever has been chosen.
    pub fn make_challenge(
        &self,
        record: &Match,
        round: Option<u32>,
        viewer: Option<&str>,
    ) -> Result<ChallengeLink, Failure> {
        // A code holds its moves, which would spoil a daily for anybody who has yet to play it.
        match viewer {
            Some(viewer) => self.check_unspoilt(record, viewer)?,
            None => self.check_unspoilt_for_chosen(record)?,
        }
        if let Some(why) = self.why_unshareable(record) {
            return Err(unshareable(why));
        }
        let number = round.unwrap_or(record.rounds_finished());
        let attempt = Attempt::of(record, number);
        let attempt = attempt.ok_or_else(|| match round {
            Some(round) => {
                unshareable(&format!("its round {round} has not been played to its end"))
            }
            None => unshareable("no round of it has been played to its end"),
        })?;

        let (name, score) = (attempt.name(), attempt.score(None)?);
        // A friend whose link came after the round was replying, unless the rack was everybody's.
        let is_challenger = |rival: &Rival| rival.score.is_none() || attempt.daily().is_some();
        let mut rivals = self.changes.rivals_in(&record.opening().id);
        let is_answer = rivals.any(|rival| rival.round == number && is_challenger(rival));
        let call = if is_answer { "See how you compare." } else { "Can you beat that?" };
        let message = format!("{name} scored {score} at {}. {call}", game_of(&attempt));
        let code = link::seal(&attempt).map_err(|failure| unshareable(&failure.message))?;
        Ok(ChallengeLink { code, message, is_answer })
    }

    fn why_unshareable(&self, record: &Match) -> Option<&'static str> {
        if let Some(why) = why_no_challenge(record) {
            return Some(why);
        }

        let (opening, players) = (record.opening(), record.players());
        let is_replay = |date| {
            let dailies = Dailies::of(self, &players.name(Seat::FIRST));
            dailies.by_date().get(&date).is_some_and(|first| first.id != opening.id)
                || record.sighting().is_some_and(|seen| !seen.first)
        };

        let is_replayed_daily = opening.settings.game.daily().is_some_and(is_replay);
        is_replayed_daily.then_some("it is a replay, and only the first try at a daily counts")
    }
}

/// What in a match's players or rules keeps all of its rounds from being sent.
pub(crate) fn why_no_challenge(record: &Match) -> Option<&'static str> {
    let (settings, players) = (&record.opening().settings, record.players());
    if players.len() > 1 || !players.is_person(Seat::FIRST) {
        Some("a challenge is one person's round, so play one alone")
    } else if settings.real_dice {
        Some("it had real dice, which a friend cannot roll again")
    } else if matches!(&settings.game, Game::Quackey(game) if game.word_list.path.is_some()) {
        Some("it had a word list of your own, which a link cannot carry")
    } else {
        None
    }
}

fn unshareable(why: &str) -> Failure {
    let message = format!("this match cannot be a challenge: {why}");
    Failure::new(FailureKind::Conflict, "unshareable", message)
}

pub(super) fn game_of(attempt: &Attempt) -> String {
    match (&attempt.moves, attempt.daily()) {
        (Moves::Box(_), _) => "Shut the Box".into(),
        (Moves::Quackey(_), Some(date)) => format!("the Quackey daily of {}", day(date)),
        (Moves::Quackey(_), None) => "Quackey".into(),
    }
}
