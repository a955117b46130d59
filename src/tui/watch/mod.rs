//! `watch`: an invasion on its map.

mod camera;
mod density;
mod streets;
mod theatre;

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use oddsbox_invasion::City;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::Line;

use self::camera::Camera;
use self::density::Density;
use self::theatre::FEED_LINES;
pub(super) use self::theatre::{Frame, Reach, Scene, Theatre};
use super::backstage::{Job, News};
use super::canvas::{ACCENT, Canvas, GOOD, at_most, row};
use super::screen::{Binding, Input, Screen, Shared, bind, explain, key};
use super::stats::chart;
use crate::cli::shared::fresh_seed;
use crate::describe::{count, invasion::ending};
use crate::form::{Campaign, Source};

/// Turns a second.
const SPEEDS: [u32; 9] = [1, 2, 4, 8, 30, 120, 600, 6000, 600_000];
const FRAME: Duration = Duration::from_millis(33);
const BLAST: Duration = Duration::from_millis(700);
/// With more than this, nobody could follow one of them.
const MOST_FOLLOWED: usize = 2000;
const TEAM_COLOURS: [Color; 6] =
    [Color::Green, Color::Magenta, Color::Cyan, Color::Yellow, Color::Blue, Color::Red];

pub(super) struct WatchScreen {
    campaign: Campaign,
    stage: Option<Stage>,
    speed: usize,
    paused: bool,
    seeking: bool,
    /// Whether a frame has been asked for and has not come.
    waiting: bool,
}

/// The invasion as far as it has been seen.
struct Stage {
    scene: Scene,
    camera: Camera,
    density: Density,
    frame: Option<Frame>,
    arrived: Instant,
    /// Where the aliens were a turn ago, while they are few enough to glide from there.
    origins: HashMap<u32, City>,
    standing: Vec<bool>,
    fallen: Vec<City>,
    blasts: VecDeque<(City, Instant)>,
    feed: VecDeque<String>,
    /// The turn and the living aliens, at each change.
    survivors: Vec<(f64, f64)>,
}

impl WatchScreen {
    pub fn new(campaign: Campaign, shared: &mut Shared) -> Self {
        shared.jobs.push(Job::Invade(campaign.clone()));
        Self { campaign, stage: None, speed: 1, paused: false, seeking: false, waiting: false }
    }

    pub fn open(campaign: anyhow::Result<Campaign>, shared: &mut Shared) {
        match campaign.map(|campaign| Self::new(campaign, shared)) {
            Ok(screen) => shared.show(screen),
            Err(error) => shared.order(Err(error)),
        }
    }

    fn frame(&self) -> Option<&Frame> {
        self.stage.as_ref()?.frame.as_ref()
    }

    fn is_over(&self) -> bool {
        self.frame().is_some_and(|frame| frame.outcome.is_some())
    }

    fn turn_time(&self) -> Duration {
        (Duration::from_secs(1) / SPEEDS[self.speed]).max(FRAME)
    }

    /// When to ask for the next frame.
    fn due(&self) -> Option<Instant> {
        let stage = self.stage.as_ref().filter(|_| !self.waiting && !self.is_over())?;
        if self.seeking || stage.frame.is_none() {
            Some(stage.arrived)
        } else {
            (!self.paused).then(|| stage.arrived + self.turn_time())
        }
    }

    fn ask(&mut self, reach: Reach, shared: &mut Shared) {
        if self.stage.is_some() && !self.is_over() && !std::mem::replace(&mut self.waiting, true) {
            shared.jobs.push(Job::Advance(reach));
        }
    }

    fn restart(&mut self, shared: &mut Shared) {
        let (Some(Stage { scene, .. }), Ok(seed)) = (&self.stage, fresh_seed()) else { return };
        let source = match &self.campaign.source {
            Source::File(_) => Source::Loaded(scene.name.clone(), scene.map.clone()),
            source => source.clone(),
        };
        *self = Self {
            speed: self.speed,
            ..Self::new(Campaign { source, seed, rules: self.campaign.rules }, shared)
        };
    }

