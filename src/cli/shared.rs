//! The flags that every command takes.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ColorChoice};
use oddsbox_app::forms::{DiceColor, SeedChoice, parse};
use oddsbox_chance::Seed;
use strum::VariantNames;

use crate::platform;
use crate::terminal::output::Look;

#[derive(Args, Debug)]
#[command(next_help_heading = "Every command", next_display_order = 900)]
pub(crate) struct Shared {
    /// Any text; one seed gives one result everywhere [default: a fresh one]
    #[arg(long, global = true, value_name = "TEXT", allow_negative_numbers = true)]
    pub seed: Option<Seed>,
    /// Write JSON: one document, or one line an event from a game
    #[arg(long, global = true)]
    json: bool,
    /// Play line by line, without the full screen
    #[arg(long, global = true)]
    plain: bool,
    /// When to use colour; NO_COLOR turns `auto` off
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", ignore_case = true)]
    color: ColorChoice,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    ascii: bool,
    /// Never ring the bell
    #[arg(long, global = true)]
    no_sound: bool,
    /// Show results at once
    #[arg(long, global = true)]
    pub no_animation: bool,
}

impl Shared {
    /// Settles how output looks, for the whole process.
    pub(crate) fn look(&self) -> Look {
        match self.color {
            ColorChoice::Always => anstream::ColorChoice::Always.write_global(),
            ColorChoice::Never => anstream::ColorChoice::Never.write_global(),
            ColorChoice::Auto => {}
        }
        let terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        Look {
            json: self.json,
            terminal,
            plain: self.plain
                || self.json
                || !terminal
                || std::env::var_os("TERM").is_some_and(|term| term == "dumb"),
            color: anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
            ascii: self.ascii,
            sound: !self.no_sound,
            animation: !self.no_animation && terminal && !self.json,
            dice: DiceColor::default(),
        }
    }

    pub(crate) fn seed_choice(&self) -> SeedChoice {
        self.seed.clone().into()
    }

    /// A table has no place for its seed, which would be lost if it was a fresh one.
    pub(crate) fn tell_seed_of_table(&self, seed: &Seed) {
        if self.seed.is_none() {
            eprintln!("Seed: {seed}");
        }
    }

    pub(crate) fn seed_or_fresh(&self) -> Result<Seed> {
        Ok(platform::app(None).seed(&self.seed_choice())?)
    }
}

/// A flag's parser for an enum, whose names then show in help and completions.
pub(crate) fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.to_lowercase().parse::<T>())
}

/// A flag's parser for a whole number, whose error names the limits however far off the value is.
pub(crate) fn within<T>(limits: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    move |text| parse::within(limits.clone(), text)
}
