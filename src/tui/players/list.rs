//! The players, to choose from.

use oddsbox_app::players::Roster;
use oddsbox_app::text::{Section, count};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::badge::dot;
use super::naming::NameScreen;
use crate::tui::canvas::{ACCENT, Canvas, POINTER, at_most, row};
use crate::tui::input::{Binding, ENTER, Input, bind, explain, key, moved};
use crate::tui::messages::{RecordsEdit, Reply};
use crate::tui::screen::{Context, Screen};

const PAGE: usize = 10;
const NOTE_HEIGHT: u16 = 3;

pub(in crate::tui) struct PlayersScreen {
    /// The row after the last player adds one.
    cursor: usize,
    note: String,
}

impl PlayersScreen {
    pub fn new(roster: &Roster) -> Self {
        let chosen = roster.players.iter().position(|own| roster.is_playing(&own.name));
        Self { cursor: chosen.unwrap_or(0), note: String::new() }
    }

    fn line<'a>(&self, place: usize, roster: &'a Roster) -> Line<'a> {
        let pointer = if place == self.cursor { POINTER } else { " " };
        let mut line = Line::from(vec![format!("{pointer} ").fg(ACCENT).bold()]);
        match roster.players.get(place) {
            Some(player) => line.extend([dot(player), player.name.as_str().bold()]),
            None => line.push_span("+ Somebody new"),
        }
        line
    }
}

impl Screen for PlayersScreen {
    fn title(&self) -> String {
        "Players".into()
    }

    fn bindings(&self) -> Vec<Binding> {
        vec![
            bind("Enter", "play as", ENTER),
            bind("a", "add", key('a')),
            bind("r", "rename", key('r')),
            explain("↑↓", "choose"),
        ]
    }

    fn help(&self) -> Vec<Section> {
        let text = "Each player has their own daily, streak, study and statistics. A new name \
                    carries all of a player's records with it.";
        vec![Section::new("Players", [text.into()])]
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        let players = &context.roster.players;
        self.cursor = moved(self.cursor, players.len() + 1, PAGE, input).unwrap_or(self.cursor);
        let name = players.get(self.cursor).map(|player| player.name.clone());
        let chooses = input == ENTER || matches!(input, Input::Pick(_));
        match name {
            Some(name) if chooses => {
                context.change(RecordsEdit::Choose { name, takes_unnamed: false })
            }
            Some(name) if input == key('r') => context.show(NameScreen::renaming(name)),
            _ if chooses || input == key('a') => context.show(NameScreen::default()),
            _ => {}
        }
    }

    fn receive(&mut self, reply: &Reply, context: &mut Context) {
        match reply {
            Reply::Changed(message) => self.note.clone_from(message),
            Reply::Records(_) => self.cursor = Self::new(&context.roster).cursor,
            _ => {}
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, context: &Context) {
        let roster = &context.roster;
        let rows = roster.players.len() + 1;
        let area = at_most(area, 66, rows.min(1000) as u16 + 2 + NOTE_HEIGHT);
        let frame = Rect { height: area.height - NOTE_HEIGHT, ..area };
        let list = canvas.panel(frame, Roster::QUESTION);

        let room = usize::from(list.height);
        let top = (self.cursor + 1).saturating_sub(room);
        for place in (top..rows).take(room) {
            let line = row(list, place - top);
            if let Some(player) = roster.players.get(place) {
                let playing = if roster.is_playing(&player.name) { "playing · " } else { "" };
                let matches = count(player.matches, "match", "matches");
                canvas.line(line, Line::from(vec![playing.into(), matches.dim()]).right_aligned());
            }
            canvas.line(line, self.line(place, roster));
            canvas.clickable(line, Input::Pick(place));
        }
        if top + room < rows {
            canvas.more_below(frame);
        }

        let below = Rect { y: frame.bottom() + 1, height: NOTE_HEIGHT - 1, ..area };
        canvas.paragraph(below, vec![Line::from(self.note.as_str()).centered()]);
    }
}
