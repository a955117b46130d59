//! The sentences that every front end shows. They are plain ASCII, apart from players' own text.

pub(crate) mod boxes;
pub(crate) mod invasion;
pub(crate) mod quackey;
pub(crate) mod stats;

use std::fmt::Display;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use oddsbox_table::{Game, Log, Match, Settings};
use serde::Serialize;

/// A heading and the lines under it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Section {
    pub title: String,
    pub lines: Vec<String>,
}

/// A match's log with the coach's comments.
pub(crate) fn review(record: &Match) -> Vec<Section> {
    let opening = record.opening();
    let mut sections = vec![Section {
        title: format!("{}, {}", opening.settings.game.title(), date(opening.started)),
        lines: vec![
            format!("{}. {}.", record.players(), result(record)),
            rules(&opening.settings),
            format!("Match {}, seed {}", opening.id, opening.seed),
        ],
    }];
    sections.extend(match record.log() {
        Log::Rounds(rounds) => boxes::review(record.players(), rounds),
        Log::Plays(plays) => quackey::review(record.players(), plays),
        _ => Vec::new(),
    });
    sections
}

/// The rules in one line.
pub(crate) fn rules(settings: &Settings) -> String {
    let rules = match &settings.game {
        Game::Box(game) => game.rules.to_string(),
        Game::Quackey(game) => quackey::rules(settings, game),
        _ => String::new(),
    };
    if settings.real_dice { rules + ", real dice" } else { rules }
}

/// How the game is played under these settings, a paragraph a line.
pub(crate) fn how_to_play(settings: &Settings) -> Vec<String> {
    match &settings.game {
        Game::Box(game) => boxes::how_to_play(game.rules),
        Game::Quackey(game) => quackey::how_to_play(settings, game),
        _ => Vec::new(),
    }
}

/// How a match stands, in a few words.
pub(crate) fn result(record: &Match) -> String {
    match (record.winners(), record.log()) {
        (None, _) => "Unfinished".into(),
        (Some(winners), _) if record.players().len() > 1 => format!("Won by {}", list(winners)),
        (_, Log::Rounds(rounds)) => {
            let best =
                rounds.iter().flat_map(|round| &round.turns).filter_map(|turn| turn.score).min();
            format!("Best score {}", best.unwrap_or_default())
        }
        _ => format!("Scored {}", record.totals().iter().sum::<i64>()),
    }
}

pub(crate) fn how_to_resume(id: &str) -> String {
    format!("The match is saved. To go on: oddsbox resume {id}")
}

pub(crate) fn rounds_played(record: &Match) -> u32 {
    match record.log() {
        Log::Rounds(rounds) => rounds.last().map_or(0, |round| round.round),
        Log::Plays(plays) => plays.last().map_or(0, |play| play.round),
        _ => 0,
    }
}

/// "Ann wins the match", or "Ann and Bob share it".
pub(crate) fn victory(winners: &[String], prize: &str) -> String {
    format!("{} {} {prize}", list(winners), if winners.len() == 1 { "wins" } else { "share" })
}

pub(crate) fn date(moment: Timestamp) -> String {
    moment.to_zoned(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}

/// "1", "1 and 3", or "2, 4 and 10".
pub(crate) fn list<T: Display>(items: &[T]) -> String {
    match items {
        [] => String::new(),
        [only] => only.to_string(),
        [others @ .., last] => format!("{} and {last}", join(others, ", ")),
    }
}

pub(crate) fn join<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// "1 round", or "2 rounds".
pub(crate) fn count(number: impl Display, one: &str, many: &str) -> String {
    let number = number.to_string();
    format!("{number} {}", if number == "1" { one } else { many })
}

pub(crate) fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

pub(crate) fn or_dash(value: Option<impl Display>) -> String {
    value.map_or("-".into(), |value| value.to_string())
}
