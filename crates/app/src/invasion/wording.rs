//! An invasion in words and in JSON.

use std::fmt;

use oddsbox_invasion::{Alien, End, Event, Map, Outcome};
use serde::Serialize;

use crate::text::{Section, count, list, listed, percent};

/// A fight of more would fill a viewer's feed.
const ALIENS_NAMED: usize = 12;
const MOST_UNDECIDED: f64 = 0.01;

pub const HOW_IT_GOES: &str = "Aliens move at once along random roads. A city where enemies meet \
                               is destroyed, with its roads, and each alien in it loses a life.";

/// An event with its city's name.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum NamedEvent<'a> {
    Destroyed { turn: u32, city: &'a str, aliens: &'a [u32] },
    Teleported { turn: u32, alien: u32, city: &'a str },
    Escaped { turn: u32, alien: u32, city: &'a str },
    MassTeleport { turn: u32 },
    Held { turn: u32, city: &'a str, team: u32, aliens: &'a [u32] },
    Landed { turn: u32, alien: u32, city: &'a str },
    Moved { turn: u32, alien: u32, from: &'a str, city: &'a str },
    // The simulator has no such event. A playback adds it for the viewers.
    Died { turn: u32, city: &'a str, aliens: &'a [u32] },
}

impl<'a> NamedEvent<'a> {
    pub fn new(event: Event<'a>, map: &'a Map) -> Option<Self> {
        Some(match event {
            Event::Destroyed { turn, city, aliens, .. } => {
                Self::Destroyed { turn, city: map.name(city), aliens }
            }
            Event::Teleported { turn, alien, city, .. } => {
                Self::Teleported { turn, alien, city: map.name(city) }
            }
            Event::Escaped { turn, alien, city, .. } => {
                Self::Escaped { turn, alien, city: map.name(city) }
            }
            Event::MassTeleport { turn, .. } => Self::MassTeleport { turn },
            Event::Held { turn, city, team, aliens, .. } => {
                Self::Held { turn, city: map.name(city), team, aliens }
            }
            Event::Landed { turn, alien, city, .. } => {
                Self::Landed { turn, alien, city: map.name(city) }
            }
            Event::Moved { turn, alien, from, city, .. } => {
                Self::Moved { turn, alien, from: map.name(from), city: map.name(city) }
            }
        })
    }

    pub fn turn(&self) -> u32 {
        match *self {
            Self::Destroyed { turn, .. }
            | Self::Teleported { turn, .. }
            | Self::Escaped { turn, .. }
            | Self::MassTeleport { turn }
            | Self::Held { turn, .. }
            | Self::Landed { turn, .. }
            | Self::Moved { turn, .. }
            | Self::Died { turn, .. } => turn,
        }
    }

    /// The city and the aliens that it names.
    pub(super) fn subjects(&self) -> (Option<&'a str>, &[u32]) {
        match self {
            Self::Destroyed { city, aliens, .. }
            | Self::Held { city, aliens, .. }
            | Self::Died { city, aliens, .. } => (Some(city), aliens),
            Self::Teleported { alien, city, .. }
            | Self::Escaped { alien, city, .. }
            | Self::Landed { alien, city, .. }
            | Self::Moved { alien, city, .. } => (Some(city), std::slice::from_ref(alien)),
            Self::MassTeleport { .. } => (None, &[]),
        }
    }

    /// The same sentence, but with a crowd counted and not named.
    pub fn brief(&self) -> String {
        match *self {
            Self::Destroyed { turn, city, aliens } if aliens.len() > ALIENS_NAMED => {
                format!("Turn {turn}: {city} has been destroyed by {} aliens", aliens.len())
            }
            Self::Held { turn, city, team, aliens } if aliens.len() > ALIENS_NAMED => {
                format!("Turn {turn}: team {team} has held {city} against {} aliens", aliens.len())
            }
            Self::Died { turn, city, aliens } if aliens.len() > ALIENS_NAMED => {
                format!("Turn {turn}: {} aliens have died in {city}", aliens.len())
            }
            _ => self.to_string(),
        }
    }
}

impl fmt::Display for NamedEvent<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Destroyed { turn, city, aliens } => {
                write!(f, "Turn {turn}: {city} has been destroyed by aliens {}", listed(aliens))
            }
            Self::Teleported { turn, alien, city } => {
                write!(f, "Turn {turn}: alien {alien} has teleported to {city}")
            }
            Self::Escaped { turn, alien, city } => {
                write!(f, "Turn {turn}: alien {alien} has escaped to {city}")
            }
            Self::MassTeleport { turn } => {
                write!(f, "Turn {turn}: every alien has jumped to a random city")
            }
            Self::Held { turn, city, team, aliens } => {
                let losers = if aliens.len() == 1 { "alien" } else { "aliens" };
                write!(
                    f,
                    "Turn {turn}: team {team} has held {city} against {losers} {}",
                    listed(aliens)
                )
            }
            Self::Landed { turn, alien, city } => {
                write!(f, "Turn {turn}: alien {alien} has landed in {city}")
            }
            Self::Moved { turn, alien, from, city } => {
                write!(f, "Turn {turn}: alien {alien} has moved from {from} to {city}")
            }
            Self::Died { turn, city, aliens: [alien] } => {
                write!(f, "Turn {turn}: alien {alien} has died in {city}")
            }
            Self::Died { turn, city, aliens } => {
                write!(f, "Turn {turn}: aliens {} have died in {city}", listed(aliens))
            }
        }
    }
}

