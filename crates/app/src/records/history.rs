//! The saved matches as people are shown them.

use oddsbox_table::{Stage, Summary, is_same_player};
use serde::{Deserialize, Serialize};

use super::Records;
use super::transfer::TwoWays;
use crate::App;
use crate::challenge::Rivalry;
use crate::forms::TableGame;
use crate::play::wording;

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HistoryFilter {
    pub player: Option<String>,
    pub game: Option<TableGame>,
    pub shown: Shown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Shown {
    #[default]
    All,
    Unfinished,
    Deleted,
}

impl Records {
    /// The latest first, as a script gets them.
    pub fn narrowed<'a>(&'a self, filter: &HistoryFilter) -> impl Iterator<Item = &'a Summary> {
        let HistoryFilter { player, game, shown } = filter;
        let matches = if *shown == Shown::Deleted { &self.deleted } else { &self.matches };
        matches.iter().rev().filter(move |summary| {
            (*shown != Shown::Unfinished || summary.is_broken_off())
                && game.is_none_or(|game| game == TableGame::of(&summary.opening.settings))
                && player.as_ref().is_none_or(|name| summary.has_player(name))
        })
    }

    /// The same for people, who have no use for a match in which nothing has happened.
    pub fn listed<'a>(&'a self, filter: &HistoryFilter) -> impl Iterator<Item = &'a Summary> {
        let is_bin = filter.shown == Shown::Deleted;
        self.narrowed(filter).filter(move |summary| is_bin || summary.stage != Stage::Empty)
    }

    /// How a match stands, and how it did against any friend's challenge.
    pub fn result(&self, summary: &Summary) -> String {
        let mut result = wording::result(summary);
        for rival in self.changes.rivals_in(&summary.opening.id) {
            result += &format!("; {}", rival.in_brief(summary));
        }
        result
    }

    /// The running scores in challenges of the filter's player, or of everybody.
    pub fn rivalries_of(&self, filter: &HistoryFilter) -> Vec<Rivalry> {
        let mut rivalries = self.rivalries();
        if let Some(player) = &filter.player {
            rivalries.retain(|rivalry| is_same_player(&rivalry.player, player));
        }
        rivalries
    }

    /// The latest match, if it has yet to begin and guests or a rival are waiting for that.
    pub(crate) fn awaited(&self, has_guests: impl Fn(&str) -> bool) -> Option<&Summary> {
        let filter = HistoryFilter {
            player: self.chosen_player().map(String::from),
            ..HistoryFilter::default()
        };
        let latest = self.narrowed(&filter).next()?;
        let id = &latest.opening.id;
        let is_awaited = has_guests(id) || self.changes.rivals_in(id).next().is_some();
        (is_awaited && latest.stage == Stage::Empty && latest.winners.is_none()).then_some(latest)
    }

    /// What whoever is playing has left part of the way through, the latest first.
    pub fn to_go_on_with(&self) -> Vec<&Summary> {
        let player = self.chosen_player().map(String::from);
        self.listed(&HistoryFilter { player, game: None, shown: Shown::Unfinished }).collect()
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MatchLine {
    pub id: String,
    pub title: &'static str,
    pub date: String,
    pub players: String,
    pub result: String,
    pub winnings: Option<String>,
    /// Whether it was left part of the way through.
    pub is_unfinished: bool,
    /// Whether more can be played, as it also can after a solo round.
    pub can_go_on: bool,
    /// Whether it can be compared with a friend's game.
    is_compared: bool,
}

impl MatchLine {
    pub fn of(app: &App, records: &Records, summary: &Summary) -> Self {
        Self {
            id: summary.opening.id.clone(),
            title: summary.opening.settings.game.title(),
            date: app.date_in_words(summary.opening.started),
            players: summary.players().called(),
            result: records.result(summary),
            winnings: wording::settling_up(summary),
            is_unfinished: summary.is_broken_off(),
            can_go_on: summary.winners.is_none(),
            is_compared: records
                .changes
                .rivals_in(&summary.opening.id)
                .any(|rival| rival.outcome(summary).is_some()),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HistoryScreen {
    /// The latest first.
    matches: Vec<MatchLine>,
    /// How many older ones there are.
    left_out: usize,
    /// How many of each kind pass the filter's player and game.
    unfinished: usize,
    deleted: usize,
    /// Those by whom it can be narrowed.
    players: Vec<String>,
    running_scores: Vec<String>,
    two_ways: Vec<TwoWays>,
    warnings: Vec<String>,
}

impl HistoryScreen {
    pub(crate) fn of(app: &App, most: usize, filter: &HistoryFilter) -> Self {
        let records = app.records();
        let count = |shown| records.listed(&HistoryFilter { shown, ..filter.clone() }).count();
        let wanted = records.listed(filter).take(most);
        Self {
            matches: wanted.map(|summary| MatchLine::of(app, &records, summary)).collect(),
            left_out: count(filter.shown).saturating_sub(most),
            unfinished: count(Shown::Unfinished),
            deleted: count(Shown::Deleted),
            players: records.roster().players.into_iter().map(|player| player.name).collect(),
            running_scores: records.rivalries_of(filter).iter().map(Rivalry::sentence).collect(),
            two_ways: app.two_ways(&records),
            warnings: records.warnings.clone(),
        }
    }
}
