use std::ops::RangeInclusive;
use std::time::Duration;

use jiff::civil::Date;
use oddsbox_chance::{Complaint, Seat};
use oddsbox_quackey::{DEFAULT_TARGET, Language, Rack, RuleSet, WordList};
use oddsbox_shut_the_box::{Ante, MatchBy, Rules, Victory};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

use crate::Players;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub players: Players,
    #[serde(flatten)]
    pub game: Game,
    /// Whether people type what their own dice show.
    #[serde(default)]
    pub real_dice: bool,
    /// A fixed number of rounds; in a match of Quackey, the most.
    pub rounds: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "kebab-case")]
pub enum Game {
    Box(BoxSettings),
    Quackey(QuackeySettings),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BoxSettings {
    pub rules: Rules,
    /// The first round's ante.
    #[serde(rename = "ante_cents")]
    pub ante: Ante,
    /// When the coach speaks. Its figures are kept in any case.
    pub coach: Coaching,
    #[serde(rename = "match", skip_serializing_if = "is_by_rounds")]
    pub match_by: MatchBy,
    /// The total at which a player is out, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub out_at: Option<u32>,
    /// The round of the seed whose dice the first round has, where a challenge came from a later one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dice_of_round: Option<u32>,
}

impl BoxSettings {
    pub fn victory(&self) -> Victory {
        Victory::new(self.match_by, self.out_at)
    }

    /// The round of the seed whose dice this round has.
    pub fn dice_in(&self, round: u32) -> u32 {
        round.saturating_add(self.dice_of_round.unwrap_or(1).saturating_sub(1))
    }
}

fn is_by_rounds(by: &MatchBy) -> bool {
    *by == MatchBy::Rounds
}

/// When the coach speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Serialize, Deserialize, Display, EnumString, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Coaching {
    /// After each round.
    #[default]
    Review,
    /// Before a costly move as well.
    Tutor,
    /// Only when asked.
    Off,
}

impl Coaching {
    pub fn label(self) -> &'static str {
        match self {
            Self::Review => "Comments after each round",
            Self::Tutor => "Also warns before a costly move",
            Self::Off => "Speaks only when asked",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct QuackeySettings {
    pub rules: RuleSet,
    pub vulnerable: bool,
    /// The seconds on the clock, unless it is off.
    pub seconds: Option<u32>,
    /// Each seat's own clock in place of that, as a handicap. It is empty where all have the same.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub seat_seconds: Vec<Option<u32>>,
    /// Whether each round has one throw, which everyone plays.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub same_rack: bool,
    /// The total that wins a match.
    pub target: u32,
    /// A rack for one round, in place of dealt ones.
    pub letters: Option<Rack>,
    /// The date whose rack is played, for one round, if the match is a daily.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    /// The player's own date when that daily began.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played_on: Option<Date>,
    pub word_list: WordSource,
}

/// Names a word list, so that a resumed match can find and check it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordSource {
    /// Its file, unless it is the built-in one.
    pub path: Option<String>,
    /// The hash of its words, which the table fills in.
    pub hash: String,
    /// The language that was chosen for it. Without one, a list must look English.
    #[serde(default, rename = "language", skip_serializing_if = "Option::is_none")]
    pub chosen_language: Option<Language>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SettingsError {
    #[error(transparent)]
    Invalid(#[from] Complaint),
    /// The list that a saved match names no longer has the same words.
    #[error(
        "the word list ({0}) has changed since the match began; put it back, or start a new match"
    )]
    WordListChanged(String),
    #[error("Quackey needs a word list")]
    NoWordList,
}

impl Settings {
    pub const ROUNDS: RangeInclusive<u32> = 1..=100_000;

    /// A match with the table's dice and no fixed length.
    pub fn new(players: Players, game: Game) -> Self {
        Self { players, game, real_dice: false, rounds: None }
    }

