//! A game's settings as fields of text, for the full screen and the page.

use std::collections::BTreeMap;

use oddsbox_invasion::{Generator, Rules};
use oddsbox_shut_the_box::MAX_PLAYERS;
use oddsbox_table::{Level, Players, Settings};

use super::field::{
    Field, NAMED_GAME_KEY, SEAT_KEYS, bot_name, field, named_game_field, seat_field,
};
use super::game_name::{GameName, invasion_settings, match_settings};
use super::parse::{show_switch, switch};
use super::seed::SEED;
use super::{DiceColor, Input, MatchDraft, SeedChoice, Setting};
use crate::Failure;
use crate::boxes::{NAMED_GAMES, NamedGame};
use crate::invasion::{Bundled, InvasionDraft, MAP_CHOICE, MapReading, MapSource};
use crate::quackey::{ListCopy, WORD_LIST};

/// A form's values by their keys.
pub type Fields = BTreeMap<String, String>;

/// Few enough for a viewer to name each.
const CITIES_TO_WATCH: u32 = 48;

#[derive(Clone, Debug)]
pub struct Form {
    game: GameName,
    fields: Vec<Field>,
    named_game: Option<&'static NamedGame>,
}

/// What a form asks for.
#[derive(Clone, Debug)]
pub enum Plan {
    Match { settings: Box<Settings>, seed: SeedChoice, dice_color: DiceColor },
    Invasion { source: MapSource, rules: Rules, seed: SeedChoice },
}

impl Form {
    /// With the usual rules, and at a table one person against a bot.
    pub fn usual(game: GameName) -> Self {
        let Some(game) = game.at_table() else { return Self::for_invasion() };
        let mut form = Self::for_match(&MatchDraft::offered(game));
        form.fields[1].value = bot_name(Level::Casual);
        form.refresh();
        form
    }

    pub fn for_match(draft: &MatchDraft) -> Self {
        let usual = MatchDraft::offered(draft.game);
        let mut fields: Vec<Field> =
            (0..MAX_PLAYERS).map(|seat| seat_field(&draft.players, seat)).collect();
        fields.extend(match_settings(draft.game).map(|setting| field(setting, draft, &usual)));
        fields.push(field(&SEED, &SeedChoice::Fresh, &SeedChoice::Fresh));
        Self { game: draft.game.into(), fields, named_game: NamedGame::of(draft) }
    }

    fn for_invasion() -> Self {
        let usual = invasion_to_watch();
        let mut fields: Vec<Field> =
            invasion_settings().map(|setting| field(setting, &usual, &usual)).collect();
        fields.push(field(&SEED, &SeedChoice::Fresh, &SeedChoice::Fresh));
        Self { game: GameName::Invasion, fields, named_game: None }
    }

    /// The form as a browser may have it, which must never name a file on the server.
    #[must_use]
    pub fn without_files(mut self) -> Self {
        if let Some(list) = self.fields.iter_mut().find(|field| field.key == WORD_LIST) {
            list.input = Input::Upload;
            if ListCopy::named(&list.value).is_none() {
                list.value.clear();
            }
        }
        self.fields.retain(|field| field.input != Input::File);
        self.refresh();
        self
    }

    /// The form with a field for Shut the Box's named games. It sets others, so it suits only a
    /// front end that fills in one field at a time.
    #[must_use]
    pub fn with_named_games(mut self) -> Self {
        if self.game == GameName::Box {
            self.fields.insert(SEAT_KEYS.len(), named_game_field());
            self.refresh();
        }
        self
    }

    pub fn game(&self) -> GameName {
        self.game
    }

    pub fn fields(&self) -> &[Field] {
        &self.fields
    }

    /// Fills in a field. Whether the value will do is for [`Form::plan`] to say.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Failure> {
        if key == NAMED_GAME_KEY && self.text(key).is_some() {
            return self.set_named_game(value);
        }

        let field = self.fields.iter_mut().find(|field| field.key == key);
        let field =
            field.ok_or_else(|| Failure::invalid(format!("there is no setting {key:?}")))?;
        if field.input == Input::Upload && !value.is_empty() && ListCopy::named(value).is_none() {
            return Err(blame(field.key, &field.label, "a request cannot name a file"));
        }

