//! Steps through an invasion, and seeks in it without playing it again from the landing.

use oddsbox_chance::{Complaint, Seed};
use oddsbox_invasion::{Event, Fate, Outcome, Rules, Simulation};

use super::ending;
use super::wording::NamedEvent;
use super::{Frame, TurnEvents, World};
use crate::text::Section;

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

#[derive(Debug)]
pub struct Playback {
    world: World,
    rules: Rules,
    seed: Seed,
    simulation: Simulation,
    /// The invasion before every `spacing`th turn after the landing, as far as it has been played.
    checkpoints: Vec<Simulation>,
    spacing: u32,
    stops_at_cut_off: bool,
    /// Once there is nothing more to play.
    fate: Option<Fate>,
}

impl Playback {
    /// Just before the landing.
    pub fn new(world: World, rules: Rules, seed: Seed) -> Result<Self, Complaint> {
        let simulation = Simulation::new(&world.map, rules, &seed)?;
        let checkpoints = Vec::new();
        Ok(Self {
            world,
            rules,
            seed,
            simulation,
            checkpoints,
            spacing: FIRST_SPACING,
            stops_at_cut_off: true,
            fate: None,
        })
    }

    /// Without that, it goes on for as long as the rules do, though no enemies can meet.
    pub fn set_stops_at_cut_off(&mut self, stops: bool) {
        if stops != self.stops_at_cut_off {
            self.stops_at_cut_off = stops;
            self.checkpoints.clear();
            self.rewind_to(None);
        }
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
        let fallen_before = self.simulation.fallen().len();
        let mut frame = Frame { fallen_before, ..Frame::default() };
        for played in 1.. {
            frame.moves = TurnEvents::default();
            frame.outcome = self.step(|event| {
                frame.moves.note(event);
                if let Some(named) = NamedEvent::new(event, &map) {
                    observe(named);
                }
            });
            self.tell_deaths(&frame.moves, &mut observe);

            let lost = frame.moves.fights.iter().filter(|fight| !fight.is_held);
            frame.fallen.extend(lost.map(|fight| fight.city));
            if !frame.moves.fights.is_empty() {
                let alive = self.simulation.aliens().len();
                frame.fight_turns.push((self.simulation.last_fight(), alive));
            }

            let is_reached = match reach {
                Reach::Turns(turns) => played >= turns,
                Reach::NextFight => !frame.moves.fights.is_empty(),
            };
            if is_reached || self.fate.is_some() || should_stop() {
                break;
            }
        }

        frame.fate = self.fate;
        frame.turn = self.simulation.turn().unwrap_or(0);
        frame.aliens = self.simulation.aliens().collect();
        frame
    }

    /// Where each has one life, a ruin's own event has said who died.
    fn tell_deaths(&self, moves: &TurnEvents, observe: &mut dyn FnMut(NamedEvent<'_>)) {
        let has_spare_lives = self.rules.setup().lives > 1;
        for fight in moves.fights.iter().filter(|fight| has_spare_lives || fight.is_held) {
            let aliens = &moves.dead(fight);
            if !aliens.is_empty() {
                let city = self.world.map.name(fight.city);
                observe(NamedEvent::Died { turn: self.simulation.last_fight(), city, aliens });
            }
        }
    }

    /// Makes `turn` the next to be played, and says whether the invasion lasts that long.
    pub fn seek(&mut self, turn: u32) -> bool {
        let usable = ((turn / self.spacing) as usize).min(self.checkpoints.len());
        let checkpoint_turn = usable as u32 * self.spacing;
        if !(checkpoint_turn..=turn).contains(&self.next_turn()) {
            self.rewind_to(usable.checked_sub(1));
        }

        while self.next_turn() < turn && self.fate.is_none() {
            self.step(|_| {});
        }
        self.fate.is_none()
    }

    /// How it ended, once it has.
    pub fn ending(&self) -> Option<Section> {
        Some(ending::of(self.fate?, &self.simulation, &self.world.map, self.rules))
    }

    /// With no checkpoint, to just before the landing.
    fn rewind_to(&mut self, checkpoint: Option<usize>) {
        self.simulation = match checkpoint {
            Some(place) => self.checkpoints[place].clone(),
            None => Simulation::new(&self.world.map, self.rules, &self.seed)
                .expect("it has landed before"),
        };
        self.fate = None;
    }

    fn next_turn(&self) -> u32 {
        self.simulation.turn().map_or(0, |turn| turn + 1)
    }

    fn step(&mut self, observe: impl FnMut(Event<'_>)) -> Option<Outcome> {
        let outcome = self.simulation.step(observe);
        self.fate = outcome.map(|outcome| outcome.fate);
        if self.fate.is_none() && self.stops_at_cut_off && self.simulation.is_isolated() {
            self.fate = Some(Fate::Isolated);
        }

        let next_checkpoint = (self.checkpoints.len() as u64 + 1) * u64::from(self.spacing);
        if self.fate.is_none() && u64::from(self.next_turn()) == next_checkpoint {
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
