//! A whole invasion in outline, so that the page can show any turn of it at once.

use oddsbox_chance::printable;
use serde::Serialize;

use super::opening::{InvasionRequest, Invasions};
use super::world::{WorldPicture, picture};
use crate::Failure;
use crate::invasion::wording::{NamedEvent, glossary, how_it_goes};
use crate::invasion::{Playback, Reach};
use crate::text::Section;

/// Cities that fall are listed past this, since a browser's map has a limit of its own.
const MOST_EVENTS: usize = 10_000;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Story {
    seed: String,
    world: WorldPicture,
    /// By alien, from the first.
    teams: Vec<Option<u32>>,
    /// The turns that have a fight.
    fights: Vec<FightTurn>,
    /// Each with its turn.
    events: Vec<(u32, String)>,
    /// How many teleports, escapes and held cities are not among them.
    events_left_out: usize,
    /// The last that is worth watching.
    last_turn: u32,
    ending: Option<Section>,
    help: Vec<Section>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FightTurn {
    turn: u32,
    fallen: Vec<usize>,
    aliens_left: usize,
}

impl Invasions {
    pub fn story(&self, request: InvasionRequest) -> Result<Story, Failure> {
        self.at(request, 0, true, story)
    }
}

fn story(playback: &mut Playback) -> Story {
    let rules = playback.rules();
    let mut story = Story {
        seed: playback.seed().as_str().into(),
        world: picture(playback.world()),
        teams: (1..=rules.setup().aliens).map(|alien| rules.team(alien)).collect(),
        fights: Vec::new(),
        events: Vec::new(),
        events_left_out: 0,
        last_turn: 0,
        ending: None,
        help: vec![how_it_goes(), glossary()],
    };

    while story.ending.is_none() {
        let frame = playback.advance(Reach::NextFight, || false, |event| story.note(event));
        if !frame.moves.fights.is_empty() {
            let fallen = frame.fallen.iter().map(|city| city.index()).collect();
            story.fights.push(FightTurn {
                turn: frame.turn,
                fallen,
                aliens_left: frame.aliens.len(),
            });
        }
        story.last_turn = frame.turn;
        story.ending = playback.ending();
    }
    story
}

impl Story {
    fn note(&mut self, event: NamedEvent<'_>) {
        if self.events.len() < MOST_EVENTS || matches!(event, NamedEvent::Destroyed { .. }) {
            self.events.push((event.turn(), printable(&event.to_string()).into()));
        } else {
            self.events_left_out += 1;
        }
    }
}