        field.value = match (field.input, switch(value)) {
            // Whatever draws a switch then needs to know only one spelling.
            (Input::Switch, Ok(is_on)) => show_switch(is_on),
            _ => value.into(),
        };
        self.refresh();
        Ok(())
    }

    /// The named game whose rules the form holds, if there is one.
    pub fn named_game(&self) -> Option<&'static NamedGame> {
        self.named_game
    }

    fn set_named_game(&mut self, wanted: &str) -> Result<(), Failure> {
        let game = NAMED_GAMES.iter().find(|game| game.key == wanted);
        let game = game.ok_or_else(|| Failure::invalid(format!("there is no game {wanted:?}")))?;
        game.rules().try_for_each(|(key, value)| self.set(key, &value))
    }

    fn name_the_game(&mut self, draft: &MatchDraft) {
        let game = NamedGame::of(draft);
        self.named_game = game;
        if let Some(field) = self.fields.iter_mut().find(|field| field.key == NAMED_GAME_KEY) {
            field.value = game.map_or("Rules of your own", |game| game.key).into();
            field.help = game.map_or("A named game sets all the rules below.", |game| game.about);
        }
    }

    /// The failure names the field at fault. A field that does not apply is never at fault.
    pub fn plan(&self) -> Result<Plan, Failure> {
        let mut seed = SeedChoice::Fresh;
        self.read_into(&mut seed, [&SEED])?;

        let Some(game) = self.game.at_table() else { return self.invasion_plan(seed) };
        let mut draft = MatchDraft::new(game);
        draft.players = self.players()?;
        self.read_into(&mut draft, match_settings(game))?;

        let settings = draft.settings()?;
        settings.check()?;
        Ok(Plan::Match { settings: settings.into(), seed, dice_color: draft.dice_color })
    }

    /// How an invasion's form wants a map of the player's own to be read.
    pub(crate) fn map_reading(&self) -> Result<MapReading, Failure> {
        let mut draft = self.usual_invasion();
        self.read_into(&mut draft, MAP_CHOICE)?;
        Ok(draft.reading)
    }

    /// A form that cannot name a file takes an upload in its place.
    fn usual_invasion(&self) -> InvasionDraft {
        let takes_upload = self.fields.iter().all(|field| field.input != Input::File);
        InvasionDraft { takes_upload, ..invasion_to_watch() }
    }

    fn invasion_plan(&self, seed: SeedChoice) -> Result<Plan, Failure> {
        let mut draft = self.usual_invasion();
        self.read_into(&mut draft, invasion_settings())?;

        let setup = draft.setup_that_applies();
        let source = match (draft.map_file, draft.bundled) {
            (Some(name), _) => MapSource::File(name, draft.reading),
            (None, Some(bundled)) => MapSource::Bundled(bundled),
            (None, None) => MapSource::Generated(Generator::try_from(draft.blueprint)?),
        };
        let rules = Rules::try_from(setup)?;
        Ok(Plan::Invasion { source, rules, seed })
    }

    fn text(&self, key: &str) -> Option<&str> {
        self.fields.iter().find(|field| field.key == key).map(|field| field.value.trim())
    }

    fn players(&self) -> Result<Players, Failure> {
        let mut names = Vec::new();
        let mut players = None;
        for (number, key) in (1..).zip(SEAT_KEYS) {
            let Some(name) = self.text(key).filter(|name| !name.is_empty()) else { continue };
            names.push(name.to_owned());
            // Seating one at a time finds the seat that is at fault.
            let seated = Players::try_from(names.clone());
            players = Some(seated.map_err(|error| blame(key, &format!("Seat {number}"), error))?);
        }
        players.ok_or_else(|| blame(SEAT_KEYS[0], "Seat 1", "a match needs a player"))
    }

    /// One for each seat that is filled, so that a name at fault hides no rule.
    fn stand_ins(&self) -> Players {
        let is_filled = |key: &&str| self.text(key).is_some_and(|name| !name.is_empty());
        let names: Vec<_> = SEAT_KEYS.into_iter().filter(is_filled).map(String::from).collect();
        Players::try_from(names).unwrap_or_default()
    }

    /// Reads every field that it can, and reports the first that applies and will not do.
    fn read_into<'a, D: 'a>(
        &self,
        draft: &mut D,
        settings: impl IntoIterator<Item = &'a Setting<D>>,
    ) -> Result<(), Failure> {
        let mut faults = Vec::new();
        for setting in settings {
            let Some(text) = self.text(setting.key) else { continue };
            if let Err(cause) = (setting.read)(draft, text) {
                faults.push((setting, cause));
            }
        }
        match faults.into_iter().find(|(setting, _)| (setting.applies)(draft)) {
            Some((setting, cause)) => Err(blame(setting.key, setting.label, cause)),
            None => Ok(()),
        }
    }

    /// Works out again which fields apply, and which are changed.
    fn refresh(&mut self) {
        self.refresh_from(SeedChoice::Fresh, &[&SEED]);
        match self.game.at_table() {
            Some(game) => {
                let mut usual = MatchDraft::offered(game);
                usual.players = self.players().unwrap_or_else(|_| self.stand_ins());
                let draft = self.refresh_from(usual, &match_settings(game).collect::<Vec<_>>());
                self.name_the_game(&draft);
            }
            None => {
                self.refresh_from(self.usual_invasion(), &invasion_settings().collect::<Vec<_>>());
            }
        }
    }

    /// Gives the draft that the fields make.
    fn refresh_from<D: Clone>(&mut self, usual: D, settings: &[&Setting<D>]) -> D {
        let mut draft = usual.clone();
        // A field that will not do counts as its default here.
        let _ = self.read_into(&mut draft, settings.iter().copied());
        for field in &mut self.fields {
            let Some(setting) = settings.iter().find(|s| s.key == field.key) else { continue };
            field.applies = (setting.applies)(&draft);
            field.is_changed = (setting.show)(&draft) != (setting.show)(&usual);
        }
        draft
    }
}

fn blame(key: &'static str, label: &str, cause: impl std::fmt::Display) -> Failure {
    Failure { field: Some(key), ..Failure::invalid(format!("{label}: {cause}")) }
}

fn invasion_to_watch() -> InvasionDraft {
    let mut draft = InvasionDraft { bundled: Some(Bundled::Big), ..InvasionDraft::default() };
    draft.blueprint.cities = CITIES_TO_WATCH;
    draft
}

/// A request can fill in only the fields that a browser's form has.
pub(crate) fn filled(game: GameName, fields: &Fields) -> Result<Form, Failure> {
    let mut form = Form::usual(game).without_files();
    for (key, value) in fields {
        form.set(key, value)?;
    }
    Ok(form)
}

/// The fields that give these settings: every seat, and each rule that is not the usual one.
pub fn fields_of(draft: &MatchDraft) -> Fields {
    let form = Form::for_match(draft).without_files();
    let is_needed = |field: &&Field| field.input == Input::Seat || field.is_changed;
    let fields = form.fields().iter().filter(is_needed);
    fields.map(|field| (field.key.to_owned(), field.value.clone())).collect()
}
