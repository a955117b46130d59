//! The first screen.

use oddsbox_app::forms::{Form, GameName, MatchDraft, SeedChoice, TableGame};
use oddsbox_app::names;
use oddsbox_app::play::wording;
use oddsbox_app::text::{Section, count};
use oddsbox_table::{Player, Summary};
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

use super::canvas::{ACCENT, Canvas, POINTER, WOOD, at_most, row};
use super::history::History;
use super::input::{Binding, ENTER, Input, bind, explain, key, moved};
use super::messages::{Reply, Request};
use super::players::{PlayersScreen, unnamed_seat, with_name};
use super::screen::{Context, Screen};
use super::setup::{SetupScreen, start_form};
use super::stats::StatsScreen;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Table(TableGame),
    Invasion,
    Daily,
    Study,
    Resume,
    History,
    Stats,
}

const ITEMS: [(Item, &str, &str); 8] = [
    (Item::Table(TableGame::Box), "Shut the Box", "Dice, tiles and a coach that knows the odds"),
    (Item::Table(TableGame::Quackey), "Quackey", "Make words from a rack, against the clock"),
    (Item::Invasion, "Invasion", "Watch aliens wander the world and wreck it"),
    (Item::Daily, "Daily", "Quackey's rack of the day"),
    (Item::Study, "Study", "The words that you have missed"),
    (Item::Resume, "Resume", "Go on with the last unfinished match"),
    (Item::History, "History", "Every match, with the coach's review"),
    (Item::Stats, "Statistics", "Accuracy, luck and share of par over time"),
];
const GAMES: usize = 3;
/// The places of the items that have a blank line above them.
const GROUP_STARTS: [usize; 2] = [GAMES, GAMES + 2];

#[derive(Default)]
pub(super) struct Menu {
    cursor: usize,
    /// A key that came before the saved matches had been read.
    early: Option<Input>,
}

impl Menu {
    fn open(&self, context: &mut Context) {
        match ITEMS[self.cursor].0 {
            Item::Table(game) => {
                let draft = next_match(game, context);
                match unnamed_seat(&draft.players) {
                    Some(seat) if context.player_name().is_none() => {
                        context.show(PlayersScreen::ask_name(draft, seat));
                    }
                    _ => context.start(&draft, SeedChoice::Fresh),
                }
            }
            Item::Invasion => {
                if let Err(failure) = start_form(&Form::usual(GameName::Invasion), context) {
                    context.fail(failure);
                }
            }
            Item::Daily => match context.player_name().map(String::from) {
                Some(name) => context.requests.push(Request::Daily(name)),
                None => context.show(PlayersScreen::ask_name_for_daily()),
            },
            Item::Study => {
                let name = context.player_name().unwrap_or(names::FIRST_UNNAMED);
                context.requests.push(Request::StudyFor(name.into()));
            }
            Item::Resume => {
                if let Some(summary) = unfinished(context) {
                    context.requests.push(Request::Resume(summary.opening.id.clone()));
                }
            }
            Item::History => context.show(History::default()),
            Item::Stats => context.show(StatsScreen::new(context)),
        }
    }

    fn set_up(&self, context: &mut Context) {
        match ITEMS[self.cursor].0 {
            Item::Table(game) => {
                let draft = next_match(game, context);
                context.show(SetupScreen::for_match(draft, &SeedChoice::Fresh, context.look));
            }
            Item::Invasion => context.show(SetupScreen::new(Form::usual(GameName::Invasion))),
            Item::Daily | Item::Study | Item::Resume | Item::History | Item::Stats => {}
        }
    }

