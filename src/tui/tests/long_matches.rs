//! Shut the Box for a whole evening, on the full screen.

use insta::assert_snapshot;
use oddsbox_app::forms::{GameName, Plan};
use oddsbox_table::{Log, Skill};

use super::rig::{LOOK, Rig, plan};
use crate::tui::window::Start;

/// With real dice, the shortest turn. It scores 43.
const SHORT_TURN: &str = "11\n\n11\n";

fn playing(players: &str, values: &[(&str, &str)]) -> Rig {
    let Plan::Match { settings, .. } = plan(GameName::Box, values) else { panic!("no match") };
    Rig::playing(LOOK, players, settings.game, true)
}

#[test]
fn six_players_with_twenty_rounds_behind_them_fit() {
    let players = "Ann,bot:novice,bot:casual,bot:expert,bot:perfect,bot:novice";
    let mut rig = playing(players, &[("match", "total"), ("ante", "5")]);
    rig.press(SHORT_TURN);
    for _ in 1..20 {
        rig.press("\n").press(SHORT_TURN);
    }
    assert_snapshot!("twenty_rounds", rig.small());
    assert_snapshot!("twenty_rounds_in_all", rig.press("s").small());
    rig.press("s").see("Coach: round 20");
}

#[test]
fn a_rounds_result_stays_until_the_next_roll() {
    let mut rig = playing("Ann,Bob", &[]);
    rig.press(SHORT_TURN).press(SHORT_TURN).press("\n").see("Bob, roll your own dice");
    let is_under_the_box = |picture: String| {
        picture.lines().any(|line| line.trim() == "Ann and Bob share round 1 with 43.")
    };
    assert!(is_under_the_box(rig.see("Coach: round 1").small()));
    assert!(!is_under_the_box(rig.press("66\n").see_no("Coach").small()));
}

#[test]
fn players_join_and_leave_by_key_and_a_rematch_has_those_who_stayed() {
    let mut rig = playing("Ann,Bob", &[("out-at", "50")]);
    rig.press("jDee\n").see("Dee will play the next round.");
    rig.press("l\t\t\n").see("Bob will not play the next round.");
    rig.press("11\n").see("After this round: Dee joins, Bob leaves.");

    rig.press("\n11\n").press(SHORT_TURN).see("Bob (left)").see("Out at 50");
    rig.press("lZed\n").see("choose from Ann, Dee");
    rig.press("\n").press(SHORT_TURN).press(SHORT_TURN).see("Ann and Dee share the match.");
    rig.press("\n").see("Dee").see_no("Bob");
}

#[test]
fn a_hint_marks_the_choice_even_if_it_is_put_away_first() {
    let mut rig = playing("Ann", &[]);
    rig.press("45\nh").see("safe rolls").press("h9\n44\n8\n11\n\n11\n");
    rig.see("4% of perfectly played turns end on a worse score than 26").see_no("★");

    let record = rig.saved_match();
    let Log::Rounds(rounds) = record.log() else { panic!("not Shut the Box") };
    let skill = Skill::of("Ann", rounds);
    assert_eq!((skill.decisions, skill.aided_decisions), (1, 1));
}

#[test]
fn the_rules_keep_the_header_and_the_seed_is_in_the_help() {
    let mut rig = playing("Ann", &[("out-at", "45")]);
    rig.see("out at 45, 9 tiles, one die once 7, 8 and 9").see_no("seed");
    assert!(rig.picture(120, 34).contains("real dice · seed 7"));
    assert!(rig.press("?").picture(80, 60).contains("seed 7"));
}

#[test]
fn the_strategy_card_is_a_key_away() {
    playing("Ann", &[]).press("k").see("The rule of thumb").see("Exceptions");
}

#[test]
fn a_named_game_sets_the_rules_beneath_it() {
    let mut rig = Rig::new(LOOK, |_| Start::Menu);
    rig.press("sAnnVVVVVV").see("The classic");
    assert_snapshot!("named_game", rig.press(" ").small());
    rig.press(" ").see("Golf").see("Rounds           9").see("Out at           off");
    rig.press("V ").see("Rules of your own");
    rig.press("\n").see("lowest total wins, 10 tiles");
}

#[test]
fn typing_the_tiles_of_a_rolls_only_move_plays_it() {
    playing("Ann", &[]).press("11\n").see("only 2 makes 2").press("2\n").see("Ann shuts 2.");
}

#[test]
fn leaving_a_match_for_stakes_says_who_pays_and_how_to_resume() {
    let mut rig = playing("Ann,Bob", &[("ante", "2")]);
    rig.press("11\n\n11\n45\n9\n11\n\n11\nE").see("Ann pays Bob 2.00").see("oddsbox resume");
}
