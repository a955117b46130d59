//! The rules that Quackey's flags choose, for play and for every subcommand.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Arg;
use oddsbox_app::settings::{MatchDraft, QUACKEY_RULES, Setting, TableGame};
use oddsbox_quackey::{Rules, WordList};

use crate::cli::flags::{Flags, Group};
use crate::terminal::output;
use crate::{files, home};

const WORD_LIST: &str = "word-list";

pub(super) struct QuackeyRules;

impl Group for QuackeyRules {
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
        Ok(Self { draft, list_path })
    }

    pub fn rules(&self) -> Rules {
        Rules::new(self.draft.word_rules, self.draft.vulnerable)
    }

    pub fn seconds(&self) -> Option<u32> {
        self.draft.quackey_settings().seconds
    }

    /// Reads the list, and reports its warnings on standard error.
    pub fn list(&self) -> Result<WordList> {
        let list = home::word_list(self.list_path.as_deref())?;
        let name = self.list_path.as_deref().map(files::label).unwrap_or_default();
        for warning in list.warnings() {
            output::warn(format_args!("{name}:{}: {}", warning.line, warning.message));
        }
        Ok(list)
    }
}
