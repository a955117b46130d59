//! Opening a friend's link: what it says, and the match in which it is answered.

use jiff::civil::Date;
use oddsbox_table::{Match, Players, Stage, Summary};
use serde::Serialize;

use super::attempt::{Attempt, Moves};
use super::link;
use super::making::game_of;
use crate::forms::{SeedChoice, TableGame};
use crate::names::{one_person, spelt};
use crate::play::wording;
use crate::quackey::daily::{self, Dailies};
use crate::records::Records;
use crate::records::changes::{ChangeKind, Rival};
use crate::text::{day, sentence};
use crate::{App, Failure, FailureKind};

/// All that may be known of a challenge before it has been played.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Welcome {
    code: String,
    game: TableGame,
    pub title: String,
    #[cfg_attr(test, ts(type = "number"))]
    score: i64,
    pub sentences: Vec<String>,
    /// What the button says, unless the challenge is this player's own or their try is spent.
    button: Option<&'static str>,
}

/// The match in which a challenge is answered.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Accepted {
    pub id: String,
    /// Whether the player has had these dice or this rack already, so that the two can be compared.
    pub is_played: bool,
    #[serde(skip)]
    pub code: String,
}

/// A challenge whose moves have been checked.
struct Checked<'a> {
    code: &'a str,
    attempt: Attempt,
    score: i64,
}

/// Where a player has met a challenge's dice or rack before.
struct PlayedRound {
    id: String,
    round: u32,
    /// Unless the round has yet to end.
    score: Option<i64>,
}

impl App {
    /// `link` may also be the code alone. Until it is known who is playing, nobody has played it.
    pub fn welcome(
        &self,
        link: &str,
        player: Option<&str>,
        today: Date,
    ) -> Result<Welcome, Failure> {
        let Checked { code, attempt, score } = self.check_challenge(link, today)?;
        let (played, spent) = player.map_or((None, None), |name| {
            let records = self.records();
            let played = self.find_round(&records, name, &attempt);
            let spent = match &played {
                Some(played) => {
                    let first_try = records.changes.first_try(&played.id, played.round, &attempt);
                    why_too_late(first_try.as_ref(), &attempt)
                }
                None => why_spent(&records, name, &attempt),
            };
            (played, spent)
        });
        let settings = attempt.settings(Players::default());

        let rival = attempt.name();
        let (pieces, aim) = match attempt.moves {
            Moves::Box(_) => ("dice", "Shut all the tiles that you can. The lower score wins."),
            Moves::Quackey(_) => {
                ("letters", "Make all the words that you can. The higher score wins.")
            }
        };
        let mut title = format!("{rival} challenges you to {}", game_of(&attempt));
        let (sentences, button) = match (played, spent) {
            (Some(PlayedRound { id, .. }), _) if attempt.is_from(&id) => {
                title = "This is your own challenge".into();
                (vec!["Send it to a friend, or let somebody else play it here.".into()], None)
            }
            (Some(_), Some(why)) => {
                title = format!("{rival} has had a try already");
                (vec![sentence(&why)], None)
            }
            (Some(PlayedRound { score: Some(own), .. }), None) => {
                title = format!("{rival} has played your {pieces}");
                let scores = format!(
                    "{rival} scored {score} at {}, and you scored {own}.",
                    game_of(&attempt)
                );
                (vec![scores], Some("See how you compare"))
            }
            (None, Some(why)) => {
                title = "You have had your try".into();
                (vec![sentence(&why)], None)
            }
            (Some(PlayedRound { score: None, .. }) | None, None) => {
                let terms =
                    format!("You get the same {pieces}, and the score to beat is {score}. {aim}");
                let rules = sentence(&wording::rules(&settings));
                (
                    vec![terms, rules, "Afterwards you see the two games side by side.".into()],
                    Some("Play"),
                )
            }
        };
        Ok(Welcome {
            code: code.into(),
            game: TableGame::of(&settings),
            title,
            score,
            sentences,
            button,
        })
    }

    /// Only a first try counts, so the same link leads to the same match however often it is opened.
    pub fn accept(&self, link: &str, player: &str, today: Date) -> Result<Accepted, Failure> {
        let Checked { code, attempt, score } = self.check_challenge(link, today)?;
        let player = spelt(player)?;
        let records = self.records();

        let played = match self.find_round(&records, &player, &attempt) {
            Some(played) if attempt.is_from(&played.id) => {
                let message = format!(
                    "this is {player}'s own challenge; send it to a friend, or play it as another player"
                );
                return Err(Failure::new(FailureKind::Conflict, "own-challenge", message));
            }
            Some(played) => played,
            None => {
                if let Some(why) = why_spent(&records, &player, &attempt) {
                    return Err(Failure::new(FailureKind::Conflict, "try-spent", why));
                }
                let id = self.set_up(&records, &player, &attempt, today)?;
                PlayedRound { id, round: 1, score: None }
            }
        };

        let first_try = records.changes.first_try(&played.id, played.round, &attempt);
        if let Some(why) = why_too_late(first_try.as_ref(), &attempt) {
            return Err(Failure::new(FailureKind::Conflict, "try-spent", why));
        }

        let code = match first_try {
            Some((known, _)) => known.code.clone(),
            None => {
                let rival = Rival {
                    r#match: played.id.clone(),
                    round: played.round,
                    score: played.score,
                    rival: attempt.name().into(),
                    rival_score: score,
                    code: code.into(),
                };
                self.change(None, ChangeKind::Challenged(rival))?;
                code.into()
            }
        };
        Ok(Accepted { id: played.id, is_played: played.score.is_some(), code })
    }

