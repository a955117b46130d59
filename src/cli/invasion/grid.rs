//! The flags of a sweep, each of which takes a list, and the settings that they make.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::Result;
use clap::{Arg, Args};
use oddsbox_app::forms::Setting;
use oddsbox_app::invasion::{Bundled, INVASION_RULES, InvasionDraft, WORLD_RULES};
use oddsbox_invasion::Map;
use oddsbox_invasion::lab::{Scenario, Terrain};

use super::options::MapArgs;
use crate::cli::flags::{Chosen, FlagGroup, Flags};
use crate::cli::values::MAX_SETTINGS;
use crate::terminal::exit::{self, usage};
use crate::terminal::output;

const SKIPS_NAMED: usize = 10;

struct WorldLists;

impl FlagGroup for WorldLists {
    type Draft = InvasionDraft;
    const SETTINGS: &[Setting<InvasionDraft>] = WORLD_RULES;

    fn takes_list(_key: &str) -> bool {
        true
    }

    fn adjust(arg: Arg) -> Arg {
        arg.help_heading("A generated world for each trial, if any is given; each takes a list")
            .conflicts_with_all(["file", "map", "from"])
    }
}

struct RuleLists;

impl FlagGroup for RuleLists {
    type Draft = InvasionDraft;
    const SETTINGS: &[Setting<InvasionDraft>] = INVASION_RULES;

    fn takes_list(_key: &str) -> bool {
        true
    }

    fn adjust(arg: Arg) -> Arg {
        arg.help_heading("Rules; each takes a list (a,b) or an inclusive range (10..100:10)")
            .conflicts_with("from")
    }
}

#[derive(Args)]
pub(super) struct GridArgs {
    #[command(flatten)]
    world: Flags<WorldLists>,
    #[command(flatten)]
    rules: Flags<RuleLists>,
}

impl GridArgs {
    /// The settings in their fixed order. Impossible ones are named on standard error and left out.
    pub fn settings(&self, map: &MapArgs) -> Result<Vec<Scenario>> {
        let map =
            if self.world.is_any_typed() { None } else { Some(map.load(Bundled::Small)?.map) };

        let mut drafts = vec![InvasionDraft::default()];
        for list in self.world.chosen().iter().chain(self.rules.chosen()) {
            drafts = cross(&drafts, list)?;
        }

        let mut settings = Vec::new();
        let mut skipped = Vec::new();
        for draft in &drafts {
            match setting(draft, map.as_ref()) {
                Ok(setting) => settings.push(setting),
                Err(error) => skipped.push(exit::message(&error)),
            }
        }
        name_skipped(skipped, settings.is_empty())?;
        Ok(settings)
    }
}

fn setting(draft: &InvasionDraft, map: Option<&Arc<Map>>) -> Result<Scenario> {
    let terrain = match map {
        Some(map) => Terrain::Map(map.clone()),
        None => Terrain::Generated(draft.blueprint.try_into()?),
    };
    Ok(Scenario::new(terrain, draft.setup.try_into()?)?)
}

/// Each of the drafts with each of a flag's values.
pub(super) fn cross(
    drafts: &[InvasionDraft],
    list: &Chosen<InvasionDraft>,
) -> Result<Vec<InvasionDraft>> {
    let count = drafts.len() * list.values.len();
    if count > MAX_SETTINGS {
        return Err(usage(format!(
            "the flags make at least {count} settings, past the limit of {MAX_SETTINGS}; take \
             larger steps"
        )));
    }

    let mut crossed = Vec::with_capacity(count);
    for draft in drafts {
        for value in &list.values {
            let mut draft = draft.clone();
            list.read_into(&mut draft, value)?;
            crossed.push(draft);
        }
    }
    Ok(crossed)
}

/// Warns of the settings that cannot be run, and fails if they are all there is.
pub(super) fn name_skipped(mut reasons: Vec<String>, nothing_left: bool) -> Result<()> {
    let skipped = reasons.len();
    let mut seen = HashSet::new();
    reasons.retain(|reason| seen.insert(reason.clone()));

    if nothing_left && let Some(reason) = reasons.first() {
        return Err(usage(format!("no setting is possible: {reason}")));
    }
    reasons
        .iter()
        .take(SKIPS_NAMED)
        .for_each(|reason| output::warn(format_args!("skipped: {reason}")));
    if reasons.len() > SKIPS_NAMED {
        output::warn(format_args!("{skipped} impossible settings are skipped in all"));
    }
    Ok(())
}