    fn status(&self, stage: &Stage) -> String {
        let aliens = self.frame().map_or(0, |frame| frame.aliens.len());
        let pace = match () {
            () if self.is_over() => "over".into(),
            () if self.seeking => "looking for a fight".into(),
            () if self.paused => "paused".into(),
            () => format!("{}/s", count(SPEEDS[self.speed], "turn", "turns")),
        };
        let (turn, cities) = (self.frame().map_or(0, |frame| frame.turn), stage.standing.len());
        format!(
            "Turn {turn} · {} · {} of {cities} cities · {pace}",
            count(aliens, "alien", "aliens"),
            cities - stage.fallen.len()
        )
    }
}

impl Stage {
    fn take(&mut self, frame: &Frame, now: Instant, animated: bool) {
        let last = self.frame.replace(frame.clone());
        let glides = last.filter(|last| {
            animated && last.turn + 1 == frame.turn && last.aliens.len() <= MOST_FOLLOWED
        });
        self.origins = glides
            .iter()
            .flat_map(|last| &last.aliens)
            .map(|alien| (alien.number, alien.city))
            .collect();
        self.arrived = now;
        frame.fallen.iter().for_each(|city| self.standing[city.index()] = false);
        self.fallen.extend(&frame.fallen);
        self.blasts.extend(
            frame
                .fallen
                .iter()
                .take(if animated { MOST_FOLLOWED } else { 0 })
                .map(|&city| (city, now)),
        );
        self.feed.extend(frame.lines.iter().cloned());
        self.feed.drain(..self.feed.len().saturating_sub(FEED_LINES));
        let alive = frame.aliens.len() as f64;
        if self.survivors.last().is_none_or(|last| last.1 != alive) {
            self.survivors.push((frame.turn.into(), alive));
        }
    }
}

fn colour_of(campaign: &Campaign, alien: u32) -> Color {
    TEAM_COLOURS
        [campaign.rules.team(alien).map_or(0, |team| (team as usize - 1) % TEAM_COLOURS.len())]
}

impl Screen for WatchScreen {
    fn title(&self) -> String {
        "Invasion".into()
    }

    fn subtitle(&self) -> String {
        format!(
            "seed {} · {}",
            self.campaign.seed,
            self.stage.as_ref().map_or("", |stage| &stage.scene.name)
        )
    }

    fn bindings(&self) -> Vec<Binding> {
        let again = bind("r", "new seed", key('r'));
        let looking =
            [explain("z x", "zoom"), explain("←↑↓→", "pan"), bind("0", "whole map", key('0'))];
        if self.is_over() {
            return [&[again], &looking[..]].concat();
        }
        let playing = [
            bind("Space", if self.paused { "play" } else { "pause" }, key(' ')),
            bind("n", "step", key('n')),
            bind("f", "next fight", key('f')),
            explain("+ -", "speed"),
        ];
        [&playing[..], &looking, &[again]].concat()
    }

    fn about(&self) -> Vec<String> {
        vec![
            "Aliens move at once along random roads. A city where enemies meet is destroyed, with \
             its roads, and each alien in it loses a life."
                .into(),
            "An alien shows as its number, with its team's letter, and a ruin as a cross. An \
             arrow marks a one-way road, and a stub one that leads far off. Zoomed out, specks \
             are cities, shading is ruins, and dots are aliens."
                .into(),
        ]
    }

    fn input(&mut self, input: Input, shared: &mut Shared) {
        let (Some(stage), Input::Key(code)) = (&mut self.stage, input) else { return };
        stage.blasts.clear();
        stage.origins.clear();
        self.seeking &= !matches!(code, KeyCode::Char(' ' | 'n'));
        match code {
            KeyCode::Char(' ') => self.paused = !self.paused,
            KeyCode::Char('n' | '.') => {
                self.paused = true;
                self.ask(Reach::Turns(1), shared);
            }
            KeyCode::Char('f') => self.seeking = true,
            KeyCode::Char('+' | '=') => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            KeyCode::Char('-') => self.speed = self.speed.saturating_sub(1),
            KeyCode::Char('r') => self.restart(shared),
            code => stage.camera.steer(code),
        }
    }

