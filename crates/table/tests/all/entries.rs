//! A word that is still being typed, and one that the table allows.

use std::time::{Duration, Instant};

use oddsbox_chance::Seat;
use oddsbox_table::{Action, Command, Event, Game, QuackeySettings, Table};

use crate::quackey::{act, all_begun, known_rack, plays, word};
use crate::settle;

#[test]
fn what_is_typed_as_time_runs_out_is_entered_only_if_it_counts() {
    for (typed, words) in [("shark", 1), ("shar", 0)] {
        let now = Instant::now();
        let mut game = QuackeySettings::new("qky".parse().unwrap());
        known_rack(&mut game);
        let mut table = all_begun("Ann", Game::Quackey(game), None, now);
        act(&mut table, 0, Action::Typing { word: typed.into() }, now);
        settle(&mut table, now + Duration::from_secs(10));

        let play = &plays(&table)[0];
        let result = play.result.as_ref().unwrap();
        assert_eq!(
            (play.words.len(), result.score, result.timed_out),
            (words, 200 * words as i32, true)
        );
    }
}

#[test]
fn what_is_typed_outlasts_a_word_that_is_taken_back_or_allowed() {
    let now = Instant::now();
    let mut game = QuackeySettings::new("classic".parse().unwrap());
    known_rack(&mut game);
    let mut table = all_begun("Ann", Game::Quackey(game), None, now);
    for action in [
        Action::Word { word: "fish".into() },
        Action::Word { word: "kud".into() },
        Action::Typing { word: "shark".into() },
        Action::Accept,
        Action::Drop { word: "fish".into() },
    ] {
        act(&mut table, 0, action, now);
    }
    settle(&mut table, now + Duration::from_secs(180));

    assert_eq!(plays(&table)[0].result.as_ref().unwrap().score, 60 + 200);
}

#[test]
fn allowing_a_word_takes_back_its_fine_and_works_once() {
    let now = Instant::now();
    let mut game = QuackeySettings::new("qky".parse().unwrap());
    known_rack(&mut game);
    let mut table = all_begun("Ann", Game::Quackey(game), None, now);
    let accept = |table: &mut Table| table.submit(Command::new(Seat(0), Action::Accept), now);

    assert_eq!(accept(&mut table).unwrap_err().reason, "nothing-to-accept");
    act(&mut table, 0, word("dfh"), now);
    assert!(table.record().sheet_in_play(Seat(0)).unwrap().score() < 0);
    assert!(matches!(
        accept(&mut table),
        Ok(Some(Event::Accepted { score: 60, allowed: true, .. }))
    ));
    assert_eq!(accept(&mut table).unwrap_err().reason, "nothing-to-accept");

    act(&mut table, 0, word("zzz"), now);
    assert_eq!(accept(&mut table).unwrap_err().reason, "nothing-to-accept");
}
