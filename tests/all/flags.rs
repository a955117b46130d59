//! Flags are made of the app's settings, and read through them.

use oddsbox_app::boxes::{BOX_RULES, BOX_TABLE, DICE_COLOR};
use oddsbox_app::forms::Setting;
use oddsbox_app::invasion::{INVASION_RULES, WORLD_RULES};
use oddsbox_app::play::MATCH_LENGTH;
use oddsbox_app::quackey::{QUACKEY_MATCH, QUACKEY_RULES};
use serde_json::json;

use crate::program::Home;

fn assert_each_is_a_flag<D: Default>(command: &str, groups: &[&[Setting<D>]]) {
    let home = Home::new();
    let help = home.run(&format!("oddsbox {command} --help"));
    for setting in groups.iter().copied().flatten() {
        let flag = format!("--{}", setting.flag.name);
        assert!(help.text().contains(&flag), "{command} {flag}");
        home.run(&format!("oddsbox {command} {flag}=")).assert_refused(2, &[&flag]);
    }
}

#[test]
fn every_setting_is_a_flag_that_its_errors_name() {
    assert_each_is_a_flag("box", &[BOX_RULES, BOX_TABLE, DICE_COLOR, MATCH_LENGTH]);
    assert_each_is_a_flag("box solve", &[BOX_RULES]);
    assert_each_is_a_flag("quackey", &[QUACKEY_RULES, QUACKEY_MATCH, MATCH_LENGTH]);
    assert_each_is_a_flag("quackey words", &[QUACKEY_RULES]);
    assert_each_is_a_flag("invasion start", &[INVASION_RULES]);
    assert_each_is_a_flag("invasion generate", &[WORLD_RULES]);
    assert_each_is_a_flag("invasion sweep", &[WORLD_RULES, INVASION_RULES]);
    assert_each_is_a_flag("invasion optimize", &[WORLD_RULES, INVASION_RULES]);
}

#[test]
fn a_sweep_reads_each_value_as_start_does_and_takes_it_once() {
    let sweep = "oddsbox invasion sweep --trials 2 --seed 1 --json";
    let run =
        Home::new().run(&format!("{sweep} --advancedTech=yes,ON,1,no --mass-teleport on,100,Off"));
    let settings = run.json()["settings"].as_array().unwrap().clone();
    let pairs: Vec<_> = settings
        .iter()
        .map(|setting| [&setting["advanced_tech"], &setting["mass_teleport"]])
        .collect();
    assert_eq!(json!(pairs), json!([[true, 100], [true, null], [false, 100], [false, null]]));
}

#[test]
fn flags_that_would_be_ignored_are_refused() {
    let home = Home::new();
    for (flags, mention) in [
        ("quackey --letters cat --rounds 2", "--rounds"),
        ("quackey --letters cat --real-dice", "--real-dice"),
        ("box --real-dice solve", "are for playing"),
        ("box --out-at 45 solve", "--out-at"),
        ("box --dice-colour blue card", "--dice-colo"),
        ("quackey --letters abc daily", "--letters"),
        ("invasion sweep --plot-kind lines", "--plot <"),
        ("invasion sweep --measure turns", "--plot <"),
        ("invasion sweep --plot p.svg --plot-kind heat-map --log-x", "--log-x"),
        ("invasion sweep --excel --out -", "--excel leaves no room"),
        ("invasion odds --excel --plot -", "--excel leaves no room"),
        ("invasion sweep --from runs.csv --lives 2", "--lives"),
        ("invasion sweep --from runs.csv --cities 9", "--cities"),
        ("invasion sweep --map big --cities 9", "--cities"),
    ] {
        home.run(&format!("oddsbox {flags}")).assert_refused(2, &[mention]);
    }
}

#[test]
fn a_replay_command_gives_every_rule_that_was_changed() {
    let rules = "--numAliens 4 --advancedTech=true --landing truce --lives 2 --teams 2 \
                 --mass-teleport=7 --max-turns 50";
    let search = "oddsbox invasion optimize --cities 12 --roads 2.5 --trials 16 --seed 1 --json";
    let map = Home::new().run(&format!("{search} {rules}")).json()["map"].clone();
    let seed = map["seed"].as_str().unwrap();
    let replay = format!(
        "oddsbox invasion generate --shape random --cities 12 --roads 2.5 --one-way 0 --seed \
         {seed} | oddsbox invasion start --file - {rules} --seed {seed}"
    );
    assert_eq!(map["replay"], replay);
}

#[test]
fn solve_gives_the_rules_in_a_players_words() {
    let run = Home::new().run("oddsbox box solve");
    let title = run.text().lines().next().unwrap();
    assert!(title.contains("one die once 7, 8 and 9 are shut"), "{title}");
}

/// The names between the first `open` after `after` and the `close` that follows it, sorted.
fn choices(text: &str, after: &str, open: &str, close: char) -> Vec<String> {
    let rest = text.split_once(after).and_then(|(_, rest)| rest.split_once(open));
    let list = rest.and_then(|(_, rest)| rest.split(close).next()).unwrap_or_default();
    let mut names: Vec<_> = list.split(',').map(|name| name.trim().replace('\'', "")).collect();
    names.sort();
    names
}

#[test]
fn powershell_offers_every_value_of_each_rule_that_it_takes() {
    for (function, command) in [
        ("Start-ShutTheBox", "box"),
        ("Get-ShutTheBoxAdvice", "box advise"),
        ("Start-Quackey", "quackey"),
        ("Invoke-Invasion", "invasion start"),
        ("Get-InvasionOdds", "invasion odds"),
    ] {
        let help = Home::new().run(&format!("oddsbox {command} -h")).out;
        let help = help.split_whitespace().collect::<Vec<_>>().join(" ");
        let path =
            format!("{}/powershell/Oddsbox/Public/{function}.ps1", env!("CARGO_MANIFEST_DIR"));
        for line in std::fs::read_to_string(path).unwrap().lines() {
            let Some((_, parameter)) = line.split_once(")] [string] $") else { continue };
            if !line.contains("[ValidateSet(") {
                continue;
            }

            let words = parameter.trim_end_matches(',').chars().map(|letter| match letter {
                'A'..='Z' => format!("-{}", letter.to_ascii_lowercase()),
                _ => letter.into(),
            });
            let flag = format!("-{} <", words.collect::<String>());
            let taken = choices(&help, &flag, "[possible values:", ']');
            assert_eq!(choices(line, "", "ValidateSet(", ')'), taken, "{function} {parameter}");
        }
    }
}
