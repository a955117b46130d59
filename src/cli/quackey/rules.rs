//! The rules that Quackey's flags choose, for play and for every subcommand.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Arg;
use oddsbox_app::forms::{MatchDraft, Setting, TableGame};
use oddsbox_app::quackey::{QUACKEY_RULES, WORD_LIST, list_failure, list_warnings};
use oddsbox_quackey::{Language, Rack, Rules, WordList};

use crate::cli::flags::{FlagGroup, Flags};
use crate::storage::{files, home};
use crate::terminal::exit::{self, usage};
use crate::terminal::output;

pub(super) struct QuackeyRules;

impl FlagGroup for QuackeyRules {
    type Draft = MatchDraft;
    const SETTINGS: &[Setting<MatchDraft>] = QUACKEY_RULES;

    fn adjust(mut arg: Arg) -> Arg {
        if arg.get_id() == WORD_LIST {
            let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
            arg = arg.help(help + " [default: $ODDSBOX_WORD_LIST]");
        }
        arg.global(true)
    }
}

pub(super) struct ChosenRules {
    pub draft: MatchDraft,
    /// Unless the list is the built-in one.
    pub list_path: Option<PathBuf>,
}

impl ChosenRules {
    pub fn read(flags: &Flags<QuackeyRules>) -> Result<Self> {
        let mut draft = MatchDraft::new(TableGame::Quackey);
        flags.read_into(&mut draft)?;

        let from_environment =
            std::env::var_os("ODDSBOX_WORD_LIST").filter(|path| !path.is_empty());
        let list_path =
            flags.file(WORD_LIST).map(Path::to_owned).or(from_environment.map(PathBuf::from));
        let language = draft.language.unwrap_or_default();
        if list_path.is_none() && !language.is_english() {
            return Err(usage(format!(
                "--language {language} needs --word-list FILE, as the built-in list is English"
            )));
        }
        Ok(Self { draft, list_path })
    }

    pub fn language(&self) -> Language {
        self.draft.language.unwrap_or_default()
    }

    pub fn rules(&self) -> Rules {
        Rules::new(self.draft.word_rules, self.draft.vulnerable).in_language(self.language())
    }

    /// Reads the letters that a command line gives.
    pub fn rack(&self, typed: &str) -> Result<Rack> {
        let rack = Rack::read(typed, self.language());
        rack.map_err(|error| usage(format!("the rack {typed:?}: {error}")))
    }

    pub fn seconds(&self) -> Result<Option<u32>> {
        Ok(self.draft.quackey_settings()?.seconds)
    }

    /// Reads the list, and reports its warnings on standard error.
    pub fn list(&self) -> Result<WordList> {
        let built_in = WordList::built_in();
        let Some(path) = &self.list_path else { return Ok(built_in) };

        let name = files::label(path);
        let list =
            WordList::parse_in(&home::word_file(path)?, self.draft.language, Some(&built_in))
                .map_err(|error| exit::failure(list_failure(&name, &error)))?;
        list_warnings(&name, &list).iter().for_each(output::warn);
        Ok(list)
    }
}
