//! The set-up screen.

use oddsbox_table::{Game, Settings};
use serde::Serialize;

use crate::boxes::{NAMED_GAMES, NamedGame};
use crate::forms::{Field, Fields, Form, GameName, Plan};
use crate::play::wording;
use crate::quackey::WORD_LIST;
use crate::text::Section;
use crate::{App, Failure, invasion, quackey};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SetupScreen {
    title: &'static str,
    named_games: Vec<GameOffer>,
    fields: Vec<Field>,
    /// What Start would start, if it can.
    summary: Option<String>,
    problem: Option<Failure>,
    /// How a list of the player's own has been read, and what is doubtful in it.
    list_notes: Vec<String>,
    help: Vec<Section>,
}

/// A named game, with the fields that choosing it fills in.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GameOffer {
    label: &'static str,
    about: &'static str,
    fields: Fields,
    is_chosen: bool,
}

impl GameOffer {
    fn of(game: &NamedGame, form: &Form) -> Self {
        Self {
            label: game.label,
            about: game.about,
            fields: game.rules().map(|(key, value)| (key.into(), value)).collect(),
            is_chosen: form.named_game().is_some_and(|chosen| chosen.key == game.key),
        }
    }
}

impl SetupScreen {
    pub(super) fn of(app: &App, form: &Form) -> Result<Self, Failure> {
        let mut plan = form.plan();
        let mut list_notes = Vec::new();
        if let Ok(Plan::Match { settings, .. }) = &plan {
            match notes_on_list(app, settings) {
                Ok(notes) => list_notes = notes,
                // That is for the carrier to mend, and no fault of the form.
                Err(failure) if failure.reason == "needs-words" => return Err(failure),
                Err(failure) if failure.field.is_some() => plan = Err(failure),
                Err(failure) => plan = Err(Failure { field: Some(WORD_LIST), ..failure }),
            }
        }

        let summary = match &plan {
            Ok(Plan::Match { settings, .. }) => Some(summary(settings)),
            Ok(Plan::Invasion { .. }) | Err(_) => None,
        };

        // While the form is at fault, it explains the usual rules.
        let help = match plan.clone().or_else(|_| Form::usual(form.game()).plan()) {
            Ok(Plan::Match { settings, .. }) => wording::help(&settings),
            Ok(Plan::Invasion { .. }) => vec![invasion::wording::how_it_goes()],
            Err(_) => Vec::new(),
        };

        let games = if form.game() == GameName::Box { NAMED_GAMES } else { &[] };
        let named_games = games.iter().map(|game| GameOffer::of(game, form)).collect();
        let fields = form.fields().to_vec();
        let title = form.game().title();
        Ok(Self { title, named_games, fields, summary, problem: plan.err(), list_notes, help })
    }
}

fn notes_on_list(app: &App, settings: &Settings) -> Result<Vec<String>, Failure> {
    let source = match &settings.game {
        Game::Quackey(game) if game.word_list.path.is_some() => &game.word_list,
        _ => return Ok(Vec::new()),
    };
    let list = app.word_list(source)?;

    let mut notes = vec![quackey::wording::list_in_brief(&list)];
    for warning in quackey::list_warnings(source.path.as_deref().unwrap_or_default(), &list) {
        notes.push(warning + ".");
    }
    Ok(notes)
}

pub(super) fn summary(settings: &Settings) -> String {
    format!("{}: {}", settings.players.called(), wording::rules(settings))
}
