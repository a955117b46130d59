//! The backstage half of `watch`: it plays turns when asked, and says what changed.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use oddsbox_invasion::{Alien, City, Event, Map, Outcome, Simulation};

use crate::atlas::Atlas;
use crate::describe::invasion::Told;
use crate::form::Campaign;

/// Turns stop after this long, so that a key or a new request never waits behind them.
const PATIENCE: Duration = Duration::from_millis(30);
/// The feed shows the latest events, so the first thousands of a landing need no words.
pub(super) const FEED_LINES: usize = 200;

const ALIENS_NAMED: usize = 12;

/// How far to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Reach {
    Turns(u32),
    NextFight,
}

/// What does not change.
pub(in crate::tui) struct Scene {
    pub name: String,
    pub map: Arc<Map>,
    pub atlas: Arc<Atlas>,
}

/// The invasion after some turns.
#[derive(Clone, Debug, Default)]
pub(in crate::tui) struct Frame {
    pub turn: u32,
    pub aliens: Vec<Alien>,
    /// Since the last frame.
    pub fallen: Vec<City>,
    pub lines: Vec<String>,
    pub outcome: Option<Outcome>,
}

pub(in crate::tui) struct Theatre {
    map: Arc<Map>,
    simulation: Simulation,
}

impl Theatre {
    pub fn open(campaign: Campaign) -> Result<(Self, Scene)> {
        let (name, map) = campaign.map()?;
        let simulation = Simulation::new(&map, campaign.rules, &campaign.seed)?;
        Ok((
            Self { map: map.clone(), simulation },
            Scene { name, atlas: Atlas::of(&map).into(), map },
        ))
    }

    pub fn advance(&mut self, reach: Reach) -> Frame {
        let (mut frame, began) = (Frame::default(), Instant::now());
        for played in 1.. {
            frame.outcome = self.simulation.step(|event| {
                if let Event::Destroyed { city, .. } = event {
                    frame.fallen.push(city);
                }
                frame.lines.extend(Told::new(event, &self.map).map(|told| brief(&told)));
                if frame.lines.len() == 2 * FEED_LINES {
                    frame.lines.drain(..FEED_LINES);
                }
            });
            let reached = reach == Reach::Turns(played)
                || reach == Reach::NextFight && !frame.fallen.is_empty();
            if reached || frame.outcome.is_some() || began.elapsed() > PATIENCE {
                break;
            }
        }
        Frame {
            turn: self.simulation.turn().unwrap_or(0),
            aliens: self.simulation.aliens().collect(),
            ..frame
        }
    }
}

/// A fight of thousands would otherwise fill the feed.
fn brief(told: &Told<'_>) -> String {
    match *told {
        Told::Destroyed { turn, city, aliens } if aliens.len() > ALIENS_NAMED => {
            format!("Turn {turn}: {city} has been destroyed by {} aliens", aliens.len())
        }
        _ => told.to_string(),
    }
}
