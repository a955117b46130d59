//! The simulator. A turn costs what its living aliens cost, not what the map does.
//!
//! Every draw is keyed by its purpose, its turn and its alien, so the order of the work is free.

mod contest;
mod event;
mod fight;
mod finish;
mod hub;
mod isolation;
mod loners;
mod moving;
mod nearby;
mod parts;
mod pool;
mod scratch;
mod stroll;
mod timetable;
mod turn;
mod world;

use std::sync::Arc;

use oddsbox_chance::{Complaint, Key, Seed};

pub use self::event::{Aftermath, Alien, CutOff, End, Event, Fate, Outcome};
use self::isolation::Isolation;
use self::loners::Regions;
use self::scratch::Scratch;
use self::world::{Battlefield, Walker};
use crate::map::Roads;
use crate::{City, Map, Rules};

/// Loners are first looked for once walking has cost this many passes over the world.
const PASSES_BEFORE_RETIRING: usize = 8;

/// One invasion in progress.
#[derive(Clone, Debug)]
pub struct Simulation {
    rules: Rules,
    world: Battlefield,
    keys: Keys,
    progress: Progress,
    walkers: Vec<Walker>,
    /// Living aliens that can no longer meet an enemy, and so are no longer moved.
    retired: Vec<Walker>,
    /// The walkers as the last fight, or else the landing, left them.
    after_last_fight: Vec<Walker>,
    /// By alien, from 1. Empty when each has one life.
    lives: Vec<u16>,
    /// How many live in each team, from 1. Empty without teams.
    team_sizes: Vec<u32>,
    /// The fallen cities, in the order in which they fell.
    fallen: Vec<u32>,
    scratch: Scratch,
    regions: Regions,
    isolation: Isolation,
    audience: Audience,
}

/// Who takes note of the events.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Audience {
    Nobody,
    Observer,
    /// An observer who wants each landing and each move too.
    Tracer,
}

#[derive(Clone, Copy, Debug)]
struct Keys {
    landing: Key,
    /// For a move, or for the teleport or jump that takes its place.
    moves: Key,
    escapes: Key,
}

#[derive(Clone, Copy, Debug, Default)]
struct Progress {
    /// The last turn played.
    turn: Option<u32>,
    quiet_turns: u32,
    last_fight: u32,
    retired_by_last_fight: usize,
    /// How many aliens or teams there are that are enemies of each other.
    sides: u32,
    /// A walker that could move when last asked, and probably still can.
    mover: usize,
    retired_wander: bool,
    /// The moves made in a hurry, and how many it takes before loners are looked for again.
    work: usize,
    patience: usize,
    outcome: Option<Outcome>,
}

impl Keys {
    fn new(root: Key) -> Self {
        Self {
            landing: root.named("landing"),
            moves: root.named("moves"),
            escapes: root.named("escapes"),
        }
    }
}

impl Simulation {
    /// An invasion just before the landing.
    pub fn new(map: &Map, rules: Rules, seed: &Seed) -> Result<Self, Complaint> {
        rules.check_room(map.roads.cities())?;
        Ok(Self::on(&map.roads, rules, seed.key()))
    }

    /// The same invasion, with an event for each landing and each move too.
    #[must_use]
    pub fn traced(mut self) -> Self {
        self.audience = Audience::Tracer;
        self
    }

    /// The roads must have room for the landing.
    pub(crate) fn on(roads: &Arc<Roads>, rules: Rules, key: Key) -> Self {
        let mut simulation = Self {
            rules,
            world: Battlefield::new(roads.clone()),
            keys: Keys::new(key),
            progress: Progress::default(),
            walkers: Vec::new(),
            retired: Vec::new(),
            after_last_fight: Vec::new(),
            lives: Vec::new(),
            team_sizes: Vec::new(),
            fallen: Vec::new(),
            scratch: Scratch::default(),
            regions: Regions::default(),
            isolation: Isolation::default(),
            audience: Audience::Observer,
        };
        simulation.restart(roads, rules, key);
        simulation
    }

    /// Begins another invasion in the same memory.
    pub(crate) fn restart(&mut self, roads: &Arc<Roads>, rules: Rules, key: Key) {
        let setup = rules.0;
        self.rules = rules;
        self.audience = Audience::Observer;
        self.world.rebuild(roads, rules);
        self.isolation.forget();
        self.keys = Keys::new(key);
        let sides = setup.teams.map_or(setup.aliens, |teams| teams.min(setup.aliens));
        self.progress = Progress {
            sides,
            patience: PASSES_BEFORE_RETIRING * self.world.size(),
            ..Progress::default()
        };
        self.walkers.clear();
        self.retired.clear();
        self.fallen.clear();
        self.lives.clear();
        self.lives.resize(
            if setup.lives > 1 { setup.aliens as usize + 1 } else { 0 },
            setup.lives as u16,
        );
        self.team_sizes.clear();
        if let Some(teams) = setup.teams {
            self.team_sizes.push(0);
            self.team_sizes.extend((1..=teams).map(|team| (setup.aliens + teams - team) / teams));
        }
    }

    /// Plays one turn, the first being the landing, and returns the outcome once there is one.
    pub fn step(&mut self, mut observe: impl FnMut(Event<'_>)) -> Option<Outcome> {
        if self.progress.outcome.is_none() {
            self.play_turn(&mut observe);
        }
        self.progress.outcome
    }

    /// Whether enemies live, and no sequence of moves could bring any two together. Once they are
    /// isolated they stay so, and with mass teleport they never are.
    ///
    /// The answer is exact. It may take a pass over the map, which is kept until a city falls, so
    /// it can be asked after every turn.
    ///
    /// ```
    /// use oddsbox_invasion::{Landing, Map, Setup, Simulation};
    ///
    /// let (map, _) = Map::read("Ayr east=Bath\nBath west=Ayr")?;
    /// let mut setup = Setup::default();
    /// (setup.aliens, setup.landing) = (2, Landing::Spread);
    ///
    /// // They will swap cities until the last turn.
    /// let mut simulation = Simulation::new(&map, setup.try_into()?, &"any".parse()?)?;
    /// assert_eq!(simulation.step(|_| {}), None);
    /// assert!(simulation.is_isolated());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_isolated(&mut self) -> bool {
        self.progress.turn.is_some()
            && self.progress.sides > 1
            && self.rules.0.mass_teleport.is_none()
            && self.isolation.holds(&self.world, self.rules, &self.walkers)
    }

    /// The turn of the latest fight, or 0 if there has been none.
    pub fn last_fight(&self) -> u32 {
        self.progress.last_fight
    }

    /// The last turn played, once the aliens have landed.
    pub fn turn(&self) -> Option<u32> {
        self.progress.turn
    }

    /// The living aliens, in no promised order.
    pub fn aliens(&self) -> impl ExactSizeIterator<Item = Alien> {
        self.walkers
            .iter()
            .map(|walker| Alien { number: walker.number, city: City(self.world.city(walker.site)) })
    }

    /// The cities that have fallen, in the order in which they fell.
    pub fn fallen(&self) -> impl ExactSizeIterator<Item = City> {
        self.fallen.iter().map(|&city| City(city))
    }
}
