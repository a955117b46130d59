//! What one screen may do at a match just now.

use oddsbox_table::{Ask, Board, Game, Observer, Seat, Upcoming, View, called};
use serde::Serialize;

use super::pace::Pause;
use super::{Question, Session};
use crate::forms::TableGame;
use crate::text::{Confirmation, people};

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
    /// Whether a bot is playing, whose turn need not be watched.
    can_skip: bool,
    takeover: Option<Takeover>,
}

/// How the host is asked before moving for guests.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Takeover {
    button: String,
    confirmation: Confirmation,
}

impl Takeover {
    fn of(guests: &[String]) -> Option<Self> {
        let names = people(guests);
        let confirmation = Confirmation {
            question: format!("Move for {names}?"),
            consequence: format!(
                "It is for {names} to move, on another device. Take over only if that has been \
                 agreed."
            ),
            yes: "Take over",
        };
        (!guests.is_empty()).then(|| Self { button: format!("Move for {names}…"), confirmation })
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
        let can_skip = self.table.upcoming() == Some(Upcoming::BotMove);
        let button = match (&question, &view.board) {
            (Question::Wait, _) if can_skip => "Skip ahead".into(),
            (Question::Close, _) => self.way_on(observer),
            (Question::Again, Board::Box(board)) if board.has_new_ante() => {
                format!("Play for {} each", board.ante_cents)
            }
            (Question::Over, _) if observer != Observer::Host => "See the review".into(),
            (Question::Over, _) if self.has_answered() => "See how you compare".into(),
            (Question::Over, _) if is_daily => "Play another rack".into(),
            _ => question.button(game),
        };
        let sentence = question.put_to(player, game).filter(|_| guests.is_empty());
        let guests = view.players.names(guests);
        Asked {
            question,
            seat,
            takeover: Takeover::of(&guests),
            guests,
            sentence,
            button,
            can_skip,
        }
    }

    /// What the button says that ends a pause.
    fn way_on(&self, observer: Observer) -> String {
        let players = self.record().players();
        let is_here = |seat: &Seat| match observer {
            Observer::Seat(own) => own == *seat,
            Observer::Host => !self.guests.invited.contains(seat),
        };
        match self.pause() {
            Some(Pause::BeforeTurn(next)) if players.people().filter(is_here).eq([next]) => {
                "Your turn".into()
            }
            Some(Pause::BeforeTurn(next)) => format!("{}'s turn", called(players[next].name())),
            Some(Pause::BeforeRound) => "Next round".into(),
            Some(Pause::ToCheck) | None => Question::Close.button(TableGame::Box),
        }
    }

    fn question(&self, view: &View, observer: Observer) -> Question {
        if observer != Observer::Host && self.is_held() && view.winners.is_none() {
            return Question::Wait;
        }
        let Some(prompt) = &view.prompt else {
            return match view.winners {
                Some(_) => Question::Over,
                None if self.pause().is_some() => Question::Close,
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
