//! Narrowing History, deleting from it, and what it keeps closed.

use oddsbox_table::{BoxSettings, Game};

use super::rig::{LOOK, Rig};
use crate::platform;
use crate::storage::DataFolder;
use crate::tui::window::Start;

const TO_HISTORY: &str = "VVVVVV\n";

/// Ann has left a round of the box at its first roll.
fn left_early() -> Rig {
    let mut rig = Rig::playing(LOOK, "Ann,Bob", Game::Box(BoxSettings::default()), true);
    rig.press("45\n9\nE");
    rig
}

#[test]
fn a_deleted_match_comes_back_by_undo_or_from_the_deleted() {
    let mut rig = left_early();
    rig.press(TO_HISTORY).press("d").see("is deleted.").see_no("Begun");
    rig.press("u").see("is back in History.").see("Begun").see_no("undo");
    rig.press("dE\nss").see("show: Deleted").see("Ann, Bob").press("\n").see("no such match");
    rig.press("s").see("Ann, Bob");
}

#[test]
fn it_narrows_by_game_and_by_player() {
    let mut rig = left_early();
    rig.press("paCy\n").press(TO_HISTORY).press("g").see("Ann, Bob");
    rig.press("g").see("game: Quackey").see_no("Ann, Bob").click("game:").see("Ann, Bob");
    rig.press("pp").see("player: Bob").see("Ann, Bob").press("p").see_no("Ann, Bob");
}

#[test]
fn a_whole_solo_round_is_not_unfinished_and_can_be_played_on() {
    let mut rig = Rig::playing(LOOK, "Ann", Game::Quackey(Default::default()), false);
    rig.press("\n.E").press(TO_HISTORY).see_no("Unfinished").see("r play on");
    rig.press("r").see("Quackey · round");
}

#[test]
fn anothers_daily_stays_closed_until_its_rack_is_played() {
    let mut rig = Rig::new(LOOK, |_| Start::Menu);
    rig.press("VVV\nAnn\n\nEpaBob\nVVV\n");
    rig.press("\n").see("Bob has yet to play").press("Er").see("Bob has yet to play");
}

#[test]
fn a_match_that_was_played_two_ways_offers_both() {
    let app_of = |rig: &Rig| platform::app(Some(DataFolder::new(rig.home())));
    let mut here = left_early();
    let backup = app_of(&here).export().unwrap().text;
    let mut there = Rig::new(LOOK, |app| {
        app.import(&backup).unwrap();
        Start::Menu
    });
    there.press("\nVVVVV\n44\n8\nE");
    here.press("VVVVV\n33\n6\n");
    here.press("E");
    app_of(&here).import(&app_of(&there).export().unwrap().text).unwrap();

    here.press("1V\n").click("two ways").see("was played in two ways").see("As it was imported");
    here.press("i").see("That way counts from now on").see_no("two ways");
}

#[test]
fn nobody_is_told_how_to_resume_a_match_that_they_have_deleted() {
    let mut rig = left_early();
    assert!(rig.window.farewell().unwrap().contains("oddsbox resume"));
    rig.press(TO_HISTORY).press("d");
    assert_eq!(rig.window.farewell(), None);
}
