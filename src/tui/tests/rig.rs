//! The window on a buffer, with the worker run in step.

use std::path::Path;
use std::time::{Duration, Instant};

use oddsbox_app::forms::{DiceColor, Form, GameName, Plan, SeedChoice};
use oddsbox_app::invasion::Bundled;
use oddsbox_app::{App, Storage};
use oddsbox_invasion::Rules;
use oddsbox_table::{BoxSettings, Game, Match, QuackeySettings, Settings};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Rect;
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use crate::platform;
use crate::storage::DataFolder;
use crate::terminal::output::Look;
use crate::tui::window::{Start, Window};
use crate::tui::worker::Worker;

pub(super) const LOOK: Look = Look {
    json: false,
    terminal: true,
    plain: false,
    color: true,
    ascii: false,
    sound: true,
    animation: false,
    dice: DiceColor::Red,
};

pub(super) struct Rig {
    pub window: Window,
    pub worker: Worker,
    pub now: Instant,
    home: TempDir,
}

impl Rig {
    pub fn new(look: Look, start: impl FnOnce(&App) -> Start) -> Self {
        let home = tempfile::tempdir().unwrap();
        let app = platform::app(Some(DataFolder::new(home.path())));
        let window = Window::new(app.clone(), start(&app), look);
        let worker = Worker::new(app, look.animation);
        let mut rig = Self { window, worker, now: Instant::now(), home };
        rig.wait(0);
        rig
    }

    pub fn playing(look: Look, players: &str, game: Game, real_dice: bool) -> Self {
        let mut settings = Settings::new(players.parse().unwrap(), game);
        settings.real_dice = real_dice;
        let seed = SeedChoice::Given("7".parse().unwrap());
        Self::new(look, |app| {
            if let Some(seat) = settings.players.first_person() {
                app.choose_player(settings.players[seat].name(), false).unwrap();
            }
            Start::Play(app.start(settings, &seed).unwrap().into())
        })
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// The one match in the data folder.
    pub fn saved_match(&self) -> Match {
        DataFolder::new(self.home()).read("", &Default::default()).unwrap()
    }

    /// Asserts that the smallest window shows this text.
    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        let picture = self.small();
        assert!(picture.contains(text), "no {text:?} in\n{picture}");
        self
    }

    #[track_caller]
    pub fn see_no(&mut self, text: &str) -> &mut Self {
        let picture = self.small();
        assert!(!picture.contains(text), "{text:?} is in\n{picture}");
        self
    }

    pub fn wait(&mut self, milliseconds: u64) {
        self.now += Duration::from_millis(milliseconds);
        for _ in 0..500 {
            self.window.animate(self.now);
            let requests = self.window.take_requests();
            let mut replies: Vec<_> = requests
                .into_iter()
                .flat_map(|request| self.worker.handle(request, self.now))
                .collect();
            replies.extend(self.worker.tick(self.now));
            if replies.is_empty() {
                break;
            }
            for reply in replies {
                assert_eq!(self.window.receive(reply, self.now), None);
            }
        }
    }

    pub fn send(&mut self, event: &Event) -> bool {
        let stays = self.window.input(event, self.now).is_none();
        if stays {
            self.wait(0);
        }
        stays
    }

    /// A line feed is Enter, a tab is Tab, `V` is down, and `E` is Escape.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let code = match key {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                'V' => KeyCode::Down,
                'E' => KeyCode::Esc,
                _ => KeyCode::Char(key),
            };
            assert!(self.send(&Event::Key(code.into())));
        }
        self
    }

    /// Clicks where the smallest window first shows this text.
    pub fn click(&mut self, text: &str) -> &mut Self {
        let picture = self.small();
        let find = |(row, line): (u16, &str)| Some((row, line[..line.find(text)?].width() as u16));
        let (row, column) = (0..).zip(picture.lines()).find_map(find).expect(&picture);
        let kind = MouseEventKind::Down(MouseButton::Left);
        self.send(&Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }));
        self
    }

    /// Every character as itself.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            assert!(self.send(&Event::Key(KeyCode::Char(character).into())));
        }
        self
    }

    pub fn picture(&mut self, width: u16, height: u16) -> String {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.window.draw(&mut buffer, self.now);
        let line = |y| {
            let mut line = String::new();
            (0..width).for_each(|x| {
                line.extend((line.width() <= x.into()).then(|| buffer[(x, y)].symbol()))
            });
            line.trim_end().to_owned() + "\n"
        };
        (0..height).map(line).collect()
    }

    pub fn small(&mut self) -> String {
        self.picture(80, 24)
    }
}

pub(super) fn plan(game: GameName, values: &[(&str, &str)]) -> Plan {
    let mut form = Form::usual(game);
    for (key, value) in values {
        form.set(key, value).unwrap();
    }
    form.plan().unwrap()
}

pub(super) fn fullest_box() -> Game {
    let values = [("tiles", "12"), ("ante", "5"), ("coach", "tutor")];
    let Plan::Match { settings, .. } = plan(GameName::Box, &values) else { panic!("no match") };
    settings.game
}

pub(super) fn starts() -> [fn(Look) -> Rig; 6] {
    [
        |look| Rig::new(look, |_| Start::Menu),
        |look| Rig::playing(look, "Ann,bot:novice", Game::Box(BoxSettings::default()), false),
        |look| Rig::playing(look, "Ann,Bob", fullest_box(), true),
        |look| {
            Rig::playing(look, "Ann,bot:novice", Game::Quackey(QuackeySettings::default()), false)
        },
        |look| Rig::playing(look, "Ann", Game::Quackey(QuackeySettings::default()), true),
        |look| {
            Rig::new(look, |_| Start::Watch {
                world: Bundled::Big.world(),
                rules: Rules::default(),
                seed: "7".parse().unwrap(),
                turn: None,
            })
        },
    ]
}
