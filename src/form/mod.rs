//! The set-up forms that the full screen and the browser both show: every rule, as text.

mod invasion;
mod table;

use std::fmt::Display;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow};
use oddsbox_chance::Seed;
use serde::Serialize;

pub(crate) use self::invasion::{Campaign, Source};
pub(crate) use self::table::TableGame;
use crate::cli::shared::fresh_seed;

const OFF: &str = "off";

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Field {
    pub name: String,
    pub label: String,
    pub help: &'static str,
    pub value: String,
    pub choices: Vec<String>,
    /// Whether any text may be typed, besides the choices.
    pub free: bool,
    #[serde(skip)]
    pub names_file: bool,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Form(pub Vec<Field>);

impl Field {
    /// Its name is its label in lower case, with hyphens.
    fn choice(
        label: &str,
        help: &'static str,
        value: impl Display,
        choices: impl IntoIterator<Item = impl Display>,
    ) -> Self {
        let choices = choices.into_iter().map(|choice| choice.to_string()).collect();
        Self {
            name: label.to_lowercase().replace(' ', "-"),
            label: label.into(),
            help,
            value: value.to_string(),
            choices,
            free: false,
            names_file: false,
        }
    }

    fn text(label: &str, help: &'static str, value: impl Display, suggestions: &[&str]) -> Self {
        Self { free: true, ..Self::choice(label, help, value, suggestions) }
    }

    fn file(label: &str, help: &'static str, path: &str) -> Self {
        Self { names_file: true, ..Self::text(label, help, path, &[]) }
    }

    fn switch(label: &str, help: &'static str, on: bool) -> Self {
        Self::choice(label, help, if on { "on" } else { OFF }, [OFF, "on"])
    }

    fn seed() -> Self {
        Self::text(
            "Seed",
            "Any text replays a game, and daily is the UTC date. Empty is a fresh one.",
            "",
            &["", "daily"],
        )
    }
}

impl Form {
    /// Fills in a field, and says whether there is one of that name.
    pub(crate) fn set(&mut self, name: &str, value: impl Display) -> bool {
        self.0
            .iter_mut()
            .find(|field| field.name == name)
            .map(|field| field.value = value.to_string())
            .is_some()
    }

    pub(crate) fn text(&self, name: &str) -> &str {
        self.0.iter().find(|field| field.name == name).map_or("", |field| field.value.trim())
    }

    pub(crate) fn seed(&self) -> Result<Seed> {
        match self.text("seed") {
            "" => fresh_seed(),
            "daily" => crate::cli::shared::daily_seed(),
            text => text.parse().context("Seed"),
        }
    }

    fn read<T, E: Display>(&self, name: &str, parse: impl Fn(&str) -> Result<T, E>) -> Result<T> {
        let label =
            self.0.iter().find(|field| field.name == name).map_or(name, |field| &field.label);
        parse(self.text(name)).map_err(|error| anyhow!("{label}: {error}"))
    }

    /// `None` where the field is empty or off.
    fn read_optional<T, E: Display>(
        &self,
        name: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>> {
        (!matches!(self.text(name), "" | OFF)).then(|| self.read(name, parse)).transpose()
    }

    fn named<T: FromStr + strum::VariantNames>(&self, name: &str) -> Result<T> {
        self.read(name, crate::cli::shared::named)
    }

    fn is_on(&self, name: &str) -> Result<bool> {
        self.read(name, |text| {
            matches!(text, "on" | OFF).then_some(text != OFF).ok_or("it takes on or off")
        })
    }
}

fn or_off(value: Option<impl Display>) -> String {
    value.map_or(OFF.into(), |value| value.to_string())
}

/// A game's error names the flags that mend it, and a form has fields of those names.
fn in_a_form(error: impl Display) -> anyhow::Error {
    anyhow!(error.to_string().replace("--", ""))
}
