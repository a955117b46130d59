//! Steps through an invasion, and seeks in it without playing it again from the landing.

use oddsbox_chance::Seed;
use oddsbox_invasion::{Alien, City, Event, Outcome, Rules, RulesError, Simulation};

use super::World;
use crate::wording::invasion::NamedEvent;

const FIRST_SPACING: u32 = 64;
const MOST_CHECKPOINTS: usize = 64;
/// The cities and aliens that all checkpoints together may hold.
const CHECKPOINT_BUDGET: usize = 2_000_000;

/// How far to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Turns(u32),
    NextFight,
}

/// The invasion after some turns.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub turn: u32,
    pub aliens: Vec<Alien>,
    /// In those turns.
    pub fallen: Vec<City>,
    pub outcome: Option<Outcome>,
}

#[derive(Debug)]
pub struct Playback {
    world: World,
    rules: Rules,
    seed: Seed,
    simulation: Simulation,
    /// The invasion before every `spacing`th turn after the landing, as far as it has been played.
    checkpoints: Vec<Simulation>,
    spacing: u32,
    is_over: bool,
}

impl Playback {
    /// Just before the landing.
    pub fn new(world: World, rules: Rules, seed: Seed) -> Result<Self, RulesError> {
        let simulation = Simulation::new(&world.map, rules, &seed)?;
        let checkpoints = Vec::new();
        Ok(Self {
            world,
            rules,
            seed,
            simulation,
            checkpoints,
            spacing: FIRST_SPACING,
            is_over: false,
        })
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// Plays on until `reach`, the end, or `should_stop`, which is asked after each turn.
    pub fn advance(
        &mut self,
        reach: Reach,
        mut should_stop: impl FnMut() -> bool,
        mut observe: impl FnMut(NamedEvent<'_>),
    ) -> Frame {
        let map = self.world.map.clone();
        let mut frame = Frame::default();
        for played in 1.. {
            frame.outcome = self.step(|event| {
                if let Event::Destroyed { city, .. } = event {
                    frame.fallen.push(city);
                }
                if let Some(named) = NamedEvent::new(event, &map) {
                    observe(named);
                }
            });

            let is_reached = match reach {
                Reach::Turns(turns) => played >= turns,
                Reach::NextFight => !frame.fallen.is_empty(),
            };
            if is_reached || frame.outcome.is_some() || should_stop() {
                break;
            }
        }

        frame.turn = self.simulation.turn().unwrap_or(0);
        frame.aliens = self.simulation.aliens().collect();
        frame
    }

    /// Makes `turn` the next to be played, and says whether the invasion lasts that long.
    pub fn seek(&mut self, turn: u32) -> bool {
        let usable = ((turn / self.spacing) as usize).min(self.checkpoints.len());
        let checkpoint_turn = usable as u32 * self.spacing;
        if !(checkpoint_turn..=turn).contains(&self.next_turn()) {
            self.simulation = match usable.checked_sub(1) {
                Some(place) => self.checkpoints[place].clone(),
                None => Simulation::new(&self.world.map, self.rules, &self.seed)
                    .expect("it has landed before"),
            };
            self.is_over = false;
        }

        while self.next_turn() < turn && !self.is_over {
            self.step(|_| {});
        }
        !self.is_over
    }

    fn next_turn(&self) -> u32 {
        self.simulation.turn().map_or(0, |turn| turn + 1)
    }

    fn step(&mut self, observe: impl FnMut(Event<'_>)) -> Option<Outcome> {
        let outcome = self.simulation.step(observe);
        self.is_over = outcome.is_some();

        let next_checkpoint = (self.checkpoints.len() as u64 + 1) * u64::from(self.spacing);
        if !self.is_over && u64::from(self.next_turn()) == next_checkpoint {
            self.keep_checkpoint();
        }
        outcome
    }

    /// When there are too many, every other one goes, so that memory stays bounded.
    fn keep_checkpoint(&mut self) {
        let size = self.world.map.cities().len() + self.rules.setup().aliens as usize;
        let room = (CHECKPOINT_BUDGET / size).min(MOST_CHECKPOINTS);
        if room == 0 {
            return;
        }

        self.checkpoints.push(self.simulation.clone());
        if self.checkpoints.len() > room {
            self.checkpoints = self.checkpoints.drain(..).skip(1).step_by(2).collect();
            self.spacing = self.spacing.saturating_mul(2);
        }
    }
}
