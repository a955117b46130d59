//! Makes flags of the app's settings, and reads them back into a draft.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::builder::{PossibleValue, TypedValueParser};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, value_parser};
use oddsbox_app::forms::{Choice, Flag, Input, Setting};
use oddsbox_chance::Complaint;

use super::values::values;

/// Some settings, as one command takes them.
pub(super) trait FlagGroup {
    type Draft: Default + 'static;
    const SETTINGS: &'static [Setting<Self::Draft>];

    /// Whether this setting's flag takes a list of values in place of one.
    fn takes_list(_key: &str) -> bool {
        false
    }

    /// Fits a flag to its command, with a heading or a conflict. A flag's id is its setting's key.
    fn adjust(arg: Arg) -> Arg {
        arg
    }
}

/// A group's flags, to be flattened into a command's arguments.
pub(super) struct Flags<G: FlagGroup> {
    /// In the order of the settings, with their defaults.
    chosen: Vec<Chosen<G::Draft>>,
    files: Vec<(&'static str, PathBuf)>,
    /// The keys of the settings that are on the command line.
    typed: Vec<&'static str>,
}

/// A setting with its value, or its list of values.
pub(super) struct Chosen<D: 'static> {
    setting: &'static Setting<D>,
    pub values: Vec<String>,
}

impl<D> Chosen<D> {
    pub fn read_into(&self, draft: &mut D, value: &str) -> Result<()> {
        let blame = |cause| Complaint::about(self.setting.key).text(": ").text(cause);
        Ok((self.setting.read)(draft, value).map_err(blame)?)
    }
}

impl<G: FlagGroup> Flags<G> {
    /// Fills in every setting that has one value. A file is left to [`Flags::file`].
    pub fn read_into(&self, draft: &mut G::Draft) -> Result<()> {
        for chosen in &self.chosen {
            if !G::takes_list(chosen.setting.key) {
                chosen.read_into(draft, &chosen.values[0])?;
            }
        }
        Ok(())
    }

    pub fn chosen(&self) -> &[Chosen<G::Draft>] {
        &self.chosen
    }

    pub fn list(&self, key: &str) -> Option<&Chosen<G::Draft>> {
        self.chosen.iter().find(|chosen| chosen.setting.key == key)
    }

    /// A path is kept apart from the draft, because it need not be Unicode.
    pub fn file(&self, key: &str) -> Option<&Path> {
        self.files.iter().find(|(own, _)| *own == key).map(|(_, path)| path.as_path())
    }

    pub fn is_any_typed(&self) -> bool {
        !self.typed.is_empty()
    }

    /// The first of these flags that is on the command line, without its dashes.
    pub fn first_typed(&self) -> Option<&'static str> {
        let setting = G::SETTINGS.iter().find(|setting| self.is_typed(setting.key))?;
        Some(setting.flag.name)
    }

    pub fn is_typed(&self, key: &str) -> bool {
        self.typed.contains(&key)
    }
}

impl<G: FlagGroup> Args for Flags<G> {
    fn augment_args(command: Command) -> Command {
        let usual = G::Draft::default();
        let flag = |setting: &'static Setting<G::Draft>| {
            G::adjust(arg(setting, &usual, G::takes_list(setting.key)))
        };
        command.args(G::SETTINGS.iter().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<G: FlagGroup> FromArgMatches for Flags<G> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self { chosen: Vec::new(), files: Vec::new(), typed: Vec::new() };
        for setting in G::SETTINGS {
            let key = setting.key;
            if matches.value_source(key) == Some(ValueSource::CommandLine) {
                flags.typed.push(key);
            }

            if setting.input == Input::File {
                flags.files.extend(matches.get_one::<PathBuf>(key).map(|path| (key, path.clone())));
            } else if let Some(values) = matches.get_one::<Vec<String>>(key) {
                flags.chosen.push(Chosen { setting, values: values.clone() });
            }
        }
        Ok(flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

/// The flag that gives a setting the value that it has in this draft.
pub(super) fn spell<D>(setting: &Setting<D>, draft: &D) -> String {
    let name = setting.flag.name;
    let value = (setting.show)(draft);
    if setting.input == Input::Switch {
        format!("--{name}={}", value == "on")
    } else if setting.flag.alone.is_some() {
        format!("--{name}={value}")
    } else {
        format!("--{name} {value}")
    }
}

/// The one spelling of a value, however it was typed.
pub(super) fn check<D: Default>(setting: &Setting<D>, text: &str) -> Result<String, String> {
    // A form's empty field means "none", but an empty word is more likely an unset variable.
    if text.trim().is_empty() {
        return Err("it needs a value".into());
    }

    let mut draft = D::default();
    (setting.read)(&mut draft, text)?;
    Ok((setting.show)(&draft))
}

fn arg<D: Default>(setting: &'static Setting<D>, usual: &D, takes_list: bool) -> Arg {
    let Flag { name, short, aliases, value_name, alone, needs_equals } = setting.flag;
    let mut arg = Arg::new(setting.key)
        .long(name)
        .short(short)
        .visible_aliases(aliases)
        .value_name(value_name)
        .require_equals(needs_equals)
        .help(setting.help.trim_end_matches('.'));

    if let Some(meaning) = alone {
        arg = arg.num_args(0..=1).default_missing_value(meaning);
    }

    let default = (setting.show)(usual);
    if !default.is_empty() {
        arg = arg.default_value(default);
    }

    if setting.input == Input::File {
        return arg.value_parser(value_parser!(PathBuf));
    }
    arg.value_parser(SettingParser { setting, takes_list })
        .allow_negative_numbers(true)
        .hide_possible_values(setting.input == Input::Switch)
}

struct SettingParser<D: 'static> {
    setting: &'static Setting<D>,
    takes_list: bool,
}

// Deriving it would ask the same of the draft.
impl<D> Clone for SettingParser<D> {
    fn clone(&self) -> Self {
        Self { setting: self.setting, takes_list: self.takes_list }
    }
}

impl<D: Default> TypedValueParser for SettingParser<D> {
    type Value = Vec<String>;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        typed: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        let Self { setting, takes_list } = *self;
        let read = move |text: &str| {
            if takes_list {
                values(text, |item| check(setting, item))
            } else {
                check(setting, text).map(|value| vec![value])
            }
        };
        read.parse_ref(command, arg, typed)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        if !matches!(self.setting.input, Input::Choice | Input::Switch) {
            return None;
        }
        let possible = |Choice { value, label }| {
            if label == value {
                PossibleValue::new(value)
            } else {
                PossibleValue::new(value).help(label)
            }
        };
        // A form's empty choice is what leaving the flag out means.
        let typed = (self.setting.choices)().into_iter().filter(|choice| !choice.value.is_empty());
        Some(Box::new(typed.map(possible)))
    }
}