    /// What Enter would do.
    fn detail(&self, context: &Context) -> [String; 2] {
        if context.records.is_none() {
            return ["Reading the saved matches…".into(), String::new()];
        }

        match ITEMS[self.cursor].0 {
            Item::Table(game) => {
                let draft = next_match(game, context);
                let mut names: Vec<&str> = draft.players.iter().map(name_in_words).collect();
                if context.player_name().is_none()
                    && let Some(seat) = unnamed_seat(&draft.players)
                {
                    names[seat] = "You";
                }
                let rules = draft.settings().map(|settings| wording::rules(&settings));
                [names.join(", "), rules.unwrap_or_default()]
            }
            Item::Invasion => ["Ten aliens on the big world".into(), String::new()],
            Item::Daily => [
                format!("Quackey's rack for {}", context.app.today()),
                "Your first play counts".into(),
            ],
            Item::Study => ["Quackey's letters, to find the word again".into(), String::new()],
            Item::Resume => {
                let Some(summary) = unfinished(context) else {
                    return ["No match is unfinished".into(), String::new()];
                };
                let game = summary.opening.settings.game.title();
                let date = context.app.date(summary.opening.started);
                [summary.players().to_string(), format!("{game}, begun {date}")]
            }
            Item::History | Item::Stats => {
                [count(context.matches().len(), "saved match", "saved matches"), String::new()]
            }
        }
    }
}

/// The players and rules of this game's last match, or else one person against a bot.
fn next_match(game: TableGame, context: &Context) -> MatchDraft {
    let last = context.records.as_ref().and_then(|records| records.last_settings(game));
    let mut draft = match last {
        Some(settings) => MatchDraft::rematch(settings),
        None => {
            let players = format!("{},bot:casual", names::FIRST_UNNAMED);
            let players = players.parse().expect("a person and a bot can sit down");
            MatchDraft { players, ..MatchDraft::offered(game) }
        }
    };

    // This fails only where the name has another seat already.
    if let Some(seat) = unnamed_seat(&draft.players)
        && let Some(name) = context.player_name()
        && let Ok(players) = with_name(&draft.players, seat, name)
    {
        draft.players = players;
    }
    draft
}

fn name_in_words(player: &Player) -> &str {
    player.bot().map_or(player.name(), |level| level.label())
}

fn unfinished(context: &Context) -> Option<&Summary> {
    context.records.as_ref()?.unfinished().next()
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

    fn help(&self) -> Vec<Section> {
        let text = "Enter starts a game at once, with the last players and rules. Set up offers \
                    every rule. Matches are saved move by move, so you can leave at any time.";
        vec![Section::new("The menu", [text.into()])]
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        let opens = input == ENTER || input == Input::Pick(self.cursor);
        let sets_up = input == key('s');
        if input == key('q') {
            context.should_leave = true;
        } else if (opens || sets_up) && context.records.is_none() {
            self.early = Some(input);
        } else if opens {
            self.open(context);
        } else if sets_up {
            self.set_up(context);
        } else if self.early.is_none() {
            self.cursor = moved(self.cursor, ITEMS.len(), GAMES, input).unwrap_or(self.cursor);
        }
    }

    fn receive(&mut self, reply: &Reply, context: &mut Context) {
        if matches!(reply, Reply::Records(..))
            && let Some(input) = self.early.take()
        {
            self.input(input, context);
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, context: &Context) {
        let area = at_most(area, 66, 22);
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

        let list = canvas.panel(Rect { y: area.y + 7, height: 12, ..area }, "");
        for (place, &(item, name, about)) in ITEMS.iter().enumerate() {
            let about = match (item, &context.practice) {
                (Item::Daily, Some(practice)) => practice.daily.as_str(),
                (Item::Study, Some(practice)) => practice.study.as_str(),
                _ => about,
            };
            let gaps = GROUP_STARTS.iter().filter(|&&start| start <= place).count();
            let line = row(list, place + gaps);
            let chosen = place == self.cursor;
            let name = format!("{} {name:<14}", if chosen { POINTER } else { " " }).bold();
            canvas.line(
                line,
                if chosen {
                    Line::from(vec![name.fg(ACCENT), about.into()])
                } else {
                    Line::from(vec![name, about.dim()])
                },
            );
            canvas.clickable(line, Input::Pick(place));
        }
        let [first, second] = self.detail(context);
        canvas.centred(row(area, 19), first);
        canvas.centred(row(area, 20), second.dim());
    }
}
