//! Quackey's daily: starting one, and what a player's dailies add up to.

use std::collections::BTreeMap;

use jiff::civil::Date;
use oddsbox_table::{Figures, Game, Log, Match, QuackeySettings, Seat, Settings, Summary};
use serde::Serialize;

use super::wording;
use crate::forms::SeedChoice;
use crate::names::{is_same_player, one_person};
use crate::play::Session;
use crate::records::Records;
use crate::{App, Failure};

/// One player's first plays, by the date of their rack.
#[derive(Clone, Debug, Default)]
pub struct Dailies(BTreeMap<Date, FirstPlay>);

/// A play is the first from the moment that it shows the rack, so leaving it gives no second try.
#[derive(Clone, Debug, Serialize)]
pub struct FirstPlay {
    pub id: String,
    pub finished: bool,
    pub score: i64,
    pub par: i64,
    pub on_its_day: bool,
}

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
    /// A few lines that give no word away.
    pub share: String,
}

impl Dailies {
    /// `matches` are oldest first.
    pub fn of<'a>(matches: impl IntoIterator<Item = &'a Summary>, player: &str) -> Self {
        let mut firsts = BTreeMap::new();
        for summary in matches {
            if let Game::Quackey(game) = &summary.opening.settings.game
                && let Some(date) = game.daily
                && let [Figures::Quackey(figures)] = &summary.seats[..]
                && summary.rounds > 0
                && is_played_by(summary, player)
            {
                firsts.entry(date).or_insert_with(|| FirstPlay {
                    id: summary.opening.id.clone(),
                    finished: figures.plays > 0,
                    score: figures.score,
                    par: figures.par,
                    on_its_day: game.played_on == Some(date),
                });
            }
        }
        Self(firsts)
    }

    pub fn by_date(&self) -> &BTreeMap<Date, FirstPlay> {
        &self.0
    }

    /// The days in a row up to today, or to yesterday, since today's may be yet to come.
    pub fn streak(&self, today: Date) -> usize {
        let yesterday = today.yesterday().map_or(0, |yesterday| self.run_up_to(yesterday));
        if self.counts(today) { yesterday + 1 } else { yesterday }
    }

    pub fn longest_streak(&self) -> usize {
        let is_last = |date: &&Date| !date.tomorrow().is_ok_and(|next| self.counts(next));
        self.0.keys().filter(is_last).map(|&last| self.run_up_to(last)).max().unwrap_or(0)
    }

    fn run_up_to(&self, last: Date) -> usize {
        let backwards = std::iter::successors(Some(last), |date| date.yesterday().ok());
        backwards.take_while(|&date| self.counts(date)).count()
    }

    fn counts(&self, date: Date) -> bool {
        self.0.get(&date).is_some_and(|play| play.finished && play.on_its_day)
    }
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
    // As a match would spell the name.
    let seated = one_person(player).ok()?;
    let player = seated[Seat::FIRST].name();

    let is_it = |summary: &&Summary| {
        summary.opening.settings.game.daily() == Some(date) && is_played_by(summary, player)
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

    let mut game = QuackeySettings::default();
    game.daily = Some(date);
    game.played_on = Some(today);
    app.start(Settings::new(one_person(player)?, Game::Quackey(game)), &SeedChoice::Fresh)
}

/// Of a daily that is finished.
pub fn result(app: &App, record: &Match, today: Date) -> Option<DailyResult> {
    let date = record.opening().settings.game.daily()?;
    let Log::Plays([play]) = record.log() else { return None };
    let ending = play.result.as_ref()?;

    // This match counts even where it could not be saved.
    let own = Summary::of(record);
    let mut matches = app.records().matches;
    matches.retain(|summary| summary.opening.id != own.opening.id);
    let place = matches.partition_point(|summary| summary.opening.started <= own.opening.started);
    matches.insert(place, own);

    let dailies = Dailies::of(&matches, &play.player);
    let first = dailies.0.get(&date).is_some_and(|first| first.id == record.opening().id);
    let streak = dailies.streak(today);
    let share = wording::share(date, play, ending, first, dailies.run_up_to(date));
    Some(DailyResult { date, score: ending.score, par: ending.par, first, streak, share })
}

fn is_played_by(summary: &Summary, player: &str) -> bool {
    is_same_player(summary.players()[Seat::FIRST].name(), player.trim())
}
