//! The stack of screens, and what surrounds them: the title, the key bar and the dialogs.

use std::mem::take;
use std::time::Instant;

use oddsbox_app::App;
use oddsbox_app::challenge::ChallengeLink;
use oddsbox_app::forms::{DiceColor, MatchDraft, SeedChoice};
use oddsbox_app::invasion::World;
use oddsbox_app::play::{BoardScreen, MatchScreen, Session};
use oddsbox_app::quackey::study::Sitting;
use oddsbox_app::text::{Section, join, sentence};
use oddsbox_chance::Seed;
use oddsbox_invasion::Rules;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::layout::{Constraint, Layout, Rect};

use super::bars;
use super::boxes::BoxScene;
use super::canvas::Canvas;
use super::dialog::Dialog;
use super::input::{Binding, ESCAPE, Input, bind, control_of, input_of, key};
use super::menu::Menu;
use super::messages::{Control, InvasionPlan, Reply, Request, WorldChoice};
use super::quackey::QuackeyScene;
use super::review::ReviewScreen;
use super::screen::{Context, Screen};
use super::seating::SeatingScreen;
use super::study::StudyScreen;
use super::watch::WatchScreen;
use crate::terminal::art;
use crate::terminal::output::Look;

const MIN_WIDTH: u16 = 80;
const MIN_HEIGHT: u16 = 24;
const HELP: Input = Input::Key(KeyCode::F(1));

/// The screen to open on.
pub(crate) enum Start {
    Menu,
    Play(Box<Session>),
    /// A friend's challenge, with its welcome.
    Challenge(Box<Session>, Section),
    Study(Box<Sitting>),
    Watch {
        world: World,
        rules: Rules,
        seed: Seed,
        /// Where to wait, in place of playing from the landing.
        turn: Option<u32>,
    },
    /// A match that is set up, but for who plays it.
    AskPlayers {
        draft: Box<MatchDraft>,
        seed: SeedChoice,
    },
}

pub(super) struct Window {
    /// The menu is at the bottom.
    screens: Vec<Box<dyn Screen>>,
    context: Context,
    dialog: Option<Dialog>,
    /// What the last frame drew that can be clicked.
    targets: Vec<(Rect, Input)>,
    last_match: LastMatch,
    /// Each daily's player and result. They are printed on leaving, where they can be copied.
    shares: Vec<(String, String)>,
    /// So are the challenges that have been made.
    challenges: Vec<String>,
}

/// What is still to be said of the match that was played last.
#[derive(Default)]
struct LastMatch {
    id: String,
    /// Who pays whom, if anybody does.
    settling_up: Option<String>,
    how_to_resume: Option<String>,
}

impl LastMatch {
    fn of(screen: &MatchScreen) -> Self {
        Self {
            id: screen.id.clone(),
            settling_up: screen.farewell.clone(),
            how_to_resume: screen.host.as_ref().and_then(|host| host.how_to_resume.clone()),
        }
    }
}

