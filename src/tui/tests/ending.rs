//! Ending a match, and what is said afterwards.

use oddsbox_app::forms::{GameName, Plan};
use oddsbox_table::{BoxSettings, Game};

use super::rig::{LOOK, Rig, plan};
use crate::terminal::output::Look;

#[test]
fn the_warning_outlasts_a_bots_moves() {
    let paced = Look { animation: true, ..LOOK };
    let mut rig = Rig::playing(paced, "bot:expert,Ann", Game::Box(BoxSettings::default()), false);
    let before = rig.press("!").small();
    (0..20).for_each(|_| rig.wait(100));
    assert_ne!(rig.small(), before, "the bot has moved");

    rig.see("Press ! again").press("!").see("rematch");
}

#[test]
fn six_players_all_hear_what_they_owe() {
    let players = "Annabelle,Bartholomew,Christopher,Dominique,Edward,Francesca";
    let game = BoxSettings { ante: "5".parse().unwrap(), ..BoxSettings::default() };
    let mut rig = Rig::playing(LOOK, players, Game::Box(game), true);
    rig.press("66\n93\n");
    for _ in 0..6 {
        // After a first 2, a second cannot be played.
        rig.press("11\n2\n11\n");
    }
    rig.press("n");

    let debts = |rig: &mut Rig| rig.small().matches("pays").count();
    assert_eq!(debts(&mut rig), 5, "{}", rig.small());
    rig.press("\n");
    assert_eq!(debts(&mut rig), 5, "{}", rig.small());
}

#[test]
fn a_round_alone_offers_a_challenge_on_the_smallest_screen() {
    let Plan::Match { settings, .. } = plan(GameName::Box, &[("start", "6")]) else { panic!() };
    let mut rig = Rig::playing(LOOK, "Ann", settings.game, false);
    rig.press("\n").see("Roll 6").see_no("f challenge");
    let picture = rig.press("\n").small();
    assert!(picture.contains("f challenge") && picture.contains("r review"), "{picture}");
}

#[test]
fn a_round_with_real_dice_offers_no_challenge() {
    let mut rig = Rig::playing(LOOK, "Ann", Game::Box(BoxSettings::default()), true);
    // After a first 2, a second cannot be played.
    rig.press("11\n2\n11\n").see("r review").see_no("f challenge");
}
