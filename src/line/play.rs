//! Plays a session: ticks it, asks its prompts, and hands it the answers.

use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use oddsbox_app::App;
use oddsbox_app::forms::SeedChoice;
use oddsbox_app::play::typed::{self, Answer};
use oddsbox_app::play::{Order, Question, Response, Session};
use oddsbox_app::quackey::{Lessons, daily};
use oddsbox_table::{
    Action, Ask, Board, Event, Game, Observer, Players, Prompt, Refusal, Seat, Settings,
};

use super::input::{Heard, Input, MAX_LINE_BYTES};
use super::json::Json;
use super::text::{self, Text};
use super::voice::{Message, Voice};
use crate::terminal::exit;
use crate::terminal::output::{self, Look};
use crate::wait::DEAF_AFTER_TIME_UP;

/// Plays a new match. With `ask_players`, the settings' players are only a suggestion.
pub(crate) fn start(
    app: &App,
    mut settings: Settings,
    ask_players: bool,
    seed: &SeedChoice,
    look: Look,
) -> Result<()> {
    let mut input = Input::new()?;
    if ask_players {
        let Some(players) = players(&mut input, settings.players)? else { return Ok(()) };
        settings.players = players;
    }

    let session = app.start(settings, seed).map_err(exit::failure)?;
    Dialogue::new(app, session, input, look).play()
}

/// Plays a match that is open already, from its start or from where it was left.
pub(crate) fn play(app: &App, session: Session, look: Look) -> Result<()> {
    Dialogue::new(app, session, Input::new()?, look).play()
}

fn players(input: &mut Input, last: Players) -> Result<Option<Players>> {
    loop {
        text::ask_players(&last)?;
        match input.hear(None)? {
            Heard::Line(line) if line.is_empty() => return Ok(Some(last)),
            Heard::Line(line) if line.eq_ignore_ascii_case("/quit") => return Ok(None),
            Heard::Line(line) if line.starts_with('/') => {}
            Heard::Line(line) => match line.parse() {
                Ok(players) => return Ok(Some(players)),
                Err(error) => output::error(error),
            },
            Heard::TooLong => output::error(too_long()),
            Heard::TimeUp | Heard::End => return Ok(None),
        }
    }
}

fn too_long() -> Refusal {
    Refusal::unreadable(format!(
        "that line is past the limit of {MAX_LINE_BYTES} bytes; type a shorter one"
    ))
}

struct Dialogue {
    app: App,
    session: Session,
    input: Input,
    voice: Box<dyn Voice>,
    /// Whether a person is at the keyboard, and not a script.
    has_person: bool,
    /// Whether the next prompt must draw the table afresh.
    changed: bool,
    doubt: Option<Doubt>,
    timed_out_at: Option<Instant>,
}

/// An order that the tutor has questioned.
struct Doubt {
    order: Order,
    cost: f64,
    question: String,
}

impl Dialogue {
    fn new(app: &App, mut session: Session, input: Input, look: Look) -> Self {
        session.set_paced(look.animation);

        let has_person = look.has_person();
        let voice: Box<dyn Voice> =
            if look.json { Box::new(Json) } else { Box::new(Text::new(look)) };
        Self {
            app: app.clone(),
            session,
            input,
            voice,
            has_person,
            changed: true,
            doubt: None,
            timed_out_at: None,
        }
    }

    fn play(mut self) -> Result<()> {
        self.say(Message::Opening)?;
        let outcome = self.until_it_stops();
        if self.session.record().winners().is_some() {
            outcome?;
            let result = daily::result(&self.app, self.session.record(), self.app.today());
            if let Some(result) = result {
                self.say(Message::Daily(&result))?;
            }
            let comparisons = self.app.comparisons(self.session.record());
            return comparisons.iter().rev().try_for_each(|one| self.say(Message::Challenge(one)));
        }
        outcome.and(self.say(Message::Unfinished))
    }

    fn until_it_stops(&mut self) -> Result<()> {
        loop {
            exit::check_interrupt()?;
            let now = Instant::now();
            if let Some(event) = self.session.tick(now) {
                self.show(&event)?;
                continue;
            }

            if self.session.table().fault().is_some() {
                bail!(self.session.new_warnings().join("\n"));
            }

            match (self.session.table().prompt(), self.session.event_due(now)) {
                (Some(prompt), _) if prompt.ask == Ask::Ready && !self.waits_for(prompt.seat) => {
                    self.act(Order::new(prompt.seat, Action::Ready))?;
                }
                (Some(prompt), deadline) => {
                    if !self.ask(&prompt, deadline)? {
                        return Ok(());
                    }
                }
                (None, Some(due)) => {
                    self.input.pause(due, || self.session.sync());
                    self.session.hurry();
                }
                (None, None) => return Ok(()),
            }
        }
    }

    /// Whether this seat's player needs to say when the letters may be shown.
    fn waits_for(&self, seat: Seat) -> bool {
        let Game::Quackey(game) = &self.session.opening().settings.game else { return false };
        self.has_person && (game.seconds_of(seat).is_some() || game.same_rack)
    }

