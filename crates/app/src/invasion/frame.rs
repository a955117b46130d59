//! What a viewer is given of an invasion after some turns.

use oddsbox_invasion::{Alien, City, Event, Fate, Outcome};

#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub turn: u32,
    pub aliens: Vec<Alien>,
    /// How many cities had fallen before those turns.
    pub fallen_before: usize,
    /// In those turns.
    pub fallen: Vec<City>,
    /// Those of them that had a fight, each with the aliens that it left alive.
    pub fight_turns: Vec<(u32, usize)>,
    /// Of the last of them.
    pub moves: TurnEvents,
    /// Once there is nothing more to watch.
    pub fate: Option<Fate>,
    /// Once the rules have ended it, which for aliens who are cut off may be much later.
    pub outcome: Option<Outcome>,
}

/// What one turn held, besides walking.
#[derive(Clone, Debug, Default)]
pub struct TurnEvents {
    pub fights: Vec<Fight>,
    pub teleported: Vec<u32>,
    pub escaped: Vec<u32>,
    pub is_mass_teleport: bool,
}

#[derive(Clone, Debug)]
pub struct Fight {
    pub city: City,
    /// Those who lost a life.
    pub losers: Vec<u32>,
    pub is_held: bool,
}

impl TurnEvents {
    pub(super) fn note(&mut self, event: Event<'_>) {
        match event {
            Event::Destroyed { city, aliens, .. } => {
                self.fights.push(Fight { city, losers: aliens.into(), is_held: false });
            }
            Event::Held { city, aliens, .. } => {
                self.fights.push(Fight { city, losers: aliens.into(), is_held: true });
            }
            Event::Teleported { alien, .. } => self.teleported.push(alien),
            Event::Escaped { alien, .. } => self.escaped.push(alien),
            Event::MassTeleport { .. } => self.is_mass_teleport = true,
            Event::Landed { .. } | Event::Moved { .. } => {}
        }
    }

    /// Those who lost this fight, and did not escape from it.
    pub(super) fn dead(&self, fight: &Fight) -> Vec<u32> {
        let has_died = |loser: &u32| self.escaped.binary_search(loser).is_err();
        fight.losers.iter().copied().filter(has_died).collect()
    }
}

impl Frame {
    /// Each alien and its city at the moment before the last turn's fights.
    pub fn before_fights(&self) -> Vec<(u32, City)> {
        let has_escaped = |number| self.moves.escaped.binary_search(&number).is_ok();
        let unhurt = self.aliens.iter().filter(|alien| !has_escaped(alien.number));
        let mut places: Vec<_> = unhurt.map(|alien| (alien.number, alien.city)).collect();
        for fight in &self.moves.fights {
            places.extend(fight.losers.iter().map(|&loser| (loser, fight.city)));
        }
        places.sort_unstable();
        places
    }
}
