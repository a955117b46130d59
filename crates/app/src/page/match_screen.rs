//! A match of either table game as the page draws it.

use oddsbox_table::{Event, Observer, View};
use serde::Serialize;

use super::Fields;
use super::box_screen::BoxScreen;
use super::quackey_screen::QuackeyScreen;
use super::setup::fields_of;
use super::turn::{Guests, Turn};
use crate::settings::{MatchDraft, TableGame};
use crate::wording::Section;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MatchScreen {
    /// Differs after every change, and between any two openings of the match.
    pub(super) version: String,
    /// The count of events so far.
    pub(super) seen: u32,
    pub(super) title: &'static str,
    pub(super) rules: String,
    pub(super) help: Vec<Section>,
    /// A guest's own name.
    pub(super) you: Option<String>,
    pub(super) host: Option<HostTools>,
    pub(super) turn: Turn,
    pub(super) undo: Option<Undo>,
    /// What has happened since the browser last looked.
    pub(super) cues: Vec<Cue>,
    /// The tutor's question about the move that this answers, which has not been made.
    pub(super) doubt: Option<String>,
    pub(super) warnings: Vec<String>,
    pub(super) board: BoardScreen,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "game", rename_all = "lowercase")]
pub(super) enum BoardScreen {
    Box(Box<BoxScreen>),
    Quackey(Box<QuackeyScreen>),
}

/// What only the host is offered.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct HostTools {
    game: TableGame,
    /// The fields of another match like this one.
    rematch: Fields,
    /// The rules and seed, with no names, for a friend to play the same dice.
    challenge: Fields,
    people: Vec<Person>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Person {
    seat: usize,
    name: String,
    is_invited: bool,
}

/// The entry that this browser may take back.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Undo {
    pub(super) seat: usize,
    /// Whose it is, if the host must ask to move for them.
    pub(super) guest: Option<String>,
}

/// Something to hear, or to see move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Cue {
    Roll,
    Shut,
    Win,
    Good,
    Bad,
}

impl Cue {
    pub(super) fn of(event: &Event) -> Option<Self> {
        match event {
            Event::Rolled { .. } | Event::Rack { .. } => Some(Self::Roll),
            Event::Shut { .. } => Some(Self::Shut),
            Event::TurnEnd { score: 0, .. } => Some(Self::Win),
            Event::Accepted { .. } => Some(Self::Good),
            Event::Rejected { .. } => Some(Self::Bad),
            Event::PlayEnd { result, .. } if result.timed_out => Some(Self::Bad),
            _ => None,
        }
    }
}

impl HostTools {
    pub(super) fn of(view: &View, observer: Observer, guests: &Guests) -> Option<Self> {
        if observer != Observer::Host {
            return None;
        }

        let settings = &view.settings;
        let mut challenge = fields_of(&MatchDraft { real_dice: false, ..MatchDraft::of(settings) });
        challenge.insert("seed".into(), view.seed.as_ref()?.as_str().into());

        let mut people = Vec::new();
        for (seat, player) in view.players.iter().enumerate() {
            if player.bot().is_none() {
                let is_invited = guests.invited.contains(&seat);
                people.push(Person { seat, name: player.name().into(), is_invited });
            }
            if settings.players.is_person(seat) {
                let number = seat + 1;
                challenge.insert(format!("seat-{number}"), crate::names::unnamed(number));
            }
        }

        let rematch = fields_of(&MatchDraft::rematch_at(view));
        Some(Self { game: TableGame::of(settings), rematch, challenge, people })
    }
}
