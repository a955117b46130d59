//! What the host needs to change who plays Shut the Box.

use oddsbox_shut_the_box::Presence;
use oddsbox_table::{BoxBoard, BoxSettings, Level, SeatChange, View, called};
use serde::Serialize;

use crate::forms::{Choice, bot_name};
use crate::text::Confirmation;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lineup {
    pub players: Vec<LineupPlayer>,
    pub bots: Vec<Choice>,
    /// When a change takes effect, and how a newcomer starts.
    note: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LineupPlayer {
    pub name: String,
    pub place: LineupPlace,
    /// That place in words, unless it is the usual one.
    status: Option<&'static str>,
    called: String,
    /// What is asked before a player who is in leaves.
    leaving: Option<Confirmation>,
}

impl LineupPlayer {
    fn new(name: &str, place: LineupPlace) -> Self {
        let status = match place {
            LineupPlace::Playing => None,
            LineupPlace::Joining => Some("Joins after this round"),
            LineupPlace::Leaving => Some("Leaves after this round"),
            LineupPlace::Left => Some("Has left"),
            LineupPlace::Out => Some("Is out"),
        };
        Self { name: name.into(), place, status, called: called(name), leaving: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum LineupPlace {
    Playing,
    Joining,
    Leaving,
    Left,
    Out,
}

impl Lineup {
    /// There is none once the match is over.
    pub(super) fn of(view: &View, game: &BoxSettings, board: &BoxBoard) -> Option<Self> {
        if view.winners.is_some() {
            return None;
        }

        let mut players = players(board);
        let playing = players.iter().filter(|player| player.place == LineupPlace::Playing).count();
        let on_leaving = if game.out_at.is_some() && playing == 2 && board.waiting.is_empty() {
            "That leaves one player in, which ends the match."
        } else {
            "They keep any winnings and stay on the scoreboard, but must come back to win the match."
        };

        for player in players.iter_mut().filter(|player| player.place == LineupPlace::Playing) {
            let question = format!("Is {} leaving?", player.called);
            player.leaving =
                Some(Confirmation { question, consequence: on_leaving.into(), yes: "Leave" });
        }

        let start = if game.victory().is_by_total() {
            "on the highest total still in"
        } else {
            "with no rounds won"
        };
        let note = format!("Changes hold from the next round. A newcomer starts {start}.");

        let bot = |level: Choice| Choice { value: bot_name(&level.value), ..level };
        let bots = Choice::variants(Level::label).into_iter().map(bot).collect();
        Some(Self { players, bots, note })
    }
}

fn players(board: &BoxBoard) -> Vec<LineupPlayer> {
    let mut players = Vec::new();
    for seat in &board.seats {
        let place = match seat.presence {
            Presence::In => LineupPlace::Playing,
            Presence::Left => LineupPlace::Left,
            Presence::Out => LineupPlace::Out,
        };
        players.push(LineupPlayer::new(&seat.name, place));
    }

    for change in &board.waiting {
        let (name, place) = match change {
            SeatChange::Join(name) => (name, LineupPlace::Joining),
            SeatChange::Leave(name) => (name, LineupPlace::Leaving),
        };
        match players.iter_mut().find(|player| player.name == *name) {
            Some(player) => *player = LineupPlayer::new(name, place),
            None => players.push(LineupPlayer::new(name, place)),
        }
    }
    players
}
