//! What the screen holds, and how replies and time change it.

use std::time::{Duration, Instant};

use oddsbox_app::forms::SeedChoice;
use oddsbox_app::invasion::{Frame, MapSource, Reach};

use super::map_view::{BLAST, MapView};
use crate::tui::messages::{InvasionPlan, Reply, Request, WorldChoice};
use crate::tui::screen::Context;

/// Turns a second.
pub(super) const SPEEDS: [u32; 9] = [1, 2, 4, 8, 30, 120, 600, 6000, 600_000];
/// Time to take in the map, and to pause, before anything moves.
const LANDING: Duration = Duration::from_millis(2500);
pub(super) const FRAME: Duration = Duration::from_millis(33);

pub(in crate::tui) struct WatchScreen {
    pub(super) plan: InvasionPlan,
    pub(super) view: Option<MapView>,
    pub(super) speed: usize,
    pub(super) paused: bool,
    pub(super) seeking: bool,
    /// Whether a frame has been asked for and has not come.
    pub(super) waiting: bool,
    /// The turn that it is on its way to.
    pub(super) wanted: Option<u32>,
}

impl WatchScreen {
    pub fn new(plan: InvasionPlan, context: &mut Context) -> Self {
        context.requests.push(Request::Invade(plan.clone()));
        Self {
            plan,
            view: None,
            speed: 0,
            paused: false,
            seeking: false,
            waiting: false,
            wanted: None,
        }
    }

    pub fn frame(&self) -> Option<&Frame> {
        self.view.as_ref()?.frame.as_ref()
    }

    pub fn is_over(&self) -> bool {
        self.frame().is_some_and(|frame| frame.fate.is_some())
    }

    pub fn turn_time(&self) -> Duration {
        if self.frame().is_some_and(|frame| frame.turn == 0) {
            return LANDING;
        }
        (Duration::from_secs(1) / SPEEDS[self.speed]).max(FRAME)
    }

    /// How long aliens take to glide from one city to the next.
    pub fn glide_time(&self) -> Duration {
        self.turn_time() / 2
    }

    /// When to ask for the next frame.
    pub fn due(&self) -> Option<Instant> {
        let view = self.view.as_ref()?;
        if self.waiting || self.is_over() {
            None
        } else if self.seeking || view.frame.is_none() {
            Some(view.arrived)
        } else if self.paused {
            None
        } else {
            Some(view.arrived + self.turn_time())
        }
    }

    pub fn ask(&mut self, reach: Reach, context: &mut Context) {
        if self.view.is_some() && !self.is_over() && !self.waiting {
            self.waiting = true;
            context.requests.push(Request::Advance(None, reach));
        }
    }

    /// Goes to a turn, or to the end if that comes first, and waits there.
    pub fn go_to(&mut self, turn: u32, context: &mut Context) {
        self.paused = true;
        self.seeking = false;
        self.wanted = Some(turn);
        self.ask_for_wanted_turn(context);
    }

    fn ask_for_wanted_turn(&mut self, context: &mut Context) {
        if self.waiting {
            return;
        }
        let Some(turn) = self.wanted else { return };
        let Some(now) = self.frame().map(|frame| frame.turn) else { return };
        if turn > now {
            // A long way takes several frames, so the turn stays wanted.
            self.ask(Reach::Turns(turn - now), context);
        } else {
            self.wanted = None;
            self.waiting = true;
            context.requests.push(Request::Advance(Some(turn), Reach::Turns(1)));
        }
    }

    pub fn restart(&mut self, context: &mut Context) {
        let Some(view) = &self.view else { return };
        let seed = match context.app.seed(&SeedChoice::Fresh) {
            Ok(seed) => seed,
            Err(failure) => return context.fail(failure),
        };

        // Only a generated world changes with the seed.
        let world = match &self.plan.world {
            generated @ WorldChoice::ToLoad(MapSource::Generated(_)) => generated.clone(),
            _ => WorldChoice::Loaded(view.world.clone()),
        };
        let plan = InvasionPlan { world, rules: self.plan.rules, seed };
        *self = Self { speed: self.speed, ..Self::new(plan, context) };
    }

    pub fn update(&mut self, reply: &Reply, context: &mut Context) {
        match (reply, &mut self.view) {
            (Reply::WorldReady { world, atlas }, _) => {
                self.waiting = false;
                self.view =
                    Some(MapView::new(world.clone(), atlas.clone(), self.plan.rules, context.now));
            }
            (Reply::Frame(progress), Some(view)) => {
                let frame = &progress.frame;
                view.update(progress, context.now, context.look.animation);
                self.waiting = false;
                self.seeking &= frame.moves.fights.is_empty() && frame.fate.is_none();
                if self.wanted == Some(frame.turn) {
                    self.wanted = None;
                }
                self.ask_for_wanted_turn(context);
            }
            (Reply::Failed(_), None) => context.should_leave = true,
            _ => {}
        }
    }

    pub fn pass_time(&mut self, context: &mut Context) {
        let glide_time = self.glide_time();
        let meeting_time = self.turn_time().mul_f32(0.8);
        if let Some(view) = &mut self.view {
            view.blasts.retain(|&(_, began)| context.now < began + BLAST);
            if context.now >= view.arrived + glide_time {
                view.origins.clear();
            }
            // They are seen together for a moment before their city falls.
            if context.now >= view.arrived + meeting_time {
                view.show_fights(context.now, true);
            }
        }

        if self.due().is_some_and(|due| due <= context.now) {
            let turns = if self.frame().is_some() { (SPEEDS[self.speed] / 30).max(1) } else { 1 };
            self.ask(if self.seeking { Reach::NextFight } else { Reach::Turns(turns) }, context);
        }
    }
}
