//! What one player did with some dice or a rack. Its JSON is stored data: version 1 of the link.

use jiff::civil::Date;
use oddsbox_chance::{Key, Seed};
use oddsbox_quackey::WordList;
use oddsbox_table::{Game, Log, Match, Players, Seat, Settings};
use serde::{Deserialize, Serialize};

use super::box_attempt::BoxAttempt;
use super::link::impossible;
use super::quackey_attempt::QuackeyAttempt;
use crate::Failure;
use crate::names::{is_same_player, is_unnamed, spelt};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Attempt {
    name: String,
    /// Stands for the match that it was played in.
    mark: u32,
    pub seed: Seed,
    pub moves: Moves,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Moves {
    Box(BoxAttempt),
    Quackey(QuackeyAttempt),
}

impl Attempt {
    /// A round of a lone player's match, counted from 1, if it has been played to its end.
    pub fn of(record: &Match, round: u32) -> Option<Self> {
        let opening = record.opening();
        let place = round.checked_sub(1)? as usize;
        let moves = match (&opening.settings.game, record.log()) {
            (Game::Box(game), Log::Rounds(rounds)) => {
                Moves::Box(BoxAttempt::of(game, rounds.get(place)?)?)
            }
            (Game::Quackey(game), Log::Plays(plays)) => {
                Moves::Quackey(QuackeyAttempt::of(game, plays.get(place)?)?)
            }
            (Game::Box(_) | Game::Quackey(_), _) => return None,
        };

        let name = record.players().name(Seat::FIRST);
        Some(Self { name, mark: mark_of(&opening.id), seed: opening.seed.clone(), moves })
    }

    /// Every device has a "Player 1", so a friend knows nobody by that name.
    pub fn name(&self) -> &str {
        if is_unnamed(&self.name) { "Anonymous" } else { &self.name }
    }

    pub fn is_from(&self, id: &str) -> bool {
        self.mark == mark_of(id)
    }

    /// Whether they are one play, though its player may have been renamed between the two links.
    pub fn is_same_play(&self, other: &Self) -> bool {
        self.mark == other.mark
    }

    /// Two friends who gave no name are taken to be two people.
    pub fn is_by_same_friend(&self, other: &Self) -> bool {
        let has_same_name = !is_unnamed(&self.name) && is_same_player(&self.name, &other.name);
        has_same_name || self.is_same_play(other)
    }

    pub fn daily(&self) -> Option<Date> {
        match &self.moves {
            Moves::Box(_) => None,
            Moves::Quackey(play) => play.daily,
        }
    }

    /// Whether the two had the same dice or rack, under the same rules.
    pub fn is_same_game(&self, other: &Self) -> bool {
        let is_same_seed = self.seed == other.seed;
        match (&self.moves, &other.moves) {
            (Moves::Box(own), Moves::Box(other)) => is_same_seed && own.is_same_game(other),
            (Moves::Quackey(own), Moves::Quackey(other)) => {
                (is_same_seed || own.daily.is_some()) && own.is_same_game(other)
            }
            (Moves::Box(_) | Moves::Quackey(_), _) => false,
        }
    }

    /// The one round in which these players would have the same dice or rack.
    pub fn settings(&self, players: Players) -> Settings {
        match &self.moves {
            Moves::Box(round) => round.settings(players),
            Moves::Quackey(play) => Settings::new(players, Game::Quackey(play.game())),
        }
    }

    /// Plays the moves again, and refuses them if one is impossible. With a list, it checks the words.
    pub fn score(&self, list: Option<&WordList>) -> Result<i64, Failure> {
        if !spelt(&self.name).is_ok_and(|name| name == self.name) {
            return Err(impossible("its player's name is none that a match allows"));
        }
        self.settings(Players::default()).check().map_err(impossible)?;

        Ok(match &self.moves {
            Moves::Box(round) => round.replay(&self.seed)?.score.unwrap_or_default().into(),
            Moves::Quackey(play) => play.replay(list)?.final_score().into(),
        })
    }
}

fn mark_of(id: &str) -> u32 {
    Key::of(id).bits() as u32
}
