//! `players`: who plays here, who is playing now, and changing a name.

use std::io::Write;

use anyhow::{Result, anyhow};
use clap::{Args, Subcommand};
use oddsbox_app::App;
use oddsbox_app::players::{KnownPlayer, Renamed, Roster};
use oddsbox_app::records::Records;
use serde_json::json;

use super::saved;
use crate::line::players::{ask_who_is_playing, means, takes_unnamed};
use crate::terminal::art::{columns, row};
use crate::terminal::exit::{self, usage};
use crate::terminal::output::{self, Look, indented, print_json};

#[derive(Args)]
#[command(after_help = "Examples:
  oddsbox players
  oddsbox players add Ann
  oddsbox players choose Bob
  oddsbox players rename Bbo Bob --merge")]
pub(super) struct PlayersArgs {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Say who is playing
    Choose {
        /// One of the players that `oddsbox players` lists
        name: String,
    },
    /// Add a player, who is then the one playing
    Add {
        /// Up to 24 characters
        name: String,
        /// Give them the matches that were played with no name
        #[arg(long)]
        take_unnamed: bool,
    },
    /// Carry all of a player's records over to another name
    Rename {
        /// The name that they have
        old: String,
        /// The name that they are to have
        new: String,
        /// Make the two one player, if the new name is somebody's. This cannot be undone
        #[arg(long)]
        merge: bool,
    },
}

// A doc comment here would replace each command's own in the help.
#[derive(Args)]
pub(super) struct PlayerArg {
    /// Who is at the keyboard, this once [default: whoever `oddsbox players` says is playing]
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
}

impl PlayerArg {
    /// Only a person at a terminal is asked: if nobody has been chosen, or the name looks mistyped.
    pub fn name(self, app: &App, look: Look) -> Result<(String, Records)> {
        self.name_or(app, look, |_| None)
    }

    /// The same, where the records may make it needless to ask who is playing.
    pub fn name_or(
        self,
        app: &App,
        look: Look,
        evident: impl FnOnce(&Records) -> Option<String>,
    ) -> Result<(String, Records)> {
        let mut records = app.records();
        if let Some(typed) = self.player {
            return Ok((name_meant(typed, &records.roster(), look)?, records));
        }

        if look.has_person() && records.roster().must_ask {
            if let Some(name) = evident(&records) {
                return Ok((name, records));
            }
            ask_who_is_playing(app, &records.roster())?;
            records = app.records();
        }
        Ok((records.player_or_guess().into(), records))
    }
}

fn name_meant(typed: String, roster: &Roster, look: Look) -> Result<String> {
    if let Some(known) = roster.get(&typed) {
        return Ok(known.name.clone());
    }
    match roster.near(&typed) {
        Some(near) if look.has_person() && means(&typed, near)? => Ok(near.into()),
        _ => Ok(typed),
    }
}

pub(super) fn run(args: PlayersArgs, look: Look) -> Result<()> {
    let app = saved::app()?;
    let roster = saved::records(&app).roster();
    let (name, takes) = match args.command {
        None => return list(&roster, look),
        Some(Command::Rename { old, new, merge }) => return rename(&app, &old, &new, merge, look),
        Some(Command::Choose { name }) => {
            let unknown = |failure| anyhow!("{failure}. `oddsbox players add` adds a player");
            (roster.find(&name).map_err(unknown)?.name.clone(), false)
        }
        Some(Command::Add { name, take_unnamed }) => {
            if let Some(KnownPlayer { name, .. }) = roster.get(&name) {
                let how = "`oddsbox players choose` switches to them";
                return Err(usage(format!("there is a player called {name} already; {how}")));
            }
            let takes = take_unnamed || look.has_person() && takes_unnamed(&roster, &name)?;
            (name, takes)
        }
    };
    list(&app.choose_player(&name, takes).map_err(exit::failure)?, look)
}

fn list(roster: &Roster, look: Look) -> Result<()> {
    if look.json {
        return print_json(&json!({ "players": roster.players, "chosen": roster.chosen }));
    }

    let mut out = output::stdout();
    if roster.players.is_empty() {
        return Ok(writeln!(out, "Nobody has played yet. `oddsbox players add NAME` adds you.")?);
    }

    let mut rows = vec![row!["Player", "Matches"]];
    rows.extend(roster.players.iter().map(|player| row![player.name, player.matches]));
    writeln!(out, "{}", indented(columns("<>", &rows)))?;
    match &roster.chosen {
        Some(name) => writeln!(out, "{name} is playing. `oddsbox players choose NAME` switches.")?,
        None => writeln!(out, "Nobody is chosen yet. Run `oddsbox players choose NAME`.")?,
    }
    Ok(())
}

fn rename(app: &App, old: &str, new: &str, merge: bool, look: Look) -> Result<()> {
    let renamed = app.rename_player(old, new, merge).map_err(|failure| {
        if failure.reason == Renamed::NAME_TAKEN {
            return anyhow!("{failure}; add --merge to go ahead");
        }
        exit::failure(failure)
    })?;
    saved::report(&renamed, &renamed.message, look)
}
