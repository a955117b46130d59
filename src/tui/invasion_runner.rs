//! The worker's half of `watch`: it plays turns when asked, and says what changed.

use std::path::Path;
use std::time::{Duration, Instant};

use oddsbox_app::Failure;
use oddsbox_app::invasion::{MapSource, Playback, Reach, World};
use oddsbox_chance::{Complaint, Seed};

use super::messages::{FEED_LINES, InvasionPlan, InvasionUpdate, WorldChoice};
use crate::worlds;

/// Turns stop after this long, so that a key or a new request never waits behind them.
const LONGEST_ADVANCE: Duration = Duration::from_millis(30);

pub(super) struct InvasionRunner(Playback);

impl InvasionRunner {
    pub fn new(plan: InvasionPlan) -> Result<Self, Failure> {
        let world = match plan.world {
            WorldChoice::Loaded(world) => world,
            WorldChoice::ToLoad(source) => load(source, &plan.seed)?,
        };
        Ok(Self(Playback::new(world, plan.rules, plan.seed)?))
    }

    pub fn world(&self) -> &World {
        self.0.world()
    }

    /// Plays on, or first goes back to just before a turn.
    pub fn advance(&mut self, from: Option<u32>, reach: Reach) -> InvasionUpdate {
        if let Some(turn) = from {
            self.0.seek(turn);
        }

        let began = Instant::now();
        let mut events = Vec::new();
        let mut event_count = 0;
        let frame = self.0.advance(
            reach,
            || began.elapsed() > LONGEST_ADVANCE,
            |event| {
                event_count += 1;
                events.push((event.turn(), event.brief()));
                if events.len() == 2 * FEED_LINES {
                    events.drain(..FEED_LINES);
                }
            },
        );
        InvasionUpdate { frame, events, event_count, ending: self.0.ending() }
    }
}

fn load(source: MapSource, seed: &Seed) -> Result<World, Failure> {
    match source {
        MapSource::Bundled(bundled) => Ok(bundled.world()),
        MapSource::Generated(generator) => Ok(World::generated(generator, seed)),
        MapSource::File(name, _) if name == "-" => {
            let cause = ": the keyboard is in use, so name a file in place of -";
            Err(Complaint::about("map-file").text(cause).into())
        }
        MapSource::File(name, reading) => worlds::load_for_form(Path::new(&name), &reading),
    }
}
