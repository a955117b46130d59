//! Takes a new or a saved match to a front end.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use oddsbox_app::App;
use oddsbox_app::boxes::DICE_COLOR;
use oddsbox_app::forms::{MatchDraft, SeedChoice, Setting};
use oddsbox_app::play::MATCH_LENGTH;
use oddsbox_chance::printable;
use oddsbox_table::{Game, Players};

use super::flags::{FlagGroup, Flags};
use super::players::PlayerArg;
use super::saved;
use crate::storage::{files, home};
use crate::terminal::exit::{self, usage};
use crate::terminal::output::{self, Look};
use crate::tui::{self, Start};
use crate::{line, platform};

struct MatchLength;

impl FlagGroup for MatchLength {
    type Draft = MatchDraft;
    const SETTINGS: &[Setting<MatchDraft>] = MATCH_LENGTH;
}

pub(super) struct DiceLook;

impl FlagGroup for DiceLook {
    type Draft = MatchDraft;
    const SETTINGS: &[Setting<MatchDraft>] = DICE_COLOR;
}

// The flags that both table games take. A doc comment here would replace their own in the help.
#[derive(Args)]
pub(super) struct SeatArgs {
    /// 1 to 6, or names and bots: Ann,Bob,bot:expert (also bot:novice, bot:casual, bot:perfect)
    #[arg(long, alias = "player", allow_negative_numbers = true)]
    players: Option<Players>,
    #[command(flatten)]
    length: Flags<MatchLength>,
}

impl SeatArgs {
    /// A subcommand would ignore these, and so answer another question than the one asked.
    /// `games_own` is a flag for play that only this game has, if one was typed.
    pub fn refuse_before_subcommand(&self, games_own: Option<&str>) -> Result<()> {
        let players = self.players.as_ref().map(|_| "players");
        match players.or(self.length.first_typed()).or(games_own) {
            Some(flag) => Err(usage(format!(
                "flags such as --{flag} are for playing; put a subcommand's flags after its name"
            ))),
            None => Ok(()),
        }
    }
}

#[derive(Args)]
#[command(after_help = "Examples:
  oddsbox resume
  oddsbox resume box-7k2m")]
pub(super) struct ResumeArgs {
    /// The match, or the start of its id [default: your latest unfinished one]
    id: Option<String>,
    /// The word list of an imported match of Quackey, where the export did not carry it
    #[arg(long, value_name = "FILE")]
    word_list: Option<PathBuf>,
    #[command(flatten)]
    viewer: PlayerArg,
    #[command(flatten)]
    dice: Flags<DiceLook>,
}

pub(super) fn menu(look: Look) -> Result<()> {
    tui::run(app_for_play(), Start::Menu, look)
}

pub(super) fn start(
    seats: SeatArgs,
    mut draft: MatchDraft,
    seed: SeedChoice,
    mut look: Look,
) -> Result<()> {
    seats.length.read_into(&mut draft)?;
    look.dice = draft.dice_color;

    let app = app_for_play();
    let ask_players = seats.players.is_none() && look.has_person();
    if let Some(players) = seats.players {
        draft.players = players;
    } else if ask_players {
        draft.players = app.records().suggested_players();
    } else {
        draft.players = app.chosen_alone();
    }

    let settings = draft.settings()?;
    // Nobody should type names for a match that cannot start. A pipe can be read only once.
    if ask_players
        && let Game::Quackey(game) = &settings.game
        && game.word_list.path.as_ref().is_some_and(|path| Path::new(path).is_file())
    {
        app.word_list(&game.word_list).map_err(exit::failure)?;
    }
    if look.plain {
        return line::start(&app, settings, ask_players, &seed, look);
    }
    if ask_players {
        return tui::run(app, Start::AskPlayers { draft: draft.into(), seed }, look);
    }

    let session = app.start(settings, &seed).map_err(exit::failure)?;
    tui::run(app, Start::Play(session.into()), look)
}

pub(super) fn resume(args: ResumeArgs, mut look: Look) -> Result<()> {
    let mut draft = MatchDraft::default();
    args.dice.read_into(&mut draft)?;
    look.dice = draft.dice_color;

    let app = saved::app()?;
    let id = match args.id {
        Some(id) => id,
        None => latest_unfinished(&app, args.viewer.player.as_deref())?,
    };

    if let Some(file) = &args.word_list {
        app.keep_list(&files::label(file), &home::word_file(file)?)?;
    }

    let session = app.resume(&id)?;
    if !look.json {
        session.check_unspoilt(args.viewer.player.as_deref())?;
    }
    if look.plain {
        line::play(&app, session, look)
    } else {
        tui::run(app, Start::Play(session.into()), look)
    }
}

/// Of the player who is named or has been chosen, or else of anybody.
fn latest_unfinished(app: &App, named: Option<&str>) -> Result<String> {
    let records = saved::records(app);
    let mut unfinished = records.unfinished().peekable();
    ensure!(
        unfinished.peek().is_some(),
        "no match is unfinished; start one with `oddsbox box` or `oddsbox quackey`"
    );

    let player = named.or(records.chosen_player());
    let latest = unfinished.find(|summary| player.is_none_or(|name| summary.has_player(name)));
    let latest = latest.with_context(|| {
        let player = printable(player.unwrap_or_default());
        format!("{player} has no unfinished match; for another, give its id from `oddsbox history`")
    })?;
    Ok(records.journal_name(latest).into())
}

/// With no data folder, a match is still played.
pub(super) fn app_for_play() -> App {
    let folder = home::data_folder();
    if let Err(error) = &folder {
        output::warn(format_args!("{error:#} to have matches saved"));
    }
    platform::app(folder.ok())
}
