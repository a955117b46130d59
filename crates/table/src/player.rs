use std::fmt;
use std::ops::{Deref, Index};
use std::str::FromStr;

use oddsbox_chance::{Seat, is_unprintable};
use oddsbox_shut_the_box::{MAX_PLAYERS, MAX_SEATS};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};
use strum::{Display, EnumString, VariantNames};
use unicode_normalization::UnicodeNormalization;

const MAX_NAME_CHARS: usize = 24;
const BOT_PREFIX: &str = "bot:";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    Novice,
    Casual,
    Expert,
    Perfect,
}

impl Level {
    pub fn label(self) -> &'static str {
        match self {
            Self::Novice => "Novice bot",
            Self::Casual => "Casual bot",
            Self::Expert => "Expert bot",
            Self::Perfect => "Perfect bot",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    name: String,
    bot: Option<Level>,
}

impl Player {
    /// The name. A bot's is `bot:expert`, and a second of that level is `bot:expert 2`.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn bot(&self) -> Option<Level> {
        self.bot
    }

    fn new(typed: &str, earlier: &[Self]) -> Result<Self, PlayersError> {
        let name: String = typed.trim().nfc().collect();
        if let Some(level) = identity(&name).strip_prefix(BOT_PREFIX) {
            let level = level.trim_end_matches(|c: char| c.is_ascii_digit()).trim();
            let level: Level = level.parse().map_err(|_| PlayersError::UnknownBot(name.clone()))?;
            let name = match earlier.iter().filter(|player| player.bot == Some(level)).count() {
                0 => format!("{BOT_PREFIX}{level}"),
                others => format!("{BOT_PREFIX}{level} {}", others + 1),
            };
            return Ok(Self { name, bot: Some(level) });
        }
        if name.is_empty() {
            Err(PlayersError::Empty)
        } else if name.contains(is_unprintable) {
            Err(PlayersError::Unprintable(name))
        } else if name.chars().count() > MAX_NAME_CHARS {
            Err(PlayersError::TooLong(name))
        } else if earlier.iter().any(|player| is_same_player(&player.name, &name)) {
            Err(PlayersError::Repeated(name))
        } else {
            Ok(Self { name, bot: None })
        }
    }
}

/// What people are shown for a seat's name: "Casual bot 2" for `bot:casual 2`.
pub fn called(name: &str) -> String {
    let label = || {
        let bot = name.strip_prefix(BOT_PREFIX)?;
        let (level, number) = bot.split_at(bot.find(' ').unwrap_or(bot.len()));
        Some(format!("{}{number}", level.parse::<Level>().ok()?.label()))
    };
    label().unwrap_or_else(|| name.into())
}

/// What two spellings of one player's name have in common.
pub fn identity(name: &str) -> String {
    name.to_lowercase()
}

/// Whether two names have one [`identity`]. This is asked of every saved match, so it makes no copy.
pub fn is_same_player(name: &str, other: &str) -> bool {
    if name.is_ascii() && other.is_ascii() {
        return name.eq_ignore_ascii_case(other);
    }
    identity(name) == identity(other)
}

/// One to six seats. Parses from a number, or from names and bots such as `Ann,Bob,bot:expert`.
///
/// A match of Shut the Box can come to have more, as players leave and others join.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<String>", try_from = "Vec<String>")]
pub struct Players(Vec<Player>);

/// Why these players cannot sit down. A variant holds the text at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayersError {
    #[error("a match has 1 to {MAX_PLAYERS} players, not {0}")]
    Count(String),
    #[error("a name is empty; put one comma between names")]
    Empty,
    #[error("the name {0:?} is past the limit of {MAX_NAME_CHARS} characters; shorten it")]
    TooLong(String),
    #[error("the name {0:?} holds a control character; remove it")]
    Unprintable(String),
    #[error("the name {0:?} is taken; give each player a different one")]
    Repeated(String),
    #[error("{0:?} is no bot; use bot:novice, bot:casual, bot:expert or bot:perfect")]
    UnknownBot(String),
}

impl Players {
    /// The seat of the player with exactly this name.
    pub fn seat(&self, name: &str) -> Option<Seat> {
        self.seats().find(|&seat| self[seat].name == name)
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.0.get(seat.0).is_some_and(|player| player.bot.is_none())
    }

