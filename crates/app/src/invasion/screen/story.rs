//! A whole invasion in outline, so that the page can show any turn of it at once.

use std::collections::HashMap;

use oddsbox_chance::printable;
use serde::Serialize;

use super::effect::CutEffect;
use super::experiment::Experiment;
use super::opening::{InvasionRequest, Invasions};
use super::world::{WorldPicture, picture};
use crate::Failure;
use crate::forms::{Field, GameName, filled};
use crate::invasion::atlas::Atlas;
use crate::invasion::wording::{NamedEvent, glossary, how_it_goes, standing, what_to_try};
use crate::invasion::{Frame, INVASION_RULES, Reach};
use crate::text::{Section, count};

/// Cities that fall are listed past this, since a browser's map has a limit of its own.
const MOST_EVENTS: usize = 10_000;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Story {
    seed: String,
    /// With every road, cut or not.
    world: WorldPicture,
    /// By city, how far it lies from its place on the grid, if the map has coordinates.
    shifts: Option<Vec<[f32; 2]>>,
    /// Whether another seed would make another map.
    is_generated: bool,
    /// Those that make a difference.
    rules: Vec<Field>,
    /// How many each alien lands with.
    lives: u32,
    /// From the first.
    aliens: Vec<AlienStory>,
    /// The status line before any fight.
    standing: String,
    /// The turns that have a fight.
    fights: Vec<FightTurn>,
    events: Vec<StoryEvent>,
    /// What to say if some teleports, escapes, deaths and held cities are not among them.
    events_left_out: Option<String>,
    /// The last that is worth watching.
    last_turn: u32,
    ending: Option<Section>,
    /// If any road is cut.
    effect: Option<CutEffect>,
    invitation: &'static str,
    help: Vec<Section>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct AlienStory {
    team: Option<u32>,
    /// The turns on which it loses a life and escapes.
    escapes: Vec<u32>,
    /// The turn and the city.
    death: Option<(u32, usize)>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FightTurn {
    turn: u32,
    fallen: Vec<usize>,
    /// The status line from then on.
    standing: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct StoryEvent {
    turn: u32,
    text: String,
    city: Option<usize>,
    aliens: Vec<u32>,
}

impl Invasions {
    pub fn story(&self, request: InvasionRequest) -> Result<Story, Failure> {
        let form = filled(GameName::Invasion, &request.fields)?;
        let is_rule = |field: &&Field| INVASION_RULES.iter().any(|rule| rule.key == field.key);
        let that_apply = || form.fields().iter().filter(|field| field.applies);
        let rules = that_apply().filter(is_rule).cloned().collect();
        let is_generated = request.map.is_none() && that_apply().any(|field| field.key == "cities");

        self.at(request, 0, true, |experiment| {
            let mut story = Story::before_landing(experiment, rules, is_generated);
            story.play(experiment);
            story
        })
    }
}

impl Story {
    fn before_landing(experiment: &Experiment, rules: Vec<Field>, is_generated: bool) -> Self {
        let Experiment { uncut, playback, .. } = experiment;
        let setup = playback.rules().setup();
        let alien = |number| AlienStory {
            team: playback.rules().team(number),
            escapes: Vec::new(),
            death: None,
        };
        let cities = uncut.map.cities().len();
        let atlas = Atlas::of(&uncut.map);
        Self {
            seed: playback.seed().as_str().into(),
            world: picture(uncut, &atlas),
            shifts: atlas.shifts,
            is_generated,
            rules,
            lives: setup.lives,
            aliens: (1..=setup.aliens).map(alien).collect(),
            standing: standing(setup.aliens as usize, cities, cities),
            fights: Vec::new(),
            events: Vec::new(),
            events_left_out: None,
            last_turn: 0,
            ending: None,
            effect: CutEffect::of(experiment),
            invitation: "Tap a road to cut it, or an alien or a city to follow it.",
            help: vec![how_it_goes(), what_to_try(), glossary()],
        }
    }

    fn play(&mut self, Experiment { uncut, playback, .. }: &mut Experiment) {
        let map = &uncut.map;
        let places: HashMap<&str, usize> =
            map.cities().map(|city| (map.name(city), city.index())).collect();

        let mut left_out = 0_usize;
        while self.ending.is_none() {
            let frame = playback.advance(
                Reach::NextFight,
                || false,
                |event| {
                    let is_ruin = matches!(event, NamedEvent::Destroyed { .. });
                    if is_ruin || self.events.len() < MOST_EVENTS {
                        self.events.push(StoryEvent::of(event, &places));
                    } else {
                        left_out += 1;
                    }
                },
            );
            if !frame.moves.fights.is_empty() {
                self.note_fights(&frame, places.len());
            }
            self.last_turn = frame.turn;
            self.ending = playback.ending();
        }

        self.events_left_out = (left_out > 0).then(|| {
            let events = count(left_out, "later event is", "later events are");
            format!("{events} not listed. Every ruin is.")
        });
    }

    fn note_fights(&mut self, frame: &Frame, cities: usize) {
        let Frame { turn, moves, .. } = frame;
        for &alien in &moves.escaped {
            self.aliens[alien as usize - 1].escapes.push(*turn);
        }
        for fight in &moves.fights {
            for alien in moves.dead(fight) {
                self.aliens[alien as usize - 1].death = Some((*turn, fight.city.index()));
            }
        }

        let cities_left = cities - frame.fallen_before - frame.fallen.len();
        self.fights.push(FightTurn {
            turn: *turn,
            fallen: frame.fallen.iter().map(|city| city.index()).collect(),
            standing: standing(frame.aliens.len(), cities_left, cities),
        });
    }
}

impl StoryEvent {
    fn of(event: NamedEvent<'_>, places: &HashMap<&str, usize>) -> Self {
        let (city, aliens) = event.subjects();
        Self {
            turn: event.turn(),
            text: printable(&event.to_string()).into(),
            city: city.map(|name| places[name]),
            aliens: aliens.into(),
        }
    }
}
