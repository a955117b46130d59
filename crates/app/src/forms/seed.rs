use oddsbox_chance::Seed;

use super::parse::{set, typed};
use super::{Choice, Flag, Input, Setting};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum SeedChoice {
    #[default]
    Fresh,
    Given(Seed),
}

impl From<Option<Seed>> for SeedChoice {
    fn from(seed: Option<Seed>) -> Self {
        seed.map_or(Self::Fresh, Self::Given)
    }
}

/// A form's seed.
pub(super) const SEED: Setting<SeedChoice> = Setting {
    key: "seed",
    flag: Flag::new("seed", "TEXT"),
    label: "Seed",
    help: "The same text gives the same game. Empty is a fresh one.",
    input: Input::Text,
    choices: || vec![Choice::new("", "A fresh one")],
    is_main: false,
    applies: |_| true,
    show: |choice| match choice {
        SeedChoice::Fresh => String::new(),
        SeedChoice::Given(seed) => seed.as_str().into(),
    },
    read: |choice, text| match text.trim() {
        "" => set(choice, Ok(SeedChoice::Fresh)),
        text => set(choice, typed(text).map(SeedChoice::Given)),
    },
};
