//! The saved matches, the latest first.

use oddsbox_app::challenge::Rivalry;
use oddsbox_app::forms::{GameName, TableGame};
use oddsbox_app::records::transfer::{TwoWays, Way};
use oddsbox_app::records::{HistoryFilter, MatchLine, Shown};
use oddsbox_app::text::{Section, join};
use oddsbox_table::Summary;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use super::canvas::{ACCENT, Canvas, POINTER, at_most, row};
use super::input::{Binding, ENTER, Input, bind, explain, key, moved};
use super::messages::{RecordsEdit, Reply, Request};
use super::records_question::RecordsQuestion;
use super::screen::{Context, Screen};
use crate::terminal::art::shortened;

const PAGE: usize = 15;

#[derive(Default)]
pub(super) struct History {
    filter: HistoryFilter,
    cursor: usize,
    /// The match at the cursor.
    chosen: Option<MatchLine>,
    running_scores: String,
    /// The first row in view.
    top: usize,
    /// The ids of those deleted on this visit, the latest last.
    to_undo: Vec<String>,
    /// What the last key did.
    note: Option<String>,
}

impl History {
    pub fn new(context: &Context) -> Self {
        let mut history = Self::default();
        history.settle(context);
        history
    }

    fn listed<'a>(&self, context: &'a Context) -> Vec<&'a Summary> {
        context.records.as_ref().map_or(Vec::new(), |all| all.listed(&self.filter).collect())
    }

    /// Keeps the cursor on a match, after the list or the cursor has changed.
    fn settle(&mut self, context: &Context) {
        let listed = self.listed(context);
        self.cursor = self.cursor.min(listed.len().saturating_sub(1));
        let Some(records) = &context.records else { return };
        self.chosen = listed.get(self.cursor).map(|own| MatchLine::of(&context.app, records, own));
        self.running_scores =
            join(records.rivalries_of(&self.filter).iter().map(Rivalry::sentence), " ");
    }

    /// Says whether the input was one that narrows the list.
    fn narrow(&mut self, input: Input, context: &Context) -> bool {
        let HistoryFilter { player, game, shown } = &mut self.filter;
        if input == key('p') {
            let names = context.roster.players.iter().map(|own| Some(own.name.clone()));
            *player = after(player, [None].into_iter().chain(names));
        } else if input == key('g') {
            *game = after(game, [None, Some(TableGame::Box), Some(TableGame::Quackey)]);
        } else if input == key('s') {
            *shown = after(shown, [Shown::All, Shown::Unfinished, Shown::Deleted]);
        } else {
            return false;
        }
        true
    }

    /// Says whether the input was one that acts on the match at the cursor.
    fn act(&mut self, input: Input, context: &mut Context) -> bool {
        let Some(MatchLine { id, can_go_on, .. }) = self.chosen.clone() else { return false };
        let opens = input == ENTER || input == Input::Pick(self.cursor);
        let journal = context.journal_name(self.listed(context)[self.cursor]);
        match self.filter.shown {
            Shown::Deleted if opens => context.change(RecordsEdit::BringBack(id)),
            Shown::Deleted => return false,
            _ if opens => context.requests.push(Request::ReviewSaved(journal)),
            _ if input == key('r') && can_go_on => context.requests.push(Request::Resume(journal)),
            _ if input == key('d') => {
                self.to_undo.retain(|own| *own != id);
                self.to_undo.push(id.clone());
                context.change(RecordsEdit::Delete(id));
            }
            _ => return false,
        }
        true
    }

    fn draw_filter(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let shown = match self.filter.shown {
            Shown::All => "All",
            Shown::Unfinished => "Unfinished",
            Shown::Deleted => "Deleted",
        };
        let mut x = area.x + 2;
        for (letter, label, value) in [
            ('s', "show", shown),
            ('g', "game", self.filter.game.map_or("Both", |game| GameName::from(game).title())),
            ('p', "player", self.filter.player.as_deref().unwrap_or("Everyone")),
        ] {
            let label = format!(" {label}: ");
            let line = Line::from(vec![letter.fg(ACCENT).bold(), label.into(), value.bold()]);
            let place = Rect { x, width: line.width() as u16, ..area };
            canvas.line(place, line);
            canvas.clickable(place, key(letter));
            x = place.right() + 3;
        }
    }

    fn draw_list(&mut self, area: Rect, canvas: &mut Canvas<'_>, context: &Context) {
        let listed = self.listed(context);
        let Some(records) = context.records.as_ref().filter(|_| !listed.is_empty()) else {
            let text = if self.filter == HistoryFilter::default() {
                "Play a match, and it will be here."
            } else {
                "There is no such match."
            };
            return canvas.centred(at_most(area, u16::MAX, 1), text);
        };
        let room = usize::from(area.height).saturating_sub(1).max(1);
        self.top = self.top.clamp((self.cursor + 1).saturating_sub(room), self.cursor);

        let column_width = usize::from(area.width).saturating_sub(37) / 2;
        let mut rows = Vec::new();
        for (place, summary) in listed.into_iter().enumerate().skip(self.top).take(room) {
            let is_chosen = place == self.cursor;
            let pointer = if is_chosen { POINTER } else { "" };
            let style = if is_chosen { Style::new().fg(ACCENT).bold() } else { Style::new() };
            let line = MatchLine::of(&context.app, records, summary);
            let cells = [
                pointer.into(),
                context.app.date(summary.opening.started),
                line.title.into(),
                shortened(&line.players, column_width),
                shortened(&line.result, column_width),
            ];
            rows.push(Row::new(cells).style(style));
            canvas.clickable(row(area, rows.len()), Input::Pick(place));
        }

        let widths = [
            Constraint::Length(1),
            Constraint::Length(17),
            Constraint::Length(13),
            Constraint::Fill(1),
            Constraint::Fill(1),
        ];
        let header = Row::new(["", "Begun", "Game", "Players", "Result"]).dim();
        canvas.widget(area, Table::new(rows, widths).header(header));
    }

    /// What has just been done, or else the result in full, which its column may have cut.
    fn footnote(&self) -> Vec<Line<'_>> {
        match (&self.note, &self.chosen) {
            (Some(note), _) => vec![note.as_str().bold().into()],
            (None, Some(line)) => {
                let texts = [&line.result].into_iter().chain(&line.winnings);
                texts.map(|text| text.as_str().into()).collect()
            }
            (None, None) => Vec::new(),
        }
    }
}