    /// The rounds that are played without asking, or in a match of Quackey the most. Bots alone
    /// have nobody to ask, so they play one unless they can go out. A given rack is played once.
    pub fn fixed_rounds(&self) -> Option<u32> {
        let nobody_to_ask = match &self.game {
            Game::Box(game) => self.players.first_person().is_none() && game.out_at.is_none(),
            Game::Quackey(game) if game.letters.is_some() || game.daily.is_some() => {
                return Some(1);
            }
            Game::Quackey(_) => self.players.len() == 1 && !self.players.is_person(Seat::FIRST),
        };
        if nobody_to_ask { self.rounds.or(Some(1)) } else { self.rounds }
    }

    pub fn check(&self) -> Result<(), Complaint> {
        let within = |key, value: Option<u32>, limits: RangeInclusive<u32>| match value {
            Some(value) if !limits.contains(&value) => {
                Err(Complaint::out_of_range(key, value, *limits.start(), *limits.end()))
            }
            _ => Ok(()),
        };
        if let Game::Quackey(quackey) = &self.game {
            within("seconds", quackey.seconds, QuackeySettings::SECONDS)?;
            for &seconds in &quackey.seat_seconds {
                within("seconds", seconds, QuackeySettings::SECONDS)?;
            }
            let clocks = quackey.seat_seconds.len();
            if clocks > 0 && clocks != self.players.len() {
                return Err(Complaint::about("seconds").text(format!(
                    " has {clocks} clocks and the players number {}; give one for all, or one for \
                     each",
                    self.players.len()
                )));
            }
            within("target", Some(quackey.target), QuackeySettings::TARGETS)?;
        }
        if let Game::Box(game) = &self.game {
            within("out-at", game.out_at, Victory::OUT_AT)?;
            within("rounds", game.dice_of_round, Self::ROUNDS)?;
        }
        within("rounds", self.rounds, Self::ROUNDS)
    }
}

impl Game {
    /// The game as commands spell it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Box(_) => "box",
            Self::Quackey(_) => "quackey",
        }
    }

    /// The date of its rack, if it is Quackey's daily.
    pub fn daily(&self) -> Option<Date> {
        match self {
            Self::Box(_) => None,
            Self::Quackey(game) => game.daily,
        }
    }

    /// The game as people call it.
    pub fn title(&self) -> &'static str {
        match self {
            Self::Box(_) => "Shut the Box",
            Self::Quackey(_) => "Quackey",
        }
    }
}

impl QuackeySettings {
    pub const SECONDS: RangeInclusive<u32> = 1..=86_400;
    pub const TARGETS: RangeInclusive<u32> = 1..=1_000_000;

    /// A variant with its usual clock, on the built-in list.
    pub fn new(rules: RuleSet) -> Self {
        Self {
            rules,
            vulnerable: false,
            seconds: Some(rules.time().as_secs() as u32),
            seat_seconds: Vec::new(),
            same_rack: false,
            target: DEFAULT_TARGET,
            letters: None,
            daily: None,
            played_on: None,
            word_list: WordSource::default(),
        }
    }

    /// The rules of everyone's first play.
    pub fn first_rules(&self) -> oddsbox_quackey::Rules {
        let rules = oddsbox_quackey::Rules::new(self.rules, self.vulnerable);
        rules.in_language(self.word_list.language())
    }

    pub fn seconds_of(&self, seat: Seat) -> Option<u32> {
        self.seat_seconds.get(seat.0).copied().unwrap_or(self.seconds)
    }

    /// Whether everyone in a round has the same letters, so that words must be kept secret.
    pub fn shares_rack(&self) -> bool {
        self.same_rack || self.letters.is_some()
    }

    pub(crate) fn clock(&self, seat: Seat) -> Option<Duration> {
        self.seconds_of(seat).map(|seconds| Duration::from_secs(seconds.into()))
    }
}

impl Default for QuackeySettings {
    fn default() -> Self {
        Self::new(RuleSet::default())
    }
}

impl WordSource {
    pub fn language(&self) -> Language {
        self.chosen_language.unwrap_or_default()
    }

    /// Checks that these are the words that it names.
    pub fn check(&self, list: &WordList) -> Result<(), SettingsError> {
        if self.hash == list.hash() || list.is_correction_of(&self.hash) {
            return Ok(());
        }
        let name = self.path.as_ref().map_or("built in".into(), |path| format!("{path:?}"));
        Err(SettingsError::WordListChanged(name))
    }
}
