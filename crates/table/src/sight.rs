//! The one filter between a match and whoever looks at it.

use oddsbox_chance::Seed;

use crate::quackey::QuackeyState;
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
    clock_is_running: bool,
}

impl<'a> Sight<'a> {
    /// The sight of a match that is not being played, and so has no clock running.
    pub fn of_saved(record: &'a Match, observer: Observer) -> Self {
        Self::new(record, observer, false)
    }

    pub(crate) fn new(record: &'a Match, observer: Observer, clock_is_running: bool) -> Self {
        Self { record, observer, clock_is_running }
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
            Event::Rack { player, .. }
            | Event::Accepted { player, .. }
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
        if board.play.take_if(|play| !self.shows(play)).is_some() {
            board.columns.clear();
            board.bonuses.clear();
            board.minimum = None;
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
        let is_in_progress = play.result.is_none();
        if is_in_progress && state.is_timed() && !self.clock_is_running {
            return false;
        }
        if state.shares_unfinished_rack() {
            return is_in_progress && self.is_played_here(play);
        }
        true
    }

    fn is_played_here(&self, play: &PlayRecord) -> bool {
        let players = self.record.players();
        let Some(seat) = players.seat(&play.player) else { return false };
        match self.observer {
            Observer::Host | Observer::AnyGuest => players.is_person(seat),
            Observer::Seat(own) => own == seat,
        }
    }
}
