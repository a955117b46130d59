//! The first screen.

use oddsbox_app::forms::{Form, GameName, MatchDraft, SeedChoice, TableGame};
use oddsbox_app::names;
use oddsbox_app::play::wording;
use oddsbox_app::records::HistoryFilter;
use oddsbox_app::text::{Section, count};
use oddsbox_table::{Player, Summary};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

use super::canvas::{ACCENT, Canvas, POINTER, WOOD, at_most, row};
use super::history::History;
use super::input::{Binding, ENTER, Input, bind, explain, key, moved};
use super::messages::{RecordsEdit, Reply, Request};
use super::players::{NameScreen, PlayersScreen, draw_switcher};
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
    (Item::Resume, "Resume", "Go on with your last unfinished match"),
    (Item::History, "History", "Every match, with the coach's review"),
    (Item::Stats, "Statistics", "Accuracy, luck and share of par over time"),
];
const GAMES: usize = 3;
/// The places of the items that have a blank line above them.
const GROUP_STARTS: [usize; 2] = [GAMES, GAMES + 2];

#[derive(Default)]
pub(super) struct Menu {
    cursor: usize,
    /// A key that came before the records had been read.
    early: Option<Input>,
    /// The key for which a newcomer is being asked their name.
    interrupted: Option<Input>,
    /// It takes the menu's place until somebody has said who is playing.
    question: Option<PlayersScreen>,
    /// Where no choice can be saved, asking for one would bar the way to every game.
    cannot_save: bool,
    /// Until the worker answers, a second press would open the same thing again.
    is_opening: bool,
}

impl Menu {
    fn open(&mut self, context: &mut Context) {
        let is_newcomer = context.roster.chosen.is_none() && !self.cannot_save;
        match ITEMS[self.cursor].0 {
            Item::Table(_) | Item::Daily if is_newcomer => {
                self.interrupted = Some(ENTER);
                context.show(NameScreen::default());
            }
            Item::Table(game) => context.start(&next_match(game, context), SeedChoice::Fresh),
            Item::Invasion => {
                if let Err(failure) = start_form(&Form::usual(GameName::Invasion), context) {
                    context.fail(failure);
                }
            }
            Item::Daily => context.requests.push(Request::Daily),
            Item::Study => context.requests.push(Request::OpenStudy),
            Item::Resume => {
                if let Some(summary) = unfinished(context) {
                    context.requests.push(Request::Resume(context.journal_name(summary)));
                }
            }
            Item::History => context.show(History::new(context)),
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
        let Some(records) = &context.records else {
            return ["Reading the saved matches…".into(), String::new()];
        };

        match ITEMS[self.cursor].0 {
            Item::Table(game) => {
                let draft = next_match(game, context);
                let mut names: Vec<&str> = draft.players.iter().map(name_in_words).collect();
                if context.roster.chosen.is_none()
                    && let Some(seat) = draft.players.first_person()
                {
                    names[seat] = "You";
                }
                let rules = draft.settings().map(|settings| wording::rules(&settings));
                [names.join(", "), rules.unwrap_or_default()]
            }
            Item::Invasion => ["Ten aliens on the big world".into(), String::new()],
            Item::Daily => [
                format!("Quackey's rack for {}", context.app.today()),
                "Your first try counts".into(),
            ],
            Item::Study => ["Quackey's letters, to find the word again".into(), String::new()],
            Item::Resume => {
                let Some(summary) = unfinished(context) else {
                    return ["You have no unfinished match".into(), String::new()];
                };
                let game = summary.opening.settings.game.title();
                let date = context.app.date_in_words(summary.opening.started);
                [summary.players().called(), format!("{game}, begun {date}")]
            }
            Item::History | Item::Stats => {
                let listed = records.listed(&HistoryFilter::default()).count();
                [count(listed, "saved match", "saved matches"), String::new()]
            }
        }
    }
}

/// The last match of this game that whoever is playing was at, or else one against a bot.
fn next_match(game: TableGame, context: &Context) -> MatchDraft {
    let name = context.roster.chosen.as_deref().unwrap_or(names::FIRST_UNNAMED);
    if let Some(records) = &context.records
        && let Some(settings) = records.last_settings(game, |players| players.has_person(name))
    {
        return MatchDraft::rematch(settings);
    }
    let players = vec![name.to_owned(), "bot:casual".into()].try_into().unwrap_or_default();
    MatchDraft { players, ..MatchDraft::offered(game) }
}

/// The name of the player whom a digit stands for.
fn numbered_player(input: Input, context: &Context) -> Option<String> {
    let Input::Key(KeyCode::Char(digit)) = input else { return None };
    let place = digit.to_digit(10)?.checked_sub(1)?;
    Some(context.roster.players.get(place as usize)?.name.clone())
}

fn name_in_words(player: &Player) -> &str {
    player.bot().map_or(player.name(), |level| level.label())
}

fn unfinished(context: &Context) -> Option<&Summary> {
    context.records.as_ref()?.to_go_on_with().first().copied()
}

impl Screen for Menu {
    fn title(&self) -> String {
        "Oddsbox".into()
    }

