//! The one filter between a match and whoever looks at it.

use oddsbox_chance::Seed;

use crate::quackey::{QuackeyDealer, QuackeyState};
use crate::record::State;
use crate::{
    Ask, Audience, Board, BoxRound, Event, Game, Log, Match, PlayRecord, Prompt, QuackeyBoard, View,
};

/// On whose behalf a match is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Observer {
    /// The screen of whoever runs the program, which several players may share.
    Host,
    /// The player in this seat, on a device of their own.
    Seat(usize),
    /// A screen other than the host's, which any of the players may be at.
    AnyGuest,
}

impl From<Audience> for Observer {
    fn from(audience: Audience) -> Self {
        match audience {
            Audience::Host => Self::Host,
            Audience::Guest => Self::AnyGuest,
        }
    }
}

/// A play of Quackey as an observer may see it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SeenPlay<'a> {
    /// All of it.
    Open(&'a PlayRecord),
    /// Its rack and words would help somebody who has yet to finish.
    #[non_exhaustive]
    Sealed {
        /// Its round, from 1.
        round: u32,
        /// Whose it is.
        player: &'a str,
        /// Its score, once it is over.
        score: Option<i32>,
    },
}

/// A match as one observer may see it.
///
/// Only the host sees the seed. Nobody sees a rack whose clock is stopped. Where all play one
/// rack, nobody sees it or its words, but for a play of their own, until every person has finished.
#[derive(Clone, Copy, Debug)]
pub struct Sight<'a> {
    record: &'a Match,
    observer: Observer,
    /// Of a match of Quackey that is being played.
    dealer: Option<&'a QuackeyDealer>,
}

impl<'a> Sight<'a> {
    /// The sight of a match that is not being played, and so has no clock running.
    pub fn of_saved(record: &'a Match, observer: Observer) -> Self {
        Self::new(record, observer, None)
    }

    pub(crate) fn new(
        record: &'a Match,
        observer: Observer,
        dealer: Option<&'a QuackeyDealer>,
    ) -> Self {
        Self { record, observer, dealer }
    }

    /// The match, with nothing hidden.
    pub fn record(&self) -> &'a Match {
        self.record
    }

    /// Who is looking.
    pub fn observer(&self) -> Observer {
        self.observer
    }

    /// The seat of the person at this screen. Of several there, the one who is to play, or the last.
    pub(crate) fn own_seat(&self) -> Option<usize> {
        if let Observer::Seat(seat) = self.observer {
            return Some(seat);
        }

        let players = self.record.players();
        let is_away = |seat| self.dealer.is_some_and(|d| d.turns.own_devices.contains(&seat));
        let mut here = (0..players.len()).filter(|&seat| players.is_person(seat) && !is_away(seat));
        let state = self.quackey()?;
        here.clone().find(|&seat| state.is_playing(seat)).or(here.next_back())
    }

    /// The seed, from which every roll and rack could be foreseen.
    pub fn seed(&self) -> Option<&'a Seed> {
        (self.observer == Observer::Host).then_some(&self.record.opening().seed)
    }

    /// The rounds of Shut the Box, which has no secrets.
    pub fn rounds(&self) -> &'a [BoxRound] {
        match self.record.log() {
            Log::Rounds(rounds) => rounds,
            Log::Plays(_) => &[],
        }
    }

    /// The plays of Quackey, oldest first.
    pub fn plays(&self) -> impl DoubleEndedIterator<Item = SeenPlay<'a>> + use<'a> {
        let sight = *self;
        let plays = self.quackey().map_or(&[][..], |state| &state.plays);
        plays.iter().map(move |play| {
            if sight.shows(play) {
                return SeenPlay::Open(play);
            }
            let score = play.result.as_ref().map(|result| result.score);
            SeenPlay::Sealed { round: play.round, player: &play.player, score }
        })
    }

    /// As much of an event as may be shown now.
    pub fn event(&self, event: &Event) -> Option<Event> {
        let mut shown = event.clone();
        let is_shown = match &mut shown {
            Event::MatchStart(_) => self.observer == Observer::Host,
            Event::Rack { player, throw, .. } => {
                *throw = None;
                self.shows_latest_play_of(player)
            }
            Event::Accepted { player, .. }
            | Event::Rejected { player, .. }
            | Event::Dropped { player, .. }
            | Event::Shuffled { player, .. } => self.shows_latest_play_of(player),
            Event::PlayEnd { player, result } => {
                if !self.shows_latest_play_of(player) {
                    result.missed.clear();
                }
                true
            }
            Event::RoundStart { .. }
            | Event::TurnStart { .. }
            | Event::Rolled { .. }
            | Event::Shut { .. }
            | Event::TurnEnd { .. }
            | Event::RoundEnd { .. }
            | Event::Undo { .. }
            | Event::Ante { .. }
            | Event::Joined { .. }
            | Event::Left { .. }
            | Event::Joining { .. }
            | Event::Leaving { .. }
            | Event::Aided { .. }
            | Event::MatchEnd { .. } => true,
        };
        is_shown.then_some(shown)
    }

    /// Takes out of a whole view what may not be shown.
    pub(crate) fn view(&self, mut view: View) -> View {
        view.seed = self.seed().cloned();
        if let Game::Quackey(game) = &mut view.settings.game
            && self.observer != Observer::Host
        {
            game.word_list.path = None;
            game.letters = None;
        }

        if let Board::Quackey(board) = &mut view.board {
            self.hide_plays(board);
            if let Some(Prompt { ask: Ask::Word { letters, .. }, .. }) = &mut view.prompt
                && board.play.is_none()
            {
                letters.clear();
            }
        }
        view
    }

    fn hide_plays(&self, board: &mut QuackeyBoard) {
        board.review.take_if(|play| !self.shows(play));
        board.same_rack.retain(|play| self.shows(play));
        if board.play.take_if(|play| !self.shows(play)).is_some() {
            board.columns.clear();
            board.bonuses.clear();
            board.minimum = None;
            board.disputed = None;
        }
    }

    fn quackey(&self) -> Option<&'a QuackeyState> {
        match &self.record.state {
            State::Box(_) => None,
            State::Quackey(state) => Some(state),
        }
    }

    fn shows_latest_play_of(&self, player: &str) -> bool {
        let plays = self.quackey().map_or(&[][..], |state| &state.plays);
        match plays.iter().rfind(|play| play.player == player) {
            Some(play) => self.shows(play),
            // The play has been undone.
            None => !self.quackey().is_some_and(QuackeyState::shares_unfinished_rack),
        }
    }

    fn shows(&self, play: &PlayRecord) -> bool {
        let Some(state) = self.quackey() else { return true };
        let Some(seat) = self.record.players().seat(&play.player) else { return false };
        let is_in_progress = play.result.is_none();
        if is_in_progress && self.is_clock_stopped(state, seat) {
            return false;
        }
        if state.is_secret(play) {
            return is_in_progress && self.is_played_here(state, seat);
        }
        true
    }

    fn is_clock_stopped(&self, state: &QuackeyState, seat: usize) -> bool {
        match self.dealer {
            Some(dealer) => dealer.is_paused(state, seat),
            None => state.is_timed(seat),
        }
    }

    fn is_played_here(&self, state: &QuackeyState, seat: usize) -> bool {
        let are_at_once = self.dealer.is_some_and(|dealer| dealer.turns.are_at_once(state));
        if self.observer == Observer::AnyGuest && are_at_once {
            return false;
        }
        self.own_seat() == Some(seat)
    }
}