    /// Asks once, and says whether the player is staying.
    fn ask(&mut self, prompt: &Prompt, deadline: Option<Instant>) -> Result<bool> {
        let again = !std::mem::take(&mut self.changed);
        match &self.doubt {
            Some(Doubt { cost, question, .. }) => {
                self.voice.say(Message::Sure { cost: *cost, question }, &self.session)?;
            }
            None => self.say(Message::Prompt { again })?,
        }

        let line = match self.hear(deadline)? {
            Heard::Line(_) if prompt.ask == Ask::Ready && self.has_just_timed_out() => {
                return Ok(true);
            }
            Heard::Line(line) => line,
            Heard::TooLong => return self.refuse(too_long()).map(|()| true),
            Heard::TimeUp => {
                self.timed_out_at = deadline;
                return self.offer_last_word(prompt.seat, deadline).map(|()| true);
            }
            Heard::End => return Ok(false),
        };

        let tutor_is_asking = self.doubt.is_some();
        let question = Question::of(&prompt.ask, self.session.opening().settings.real_dice);
        match typed::read(&line, &question) {
            Ok(Answer::Quit) => return Ok(false),
            Ok(Answer::Help) => self.say(Message::Help { tutor_is_asking })?,
            Ok(Answer::Cheat) => self.say(Message::Cheat)?,
            Ok(Answer::Hint) => match self.session.give_hint(Observer::Host) {
                Ok(hint) => self.say(Message::Hint(hint))?,
                Err(failure) => self.say(Message::Refusal(failure))?,
            },
            Ok(Answer::Words) => self.show_lessons()?,
            Ok(Answer::Act(action)) if action.changes_seats() => {
                self.act(Order::new(prompt.seat, action))?;
            }
            Ok(Answer::Sheet) => self.changed = true,
            Ok(Answer::Define(word)) => self.define(&word)?,
            Ok(Answer::Act(action @ (Action::End | Action::Undo))) => {
                self.doubt = None;
                self.act(Order::new(prompt.seat, action))?;
            }
            _ if tutor_is_asking => self.answer_tutor(&line)?,
            Ok(Answer::Act(action)) => self.act(Order::new(prompt.seat, action))?,
            Err(refusal) => self.refuse(refusal)?,
        }
        Ok(true)
    }

    fn has_just_timed_out(&self) -> bool {
        self.timed_out_at.is_some_and(|moment| moment.elapsed() < DEAF_AFTER_TIME_UP)
    }

    /// Waits for a line, and keeps the journal up with the clock meanwhile.
    fn hear(&mut self, deadline: Option<Instant>) -> Result<Heard> {
        loop {
            self.session.note_clocks(Instant::now());
            let note_due =
                self.session.table().clock_note_due().filter(|&due| Some(due) < deadline);
            match self.input.hear_or_idle(note_due.or(deadline), || self.session.sync())? {
                Heard::TimeUp if note_due.is_some() => {}
                heard => return Ok(heard),
            }
        }
    }

    /// Tells the table what was on the line as time ran out, which it enters if that counts.
    fn offer_last_word(&mut self, seat: Seat, deadline: Option<Instant>) -> Result<()> {
        if self.has_person
            && let Some(deadline) = deadline
            && let Some(word) = self.input.take_unfinished_line()?
        {
            let order = Order::new(seat, Action::Typing { word });
            self.session.carry_out(Observer::Host, order, deadline - Duration::from_millis(1))?;
        }
        Ok(())
    }

    fn show_lessons(&mut self) -> Result<()> {
        let table = self.session.table();
        match table.view(Observer::Host, Instant::now()).board {
            Board::Quackey(board) if board.review.is_some() => {
                self.say(Message::Lessons(Lessons::at_table(table, Observer::Host, &board)))
            }
            _ => self
                .refuse(Refusal::unreadable("there is no finished turn whose words may be shown")),
        }
    }

    fn define(&mut self, word: &str) -> Result<()> {
        match self.app.define(self.session.table().sight(Observer::Host), word) {
            Ok(found) => self.say(Message::Meaning { word, definition: found.as_deref() }),
            Err(failure) => self.say(Message::Refusal(failure)),
        }
    }

    fn answer_tutor(&mut self, line: &str) -> Result<()> {
        let is_sure = match typed::yes_or_no(line) {
            Ok(is_sure) => is_sure,
            Err(refusal) => return self.refuse(refusal),
        };
        match self.doubt.take() {
            Some(doubt) if is_sure => self.act(Order { is_sure: true, ..doubt.order }),
            _ => Ok(()),
        }
    }

    fn act(&mut self, order: Order) -> Result<()> {
        // A clock that starts again makes no event, but uncovers the rack.
        self.changed |= order.action == Some(Action::Ready);

        match self.session.carry_out(Observer::Host, order.clone(), Instant::now()) {
            Ok(Response::Done(Some(event))) => self.show(&event),
            Ok(Response::Done(None)) => Ok(()),
            Ok(Response::Doubt { cost, question }) => {
                self.doubt = Some(Doubt { order, cost, question });
                Ok(())
            }
            Err(failure) => self.say(Message::Refusal(failure)),
        }
    }

    fn refuse(&mut self, refusal: Refusal) -> Result<()> {
        self.say(Message::Refusal(refusal.into()))
    }

    fn show(&mut self, event: &Event) -> Result<()> {
        // A word's one line says all that has changed, which spares a screen reader the sheet.
        self.changed |= !matches!(
            event,
            Event::Accepted { .. }
                | Event::Rejected { .. }
                | Event::Dropped { .. }
                | Event::Joining { .. }
                | Event::Leaving { .. }
        );
        self.say(Message::Event(event))
    }

    fn say(&mut self, message: Message<'_>) -> Result<()> {
        self.session.new_warnings().iter().for_each(output::warn);
        self.voice.say(message, &self.session)
    }
}
