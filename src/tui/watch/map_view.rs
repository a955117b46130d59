//! The invasion as far as it has been seen, and the part of it that is in view.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use oddsbox_app::invasion::atlas::{Atlas, Point};
use oddsbox_app::invasion::{Frame, World};
use oddsbox_app::text::Section;
use oddsbox_invasion::{City, Rules};
use ratatui::style::Color;

use super::camera::Camera;
use super::census::Census;
use super::chronicle::Chronicle;
use super::timeline::Timeline;
use crate::tui::messages::InvasionUpdate;

pub(super) const BLAST: Duration = Duration::from_millis(700);
/// With more than this, nobody could follow one of them.
const MOST_FOLLOWED: usize = 2000;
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
    /// Where they are before the turn's fights, until those have been shown.
    pub meeting: Option<Vec<(u32, City)>>,
    pub standing: Vec<bool>,
    pub fallen: Vec<City>,
    pub blasts: VecDeque<(City, Instant)>,
    pub chronicle: Chronicle,
    /// As it was last drawn.
    pub timeline: Timeline,
    pub ending: Option<Section>,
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
            meeting: None,
            chronicle: Chronicle::new(rules.setup().aliens),
            timeline: Timeline::default(),
            ending: None,
            world,
            atlas,
            rules,
        }
    }

    pub fn update(&mut self, progress: &InvasionUpdate, now: Instant, animated: bool) {
        self.show_fights(now, false);
        self.chronicle.note(progress);
        self.ending.clone_from(&progress.ending);
        self.arrived = now;

        let frame = &progress.frame;
        if frame.fallen_before < self.fallen.len() {
            for city in self.fallen.drain(frame.fallen_before..) {
                self.standing[city.index()] = true;
            }
            self.census = Census::default();
        }

        let last = self.frame.replace(frame.clone());
        let is_next = frame.turn == last.as_ref().map_or(0, |last| last.turn + 1);
        let is_followed = animated && frame.aliens.len() <= MOST_FOLLOWED;
        self.origins.clear();
        if is_followed && is_next {
            let aliens = last.iter().flat_map(|last| &last.aliens);
            self.origins.extend(aliens.map(|alien| (alien.number, alien.city)));
        }

        self.meeting = Some(if is_followed { frame.before_fights() } else { Vec::new() });
        if !is_followed || frame.moves.fights.is_empty() {
            self.show_fights(now, animated);
        }
    }

    /// Lets the cities of the latest frame fall, if they have yet to.
    pub fn show_fights(&mut self, now: Instant, animated: bool) {
        let (Some(_), Some(frame)) = (self.meeting.take(), &self.frame) else { return };
        for city in &frame.fallen {
            self.standing[city.index()] = false;
        }
        self.fallen.extend(&frame.fallen);

        if animated {
            let held =
                frame.moves.fights.iter().filter(|fight| fight.is_held).map(|fight| fight.city);
            let scenes = frame.fallen.iter().copied().chain(held).take(MOST_FOLLOWED);
            self.blasts.extend(scenes.map(|city| (city, now)));
        }
    }

    pub fn is_moving(&self) -> bool {
        !self.blasts.is_empty() || !self.origins.is_empty() || self.meeting.is_some()
    }

    /// Each alien that is to be drawn, and its city.
    pub fn aliens(&self) -> Box<dyn Iterator<Item = (u32, City)> + '_> {
        match &self.meeting {
            Some(meeting) => Box::new(meeting.iter().copied()),
            None => Box::new(
                self.frame
                    .iter()
                    .flat_map(|frame| &frame.aliens)
                    .map(|alien| (alien.number, alien.city)),
            ),
        }
    }

    pub fn stands(&self, city: City) -> bool {
        self.standing[city.index()]
    }

    pub fn cell(&self, city: City) -> Point {
        self.camera.cell(self.atlas.places[city.index()])
    }

    /// In columns and rows of the atlas.
    pub fn apart(&self, from: City, to: City) -> Point {
        [0, 1]
            .map(|axis| self.atlas.places[to.index()][axis] - self.atlas.places[from.index()][axis])
    }

    /// Whether a straight road of characters can join them.
    pub fn is_beside(&self, from: City, to: City) -> bool {
        matches!(self.apart(from, to), [-2..=2, 0] | [0, -2..=2]) && from != to
    }

    pub fn colour_of(&self, alien: u32) -> Color {
        let team = self.rules.team(alien).unwrap_or(1);
        TEAM_COLOURS[(team as usize - 1) % TEAM_COLOURS.len()]
    }
}
