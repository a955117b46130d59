//! Choosing, adding and renaming players.

use insta::assert_snapshot;
use oddsbox_table::{Game, QuackeySettings};

use super::rig::{LOOK, Rig};
use crate::tui::window::{Start, Window};
use crate::tui::worker::Worker;

fn family() -> Rig {
    Rig::new(LOOK, |app| {
        for name in ["Bob", "Cy", "Ann"] {
            app.choose_player(name, false).unwrap();
        }
        Start::Menu
    })
}

/// A match has been played with no name, and nobody has been chosen.
fn unnamed() -> Rig {
    let mut rig = Rig::new(LOOK, |_| Start::Menu);
    rig.press("Vs\n\n.E").see("Who is playing?").see_no("Statistics");
    rig
}

#[test]
fn a_digit_or_a_click_switches_and_the_next_game_seats_that_player() {
    let mut rig = family();
    assert_snapshot!("menu_of_three", rig.small());
    rig.press("2").see("Bob is playing").click("Cy").see("Cy is playing");
    rig.press("V\n").see("Cy, are you ready?").press("\n.E").see("Cy is playing");
    rig.press("1").see("Ann, Casual bot").press("VVVV").see("no unfinished match");
    rig.press("3").see("Quackey, begun").press("p");
    assert_snapshot!("list", rig.small());
    rig.click("Bob").see("Bob is playing");
}

#[test]
fn setting_up_a_match_does_not_change_who_is_playing() {
    let mut rig = Rig::new(LOOK, |app| {
        app.choose_player("Ann", false).unwrap();
        let game = Game::Quackey(QuackeySettings::default());
        let settings = oddsbox_table::Settings::new("Bob".parse().unwrap(), game);
        Start::Play(app.start(settings, &oddsbox_app::forms::SeedChoice::Fresh).unwrap().into())
    });
    rig.press("\n.E").see("Ann is playing").see("2 ● Bob");
}

#[test]
fn no_name_is_a_choice_too() {
    unnamed().press("\n").see("Player 1 is playing");
}

#[test]
fn the_first_name_may_be_left_empty_but_not_a_further_one() {
    let mut rig = Rig::new(LOOK, |_| Start::Menu);
    rig.press("\n").see("What is your name?").see("It may be left empty.");
    rig.press("\n").see("Player 1, roll");

    family().press("pa").see("Name the new player").press("\n").see("Type a name");
}

#[test]
fn a_new_name_is_offered_the_matches_that_had_none() {
    let offer = "1 match here was played with no name";
    unnamed().press("aAnn\n").see(offer).press("\ny").see("Ann is playing").see_no("Player 1");
    unnamed().press("aAnn\nn").see("Ann is playing").see("Player 1");
}

#[test]
fn a_rename_onto_a_name_that_is_taken_is_confirmed() {
    let mut rig = family();
    rig.press("prbot:expert\n").see("is a bot").press("ErAnna\n").see("Ann is now Anna");
    rig.press("rBob\n").see("merging Anna into Bob").press("n").see("A new name for Anna");
    rig.press("\ny").see("Anna is merged into Bob").press("E").see("Bob is playing").see_no("Ann");
}

#[test]
fn a_game_can_start_where_no_name_can_be_saved() {
    let mut rig = Rig::new(LOOK, |_| Start::Menu);
    let app = crate::platform::app(None);
    rig.window = Window::new(app.clone(), Start::Menu, LOOK);
    rig.worker = Worker::new(app, false);
    rig.wait(0);
    rig.press("\nAnn\n").see("✗").press("E\n").see("Player 1, roll");
}
