//! The stack of screens, and what surrounds them: the title, the key bar and the help.

use std::time::Instant;

use oddsbox_table::Board;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::Start;
use super::backstage::{Job, News};
use super::boxes::BoxScreen;
use super::canvas::{ACCENT, BAD, Canvas, shortened};
use super::menu::Menu;
use super::pager::Pager;
use super::quackey::QuackeyScreen;
use super::screen::{Binding, ESCAPE, Input, Screen, Shared, bind, key};
use super::setup::SetupScreen;
use super::watch::WatchScreen;
use crate::terminal::output::Look;

const SMALLEST: (u16, u16) = (80, 24);

/// What only the program as a whole can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wish {
    Quit,
    Interrupt,
    Suspend,
}

pub(super) struct App {
    /// The menu is at the bottom.
    screens: Vec<Box<dyn Screen>>,
    shared: Shared,
    helping: bool,
    /// What the last frame drew that can be clicked.
    targets: Vec<(Rect, Input)>,
    /// The last match played, if it is saved and unfinished.
    unfinished: Option<String>,
}

impl App {
    pub fn new(start: Start, look: Look) -> Self {
        let jobs = vec![Job::ListMatches];
        let mut shared = Shared {
            look,
            now: Instant::now(),
            matches: None,
            jobs,
            open: None,
            leave: false,
            bell: false,
            trouble: None,
        };
        let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(Menu::default())];
        match start {
            Start::Menu => {}
            Start::Setup(settings, seed) => {
                screens.push(Box::new(SetupScreen::for_table(&settings, seed, look)))
            }
            Start::Play(table) => shared.jobs.insert(0, Job::Sit(table)),
            Start::Watch(campaign) => {
                screens.push(Box::new(WatchScreen::new(campaign, &mut shared)))
            }
        }
        Self { screens, shared, helping: false, targets: Vec::new(), unfinished: None }
    }

    pub fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.shared.jobs)
    }

    pub fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.shared.bell) && self.shared.look.sound
    }

    pub fn farewell(&self) -> Option<String> {
        self.unfinished.as_deref().map(crate::describe::how_to_resume)
    }

    pub fn next_frame(&self, now: Instant) -> Option<Instant> {
        self.screens.last()?.next_frame(now)
    }

    pub fn animate(&mut self, now: Instant) {
        self.shared.now = now;
        if let Some(screen) = self.screens.last_mut() {
            screen.animate(&mut self.shared);
        }
    }

    pub fn input(&mut self, event: &Event, now: Instant) -> Option<Wish> {
        self.shared.now = now;
        let input = match *event {
            // Windows reports releases too, which would make every key act twice.
            Event::Key(press) if press.kind == KeyEventKind::Press => match press.code {
                // With Alt as well, it is how Windows reports a letter typed with AltGr.
                _ if press.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT)
                    != KeyModifiers::CONTROL =>
                {
                    Input::Key(press.code)
                }
                KeyCode::Char('c') => return Some(Wish::Interrupt),
                KeyCode::Char('z') => return Some(Wish::Suspend),
                KeyCode::Char('h') => Input::Key(KeyCode::Backspace),
                KeyCode::Char('u' | 'w') => Input::Key(KeyCode::Delete),
                _ => return None,
            },
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::ScrollUp => Input::Key(KeyCode::Up),
                MouseEventKind::ScrollDown => Input::Key(KeyCode::Down),
                MouseEventKind::Down(MouseButton::Left) => {
                    self.targets
                        .iter()
                        .rfind(|(area, _)| area.contains(Position::new(mouse.column, mouse.row)))?
                        .1
                }
                _ => return None,
            },
            _ => return None,
        };
        let screen = self.screens.last_mut()?;
        if self.shared.trouble.take().is_some() || std::mem::take(&mut self.helping) {
            return None;
        }
        match input {
            Input::Key(KeyCode::F(1)) => self.helping = true,
            _ if screen.takes_text() => screen.input(input, &mut self.shared),
            ESCAPE => self.shared.leave = true,
            _ if input == key('?') => self.helping = true,
            _ => screen.input(input, &mut self.shared),
        }
        self.navigate()
    }

    pub fn hear(&mut self, news: News, now: Instant) -> Option<Wish> {
        self.shared.now = now;
        if let News::Seated(update) | News::Table(update) = &news {
            self.unfinished =
                (update.saved && update.view.winners.is_none()).then(|| update.view.id.clone());
        }
        let told = match news {
            News::Matches(matches) => {
                self.shared.matches = Some(matches);
                News::Matches(Vec::new())
            }
            News::Seated(update) => {
                self.screens.truncate(1);
                match update.view.board {
                    Board::Box(_) => self.shared.show(BoxScreen::new(*update)),
                    Board::Quackey(_) => self.shared.show(QuackeyScreen::new(*update, now)),
                    _ => {}
                }
                return self.navigate();
            }
            News::Review(sections) => {
                self.shared.show(Pager::new(sections));
                return self.navigate();
            }
            news => news,
        };
        if let News::Trouble(trouble) = &told {
            self.shared.trouble = Some(trouble.clone());
        }
        self.screens.iter_mut().for_each(|screen| screen.hear(&told, &mut self.shared));
        self.navigate()
    }

    fn navigate(&mut self) -> Option<Wish> {
        if std::mem::take(&mut self.shared.leave)
            && self.screens.pop().is_some_and(|screen| screen.is_game())
        {
            self.shared.jobs.extend([Job::Close, Job::ListMatches]);
        }
        self.screens.extend(self.shared.open.take());
        self.screens.is_empty().then_some(Wish::Quit)
    }

    pub fn draw(&mut self, buffer: &mut Buffer, now: Instant) {
        self.shared.now = now;
        self.targets.clear();
        let (whole, at_menu) = (buffer.area, self.screens.len() == 1);
        let mut canvas = Canvas::new(buffer, &mut self.targets, self.shared.look);
        let Some(screen) = self.screens.last_mut() else { return };
        if whole.width < SMALLEST.0 || whole.height < SMALLEST.1 {
            let (width, height) = SMALLEST;
            canvas.paragraph(
                whole,
                vec![format!("Too small. Oddsbox needs {width}x{height}, or --plain.").into()],
            );
            return canvas.finish();
        }
        let [top, middle, bottom] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)])
                .areas(whole);
        let title = Line::from(format!(" {} ", screen.title()).bold().reversed());
        let beside = Rect {
            x: title.width() as u16 + 1,
            width: top.width.saturating_sub(title.width() as u16 + 2),
            ..top
        };
        canvas.line(top, title);
        canvas.line(
            beside,
            Line::from(shortened(&screen.subtitle(), beside.width.into())).dim().right_aligned(),
        );
        screen.draw(middle, &mut canvas, &self.shared);

        let help =
            bind(if screen.takes_text() { "F1" } else { "?" }, "help", Input::Key(KeyCode::F(1)));
        let always = [help, bind("Esc", if at_menu { "quit" } else { "back" }, ESCAPE)];
        key_bar(&mut canvas, bottom, &screen.bindings(), always);
        if let Some(trouble) = &self.shared.trouble {
            let lines = trouble.lines().map(|line| Line::from(line.to_owned())).collect();
            canvas.dialog(whole, Line::from(" That did not work ").fg(BAD).bold(), lines);
        } else if self.helping {
            let mut lines: Vec<Line<'_>> =
                screen.about().into_iter().map(Line::from).chain([Line::default()]).collect();
            let entry = |binding: &Binding| {
                [
                    format!("{:>12} ", binding.keys).fg(ACCENT).bold(),
                    format!("{:<22}", binding.does).into(),
                ]
            };
            lines.extend(
                [screen.bindings(), always.into()]
                    .concat()
                    .chunks(2)
                    .map(|pair| pair.iter().flat_map(entry).collect::<Line<'_>>()),
            );
            canvas.dialog(whole, Line::from(" Help ").bold(), lines);
        }
        canvas.finish();
    }
}

/// As many of the screen's keys as fit, with help and the way out always at the right.
fn key_bar(canvas: &mut Canvas<'_>, area: Rect, bindings: &[Binding], always: [Binding; 2]) {
    let label = |binding: &Binding| {
        Line::from(vec![
            format!(" {}", binding.keys).fg(ACCENT).bold(),
            format!(" {} ", binding.does).into(),
        ])
    };
    let limit =
        area.right() - always.iter().map(|binding| label(binding).width() as u16).sum::<u16>();
    for (mut x, end, bindings) in [(area.x, limit, bindings), (limit, area.right(), &always[..])] {
        for binding in bindings {
            let place = Rect { x, width: label(binding).width() as u16, ..area };
            if place.right() > end {
                break;
            }
            canvas.line(place, label(binding));
            if let Some(input) = binding.click {
                canvas.clickable(place, input);
            }
            x = place.right();
        }
    }
}
