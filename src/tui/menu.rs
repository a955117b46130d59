//! The first screen.

use oddsbox_table::Match;
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

use super::backstage::{Job, News};
use super::canvas::{ACCENT, Canvas, POINTER, WOOD, at_most, row};
use super::history::History;
use super::screen::{Binding, ENTER, Input, Screen, Shared, bind, explain, key, moved};
use super::setup::SetupScreen;
use super::stats::StatsScreen;
use super::watch::WatchScreen;
use crate::cli::shared::fresh_seed;
use crate::describe;
use crate::form::{Form, TableGame};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Table(TableGame),
    Invasion,
    Resume,
    History,
    Stats,
}

const ITEMS: [(Item, &str, &str); 6] = [
    (Item::Table(TableGame::Box), "Shut the Box", "Dice, tiles and a coach that knows the odds"),
    (Item::Table(TableGame::Quackey), "Quackey", "Make words from a rack, against the clock"),
    (Item::Invasion, "Invasion", "Watch aliens wander the world and wreck it"),
    (Item::Resume, "Resume", "Go on with the last unfinished match"),
    (Item::History, "History", "Every match, with the coach's review"),
    (Item::Stats, "Statistics", "Accuracy, luck and share of par over time"),
];
const GAMES: usize = 3;

#[derive(Default)]
pub(super) struct Menu {
    cursor: usize,
    /// A key that came before the saved matches had been read.
    early: Option<Input>,
}

impl Menu {
    fn open(&self, with_setup: bool, shared: &mut Shared) {
        match ITEMS[self.cursor].0 {
            Item::Table(game) if with_setup => shared.show(SetupScreen::for_table(
                &game.last_settings(shared.matches()),
                None,
                shared.look,
            )),
            Item::Table(game) => shared.order(
                fresh_seed()
                    .map(|seed| Job::Start(game.last_settings(shared.matches()).into(), seed)),
            ),
            Item::Invasion if with_setup => shared.show(SetupScreen::for_invasion()),
            Item::Invasion => WatchScreen::open(Form::for_invasion().campaign(), shared),
            _ if with_setup => {}
            Item::Resume => shared.jobs.extend(
                unfinished(shared.matches()).map(|record| Job::Resume(record.opening().id.clone())),
            ),
            Item::History => shared.show(History::default()),
            Item::Stats => shared.show(StatsScreen::new(shared.matches())),
        }
    }

    /// What Enter would do.
    fn detail(&self, shared: &Shared) -> [String; 2] {
        let both = |settings: &oddsbox_table::Settings| {
            [settings.players.to_string(), describe::rules(settings)]
        };
        match ITEMS[self.cursor].0 {
            _ if shared.matches.is_none() => ["Reading the saved matches…".into(), String::new()],
            Item::Table(game) => both(&game.last_settings(shared.matches())),
            Item::Invasion => ["Ten aliens on the big world".into(), String::new()],
            Item::Resume => unfinished(shared.matches()).map_or(
                ["No match is unfinished".into(), String::new()],
                |record| {
                    let opening = record.opening();
                    [
                        record.players().to_string(),
                        format!(
                            "{}, begun {}",
                            opening.settings.game.title(),
                            describe::date(opening.started)
                        ),
                    ]
                },
            ),
            Item::History | Item::Stats => [
                describe::count(shared.matches().len(), "saved match", "saved matches"),
                String::new(),
            ],
        }
    }
}

fn unfinished(matches: &[Match]) -> Option<&Match> {
    matches.iter().rfind(|record| record.winners().is_none())
}

impl Screen for Menu {
    fn title(&self) -> String {
        "Oddsbox".into()
    }

    fn bindings(&self) -> Vec<Binding> {
        let open = if self.cursor < GAMES {
            vec![bind("Enter", "play", ENTER), bind("s", "set up", key('s'))]
        } else {
            vec![bind("Enter", "open", ENTER)]
        };
        [open, vec![explain("↑↓", "choose")]].concat()
    }

    fn about(&self) -> Vec<String> {
        vec![
            "Enter starts a game at once, with the last players and rules. Set up offers every \
             rule. Matches are saved move by move, so you can leave at any time."
                .into(),
        ]
    }

    fn input(&mut self, input: Input, shared: &mut Shared) {
        let chosen = input == ENTER || input == Input::Pick(self.cursor);
        if input == key('q') {
            shared.leave = true;
        } else if (chosen || input == key('s')) && shared.matches.is_none() {
            self.early = Some(input);
        } else if chosen || input == key('s') {
            self.open(!chosen, shared);
        } else if self.early.is_none() {
            self.cursor = moved(self.cursor, ITEMS.len(), GAMES, input).unwrap_or(self.cursor);
        }
    }

    fn hear(&mut self, news: &News, shared: &mut Shared) {
        if let Some(input) = self.early.take_if(|_| matches!(news, News::Matches(_))) {
            self.input(input, shared);
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, shared: &Shared) {
        let area = at_most(area, 66, 20);
        let colours = [WOOD, WOOD, WOOD, WOOD, Color::Cyan, Color::Red, Color::Cyan];
        for (place, (letter, colour)) in (0..).zip("ODDSBOX".chars().zip(colours)) {
            let tile = Rect::new(area.x + 1 + 9 * place, area.y, 9, 5);
            if colour == Color::Red {
                canvas.piece(tile, colour, &crate::terminal::art::pips(5))
            } else {
                canvas.tile(tile, colour, &letter.to_string())
            }
        }
        canvas.centred(row(area, 5), "Three games of chance that know their own odds".dim());

        let list = canvas.panel(Rect { y: area.y + 7, height: 9, ..area }, "");
        for (place, (_, name, about)) in ITEMS.iter().enumerate() {
            let (line, chosen) = (row(list, place + place / GAMES), place == self.cursor);
            let name = format!("{} {name:<14}", if chosen { POINTER } else { " " }).bold();
            canvas.line(
                line,
                if chosen {
                    Line::from(vec![name.fg(ACCENT), (*about).into()])
                } else {
                    Line::from(vec![name, about.dim()])
                },
            );
            canvas.clickable(line, Input::Pick(place));
        }
        let [first, second] = self.detail(shared);
        canvas.centred(row(area, 17), first);
        canvas.centred(row(area, 18), second.dim());
    }
}
