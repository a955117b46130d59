//! Asks who is playing. It is only for a person at a terminal, before any match has its input.

use std::io::{self, Write};

use anyhow::{Result, bail};
use oddsbox_app::App;
use oddsbox_app::play::typed;
use oddsbox_app::players::Roster;
use oddsbox_app::text::join;

use crate::terminal::{exit, output};

/// Asks until there is an answer, which becomes the choice.
pub(crate) fn ask_who_is_playing(app: &App, roster: &Roster) -> Result<Roster> {
    let names = join(roster.players.iter().map(|player| &player.name), ", ");
    loop {
        let name = ask(&format!("{} ({names}, or a new name)", Roster::QUESTION))?;
        match app.choose_player(&name, takes_unnamed(roster, &name)?) {
            Ok(roster) => return Ok(roster),
            Err(failure) => output::error(failure),
        }
    }
}

/// Whether somebody with a new name takes the matches that were played with none.
pub(crate) fn takes_unnamed(roster: &Roster, name: &str) -> Result<bool> {
    let Some(offer) = roster.offer_to(name) else { return Ok(false) };
    ask_yes_or_no(offer)
}

/// Whether a new name is a slip for a known one.
pub(crate) fn means(typed: &str, known: &str) -> Result<bool> {
    ask_yes_or_no(&format!("Nobody here is called {typed:?}. Did you mean {known}?"))
}

fn ask_yes_or_no(question: &str) -> Result<bool> {
    loop {
        match typed::yes_or_no(&ask(&format!("{question} (yes or no)"))?) {
            Ok(answer) => return Ok(answer),
            Err(refusal) => output::error(refusal),
        }
    }
}

fn ask(question: &str) -> Result<String> {
    let mut out = output::stdout();
    write!(out, "{question} ")?;
    out.flush()?;

    let mut line = String::new();
    let is_at_end = io::stdin().read_line(&mut line)? == 0;
    exit::check_interrupt()?;
    if is_at_end {
        bail!("there was no answer, so nothing has changed");
    }
    Ok(line.trim().into())
}
