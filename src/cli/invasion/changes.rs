//! The flags of `compare` that each make one variant, and the variants that they make.

use std::sync::Arc;

use anyhow::{Context, Result};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use oddsbox_app::forms::{Flag, Setting};
use oddsbox_app::invasion::{INVASION_RULES, InvasionDraft};
use oddsbox_app::text::{join, list};
use oddsbox_chance::{Complaint, printable};
use oddsbox_invasion::lab::{Scenario, Terrain};
use oddsbox_invasion::{Link, Map, Rules};
use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use super::measures::rule_in_words;
use crate::terminal::exit::usage;

const MOST_CHANGES: usize = 100;

/// Each is named as its flag is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(super) enum VariantKind {
    Change,
    Cut,
    Add,
}

/// As they were typed, in the order of the command line.
pub(super) struct ChangeArgs(Vec<(VariantKind, String)>);

/// What one variant changes.
pub(super) struct Variant {
    pub kind: VariantKind,
    /// For scripts: the settings as they were typed, or `cut A,B` or `add A,B`.
    pub name: String,
    /// For people.
    pub label: String,
    /// The cities of a road, as the map spells them.
    pub ends: Option<[String; 2]>,
}

impl Args for ChangeArgs {
    fn augment_args(command: Command) -> Command {
        let flag = |&kind: &VariantKind| {
            let (value_name, help) = match kind {
                VariantKind::Change => {
                    ("RULES", "Other rules, by their flags' names: \"lives=2 teams=2\"")
                }
                VariantKind::Cut => ("CITY,CITY", "Remove the roads between two cities"),
                VariantKind::Add => ("CITY,CITY", "Join two cities with a two-way road"),
            };
            let name: &str = kind.into();
            Arg::new(name)
                .long(name)
                .value_name(value_name)
                .help(help)
                .action(ArgAction::Append)
                .help_heading("Changes; each is one variant, and may be repeated")
        };
        command.args(VariantKind::VARIANTS.iter().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for ChangeArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut typed = Vec::new();
        for &kind in VariantKind::VARIANTS {
            let places = matches.indices_of(kind.into()).into_iter().flatten();
            let texts = matches.get_many::<String>(kind.into()).into_iter().flatten();
            typed.extend(places.zip(texts).map(|(place, text)| (place, kind, text.clone())));
        }
        typed.sort_by_key(|&(place, ..)| place);
        Ok(Self(typed.into_iter().map(|(_, kind, text)| (kind, text)).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

impl ChangeArgs {
    pub fn count(&self) -> Result<usize> {
        match self.0.len() {
            0 => Err(usage("there is nothing to compare; give --change, --cut or --add")),
            count @ 1..=MOST_CHANGES => Ok(count),
            count => Err(usage(format!(
                "{count} changes are past the limit of {MOST_CHANGES}; compare them in several runs \
                 with one --seed"
            ))),
        }
    }

    pub fn variants(
        &self,
        terrain: &Terrain,
        rules: Rules,
    ) -> Result<(Vec<Variant>, Vec<Scenario>)> {
        let variant = |(kind, text): &(VariantKind, String)| {
            let variant = match kind {
                VariantKind::Change => with_other_rules(text, terrain, rules),
                VariantKind::Cut | VariantKind::Add => {
                    with_other_roads(*kind, text, terrain, rules)
                }
            };
            variant.with_context(|| format!("--{} {}", <&str>::from(kind), printable(text)))
        };
        self.0.iter().map(variant).collect()
    }
}

fn with_other_rules(text: &str, terrain: &Terrain, rules: Rules) -> Result<(Variant, Scenario)> {
    let mut draft = InvasionDraft { setup: rules.setup(), ..InvasionDraft::default() };
    let mut labels = Vec::new();
    for word in text.split_whitespace() {
        let (name, value) =
            word.split_once('=').map_or((word, None), |(name, value)| (name, Some(value)));
        let setting = rule_named(name)?;
        let Some(value) = value.or(setting.flag.alone).filter(|value| !value.is_empty()) else {
            let Flag { name, value_name, .. } = setting.flag;
            return Err(usage(format!("{name} needs a value; write {name}={value_name}")));
        };
        (setting.read)(&mut draft, value).map_err(|cause| usage(format!("{name}: {cause}")))?;
        labels.push(rule_in_words(setting, &draft));
    }
    if labels.is_empty() {
        return Err(usage("it names no rule; write one as in lives=2"));
    }

    labels[0][..1].make_ascii_uppercase();
    let change = Variant {
        kind: VariantKind::Change,
        name: join(text.split_whitespace(), " "),
        label: labels.join(", "),
        ends: None,
    };
    Ok((change, Scenario::new(terrain.clone(), draft.setup.try_into()?)?))
}

fn rule_named(name: &str) -> Result<&'static Setting<InvasionDraft>> {
    let name = name.trim_start_matches('-');
    let is_it = |setting: &&Setting<InvasionDraft>| {
        let Flag { name: own, aliases, .. } = setting.flag;
        aliases.iter().chain([&own]).any(|known| known.eq_ignore_ascii_case(name))
    };
    INVASION_RULES.iter().find(is_it).ok_or_else(|| {
        let names: Vec<&str> = INVASION_RULES.iter().map(|setting| setting.flag.name).collect();
        usage(format!("{name:?} is not a rule; the rules are {}", list(&names)))
    })
}

fn with_other_roads(
    kind: VariantKind,
    text: &str,
    terrain: &Terrain,
    rules: Rules,
) -> Result<(Variant, Scenario)> {
    let Terrain::Map(map) = terrain else {
        return Err(usage(
            "each trial has a generated world of its own, with other cities; save one with \
             `invasion generate`, and give it to --file",
        ));
    };

    let [one, other] = two_names(text)?;
    let (link, changed, verb) = if kind == VariantKind::Cut {
        let link = map.link_named(&one, &other)?;
        (link, map.with_cuts(&[link]), "Cut")
    } else {
        let link = new_link(map, &one, &other)?;
        (link, map.with_link(link), "Add")
    };

    let ends = link.map(|city| map.name(city).to_owned());
    let change = Variant {
        kind,
        name: format!("{} {}", <&str>::from(kind), join(ends.iter().map(|end| as_cell(end)), ",")),
        label: format!("{verb} {} - {}", ends[0], ends[1]),
        ends: Some(ends),
    };
    Ok((change, Scenario::new(Terrain::Map(Arc::new(changed)), rules)?))
}

fn new_link(map: &Map, one: &str, other: &str) -> Result<Link, Complaint> {
    let link = [map.city_named(one)?, map.city_named(other)?];
    if link[0] == link[1] {
        return Err("that is one city twice; name two different ones".into());
    }
    Ok(link)
}

/// The two cells of a line of CSV.
fn two_names(text: &str) -> Result<[String; 2]> {
    // People put a space after the comma, which would hide an opening quote from the reader.
    let line = text.trim().replace(", \"", ",\"");
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(line.as_bytes());
    let rows: Vec<_> = reader.records().collect();
    match &rows[..] {
        [Ok(row)] if row.len() == 2 => Ok([row[0].into(), row[1].into()]),
        _ => Err(usage(
            "it takes two cities with a comma between them; put a name that has a comma in double \
             quotes, as in '\"Washington, DC\",Boston'",
        )),
    }
}

fn as_cell(name: &str) -> String {
    if name.contains([',', '"']) {
        format!("\"{}\"", name.replace('"', "\"\""))
    } else {
        name.into()
    }
}
