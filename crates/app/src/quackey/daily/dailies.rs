//! Which of a player's dailies count, and what they add up to.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use jiff::civil::Date;
use oddsbox_table::{Figures, Game, Match, Seat, Summary};
use serde::Serialize;

use crate::names::is_same_player;
use crate::records::Records;
use crate::text::day;
use crate::{App, Failure, FailureKind};

/// One player's dailies, by the date of their rack.
#[derive(Clone, Debug, Default)]
pub struct Dailies {
    firsts: BTreeMap<Date, FirstPlay>,
    /// Whether each rack that has been shown was played to its end, be it only in a replay.
    seen: BTreeMap<Date, bool>,
    deleted: BTreeSet<Date>,
}

/// A play is the first from the moment that it shows the rack, so leaving it gives no second try.
#[derive(Clone, Debug, Serialize)]
pub struct FirstPlay {
    pub id: String,
    pub finished: bool,
    pub score: i64,
    pub par: i64,
    pub on_its_day: bool,
    #[serde(skip)]
    shown_at: Timestamp,
}

impl FirstPlay {
    /// Two devices may each have had a first play.
    fn precedes(&self, other: &Self) -> bool {
        (!self.finished, self.shown_at) < (!other.finished, other.shown_at)
    }
}

impl Dailies {
    pub fn of(records: &Records, player: &str) -> Self {
        let mut dailies =
            Self { deleted: records.changes.deleted_dailies(player), ..Self::default() };
        for summary in records.matches.iter().filter(|summary| is_daily_of(summary, player)) {
            dailies.note(summary);
        }
        dailies
    }

    pub(super) fn note(&mut self, summary: &Summary) {
        let (Game::Quackey(game), [Figures::Quackey(figures)]) =
            (&summary.opening.settings.game, &summary.seats[..])
        else {
            return;
        };
        let Some(date) = game.daily.filter(|_| summary.rounds > 0) else { return };

        // A journal before format 3 says only when it was set up.
        let sighting = summary.sighting;
        let play = FirstPlay {
            id: summary.opening.id.clone(),
            finished: figures.plays > 0,
            score: figures.score,
            par: figures.par,
            on_its_day: sighting.map(|seen| seen.on).or(game.played_on) == Some(date),
            shown_at: sighting.map_or(summary.opening.started, |seen| seen.at),
        };
        *self.seen.entry(date).or_default() |= play.finished;

        let may_count = sighting.is_none_or(|seen| seen.first) && !self.is_deleted(date);
        if may_count && self.firsts.get(&date).is_none_or(|other| play.precedes(other)) {
            self.firsts.insert(date, play);
        }
    }

    /// Whether the player has been shown this date's rack.
    pub(crate) fn has_seen(&self, date: Date) -> bool {
        self.seen.contains_key(&date) || self.is_deleted(date)
    }

    /// Whether the words of this date's rack can spoil nothing for the player.
    pub(crate) fn has_played(&self, date: Date) -> bool {
        self.seen.get(&date) == Some(&true) || self.is_deleted(date)
    }

    /// Whether the play that counted has been deleted.
    pub(crate) fn is_deleted(&self, date: Date) -> bool {
        self.deleted.contains(&date)
    }

    pub fn by_date(&self) -> &BTreeMap<Date, FirstPlay> {
        &self.firsts
    }

    /// The days in a row up to today, or to yesterday, since today's may be yet to come.
    pub fn streak(&self, today: Date) -> usize {
        let yesterday = today.yesterday().map_or(0, |yesterday| self.run_up_to(yesterday));
        if self.counts(today) { yesterday + 1 } else { yesterday }
    }

    pub fn longest_streak(&self) -> usize {
        let is_last = |date: &&Date| !date.tomorrow().is_ok_and(|next| self.counts(next));
        self.firsts.keys().filter(is_last).map(|&last| self.run_up_to(last)).max().unwrap_or(0)
    }

    pub(super) fn run_up_to(&self, last: Date) -> usize {
        let backwards = std::iter::successors(Some(last), |date| date.yesterday().ok());
        backwards.take_while(|&date| self.counts(date)).count()
    }

    fn counts(&self, date: Date) -> bool {
        self.firsts.get(&date).is_some_and(|play| play.finished && play.on_its_day)
    }
}

impl App {
    /// Refuses to show somebody else's play of a daily that the viewer has yet to finish. Unless one
    /// is named, that is whoever is playing.
    pub fn check_unspoilt(&self, record: &Match, viewer: Option<&str>) -> Result<(), Failure> {
        if record.opening().settings.game.daily().is_none() {
            return Ok(());
        }
        let records = self.records();
        records.check_unspoilt(record, viewer.unwrap_or(records.player_or_guess()))
    }

    /// See [`Records::check_unspoilt_for_chosen`].
    pub(crate) fn check_unspoilt_for_chosen(&self, record: &Match) -> Result<(), Failure> {
        if record.opening().settings.game.daily().is_none() {
            return Ok(());
        }
        self.records().check_unspoilt_for_chosen(record)
    }
}

impl Records {
    /// For where it can be asked who is playing, and so need not be guessed.
    pub(crate) fn check_unspoilt_for_chosen(&self, record: &Match) -> Result<(), Failure> {
        if record.opening().settings.game.daily().is_none() {
            return Ok(());
        }
        let Some(viewer) = self.chosen_player() else {
            let message = "say who is playing before you open a daily";
            return Err(Failure::new(FailureKind::Conflict, "who-is-playing", message));
        };
        self.check_unspoilt(record, viewer)
    }

    pub(crate) fn check_unspoilt(&self, record: &Match, viewer: &str) -> Result<(), Failure> {
        let Some(date) = record.opening().settings.game.daily() else { return Ok(()) };
        // A match that was open during a rename still has the old name.
        let saved = self.matches.iter().find(|summary| summary.opening.id == record.opening().id);
        let owner = saved.map_or(record.players(), Summary::players).name(Seat::FIRST);
        if Dailies::of(self, viewer).has_played(date) || is_same_player(&owner, viewer) {
            return Ok(());
        }

        let day = day(date);
        let message = format!(
            "this is {owner}'s daily of {day}, and {viewer} has yet to play that rack; play it \
             first, or switch to {owner}"
        );
        Err(Failure::new(FailureKind::Conflict, "not-played-yet", message))
    }
}

pub(super) fn is_daily_of(summary: &Summary, player: &str) -> bool {
    summary.opening.settings.game.daily().is_some()
        && is_same_player(summary.players()[Seat::FIRST].name(), player.trim())
}
