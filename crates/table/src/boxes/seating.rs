//! Players who join or leave a match of Shut the Box.

use oddsbox_chance::Seat;
use oddsbox_shut_the_box::{Contest, Presence, SeatingError};
use serde::Serialize;

use crate::{Event, Players, Refusal, called};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "change", content = "player", rename_all = "kebab-case")]
pub enum SeatChange {
    Join(String),
    Leave(String),
}

impl SeatChange {
    /// The change that an event makes or announces.
    pub(super) fn of(event: &Event) -> Option<Self> {
        match event {
            Event::Joined { player } | Event::Joining { player } => {
                Some(Self::Join(player.clone()))
            }
            Event::Left { player } | Event::Leaving { player } => Some(Self::Leave(player.clone())),
            _ => None,
        }
    }

    pub(super) fn made(self) -> Event {
        match self {
            Self::Join(player) => Event::Joined { player },
            Self::Leave(player) => Event::Left { player },
        }
    }

    pub(super) fn announced(self) -> Event {
        match self {
            Self::Join(player) => Event::Joining { player },
            Self::Leave(player) => Event::Leaving { player },
        }
    }

    pub(super) fn opposite(&self) -> Self {
        match self {
            Self::Join(player) => Self::Leave(player.clone()),
            Self::Leave(player) => Self::Join(player.clone()),
        }
    }
}

/// A copy of the seats, on which changes can be tried.
#[derive(Clone)]
pub(super) struct Seats {
    pub players: Players,
    pub contest: Contest,
}

impl Seats {
    /// Makes a change as it was typed, and gives it back with the name as the table spells it.
    pub fn make(&mut self, change: &SeatChange) -> Result<SeatChange, Refusal> {
        match change {
            SeatChange::Join(name) => self.join(name).map(SeatChange::Join),
            SeatChange::Leave(name) => self.leave(name).map(SeatChange::Leave),
        }
    }

    /// Makes the first of these changes that is possible, and takes it off the list.
    pub fn make_first(&mut self, waiting: &mut Vec<SeatChange>) -> Option<SeatChange> {
        let (place, made) = waiting
            .iter()
            .enumerate()
            .find_map(|(place, change)| Some((place, self.make(change).ok()?)))?;
        waiting.remove(place);
        Some(made)
    }

    fn join(&mut self, name: &str) -> Result<String, Refusal> {
        if name.trim().is_empty() {
            return Err(Refusal::unreadable(
                "give the newcomer's name, or a bot such as bot:casual",
            ));
        }
        if name.contains(',') {
            return Err(Refusal::unreadable(
                "one player joins at a time; give a name with no comma",
            ));
        }

        let mut players = self.players.clone();
        let has_left = |seat: Seat| self.contest.presence(seat) == Some(Presence::Left);
        let seat = players.find_or_add(name, has_left).map_err(Refusal::unreadable)?;

        let name = players.name(seat);
        self.contest.join(seat).map_err(|error| refusal(&name, "join", error))?;
        self.players = players;
        Ok(name)
    }

    fn leave(&mut self, name: &str) -> Result<String, Refusal> {
        let Some(seat) = self.players.find_as_shown(name) else {
            let playing = self.players.names(self.contest.seats_in()).join(", ");
            let error = SeatingError::NotIn;
            return Err(Refusal::new(error.into(), format!("{error}; choose from {playing}")));
        };

        let name = self.players.name(seat);
        self.contest.leave(seat).map_err(|error| refusal(&name, "leave", error))?;
        Ok(name)
    }
}

fn refusal(name: &str, verb: &str, error: SeatingError) -> Refusal {
    Refusal::new(error.into(), format!("{} cannot {verb}: {error}", called(name)))
}
