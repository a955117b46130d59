//! The invasion as far as it has been seen, and the part of it that is in view.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use oddsbox_app::invasion::atlas::Atlas;
use oddsbox_app::invasion::{Frame, World};
use oddsbox_invasion::{City, Rules};
use ratatui::style::Color;

use super::camera::Camera;
use super::census::Census;
use crate::tui::messages::FEED_LINES;

pub(super) const BLAST: Duration = Duration::from_millis(700);
/// With more than this, nobody could follow one of them.
pub(super) const MOST_FOLLOWED: usize = 2000;
const TEAM_COLOURS: [Color; 6] =
    [Color::Green, Color::Magenta, Color::Cyan, Color::Yellow, Color::Blue, Color::Red];

pub(super) struct MapView {
    pub world: World,
    pub atlas: Arc<Atlas>,
    pub rules: Rules,
    pub camera: Camera,
    pub census: Census,
    pub frame: Option<Frame>,
    pub arrived: Instant,
    /// Where the aliens were a turn ago, while they are few enough to glide from there.
    pub origins: HashMap<u32, City>,
    pub standing: Vec<bool>,
    pub fallen: Vec<City>,
    pub blasts: VecDeque<(City, Instant)>,
    pub feed: VecDeque<String>,
    /// The turn and the living aliens, at each change.
    pub survivors: Vec<(f64, f64)>,
}

impl MapView {
    pub fn new(world: World, atlas: Arc<Atlas>, rules: Rules, now: Instant) -> Self {
        Self {
            camera: Camera::new(atlas.size),
            census: Census::default(),
            frame: None,
            arrived: now,
            origins: HashMap::new(),
            standing: vec![true; atlas.places.len()],
            fallen: Vec::new(),
            blasts: VecDeque::new(),
            feed: VecDeque::new(),
            survivors: vec![(0.0, rules.setup().aliens.into())],
            world,
            atlas,
            rules,
        }
    }

    pub fn update(&mut self, frame: &Frame, events: &[String], now: Instant, animated: bool) {
        self.arrived = now;
        self.origins.clear();
        if let Some(last) = self.frame.replace(frame.clone())
            && animated
            && last.turn + 1 == frame.turn
            && last.aliens.len() <= MOST_FOLLOWED
        {
            self.origins.extend(last.aliens.iter().map(|alien| (alien.number, alien.city)));
        }

        for city in &frame.fallen {
            self.standing[city.index()] = false;
        }
        self.fallen.extend(&frame.fallen);
        if animated {
            self.blasts.extend(frame.fallen.iter().take(MOST_FOLLOWED).map(|&city| (city, now)));
        }

        self.feed.extend(events.iter().cloned());
        self.feed.drain(..self.feed.len().saturating_sub(FEED_LINES));

        let alive = frame.aliens.len() as f64;
        if self.survivors.last().is_none_or(|last| last.1 != alive) {
            self.survivors.push((frame.turn.into(), alive));
        }
    }

    pub fn is_moving(&self) -> bool {
        !self.blasts.is_empty() || !self.origins.is_empty()
    }

    pub fn colour_of(&self, alien: u32) -> Color {
        let team = self.rules.team(alien).unwrap_or(1);
        TEAM_COLOURS[(team as usize - 1) % TEAM_COLOURS.len()]
    }
}
