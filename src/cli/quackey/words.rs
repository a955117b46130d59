//! `quackey words`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use oddsbox_app::quackey::wording::list_in_brief;
use oddsbox_app::text::count;
use oddsbox_chance::printable;
use oddsbox_quackey::{Entry, NOTICES, Word};
use serde_json::json;

use super::rules::ChosenRules;
use crate::platform;
use crate::storage::files;
use crate::terminal::output::{self, Look, print_json};

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  oddsbox quackey words
  oddsbox quackey words geese zzzz")]
pub(super) struct WordsArgs {
    /// Words to look up and define
    #[arg(value_name = "WORD")]
    words: Vec<String>,
}

pub(super) fn run(args: &WordsArgs, rules: &ChosenRules, look: Look) -> Result<()> {
    let list = rules.list()?;
    let language = list.language();
    let path = rules.list_path.as_deref();
    let name = path.map_or("built-in".into(), files::label);
    let app = platform::app(None);
    let mut entries = Vec::new();
    for typed in &args.words {
        let entry = Word::new(&language.fold(typed)).and_then(|word| list.get(word));
        let definition = entry.map_or(Ok(None), |entry| app.define_in(entry.word(), &list))?;
        entries.push((typed, entry, definition));
    }

    let notices = (path.is_none() && args.words.is_empty()).then_some(NOTICES);
    if look.json {
        let words = entries.into_iter().map(|(typed, entry, definition)| {
            json!({
                "word": language.fold(typed),
                "in_list": entry.is_some(),
                "level": entry.map(Entry::level),
                "common": entry.is_some_and(Entry::is_common),
                "definition": definition,
            })
        });
        return print_json(&json!({
            "list": name,
            "language": language,
            "size": list.size(),
            "skipped": list.skipped(),
            "hash": list.hash(),
            "notices": notices,
            "words": words.collect::<Vec<_>>(),
        }));
    }
    let mut out = output::stdout();
    if args.words.is_empty() {
        let size = count(list.size(), "word", "words");
        let skipped = count(list.skipped(), "entry", "entries");
        writeln!(out, "Word list: {name}, {size}, {skipped} skipped, hash {}", list.hash())?;
        if !language.is_english() {
            writeln!(out, "{}", list_in_brief(&list))?;
        }
        if let Some(notices) = notices {
            writeln!(out, "It is SCOWL up to level 80, corrected, with definitions from WordNet.")?;
            write!(out, "\n{notices}")?;
        }
    }
    for (typed, entry, definition) in entries {
        let verdict = match entry {
            Some(entry) if entry.is_offensive() => "in the list, and never suggested",
            Some(entry) if entry.is_common() => "in the list, and common",
            Some(_) => "in the list",
            None => "not in the list",
        };
        writeln!(out, "{}: {verdict}", printable(typed))?;
        if let Some(definition) = definition {
            writeln!(out, "  {}", printable(&definition))?;
        }
    }
    Ok(())
}
