//! What brings a player back to Quackey: the daily, and the words that are due.

use jiff::civil::Date;
use serde::Serialize;

use super::daily::{Calendar, Dailies, FirstPlay, streak};
use super::study;
use crate::App;
use crate::records::Records;
use crate::text::{count, share_of};

/// What a first screen says of them.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Practice {
    pub daily: String,
    /// The match of today's first play, once that is finished.
    pub played_today: Option<String>,
    pub study: String,
}

/// One player's dailies, for the statistics.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DailyFigures {
    pub player: String,
    pub summary: String,
    pub calendar: Calendar,
}

impl Practice {
    pub fn of(app: &App, records: &Records, player: &str, today: Date) -> Self {
        let dailies = Dailies::of(records, player);
        let played = dailies.by_date().get(&today).filter(|play| play.finished);
        let daily = match (played, dailies.streak(today)) {
            (Some(play), days) => {
                format!("Done: {} of par. {}", share_of(play.score, play.par), streak(days))
            }
            (None, _) if dailies.is_deleted(today) => {
                "Today's play was deleted, so another will not count".into()
            }
            (None, 0) => "One rack, the same for everyone today".into(),
            (None, days) => format!("{}. Today's rack is waiting", streak(days)),
        };

        let study = match study::count_due(app, records, player) {
            0 => "No missed word is due".into(),
            due => format!("{} due", count(due, "missed word is", "missed words are")),
        };
        Self { daily, played_today: played.map(|play| play.id.clone()), study }
    }
}

impl DailyFigures {
    /// Unless the player has played none.
    pub fn of(player: &str, dailies: &Dailies, today: Date) -> Option<Self> {
        let plays = dailies.by_date();
        if plays.is_empty() {
            return None;
        }

        let summary = format!(
            "{}. {}, and the longest {}.",
            count(plays.len(), "daily", "dailies"),
            streak(dailies.streak(today)),
            dailies.longest_streak()
        );
        let calendar = Calendar::up_to(today, |date| plays.get(&date).map_or(String::new(), mark));
        Some(Self { player: player.into(), summary, calendar })
    }
}

fn mark(play: &FirstPlay) -> String {
    let share = share_of(play.score, play.par);
    match (play.finished, play.on_its_day) {
        (false, _) => "begun".into(),
        (true, true) => share,
        (true, false) => format!("({share})"),
    }
}
