//! A match as the fold of its events. It needs no dice, solver or word list.

use serde::Serialize;

use crate::boxes::BoxState;
use crate::quackey::QuackeyState;
use crate::{BoxRound, Event, Game, Opening, PlayRecord, Players};

/// An event that the match, as it stands, does not allow.
#[derive(Debug)]
pub(crate) struct Impossible;

pub(crate) fn require(allowed: bool) -> Result<(), Impossible> {
    if allowed { Ok(()) } else { Err(Impossible) }
}

/// A match as far as it has been played.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    opening: Opening,
    pub(crate) state: State,
    winners: Option<Vec<String>>,
    events: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum State {
    Box(BoxState),
    Quackey(QuackeyState),
}

/// What was played, without what was undone. The last round or play may be unfinished.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Log<'a> {
    /// Of Shut the Box.
    Rounds(&'a [BoxRound]),
    /// Of Quackey.
    Plays(&'a [PlayRecord]),
}

impl Match {
    pub(crate) fn new(opening: Opening) -> Self {
        let settings = &opening.settings;
        let state = match &settings.game {
            Game::Box(game) => State::Box(BoxState::new(settings, *game)),
            Game::Quackey(game) => State::Quackey(QuackeyState::new(settings, game.clone())),
        };
        Self { opening, state, winners: None, events: 0 }
    }

    /// How it began.
    pub fn opening(&self) -> &Opening {
        &self.opening
    }

    /// How many events have followed its opening.
    pub fn events(&self) -> u64 {
        self.events
    }

    /// Its seats.
    pub fn players(&self) -> &Players {
        &self.opening.settings.players
    }

    /// Who won, once it is finished.
    pub fn winners(&self) -> Option<&[String]> {
        self.winners.as_deref()
    }

    /// By seat: points in Quackey, and rounds won in Shut the Box.
    pub fn totals(&self) -> &[i64] {
        match &self.state {
            State::Box(state) => &state.now.wins,
            State::Quackey(state) => state.contest.totals(),
        }
    }

    /// What was played.
    pub fn log(&self) -> Log<'_> {
        match &self.state {
            State::Box(state) => Log::Rounds(&state.rounds),
            State::Quackey(state) => Log::Plays(&state.plays),
        }
    }

    /// The seat whose entry an undo would take back, if there is one.
    pub fn last_entry(&self) -> Option<usize> {
        match &self.state {
            State::Box(state) => state.last_entry(),
            State::Quackey(state) => state.last_entry(),
        }
    }

    /// The event that would end the match now.
    pub(crate) fn ending(&self) -> Event {
        let (players, totals) = (self.players(), self.totals());
        let leaders = (0..totals.len()).filter(|&seat| totals.get(seat) == totals.iter().max());
        let by_name = players.names(0..totals.len()).into_iter().zip(totals.iter().copied());
        Event::MatchEnd { winners: players.names(leaders), totals: by_name.collect() }
    }

    pub(crate) fn apply(&mut self, event: &Event) -> Result<(), Impossible> {
        require(self.winners.is_none())?;
        match &mut self.state {
            State::Box(state) => state.apply(event)?,
            State::Quackey(state) => state.apply(event)?,
        }
        if let Event::MatchEnd { winners, .. } = event {
            require(*event == self.ending())?;
            self.winners = Some(winners.clone());
        }
        self.events += 1;
        Ok(())
    }
}