    fn bindings(&self) -> Vec<Binding> {
        if let Some(question) = &self.question {
            return question.bindings();
        }
        let open = if self.cursor < GAMES {
            vec![bind("Enter", "play", ENTER), bind("s", "set up", key('s'))]
        } else {
            vec![bind("Enter", "open", ENTER)]
        };
        [open, vec![bind("p", "players", key('p')), explain("↑↓", "choose")]].concat()
    }

    fn help(&self) -> Vec<Section> {
        let text = "Enter starts a game at once, for whoever is playing. Set up offers every \
                    rule. The digit beside a name switches to that player, and p lists them all. \
                    Matches are saved move by move, so you can leave at any time.";
        vec![Section::new("The menu", [text.into()])]
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        let opens = input == ENTER || input == Input::Pick(self.cursor);
        let needs_records = opens || input == key('s') || input == key('p');
        self.interrupted = None;
        if input == key('q') {
            context.should_leave = true;
        } else if needs_records && (context.records.is_none() || context.is_changing) {
            self.early = Some(input);
        } else if let Some(question) = &mut self.question {
            question.input(input, context);
        } else if opens {
            if !self.is_opening {
                self.open(context);
                self.is_opening = !context.requests.is_empty();
            }
        } else if input == key('s') {
            self.set_up(context);
        } else if input == key('p') {
            context.show(PlayersScreen::new(&context.roster));
        } else if let Some(name) = numbered_player(input, context) {
            context.change(RecordsEdit::Choose { name, takes_unnamed: false });
        } else if self.early.is_none() {
            self.cursor = moved(self.cursor, ITEMS.len(), GAMES, input).unwrap_or(self.cursor);
        }
    }

    fn receive(&mut self, reply: &Reply, context: &mut Context) {
        self.is_opening = false;
        match reply {
            Reply::Chosen => self.early = self.early.or(self.interrupted.take()),
            Reply::Records(_) if context.roster.must_ask && !self.cannot_save => {
                self.early = None;
                self.question.get_or_insert_with(|| PlayersScreen::new(&context.roster));
            }
            Reply::Records(_) => {
                self.question = None;
                if let Some(input) = self.early.take() {
                    self.input(input, context);
                }
            }
            Reply::Failed(failure) => {
                self.early = None;
                let is_asking = self.question.is_some() || self.interrupted.is_some();
                if is_asking && failure.reason == "unavailable" {
                    self.cannot_save = true;
                    self.question = None;
                }
            }
            _ => {}
        }
        if let Some(question) = &mut self.question {
            question.receive(reply, context);
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, context: &Context) {
        if let Some(question) = &mut self.question {
            return question.draw(area, canvas, context);
        }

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

        draw_switcher(&context.roster, row(area, 7), canvas);

        let list = canvas.panel(Rect { y: area.y + 8, height: 12, ..area }, "");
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
        canvas.centred(row(area, 20), first);
        canvas.centred(row(area, 21), second.dim());
    }
}
