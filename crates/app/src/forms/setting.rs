use std::fmt::Display;

use serde::Serialize;

/// One thing that can be chosen before a game, and how it goes into a draft `D` of that game.
pub struct Setting<D> {
    /// Its name in forms, routes and links, which never changes.
    pub key: &'static str,
    pub flag: Flag,
    pub label: &'static str,
    /// A sentence or two in a player's words.
    pub help: &'static str,
    pub input: Input,
    /// All that it takes, or for free text some usual values.
    pub choices: fn() -> Vec<Choice>,
    /// Whether a form shows it without being unfolded.
    pub is_main: bool,
    /// Whether it makes any difference, given the other settings.
    pub applies: fn(&D) -> bool,
    /// Its value as text that `read` takes. Of a fresh draft, that is its default.
    pub show: fn(&D) -> String,
    /// The error says what it takes, and leaves naming the setting to the caller.
    pub read: fn(&mut D, &str) -> Result<(), String>,
}

/// How a command line spells a setting.
#[derive(Clone, Copy, Debug)]
pub struct Flag {
    /// Without its dashes.
    pub name: &'static str,
    pub short: Option<char>,
    pub aliases: &'static [&'static str],
    pub value_name: &'static str,
    /// What it means with no value, if it may stand alone.
    pub alone: Option<&'static str>,
    /// Whether a value must follow `=`, so that the next word is never taken for one.
    pub needs_equals: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Input {
    Switch,
    Choice,
    Text,
    /// A name, a bot or nobody.
    Seat,
    /// It names a file, which a request from a browser never may.
    File,
    /// What a browser has in place of that: the name of a copy that it has handed in.
    Upload,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    pub value: String,
    pub label: String,
}

impl Choice {
    pub(crate) fn new(value: impl Display, label: impl Display) -> Self {
        Self { value: value.to_string(), label: label.to_string() }
    }

    /// Values that need no other label.
    pub(crate) fn plain(values: impl IntoIterator<Item = impl Display>) -> Vec<Self> {
        values.into_iter().map(|value| Self::new(&value, &value)).collect()
    }

    /// Every variant of an enum.
    pub(crate) fn variants<T>(label: fn(T) -> &'static str) -> Vec<Self>
    where
        T: strum::VariantNames + std::str::FromStr,
    {
        let choice = |name| Some(Self::new(name, label(T::from_str(name).ok()?)));
        T::VARIANTS.iter().copied().filter_map(choice).collect()
    }

    pub(crate) fn switch() -> Vec<Self> {
        Self::plain(["off", "on"])
    }
}

impl Flag {
    pub(crate) const fn new(name: &'static str, value_name: &'static str) -> Self {
        Self { name, short: None, aliases: &[], value_name, alone: None, needs_equals: false }
    }

    pub(crate) const fn switch(name: &'static str) -> Self {
        Self { alone: Some("on"), needs_equals: true, ..Self::new(name, "on|off") }
    }
}