/// What a viewer's status line says after the turn.
pub fn standing(aliens: usize, cities_left: usize, cities: usize) -> String {
    format!("{} · {cities_left} of {cities} cities", count(aliens, "alien", "aliens"))
}

pub fn how_it_goes() -> Section {
    let end = "It ends when no enemies are left who could meet, or at the last turn allowed.";
    Section::new("How it goes", [HOW_IT_GOES.into(), end.into()])
}

pub(super) fn what_to_try() -> Section {
    let sentences = [
        "Tap a road to cut it, and tap it again to restore it. The same seed is played again, and \
         the odds say what the cut does over many invasions. Changing a rule also plays the same \
         seed again.",
        "Tap an alien, a city or an event to follow it. With a keyboard, find a city by its name. \
         Its roads are then listed, and each can be cut.",
        "A pinch, a double tap or the wheel zooms. A road that wraps round the world, or has no \
         clear way between the cities, is drawn as two loose ends.",
    ];
    Section::new("What to try", sentences.map(String::from))
}

pub fn glossary() -> Section {
    let sentences = [
        "An alien is trapped when no road leads out of its city. With advanced technology it then \
         teleports to another.",
        "An alien with a life to spare escapes from a lost fight to a random city.",
        "The seed decides every chance, so the same seed gives the same invasion.",
    ];
    Section::new("What the words mean", sentences.map(String::from))
}

/// When the survivors became isolated, and where the first few of them were then.
pub fn cut_off(turn: u32, places: &[Alien], survivors: u32, map: &Map) -> String {
    let opening = format!("Cut off on turn {turn}: no enemies can meet again");
    if places.is_empty() {
        return format!("{opening}.");
    }
    format!("{opening}, with {}.", whereabouts(places, survivors as usize, map))
}

/// The first few of these aliens with their cities, and how many of all `survivors` that leaves.
pub(crate) fn whereabouts(places: &[Alien], survivors: usize, map: &Map) -> String {
    let place = |alien: &Alien| format!("alien {} in {}", alien.number, map.name(alien.city));
    let mut named: Vec<String> = places.iter().take(ALIENS_NAMED).map(place).collect();
    if survivors > named.len() {
        named.push(format!("{} more elsewhere", survivors - named.len()));
    }
    list(&named)
}

/// For an invasion that the last turn stopped.
pub const UNDECIDED: &str = "Undecided: time ran out while a fight was still possible.";

/// The warning for a summary, if this share of undecided games calls for one. The caller adds the fix.
pub fn too_many_undecided(share: f64) -> Option<String> {
    (share > MOST_UNDECIDED).then(|| {
        let share = percent(share);
        format!("{share} of the games are undecided, so these figures depend on the turn limit")
    })
}

/// Why it ended, and what is left. `survivors` are named where they are known and few.
pub fn ending(outcome: &Outcome, survivors: &[u32]) -> String {
    let aliens = match survivors {
        _ if outcome.reason == End::Extinct => "no alien survives".into(),
        [only] => format!("alien {only} survives"),
        few if (2..=ALIENS_NAMED).contains(&few.len()) => format!("aliens {} survive", list(few)),
        _ => count(outcome.aliens_left, "alien survives", "aliens survive"),
    };
    let team = outcome.winning_team.map_or(String::new(), |team| format!("; team {team} wins"));
    format!(
        "End: {}; {aliens}{team}; {}.",
        outcome.reason,
        count(outcome.cities_left, "city stands", "cities stand")
    )
}
