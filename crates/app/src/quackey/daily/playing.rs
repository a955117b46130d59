//! Starting a daily, and how it ended.

use jiff::civil::Date;
use oddsbox_table::{Game, Log, Match, QuackeySettings, Settings, Summary};
use serde::Serialize;

use super::dailies::{Dailies, is_daily_of};
use super::wording;
use crate::forms::SeedChoice;
use crate::names::{one_person, spelt};
use crate::play::Session;
use crate::records::Records;
use crate::{App, Failure};

/// How a daily ended.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DailyResult {
    #[cfg_attr(test, ts(type = "string"))]
    pub date: Date,
    pub score: i32,
    pub par: i32,
    pub first: bool,
    pub streak: usize,
    /// If this play has made the streak longer.
    pub cheer: Option<String>,
    /// A few lines that give no word away.
    pub share: String,
}

/// The daily of this date, or else today's. One that the player left unfinished goes on.
pub fn open(
    app: &App,
    records: &Records,
    player: &str,
    date: Option<Date>,
    today: Date,
) -> Result<Session, Failure> {
    match unfinished(records, player, date.unwrap_or(today)) {
        Some(name) => app.resume(name),
        None => start(app, player, date, today),
    }
}

/// The journal of the daily that the player left unfinished, if there is one.
pub(crate) fn unfinished<'a>(records: &'a Records, player: &str, date: Date) -> Option<&'a str> {
    let player = spelt(player).ok()?;
    let is_it = |summary: &&Summary| {
        summary.opening.settings.game.daily() == Some(date) && is_daily_of(summary, &player)
    };
    Some(records.journal_name(records.unfinished().filter(is_it).last()?))
}

pub(crate) fn start(
    app: &App,
    player: &str,
    date: Option<Date>,
    today: Date,
) -> Result<Session, Failure> {
    let date = date.unwrap_or(today);
    if date > today {
        return Err(Failure::invalid(format!("{date} is yet to come; today is {today}")));
    }

    let game =
        QuackeySettings { daily: Some(date), played_on: Some(today), ..QuackeySettings::default() };
    app.start(Settings::new(one_person(player)?, Game::Quackey(game)), &SeedChoice::Fresh)
}

/// Of a daily that is finished.
pub fn result(app: &App, record: &Match, today: Date) -> Option<DailyResult> {
    let date = record.opening().settings.game.daily()?;
    let Log::Plays([play]) = record.log() else { return None };
    let ending = play.result.as_ref()?;

    // This match counts even where it could not be saved.
    let mut dailies = Dailies::of(&app.records(), &play.player);
    dailies.note(&Summary::of(record));

    let first = dailies.by_date().get(&date).is_some_and(|first| first.id == record.opening().id);
    let streak = dailies.streak(today);
    let share = wording::share(date, play, ending, first, dailies.run_up_to(date));
    let cheer = (first && date == today && streak > 0).then(|| wording::cheer(streak));
    Some(DailyResult { date, score: ending.score, par: ending.par, first, streak, cheer, share })
}