/// The value that follows this one, and the default after the last.
fn after<T: PartialEq + Default>(value: &T, all: impl IntoIterator<Item = T>) -> T {
    all.into_iter().skip_while(|own| own != value).nth(1).unwrap_or_default()
}

fn choice_of(two_ways: TwoWays) -> RecordsQuestion {
    let id = two_ways.id.clone();
    RecordsQuestion::new("History".into(), two_ways.sections(|_| None))
        .answer("h", "as it is here", Some(RecordsEdit::Keep(id.clone(), Way::Here)))
        .answer("i", "as it was imported", Some(RecordsEdit::Keep(id, Way::Other)))
}

impl Screen for History {
    fn title(&self) -> String {
        "History".into()
    }

    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = Vec::new();
        match &self.chosen {
            Some(_) if self.filter.shown == Shown::Deleted => {
                bindings.push(bind("Enter", "bring back", ENTER));
            }
            Some(line) => {
                bindings.push(bind("Enter", "review", ENTER));
                let go_on = if line.is_unfinished { "resume" } else { "play on" };
                bindings.extend(line.can_go_on.then_some(bind("r", go_on, key('r'))));
                bindings.push(bind("d", "delete", key('d')));
            }
            None => {}
        }
        bindings.extend(self.to_undo.last().map(|_| bind("u", "undo", key('u'))));
        bindings.push(explain("↑↓", "choose"));
        bindings
    }

    fn help(&self) -> Vec<Section> {
        let text = "Every saved match, whether it was played here, in line mode or in a browser. \
                    The keys s, g and p narrow the list. A deleted match leaves every list and \
                    figure, and s shows it again so that it can be brought back.";
        vec![Section::new("History", [text.into()])]
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        self.note = None;
        if self.narrow(input, context) {
            self.cursor = 0;
        } else if input == key('u')
            && let Some(id) = self.to_undo.pop()
        {
            context.change(RecordsEdit::BringBack(id));
        } else if input == key('w')
            && let Some(two_ways) = context.two_ways.first()
        {
            context.show(choice_of(two_ways.clone()));
        } else if !self.act(input, context) {
            let count = self.listed(context).len();
            self.cursor = moved(self.cursor, count, PAGE, input).unwrap_or(self.cursor);
        }
        self.settle(context);
    }

    fn receive(&mut self, reply: &Reply, context: &mut Context) {
        match reply {
            Reply::Changed(message) => self.note = Some(message.clone()),
            Reply::Records(_) => self.settle(context),
            _ => {}
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, context: &Context) {
        let asks = u16::from(!context.two_ways.is_empty());
        let [one, two] = [1, 2].map(Constraint::Length);
        let rivalries = if self.running_scores.is_empty() { Constraint::Length(0) } else { two };
        let heights = [one, Constraint::Length(asks), rivalries, Constraint::Fill(1), two];
        let [filter, ask, rivalries, list, foot] =
            Layout::vertical(heights).areas(at_most(area, 130, u16::MAX));

        self.draw_filter(filter, canvas);
        canvas.line(
            ask,
            vec!["  w".fg(ACCENT).bold(), " choose: a match was played in two ways".bold()],
        );
        canvas.clickable(ask, key('w'));
        let inside = canvas.panel(list, "");
        self.draw_list(inside, canvas, context);
        let rivalries = Rect { x: inside.x, width: inside.width, ..rivalries };
        canvas.paragraph(rivalries, vec![self.running_scores.as_str().into()]);
        canvas.paragraph(Rect { x: inside.x, width: inside.width, ..foot }, self.footnote());
    }
}
