//! A word is stored as its text. This is apart from `word.rs`, which the build script compiles too.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::Word;

impl Serialize for Word {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Word {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::new(&text).ok_or_else(|| de::Error::custom(format!("{text:?} is not a word")))
    }
}
