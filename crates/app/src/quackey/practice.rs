//! What brings a player back to Quackey: the daily, and the words that are due.

use jiff::civil::Date;
use serde::Serialize;

use super::daily::{Calendar, Dailies, streak};
use super::study;
use crate::App;
use crate::names::is_same_player;
use crate::records::Records;
use crate::text::{Figure, count, share_of};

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
    pub figures: Vec<Figure>,
    pub calendar: Calendar,
    /// Whether this is who is playing, who may then play any day.
    pub is_own: bool,
    /// What a tap on a day does.
    pub how_to_open: &'static str,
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
                "Today's try was deleted, so another will not count".into()
            }
            (None, 0) => "Quackey, the same for everyone today".into(),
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
    pub(crate) fn of(records: &Records, player: &str, today: Date) -> Option<Self> {
        let dailies = Dailies::of(records, player);
        if dailies.by_date().is_empty() {
            return None;
        }

        let viewer = records.chosen_player();
        let is_own = viewer.is_some_and(|viewer| is_same_player(viewer, player));
        let viewers = viewer.map(|name| Dailies::of(records, name)).unwrap_or_default();
        // Another's unfinished play is theirs to go on with.
        let is_finished = |date| dailies.by_date().get(&date).is_some_and(|play| play.finished);
        let may_open = |date| is_own || (is_finished(date) && viewers.has_played(date));

        let in_days =
            |label, days| Figure::new(label, days).noting(if days == 1 { "day" } else { "days" });
        Some(Self {
            figures: vec![
                Figure::new("Dailies", dailies.by_date().len()),
                in_days("Streak", dailies.streak(today)),
                in_days("Longest streak", dailies.longest_streak()),
            ],
            calendar: Calendar::of(&dailies, today, may_open),
            is_own,
            how_to_open: if is_own {
                "Tap a played day for its result, or another to play it."
            } else {
                "A day opens once you have played its rack yourself."
            },
        })
    }
}