impl Window {
    pub fn new(app: App, start: Start, look: Look) -> Self {
        let mut context = Context::new(app, look);
        let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(Menu::default())];
        let mut dialog = None;
        match start {
            Start::Menu => {}
            Start::Play(session) => context.requests.push(Request::Play(session)),
            Start::Challenge(session, welcome) => {
                context.requests.push(Request::Play(session));
                dialog = Some(Dialog::challenge(welcome));
            }
            Start::Study(sitting) => context.requests.push(Request::Study(sitting)),
            Start::Watch { world, rules, seed, turn } => {
                let plan = InvasionPlan { world: WorldChoice::Loaded(world), rules, seed };
                let mut screen = WatchScreen::new(plan, &mut context);
                if let Some(turn) = turn {
                    screen.go_to(turn, &mut context);
                }
                screens.push(Box::new(screen));
            }
            Start::AskPlayers { draft, seed } => {
                if draft.dice_color != DiceColor::default() {
                    context.look.dice = draft.dice_color;
                }
                screens.push(Box::new(SeatingScreen::new(*draft, seed)));
            }
        }
        context.requests.push(Request::ReadRecords);
        Self {
            screens,
            context,
            dialog,
            targets: Vec::new(),
            last_match: LastMatch::default(),
            shares: Vec::new(),
            challenges: Vec::new(),
        }
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        take(&mut self.context.requests)
    }

    pub fn take_bell(&mut self) -> bool {
        take(&mut self.context.should_ring) && self.context.look.sound
    }

    pub fn farewell(&self) -> Option<String> {
        let mut parts: Vec<String> = match &self.shares[..] {
            [(_, share)] => vec![share.clone()],
            several => {
                several.iter().map(|(player, share)| format!("{player}:\n{share}")).collect()
            }
        };
        let LastMatch { id, settling_up, how_to_resume } = &self.last_match;
        parts.extend(settling_up.clone());

        let mut deleted = self.context.records.iter().flat_map(|records| &records.deleted);
        let is_deleted = deleted.any(|summary| summary.opening.id == *id);
        parts.extend(how_to_resume.clone().filter(|_| !is_deleted));
        parts.extend(self.challenges.iter().cloned());
        (!parts.is_empty()).then(|| parts.join("\n\n"))
    }

    pub fn next_frame(&self, now: Instant) -> Option<Instant> {
        self.screens.last()?.next_frame(now)
    }

    pub fn animate(&mut self, now: Instant) {
        self.context.now = now;
        if let Some(screen) = self.screens.last_mut() {
            screen.animate(&mut self.context);
        }
    }

    pub fn input(&mut self, event: &Event, now: Instant) -> Option<Control> {
        self.context.now = now;
        if let Some(control) = control_of(event) {
            return Some(control);
        }

        let gesture = match (event, &self.dialog) {
            (&Event::Mouse(mouse), None) => self.screens.last()?.gesture(mouse),
            _ => None,
        };
        let input = gesture.or_else(|| input_of(event, &self.targets))?;
        if let Some(dialog) = &mut self.dialog {
            if !dialog.scroll(input) {
                self.dialog = None;
            }
            return None;
        }

        let standing_keys = self.standing_keys();
        let screen = self.screens.last_mut()?;
        if input == HELP || input == key('?') && !screen.takes_text() {
            let mut bindings = screen.bindings();
            bindings.extend(standing_keys);
            let mut sections = screen.help();
            if let Some(aside) = screen.aside() {
                let text = format!("{}; {aside}", screen.subtitle());
                sections.push(Section::new("This match", [sentence(&text)]));
            }
            self.dialog = Some(Dialog::help(sections, &bindings));
        } else if input == ESCAPE && !screen.takes_text() {
            self.context.should_leave = true;
        } else {
            screen.input(input, &mut self.context);
        }
        self.navigate()
    }

    pub fn receive(&mut self, reply: Reply, now: Instant) -> Option<Control> {
        self.context.now = now;
        match &reply {
            Reply::Records(reading) => {
                self.context.records = Some(reading.records.clone());
                self.context.practice = Some(reading.practice.clone());
                self.context.roster.clone_from(&reading.roster);
                self.context.two_ways.clone_from(&reading.two_ways);
                self.context.is_changing = false;
            }
            Reply::Chosen => self.screens.truncate(1),
            Reply::Studying(question) => self.context.show(StudyScreen::new(question.clone())),
            Reply::DailyOver { player, result } => {
                self.shares.push((player.clone(), art::share(&result.share, self.context.look)));
            }
            Reply::Challenge(link) => self.keep_challenge(link),
            Reply::Seated(update) => self.sit(update),
            Reply::Table(update) => self.last_match = LastMatch::of(update),
            Reply::Review { title, sections, help } => {
                self.context.show(ReviewScreen::new(title, sections.clone(), help.clone()));
            }
            Reply::SideBySide(sections) => {
                self.context.show(ReviewScreen::side_by_side(sections.clone()));
            }
            Reply::Failed(failure) => {
                self.context.is_changing = false;
                self.context.fail(failure);
            }
            Reply::Warning(message) => {
                self.dialog = Some(Dialog::warning(message, self.dialog.take()))
            }
            Reply::Changed(_)
            | Reply::Refused(_)
            | Reply::Doubt(_)
            | Reply::Meaning { .. }
            | Reply::Studied { .. }
            | Reply::WorldReady { .. }
            | Reply::Frame(_) => {}
        }

        for screen in &mut self.screens {
            screen.receive(&reply, &mut self.context);
        }
        self.navigate()
    }

    pub fn draw(&mut self, buffer: &mut Buffer, now: Instant) {
        self.context.now = now;
        self.targets.clear();
        let whole = buffer.area;
        let standing_keys = self.standing_keys();
        let mut canvas = Canvas::new(buffer, &mut self.targets, self.context.look);
        let Some(screen) = self.screens.last_mut() else { return };

        if whole.width < MIN_WIDTH || whole.height < MIN_HEIGHT {
            let text = format!("Too small. Oddsbox needs {MIN_WIDTH}x{MIN_HEIGHT}, or --plain.");
            canvas.paragraph(whole, vec![text.into()]);
            return canvas.finish();
        }

        let heights = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)];
        let [top, middle, bottom] = Layout::vertical(heights).areas(whole);
        bars::title(&mut canvas, top, &screen.title(), &screen.subtitle(), screen.aside());
        screen.draw(middle, &mut canvas, &self.context);
        bars::keys(&mut canvas, bottom, &screen.bindings(), &standing_keys);
        if let Some(dialog) = &mut self.dialog {
            dialog.draw(whole, &mut canvas);
        }
        canvas.finish();
    }

    /// Help and the way out, which every screen has.
    fn standing_keys(&self) -> [Binding; 2] {
        let takes_text = self.screens.last().is_some_and(|screen| screen.takes_text());
        let help_key = if takes_text { "F1" } else { "?" };
        let way_out = if self.screens.len() == 1 { "quit" } else { "back" };
        [bind(help_key, "help", HELP), bind("Esc", way_out, ESCAPE)]
    }

    fn sit(&mut self, screen: &MatchScreen) {
        self.show_settling_up();
        self.last_match = LastMatch::of(screen);
        self.screens.truncate(1);
        match screen.board.clone() {
            BoardScreen::Box(board) => self.context.show(BoxScene::new(screen.clone(), *board)),
            BoardScreen::Quackey(board) => {
                self.context.show(QuackeyScene::new(screen.clone(), *board, self.context.now));
            }
        }
    }

    fn keep_challenge(&mut self, ChallengeLink { code, message, .. }: &ChallengeLink) {
        let text = format!("{message}\n{}\n{code}", ChallengeLink::HOW_TO_PLAY);
        if !self.challenges.contains(&text) {
            self.challenges.push(text);
        }
        let how = "Its code is printed when you quit Oddsbox, where it can be copied.".into();
        self.dialog =
            Some(Dialog::challenge(Section::new("Your challenge", [message.clone(), how])));
    }

    /// Nobody should leave a match for stakes without hearing what they owe.
    fn show_settling_up(&mut self) {
        if let Some(payments) = self.last_match.settling_up.take() {
            let sentences = std::iter::once(payments).chain(self.last_match.how_to_resume.clone());
            self.dialog = Some(Dialog::settling_up(&join(sentences, "\n")));
        }
    }

    /// Does what the screens have asked for.
    fn navigate(&mut self) -> Option<Control> {
        if let Some(message) = self.context.failure.take() {
            self.dialog = Some(Dialog::failure(&message));
        }

        if take(&mut self.context.should_leave) {
            let left = self.screens.pop();
            if left.is_some_and(|screen| screen.is_game()) {
                self.context.requests.extend([Request::Close, Request::ReadRecords]);
                self.show_settling_up();
            }
        }

        self.screens.extend(self.context.screen_to_open.take());
        self.screens.is_empty().then_some(Control::Quit)
    }
}
