//! The statistics, as every front end shows them.

use jiff::civil::Date;
use oddsbox_table::Stats;
use oddsbox_table::called;
use serde::Serialize;

use super::Records;
use super::stats::{self, StatsCard};
use crate::names::Colour;
use crate::quackey::DailyFigures;

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StatsScreen {
    /// Those who have any figure: whoever is playing, then other people, and then bots.
    pub players: Vec<PlayerFigures>,
    /// What the figures mean, or that there are none.
    pub note: String,
    /// For a player who has none.
    nothing_yet: &'static str,
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerFigures {
    pub name: String,
    /// A bot has none.
    pub colour: Option<Colour>,
    pub cards: Vec<StatsCard>,
    pub daily: Option<DailyFigures>,
}

impl StatsScreen {
    pub fn of(records: &Records, today: Date) -> Self {
        let (roster, stats) = rayon::join(|| records.roster(), || records.stats());
        let glossary = glossary(&stats);
        let mut players = Vec::new();
        for (name, own) in stats.players {
            let known = roster.get(&name);
            let cards = [StatsCard::of_box(&own.shut_the_box), StatsCard::of_quackey(&own.quackey)];
            players.push(PlayerFigures {
                colour: known.map(|player| player.colour),
                cards: cards.into_iter().flatten().collect(),
                daily: known.and_then(|_| DailyFigures::of(records, &name, today)),
                name: known.map_or_else(|| called(&name), |player| player.name.clone()),
            });
        }
        players.retain(|own| !own.cards.is_empty() || own.daily.is_some());

        // Whoever is playing must not take another's figures for their own.
        if let Some(chosen) = roster.chosen.as_deref().and_then(|name| roster.get(name))
            && !players.is_empty()
            && players.iter().all(|own| own.name != chosen.name)
        {
            let (name, colour) = (chosen.name.clone(), Some(chosen.colour));
            players.push(PlayerFigures { name, colour, cards: Vec::new(), daily: None });
        }
        players
            .sort_by_key(|own| (roster.chosen.as_ref() != Some(&own.name), own.colour.is_none()));

        let note = if players.is_empty() { stats::NOTHING_YET.into() } else { glossary };
        Self { players, note, nothing_yet: stats::NOTHING_YET, warnings: records.warnings.clone() }
    }
}

/// It explains only the games that have been played.
fn glossary(stats: &Stats) -> String {
    let mut parts = Vec::new();
    if stats.players.values().any(|own| own.shut_the_box.rounds > 0) {
        parts.push(stats::BOX_GLOSSARY);
    }
    if stats.players.values().any(|own| own.quackey.plays > 0) {
        parts.push(stats::QUACKEY_GLOSSARY);
    }
    parts.join(" ")
}
