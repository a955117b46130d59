//! Line mode for people: what both games share.

use std::io::Write;
use std::time::Instant;

use anyhow::Result;
use oddsbox_shut_the_box::Yardstick;
use oddsbox_table::{Audience, Board, Event, Game, Players, Table};

use super::{Message, Voice, boxes, quackey};
use crate::describe;
use crate::terminal::output::{self, BAD, BOLD, DIM, GOOD, Look, NOTE, wrap};

pub(super) struct Text {
    look: Look,
    /// Whether a prompt is the last thing written, so that its line may still be open.
    prompted: bool,
}

impl Text {
    pub fn new(look: Look) -> Self {
        Self { look, prompted: false }
    }

    fn words(&self, message: &Message<'_>, table: &Table) -> String {
        let (look, record) = (self.look, table.record());
        let (opening, settings) = (record.opening(), &record.opening().settings);
        let board = || table.view(Audience::Host, Instant::now()).board;
        match *message {
            Message::Opening { resumed } => format!(
                "{BOLD}{}{BOLD:#}{}: {}\n{DIM}Seed {}. Type /help for the rules, /quit to \
                 stop.{DIM:#}\n",
                settings.game.title(),
                if resumed { ", resumed" } else { "" },
                describe::rules(settings),
                opening.seed,
            ),
            Message::Event(Event::MatchEnd { winners, .. }) => {
                let result = if settings.players.len() > 1 {
                    describe::victory(winners, "the match")
                } else {
                    describe::result(record)
                };
                let review = if table.is_saved() {
                    format!(" {DIM}To look back: oddsbox review {}{DIM:#}", opening.id)
                } else {
                    String::new()
                };
                format!("\n{GOOD}{result}.{GOOD:#}{review}\n")
            }
            Message::Event(Event::Undo { player, .. }) => {
                format!("{player}'s last entry is taken back.\n")
            }
            Message::Event(event) => match board() {
                Board::Box(board) => boxes::event(event, &board, settings, look),
                Board::Quackey(board) => quackey::event(event, &board, table, look),
                _ => String::new(),
            },
            Message::Prompt { prompt, again } => match board() {
                Board::Box(board) => boxes::prompt(prompt, again, &board, settings, look),
                Board::Quackey(board) => quackey::prompt(prompt, again, &board, settings, look),
                _ => String::new(),
            },
            Message::Sure { cost, .. } => {
                let question =
                    describe::boxes::doubt(Yardstick::for_seats(settings.players.len()), cost);
                format!("{NOTE}Coach:{NOTE:#} {question} (y/n) > ")
            }
            Message::Refusal(refusal) => format!("{BAD}No:{BAD:#} {refusal}.\n"),
            Message::Help => {
                let commands = match &settings.game {
                    Game::Box(_) => boxes::COMMANDS.into(),
                    Game::Quackey(game) => quackey::commands(game),
                    _ => String::new(),
                };
                let undo = if settings.real_dice {
                    "  /undo       take back the last entry\n"
                } else {
                    ""
                };
                let rules = describe::how_to_play(settings)
                    .iter()
                    .map(|rule| wrap(rule))
                    .collect::<String>();
                format!(
                    "\n{rules}\n{commands}{undo}  /quit       stop; the match is kept for \
                     `oddsbox resume`\n\n"
                )
            }
            Message::Cheat => boxes::cheat(table.prompt()),
            Message::Hint => table.hint().map_or(String::new(), |hint| boxes::hint(&hint)),
            Message::Unfinished if table.is_saved() => describe::how_to_resume(&opening.id) + "\n",
            Message::Unfinished => "Stopped, with nothing saved.\n".into(),
        }
    }
}

impl Voice for Text {
    fn say(&mut self, message: Message<'_>, table: &Table) -> Result<()> {
        // On a terminal the player's Enter ends the prompt's line. Nothing else does.
        let unanswered = match message {
            Message::Event(Event::PlayEnd { result, .. }) => result.timed_out,
            _ => matches!(message, Message::Unfinished),
        };
        let line_end = if self.prompted && (unanswered || !self.look.terminal) { "\n" } else { "" };
        self.prompted = matches!(message, Message::Prompt { .. } | Message::Sure { .. });
        print(&format!("{line_end}{}", self.words(&message, table)))
    }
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
