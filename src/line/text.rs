//! Line mode for people: what both games share. All of it is what the host may see.

use std::io::Write;
use std::time::Instant;

use anyhow::Result;
use oddsbox_app::Session;
use oddsbox_app::wording::boxes::Measure;
use oddsbox_app::wording::{lesson, matches};
use oddsbox_table::{Board, Event, Observer, Players, Summary};

use super::private_screen::PrivateScreen;
use super::voice::{Message, Voice};
use super::{boxes, help, quackey};
use crate::terminal::art;
use crate::terminal::output::{self, BAD, BOLD, DIM, GOOD, Look, NOTE, wrap};

pub(super) struct Text {
    look: Look,
    /// Whether a prompt is the last thing written, so that its line may still be open.
    prompted: bool,
    private_screen: Option<PrivateScreen>,
}

impl Text {
    pub fn new(look: Look) -> Self {
        Self { look, prompted: false, private_screen: None }
    }

    fn words(&self, message: &Message<'_>, session: &Session) -> String {
        match message {
            Message::Opening { resumed } => opening(session, *resumed),
            Message::Event(event) => match session.sight(Observer::Host).event(event) {
                Some(seen) => self.event(&seen, session),
                None => String::new(),
            },
            Message::Prompt { again } => self.prompt(session, *again),
            Message::Sure { question, .. } => format!("{NOTE}Coach:{NOTE:#} {question} (y/n) > "),
            Message::Refusal(failure) => format!("{BAD}No:{BAD:#} {failure}.\n"),
            Message::Help { tutor_is_asking } => help::help(session, *tutor_is_asking),
            Message::Cheat => boxes::cheat(session.prompt()),
            Message::Hint => match session.hint() {
                Some(hint) => boxes::hint(&hint, Measure::of(session.record())),
                None => String::new(),
            },
            Message::Meaning { word, definition } => wrap(&lesson::meaning(word, *definition)),
            Message::Daily(result) => format!("\n{}\n", art::share(&result.share, self.look)),
            Message::Unfinished if session.is_saved() => {
                matches::how_to_resume(&session.opening().id) + "\n"
            }
            Message::Unfinished => "Stopped, with nothing saved.\n".into(),
        }
    }

    fn event(&self, event: &Event, session: &Session) -> String {
        let view = session.view(Observer::Host, Instant::now());
        match (event, &view.board) {
            (Event::MatchEnd { winners, .. }, _) => ending(session, winners),
            (Event::Undo { player, .. }, _) => matches::undone(player) + "\n",
            (_, Board::Box(board)) => boxes::event(event, board, &view, self.look),
            (_, Board::Quackey(board)) => quackey::event(event, board, &view, session, self.look),
            _ => String::new(),
        }
    }

    fn prompt(&self, session: &Session, again: bool) -> String {
        let view = session.view(Observer::Host, Instant::now());
        let Some(prompt) = &view.prompt else { return String::new() };
        match &view.board {
            Board::Box(board) => boxes::prompt(prompt, again, board, &view, self.look),
            Board::Quackey(board) => quackey::prompt(prompt, again, board, session, self.look),
            _ => String::new(),
        }
    }

    /// Gives each person's play a screen of its own, where another is to have the same rack.
    fn choose_screen(&mut self, message: &Message<'_>, session: &Session) -> Result<()> {
        let seat = match message {
            Message::Prompt { .. } => quackey::seat_with_secrets(session),
            Message::Event(Event::PlayEnd { .. }) | Message::Unfinished => None,
            _ => return Ok(()),
        };
        if seat != self.private_screen.as_ref().map(PrivateScreen::seat) {
            // The old one must be gone before the new one opens.
            self.private_screen = None;
            self.private_screen = seat.map(PrivateScreen::open).transpose()?;
            self.prompted = false;
        }
        Ok(())
    }
}

impl Voice for Text {
    fn say(&mut self, message: Message<'_>, session: &Session) -> Result<()> {
        if self.look.terminal && PrivateScreen::is_possible() {
            self.choose_screen(&message, session)?;
        }

        // On a terminal the player's Enter ends the prompt's line. Nothing else does.
        let unanswered = match message {
            Message::Event(Event::PlayEnd { result, .. }) => result.timed_out,
            Message::Event(Event::Accepted { left_ms, .. }) => *left_ms == Some(0),
            _ => matches!(message, Message::Unfinished),
        };
        let line_end = if self.prompted && (unanswered || !self.look.terminal) { "\n" } else { "" };
        self.prompted = matches!(message, Message::Prompt { .. } | Message::Sure { .. });
        print(&format!("{line_end}{}", self.words(&message, session)))
    }
}

fn opening(session: &Session, resumed: bool) -> String {
    let opening = session.opening();
    format!(
        "{BOLD}{}{BOLD:#}{}: {}\n{DIM}Seed {}. Type /help for the rules, /quit to stop.{DIM:#}\n",
        opening.settings.game.title(),
        if resumed { ", resumed" } else { "" },
        matches::rules(&opening.settings),
        opening.seed,
    )
}

fn ending(session: &Session, winners: &[String]) -> String {
    let record = session.record();
    let result = if record.players().len() > 1 {
        matches::winners(winners)
    } else {
        matches::result(&Summary::of(record)) + "."
    };

    let mut text = format!("\n{GOOD}{result}{GOOD:#}");
    if session.is_saved() {
        text += &format!(" {DIM}To look back: oddsbox review {}{DIM:#}", session.opening().id);
    }
    text + "\n"
}

pub(super) fn ask_players(last: &Players) -> Result<()> {
    print(&format!(
        "{BOLD}Who is playing?{BOLD:#} Give a number, or names and bots, as in Ann, Bob, \
         bot:expert.\nEnter for {last} > "
    ))
}

fn print(text: &str) -> Result<()> {
    let mut out = output::stdout();
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use oddsbox_app::Order;
    use oddsbox_app::settings::{DiceColor, MatchDraft, SeedChoice, TableGame};
    use oddsbox_table::{Action, Command};

    use super::*;
    use crate::platform;

    const LOOK: Look = Look {
        json: false,
        terminal: true,
        plain: true,
        color: false,
        ascii: true,
        sound: false,
        animation: false,
        dice: DiceColor::Red,
    };

    #[test]
    fn a_resumed_play_says_the_time_that_it_has_left() {
        let folder = tempfile::tempdir().unwrap();
        let app = platform::app(Some(crate::storage::DataFolder::new(folder.path())));
        let settings = MatchDraft::new(TableGame::Quackey).settings().unwrap();
        let mut session = app.start(settings, &SeedChoice::Given("1".parse().unwrap())).unwrap();
        let began = Instant::now();
        while session.tick(began).is_some() {}
        assert!(Text::new(LOOK).prompt(&session, false).contains("You have 180 seconds"));

        for (action, seconds) in [(Action::Ready, 0), (Action::Word { word: "zzz".into() }, 50)] {
            let order = Order { command: Command::new(0, action), sure: false };
            session.act(Observer::Host, order, began + Duration::from_secs(seconds)).unwrap();
        }
        let id = session.opening().id.clone();
        drop(session);

        let prompt = Text::new(LOOK).prompt(&app.resume(&id).unwrap(), false);
        assert!(prompt.contains("paused, with 2:10 left"), "{prompt}");
    }
}