    fn hear(&mut self, news: &News, shared: &mut Shared) {
        match (news, &mut self.stage) {
            (News::Scene(scene), _) => {
                self.waiting = false;
                self.stage = Some(Stage {
                    camera: Camera::new(scene.atlas.size),
                    density: Density::default(),
                    frame: None,
                    arrived: shared.now,
                    origins: HashMap::new(),
                    standing: vec![true; scene.atlas.places.len()],
                    fallen: Vec::new(),
                    blasts: VecDeque::new(),
                    feed: VecDeque::new(),
                    survivors: vec![(0.0, self.campaign.rules.setup().aliens.into())],
                    scene: Scene {
                        name: scene.name.clone(),
                        map: scene.map.clone(),
                        atlas: scene.atlas.clone(),
                    },
                });
            }
            (News::Frame(frame), Some(stage)) => {
                stage.take(frame, shared.now, shared.look.animation);
                self.waiting = false;
                self.seeking &= frame.fallen.is_empty() && frame.outcome.is_none();
            }
            (News::Trouble(_), None) => shared.leave = true,
            _ => {}
        }
    }

    fn animate(&mut self, shared: &mut Shared) {
        let glide = self.turn_time() / 2;
        if let Some(stage) = &mut self.stage {
            stage.blasts.retain(|&(_, began)| shared.now < began + BLAST);
            stage.origins.retain(|_, _| shared.now < stage.arrived + glide);
        }
        if self.due().is_some_and(|due| due <= shared.now) {
            let turns = if self.frame().is_some() { (SPEEDS[self.speed] / 30).max(1) } else { 1 };
            self.ask(if self.seeking { Reach::NextFight } else { Reach::Turns(turns) }, shared);
        }
    }

    fn next_frame(&self, now: Instant) -> Option<Instant> {
        let moving = self
            .stage
            .as_ref()
            .is_some_and(|stage| !stage.blasts.is_empty() || !stage.origins.is_empty());
        moving.then(|| now + FRAME).into_iter().chain(self.due()).min()
    }

    fn is_game(&self) -> bool {
        true
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, shared: &Shared) {
        let (status, glide) =
            (self.stage.as_ref().map(|stage| self.status(stage)), self.turn_time() / 2);
        let (Some(stage), Some(status)) = (&mut self.stage, status) else {
            return canvas.centred(at_most(area, u16::MAX, 1), "Laying out the map…");
        };
        let [top, bottom] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length((area.height / 4).min(10))])
                .areas(area);
        let field = canvas.panel(top, &status);
        stage.camera.frame(field);
        if stage.camera.shows_streets() {
            streets::draw(
                stage,
                &self.campaign,
                (shared.now - stage.arrived).div_duration_f64(glide),
                canvas,
                shared.now,
            );
        } else {
            density::draw(stage, &self.campaign, canvas);
        }

        let [left, right] =
            Layout::horizontal([Constraint::Fill(3), Constraint::Fill(1)]).areas(bottom);
        let (events, Some(frame)) = (canvas.panel(left, "Events"), &stage.frame) else { return };
        let mut survivors: Vec<u32> =
            frame.aliens.iter().take(MOST_FOLLOWED).map(|alien| alien.number).collect();
        survivors.sort_unstable();
        let end = frame.outcome.map(|outcome| ending(&outcome, &survivors));
        let told = stage
            .feed
            .iter()
            .map(|text| (text, Style::new()))
            .chain(end.iter().map(|text| (text, Style::new().fg(GOOD).bold())));
        let options = textwrap::Options::new(events.width.into()).subsequent_indent("  ");
        let mut shown = Vec::new();
        for (text, style) in told.rev() {
            let lines = textwrap::wrap(text, &options);
            // An older event is shown whole or not at all.
            if !shown.is_empty() && shown.len() + lines.len() > events.height.into() {
                break;
            }
            shown.splice(..0, lines.into_iter().map(|line| Line::styled(line, style)));
        }
        for (place, line) in shown.into_iter().enumerate() {
            canvas.line(row(events, place), line);
        }

        let stride = stage.survivors.len().div_ceil(400);
        let mut points: Vec<_> = stage
            .survivors
            .iter()
            .copied()
            .step_by(stride)
            .chain([(frame.turn.into(), frame.aliens.len() as f64)])
            .collect();
        // The count holds until it changes, so the line goes in steps.
        points =
            points.windows(2).flat_map(|pair| [pair[0], (pair[1].0, pair[0].1), pair[1]]).collect();
        let plot = canvas.panel(right, "Survivors");
        chart(canvas, plot, "", &points, [0.0, stage.survivors[0].1], ACCENT);
    }
}
