//! The people whom the records know, and the choice of who is playing.

use std::collections::HashMap;

use oddsbox_table::{Players, Stage, identity};
use serde::Serialize;
use strum::VariantArray;

use crate::names::{self, Colour, FIRST_UNNAMED, is_same_player, is_unnamed};
use crate::records::Records;
use crate::records::changes::ChangeKind;
use crate::text::count;
use crate::{App, Failure, FailureKind};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Roster {
    /// By name. No bot is among them.
    pub players: Vec<KnownPlayer>,
    /// Who is playing, once somebody has said.
    pub chosen: Option<String>,
    /// Whether to ask who is playing: there are records, and nobody has said.
    pub must_ask: bool,
    /// What to ask somebody who gives a new name, if matches have been played with none.
    pub offer: Option<String>,
    pub name_question: NameQuestion,
}

/// How to ask for a new player's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NameQuestion {
    pub question: &'static str,
    pub note: &'static str,
    /// The name that an empty answer stands for, if it may be left empty.
    pub if_empty: Option<&'static str>,
}

impl NameQuestion {
    const FIRST: Self = Self {
        question: "What is your name?",
        note: "Your scores and streak are kept under it. It may be left empty.",
        if_empty: Some(FIRST_UNNAMED),
    };
    const FURTHER: Self = Self {
        question: "Name the new player",
        note: "Each player has their own scores, streak and missed words.",
        if_empty: None,
    };
}

impl Default for NameQuestion {
    fn default() -> Self {
        Self::FIRST
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KnownPlayer {
    pub name: String,
    /// Those in which something has happened.
    pub matches: usize,
    pub colour: Colour,
}

impl Roster {
    pub const QUESTION: &str = "Who is playing?";

    pub fn get(&self, name: &str) -> Option<&KnownPlayer> {
        let name = names::spelt(name).ok()?;
        self.players.iter().find(|player| is_same_player(&player.name, &name))
    }

    /// The known name of which this may be a misspelling.
    pub fn near(&self, typed: &str) -> Option<&str> {
        let known = self.players.iter().map(|player| player.name.as_str());
        let nearest = names::nearest(typed, known.filter(|name| !is_unnamed(name)))?;
        let slips_allowed = if nearest.chars().count() < 6 { 1 } else { 2 };
        (names::distance(typed, nearest) <= slips_allowed).then_some(nearest)
    }

    pub fn is_playing(&self, name: &str) -> bool {
        self.chosen.as_deref() == Some(name)
    }

    /// The offer, if this is a new name.
    pub fn offer_to(&self, name: &str) -> Option<&str> {
        let is_new = names::spelt(name).is_ok() && self.get(name).is_none();
        self.offer.as_deref().filter(|_| is_new)
    }

    /// An unknown name is refused with the nearest.
    pub fn find(&self, name: &str) -> Result<&KnownPlayer, Failure> {
        self.get(name).ok_or_else(|| {
            let known = self.players.iter().map(|player| player.name.as_str());
            let hint = match names::nearest(name, known) {
                Some(nearest) => format!("the nearest is {nearest:?}"),
                None => "nobody has played here yet".into(),
            };
            let message = format!("no player is called {name:?}; {hint}");
            Failure::new(FailureKind::NotFound, "unknown-player", message)
        })
    }
}

impl Records {
    pub fn roster(&self) -> Roster {
        let people = self.people();
        let mut colours: Vec<Option<Colour>> =
            people.iter().map(|(name, _)| self.colour_chosen_by(name)).collect();
        let mut players = Vec::new();
        for (place, (name, matches)) in people.into_iter().enumerate() {
            let colour = colours[place].unwrap_or_else(|| least_used_colour(&colours));
            colours[place] = Some(colour);
            players.push(KnownPlayer { name: name.into(), matches, colour });
        }
        players.sort_by_cached_key(|player| identity(&player.name));

        let unnamed = players.iter().find(|player| player.name == FIRST_UNNAMED);
        let offer = unnamed.map(|player| player.matches).filter(|&matches| matches > 0);
        let chosen = self.chosen_player();
        let chosen =
            players.iter().find(|own| chosen.is_some_and(|n| is_same_player(&own.name, n)));
        Roster {
            must_ask: chosen.is_none() && !players.is_empty(),
            chosen: chosen.map(|player| player.name.clone()),
            name_question: if chosen.is_none() {
                NameQuestion::FIRST
            } else {
                NameQuestion::FURTHER
            },
            offer: offer.map(|matches| {
                let (were, they) =
                    if matches == 1 { ("was", "Is it") } else { ("were", "Are they") };
                let matches = count(matches, "match", "matches");
                format!("{matches} here {were} played with no name. {they} yours?")
            }),
            players,
        }
    }

    /// Each name as it was first spelt, and its count of matches, in the order of their coming.
    fn people(&self) -> Vec<(&str, usize)> {
        let played = self.matches.iter().filter(|summary| summary.stage != Stage::Empty);
        let seated = played.flat_map(|summary| summary.players().iter());
        let seated = seated.filter(|player| player.bot().is_none()).map(|own| (own.name(), 1));

        // A seat's number is nobody once its records have found their owner.
        let is_somebody = |name: &&str| !is_unnamed(name) || self.chosen_player() == Some(name);
        let chosen = self.choices.iter().map(|(name, _)| name.as_str()).filter(is_somebody);

        let mut people = Vec::new();
        let mut places = HashMap::new();
        for (name, matches) in seated.chain(chosen.map(|name| (name, 0))) {
            let place = *places.entry(identity(name)).or_insert(people.len());
            if place == people.len() {
                people.push((name, 0));
            }
            people[place].1 += matches;
        }
        people
    }

    fn colour_chosen_by(&self, name: &str) -> Option<Colour> {
        let own = self.choices.iter().rfind(|(chosen, _)| is_same_player(chosen, name));
        own.map(|&(_, colour)| colour)
    }
}

pub(crate) fn least_used_colour(colours: &[Option<Colour>]) -> Colour {
    let uses = |colour: &Colour| colours.iter().flatten().filter(|&used| used == colour).count();
    Colour::VARIANTS.iter().copied().min_by_key(uses).unwrap_or(Colour::Blue)
}

impl App {
    /// A table for whoever is playing. It reads no match.
    pub fn chosen_alone(&self) -> Players {
        let changes = self.changes().unwrap_or_default();
        names::alone(changes.choices().next_back().map(|(name, _)| name))
    }

    /// Makes this the player who is playing, who may be new. Nothing else changes who that is.
    ///
    /// With `takes_unnamed`, what was played with no name becomes theirs.
    pub fn choose_player(&self, name: &str, takes_unnamed: bool) -> Result<Roster, Failure> {
        let name = names::spelt(name)?;
        let has_unnamed = || self.records().roster().get(FIRST_UNNAMED).is_some();
        if takes_unnamed && name != FIRST_UNNAMED && has_unnamed() {
            self.rename_player(FIRST_UNNAMED, &name, true)?;
        }

        let roster = self.records().roster();
        let colours: Vec<_> = roster.players.iter().map(|player| Some(player.colour)).collect();
        let (name, colour) = match roster.get(&name) {
            Some(known) => (known.name.clone(), known.colour),
            None => (name, least_used_colour(&colours)),
        };
        if roster.chosen.as_ref() != Some(&name) {
            self.change(None, ChangeKind::Chosen { name, colour })?;
        }
        Ok(self.records().roster())
    }
}
