//! Quackey's meanings, lessons and last moments.

use oddsbox_table::{Game, QuackeySettings};
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::rig::{LOOK, Rig};

fn playing() -> Rig {
    let mut game = QuackeySettings::default();
    game.letters = Some("cadifrhusk".parse().unwrap());
    let mut rig = Rig::playing(LOOK, "Ann", Game::Quackey(game), false);
    rig.press("\n");
    rig
}

#[test]
fn the_key_that_allows_a_word_is_offered_when_there_is_one() {
    playing().see_no("allow").press("dfh\n").see("+ allow").press("+").see("dfh +60");
}

#[test]
fn a_word_that_is_fully_typed_when_time_runs_out_counts() {
    let mut rig = playing();
    rig.press("shark").wait(180_000);
    rig.see("Time is up. Ann scored 200.");
}

#[test]
fn a_paste_with_line_feeds_enters_each_word() {
    let mut rig = playing();
    for word in ["card", "hard"] {
        rig.press(word).send(&Event::Key(KeyEvent::new(KeyCode::Char('j'), KeyModifiers::CONTROL)));
    }
    rig.see("140 points");
}
