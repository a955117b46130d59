//! The simulator. A turn costs what its living aliens cost, not what the map does.
//!
//! Every draw is keyed by its purpose, its turn and its alien, so the order of the work is free.

mod event;
mod loners;
mod pool;
mod scratch;
mod turn;
mod world;

use std::convert::Infallible;
use std::sync::Arc;

use oddsbox_chance::{Key, Seed};

pub use self::event::{Aftermath, Alien, End, Event, Outcome};
use self::loners::Regions;
use self::scratch::Scratch;
use self::world::{Walker, World};
use crate::map::Roads;
use crate::{City, Map, Rules, RulesError};

/// Loners are first looked for once walking has cost this many passes over the world.
const PASSES_BEFORE_RETIRING: usize = 8;
const TURNS_IN_A_HURRY: usize = 256;

/// One invasion in progress.
#[derive(Clone, Debug)]
pub struct Simulation {
    rules: Rules,
    world: World,
    keys: Keys,
    progress: Progress,
    walkers: Vec<Walker>,
    /// Living aliens that can no longer meet an enemy, and so are no longer moved.
    retired: Vec<u32>,
    /// By alien, from 1. Empty when each has one life.
    lives: Vec<u16>,
    /// How many live in each team, from 1. Empty without teams.
    team_sizes: Vec<u32>,
    /// The fallen cities, in the order in which they fell.
    fallen: Vec<u32>,
    scratch: Scratch,
    regions: Regions,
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
    pub fn new(map: &Map, rules: Rules, seed: &Seed) -> Result<Self, RulesError> {
        rules.check_room(map.roads.cities())?;
        Ok(Self::on(&map.roads, rules, seed.key()))
    }

    /// The roads must have room for the landing.
    pub(crate) fn on(roads: &Arc<Roads>, rules: Rules, key: Key) -> Self {
        let mut simulation = Self {
            rules,
            world: World::new(roads.clone()),
            keys: Keys::new(key),
            progress: Progress::default(),
            walkers: Vec::new(),
            retired: Vec::new(),
            lives: Vec::new(),
            team_sizes: Vec::new(),
            fallen: Vec::new(),
            scratch: Scratch::default(),
            regions: Regions::default(),
        };
        simulation.restart(roads, rules, key);
        simulation
    }

    /// Begins another invasion in the same memory.
    pub(crate) fn restart(&mut self, roads: &Arc<Roads>, rules: Rules, key: Key) {
        let setup = rules.0;
        self.rules = rules;
        self.world.rebuild(roads, rules);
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

    /// Plays to the end. The events are those of stepping there, but this is faster.
    pub fn finish(self, mut observe: impl FnMut(Event<'_>)) -> Aftermath {
        let Ok(aftermath) = self.try_finish(|event| {
            observe(event);
            Ok::<(), Infallible>(())
        });
        aftermath
    }

    /// Plays to the end, unless the observer fails first.
    pub fn try_finish<E>(
        mut self,
        mut observe: impl FnMut(Event<'_>) -> Result<(), E>,
    ) -> Result<Aftermath, E> {
        let mut observed = Ok(());
        let outcome = loop {
            let outcome = self.hurry(&mut |event| {
                if observed.is_ok() {
                    observed = observe(event);
                }
            });
            std::mem::replace(&mut observed, Ok(()))?;
            if let Some(outcome) = outcome {
                break outcome;
            }
        };
        let mut survivors = self.retired;
        survivors.extend(self.walkers.iter().map(|walker| walker.number));
        survivors.sort_unstable();
        Ok(Aftermath { outcome, survivors, standing: self.world.standing })
    }

    /// Plays a few turns, giving up on where the loners are, and returns any outcome.
    pub(crate) fn hurry(&mut self, observe: &mut dyn FnMut(Event<'_>)) -> Option<Outcome> {
        for _ in 0..TURNS_IN_A_HURRY {
            if self.progress.outcome.is_some() {
                break;
            }
            if self.progress.work > self.progress.patience && !self.rules.allow_jumps() {
                self.progress.patience = self.progress.work.saturating_mul(3);
                self.retire_loners();
            }
            self.play_turn(observe);
            self.progress.work += self.walkers.len() + 1;
        }
        self.progress.outcome
    }

    fn retire_loners(&mut self) {
        let Self { world, rules, walkers, retired, progress, .. } = self;
        progress.retired_wander |= self.regions.retire(world, *rules, walkers, retired);
        if walkers.is_empty() {
            // The invasion has not ended, so somebody wanders, and now only the limit can end it.
            progress.turn = Some(rules.0.max_turns - 1);
        }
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
