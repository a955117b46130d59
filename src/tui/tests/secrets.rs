//! What Quackey must not show.

use oddsbox_table::{Game, Log, QuackeySettings};

use super::rig::{LOOK, Rig};
use crate::terminal::output::Look;

fn one_rack() -> Game {
    let game = QuackeySettings {
        letters: Some("cadifrhusk".parse().unwrap()),
        ..QuackeySettings::default()
    };
    Game::Quackey(game)
}

#[test]
fn no_word_of_a_sealed_play_shows_until_all_have_played() {
    let look = Look { animation: true, ..LOOK };
    let mut rig = Rig::playing(look, "bot:expert,Ann,Bob", one_rack(), false);
    let mut pictures = Vec::new();
    while !rig.small().contains("Ann, are you ready?") {
        assert!(pictures.len() < 200, "the bot never finishes");
        pictures.push(rig.small());
        rig.wait(200);
    }
    assert!(pictures.iter().any(|picture| picture.contains("out of sight")));

    rig.press("\nshark\n").see("shark").press(".").see("Bob, are you ready?");
    pictures.push(rig.small());
    pictures.push(rig.press("r").see("once all have played").small());
    pictures.push(rig.press("EEVVVVVV\n\n").see("once all have played").small());

    let record = rig.saved_match();
    let Log::Plays(plays) = record.log() else { panic!("no plays") };
    assert!(plays[0].words.len() > 5);
    let mut secrets = vec!["cadifrhusk".to_owned()];
    secrets.extend(plays.iter().flat_map(|play| &play.words).map(ToString::to_string));
    for picture in pictures {
        for word in picture.to_lowercase().split(|c: char| !c.is_alphabetic()) {
            assert!(!secrets.iter().any(|secret| secret == word), "{word} is in\n{picture}");
        }
    }

    rig.press("Er\n.r").see("shark");
}

#[test]
fn a_ready_prompt_shows_no_earlier_rack() {
    let mut rig = Rig::playing(LOOK, "Ann,Bob", Game::Quackey(QuackeySettings::default()), false);
    rig.press("\n.").see("Bob, are you ready?").see("You have 180 seconds").see("Last turn");
    rig.see_no("╭───╮");
}

#[test]
fn a_resumed_play_shows_its_time_but_not_its_rack() {
    let mut rig = Rig::playing(LOOK, "Ann", one_rack(), false);
    rig.press("\n").wait(45_000);
    rig.press("card\nEVVVVV\n").see("paused, with 2:15 left").see_no("card");
}
