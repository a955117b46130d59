//! Quackey's meanings, lessons and last moments.

use oddsbox_table::{Game, QuackeySettings};
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::rig::{LOOK, Rig};
use crate::tui::window::Start;

fn playing() -> Rig {
    let game = QuackeySettings {
        letters: Some("cadifrhusk".parse().unwrap()),
        ..QuackeySettings::default()
    };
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
    rig.see("Time is up. Ann scores 200.");
}

#[test]
fn a_paste_with_line_feeds_enters_each_word() {
    let mut rig = playing();
    for word in ["card", "hard"] {
        rig.press(word).send(&Event::Key(KeyEvent::new(KeyCode::Char('j'), KeyModifiers::CONTROL)));
    }
    rig.see("140 points");
}

#[test]
fn a_word_on_the_sheet_or_in_the_lesson_gives_its_meaning() {
    let mut rig = playing();
    rig.press("shark\n=").see("Meaning").see("fish");
    rig.press("duck=").see("Until the turn ends, you can look up");

    rig.press(".w").see("near misses").see("beside a perfect one").see("choose a word");
    rig.send(&Event::Key(KeyCode::Right.into()));
    rig.see_no("choose a word");
    insta::assert_snapshot!("lesson", rig.small());
}

#[test]
fn a_word_in_the_review_of_a_saved_match_gives_its_meaning() {
    let mut rig = playing();
    rig.press("shark\n.E").see("Statistics").press("VVVVVV\n\n").see("choose a word");
    rig.send(&Event::Key(KeyCode::Right.into()));
    rig.see("shark: ").see("fish");
}

#[test]
fn the_menu_leads_to_the_daily_and_then_to_study() {
    let mut rig = Rig::new(LOOK, |_| Start::Menu);
    rig.see("the same for everyone").see("No missed word is due");
    rig.press("VVV\n").see("What is your name?").type_text("Ann").press("\n").see("the daily of");
    rig.press("\n.").see("To share").see("Streak: 1 day");
    assert!(rig.window.farewell().unwrap().contains("0 points, 0% of par"));

    rig.press("E").see("Done: 0% of par").see("missed words are due");
    rig.press("V\n").see("You missed this word").press("\n").see("It returns soon");
    rig.press("EVVV\n").see("Dailies: 1  Streak: 1 day").press("d").see("Mon  Tue");
}

#[test]
fn a_typed_command_is_confirmed_as_its_key_is() {
    playing().press("/end\n").see("again to end the match").press("/end\n").see("play again");

    let game = QuackeySettings { vulnerable: true, ..QuackeySettings::default() };
    let mut rig = Rig::playing(LOOK, "Ann", Game::Quackey(game), false);
    rig.press("\n/done\n").see("again to finish").see_no("Ann scores");
    rig.press("/done\n").see("Ann scores -500");
}

#[test]
fn each_players_daily_is_printed_under_their_name() {
    let mut rig = Rig::new(LOOK, |_| Start::Menu);
    rig.press("VVV\nAnn\n\n.").see("To share");
    rig.press("EpaBob\n\n\n.").see("To share");
    let farewell = rig.window.farewell().unwrap();
    assert!(farewell.starts_with("Ann:\n") && farewell.contains("\n\nBob:\n"), "{farewell}");
}

#[test]
fn a_word_that_was_looked_up_is_not_entered_when_time_runs_out() {
    let game = QuackeySettings { letters: "shark".parse().ok(), ..QuackeySettings::default() };
    let mut rig = Rig::playing(LOOK, "Ann", Game::Quackey(game), false);
    rig.press("\nshark=").wait(180_000);
    rig.press("\n").see("Ann scores 0");
}
