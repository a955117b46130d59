//! What one screen may do at a match just now.

use oddsbox_table::{Ask, Board, Game, Observer, Seat, View};
use serde::Serialize;

use super::{Question, Session};
use crate::forms::TableGame;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Asked {
    pub question: Question,
    /// The seat that a move goes out under.
    #[cfg_attr(test, ts(type = "number"))]
    pub seat: Seat,
    /// The guests whose question it is, for whom the host must ask to move.
    pub guests: Vec<String>,
    /// The question in words, where it is this screen's own.
    pub sentence: Option<String>,
    pub button: String,
    takeover: Option<Takeover>,
}

/// How the host is asked before moving for guests.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Takeover {
    button: String,
    question: String,
    consequence: String,
}

impl Takeover {
    fn of(guests: &[String]) -> Option<Self> {
        let names = guests.join(" and ");
        (!guests.is_empty()).then(|| Self {
            button: format!("Move for {names}…"),
            question: format!("Move for {names}?"),
            consequence: format!(
                "It is for {names} to move, on another device. Take over only if that has been \
                 agreed."
            ),
        })
    }
}

impl Asked {
    /// Whether this screen is asked, with no need to take over from a guest.
    pub(crate) fn is_own(&self) -> bool {
        self.question != Question::Wait && self.guests.is_empty()
    }
}

impl Session {
    pub(super) fn asked(&self, view: &View, observer: Observer) -> Asked {
        let own_seat = match observer {
            Observer::Seat(seat) => seat,
            Observer::Host => view.players.first_person().unwrap_or_default(),
        };
        let seat = match (&view.prompt, observer) {
            (Some(prompt), Observer::Host) if prompt.ask != Ask::Again => prompt.seat,
            _ => own_seat,
        };

        let question = self.question(view, observer);
        let guests = match (observer, &view.prompt) {
            (Observer::Seat(_), _) | (_, None) => Vec::new(),
            _ if question == Question::Again => self.guests.yet_to_agree(view),
            _ => Vec::from_iter(self.guests.invited.get(&seat).copied()),
        };

        let game = TableGame::of(&view.settings);
        let player = view.players.get(seat.0).map_or("", |player| player.name());
        let is_daily = matches!(&view.settings.game, Game::Quackey(game) if game.daily.is_some());
        let button = match (&question, &view.board) {
            (Question::Again, Board::Box(board)) if board.has_new_ante() => {
                format!("Play for {} each", board.ante_cents)
            }
            (Question::Over, _) if observer != Observer::Host => "See the review".into(),
            (Question::Over, _) if is_daily => "Play another rack".into(),
            _ => question.button(game),
        };
        let sentence = question.put_to(player, game).filter(|_| guests.is_empty());
        let guests = view.players.names(guests);
        Asked { question, seat, takeover: Takeover::of(&guests), guests, sentence, button }
    }

    fn question(&self, view: &View, observer: Observer) -> Question {
        let Some(prompt) = &view.prompt else {
            return match view.winners {
                Some(_) => Question::Over,
                None if self.is_waiting_to_close() => Question::Close,
                None => Question::Wait,
            };
        };

        let is_asked = match observer {
            Observer::Host => true,
            Observer::Seat(own) if prompt.ask == Ask::Again => {
                let awaited = self.guests.yet_to_agree(view);
                view.is_in(own) && (awaited.is_empty() || awaited.contains(&own))
            }
            Observer::Seat(own) => prompt.seat == own,
        };
        if is_asked { Question::of(&prompt.ask, view.settings.real_dice) } else { Question::Wait }
    }
}
