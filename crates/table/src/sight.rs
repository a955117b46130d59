//! The one filter between a match and whoever looks at it.

use oddsbox_chance::{Seat, Seed};

use crate::quackey::{QuackeyDealer, QuackeyState};
use crate::record::State;
use crate::{
    Ask, BoxRound, Event, Game, Log, Match, PlayRecord, PlayResult, Prompt, QuackeySettings,
    Settings, WordSource,
};

/// On whose behalf a match is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Observer {
    /// The screen of whoever runs the program, which several players may share.
    Host,
    /// The player in this seat, on a device of their own.
    Seat(Seat),
}

/// A play of Quackey as an observer may see it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SeenPlay<'a> {
    Open(&'a PlayRecord),
    /// Its rack and words would help somebody who has yet to finish.
    Sealed {
        round: u32,
        player: &'a str,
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

    pub fn observer(&self) -> Observer {
        self.observer
    }

    /// The seat of the person at this screen. Of several there, the one who is to play, or the last.
    pub(crate) fn own_seat(&self) -> Option<Seat> {
        if let Observer::Seat(seat) = self.observer {
            return Some(seat);
        }

        let players = self.record.players();
        let is_away = |seat| self.dealer.is_some_and(|d| d.turns.own_devices.contains(&seat));
        let mut here = players.people().filter(|&seat| !is_away(seat));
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
        match event {
            Event::MatchStart(_) => (self.observer == Observer::Host).then(|| event.clone()),
            Event::Rack { player, letters, vulnerable, throw: _ } => {
                self.shows_latest_play_of(player).then(|| Event::Rack {
                    player: player.clone(),
                    letters: letters.clone(),
                    vulnerable: *vulnerable,
                    throw: None,
                })
            }
            Event::Accepted { player, .. }
            | Event::Rejected { player, .. }
            | Event::Dropped { player, .. }
            | Event::Shuffled { player, .. } => {
                self.shows_latest_play_of(player).then(|| event.clone())
            }
            Event::PlayEnd { player, result } if !self.shows_latest_play_of(player) => {
                Some(Event::PlayEnd { player: player.clone(), result: without_words(result) })
            }
            Event::PlayEnd { .. }
            | Event::RoundStart { .. }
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
            | Event::Seen(_)
            | Event::Clock { .. }
            | Event::MatchEnd { .. } => Some(event.clone()),
        }
    }

    /// The rules. Only the host sees a given rack, or where the word list lies.
    pub(crate) fn settings(&self) -> Settings {
        let all = &self.record.opening().settings;
        if self.observer == Observer::Host {
            return all.clone();
        }

        let game = match &all.game {
            Game::Box(game) => Game::Box(*game),
            Game::Quackey(game) => Game::Quackey(rules_for_guest(game)),
        };
        Settings {
            players: all.players.clone(),
            game,
            real_dice: all.real_dice,
            rounds: all.rounds,
        }
    }

    /// A question, with the letters only of a play that may be seen.
    pub(crate) fn prompt(&self, prompt: Prompt) -> Prompt {
        let ask = match prompt.ask {
            Ask::Word { score, letters: _ } if !self.shows_latest_play_of(&prompt.player) => {
                Ask::Word { letters: String::new(), score }
            }
            ask @ (Ask::Roll { .. }
            | Ask::Tiles { .. }
            | Ask::Again
            | Ask::Ready
            | Ask::Rack { .. }
            | Ask::Word { .. }) => ask,
        };
        Prompt { ask, player: prompt.player, seat: prompt.seat }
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

    pub(crate) fn shows(&self, play: &PlayRecord) -> bool {
        let Some(state) = self.quackey() else { return true };
        let Some(seat) = self.record.players().seat(&play.player) else { return false };
        let is_in_progress = play.result.is_none();
        if is_in_progress && self.is_clock_stopped(state, seat) {
            return false;
        }
        if state.is_secret(play) {
            return is_in_progress && self.own_seat() == Some(seat);
        }
        true
    }

    fn is_clock_stopped(&self, state: &QuackeyState, seat: Seat) -> bool {
        match self.dealer {
            Some(dealer) => dealer.is_paused(state, seat),
            None => state.is_timed(seat),
        }
    }
}

// These two name every field, so that a new one is not shown until somebody has said that it may be.

fn without_words(result: &PlayResult) -> PlayResult {
    let PlayResult { score, max_score, par, short_of_minimum, timed_out, missed: _ } = *result;
    PlayResult { score, max_score, par, short_of_minimum, timed_out, missed: Vec::new() }
}

fn rules_for_guest(game: &QuackeySettings) -> QuackeySettings {
    let WordSource { hash, chosen_language, path: _ } = game.word_list.clone();
    QuackeySettings {
        rules: game.rules,
        vulnerable: game.vulnerable,
        seconds: game.seconds,
        seat_seconds: game.seat_seconds.clone(),
        same_rack: game.same_rack,
        target: game.target,
        letters: None,
        daily: game.daily,
        played_on: game.played_on,
        word_list: WordSource { path: None, hash, chosen_language },
    }
}
