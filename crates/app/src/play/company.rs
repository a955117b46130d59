//! What the records say of the people at a match.

use oddsbox_table::{Opening, Players, Seat, Stage, is_same_player};

use crate::forms::TableGame;
use crate::names::Colour;
use crate::players::{KnownPlayer, least_used_colour};
use crate::records::Records;

#[derive(Clone, Debug)]
pub(super) struct Company {
    known: Vec<KnownPlayer>,
    /// Those of them who have finished a round of this game in another match.
    experienced: Vec<String>,
}

impl Company {
    pub fn of(records: &Records, opening: &Opening) -> Self {
        let game = TableGame::of(&opening.settings);
        let has_played = |name: &String| {
            records.matches.iter().any(|other| {
                matches!(other.stage, Stage::AfterRound | Stage::InLaterRound)
                    && TableGame::of(&other.opening.settings) == game
                    && other.opening.id != opening.id
                    && other.has_player(name)
            })
        };

        let known = records.roster().players;
        let names = known.iter().map(|player| player.name.clone());
        Self { experienced: names.filter(has_played).collect(), known }
    }

    pub fn is_newcomer(&self, name: &str) -> bool {
        !self.experienced.iter().any(|other| is_same_player(other, name))
    }

    /// By seat. A bot has none, and somebody new gets the one that the records will give them.
    pub fn colours(&self, players: &Players) -> Vec<Option<Colour>> {
        let mut used: Vec<_> = self.known.iter().map(|player| Some(player.colour)).collect();
        let colour = |seat: Seat| {
            let name = players[seat].name();
            match self.known.iter().find(|player| is_same_player(&player.name, name)) {
                _ if !players.is_person(seat) => None,
                Some(player) => Some(player.colour),
                None => {
                    let colour = Some(least_used_colour(&used));
                    used.push(colour);
                    colour
                }
            }
        };
        players.seats().map(colour).collect()
    }
}
