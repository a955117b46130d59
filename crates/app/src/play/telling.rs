//! A match told as it goes, in the sentences that its screen has.

use oddsbox_table::{Board, Event, Observer, Summary};
use web_time::Instant;

use super::{News, Session, wording};
use crate::{boxes, quackey};

impl Session {
    /// What the host is told of the event that has just happened.
    pub fn news(&self, event: &Event, now: Instant) -> Vec<News> {
        let Some(event) = self.table.sight(Observer::Host).event(event) else { return Vec::new() };
        let view = self.table.view(Observer::Host, now);
        match (&event, &view.board) {
            (Event::MatchEnd { .. }, _) => self.last_news(),
            (Event::Undo { player, .. }, _) => vec![News::Plain(wording::undone(player))],
            (_, Board::Box(board)) => boxes::news(&event, &view, board),
            (_, Board::Quackey(board)) => quackey::news(&event, self, &view, board),
        }
    }

    /// The title with the rules, and a line of less weight.
    pub fn greeting(&self) -> [String; 2] {
        let opening = self.opening();
        let resumed = if self.is_resumed() { ", resumed" } else { "" };
        let title = opening.settings.game.title();
        [
            format!("{title}{resumed}: {}", wording::rules(&self.record().present_settings())),
            format!("Seed {}. Type /help for the rules, /quit to stop.", opening.seed),
        ]
    }

    /// What to say to players who stop before the end.
    pub fn parting(&self) -> Vec<News> {
        let mut news = Vec::from_iter(wording::settling_up_at(self.record()).map(News::Plain));
        news.push(News::Plain(
            self.how_to_resume().unwrap_or("Stopped, with nothing saved.".into()),
        ));
        news
    }

    fn last_news(&self) -> Vec<News> {
        let record = self.record();
        let result = match record.winners() {
            Some(winners) if record.players().len() > 1 => wording::winners(winners),
            _ => wording::result(&Summary::of(record)) + ".",
        };

        let mut news = vec![News::Result(result)];
        news.extend(self.ending().map(|ending| News::Plain(ending.why)));
        news.extend(wording::settling_up_at(record).map(News::Plain));
        if self.table.is_saved() {
            let id = &self.opening().id;
            news.push(News::Aside(format!("To look back: oddsbox review {id}")));
            if self.table.words().is_some() {
                news.push(News::Aside(
                    "Add --words for a perfect sheet, and every word of the rack.".into(),
                ));
            }
        }
        news
    }
}