    /// The player here whose own round this link answers, if there can be no doubt of that.
    pub fn challenger_of(&self, records: &Records, link: &str) -> Option<String> {
        let attempt = link::open(link::code_in(link).ok()?).ok()?;
        let players = records.roster().players;
        // Everybody has the daily's rack, so that link may as well be for one who has yet to play.
        if attempt.daily().is_some() && players.len() > 1 {
            return None;
        }

        let is_own_round = |played: PlayedRound| {
            let mut rivals = records.changes.rivals_in(&played.id);
            !attempt.is_from(&played.id) && rivals.all(|rival| rival.score.is_some())
        };
        let mut names: Vec<String> = players.into_iter().map(|player| player.name).collect();
        names.retain(|name| self.find_round(records, name, &attempt).is_some_and(is_own_round));
        names.pop().filter(|_| names.is_empty())
    }

    fn check_challenge<'a>(&self, link: &'a str, today: Date) -> Result<Checked<'a>, Failure> {
        let code = link::code_in(link)?;
        let attempt = link::open(code)?;
        let score = match attempt.moves {
            Moves::Box(_) => attempt.score(None)?,
            Moves::Quackey(_) => attempt.score(Some(&*self.built_in_words()?))?,
        };

        if let Some(date) = attempt.daily().filter(|&date| date > today) {
            let day = day(date);
            let message =
                format!("this is the daily of {day}, which has not begun here; open it then");
            return Err(Failure::new(FailureKind::Conflict, "too-early", message));
        }
        Ok(Checked { code, attempt, score })
    }

    /// Gives the id of a saved match with the challenge's dice or rack.
    fn set_up(
        &self,
        records: &Records,
        player: &str,
        attempt: &Attempt,
        today: Date,
    ) -> Result<String, Failure> {
        let mut session = match attempt.daily() {
            Some(date) => match daily::unfinished(records, player, date) {
                Some(name) => return Ok(self.read(name)?.opening().id.clone()),
                None => daily::start(self, player, Some(date), today)?,
            },
            None => {
                let seed = SeedChoice::Given(attempt.seed.clone());
                self.start(attempt.settings(one_person(player)?), &seed)?
            }
        };
        session.save_or_fail()
    }

    /// The earliest match in which the player had these dice or this rack, or is about to.
    fn find_round(
        &self,
        records: &Records,
        player: &str,
        attempt: &Attempt,
    ) -> Option<PlayedRound> {
        let dailies = Dailies::of(records, player);
        let first_play = attempt.daily().and_then(|date| dailies.by_date().get(&date));
        let is_likely = |summary: &&Summary| {
            let opening = &summary.opening;
            let has_same_pieces = match first_play {
                Some(first) => first.id == opening.id,
                None if attempt.daily().is_some() => {
                    let is_replay = summary.sighting.is_some_and(|seen| !seen.first);
                    opening.settings.game.daily() == attempt.daily() && !is_replay
                }
                None => opening.seed == attempt.seed && !opening.settings.real_dice,
            };
            has_same_pieces && summary.players().len() == 1 && summary.has_player(player)
        };

        records.matches.iter().filter(is_likely).find_map(|summary| {
            let id = summary.opening.id.clone();
            let is_waiting = summary.winners.is_none()
                && matches!(summary.stage, Stage::Empty | Stage::InFirstRound);
            if is_waiting && is_try_at(records, summary, attempt) {
                return Some(PlayedRound { id, round: 1, score: None });
            }
            finished_round(&records.whole(summary, self.storage().ok()?)?, attempt)
        })
    }
}

fn is_try_at(records: &Records, summary: &Summary, attempt: &Attempt) -> bool {
    let is_for_it =
        |rival: &Rival| link::open(&rival.code).is_ok_and(|other| other.is_same_game(attempt));
    records.changes.rivals_in(&summary.opening.id).any(is_for_it)
}

/// A try that has shown its dice or rack is the one that counts, even if it leaves no score.
fn why_spent(records: &Records, player: &str, attempt: &Attempt) -> Option<String> {
    if attempt.daily().is_some_and(|date| Dailies::of(records, player).is_deleted(date)) {
        return Some(format!(
            "only the first try at a daily counts, and {player} has deleted it; History can bring it back"
        ));
    }

    let is_begun_try = |summary: &&Summary| {
        summary.stage != Stage::Empty
            && summary.has_player(player)
            && is_try_at(records, summary, attempt)
    };
    let fate = if records.matches.iter().any(|summary| is_begun_try(&summary)) {
        format!("{player} ended it before it had a score")
    } else {
        let id = &records.deleted.iter().find(is_begun_try)?.opening.id;
        format!("{player} has deleted it; History can bring back the match {id}")
    };
    Some(format!("only the first try at a challenge counts, and {fate}"))
}

/// A friend may have played the same dice or rack again, on another device.
fn why_too_late(first_try: Option<&(&Rival, Attempt)>, attempt: &Attempt) -> Option<String> {
    let (Rival { rival, rival_score, .. }, first) = first_try?;
    (!first.is_same_play(attempt))
        .then(|| format!("only the first try counts, and in that one {rival} scored {rival_score}"))
}

fn finished_round(record: &Match, attempt: &Attempt) -> Option<PlayedRound> {
    (1..=record.rounds_finished()).find_map(|round| {
        let own = Attempt::of(record, round).filter(|own| own.is_same_game(attempt))?;
        Some(PlayedRound {
            id: record.opening().id.clone(),
            round,
            score: Some(own.score(None).ok()?),
        })
    })
}