    pub fn first_person(&self) -> Option<Seat> {
        self.people().next()
    }

    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        Seat::all(self.len())
    }

    pub fn people(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone {
        self.seats().filter(|&seat| self.is_person(seat))
    }

    /// Whether the player with exactly this name is a person.
    pub fn has_person(&self, name: &str) -> bool {
        self.seat(name).is_some_and(|seat| self.is_person(seat))
    }

    /// The seat of the player with this name, however it is typed.
    pub(crate) fn find(&self, typed: &str) -> Option<Seat> {
        let wanted: String = typed.trim().nfc().collect();
        self.seats().find(|&seat| is_same_player(&self[seat].name, &wanted))
    }

    /// The same, where a bot may also be named as it is shown.
    pub(crate) fn find_as_shown(&self, typed: &str) -> Option<Seat> {
        let is_shown_so = |&seat: &Seat| is_same_player(&called(&self[seat].name), typed.trim());
        self.find(typed).or_else(|| self.seats().find(is_shown_so))
    }

    /// The seat of somebody who asks to join: their own, or a new one after the last.
    ///
    /// Several bots may have one level, so a bot takes an old seat only if that `is_free`.
    pub(crate) fn find_or_add(
        &mut self,
        typed: &str,
        is_free: impl Fn(Seat) -> bool,
    ) -> Result<Seat, PlayersError> {
        if let Some(seat) = self.find(typed)
            && (self.is_person(seat) || is_free(seat))
        {
            return Ok(seat);
        }

        let newcomer = Player::new(typed, &self.0)?;
        let is_free_twin = |&seat: &Seat| {
            newcomer.bot.is_some() && self.0[seat].bot == newcomer.bot && is_free(seat)
        };
        if let Some(seat) = self.seats().find(is_free_twin) {
            return Ok(seat);
        }

        self.0.push(newcomer);
        Ok(Seat(self.len() - 1))
    }

    /// Reads all who have had a seat in a match, who may be more than can start one.
    pub(crate) fn deserialize_all<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::at_most(MAX_SEATS, Vec::deserialize(from)?).map_err(D::Error::custom)
    }

    fn at_most(limit: usize, names: Vec<String>) -> Result<Self, PlayersError> {
        if !(1..=limit).contains(&names.len()) {
            return Err(PlayersError::Count(names.len().to_string()));
        }
        let mut players = Vec::new();
        for name in names {
            players.push(Player::new(&name, &players)?);
        }
        Ok(Self(players))
    }

    pub(crate) fn names_mut(&mut self) -> impl Iterator<Item = &mut String> {
        self.0.iter_mut().map(|player| &mut player.name)
    }

    /// Everyone as people are shown them, with commas between.
    pub fn called(&self) -> String {
        self.iter().map(|player| called(&player.name)).collect::<Vec<_>>().join(", ")
    }

    pub fn name(&self, seat: Seat) -> String {
        self.0[seat].name.clone()
    }

    pub fn names(&self, seats: impl IntoIterator<Item = Seat>) -> Vec<String> {
        seats.into_iter().map(|seat| self.name(seat)).collect()
    }
}

impl Default for Players {
    fn default() -> Self {
        Self(vec![Player { name: "Player 1".into(), bot: None }])
    }
}

impl Deref for Players {
    type Target = [Player];

    fn deref(&self) -> &[Player] {
        &self.0
    }
}

impl Index<Seat> for Players {
    type Output = Player;

    fn index(&self, seat: Seat) -> &Player {
        &self.0[seat]
    }
}

impl TryFrom<Vec<String>> for Players {
    type Error = PlayersError;

    fn try_from(names: Vec<String>) -> Result<Self, PlayersError> {
        Self::at_most(MAX_PLAYERS, names)
    }
}

impl From<Players> for Vec<String> {
    fn from(players: Players) -> Self {
        players.0.into_iter().map(|player| player.name).collect()
    }
}

impl FromStr for Players {
    type Err = PlayersError;

    fn from_str(text: &str) -> Result<Self, PlayersError> {
        let text = text.trim();
        let digits = text.strip_prefix('-').unwrap_or(text);
        let names: Vec<String> = match text.parse() {
            Ok(count @ 1..=MAX_PLAYERS) => {
                (1..=count).map(|seat| format!("Player {seat}")).collect()
            }
            _ if !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit()) => {
                return Err(PlayersError::Count(text.into()));
            }
            _ => text.strip_suffix(',').unwrap_or(text).split(',').map(String::from).collect(),
        };
        names.try_into()
    }
}

impl fmt::Display for Players {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.names(self.seats()).join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, PlayersError> {
        text.parse::<Players>().map(|players| players.to_string())
    }

    #[test]
    fn reads_counts_names_and_bots() {
        assert_eq!(read(" 2 ").unwrap(), "Player 1, Player 2");
        let mixed = read("Zoe\u{308} , BOT:Expert,bot:expert,").unwrap();
        assert_eq!(mixed, "Zoë, bot:expert, bot:expert 2");
        assert_eq!(read(&mixed).unwrap(), mixed);
        assert_eq!(mixed.parse::<Players>().unwrap().called(), "Zoë, Expert bot, Expert bot 2");
    }

    #[test]
    fn names_what_is_wrong() {
        assert_eq!(read("7"), Err(PlayersError::Count("7".into())));
        assert_eq!(read("-1"), Err(PlayersError::Count("-1".into())));
        assert_eq!(read("Ann,,Bob"), Err(PlayersError::Empty));
        assert_eq!(read("Éva,éva"), Err(PlayersError::Repeated("éva".into())));
        assert_eq!(read("a\u{7}"), Err(PlayersError::Unprintable("a\u{7}".into())));
        assert_eq!(read("bot:god"), Err(PlayersError::UnknownBot("bot:god".into())));
        assert!(read(&"é".repeat(24)).is_ok() && read(&"é".repeat(25)).is_err());
    }
}
