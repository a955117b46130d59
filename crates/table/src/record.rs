//! A match as the fold of its events. The fold needs no dice, solver or word list.

use oddsbox_chance::Seat;
use oddsbox_quackey::{Play, Word};
use serde::Serialize;

use crate::boxes::BoxState;
use crate::impossible::{Impossible, require};
use crate::quackey::QuackeyState;
use crate::{BoxRound, BoxSeat, Event, Game, Opening, PlayRecord, Players, Settings, Sighting};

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
pub enum Log<'a> {
    Rounds(&'a [BoxRound]),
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

    pub fn opening(&self) -> &Opening {
        &self.opening
    }

    /// Those of its opening, but with the ante as it now stands.
    pub fn present_settings(&self) -> Settings {
        let mut settings = self.opening.settings.clone();
        if let (Game::Box(game), State::Box(state)) = (&mut settings.game, &self.state) {
            game.ante = state.now.contest.ante();
        }
        settings
    }

    /// How many events have followed its opening, without those that only the journal has.
    pub fn events(&self) -> u64 {
        self.events
    }

    /// Its seats, with those of all who have joined or left since the opening.
    pub fn players(&self) -> &Players {
        match &self.state {
            State::Box(state) => &state.players,
            State::Quackey(_) => &self.opening.settings.players,
        }
    }

    /// How each seat stands in Shut the Box. Quackey has none.
    pub fn box_seats(&self) -> Vec<BoxSeat> {
        match &self.state {
            State::Box(state) => state.seats(),
            State::Quackey(_) => Vec::new(),
        }
    }

    /// When its rack was shown, if it is a daily and its journal says.
    pub fn sighting(&self) -> Option<Sighting> {
        match &self.state {
            State::Box(_) => None,
            State::Quackey(state) => state.sighting,
        }
    }

    pub fn winners(&self) -> Option<&[String]> {
        self.winners.as_deref()
    }

    /// Points from whole rounds in Quackey. In Shut the Box, rounds that were won or played alone.
    pub(crate) fn total(&self, seat: Seat) -> i64 {
        match &self.state {
            State::Box(state) => {
                let own = state.now.contest.standings()[seat];
                own.wins + own.solo_rounds
            }
            State::Quackey(state) => state.contest.settled_total(seat),
        }
    }

    pub fn log(&self) -> Log<'_> {
        match &self.state {
            State::Box(state) => Log::Rounds(&state.rounds),
            State::Quackey(state) => Log::Plays(&state.plays),
        }
    }

    /// The seat whose entry an undo would take back, if there is one.
    pub fn last_entry(&self) -> Option<Seat> {
        match &self.state {
            State::Box(state) => state.last_entry(),
            State::Quackey(state) => state.last_entry(),
        }
    }

    /// Whether an undo would put a finished play back in progress, after its answers were shown.
    pub fn undo_reopens_play(&self) -> bool {
        match &self.state {
            State::Box(_) => false,
            State::Quackey(state) => state.undo_reopens_play(),
        }
    }

    /// This seat's play of Quackey, while it is in progress.
    pub fn sheet_in_play(&self, seat: Seat) -> Option<&Play> {
        match &self.state {
            State::Box(_) => None,
            State::Quackey(state) => state.sheet_in_play(seat),
        }
    }

    /// The refused word of that play which the table could allow.
    pub fn disputed(&self, seat: Seat) -> Option<Word> {
        match &self.state {
            State::Box(_) => None,
            State::Quackey(state) => state.disputed(seat),
        }
    }

    pub fn rounds_finished(&self) -> u32 {
        match &self.state {
            State::Box(state) => state.rounds.iter().rfind(|r| r.is_over()).map_or(0, |r| r.round),
            State::Quackey(state) => state.contest.round() - 1,
        }
    }

    pub fn is_between_rounds(&self) -> bool {
        match &self.state {
            State::Box(state) => state.is_between_rounds(),
            State::Quackey(state) => state.is_between_rounds(),
        }
    }

    /// Whether no further round can follow.
    pub fn is_decided(&self) -> bool {
        match &self.state {
            State::Box(state) => state.now.contest.is_over(),
            State::Quackey(state) => state.contest.is_over(),
        }
    }

    /// Who would win if it ended now. Until a round is over, that is nobody.
    pub fn leaders(&self) -> Vec<Seat> {
        match &self.state {
            _ if self.rounds_finished() == 0 => Vec::new(),
            State::Box(state) => state.now.contest.leaders(),
            State::Quackey(state) => state.contest.leaders(),
        }
    }

    /// The event that would end the match now.
    pub(crate) fn ending(&self) -> Event {
        let players = self.players();
        let totals = players.seats().map(|seat| (players.name(seat), self.total(seat))).collect();
        let points = match &self.state {
            State::Box(state) => state.points(),
            State::Quackey(_) => None,
        };
        Event::MatchEnd { winners: players.names(self.leaders()), totals, points }
    }

    /// Works out the figures that the journals of the first release do not hold.
    pub(crate) fn complete(&mut self) {
        if let State::Box(state) = &mut self.state {
            state.complete_accounts();
        }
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
        if !matches!(event, Event::Aided { .. } | Event::Seen(_) | Event::Clock { .. }) {
            self.events += 1;
        }
        Ok(())
    }
}
