use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Key, printable};

/// The text from which every draw of a game follows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Seed(String);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SeedError {
    #[error("a seed of {0} bytes is past the limit of {max}; use a shorter one", max = Seed::MAX_BYTES)]
    TooLong(usize),
}

impl Seed {
    pub const MAX_BYTES: usize = 4096;

    /// A seed that is easy to read out and type, from the low 60 of these random bits.
    pub fn from_entropy(bits: u64) -> Self {
        const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
        Self(
            (0..12)
                .map(|place| char::from(ALPHABET[(bits >> (5 * place)) as usize % 32]))
                .collect(),
        )
    }

    /// The root of the game's draws.
    pub fn key(&self) -> Key {
        Key::of(&self.0)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Seed {
    type Error = SeedError;

    fn try_from(text: String) -> Result<Self, SeedError> {
        if text.len() > Self::MAX_BYTES {
            Err(SeedError::TooLong(text.len()))
        } else {
            Ok(Self(text))
        }
    }
}

impl FromStr for Seed {
    type Err = SeedError;

    fn from_str(text: &str) -> Result<Self, SeedError> {
        text.to_owned().try_into()
    }
}

/// Shows control characters escaped, so that a seed is safe to print.
impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_shown_escaped() {
        assert_eq!("é\u{1b}[2J".parse::<Seed>().unwrap().to_string(), "é\\u{1b}[2J");
    }

    #[test]
    fn an_overlong_seed_is_refused() {
        assert!("x".repeat(4096).parse::<Seed>().is_ok());
        assert_eq!("x".repeat(4097).parse::<Seed>(), Err(SeedError::TooLong(4097)));
    }
}
