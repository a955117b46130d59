//! Line mode and JSON Lines: a complete way to play, fit for a screen reader or a pipe.

pub(crate) mod answer;
mod boxes;
mod input;
mod json;
mod quackey;
mod text;

use std::time::Instant;

use anyhow::Result;
use oddsbox_chance::Seed;
use oddsbox_table::{
    Action, Ask, Command, Event, Game, Players, Prompt, Refusal, Settings, Store, Table,
};

use self::answer::Answer;
use self::input::{Heard, Input, MAX_LINE_BYTES};
use self::json::Json;
use self::text::Text;
use crate::home;
use crate::terminal::exit;
use crate::terminal::output::{self, Look};

/// Everything that line mode has to say.
enum Message<'a> {
    Opening {
        resumed: bool,
    },
    Event(&'a Event),
    /// `again` is set when nothing has changed since it was last asked.
    Prompt {
        prompt: &'a Prompt,
        again: bool,
    },
    Sure {
        prompt: &'a Prompt,
        cost: f64,
    },
    Refusal(&'a Refusal),
    Help,
    Cheat,
    Hint,
    Unfinished,
}

/// Says it in words or in JSON.
trait Voice {
    fn say(&mut self, message: Message<'_>, table: &Table) -> Result<()>;
}

/// Plays a new match. With `ask_players`, the settings' players are only a suggestion.
pub(crate) fn start(
    mut settings: Settings,
    ask_players: bool,
    seed: Seed,
    store: Option<&Store>,
    look: Look,
) -> Result<()> {
    let mut input = Input::new()?;
    if ask_players {
        let Some(players) = players(&mut input, settings.players)? else { return Ok(()) };
        settings.players = players;
    }
    Session::new(home::start(settings, seed, store)?, input, look).play(false)
}

pub(crate) fn resume(table: Table, look: Look) -> Result<()> {
    Session::new(table, Input::new()?, look).play(true)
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

struct Session {
    table: Table,
    input: Input,
    voice: Box<dyn Voice>,
    /// Whether a person needs to say when the clock may start.
    waits_for_ready: bool,
    /// Whether the table has changed since the last prompt.
    changed: bool,
    /// An action that the tutor has questioned, and its cost.
    doubted: Option<(Action, f64)>,
}

impl Session {
    fn new(mut table: Table, input: Input, look: Look) -> Self {
        table.set_paced(look.animation);
        let game = &table.record().opening().settings.game;
        let timed = matches!(game, Game::Quackey(game) if game.seconds.is_some());
        let voice: Box<dyn Voice> =
            if look.json { Box::new(Json) } else { Box::new(Text::new(look)) };
        Self {
            table,
            input,
            voice,
            waits_for_ready: timed && look.terminal && !look.json,
            changed: true,
            doubted: None,
        }
    }

    fn play(mut self, resumed: bool) -> Result<()> {
        self.say(Message::Opening { resumed })?;
        let outcome = self.until_it_stops();
        let farewell = if self.table.record().winners().is_none() {
            self.say(Message::Unfinished)
        } else {
            Ok(())
        };
        outcome.and(farewell)
    }

    fn until_it_stops(&mut self) -> Result<()> {
        loop {
            exit::check_interrupt()?;
            let now = Instant::now();
            if let Some(event) = self.table.tick(now) {
                self.show(&event)?;
                continue;
            }
            match (self.table.prompt(), self.table.due(now)) {
                (Some(prompt), _) if prompt.ask == Ask::Ready && !self.waits_for_ready => {
                    self.submit(&prompt, Action::Ready)?
                }
                (Some(prompt), deadline) => {
                    if !self.ask(&prompt, deadline)? {
                        return Ok(());
                    }
                }
                (None, Some(due)) => {
                    self.input.pause(due);
                    self.table.hurry();
                }
                (None, None) => return Ok(()),
            }
        }
    }

    /// Asks once, and says whether the player is staying.
    fn ask(&mut self, prompt: &Prompt, deadline: Option<Instant>) -> Result<bool> {
        let again = !std::mem::take(&mut self.changed);
        self.say(match self.doubted {
            Some((_, cost)) => Message::Sure { prompt, cost },
            None => Message::Prompt { prompt, again },
        })?;
        let line = match self.input.hear(deadline)? {
            Heard::Line(line) => line,
            Heard::TooLong => return self.say(Message::Refusal(&too_long())).map(|()| true),
            Heard::TimeUp => return Ok(true),
            Heard::End => return Ok(false),
        };
        match answer::read(&line, &prompt.ask, self.table.record().opening().settings.real_dice) {
            Ok(Answer::Quit) => return Ok(false),
            Ok(Answer::Help) => self.say(Message::Help)?,
            Ok(Answer::Cheat) => self.say(Message::Cheat)?,
            Ok(Answer::Hint) => self.say(Message::Hint)?,
            _ if self.doubted.is_some() => self.confirm(prompt, &line)?,
            Ok(Answer::Act(action)) => match self.table.doubt(&action) {
                Some(cost) => self.doubted = Some((action, cost)),
                None => self.submit(prompt, action)?,
            },
            Err(refusal) => self.say(Message::Refusal(&refusal))?,
        }
        Ok(true)
    }

    fn confirm(&mut self, prompt: &Prompt, line: &str) -> Result<()> {
        match answer::yes_or_no(line) {
            Ok(sure) => self
                .doubted
                .take()
                .filter(|_| sure)
                .map_or(Ok(()), |(action, _)| self.submit(prompt, action)),
            Err(refusal) => self.say(Message::Refusal(&refusal)),
        }
    }

    fn submit(&mut self, prompt: &Prompt, action: Action) -> Result<()> {
        self.changed |= action == Action::Ready;
        match self.table.submit(Command::new(prompt.seat, action), Instant::now()) {
            Ok(event) => event.map_or(Ok(()), |event| self.show(&event)),
            Err(refusal) => self.say(Message::Refusal(&refusal)),
        }
    }

    fn show(&mut self, event: &Event) -> Result<()> {
        self.changed = true;
        self.say(Message::Event(event))
    }

    fn say(&mut self, message: Message<'_>) -> Result<()> {
        if let Some(warning) = self.table.take_warning() {
            output::warn(warning);
        }
        self.voice.say(message, &self.table)
    }
}
