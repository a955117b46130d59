//! A match as it is being set up.

use oddsbox_chance::Complaint;
use oddsbox_quackey::{DEFAULT_TARGET, Language, Rack, RuleSet};
use oddsbox_shut_the_box::{Ante, MatchBy, Presence, Rules, Setup};
use oddsbox_table::{BoxSettings, Coaching, Game, Match, Players, QuackeySettings, Settings};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum TableGame {
    Box,
    Quackey,
}

impl TableGame {
    pub fn of(settings: &Settings) -> Self {
        match settings.game {
            Game::Box(_) => Self::Box,
            Game::Quackey(_) => Self::Quackey,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum DiceColor {
    #[default]
    Red,
    Green,
    Yellow,
    Blue,
    #[strum(to_string = "magenta", serialize = "purple")]
    Magenta,
    Cyan,
    White,
    Black,
}

/// Each part is sound by itself. [`MatchDraft::settings`] checks them together.
#[derive(Clone, Debug)]
pub struct MatchDraft {
    pub game: TableGame,
    pub players: Players,
    pub rounds: Option<u32>,
    pub real_dice: bool,

    pub box_rules: Setup,
    pub match_by: MatchBy,
    pub out_at: Option<u32>,
    pub ante: Ante,
    pub coach: Coaching,
    pub dice_color: DiceColor,

    pub word_rules: RuleSet,
    pub vulnerable: bool,
    /// The seconds or no clock, unless it is the rules' usual clock.
    pub clock: Option<Option<u32>>,
    /// A clock for each seat in place of that, or none.
    pub seat_clocks: Vec<Option<u32>>,
    pub same_rack: bool,
    pub target: u32,
    /// As typed, since their language may be chosen later.
    pub letters: Option<String>,
    /// A file's path, or the name of a [`ListCopy`](crate::quackey::ListCopy).
    pub word_list: Option<String>,
    /// Of that list, once it has been chosen.
    pub language: Option<Language>,
}

impl Default for MatchDraft {
    fn default() -> Self {
        Self::new(TableGame::Box)
    }
}

impl MatchDraft {
    /// One player, under the usual rules.
    pub fn new(game: TableGame) -> Self {
        Self {
            game,
            players: Players::default(),
            rounds: None,
            real_dice: false,
            box_rules: Setup::default(),
            match_by: MatchBy::default(),
            out_at: None,
            ante: Ante::default(),
            coach: Coaching::default(),
            dice_color: DiceColor::default(),
            word_rules: RuleSet::default(),
            vulnerable: false,
            clock: None,
            seat_clocks: Vec::new(),
            same_rack: false,
            target: DEFAULT_TARGET,
            letters: None,
            word_list: None,
            language: None,
        }
    }

    /// What a screen proposes. Flags and scripts start from [`MatchDraft::new`], whose seeds deal
    /// each seat a rack of its own.
    pub fn offered(game: TableGame) -> Self {
        Self { same_rack: true, ..Self::new(game) }
    }

    /// The draft that gives these settings.
    pub fn of(settings: &Settings) -> Self {
        let mut draft = Self::offered(TableGame::of(settings));
        draft.players = settings.players.clone();
        draft.rounds = settings.rounds;
        draft.real_dice = settings.real_dice;

        if let Game::Box(game) = &settings.game {
            draft.box_rules = game.rules.setup();
            draft.match_by = game.match_by;
            draft.out_at = game.out_at;
            draft.ante = game.ante;
            draft.coach = game.coach;
        }

        if let Game::Quackey(game) = &settings.game {
            let has_usual_clock = game.seconds == QuackeySettings::new(game.rules).seconds;
            draft.word_rules = game.rules;
            draft.vulnerable = game.vulnerable;
            draft.clock = if has_usual_clock { None } else { Some(game.seconds) };
            draft.seat_clocks = game.seat_seconds.clone();
            draft.same_rack = game.same_rack || settings.players.len() == 1;
            draft.target = game.target;
            draft.letters = game.letters.as_ref().map(Rack::to_string);
            draft.word_list = game.word_list.path.clone();
            draft.language = game.word_list.chosen_language;
        }
        draft
    }

    /// The draft of another match like this one, on new racks.
    pub fn rematch(settings: &Settings) -> Self {
        Self { letters: None, ..Self::of(settings) }
    }

    /// The same for those who are at this table now, unless they are more than a match can seat.
    pub fn rematch_of(record: &Match) -> Self {
        let mut draft = Self::rematch(&record.present_settings());
        let present = record.box_seats().into_iter().filter(|seat| seat.presence != Presence::Left);
        let names: Vec<String> = present.map(|seat| seat.name).collect();
        draft.players = names.try_into().unwrap_or(draft.players);
        draft
    }

    pub fn settings(&self) -> Result<Settings, Complaint> {
        let game = match self.game {
            TableGame::Box => Game::Box(self.box_settings()?),
            TableGame::Quackey => Game::Quackey(self.quackey_settings()?),
        };
        let mut settings = Settings::new(self.players.clone(), game);
        settings.rounds = self.rounds;
        settings.real_dice = self.real_dice;
        Ok(settings)
    }

    pub fn quackey_settings(&self) -> Result<QuackeySettings, Complaint> {
        let mut game = QuackeySettings::new(self.word_rules);
        game.vulnerable = self.vulnerable;
        game.seconds = self.clock.unwrap_or(game.seconds);
        game.seat_seconds = self.seat_clocks.clone();
        game.same_rack = self.same_rack && self.players.len() > 1;
        game.target = self.target;
        if self.word_list.is_some() {
            game.word_list.path = self.word_list.clone();
            game.word_list.chosen_language = self.language;
        }
        if let Some(typed) = &self.letters {
            let rack = Rack::read(typed, game.word_list.language());
            let blame = |error| Complaint::about("letters").text(format!(": {error}"));
            game.letters = Some(rack.map_err(blame)?);
        }
        Ok(game)
    }

    fn box_settings(&self) -> Result<BoxSettings, Complaint> {
        Ok(BoxSettings {
            dice_of_round: None,
            rules: Rules::try_from(self.box_rules)?,
            match_by: if self.out_at.is_some() { MatchBy::Total } else { self.match_by },
            out_at: self.out_at,
            ante: self.ante,
            coach: self.coach,
        })
    }
}
